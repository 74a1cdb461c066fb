"""History entries as JSON, CSV or a table for people. Each is given a piece at a time."""

import csv
import io
import json
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.storage import files

Entry = dict[str, Any]

NAME_WIDTH = 12
_COLUMNS = ("time", "table", "player", "bet", "net", "chips", "dealer", "hands")
_DETAIL = (
    *("local_time", "rules", "system", "running_count", "true_count"),
    *("insurance", "insurance_net", "surrender", "cost", "moves"),
)
# Excel in East Asian locales also starts a formula at the full-width signs.
_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


class Marks(NamedTuple):
    """Those by which a spreadsheet reads a CSV, which depend on its locale."""

    separator: str = ","
    decimal: str = "."


_ENGLISH = Marks()


def as_json(entries: Iterable[Entry]) -> Iterator[str]:
    yield "["
    for number, entry in enumerate(entries):
        yield (",\n " if number else "") + json.dumps(entry)
    yield "]\n"


def as_csv(
    entries: Iterable[Entry], detail: bool = False, marks: Marks = _ENGLISH
) -> Iterator[str]:
    """To be written as UTF-8, with no newline translation."""
    columns = _COLUMNS + _DETAIL if detail else _COLUMNS
    # The plain form is promised as it is, so only there may a name such as 007 become a number.
    guards_digits = detail or marks != _ENGLISH
    yield "\ufeff" + _csv_line(columns, marks)  # without the mark Excel guesses a legacy encoding
    for entry in entries:
        flat, name = _flat(entry, marks), entry["player"]
        if name.startswith(_FORMULA_STARTS) or (guards_digits and name.lstrip(".,(")[:1].isdigit()):
            flat["player"] = f"'{name}"
        yield _csv_line((_marked(flat[column], marks) for column in columns), marks)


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
        if "moves" in entry:
            yield "".join(f"    {text}\n" for text in _detail_lines(entry))
    if empty:
        yield "No rounds have been played yet.\n"


def to_file(pieces: Iterable[str], path: Path, workshop: Path) -> Generator[None, None, None]:
    """Write one piece a step. `path` changes only at the end: closing this early leaves nothing."""
    with (
        files.drafting(path, workshop) as draft,
        draft.open("w", encoding="utf-8", newline="") as out,
    ):
        for piece in pieces:
            out.write(piece)
            yield


def _csv_line(cells: Iterable[object], marks: Marks) -> str:
    line = io.StringIO()
    csv.writer(line, delimiter=marks.separator).writerow(cells)
    return line.getvalue()


def _marked(value: object, marks: Marks) -> object:
    return str(value).replace(".", marks.decimal) if isinstance(value, float) else value


def _flat(entry: Entry, marks: Marks = _ENGLISH) -> Entry:
    def held(hand: Entry) -> str:
        return f"{' '.join(hand['cards'])} ({hand['total']}) {hand.get('result', '')}".strip()

    flat = entry | {"dealer": held(entry["dealer"]), "hands": " | ".join(map(held, entry["hands"]))}
    if "moves" in entry:
        flat["surrender"] = "yes" if entry["surrender"] else "no"
        flat["moves"] = " | ".join(_move_text(move, marks) for move in entry["moves"])
    return flat


def _move_text(move: Entry, marks: Marks = _ENGLISH) -> str:
    cards, cost = " ".join(move["cards"]), _marked(move["cost"], marks)
    return f"{cards}: {move['move']} (right: {move['right']}, cost: {cost})"


def _detail_lines(entry: Entry) -> Iterator[str]:
    facts = ("local_time", "system", "running_count", "true_count", "insurance", "insurance_net")
    flat = _flat(entry)
    yield ", ".join(
        f"{name.replace('_', ' ')}: {flat[name]}"
        for name in (*facts, "surrender")
        if flat[name] is not None
    )
    yield f"rules: {entry['rules']}"
    yield from map(_move_text, entry["moves"])
