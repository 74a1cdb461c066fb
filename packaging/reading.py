"""Reading the words off a screenshot, which works alike for every package, under Wine too."""

import os
import re
from pathlib import Path

from common import run

_ZOOM = 2
# Small pale letters become large black ones. Dark letters, as on a gold button, are lost.
_FOR_READING = ("-colorspace", "Gray", "-resize", f"{_ZOOM}00%", "-negate", "-level", "35%,75%")


def find(picture: Path, phrase: str) -> tuple[int, int] | None:
    """The middle of the first word of a German phrase, in which a {field} stands for a number."""
    page, one_core = picture.with_suffix(".pgm"), os.environ | {"OMP_THREAD_LIMIT": "1"}
    run("convert", picture, *_FOR_READING, page, env=one_core)
    table = run("tesseract", page, "-", "-l", "deu", "--psm", 11, "tsv", env=one_core)
    page.unlink()
    words, places = [], []
    for line in table.splitlines()[1:]:
        *_, left, top, width, height, _, text = line.split("\t")
        middle = (int(left) + int(width) // 2) // _ZOOM, (int(top) + int(height) // 2) // _ZOOM
        words += _words(text)
        places += [middle] * len(_words(text))
    wanted = _words(re.sub(r"\{.*?\}", "0", phrase))
    starts = (at for at in range(len(words)) if words[at : at + len(wanted)] == wanted)
    return next((places[at] for at in starts), None)


def _words(text: str) -> list[str]:
    """Without case or punctuation, and with every number as 0."""
    return re.findall(r"\w+", re.sub(r"\d[\d.,]*", "0", text.lower()))
