"""Setting up a decision from a description of it, away from any table."""

from collections import Counter
from collections.abc import Sequence

from chaos_blackjack.engine.cards import (
    DECK,
    RANK_VALUES,
    RANKS,
    Card,
    Suit,
    parse_faces,
    rank_name,
)
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.legal import hand_moves
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.referee import ample_purse
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight, rank_counts
from chaos_blackjack.language import _, ngettext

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
        text = _("the dealer's up card is one card, not {count}")
        raise InvalidInputError(text.format(count=len(ups)))
    if len(cards) < 2:
        text = _("a hand has at least two cards, not {count}")
        raise InvalidInputError(text.format(count=len(cards)))
    rest = Counter(DECK * rules.decks) - Counter([*cards, *ups, *others])
    return sight_of(rules, cards, ups[0], list(rest.elements()), _discards(rules, others))


def sight_of(
    rules: Rules, cards: Sequence[Card], up: Card, unseen: Sequence[Card], discards: Sequence[int]
) -> Sight:
    if 0 < rules.trick_cards < len(cards):
        text = _("a hand has {most} cards at most, not {count}")
        raise InvalidInputError(text.format(most=rules.trick_cards, count=len(cards)))
    hand = Hand(stake=CHIP)
    for card in cards:
        hand = hand.plus(card, rules)
    if hand.status is Status.BUST:
        text = _("the hand is bust on {total}, so it has no move")
        raise InvalidInputError(text.format(total=hand.total))
    if hand.status is Status.TRICK:
        text = _("the hand is finished: a {count}-card trick has already won")
        if rules.trick_cards == 5:
            text = _("the hand is finished: a five-card trick has already won")
        raise InvalidInputError(text.format(count=rules.trick_cards))
    purse = ample_purse(CHIP, rules)
    moves = moves_after_peek(hand, rules, purse)
    return Sight(rules, hand, up, moves, purse, 1, rank_counts(unseen), tuple(discards))


def with_notional_stake(seen: Sight) -> Sight:
    """100 chips, on which two moves that are close still differ in their figures."""
    stake = 100 * CHIP
    return seen._replace(hand=seen.hand._replace(stake=stake), purse=ample_purse(stake, seen.rules))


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
    text = _("too few cards are left to finish the round: {count} unseen")
    return InvalidInputError(text.format(count=unseen))


def only_naturals() -> InvalidInputError:
    return InvalidInputError(
        _("every card left would give the dealer a natural, so the hand is never played")
    )


def check_playable(seen: Sight) -> None:
    """What the solver would refuse, for a window, since the solver's process speaks English."""
    left = [
        RANK_VALUES[rank]
        for rank, count in zip(RANKS, seen.unseen, strict=True)
        for _n in range(count)
    ]
    held = seen.up.value + sum(card.value for card in seen.hand.cards)
    last_hit = 20 if seen.rules.dealer_chases else seen.rules.dealer_stands_on - 1
    may_run_out = sum(left) + held <= seen.rules.bust_over + last_hit and not any(seen.discards)
    if may_run_out or (seen.rules.hole_card and not left):
        raise too_few_cards(len(left))
    peeked = seen.rules.peek and Move.INSURE not in seen.moves
    if peeked and all({value, seen.up.value} == {1, 10} for value in left):
        raise only_naturals()


def _discards(rules: Rules, seen: Sequence[Card]) -> Counts:
    """Only a shoe that lasts between rounds has a tray to deal on from."""
    return rank_counts(seen if rules.cut_percent else ())


def _read(rules: Rules, *groups: Cards) -> list[list[Card]]:
    """Check that one shoe holds all these cards, and give a free suit to any without."""
    faces: _Faces = [
        parse_faces(group) if isinstance(group, str) else [(c.rank, c.suit) for c in group]
        for group in groups
    ]
    if not rules.tie_breaks:
        faces = _with_tens_shared_out(faces, rules.decks)
    given = [face for group in faces for face in group]
    used = Counter(Card(rank, suit) for rank, suit in given if suit)
    for card, count in used.items():
        if count > rules.decks:
            text = ngettext(
                "{card} is given {count} times, but the deck holds {decks}",
                "{card} is given {count} times, but a shoe of {decks} decks holds {decks}",
                rules.decks,
            )
            raise InvalidInputError(text.format(card=card, count=count, decks=rules.decks))
    ranks = Counter(rank for rank, _suit in given)
    for rank, most in zip(RANKS, full_shoe(rules), strict=True):
        if ranks[rank] > most:
            text = ngettext(
                "too many {rank}s: {count} are given, but the deck holds {most}",
                "too many {rank}s: {count} are given, but a shoe of {decks} decks holds {most}",
                rules.decks,
            ).format(rank=rank_name(rank), count=ranks[rank], decks=rules.decks, most=most)
            raise InvalidInputError(text)

    def free(rank: str) -> Card:
        card = min((Card(rank, suit) for suit in Suit), key=used.__getitem__)
        used[card] += 1
        return card

    return [[Card(rank, suit) if suit else free(rank) for rank, suit in group] for group in faces]


def _with_tens_shared_out(faces: _Faces, decks: int) -> _Faces:
    """A T with no suit is any card worth ten: a 10 while they last, then a Jack, and so on."""
    given, of_a_rank = [face for group in faces for face in group], len(Suit) * decks
    named = Counter(rank for rank, suit in given if (rank, suit) != _ANY_TEN)
    spare = [rank for rank in _TENS for _copy in range(of_a_rank - named[rank])]
    if given.count(_ANY_TEN) > len(spare):
        tens = sum(rank in _TENS for rank, _suit in given)
        text = ngettext(
            "too many cards worth ten: {count} are given, but the deck holds {most}",
            "too many cards worth ten: {count} are given, but a shoe of {decks} decks holds {most}",
            decks,
        )
        raise InvalidInputError(text.format(count=tens, decks=decks, most=of_a_rank * len(_TENS)))
    return [[(spare.pop(0), None) if f == _ANY_TEN else f for f in group] for group in faces]
