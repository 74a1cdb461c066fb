"""History entries as JSON, CSV or a table for people."""

import csv
import json
from collections.abc import Iterable
from typing import Any, TextIO

Entry = dict[str, Any]

_COLUMNS = ("time", "table", "player", "bet", "net", "chips", "dealer", "hands")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_json(entries: Iterable[Entry], out: TextIO) -> None:
    out.write("[")
    for number, entry in enumerate(entries):
        out.write((",\n " if number else "") + json.dumps(entry))
    out.write("]\n")


def write_csv(entries: Iterable[Entry], out: TextIO) -> None:
    """`out` must be UTF-8 with no newline translation."""
    out.write("\ufeff")  # without it Excel guesses a legacy encoding
    writer = csv.DictWriter(out, _COLUMNS)
    writer.writeheader()
    for entry in entries:
        name = entry["player"]
        safe = f"'{name}" if name.startswith(_FORMULA_STARTS) else name
        writer.writerow(_flat(entry) | {"player": safe})


def write_table(entries: Iterable[Entry], out: TextIO) -> None:
    line = (
        "{time:25}  {table:7}  {player:12}  {bet:>6}  {net:>7}  {chips:>8}  {dealer:20}  {hands}\n"
    )
    empty = True
    for entry in entries:
        if empty:
            out.write(line.format_map({column: column for column in _COLUMNS}))
            empty = False
        out.write(line.format_map(_flat(entry)))
    if empty:
        out.write("No rounds have been played yet.\n")


def _flat(entry: Entry) -> Entry:
    def held(hand: Entry) -> str:
        return f"{' '.join(hand['cards'])} ({hand['total']}) {hand.get('result', '')}".strip()

    return entry | {"dealer": held(entry["dealer"]), "hands": " | ".join(map(held, entry["hands"]))}
