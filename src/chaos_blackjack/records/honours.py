"""A feat as it is earned, and the card backs that come by the count of feats."""

from typing import Any, NamedTuple

from chaos_blackjack.campaign.feats import Feat
from chaos_blackjack.records.settings import CardBack

FEATS_FOR_BACK = {
    CardBack.CHAOS: 0,
    CardBack.BRASS: 2,
    CardBack.ROT: 5,
    CardBack.SILK: 10,
    CardBack.FLAME: 16,
    CardBack.SHADOW: 23,
    CardBack.STAR: 32,
}
BACK_AT = {count: back for back, count in FEATS_FOR_BACK.items()}


class Honour(NamedTuple):
    feat: Feat[Any]
    place: int
    """How many feats the player has, with this one."""
    who: str = ""
    """Where several people are playing."""


def next_back(feats: int) -> CardBack | None:
    return next((back for back, count in FEATS_FOR_BACK.items() if count > feats), None)
