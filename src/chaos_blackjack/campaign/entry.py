"""A boon, power or champion as it is written: its effects, and the sentence that tells of them."""

from dataclasses import KW_ONLY, dataclass

from chaos_blackjack.engine.effects import Bend, Effect
from chaos_blackjack.gods import God


@dataclass(frozen=True)
class Entry:
    id: str
    god: God
    name: str
    text: str
    """It states no number of its own: `words.bends` fills each field from the effects."""
    effects: list[Effect]

    @property
    def bend(self) -> Bend:
        """What a run keeps of it."""
        return Bend(self.id, tuple(self.effects))


@dataclass(frozen=True)
class Boon(Entry):
    _: KW_ONLY
    build: str
    """The boons of one build feed each other."""
    counter: str = ""
    """How it shows what it has gathered, as {count}."""
    patron_only: bool = False
    unlock_tier: int = 0
    """Offered only after a win with its god at this tier or above."""
    retired: bool = False
    """Offered no more. Its words and icon stay, for the runs and replays that hold it."""
