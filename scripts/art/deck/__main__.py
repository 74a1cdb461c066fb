"""Draws the deck and the emblems into resources/, and the contact sheet into docs/images/."""

import argparse
from pathlib import Path

from back import back
from emblems import DEVICES, emblem
from faces import SERVANTS, face_card
from palette import GODS
from pips import ace, number_card
from PySide6.QtGui import QGuiApplication
from sheet import write_sheet
from stock import document

CARDS = [rank + suit for suit in GODS for rank in "A23456789TJQK"]
PICTURES = [*CARDS, "back", *DEVICES]


def _card(name: str) -> str:
    if name == "back":
        return back()
    if name in SERVANTS:
        return face_card(name)
    rank, suit = name
    return ace(suit) if rank == "A" else number_card(rank, suit)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/art/deck", description=__doc__)
    parser.add_argument("names", nargs="*", help="only these, such as KH, back or khorne")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[3])
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in PICTURES]:
        parser.error(f"no such picture: {', '.join(unknown)}")
    app = QGuiApplication(["deck", "-platform", "offscreen"])
    for name in args.names or PICTURES:
        if name in DEVICES:
            folder, text = "emblems", document(200, 200, emblem(name))
        else:
            folder, text = "cards", document(500, 700, _card(name))
        target = args.root / "resources" / folder / f"{name}.svg"
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8", newline="\n")
    if not args.names:
        write_sheet(args.root / "resources" / "cards", args.root / "docs" / "images" / "deck.png")
    app.shutdown()


if __name__ == "__main__":
    main()
