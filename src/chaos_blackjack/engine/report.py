"""A finished round in the JSON form that `deal` and `history` promise."""

from typing import Any

from chaos_blackjack.engine.money import in_chips
from chaos_blackjack.engine.picture import HandPicture, Picture, SeatPicture


def hand_report(hand: HandPicture) -> dict[str, Any]:
    report = {"cards": [str(card) for card in hand.cards], "total": hand.total}
    return report | {"result": hand.settled.result.value} if hand.settled else report


def seat_report(seat: SeatPicture) -> dict[str, Any]:
    return {"net": in_chips(seat.net), "hands": [hand_report(hand) for hand in seat.hands]}


def round_report(picture: Picture) -> dict[str, Any]:
    return {
        "dealer": hand_report(picture.dealer),
        "seats": [seat_report(seat) for seat in picture.seats],
    }
