"""What the coach at a table knows, and how much of it the player is to see."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import PURSE_TABLES, Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.records.settings import CoachMode

if TYPE_CHECKING:
    from chaos_blackjack.records.grading import Grade


@dataclass
class Case:
    """One decision, and as much as is known of it."""

    seen: Sight
    player: str
    """Empty when one person plays alone."""
    round: int
    profile: int
    grade: "Grade | None" = None
    fault: str = ""
    """Why no grade will come, as a clause."""
    requested: bool = False
    played: Move | None = None

    @property
    def mistaken(self) -> bool:
        return bool(self.grade and self.played and self.grade.is_mistake(self.played))


class CoachModel(QObject):
    changed = Signal()

    def __init__(self, rules: Rules, mode: CoachMode, parent: QObject) -> None:
        super().__init__(parent)
        self.mode = mode
        self.open = False
        self.case: Case | None = None
        self.slip: Case | None = None
        """The round's latest mistake."""
        self.charted = rules if rules.table in PURSE_TABLES else None
        """The rules of the chart, at a table that has one."""
        self.charting = False
        self.chart: Chart | None = None
        self.chart_fault = ""

    @property
    def unprompted(self) -> bool:
        return self.mode in (CoachMode.AFTER_MISTAKES, CoachMode.ALWAYS)

    @property
    def in_hand(self) -> Sight | None:
        """The decision that has yet to be made."""
        return self.case.seen if self.case and not self.case.played else None

    @property
    def revealed(self) -> Case | None:
        """The latest decision, if its figures may be shown."""
        case = self.case
        if case is None or self.mode is CoachMode.OFF:
            return None
        return case if self.mode is CoachMode.ALWAYS or case.requested or case.mistaken else None

    @property
    def may_ask(self) -> bool:
        return bool(self.in_hand) and self.mode is not CoachMode.OFF and not self.revealed
