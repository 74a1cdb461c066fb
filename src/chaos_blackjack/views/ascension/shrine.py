"""The shrine before a trial: first a boon, and then the deck."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from chaos_blackjack.campaign.run import Act, Alter, Run, RunCommand
from chaos_blackjack.campaign.shrine import CHANGE_COSTS, SKIP_SPOILS, reroll_cost
from chaos_blackjack.campaign.trials import rules, standing, terms
from chaos_blackjack.engine.cards import Suit, suit_name
from chaos_blackjack.engine.effects import Bend, Change
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.language import N_, _, ngettext
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.boons import ChampionNotice, Slots
from chaos_blackjack.views.ascension.deck import DeckPicture, deck_text
from chaos_blackjack.views.ascension.offers import BoonCard
from chaos_blackjack.views.ascension.parts import Gate, HintLabel
from chaos_blackjack.views.ascension.replace import ReplaceDialog
from chaos_blackjack.views.ascension.selection import Selector
from chaos_blackjack.views.ascension.star import Star
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.overlays import open_sheet
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import (
    STRETCH,
    Button,
    Frame,
    Label,
    Line,
    announce,
    column,
    row,
)
from chaos_blackjack.words.actions import CHOICES, Action
from chaos_blackjack.words.bends import SUIT_SIGNS, bend_name
from chaos_blackjack.words.runs import trial_title

_RESUIT_KEYS = {
    Suit.SPADES: Action.TO_SPADES,
    Suit.HEARTS: Action.TO_HEARTS,
    Suit.DIAMONDS: Action.TO_DIAMONDS,
    Suit.CLUBS: Action.TO_CLUBS,
}
_PRICES = {
    Change.REMOVE: N_("Remove for {cost}"),
    Change.COPY: N_("Copy for {cost}"),
    Change.RESUIT: N_("Re-suit for {cost}"),
}
_ALTERED = {
    Change.REMOVE: N_("The {card} is removed."),
    Change.COPY: N_("The {card} is copied."),
    Change.RESUIT: N_("The {card} becomes the {new}."),
}


class ShrineScreen(Screen):
    commanded = Signal(object)
    offer_chosen = Signal(int)

    claims_focus = True

    def __init__(self, title: str, model: RunModel, settings: SettingsModel) -> None:
        run = model.run
        super().__init__(" · ".join((title, _("the shrine"))), backdrop=f"tables/{run.god}")
        self.rules = rules(run)
        self._model, self._settings = model, settings
        self.heading, self.spoils = Line(role="heading"), Label(role="heading")
        self.terms = Label(wrap=True, centred=True)
        self.hint = HintLabel()
        self.slots = Slots(self, upright=False)
        self._gates: dict[Act | Change | Suit, Gate] = {}
        self._pages = QStackedWidget()
        self._pages.addWidget(self._offers_page())
        self._pages.addWidget(self._deck_page(run))
        champion = ChampionNotice(116)
        champion.show_upcoming(run)
        ahead = column(
            (Star(run, 110, grows=True), 1),
            Label(trial_title(run.trial), "heading", centred=True),
            self.terms,
            champion,
            margin=12,
        )
        heading = row((self.heading, 1), self.spoils, margin=(12, 5))
        main = column(
            Frame(heading, "panel"),
            self.hint,
            (self._pages, 1),
            Frame(row(self.slots), height=48),
        )
        self.body.add(row(Frame(ahead, "panel", width=264), (main, 1), gap=12, margin=12))
        on_key(self, Action.PROCEED, self._gates[Act.BEGIN].explain)  # until its page shows
        self._selection = Selector(self, self._pages.findChildren(Button))
        model.changed.connect(self._follow_run)

    def ask_to_replace(self, boon: Bend, give_up: Callable[[str], object]) -> None:
        open_sheet(self, ReplaceDialog(self._model.run, boon, give_up))

    def tell_taken(self, boon: str) -> None:
        self.slots.flash(boon, 0 if self._settings.value.reduced_motion else 1)
        announce(self, _("You take {boon}.").format(boon=bend_name(boon)))

    def tell_altered(self, alter: Alter) -> None:
        change, card, suit, _mark = alter
        new = card.resuited(suit or card.suit)
        announce(self, _(_ALTERED[change]).format(card=card.name, new=new.name))

    def take_focus(self) -> None:
        # Never a boon: an Enter left over from the table would take it.
        (self if self._model.run.offers else self.deck).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._model.run.offers and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.cards[0].setFocus()
        else:
            super().keyPressEvent(event)

    def _follow_run(self) -> None:
        run = self._model.run
        self._selection.clear()
        self.terms.setText(_terms_text(run))
        shaping = _("Shape your deck, or begin") if run.spoils else _("The trial awaits")
        self.heading.setText(_("Take one boon") if run.offers else shaping)
        self.spoils.setText(_("Spoils: {spoils}").format(spoils=run.spoils))
        self.hint.say(self._model.hint)
        self.slots.show_standing(standing(run))
        for card, boon in zip(self.cards, run.offers, strict=False):
            card.offer(boon, run.boons)
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(run.offers))
        self._reroll.set_label(_("Reroll for {cost} spoils").format(cost=reroll_cost(run)))
        self.deck.show_deck(run.deck)
        self._deck_text.setText(deck_text(run.deck, run.god))
        self._follow_chosen()
        self._pages.setCurrentIndex(0 if run.offers else 1)
        self.take_focus()  # or a second Enter would press the same button, or its neighbour

    def _follow_chosen(self) -> None:
        assert self.deck.chosen
        self._chosen.setText(self.deck.count_text(self.deck.chosen))
        for choice, gate in self._gates.items():
            gate.set_fault(self._model.fault(self._command_for(choice)))

    def _command_for(self, choice: Act | Change | Suit) -> RunCommand:
        face = self.deck.chosen
        assert face
        card = next((card for card in self._model.run.deck if card.face == face), face)
        if isinstance(choice, Suit):
            return Alter(Change.RESUIT, card, choice)
        return Alter(choice, card) if isinstance(choice, Change) else choice

    def _button(
        self, choice: Act | Change | Suit, text: str, key: Action, role: str = ""
    ) -> Button:
        button = Button(text, lambda: self.commanded.emit(self._command_for(choice)), role, key=key)
        self._gates[choice] = Gate(button)
        return button

    def _offers_page(self) -> Frame:
        self.cards = [
            BoonCard(key, partial(self.offer_chosen.emit, place))
            for place, key in enumerate(CHOICES[:3])
        ]
        self._reroll = self._button(Act.REROLL, "", Action.REROLL)
        gain = _("Skip, and gain {spoils} spoils").format(spoils=SKIP_SPOILS)
        skip = self._button(Act.SKIP, gain, Action.SKIP_BOONS)
        cards = row(*((card, 1) for card in self.cards), gap=12)
        return Frame(column((cards, 1), row(STRETCH, self._reroll, skip, STRETCH)))

    def _deck_page(self, run: Run) -> Frame:
        self.deck = DeckPicture(run.deck, choosing=True)
        self.deck.chosen_changed.connect(self._follow_chosen)
        self._deck_text, self._chosen = Line(role="quiet"), Label(role="name")
        remove = self._button(Change.REMOVE, _price(Change.REMOVE), Action.REMOVE_CARD)
        copy = self._button(Change.COPY, _price(Change.COPY), Action.COPY_CARD)
        suits = row(Label(_price(Change.RESUIT), wrap=True), gap=4)
        for suit in Suit:
            suits.add(button := self._button(suit, SUIT_SIGNS[suit], _RESUIT_KEYS[suit], "suit"))
            button.setAccessibleName(_("Re-suit to {suit}").format(suit=suit_name(suit)))
        onward = _("Begin trial {trial}").format(trial=run.trial)
        begin = self._button(Act.BEGIN, onward, Action.PROCEED, "primary")
        self._chosen.tint(theme.GOLD)
        self._deck_text.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        parts = column(
            row(self._chosen, (self._deck_text, 1), gap=12),
            (self.deck, 1),
            row(remove, copy, STRETCH, suits, gap=4),
            gap=5,
            margin=(10, 8),
        )
        return Frame(column((Frame(parts, "panel"), 1), row(STRETCH, begin)))


def _price(change: Change) -> str:
    return _(_PRICES[change]).format(cost=CHANGE_COSTS[change])


def _terms_text(run: Run) -> str:
    now = terms(run)
    aim = ngettext(
        "Raise {purse} chips to {tribute}\nin {rounds} round.",
        "Raise {purse} chips to {tribute}\nin {rounds} rounds.",
        now.rounds,
    ).format(purse=chips_text(run.purse), tribute=chips_text(now.tribute), rounds=now.rounds)
    mercy = (
        _("One failed trial will be forgiven.") if run.reprieves else _("Fail, and the run ends.")
    )
    return f"{aim}\n{mercy}"
