"""Draws the figures at the head of the table into resources/dealers and resources/portraits."""

import argparse
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "deck"))

from champions import champion, rage
from faces import SERVANTS
from palette import GODS
from poses import Mood
from PySide6.QtGui import QGuiApplication
from servants import servant
from setting import SIDE
from stock import document

PICTURES = {f"portraits/{card}": (champion, card) for card in [*SERVANTS, "belakor"]}
PICTURES["portraits/rage"] = (rage,)
PICTURES |= {
    f"dealers/{god.name}-{mood}": (servant, god, mood) for god in GODS.values() for mood in Mood
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/art/dealers", description=__doc__)
    parser.add_argument("words", nargs="*", help="only the pictures named so, such as KH or nurgle")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[3])
    args = parser.parse_args()
    names = [name for name in PICTURES if any(word in name for word in args.words or [""])]
    if not names:
        parser.error(f"no such picture: {', '.join(args.words)}")
    app = QGuiApplication(["dealers", "-platform", "offscreen"])
    for name in names:
        draw, *subject = PICTURES[name]
        target = args.root / "resources" / f"{name}.svg"
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(document(SIDE, SIDE, draw(*subject)), encoding="utf-8", newline="\n")
    app.shutdown()


if __name__ == "__main__":
    main()
