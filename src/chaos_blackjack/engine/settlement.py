"""Who won a hand, why, and how much."""

from chaos_blackjack.engine.cards import RANKS, Card, Mark, count_marked
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.result import Reason, Result
from chaos_blackjack.engine.rules import HALF, Rules


def highest_card(cards: tuple[Card, ...]) -> Card:
    return max(cards, key=lambda card: RANKS.index(card.rank))


def awaits_dealer(hand: Hand, rules: Rules) -> bool:
    """Whether the dealer's draws can still decide this hand."""
    return hand.status is Status.STOOD and not (rules.natural_beats_21 and hand.natural)


def brass_lead(hand: Hand, dealer: Hand) -> int:
    """A tie goes to the hand with more brass, whatever the rules say."""
    return count_marked(hand.cards, Mark.BRASS) - count_marked(dealer.cards, Mark.BRASS)


def dealer_draws(dealer: Hand, rules: Rules, to_beat: int) -> bool:
    """By the table's rule, or because an eye in the dealer's hand has seen that it is behind."""
    return dealer.status is Status.OPEN and (
        rules.dealer_hits(dealer.total, dealer.soft, to_beat)
        or (dealer.total < to_beat and count_marked(dealer.cards, Mark.EYE) > 0)
    )


def settle(hand: Hand, dealer: Hand, rules: Rules) -> tuple[Result, Reason, int]:
    """The result, its reason and the seat's gain."""
    lead, reason = compare(hand, dealer, rules)
    return outcome(hand, lead, reason, rules)


def outcome(hand: Hand, lead: int, reason: Reason, rules: Rules) -> tuple[Result, Reason, int]:
    """What the table pays a hand that is ahead, level or behind."""
    if lead < 0:
        lost = HALF.of(hand.stake) if reason is Reason.SURRENDER else hand.stake
        return Result.LOSE, reason, -lost
    if lead == 0:
        return Result.PUSH, reason, 0
    if reason is Reason.TRICK:
        return Result.WIN, reason, rules.trick_pays.of(hand.stake)
    if hand.is_blackjack(rules):
        return Result.WIN, Reason.BLACKJACK, rules.blackjack_pays.of(hand.stake)
    return Result.WIN, reason, hand.stake


def compare(hand: Hand, dealer: Hand, rules: Rules) -> tuple[int, Reason]:
    """Above zero when the seat is ahead. The first test that separates the hands decides."""
    if hand.status is Status.BUST:
        return -1, Reason.BUST
    if hand.status is Status.SURRENDERED:
        return -1, Reason.SURRENDER
    if hand.status is Status.TRICK:
        return 1, Reason.TRICK
    if dealer.status is Status.TRICK:
        return -1, Reason.TRICK
    if dealer.status is Status.BUST:
        return 1, Reason.BUST
    if rules.natural_beats_21 and (hand.natural or dealer.natural):
        return hand.natural - dealer.natural, Reason.BLACKJACK
    if hand.total != dealer.total or not rules.tie_breaks:
        return hand.total - dealer.total or brass_lead(hand, dealer) or rules.ties, Reason.TOTAL
    if len(hand.cards) != len(dealer.cards):
        return len(hand.cards) - len(dealer.cards), Reason.MORE_CARDS
    ours, theirs = highest_card(hand.cards), highest_card(dealer.cards)
    return RANKS.index(ours.rank) - RANKS.index(theirs.rank), Reason.HIGH_CARD
