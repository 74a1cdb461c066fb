"""History entries as JSON, CSV or a table for people. Each is given a piece at a time."""

import csv
import io
import json
from collections.abc import Callable, Generator, Iterable, Iterator
from pathlib import Path
from typing import Any

from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.storage import files

Entry = dict[str, Any]

NAME_WIDTH = 12
_COLUMNS = ("time", "table", "player", "bet", "net", "chips", "dealer", "hands")
# Excel in East Asian locales also starts a formula at the full-width signs.
_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


def as_json(entries: Iterable[Entry]) -> Iterator[str]:
    yield "["
    for number, entry in enumerate(entries):
        yield (",\n " if number else "") + json.dumps(entry)
    yield "]\n"


def as_csv(entries: Iterable[Entry]) -> Iterator[str]:
    """To be written as UTF-8, with no newline translation."""
    yield "\ufeff" + _csv_line(_COLUMNS)  # without the mark Excel guesses a legacy encoding
    for entry in entries:
        name = entry["player"]
        flat = _flat(entry) | {"player": f"'{name}" if name.startswith(_FORMULA_STARTS) else name}
        yield _csv_line(flat[column] for column in _COLUMNS)


def as_table(entries: Iterable[Entry], tables: Iterable[Table] = PURSE_TABLES) -> Iterator[str]:
    line = (
        f"{{time:25}}  {{table:{max(map(len, tables))}}}  {{player:{NAME_WIDTH}}}"
        "  {bet:>6}  {net:>7}  {chips:>8}  {dealer:20}  {hands}\n"
    )
    empty = True
    for entry in entries:
        if empty:
            yield line.format_map({column: column for column in _COLUMNS})
            empty = False
        yield line.format_map(_flat(entry))
    if empty:
        yield "No rounds have been played yet.\n"


FORMATS: dict[str, Callable[[Iterable[Entry]], Iterator[str]]] = {
    "table": as_table,
    "json": as_json,
    "csv": as_csv,
}


def to_file(pieces: Iterable[str], path: Path, workshop: Path) -> Generator[None, None, None]:
    """Write one piece a step. `path` changes only at the end: closing this early leaves nothing."""
    with (
        files.drafting(path, workshop) as draft,
        draft.open("w", encoding="utf-8", newline="") as out,
    ):
        for piece in pieces:
            out.write(piece)
            yield


def _csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()


def _flat(entry: Entry) -> Entry:
    def held(hand: Entry) -> str:
        return f"{' '.join(hand['cards'])} ({hand['total']}) {hand.get('result', '')}".strip()

    return entry | {"dealer": held(entry["dealer"]), "hands": " | ".join(map(held, entry["hands"]))}
