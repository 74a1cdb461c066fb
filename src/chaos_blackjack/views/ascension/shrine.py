"""The shrine before a trial: first a boon, and then the deck."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from chaos_blackjack.campaign.run import Act, Alter, Change, Run, RunCommand
from chaos_blackjack.campaign.shrine import CHANGE_COSTS, OFFERS, SKIP_SPOILS, reroll_cost
from chaos_blackjack.campaign.trials import TRIALS, rules, terms
from chaos_blackjack.engine.cards import Suit
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.boons import BoonCard, ChampionNotice, Slots
from chaos_blackjack.views.ascension.deck import DeckPicture, deck_text
from chaos_blackjack.views.ascension.parts import SUIT_SIGNS, Gate, Hint
from chaos_blackjack.views.ascension.selection import Selection
from chaos_blackjack.views.ascension.star import Star
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import (
    STRETCH,
    Button,
    Frame,
    Label,
    Line,
    column,
    row,
)
from chaos_blackjack.words.actions import CHOICES, Action

_RESUIT_KEYS = {
    Suit.SPADES: Action.TO_SPADES,
    Suit.HEARTS: Action.TO_HEARTS,
    Suit.DIAMONDS: Action.TO_DIAMONDS,
    Suit.CLUBS: Action.TO_CLUBS,
}


class ShrineScreen(Screen):
    commanded = Signal(object)
    offer_chosen = Signal(int)

    claims_focus = True

    def __init__(self, title: str, run: Run) -> None:
        super().__init__(title, backdrop=f"tables/{run.god}")
        self.rules = rules(run)
        self._run = run
        self.heading, self.spoils = Line(role="heading"), Label(role="heading")
        self.terms = Label(wrap=True, centred=True)
        self.hint = Hint()
        self.slots = Slots(run, self, upright=False)
        self.gates: dict[Act | Change | Suit, Gate] = {}
        self._pages = QStackedWidget()
        self._pages.addWidget(self._offers_page())
        self._pages.addWidget(self._deck_page(run))
        ahead = column(
            (Star(run, 150, grows=True), 1),
            Label(f"Trial {run.trial} of {TRIALS}", "heading", centred=True),
            self.terms,
            ChampionNotice(run, 116),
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
        on_key(self, Action.PROCEED, self.gates[Act.BEGIN].explain)  # until its page shows
        self._selection = Selection(self, self._pages.findChildren(Button))

    def show_run(self, run: Run) -> None:
        self._run = run
        self._selection.clear()
        now = terms(run)
        mercy = "One failed trial will be forgiven." if run.reprieves else "Fail, and the run ends."
        self.terms.setText(
            f"Raise {chips_text(run.purse)} chips to {chips_text(now.tribute)}\n"
            f"in {now.rounds} rounds.\n{mercy}"
        )
        shaping = "Shape your deck, or begin" if run.spoils else "The trial awaits"
        self.heading.setText("Take one boon" if run.offers else shaping)
        self.spoils.setText(f"Spoils: {run.spoils}")
        self.slots.show_run(run)
        for card, boon in zip(self.cards, run.offers, strict=False):
            card.offer(boon, run)
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(run.offers))
        self._reroll.set_label(f"Reroll for {reroll_cost(run)} spoils")
        self.deck.show_deck(run.deck)
        self._deck_text.setText(deck_text(run.deck, run.god))
        self._show_chosen()
        self._pages.setCurrentIndex(0 if run.offers else 1)
        self.take_focus()  # or a second Enter would press the same button, or its neighbour

    def command_for(self, choice: Act | Change | Suit) -> RunCommand:
        """What one of the `gates` asks for, with the card now chosen."""
        face = self.deck.chosen
        assert face
        card = next((card for card in self._run.deck if card.face == face), face)
        if isinstance(choice, Suit):
            return Alter(Change.RESUIT, card, choice)
        return Alter(choice, card) if isinstance(choice, Change) else choice

    def take_focus(self) -> None:
        # Never a boon: an Enter left over from the table would take it.
        (self if self._run.offers else self.deck).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._run.offers and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.cards[0].setFocus()
        else:
            super().keyPressEvent(event)

    def _button(
        self, choice: Act | Change | Suit, text: str, key: Action, role: str = ""
    ) -> Button:
        button = Button(text, lambda: self.commanded.emit(self.command_for(choice)), role, key=key)
        self.gates[choice] = Gate(button)
        return button

    def _offers_page(self) -> Frame:
        self.cards = [
            BoonCard(key, partial(self.offer_chosen.emit, place))
            for place, key in enumerate(CHOICES[:OFFERS])
        ]
        self._reroll = self._button(Act.REROLL, "", Action.REROLL)
        skip = self._button(Act.SKIP, f"Skip, and gain {SKIP_SPOILS} spoils", Action.SKIP_BOONS)
        cards = row(*((card, 1) for card in self.cards), gap=12)
        return Frame(column((cards, 1), row(STRETCH, self._reroll, skip, STRETCH)))

    def _deck_page(self, run: Run) -> Frame:
        self.deck = DeckPicture(run.deck, choosing=True)
        self.deck.chosen_changed.connect(self._show_chosen)
        self._deck_text, self._chosen = Line(role="quiet"), Label(role="name")
        remove, copy = (
            self._button(change, f"{change.capitalize()} for {CHANGE_COSTS[change]}", key)
            for change, key in (
                (Change.REMOVE, Action.REMOVE_CARD),
                (Change.COPY, Action.COPY_CARD),
            )
        )
        suits = row(Label(f"Re-suit for {CHANGE_COSTS[Change.RESUIT]}"), gap=4)
        for suit in Suit:
            suits.add(button := self._button(suit, SUIT_SIGNS[suit], _RESUIT_KEYS[suit], "suit"))
            button.setAccessibleName(f"Re-suit to {suit.name.lower()}")
        begin = self._button(Act.BEGIN, f"Begin trial {run.trial}", Action.PROCEED, "primary")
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

    def _show_chosen(self) -> None:
        if card := self.deck.chosen:
            self._chosen.setText(f"{card.name}: {self.deck.counts[card] or 'none'} in the deck")
