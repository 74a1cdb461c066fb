"""Values in the JSON form that `odds` promises."""

from typing import Any

from chaos_blackjack.odds.advice import Advice


def rounded(value: float) -> float:
    """The last few digits differ between processors. Adding 0 turns −0 into 0."""
    return round(value, 12) + 0.0


def advice_report(advice: Advice) -> dict[str, Any]:
    moves = {move.value: rounded(value) for move, value in advice.values}
    return {"best": advice.best.value, "moves": moves}
