"""Loading a folder of card pictures, and saying what was wrong with it."""

from contextlib import suppress
from statistics import median
from threading import Event
from typing import NamedTuple

from chaos_blackjack.engine.cards import DECK, RANKS, Card, Suit, rank_name
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.views.table.faces.picture import Face, UnusableError, checked, read_face
from chaos_blackjack.views.table.faces.search import find_pictures, folder_named

_MOST_NAMED = 6


class CardSet(NamedTuple):
    faces: dict[Card, Face]
    report: str
    """Empty when all is well."""


def load_set(typed: str, stop: Event) -> CardSet:
    """It makes no widget or pixmap, so it may run in a second thread."""
    try:
        folder = folder_named(typed)
        files = find_pictures(folder)
    except InvalidInputError as error:
        return CardSet({}, str(error))
    except OSError as error:
        return CardSet(
            {},
            _("The folder {folder} cannot be opened: {reason}.").format(
                folder=folder, reason=error.strerror
            ),
        )
    faces: dict[Card, Face] = {}
    paths, faults = {}, []
    for card, names in files.items():
        for name in names:
            if stop.is_set():
                return CardSet({}, "")
            try:
                if card in faces:
                    checked(folder / name)
                else:
                    faces[card], paths[card] = read_face(folder / name), folder / name
            except UnusableError as error:
                faults.append(error.about(name))
            except OSError as error:
                faults.append(
                    _("{name} cannot be read: {reason}.").format(name=name, reason=error.strerror)
                )
    shapes = [face.shape for face in faces.values() if face.whole]
    if len(shapes) > len(faces) / 2:  # in a set of whole cards, a crowded one is a card too
        for card in [card for card, face in faces.items() if not face.whole]:
            with suppress(UnusableError, OSError):
                faces[card] = read_face(paths[card], median(shapes))
    paragraphs = (_briefly(sorted(faults)), _missing(faces))
    return CardSet(faces, "\n\n".join(filter(None, paragraphs)))


def _briefly(faults: list[str]) -> str:
    if len(faults) > _MOST_NAMED + 1:
        more = len(faults) - _MOST_NAMED
        rest = ngettext(
            "{more} more file was skipped.", "{more} more files were skipped.", more
        ).format(more=more)
        faults = [*faults[:_MOST_NAMED], rest]
    return "\n".join(faults)


def _missing(faces: dict[Card, Face]) -> str:
    if len(faces) == len(DECK):
        return ""
    lines = [_("These cards are missing, so the game's own are used:")]
    suits = {
        Suit.SPADES: _("Spades"),
        Suit.HEARTS: _("Hearts"),
        Suit.DIAMONDS: _("Diamonds"),
        Suit.CLUBS: _("Clubs"),
    }
    for suit, name in suits.items():
        if ranks := [rank for rank in RANKS if Card(rank, suit) not in faces]:
            line = (
                _("{suit}: all").format(suit=name)
                if len(ranks) == len(RANKS)
                else f"{name}: {_ranges(ranks)}"
            )
            lines.append(line)
    return "\n".join(lines)


def _ranges(ranks: list[str]) -> str:
    """Such as "2–10, Queen"."""
    runs: list[str] = []
    for rank in ranks:
        if runs and runs[-1] + rank in RANKS:
            runs[-1] += rank
        else:
            runs.append(rank)
    return ", ".join(
        f"{rank_name(run[0])}–{rank_name(run[-1])}"
        if len(run) > 2
        else ", ".join(map(rank_name, run))
        for run in runs
    )
