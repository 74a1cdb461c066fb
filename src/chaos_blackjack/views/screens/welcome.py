"""The first launch: the title and a name, then a patron."""

from PySide6.QtCore import Qt, Signal

from chaos_blackjack import assets
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.records.people import typed_name
from chaos_blackjack.views.dialogs.profiles import name_field
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.patrons import PatronChoice
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import (
    CENTRE,
    STRETCH,
    Button,
    Frame,
    Label,
    Line,
    announce,
    column,
    row,
    sentence,
)
from chaos_blackjack.words.actions import Action


class TitleScreen(Screen):
    named = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(_("Chaos Blackjack"), back="", backdrop="scenes/title")
        self.bar.hide()
        self.name = self.first = name_field(name)
        question = _("Four gods are watching. By what name shall they know you?")
        self.name.setAccessibleDescription(question)
        self.name.setAlignment(CENTRE)
        on_key(self, Action.PROCEED, self._go_on)
        self.fault = Line(role="error", centred=True)
        self.name.textEdited.connect(self.fault.clear)
        self.go_on = Button(
            _("Approach the altar"), self._go_on, "primary", key=Action.PROCEED, large=True
        )
        form = column(
            Label(_("Chaos Blackjack"), "title", centred=True),
            Label(question, centred=True),
            row((self.name, 1), self.go_on),
            self.fault,
            Label(
                _("A free, unofficial fan work, played for pretend chips."), "quiet", centred=True
            ),
            gap=7,
            margin=(34, 14),
        )
        self.body.addStretch(8)
        self.body.add(row(STRETCH, Frame(form, "panel"), STRETCH), STRETCH)

    def _go_on(self) -> None:
        try:
            name = typed_name(self.name.text())
        except InvalidInputError as error:
            self.fault.setText(sentence(str(error)))
            announce(self, self.fault.text())
        else:
            self.named.emit(name)


def _lore(god: God) -> str:
    return _(assets.text("lore")["gods"][god]["lore"])


class PatronScreen(Screen):
    chosen = Signal(object)
    lesson_wanted = Signal(object)
    """Either gives the patron."""

    def __init__(self) -> None:
        super().__init__(_("Choose your patron"), back=_("Back"))
        self.patrons = PatronChoice(self, God.KHORNE, large=True)
        self.first = self.patrons.tiles[God.KHORNE]
        self._lore = Label(wrap=True)
        self._lore.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.sit = Button("", self._sit, "primary", key=Action.PROCEED, large=True)
        self.learn = Button(_("Never played? Learn first"), self._learn)
        note = Line(
            _("Your patron colours the table and judges your play, but never tilts the odds."),
            "quiet",
        )
        words = column(STRETCH, self._lore, note, STRETCH, gap=4)
        ways = column(STRETCH, self.sit, self.learn, STRETCH, gap=6)
        footer = Frame(
            row((words, 1), ways, gap=30, margin=(20, 6)), "panel", height=112, grows=True
        )
        self.body.add(column((self.patrons.row, 1), footer, gap=14, margin=(40, 18)))
        for god, tile in self.patrons.tiles.items():
            tile.setAccessibleDescription(_lore(god))
            tile.setAutoDefault(False)  # Enter sits down, rather than choosing again
        self.patrons.buttonToggled.connect(self._tell)
        self._tell()
        on_key(self, Action.PROCEED, self._sit)

    def _tell(self) -> None:
        self.sit.set_label(_("Serve {god}").format(god=self.patrons.god().label))
        self._lore.setText(_lore(self.patrons.god()))

    def _learn(self) -> None:
        self.lesson_wanted.emit(self.patrons.god())

    def _sit(self) -> None:
        self.chosen.emit(self.patrons.god())
