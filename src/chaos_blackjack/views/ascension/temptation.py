"""What is paid for in corruption: a god's pact, and binding the champion just beaten."""

from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from chaos_blackjack.campaign.run import Act, Pact, Run
from chaos_blackjack.campaign.shrine import after, captive_card
from chaos_blackjack.engine.effects import Bend, Rarity
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.altar import Altar, ShrinePage
from chaos_blackjack.views.ascension.deck import CardPicture
from chaos_blackjack.views.ascension.offer_card import ROOMY, Asides, light_card
from chaos_blackjack.views.ascension.parts import bend_colour
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Box,
    Button,
    Frame,
    Label,
    Line,
    Part,
    column,
    row,
)
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text
from chaos_blackjack.words.shrine import (
    consequences,
    displaced_leads,
    idle_edits,
    new_marks,
    spoken,
    whisper,
)

_WIDE = 680


class _Lure(Frame):
    """Only its button accepts it, so that no stray click on it can."""

    def __init__(self, bend: Bend, picture: Art, stage: Part, words: Part, button: Button) -> None:
        """The `picture` is somewhere on the `stage`."""
        self._bend, self._colour, self._picture = bend, bend_colour(bend.id), picture
        self.button, self._asides = button, Asides()
        self.terms = f"{bend_name(bend.id)}: {bend_text(bend)}"
        self._musts = 0
        parts = column(
            Line(bend_name(bend.id), "heading", centred=True).tint(self._colour),
            (column(stage), 1),
            words,
            self._asides,
            row(STRETCH, button, STRETCH),
            gap=4,
            margin=(14, 12),
        )
        super().__init__(parts, "panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def weigh(self, run: Run, act: Act) -> str:
        """Shows what accepting would do at once. Gives all of its terms, to be spoken."""
        then, bend = after(run, act), self._bend
        asides = [*consequences(run, then), *idle_edits(run, then, bend)]
        asides += displaced_leads(run, bend)
        self._musts = len(asides)
        asides += new_marks(run, bend)
        self._asides.say(asides)
        self.arrange()
        return spoken(self.terms, *asides)

    def arrange(self) -> None:
        roomy = self.height() >= theme.px(ROOMY)
        pictured = roomy and not isinstance(self._picture, CardPicture)
        self._asides.show_first(self._asides.count if roomy else self._musts, pictured=pictured)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        light_card(self, self._picture, self._colour, Rarity.COMMON)


class _PactLure(_Lure):
    """The god's servant holds out both halves: on either side if there is room, or else below."""

    def __init__(self, run: Run, pact: Pact, voices: bool) -> None:
        gift, mutation = pact.gift, pact.mutation
        god = next((god for god in God if god.suit is gift.suit), run.god)
        grown = _("Mutation: {name}").format(name=bend_name(mutation.id))
        halves = ((_("The gift"), theme.WIN, gift), (grown, theme.TAINT, mutation))
        self._sides = [_plaque(*half) for half in halves]
        self._below = Frame(row(*((_clause(*half), 1) for half in halves)))
        figure = Art(f"dealers/{god}-gloating")
        stage = row((self._sides[0], 3), (figure, 4), (self._sides[1], 3))
        voice = Line(whisper(god, run.trial) if voices else "", "voice", centred=True)
        button = Button(_("Seal the pact"), None, "pact", key=Action.CHOICE_1)
        super().__init__(gift, figure, stage, column(voice, self._below, gap=4), button)
        self.terms += f" {grown}. {bend_text(mutation)}"

    def arrange(self) -> None:
        wide = self.width() >= theme.px(_WIDE)
        self._below.setVisible(not wide)
        for side in self._sides:
            side.setVisible(wide)
        super().arrange()


def _captive_lure(run: Run, captive: Bend) -> _Lure:
    text, picture = bend_text(captive), CardPicture()
    picture.show_card(captive_card(run)[1])
    words = column(
        Line(_("Beaten, and at your mercy."), "voice", centred=True),
        Label(text, "note", wrap=True, centred=True),
        gap=4,
    )
    button = Button(_("Bind the champion"), None, "pact", key=Action.CHOICE_2)
    return _Lure(captive, picture, picture, words, button)


class TemptationPage(ShrinePage):
    """A shrine's pact and captive never change: they are taken, or stay."""

    def __init__(self, altar: Altar, run: Run, *, voices: bool, onward: Button) -> None:
        self._altar = altar
        self._lures: dict[Act, _Lure] = {}
        if pact := run.stock.pact:
            self._lures[Act.SEAL] = _PactLure(run, pact, voices)
        if captive := run.stock.captive:
            self._lures[Act.BIND] = _captive_lure(run, captive)
        for lure in self._lures.values():
            altar.add(lure.button)
        lures = row(*((lure, 1) for lure in self._lures.values()))
        super().__init__(column((lures, 1), row(STRETCH, onward, STRETCH), gap=6))

    def follow(self, run: Run) -> None:
        for act, lure in self._lures.items():
            stands = (run.stock.pact if act is Act.SEAL else run.stock.captive) is not None
            lure.setVisible(stands)
            if stands:
                self._altar.offer(lure.button, act, lure.weigh(run, act))


def _clause(title: str, colour: str, bend: Bend) -> Box:
    name = Label(title, "name", wrap=True).tint(colour)
    return column(
        row(Art(bend_art(bend.id), 30), (name, 1), gap=6),
        Label(bend_text(bend), "note", wrap=True),
        STRETCH,
        gap=2,
    )


def _plaque(title: str, colour: str, bend: Bend) -> Frame:
    words = column(
        Label(title, "subheading", wrap=True, centred=True).tint(colour),
        Label(bend_text(bend), "status", wrap=True, centred=True),
        STRETCH,
        gap=4,
    )
    return Frame(column(STRETCH, (Art(bend_art(bend.id)), 4), (Frame(words), 4), gap=4))
