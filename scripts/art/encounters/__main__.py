"""Draws the encounters' scenes and the doors into resources/encounters and resources/doors."""

import argparse
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "deck"))
sys.path.append(str(Path(__file__).resolve().parents[1] / "boons"))

from doors import DOORS
from window import door, scene

from chaos_blackjack.campaign.encounters import ENCOUNTERS

RESOURCES = Path(__file__).resolve().parents[3] / "resources"
PICTURES = {f"encounters/{name}": (scene, name) for name in ENCOUNTERS}
PICTURES |= {f"doors/{name}": (door, draw) for name, draw in DOORS.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/art/encounters", description=__doc__)
    parser.add_argument(
        "words", nargs="*", help="only the pictures named so, such as well or doors"
    )
    words = parser.parse_args().words
    names = [name for name in PICTURES if any(word in name for word in words or [""])]
    if not names:
        parser.error(f"no such picture: {', '.join(words)}")
    for name in names:
        draw, subject = PICTURES[name]
        target = RESOURCES / f"{name}.svg"
        target.parent.mkdir(exist_ok=True)
        target.write_text(draw(subject), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
