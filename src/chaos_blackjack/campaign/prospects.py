"""What drawing a card would make of the hand in play, for choosing how to twist fate."""

from typing import NamedTuple

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.payout import preview
from chaos_blackjack.engine.visibility import Sight


class Prospect(NamedTuple):
    hand: Hand
    net: int
    """What a win with it pays or, if it has bust, the loss."""
    rescued: bool
    """Whether the card would bust the hand, but for a boon that takes it away."""


class Prospects(NamedTuple):
    """The net of each card that might come, lowest first."""

    wins: list[int]
    losses: list[int]
    """Of those that bust the hand."""


def prospect(seen: Sight, card: Card) -> Prospect:
    assert seen.trial
    standing, hand = seen.trial.standing.with_card(card), seen.hand.dealt(card, seen.rules)
    rescued = hand.status is Status.BUST and any(standing.triggered(hand))
    if rescued:
        hand = hand.rescued()
    win, loss = preview(standing, seen.rules, hand, seen.purse)
    return Prospect(hand, (win or loss)[-1].total, rescued)


def prospects_unseen(seen: Sight) -> Prospects:
    """If the foreseen card goes under the deck."""
    assert seen.trial
    wins: list[int] = []
    losses: list[int] = []
    for card in seen.trial.unseen:
        drawn = prospect(seen, card)
        (losses if drawn.hand.status is Status.BUST else wins).append(drawn.net)
    return Prospects(sorted(wins), sorted(losses))
