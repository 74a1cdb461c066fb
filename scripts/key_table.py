"""Writes the table of keys in docs/playing.md from the game's own list of actions."""

import re
from pathlib import Path

from chaos_blackjack.words.keymap import Keymap

PAGE = Path(__file__).parents[1] / "docs" / "playing.md"
HEAD = "| Key | Does |\n"


def table() -> str:
    rows = []
    for topic, keys in Keymap(platform="linux").listing().items():
        rows += [f"| | **{topic}** |\n", *(f"| {key} | {job} |\n" for key, job in keys)]
    return "".join([HEAD, "| --- | --- |\n", *rows])


if __name__ == "__main__":
    old = PAGE.read_text(encoding="utf-8")
    PAGE.write_text(re.sub(rf"{re.escape(HEAD)}(\|.*\n)+", table(), old), encoding="utf-8")
