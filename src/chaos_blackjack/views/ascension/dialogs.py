"""The dialogs of a run: those over the window, and two that are docked under the table."""

from collections.abc import Callable, Sequence
from functools import partial

from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import terms, upcoming_champion
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Twist
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.engine.hand import add_value
from chaos_blackjack.engine.picture import HandPicture
from chaos_blackjack.views.ascension.boons import described, note_on
from chaos_blackjack.views.ascension.deck import DeckPicture, deck_text, short_name
from chaos_blackjack.views.ascension.selection import Selection, numbered
from chaos_blackjack.views.dialogs.base import Dialog, Sheet
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Button,
    Label,
    Tile,
    column,
    row,
)
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_name, bend_text


class DeckDialog(Sheet):
    def __init__(self, run: Run) -> None:
        super().__init__("The deck", 1060, 620)
        self.picture = DeckPicture(run.deck)
        words = f"{deck_text(run.deck, run.god)}. You and the dealer both draw from it."
        self.setAccessibleDescription(words)
        self.fill(Label(words, wrap=True), (self.picture, 1))
        self.add_button("Close", self.accept, "primary")
        on_key(self, Action.DECK, self.accept)


class BoonsDialog(Sheet):
    """Everything that bends the game, each with its exact sentence."""

    def __init__(self, run: Run) -> None:
        super().__init__("Your power and boons", 820)
        trial, champion = upcoming_champion(run)
        bends = [
            (run.power, f"Your power, for {terms(run).power_cost} favour"),
            *((held, note_on(run, held)) for held in run.boons),
            (champion, f"The champion of trial {trial}"),
        ]
        self.setAccessibleDescription(
            " ".join(f"{bend_name(b.id)}: {bend_text(b)}" for b, _ in bends)
        )
        self.fill(*(described(bend, note) for bend, note in bends))
        self.add_button("Close", self.accept, "primary")
        on_key(self, Action.BOONS, self.accept)


class _HeldBoon(Tile):
    def __init__(self, run: Run, held: Bend, action: Callable[[], object], key: Action | None):
        self._give_up = Label("Give up", "count")
        words = (described(held, note_on(run, held), side=40), 1)
        face = row(words, self._give_up, margin=(8, 3))
        super().__init__(f"Give up {bend_name(held.id)}", face, action, key)
        self.setAccessibleDescription(bend_text(held))

    def show_cap(self, text: str) -> None:
        self._give_up.setText(f"Give up · {text}")


class ReplaceDialog(Sheet):
    def __init__(self, run: Run, new: Bend, give_up: Callable[[str], object]) -> None:
        super().__init__("Every slot is full", 860)
        self._give_up = give_up
        self.setAccessibleDescription(f"Choose a boon to give up for {bend_name(new.id)}.")
        tiles = [
            _HeldBoon(run, held, partial(self._choose, held.id), key)
            for held, key in numbered(run.boons)
        ]
        newcomer = described(new, "takes the place of the one that you give up")
        self.fill(newcomer, column(*tiles, gap=4))
        Selection(self, tiles)
        self.add_button("Cancel", self.reject, "primary")

    def _choose(self, boon: str) -> None:
        self.accept()
        self._give_up(boon)


class TwistDialog(Dialog):
    """What the foreseen card may become, and what each would make of the hand."""

    def __init__(
        self,
        card: Card,
        hand: HandPicture,
        limit: int,
        twists: Sequence[Twist],
        action: Callable[[Twist], object],
    ) -> None:
        def outcome(drawn: Card) -> str:
            total, _ = add_value(hand.total, hand.soft, drawn.value)
            return "busts" if total > limit else f"makes {total}"

        question = f"The next card is the {card.name}, which {outcome(card)}. Change it?"
        super().__init__(question)
        self._action = action
        choices = []
        for twist, key in numbered(twists):
            new, choose = twist.into, partial(self._choose, twist)
            label = f"{short_name(new)} {outcome(new)}" if new else "Under the deck"
            choices.append(Button(label, choose, "move", key=key))
        self.first = Button("Leave it", self.reject, "primary", key=Action.PROCEED)
        words = Label(question, "status", centred=True)
        buttons = row(STRETCH, *choices, self.first, STRETCH, gap=6)
        self.setLayout(column(STRETCH, words, buttons, STRETCH))
        Selection(self, choices)

    def _choose(self, twist: Twist) -> None:
        self.accept()
        self._action(twist)


class TrialEndDialog(Dialog):
    def __init__(self, emblem: str, heading: str, text: str, onward: str, colour: str) -> None:
        super().__init__(heading)
        self.setAccessibleDescription(text)
        self.first = Button(onward, self.accept, "primary", key=Action.PROCEED, large=True)
        title = Label(heading, "heading").tint(colour)
        words = column(STRETCH, title, Label(text, wrap=True), STRETCH, gap=1)
        self.setLayout(row(Art(emblem, 76), (words, 1), self.first, gap=16, margin=(24, 2)))
