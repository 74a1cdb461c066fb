"""What is paid for in corruption: a god's pact, and binding the champion just beaten."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from chaos_blackjack.campaign.run import Act, Pact, Run
from chaos_blackjack.campaign.shrine import after, captive_card
from chaos_blackjack.engine.effects import Bend, Rarity
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.altar import Altar, ShrinePage
from chaos_blackjack.views.ascension.deck import CardPicture
from chaos_blackjack.views.ascension.offer_card import Asides, light_card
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
from chaos_blackjack.words.bends import bend_name, bend_text
from chaos_blackjack.words.shrine import consequences, whisper


class _Lure(Frame):
    """Only its button accepts it, so that no stray click on it can."""

    def __init__(self, title: str, colour: str, picture: Art, words: Part, button: Button) -> None:
        self._colour, self._picture = colour, picture
        self.asides = Asides()
        parts = column(
            Line(title, "heading", centred=True).tint(colour),
            (picture, 1),
            words,
            self.asides,
            row(STRETCH, button, STRETCH),
            gap=4,
            margin=(16, 12),
        )
        super().__init__(parts, "panel")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        light_card(self, self._picture, self._colour, Rarity.COMMON)


class TemptationPage(ShrinePage):
    """A shrine's pact and captive never change: they are taken, or stay."""

    def __init__(self, altar: Altar, run: Run, *, voices: bool, onward: Button) -> None:
        self._altar = altar
        self._lures: dict[Act, tuple[_Lure, Button, str]] = {}
        if pact := run.stock.pact:
            self._add_pact(run, pact, voices)
        if captive := run.stock.captive:
            self._add_captive(run, captive)
        lures = row(*((lure, 1) for lure, _button, _text in self._lures.values()))
        super().__init__(column((lures, 1), row(STRETCH, onward, STRETCH), gap=6))

    def follow(self, run: Run) -> None:
        for act, (lure, button, text) in self._lures.items():
            stands = (run.stock.pact if act is Act.SEAL else run.stock.captive) is not None
            lure.setVisible(stands)
            if stands:
                asides = list(consequences(run, after(run, act)))
                lure.asides.say(asides)
                self._altar.offer(button, act, " ".join((text, *(r.text for r in asides))))

    def _add_pact(self, run: Run, pact: Pact, voices: bool) -> None:
        gift, mutation = pact.gift, pact.mutation
        god = next((god for god in God if god.suit is gift.suit), run.god)
        grown = _("Mutation: {name}").format(name=bend_name(mutation.id))
        terms = row(
            (_clause(_("The gift"), theme.WIN, gift), 1), (_clause(grown, theme.TAINT, mutation), 1)
        )
        voice = Line(whisper(god, run.trial) if voices else "", "voice", centred=True)
        button = self._altar.add(Button(_("Seal the pact"), None, "pact", key=Action.CHOICE_1))
        figure, name = Art(f"dealers/{god}-gloating"), bend_name(gift.id)
        lure = _Lure(name, theme.GOD_COLOURS[god], figure, column(voice, terms, gap=6), button)
        spoken = f"{name}: {bend_text(gift)} {grown}. {bend_text(mutation)}"
        self._lures[Act.SEAL] = lure, button, spoken

    def _add_captive(self, run: Run, captive: Bend) -> None:
        name, text, picture = bend_name(captive.id), bend_text(captive), CardPicture()
        picture.show_card(captive_card(run)[1])
        button = self._altar.add(Button(_("Bind the champion"), None, "pact", key=Action.CHOICE_2))
        words = column(
            Line(_("Beaten, and at your mercy."), "voice", centred=True),
            Label(text, wrap=True, centred=True),
            gap=6,
        )
        lure = _Lure(name, bend_colour(captive.id), picture, words, button)
        self._lures[Act.BIND] = lure, button, f"{name}: {text}"


def _clause(title: str, colour: str, bend: Bend) -> Box:
    return column(
        Label(title, "name", wrap=True, centred=True).tint(colour),
        Label(bend_text(bend), wrap=True, centred=True),
        STRETCH,
        gap=0,
    )
