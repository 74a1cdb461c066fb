"""A run's own deck, and what can be done to its cards."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.engine.bending import mark_id
from chaos_blackjack.engine.cards import RANKS, Card, Mark, Suit, deck_order
from chaos_blackjack.engine.effects import Change
from chaos_blackjack.gods import God
from chaos_blackjack.language import _

FEWEST_CARDS, MOST_CARDS = 30, 60
FEWEST_PIPS = 160
"""Three hands take 39 pips each at most, the dealer 32 and a twist 9, so no round runs dry."""

_STARTING_RANKS = {
    God.KHORNE: "22 33 444 555 666 77 8888 999 TT JJJJ QQQQ KKKK AAA",
    God.NURGLE: "2222 3333 4444 5555 666 7777 888 999 TTT JJ QQ KK AAA",
    God.SLAANESH: "22 33 44 5555 666666 77 88 99 TT JJ QQQQ KK AAAA",
    God.TZEENTCH: "22 333 44 555 66 777 888 999999 TT JJ QQ KK AAAA",
}
_STARTING_MARKS = {
    God.KHORNE: {"K": Mark.BRASS, "A": Mark.BLOOD},
    God.NURGLE: {"T": Mark.ROT, "3": Mark.SPORE},
    God.SLAANESH: {"Q": Mark.GILT, "2": Mark.MIRROR},
    God.TZEENTCH: {"8": Mark.FLUX, "9": Mark.EYE},
}
"""The first card of each of these ranks carries the mark."""


def starting_deck(god: God) -> tuple[Card, ...]:
    """Small enough for one change to tell. The first card of each rank is the patron's."""
    others = [suit for suit in Suit if suit is not god.suit]
    cards = []
    for place, ranks in enumerate(_STARTING_RANKS[god].split()):
        cards.append(Card(ranks[0], god.suit, mark=_STARTING_MARKS[god].get(ranks[0], "")))
        cards += (Card(rank, others[(place + n) % 3]) for n, rank in enumerate(ranks[1:]))
    return numbered(sorted(cards, key=deck_order))


def numbered(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(replace(card, id=number) for number, card in enumerate(cards, 1))


def swapped(deck: Sequence[Card], old: Card | None, new: Card | None) -> tuple[Card, ...]:
    kept = [card for card in deck if not (old and card.id == old.id)]
    return tuple(sorted([*kept, new] if new else kept, key=deck_order))


def with_swap(run: Run, old: Card | None, new: Card | None) -> Run:
    made = max(run.cards_made, new.id if new else 0)
    return with_marks(run._replace(deck=swapped(run.deck, old, new), cards_made=made))


def with_marks(run: Run) -> Run:
    """The run holds the effects of just those marks that its deck carries."""
    held = {gift.id: gift for gift in run.gifts}
    for mark, entry in MARKS.items():
        if any(card.mark == mark for card in run.deck):
            held.setdefault(mark_id(mark), entry.bend)
        else:
            held.pop(mark_id(mark), None)
    return run._replace(gifts=tuple(held.values()))


def changed(
    run: Run, card: Card, change: Change, mark: Mark | None = None, suit: Suit | None = None
) -> tuple[Card | None, Card | None]:
    """The card that leaves the deck, and the card that joins it."""
    match change:
        case Change.REMOVE:
            return card, None
        case Change.COPY:
            return None, replace(card, id=run.cards_made + 1)
        case Change.RESUIT:
            return card, card.resuited(suit or run.god.suit)
        case Change.MARK:
            return card, card.marked(mark or "")
    return card, card.reranked(RANKS[min(RANKS.index(card.rank) + 1, len(RANKS) - 1)])


def swap_fault(deck: Sequence[Card], old: Card | None, new: Card | None) -> str | None:
    if any(card and card.mark == Mark.BOUND for card in (old, new)):
        return _("a bound champion cannot be changed")
    if old == new:
        return _("that would leave the card as it is")
    return deck_fault(swapped(deck, old, new))


def pips(deck: Iterable[Card]) -> int:
    """The least that the cards can count."""
    return sum(1 if card.mark in (Mark.MIRROR, Mark.FLUX) else card.value for card in deck)


def deck_fault(deck: Sequence[Card]) -> str | None:
    if len(deck) < FEWEST_CARDS:
        return _("the deck must keep {cards} cards").format(cards=FEWEST_CARDS)
    if len(deck) > MOST_CARDS:
        return _("the deck holds {cards} cards at most").format(cards=MOST_CARDS)
    if pips(deck) < FEWEST_PIPS:
        return _("the deck must keep {pips} pips, counting each card at its least").format(
            pips=FEWEST_PIPS
        )
    return None
