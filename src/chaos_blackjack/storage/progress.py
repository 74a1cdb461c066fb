"""Each profile's wins, feats and collection. The three tables write here too."""

from collections.abc import Iterable
from typing import Any

from chaos_blackjack.campaign.feats import Feat
from chaos_blackjack.campaign.progress import Progress
from chaos_blackjack.records.honours import Honour
from chaos_blackjack.storage import snapshots
from chaos_blackjack.storage.database import Database


def load(database: Database, profile: int) -> Progress:
    return snapshots.load(database, f"progress/{profile}", Progress) or Progress()


def save(database: Database, profile: int, progress: Progress) -> None:
    snapshots.save(database, f"progress/{profile}", progress, Progress)


def earn(database: Database, profile: int, feats: Iterable[Feat[Any]], who: str) -> list[Honour]:
    """Gives those that are new."""
    old = load(database, profile)
    if new := [feat for feat in feats if feat.id not in old.feats]:
        save(database, profile, old.with_feats(new))
    return [Honour(feat, place, who) for place, feat in enumerate(new, len(old.feats) + 1)]
