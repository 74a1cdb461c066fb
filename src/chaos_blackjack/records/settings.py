"""The player's preferences and their defaults."""

from dataclasses import dataclass, make_dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from chaos_blackjack.engine.option import NumberOption, Value
from chaos_blackjack.engine.rules import CASINO_OPTIONS, DEFAULT_RULES, Rules, Table, casino
from chaos_blackjack.language import LANGUAGES

SMALLEST_WINDOW = (900, 500)
SYSTEM_LANGUAGE = "system"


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


class Deck(StrEnum):
    CHAOS = "chaos"
    PLAIN = "plain"


class CardBack(StrEnum):
    CHAOS = "chaos"
    BRASS = "brass"
    ROT = "rot"
    SILK = "silk"
    FLAME = "flame"
    SHADOW = "shadow"
    STAR = "star"


if TYPE_CHECKING:  # mypy cannot follow a base class that is made at run time

    class _CasinoChoices: ...
else:
    _CasinoChoices = make_dataclass(
        "_CasinoChoices",
        [(option.name, type(option.default), option.default) for option in CASINO_OPTIONS],
        frozen=True,
        slots=True,
    )


@dataclass(frozen=True, slots=True)
class Settings(_CasinoChoices):
    """Each casino option is a setting too, by its name."""

    prompts: bool = True
    stand_prompt: bool = True
    hit_prompt: bool = True
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    text_size: int = 100
    language: str = SYSTEM_LANGUAGE
    voices: bool = True
    volume: int = 70
    ambience: int = 50
    muted: bool = False
    deck: Deck = Deck.CHAOS
    card_back: CardBack = CardBack.CHAOS
    faces_folder: str = ""
    faces_reported: int = 0
    """A checksum of what the player was last told about that folder."""
    coach: CoachMode = CoachMode.ON_REQUEST
    show_count: bool = False
    show_log: bool = False
    window_width: int = 1280
    window_height: int = 720
    maximised: bool = False
    full_screen: bool = False
    keys: tuple[tuple[str, str], ...] = ()
    """The keys that the player has changed: an action's id, and its key as text."""

    def rules(self, table: Table) -> Rules:
        if table is not Table.CASINO:
            return DEFAULT_RULES[table]
        return casino(**self.casino_options)

    @property
    def casino_options(self) -> dict[str, Value]:
        return {option.name: getattr(self, option.name) for option in CASINO_OPTIONS}


CHOICES: dict[str, range | tuple[object, ...]] = {
    "text_size": range(75, 201),
    "language": (SYSTEM_LANGUAGE, *LANGUAGES),
    "volume": range(101),
    "ambience": range(101),
    "window_width": range(SMALLEST_WINDOW[0], 16385),
    "window_height": range(SMALLEST_WINDOW[1], 16385),
    **{
        option.name: option.span if isinstance(option, NumberOption) else tuple(option.choices)
        for option in CASINO_OPTIONS
        if not option.is_switch
    },
}
"""The settings whose type allows more than the game does."""
MAY_BE_0 = [option.name for option in CASINO_OPTIONS if isinstance(option, NumberOption)]
