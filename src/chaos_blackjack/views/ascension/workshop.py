"""Changing the deck at the shrine: removing, copying, re-suiting and marking its cards."""

from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.run import Act, Alter, Run
from chaos_blackjack.campaign.shrine import change_cost
from chaos_blackjack.engine.bending import mark_id
from chaos_blackjack.engine.cards import Card, Mark, Suit, suit_name
from chaos_blackjack.engine.effects import Change
from chaos_blackjack.language import _
from chaos_blackjack.views.ascension.altar import Altar, ShrinePage
from chaos_blackjack.views.ascension.deck import ChosenCard, DeckPicture, deck_text
from chaos_blackjack.views.ascension.key_tag import KeyTag
from chaos_blackjack.views.ascension.parts import bend_colour
from chaos_blackjack.views.cards import mark_picture
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Button,
    Frame,
    Label,
    Line,
    Tile,
    column,
    row,
)
from chaos_blackjack.words.actions import CHOICES, Action
from chaos_blackjack.words.bends import SUIT_SIGNS, bend_name, bend_text
from chaos_blackjack.words.shrine import deck_limits, price_text

_RESUIT_KEYS = {
    Suit.SPADES: Action.TO_SPADES,
    Suit.HEARTS: Action.TO_HEARTS,
    Suit.DIAMONDS: Action.TO_DIAMONDS,
    Suit.CLUBS: Action.TO_CLUBS,
}


class _MarkTile(Tile):
    def __init__(self, mark: Mark, key: Action) -> None:
        source = mark_id(mark)
        self.sentence = Label(role="note", wrap=True)
        self.tag = KeyTag()
        name = Line(bend_name(source), "subheading").tint(bend_colour(source))
        head = row(Art(mark_picture(mark), 24), (name, 1), self.tag, gap=5)
        super().__init__("", column(head, self.sentence, STRETCH, gap=1, margin=(8, 5)), None, key)

    def show_cap(self, text: str) -> None:
        self.tag.show_cap(text, self._selected)


class DeckPage(ShrinePage):
    """The deck, with either the tools that shape it or the marks on sale beneath it."""

    def __init__(self, altar: Altar, run: Run) -> None:
        self._altar, self._run, self._marking = altar, run, False
        self.deck = DeckPicture(run.deck, choosing=True)
        self._chosen = ChosenCard()
        self._summary, self._limits = (
            Line(role="quiet", centred=True),
            Label("", "quiet", wrap=True),
        )
        self._remove = altar.add(Button("", key=Action.REMOVE_CARD))
        self._copy = altar.add(Button("", key=Action.COPY_CARD))
        self._undo = altar.add(Button(_("Undo"), key=Action.UNDO))
        self._resuit = Label(wrap=True)
        self._suits = {
            suit: altar.add(Button(SUIT_SIGNS[suit], None, "suit", key=key))
            for suit, key in _RESUIT_KEYS.items()
        }
        self._marks = {
            mark: altar.add(_MarkTile(mark, key))
            for mark, key in zip(run.stock.marks, CHOICES, strict=False)
        }
        tools = row(self._remove, self._copy, STRETCH, self._resuit, *self._suits.values(), gap=4)
        self._tools = Frame(column(tools, self._limits, gap=4))
        self._stall = Frame(row(*((tile, 1) for tile in self._marks.values()), gap=6))
        parts = column(
            self._summary,
            (self.deck, 1),
            row((self._chosen, 1), self._undo),
            self._tools,
            self._stall,
            gap=4,
            margin=(10, 6),
        )
        super().__init__(parts, "panel")
        self.deck.chosen_changed.connect(self._follow_chosen)
        self.deck.chosen_changed.connect(self._chosen.speak)

    def show_marks(self, marking: bool) -> None:
        self._marking = marking

    def follow(self, run: Run) -> None:
        self._run = run
        # A first shrine, with nothing to spend, only shows the deck.
        trading = bool(run.spoils or run.stock.edits or run.stock.marks)
        self._tools.setVisible(trading and not self._marking)
        self._stall.setVisible(self._marking)
        self._undo.setVisible(trading)
        self.deck.show_deck(run.deck)
        self._summary.setText(deck_text(run.deck, run.god))
        rising = _("Each change makes the next dearer.")
        self._limits.setText(f"{rising} {deck_limits(run.deck)}")
        self._altar.offer(self._undo, Act.UNDO)
        self._follow_chosen()

    def _follow_chosen(self) -> None:
        run, card = self._run, self.deck.chosen
        assert card
        self._chosen.show_card(run, card)
        if self._marking:
            self._offer_marks(run, card)
        else:
            self._offer_tools(run, card)

    def _offer_tools(self, run: Run, card: Card) -> None:
        for button, change, label, name in (
            (
                self._remove,
                Change.REMOVE,
                _("Remove for {cost}"),
                _("Remove the {card} for {cost}"),
            ),
            (self._copy, Change.COPY, _("Copy for {cost}"), _("Copy the {card} for {cost}")),
        ):
            cost = change_cost(run, change)
            button.set_label(label.format(cost=cost))
            button.setAccessibleName(name.format(card=card.name, cost=price_text(cost)))
            self._altar.offer(button, Alter(change, card))
        cost = change_cost(run, Change.RESUIT)
        self._resuit.setText(_("Re-suit for {cost}").format(cost=cost))
        for suit, button in self._suits.items():
            name = _("Re-suit the {card} to {suit} for {cost}")
            button.setAccessibleName(
                name.format(card=card.name, suit=suit_name(suit), cost=price_text(cost))
            )
            self._altar.offer(button, Alter(Change.RESUIT, card, suit))

    def _offer_marks(self, run: Run, card: Card) -> None:
        price, held = price_text(change_cost(run, Change.MARK)), {g.id: g for g in run.gifts}
        for mark, tile in self._marks.items():
            text = bend_text(held.get(mark_id(mark), MARKS[mark].bend))
            tile.sentence.setText(text)
            tile.tag.show_deed(price)
            name = _("Mark the {card} with {mark} for {cost}")
            tile.setAccessibleName(
                name.format(card=card.name, mark=bend_name(mark_id(mark)), cost=price)
            )
            self._altar.offer(tile, Alter(Change.MARK, card, mark=mark), text)
