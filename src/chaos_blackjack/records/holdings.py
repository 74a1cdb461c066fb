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
    run_unfinished: bool
    written: datetime


class Salvage(NamedTuple):
    """What there is to go on when the save is damaged."""

    backup: Holdings | None
    passed_over: int
    """Newer backups that are no good either."""
    rounds: int | None
    """How many the damaged save had, if that can still be read."""
    written: datetime | None
