"""The hints that a profile has been shown. Apart from its runs, as they load the catalogue."""

from chaos_blackjack.campaign.hints import Hint
from chaos_blackjack.storage import snapshots
from chaos_blackjack.storage.database import Database

Hints = tuple[Hint, ...]


def seen_hints(database: Database, profile: int) -> Hints:
    return snapshots.load(database, f"hints/{profile}", Hints) or ()


def save_hints(database: Database, profile: int, hints: Hints) -> None:
    snapshots.save(database, f"hints/{profile}", hints, Hints)
