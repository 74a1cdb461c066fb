"""The coach's figures in words."""

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Advice, cost, value_label
from chaos_blackjack.words.narration import blackjack_name, held_text, move_name


def insuring(seen: Sight) -> bool:
    return Move.INSURE in seen.moves


def move_text(move: Move, seen: Sight) -> str:
    even_money = move is Move.INSURE and seen.hand.natural and seen.rules.even_money
    return "Even money" if even_money else move_name(move, seen.rules)


def situation_text(seen: Sight) -> str:
    hand = seen.hand
    ours = held_text(hand, seen.rules)
    if hand.natural and insuring(seen):
        ours = blackjack_name(seen.rules)
    elif Move.SPLIT in seen.moves:
        ours = ",".join(value_label(card.value) for card in hand.cards)
    return f"{ours} against {'an Ace' if seen.up.value == 1 else seen.up.value}"


def worth_text(value: float, seen: Sight) -> str:
    """A value for a unit of the stake, as a signed number of chips."""
    places = 2 if seen.hand.stake < 10_000 * CHIP else 0
    return f"{value * seen.hand.stake / CHIP:+z,.{places}f}".replace("-", "−")


def cost_text(seen: Sight, advice: Advice, move: Move) -> str:
    amount = worth_text(cost(advice, move), seen).removeprefix("+")
    return "under 0.01 chips" if amount == "0.00" else f"{amount} chips"


def mistake_text(seen: Sight, advice: Advice, move: Move) -> str:
    better, played = move_text(advice.best, seen), move_text(move, seen)
    by = cost_text(seen, advice, move)
    return f"{better} was better than {played} on {situation_text(seen)}, by {by}."


def count_text(count: float, places: int = 0) -> str:
    return f"{count:+.{places}f}".replace("-", "−") if round(count, places) else f"{0:.{places}f}"
