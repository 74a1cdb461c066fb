"""The coach at a table: what it shows of the decision in hand, and of the last one."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.coach.grader import Grader
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.events import Event, Opened
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.models.coach import Case, CoachModel
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.records.settings import CoachMode
from chaos_blackjack.views.coach.corner import CoachCorner

if TYPE_CHECKING:
    from chaos_blackjack.records.grading import Grade


class Coach(QObject):
    """Only the player opens or shuts the panel, since either lays the table out afresh."""

    def __init__(
        self,
        model: CoachModel,
        corner: CoachCorner,
        *,
        table: TableModel,
        settings: SettingsModel,
        advisor: Advisor,
        grader: Grader,
    ) -> None:
        super().__init__(corner)
        self._model, self._corner, self._table = model, corner, table
        self._settings, self._advisor, self._grader = settings, advisor, grader
        self._round = 0
        corner.toggled.connect(self._toggle)
        corner.asked.connect(self._on_asked)
        corner.mode_chosen.connect(lambda mode: settings.change(coach=mode))
        corner.chart_toggled.connect(self._on_chart_toggled)
        corner.whole_chart_wanted.connect(self._open_chart)
        table.happened.connect(self._on_event)
        settings.changed.connect(self._follow_settings)
        if model.mode is not CoachMode.OFF:
            self._fetch_chart()  # which also has the solver ready before the first decision
            self._fetch_indices()
        model.open = model.unprompted
        model.changed.emit()

    def consider(self, seen: Sight) -> None:
        """A person must now decide."""
        seats, asked = self._table.seats, self._table.picture.asked
        people = sum(seat.player.human for seat in seats)
        assert asked
        player = seats[asked.seat].player
        assert player.profile is not None
        name = player.label if people > 1 else ""
        self._model.case = case = Case(seen, name, self._round, player.profile)
        self._consult(case)
        self._model.changed.emit()

    def witness(self, seen: Sight, move: Move) -> None:
        """The move has been made and saved. To accept a bust is no decision of the coach's."""
        if (case := self._model.case) and not case.played:
            case.played = move
            self._speak_of(case)

    def _on_event(self, event: Event) -> None:
        model = self._model
        if isinstance(event, Opened):
            self._round += 1
            model.case = model.slip = None
            model.changed.emit()
        elif model.in_hand:
            model.case = None  # a power has changed the cards that the figures were for
            model.changed.emit()

    def _consult(self, case: Case) -> None:
        case.fault = ""
        then, failed = partial(self._on_grade, case), partial(self._on_fault, case)
        self._grader.grade(case.profile, case.seen, self, then, failed)

    def _on_grade(self, case: Case, grade: "Grade") -> None:
        case.grade = grade
        self._speak_of(case)

    def _on_fault(self, case: Case, reason: str) -> None:
        case.fault = reason
        self._speak_of(case)

    def _speak_of(self, case: Case) -> None:
        model = self._model
        if case.mistaken and case.round == self._round:
            model.slip = case
        model.changed.emit()
        if case.mistaken and model.mode is not CoachMode.OFF:
            if model.open and case is model.slip:
                self._corner.read_out_mistake(case)
            elif model.unprompted:
                self._corner.toast_mistake(case)
        elif model.open and case is model.revealed and not case.played:
            self._corner.read_out_advice(case)

    def _on_asked(self) -> None:
        if self._model.open and self._model.may_ask:
            self._model.charting = False
            self._request()
        else:
            self._toggle()

    def _toggle(self) -> None:
        self._model.open = not self._model.open
        self._model.changed.emit()
        if self._model.open:
            self._request()

    def _request(self) -> None:
        if case := self._model.case:
            case.requested = True
            if case.fault:
                self._consult(case)
            self._speak_of(case)
        self._corner.read_out_note()

    def _follow_settings(self) -> None:
        model, mode = self._model, self._settings.value.coach
        if mode is not model.mode:
            model.mode = mode
            # Arrow keys pass through "Off" on the panel's own list, which must not vanish.
            stays = model.open and (mode is not CoachMode.OFF or self._corner.choosing_mode)
            model.open = stays or model.unprompted
        model.changed.emit()  # the panel names a key, which may be what has changed

    def _on_chart_toggled(self, charting: bool) -> None:
        self._model.charting = charting
        self._fetch_chart()
        self._model.changed.emit()

    def _fetch_chart(self) -> None:
        if self._model.charted and not self._model.chart:
            self._advisor.chart(self._model.charted, self, self._on_chart, self._on_chart_fault)

    def _fetch_indices(self) -> None:
        """Ahead of need, for whoever plays by them: they take a while."""
        rules = self._table.rules
        for seat in self._table.seats:
            if rules.table is Table.CASINO and seat.player.profile is not None:
                self._grader.playbook(seat.player.profile, rules, self, lambda _: None)

    def _on_chart(self, chart: Chart) -> None:
        self._model.chart, self._model.chart_fault = chart, ""
        self._model.changed.emit()

    def _on_chart_fault(self, reason: str) -> None:
        self._model.chart_fault = reason
        self._model.changed.emit()

    def _open_chart(self) -> None:
        if rules := self._model.charted:
            dialog = self._corner.open_chart(rules, self._model.in_hand)
            self._advisor.chart(rules, dialog, dialog.show_chart, dialog.show_fault)
            case, people = self._model.case, (seat.player.profile for seat in self._table.seats)
            if profile := case.profile if case else next(filter(None, people), None):
                self._grader.playbook(profile, rules, dialog, dialog.show_playbook)
