"""Reading rank and suit from a file's name, however its set spells them."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple

from chaos_blackjack.engine.cards import CARDS, Card

# English, then French, German, Spanish and Italian, without their accents.
_SUIT_SPELLINGS = {
    "S": "s spade spades pike pikes pique piques pik pica picas picche",
    "H": "h heart hearts coeur coeurs herz corazon corazones cuori",
    "D": "d diamond diamonds tile tiles carreau carreaux karo diamante diamantes quadri",
    "C": "c club clubs clover clovers trefle trefles kreuz trebol treboles fiori",
}
_RANK_SPELLINGS = {
    "A": "1 14 a ace one as ass asso",
    "2": "2 two deuce",
    "3": "3 three",
    "4": "4 four",
    "5": "5 five",
    "6": "6 six",
    "7": "7 seven",
    "8": "8 eight",
    "9": "9 nine",
    "T": "10 0 t ten",
    "J": "11 j jack knave valet bube jota fante",
    "Q": "12 q queen dame reina dama regina donna",
    "K": "13 k king roi konig koenig rey re",
}
SUITS = {word: suit for suit, words in _SUIT_SPELLINGS.items() for word in words.split()}
_RANKS = {word: rank for rank, words in _RANK_SPELLINGS.items() for word in words.split()}
_OF = ("of", "de", "di")
_LABELS = {"suit", "rank", "r", "number", "value"}
"""As in "Suit=Hearts, Number=King", which is how design tools name what they export."""
_NO_FACE = {"joker", "jokers", "back", "backs", "cardback", "cardbacks"}

_SUIT, _RANK = "|".join(SUITS), "|".join(_RANKS)
_RUN_TOGETHER = (
    re.compile(rf"(card)?({_RANK})?(of)?({_SUIT})"),
    re.compile(rf"(card)?({_SUIT})({_RANK})"),
)
_SIZE = re.compile(r"@\d+(\.\d+)?x|\d\d+x\d\d+|\d+(px|dpi)", re.IGNORECASE)
_WORD = re.compile(r"\d+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


class Reading(NamedTuple):
    card: Card
    rank_word: str
    suit_word: str
    rest: tuple[str, ...]
    """The name's other words, such as a set's prefix or the 2 of an alternate."""

    @property
    def is_plain(self) -> bool:
        """Whether it is a card's name beyond doubt, as "plan c 2" and "saved as" are not."""
        return len(self.suit_word) > 1 or all(
            word.isdigit() or word == "card" for word in self.rest
        )


def words_in(name: str) -> list[str]:
    """In lower case. "cardHeartsK@2x" is card, hearts, k, and "01♣" is 1, club."""
    letters = unicodedata.normalize("NFKD", _SIZE.sub(" ", name).replace("œ", "oe"))
    spelled = "".join(map(_spelled, letters))
    return [str(int(word)) if word.isdigit() else word.lower() for word in _WORD.findall(spelled)]


def _spelled(letter: str) -> str:
    """Unicode's own names serve for suit signs and for whole cards, such as 🂡."""
    name = unicodedata.name(letter, "")
    if match := re.fullmatch(r"(?:BLACK|WHITE) (\w+) SUIT|PLAYING CARD (.+)", name):
        return f" {match[1] or match[2]} "
    return "" if unicodedata.category(letter) == "Mn" else letter


def read_name(path: PurePath) -> Reading | None:
    """The suit may be that of a folder in `path`, as in hearts/king.png."""
    words = [word for word in words_in(path.stem) if word not in _LABELS]
    folders = [word for part in path.parent.parts for word in words_in(part)]
    if _NO_FACE.intersection(words):
        return None
    suits = [word for word in folders if word in SUITS][-1:]
    if suits and len(words) == 1 and words[0] in _RANKS and words != ["as"]:
        return _best(suits + words)
    parted = [part for word in words for part in _parted(word)]
    # "as" is an Ace in "as de pique", and the Ace of spades alone.
    return _best(words, parted) or _best(suits + words, [*words, *suits])


def _parted(word: str) -> list[str]:
    for pattern in _RUN_TOGETHER:
        if match := pattern.fullmatch(word):
            return [part for part in match.groups() if part]
    return [word]


def _best(*spellings: list[str]) -> Reading | None:
    """The most explicit reading, unless another is as explicit, as in "set 2 hearts 3"."""
    found = [each for words in spellings for each in _readings(words)]
    most = max((weight for weight, _ in found), default=None)
    best = [reading for weight, reading in found if weight == most]
    return best[0] if len({reading.card for reading in best}) == 1 else None


def _readings(words: list[str]) -> Iterator[tuple[tuple[bool, ...], Reading]]:
    """Each rank that stands beside a suit, with how explicit the pair is."""
    for at, suit in enumerate(words):
        if suit not in SUITS:
            continue
        joined = at > 0 and words[at - 1] in _OF
        for place in (at - 2,) if joined else (at - 1, at + 1):
            if 0 <= place < len(words) and (rank := words[place]) in _RANKS:
                rest = (*words[: min(at, place)], *words[max(at, place) + 1 :])
                weight = (len(suit) > 1, joined, not rank.isdigit(), place == 0)
                yield weight, Reading(CARDS[_RANKS[rank] + SUITS[suit]], rank, suit, rest)
