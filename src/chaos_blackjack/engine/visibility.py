"""What a seat can see when it must decide: all that bots and the coach are ever given."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from chaos_blackjack.engine.cards import RANK_VALUES, RANKS, Card, deck_order
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand, Status, add_value
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.engine.state import Round


class TrialSight(NamedTuple):
    """What else a player in a trial can see, where suits and the other hands bear on a payout."""

    standing: Standing
    unseen: tuple[Card, ...]
    """By their looks alone, in the order of a new deck."""
    earlier: tuple[Hand, ...] = ()
    later: tuple[Hand, ...] = ()
    """The seat's hands that have been played, and those that wait for their second card."""


class Sight(NamedTuple):
    rules: Rules
    hand: Hand
    up: Card
    moves: tuple[Move, ...]
    purse: int
    hands: int
    """How many hands the seat holds."""
    unseen: tuple[int, ...]
    """Cards of each rank, in the order of RANKS. A hidden hole card is among them."""
    discards: tuple[int, ...]
    """Likewise the discard tray, which is dealt on if the shoe empties."""
    hole: Card | None = None
    next: Card | None = None
    """The hole card and the shoe's next card, if they have been shown."""
    trial: TrialSight | None = None


def rank_counts(cards: Iterable[Card]) -> tuple[int, ...]:
    counts = Counter([card.rank for card in cards])
    return tuple(counts[rank] for rank in RANKS)


def sight(state: Round) -> Sight:
    """The view from the seat whose hand is to be played or insured."""
    seat, shoe, known = state.seats[state.seat], state.shoe, state.known
    up, *hole = state.dealer.cards
    if hole and hole[0].mark and not known.hole:
        # As it lay in the deck: a mirror's new rank would tell that it is the hole card.
        hole = [next(card for card in shoe.cards if card.id == hole[0].id)]
    unseen = shoe.cards[shoe.dealt + known.next : len(shoe.cards) - known.buried]
    if not known.hole:
        unseen += tuple(hole)
    trial = None
    if state.standing:
        looks = tuple(sorted((card.look for card in unseen), key=deck_order))
        earlier, later = seat.hands[: state.hand], seat.hands[state.hand + 1 :]
        trial = TrialSight(state.standing, looks, earlier, later)
    return Sight(
        rules=state.rules,
        hand=state.hand_in_play,
        up=up,
        moves=state.moves,
        purse=seat.purse,
        hands=len(seat.hands),
        unseen=rank_counts(unseen),
        discards=rank_counts(shoe.cards[: shoe.discarded]),
        hole=hole[0] if known.hole else None,
        next=shoe.cards[shoe.dealt] if known.next else None,
        trial=trial,
    )


def next_card_chances(seen: Sight) -> dict[str, float]:
    """The chance of each rank coming next, given what a peek that found nothing rules out."""
    if seen.next:
        return {seen.next.rank: 1.0}
    unseen = dict(zip(RANKS, seen.unseen, strict=True))
    if sum(seen.unseen) == int(seen.rules.hole_card):
        return {r: n / sum(seen.discards) for r, n in zip(RANKS, seen.discards, strict=True)}
    if not seen.rules.hole_card:
        return {rank: count / sum(seen.unseen) for rank, count in unseen.items()}
    peeked = seen.rules.peek and Move.INSURE not in seen.moves
    holes = {
        rank: 0 if peeked and {RANK_VALUES[rank], seen.up.value} == {1, 10} else count
        for rank, count in unseen.items()
    }
    possible, left = sum(holes.values()), sum(seen.unseen) - 1
    return {rank: (count - holes[rank] / possible) / left for rank, count in unseen.items()}


def bust_chance(seen: Sight) -> float:
    if seen.trial:
        cards = (seen.next,) if seen.next else seen.trial.unseen
        grown = (seen.hand.plus(card, seen.rules) for card in cards)
        return sum(hand.status is Status.BUST for hand in grown) / len(cards)
    return sum(
        chance
        for rank, chance in next_card_chances(seen).items()
        if add_value(seen.hand.total, seen.hand.soft, RANK_VALUES[rank])[0] > seen.rules.bust_over
    )
