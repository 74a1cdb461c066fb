"""A round at rest, between two commands, and what may be done next."""

from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.money import CHIP, chips_text, largest_bet
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.shoe import Shoe


class Phase(StrEnum):
    BETTING = "betting"
    INSURANCE = "insurance"
    PLAYERS = "players"
    OVER = "over"


class Seat(NamedTuple):
    purse: int
    bet: int = 0
    insurance: int = 0
    hands: tuple[Hand, ...] = ()


class Round(NamedTuple):
    """The whole truth, hole card and shoe included. `visibility` says what may be shown."""

    rules: Rules
    shoe: Shoe
    seats: tuple[Seat, ...]
    dealer: Hand
    phase: Phase
    seat: int
    hand: int
    moves: tuple[Move, ...]
    """The legal moves for `seat`. While betting, a `Bet` is legal too."""


def bet_fault(amount: int, purse: int) -> str | None:
    """Why this bet is not allowed, or None if it is."""
    if amount < CHIP:
        return "the smallest bet is 1 chip"
    if amount % CHIP:
        return "a bet is a whole number of chips"
    if amount > purse:
        return f"the purse covers {chips_text(largest_bet(purse))} at most"
    return None


def hand_moves(hand: Hand, rules: Rules, purse: int, hands: int) -> tuple[Move, ...]:
    """The legal moves for an open hand, which is one of `hands` at its seat."""
    moves = [Move.HIT, Move.STAND] if hand.total >= rules.stand_from else [Move.HIT]
    if len(hand.cards) == 2:
        if purse >= hand.stake:
            if rules.double and (rules.double_after_split or not hand.split):
                moves.append(Move.DOUBLE)
            if hands < rules.max_hands and (
                hand.cards[0].value == hand.cards[1].value or rules.split_any_cards
            ):
                moves.append(Move.SPLIT)
        if rules.surrender and not hand.split:
            moves.append(Move.SURRENDER)
    elif rules.double_any_cards and purse >= hand.stake:
        moves.append(Move.DOUBLE)
    return tuple(moves)
