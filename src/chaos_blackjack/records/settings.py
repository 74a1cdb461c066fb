"""The player's preferences and their defaults."""

from dataclasses import dataclass
from enum import StrEnum

from chaos_blackjack.engine.rules import (
    BLACKJACK_PAYOUTS,
    CASINO,
    DEFAULT_RULES,
    HAND_LIMITS,
    SEATS_BY_DECKS,
    Rules,
    Table,
    casino,
)

SMALLEST_WINDOW = (900, 500)


class Speed(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    QUICK = "quick"
    INSTANT = "instant"


class CoachMode(StrEnum):
    OFF = "off"
    ON_REQUEST = "on request"
    AFTER_MISTAKES = "after mistakes"
    ALWAYS = "always"


@dataclass(frozen=True, slots=True)
class Settings:
    prompts: bool = True
    stand_prompt: bool = True
    hit_prompt: bool = True
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    text_size: int = 100
    voices: bool = True
    volume: int = 70
    muted: bool = False
    faces_folder: str = ""
    coach: CoachMode = CoachMode.ON_REQUEST
    show_count: bool = False
    show_log: bool = False
    window_width: int = 1280
    window_height: int = 720
    maximised: bool = False
    full_screen: bool = False
    decks: int = CASINO.decks
    hits_soft_17: bool = CASINO.dealer_hits_soft_17
    blackjack_pays: str = str(CASINO.blackjack_pays)
    double_after_split: bool = CASINO.double_after_split
    surrender: bool = CASINO.surrender
    max_hands: int = CASINO.max_hands
    keys: tuple[tuple[str, str], ...] = ()
    """The keys that the player has changed: an action's id, and its key as text."""

    def rules(self, table: Table) -> Rules:
        if table is not Table.CASINO:
            return DEFAULT_RULES[table]
        return casino(
            decks=self.decks,
            hits_soft_17=self.hits_soft_17,
            blackjack_pays=self.blackjack_pays,
            double_after_split=self.double_after_split,
            surrender=self.surrender,
            max_hands=self.max_hands,
        )


CHOICES: dict[str, range | tuple[object, ...]] = {
    "text_size": range(75, 201),
    "volume": range(101),
    "window_width": range(SMALLEST_WINDOW[0], 16385),
    "window_height": range(SMALLEST_WINDOW[1], 16385),
    "decks": tuple(SEATS_BY_DECKS),
    "blackjack_pays": tuple(map(str, BLACKJACK_PAYOUTS)),
    "max_hands": HAND_LIMITS,
}
"""The settings whose type allows more than the game does."""
