"""Finding which files of a folder picture which cards, and refusing to guess."""

import os
import re
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QUrl

from chaos_blackjack.engine.cards import DECK, Card
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import _, localised
from chaos_blackjack.views.table.faces.names import SUITS, Reading, read_name, words_in

MOST_FILES = 5000
_DEEPEST = 3
# Some of these cannot be read, but a player should be told so.
_PICTURE = re.compile(r"(\.(a?png|jpe?g|jfif|svgz?|webp|gif|bmp|tiff?|xpm|ppm|heic|avif))?")
# Folders that differ only by such words hold one set.
_SORTING = re.compile(
    r"pngs?|jpe?gs?|svgs?|webp|gif|bmp|vectors?|bitmaps?|raster|small|medium|large|x|\d\d\d+"
)
_SCALE = re.compile(r"\b\d(\.\d)?x\b")
_ENOUGH_FOR_A_SET = 4
_OTHER_SUIT_LETTER = re.compile(r"(?:10|[2-9])([bekopt])|([bekopt])(?:10|[2-9])")

Readings = dict[Path, Reading]


def folder_named(text: str) -> Path:
    """A path as people paste it: in quotes, as a file:// address, or with ~ or a variable."""
    text = text.strip()
    if quoted := re.fullmatch("""["'“‘](.*)["'”’]""", text):
        text = quoted[1]
    if text.lower().startswith("file:"):
        text = QUrl(text).toLocalFile().replace("\0", "") or text
    try:
        return Path(os.path.expandvars(text)).expanduser()
    except RuntimeError:
        user = Path(text).parts[0]
        raise InvalidInputError(
            _("There is no user whose home folder is {user}.").format(user=user)
        ) from None


def find_pictures(folder: Path) -> dict[Card, list[Path]]:
    """Each card's files, best first. Sub-folders are searched for the cards still missing."""
    found: Readings = {}
    pictures: list[Path] = []
    level, seen = [folder], 0
    for _depth in range(_DEEPEST + 1):
        entries = list(
            islice((e for each in level for e in _entries(each, folder)), MOST_FILES + 1)
        )
        seen += len(entries)
        if seen > MOST_FILES:
            if found:
                break
            raise InvalidInputError(
                _("{folder} holds more than {most} files. Choose the set's own folder.").format(
                    folder=folder, most=localised(f"{MOST_FILES:,}")
                )
            )
        level = sorted(entry for entry in entries if entry.is_dir())
        files = {entry.relative_to(folder) for entry in set(entries).difference(level)}
        pictures += (new := sorted(f for f in files if _PICTURE.fullmatch(f.suffix.lower())))
        have = {reading.card for reading in found.values()}
        readings = {path: each for path, each in _read_names(new).items() if each.card not in have}
        _refuse_several_sets(readings)
        found |= readings
        if len({reading.card for reading in found.values()}) == len(DECK):
            break
    _refuse_other_letters(found, pictures)
    found = _settle_numbers(found)
    if not found:
        raise InvalidInputError(_why_none(folder, pictures))
    styles = Counter(reading.rest for reading in found.values())

    def merit(path: Path) -> tuple[object, ...]:
        """The set's usual name before an alternate, and then the sharpest."""
        rest, vector = found[path].rest, path.suffix.lower().startswith(".svg")
        size = (folder / path).stat().st_size if (folder / path).is_file() else 0
        return -styles[rest], len(rest), rest, not vector, -size

    files_of = defaultdict(list)
    for path in sorted(found, key=merit):
        files_of[found[path].card].append(path)
    return files_of


def _entries(folder: Path, top: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX"))]
    except OSError:
        if folder == top:
            raise
        return []


def _read_names(paths: list[Path]) -> Readings:
    """A doubtful name counts when other cards are named in the same style."""
    readings = {path: reading for path in paths if (reading := read_name(path))}
    styles = Counter(rest for rest, _card in {(each.rest, each.card) for each in readings.values()})
    return {
        path: reading
        for path, reading in readings.items()
        if reading.is_plain or styles[reading.rest] >= _ENOUGH_FOR_A_SET
    }


def _refuse_several_sets(readings: Readings) -> None:
    homes: dict[Card, dict[tuple[str, ...], Path]] = defaultdict(dict)
    for path, reading in readings.items():
        words = words_in(_SCALE.sub("", str(path.parent)))
        name = tuple(word for word in words if word not in SUITS and not _SORTING.fullmatch(word))
        homes[reading.card][name] = path.parent
    for folders in homes.values():
        if len(folders) > 1:
            one, other, *_others = folders.values()
            raise InvalidInputError(
                _(
                    "The folder holds more than one set, such as {one} and {other}."
                    " Choose the folder of the one that you want."
                ).format(one=one, other=other)
            )


def _refuse_other_letters(readings: Readings, pictures: list[Path]) -> None:
    """C is for clubs only in English: in French it is for hearts."""
    if len({reading.card.suit for reading in readings.values()}) > 2:
        return
    names = {"".join(words_in(path.stem)): path for path in pictures}
    others = [path for name, path in names.items() if _OTHER_SUIT_LETTER.fullmatch(name)]
    if len(others) > len(DECK) // 4:
        raise InvalidInputError(
            _(
                "The suits' letters, as in {name}, mean different suits in different languages."
                " Rename the files with S, H, D and C."
            ).format(name=others[0])
        )


def _settle_numbers(readings: Readings) -> Readings:
    """0 is the ten, 1 or 14 the Ace and 11 the Jack, unless the rest of the suit says otherwise."""
    suits: dict[object, dict[str, Path]] = defaultdict(dict)
    for path, reading in readings.items():
        suits[path.parent, reading.suit_word, reading.rest][reading.rank_word] = path
    blanks = set()
    for ranks in suits.values():
        if "0" in ranks and {"10", "13"} <= set(ranks):
            blanks.add(ranks.pop("0"))
        clashes = [("0", "10"), ("0", "11"), ("0", "12"), ("1", "14"), ("11", "j"), ("11", "jack")]
        if "10" not in ranks and "0" not in ranks and "t" not in ranks:
            clashes.append(("1", "a"))
        for number, other in clashes:
            if number in ranks and other in ranks:
                raise InvalidInputError(
                    _(
                        "The set has both {one} and {other}, so there is no telling"
                        " which rank {number} stands for. Rename the files like AH, 10H and KH."
                    ).format(one=ranks[number], other=ranks[other], number=number)
                )
    return {path: reading for path, reading in readings.items() if path not in blanks}


def _why_none(folder: Path, pictures: list[Path]) -> str:
    numbered = [path for path in pictures if re.fullmatch(r"(card)?[\d_ -]+", path.stem.lower())]
    if len(numbered) > len(DECK) // 4:
        return _(
            "The pictures are only numbered, like {name}, and sets put their suits in"
            " different orders. Rename the files like AH, 10H and KH."
        ).format(name=numbered[0])
    return _(
        "No picture in {folder} is named for a card, like KH.png or king_of_hearts.svg."
    ).format(folder=folder)
