"""A patron's judgement, on ruin or on leaving a table."""

from collections.abc import Sequence
from typing import NamedTuple

from chaos_blackjack.engine.money import STARTING_PURSE, chips_text
from chaos_blackjack.gods import God
from chaos_blackjack.views import theme
from chaos_blackjack.views.dialogs.base import Dialog, Sheet
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Box,
    Button,
    Label,
    Line,
    column,
    row,
)
from chaos_blackjack.words.actions import Action


class Verdict(NamedTuple):
    god: God
    facts: str
    words: str


def _spoken(verdict: Verdict, emblem: int) -> Box:
    words = Label(f"“{verdict.words}” — {verdict.god.label}", "voice", wrap=True)
    words.tint(theme.GOD_COLOURS[verdict.god])
    text = column(STRETCH, Line(verdict.facts, "status"), words, STRETCH, gap=3)
    return row(Art(f"emblems/{verdict.god}", emblem), (text, 1), gap=14)


class RuinDialog(Dialog):
    """Accepted to start again, rejected to leave the table."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict.facts)
        self.setAccessibleDescription(verdict.words)
        again = f"Start again with {chips_text(STARTING_PURSE)}"
        self.first = Button(again, self.accept, "primary", key=Action.YES)
        leave = Button("Leave the table", self.reject, key=Action.NO)
        self.setLayout(row((_spoken(verdict, 72), 1), leave, self.first, gap=10, margin=(20, 4)))
        on_key(self, Action.YES, self.accept)
        on_key(self, Action.NO, self.reject)


class VerdictDialog(Sheet):
    def __init__(self, verdicts: Sequence[Verdict]) -> None:
        super().__init__("The verdict", 700)
        self.setAccessibleDescription(" ".join(f"{v.facts} {v.words}" for v in verdicts))
        emblem = 120 if len(verdicts) == 1 else 64
        self.fill(column(*(_spoken(verdict, emblem) for verdict in verdicts), gap=14))
        self.add_button("So be it", self.accept, "primary")
