"""The most that a purse holds. `deal` has no purses, and so no ceiling."""

from collections.abc import Sequence

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.state import Round

CEILING = 1_000_000_000_000 * CHIP
"""Low enough to be exact in JSON, and for a hundred results to sum within SQLite's integers."""


def within_ceiling(
    state: Round, events: Sequence[ev.Event], opening: Sequence[int]
) -> tuple[Round, list[ev.Event]]:
    """A round's last step, with its wins paid only as far as each purse has room.

    A purse that opened the round above the ceiling keeps its chips, but gains none.
    """
    purses = [
        min(seat.purse, max(CEILING, before))
        for seat, before in zip(state.seats, opening, strict=True)
    ]
    excess = [seat.purse - purse for seat, purse in zip(state.seats, purses, strict=True)]
    paid = []
    for event in reversed(events):
        if isinstance(event, ev.Settled | ev.InsuranceSettled) and event.net > 0:
            withheld = min(event.net, excess[event.seat])
            excess[event.seat] -= withheld
            event = event._replace(net=event.net - withheld)
        paid.append(event)
    seats = (seat._replace(purse=purse) for seat, purse in zip(state.seats, purses, strict=True))
    return state._replace(seats=tuple(seats)), paid[::-1]
