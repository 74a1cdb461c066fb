"""Setting up a decision from a description of it, away from any table."""

from collections import Counter
from collections.abc import Sequence

from chaos_blackjack.engine.cards import DECK, RANKS, Card, Suit, parse_faces, rank_name
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.legal import hand_moves
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.referee import ample_purse
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight, rank_counts

Cards = str | Sequence[Card]
"""Cards, or text such as "T 6" in which suits are optional."""
Counts = tuple[int, ...]
_Faces = list[list[tuple[str, Suit | None]]]
_TENS = "TJQK"
_ANY_TEN = ("T", None)


def situation(rules: Rules, hand: Cards, up: str | Card, seen: Cards = ()) -> Sight:
    """The view of a lone seat with an ample purse, after any peek has found nothing.

    A 21 that ends the turn is left with the one move of standing, so that it still has a value.
    """
    cards, ups, others = _read(rules, hand, up if isinstance(up, str) else [up], seen)
    if len(ups) != 1:
        raise InvalidInputError(f"the dealer's up card is one card, not {len(ups)}")
    if len(cards) < 2:
        raise InvalidInputError(f"a hand has at least two cards, not {len(cards)}")
    rest = Counter(DECK * rules.decks) - Counter([*cards, *ups, *others])
    return sight_of(rules, cards, ups[0], list(rest.elements()), _discards(rules, others))


def sight_of(
    rules: Rules, cards: Sequence[Card], up: Card, unseen: Sequence[Card], discards: Sequence[int]
) -> Sight:
    if 0 < rules.trick_cards < len(cards):
        raise InvalidInputError(f"a hand has {rules.trick_cards} cards at most, not {len(cards)}")
    hand = Hand(stake=CHIP)
    for card in cards:
        hand = hand.plus(card, rules)
    if hand.status is Status.BUST:
        raise InvalidInputError(f"the hand is bust on {hand.total}, so it has no move")
    if hand.status is Status.TRICK:
        trick = "five-card" if rules.trick_cards == 5 else f"{rules.trick_cards}-card"
        raise InvalidInputError(f"the hand is finished: a {trick} trick has already won")
    purse = ample_purse(CHIP, rules)
    moves = moves_after_peek(hand, rules, purse)
    return Sight(rules, hand, up, moves, purse, 1, rank_counts(unseen), tuple(discards))


def moves_after_peek(hand: Hand, rules: Rules, purse: int) -> tuple[Move, ...]:
    if hand.total == 21 and rules.ends_turn_on_21:
        return (Move.STAND,)
    return hand_moves(hand, rules, purse, 1)


def full_shoe(rules: Rules) -> Counts:
    return rank_counts(DECK * rules.decks)


def shoe_without(rules: Rules, seen: Cards) -> tuple[Counts, Counts]:
    """The unseen cards and the discards before a round, by rank."""
    (cards,) = _read(rules, seen)
    pairs = zip(full_shoe(rules), rank_counts(cards), strict=True)
    return tuple(whole - gone for whole, gone in pairs), _discards(rules, cards)


def too_few_cards(unseen: int) -> InvalidInputError:
    return InvalidInputError(f"too few cards are left to finish the round: {unseen} unseen")


def _discards(rules: Rules, seen: Sequence[Card]) -> Counts:
    """Only a shoe that lasts between rounds has a tray to deal on from."""
    return rank_counts(seen if rules.cut_percent else ())


def _read(rules: Rules, *groups: Cards) -> list[list[Card]]:
    """Check that one shoe holds all these cards, and give a free suit to any without."""
    faces: _Faces = [
        parse_faces(group) if isinstance(group, str) else [(c.rank, c.suit) for c in group]
        for group in groups
    ]
    holder = "the deck" if rules.decks == 1 else f"a shoe of {rules.decks} decks"
    if not rules.tie_breaks:
        faces = _with_tens_shared_out(faces, len(Suit) * rules.decks, holder)
    given = [face for group in faces for face in group]
    used = Counter(Card(rank, suit) for rank, suit in given if suit)
    for card, count in used.items():
        if count > rules.decks:
            raise InvalidInputError(
                f"{card} is given {count} times, but {holder} holds {rules.decks}"
            )
    ranks = Counter(rank for rank, _ in given)
    for rank, most in zip(RANKS, full_shoe(rules), strict=True):
        if ranks[rank] > most:
            raise InvalidInputError(
                f"too many {rank_name(rank)}s: {ranks[rank]} are given, but {holder} holds {most}"
            )

    def free(rank: str) -> Card:
        card = min((Card(rank, suit) for suit in Suit), key=used.__getitem__)
        used[card] += 1
        return card

    return [[Card(rank, suit) if suit else free(rank) for rank, suit in group] for group in faces]


def _with_tens_shared_out(faces: _Faces, of_a_rank: int, holder: str) -> _Faces:
    """A T with no suit is any card worth ten: a 10 while they last, then a Jack, and so on."""
    given = [face for group in faces for face in group]
    named = Counter(rank for rank, suit in given if (rank, suit) != _ANY_TEN)
    spare = [rank for rank in _TENS for _ in range(of_a_rank - named[rank])]
    if given.count(_ANY_TEN) > len(spare):
        tens = sum(rank in _TENS for rank, _ in given)
        raise InvalidInputError(
            f"too many cards worth ten: {tens} are given, "
            f"but {holder} holds {of_a_rank * len(_TENS)}"
        )
    return [[(spare.pop(0), None) if f == _ANY_TEN else f for f in group] for group in faces]
