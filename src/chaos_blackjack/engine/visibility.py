"""What a seat can see when it must decide: all that bots and the coach are ever given."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from chaos_blackjack.engine.cards import RANK_VALUES, RANKS, Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand, add_value
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.state import Round


class Sight(NamedTuple):
    rules: Rules
    hand: Hand
    up: Card
    moves: tuple[Move, ...]
    purse: int
    hands: int
    """How many hands the seat holds."""
    unseen: tuple[int, ...]
    """Cards of each rank, in the order of RANKS. The hole card is among them."""
    discards: tuple[int, ...]
    """Likewise the discard tray, which is dealt on if the shoe empties."""


def rank_counts(cards: Iterable[Card]) -> tuple[int, ...]:
    counts = Counter(card.rank for card in cards)
    return tuple(counts[rank] for rank in RANKS)


def sight(state: Round) -> Sight:
    """The view from the seat whose hand is to be played or insured."""
    seat, shoe = state.seats[state.seat], state.shoe
    up, hole = state.dealer.cards
    return Sight(
        rules=state.rules,
        hand=seat.hands[state.hand],
        up=up,
        moves=state.moves,
        purse=seat.purse,
        hands=len(seat.hands),
        unseen=rank_counts((hole, *shoe.cards[shoe.dealt :])),
        discards=rank_counts(shoe.cards[: shoe.discarded]),
    )


def next_card_chances(seen: Sight) -> dict[str, float]:
    """The chance of each rank coming next, given what a peek that found nothing rules out."""
    unseen = dict(zip(RANKS, seen.unseen, strict=True))
    if sum(seen.unseen) == 1:
        return {r: n / sum(seen.discards) for r, n in zip(RANKS, seen.discards, strict=True)}
    peeked = seen.rules.peek and Move.INSURE not in seen.moves
    holes = {
        rank: 0 if peeked and {RANK_VALUES[rank], seen.up.value} == {1, 10} else count
        for rank, count in unseen.items()
    }
    possible, left = sum(holes.values()), sum(seen.unseen) - 1
    return {rank: (count - holes[rank] / possible) / left for rank, count in unseen.items()}


def bust_chance(seen: Sight) -> float:
    return sum(
        chance
        for rank, chance in next_card_chances(seen).items()
        if add_value(seen.hand.total, seen.hand.soft, RANK_VALUES[rank])[0] > seen.rules.bust_over
    )
