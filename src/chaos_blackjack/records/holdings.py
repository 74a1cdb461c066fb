"""What a save holds, in the terms that a player would ask."""

from datetime import datetime
from typing import NamedTuple

from chaos_blackjack.engine.rules import Table
from chaos_blackjack.records.people import Profile


class Holdings(NamedTuple):
    profiles: tuple[Profile, ...]
    rounds: int
    runs: int
    unfinished: Table | None
    """Where a round is in progress."""
    climbing: bool
    """Whether a run of Ascension is in progress."""
    written: datetime
