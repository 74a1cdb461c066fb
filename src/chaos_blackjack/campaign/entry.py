"""Anything that bends a run, as it is written: its effects, and the sentence that tells of them."""

from collections.abc import Container
from dataclasses import KW_ONLY, dataclass

from chaos_blackjack.engine.effects import Bend, Effect, Rarity
from chaos_blackjack.gods import God


@dataclass(frozen=True)
class Entry:
    id: str
    god: God | None
    name: str
    text: str
    """It states no number of its own: `words.bends` fills each field from the effects."""
    effects: list[Effect]
    _: KW_ONLY
    counter: str = ""
    """How it shows what it has gathered, as {count}."""
    locked: bool = False
    """Offered only once a feat has unlocked it."""
    retired: bool = False
    """Offered no more. Its words and icon stay, for the runs and replays that hold it."""

    @property
    def bend(self) -> Bend:
        """What a run keeps of it."""
        return Bend(self.id, tuple(self.effects), 0, self.god.suit if self.god else None)

    def open_to(self, unlocks: Container[str]) -> bool:
        return not self.retired and (not self.locked or self.id in unlocks)


@dataclass(frozen=True)
class Boon(Entry):
    god: God
    _: KW_ONLY
    build: str
    """The boons of one build feed each other."""
    rarity: Rarity = Rarity.COMMON
    patron_only: bool = False
    ally: God | None = None
    """It joins two gods, and is offered only to a run that has dealings with both."""
