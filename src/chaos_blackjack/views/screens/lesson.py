"""The first lesson: a table, with the patron's teaching beside it."""

from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.lesson import StagedHand
from chaos_blackjack.views import theme
from chaos_blackjack.views.screens.table import TableScreen
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.widgets import STRETCH, Art, Frame, Label, announce, column, row
from chaos_blackjack.words import lesson, narration


class LessonScreen(TableScreen):
    remembers_log = False

    def __init__(
        self, patron: God, rules: Rules, model: TableModel, settings: SettingsModel, art: CardArt
    ) -> None:
        super().__init__(_("A first lesson · nothing is at stake"), rules, model, settings, art)
        self.back.set_label(_("‹ {place}").format(place=_("Skip the lesson")))
        self.back.setAccessibleName(_("Skip the lesson"))
        self._log_tool.hide()
        self._patron = patron
        self._progress, self._chapter = Label(role="quiet"), Label(role="heading", wrap=True)
        self._voice = Label(role="voice", wrap=True).tint(theme.GOD_COLOURS[patron])
        self.teaching = Label(role="status", wrap=True)
        names = column(STRETCH, self._progress, self._chapter, STRETCH, gap=0)
        head = row(Art(f"emblems/{patron}", 52), (names, 1), gap=10)
        window = Art(f"scenes/{patron}")
        parts = column(head, self._voice, self.teaching, (window, 1), gap=10, margin=14)
        panel = Frame(parts, "panel")
        self.add_panel(panel, 1)
        self.show_panel(panel, True)

    def introduce(self, hand: StagedHand, line: str) -> None:
        """`line` is the patron's."""
        self._progress.setText(lesson.progress_text(hand))
        self._chapter.setText(lesson.title(hand))
        self.teaching.clear()
        self.tell_in_voice(line)

    def tell_in_voice(self, line: str) -> None:
        self._voice.setText(line)
        announce(self, _("{god}: {words}").format(god=self._patron.label, words=line))

    def teach(self, hand: StagedHand, steps: int, *, over: bool = False) -> None:
        self.teaching.setText(lesson.teaching(hand, steps, over))
        announce(self, self.teaching.text())

    def show_outcome(self, *, last: bool) -> None:
        [seat], picture = self._model.seats, self._model.picture
        seats = [(seat.player.label, seat.picture)]
        outcome = narration.outcome_text(seats, picture, self._model.rules)
        self.offer(outcome, (), _("To the lobby") if last else _("Next hand"))
