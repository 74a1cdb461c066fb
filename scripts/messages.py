"""Prints a gettext template of every message, in the source and in resources/text.

python scripts/messages.py > chaos-blackjack.pot
"""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).parents[1]
FUNCTIONS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def extract() -> Catalog:
    catalog = Catalog(project="Chaos Blackjack")
    for file, line, message, _comments, context in extract_from_dir(
        ROOT / "src", keywords=FUNCTIONS
    ):
        catalog.add(message, locations=[(f"src/{file}", line)], context=context)
    for path in sorted((ROOT / "resources" / "text").glob("*.toml")):
        for key, text in _texts(tomllib.loads(path.read_text(encoding="utf-8"))):
            place = path.relative_to(ROOT).as_posix()
            catalog.add(text, locations=[(place, None)], auto_comments=[".".join(key)])
    return catalog


def _texts(value: object, *key: str) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each string with its key, which tells a translator who says it and when."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each, *key)
    elif isinstance(value, dict):
        for name, each in value.items():
            yield from _texts(each, *key, name)


if __name__ == "__main__":
    write_po(sys.stdout.buffer, extract())
