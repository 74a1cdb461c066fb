"""Every duration in the game, in milliseconds at normal speed."""

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.picture import Picture
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.records.settings import Speed

FLIGHT = 330
FLIP = 260
SLIDE = 220
CHIPS = 360
SWEEP = 320
FLOURISH = 1100
FIGURE = 360
RESIZE_SETTLES_MS = 70

_PACES = {Speed.RELAXED: 1.7, Speed.NORMAL: 1.0, Speed.QUICK: 0.55, Speed.INSTANT: 0.0}
_SOLO_DEAL = 240
_FULL_DEAL = 125
_BOT_THINKS = 260
_PAUSES: dict[type, int] = {
    ev.BetPlaced: 110,
    ev.CardDealt: 300,
    ev.DealerDrew: 480,
    ev.HoleDealt: 260,
    ev.HoleTurned: 480,
    ev.HoleShown: 400,
    ev.Peeked: 350,
    ev.Refilled: 600,
    ev.InsuranceSettled: 300,
    ev.Settled: 150,
    ev.Invoked: 450,
    ev.Raised: 250,
    ev.CardRemoved: 350,
    ev.Foreseen: 300,
    ev.Tallied: 380,
    ev.Counted: 250,
    ev.CardChanged: 900,
    ev.Gained: 550,
    ev.Offered: 600,
    ev.Enraged: 1600,
    ev.TributeRaised: 700,
}


def pace(speed: Speed) -> float:
    return _PACES[speed]


def reading(words: str) -> int:
    """How long a bubble stays, whatever the pace of the cards."""
    return 2500 + 60 * len(words)


def landing(event: ev.Event) -> int:
    """How long until the card that an event names lies face up."""
    if isinstance(event, ev.CardDealt | ev.DealerDrew | ev.HoleDealt | ev.Foreseen):
        return FLIGHT
    return FLIP if isinstance(event, ev.HoleTurned | ev.HoleShown) else 0


def pause_after(event: ev.Event, before: Picture, by_bot: bool) -> int:
    """How long an event holds the stage. A fuller table is dealt faster."""
    match event:
        case ev.Opened():
            return SWEEP // 2 if before.dealt else 0
        case ev.Asked(betting=False):
            return _BOT_THINKS if by_bot else 0
        case ev.Moved(paid=paid):
            return SLIDE if paid else 0
        case ev.CardDealt() | ev.DealerDrew() if before.phase in (Phase.BETTING, Phase.DEALING):
            return max(_FULL_DEAL, _SOLO_DEAL - 30 * (len(before.seats) - 1))
    return _PAUSES.get(type(event), 0)
