"""Draws the decks, marks and emblems into resources/, and the contact sheet into docs/images/."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from back import BACKS, back
from badges import BADGES, badge
from emblems import DEVICES, emblem
from faces import SERVANTS, belakor_card, face_card
from marks import overlay
from palette import GODS
from pips import ace, number_card
from plain import plain_card
from PySide6.QtGui import QGuiApplication
from sheet import write_sheet
from stock import document

CARDS = [rank + suit for suit in GODS for rank in "A23456789TJQK"]


def _card(name: str) -> str:
    if name in SERVANTS:
        return face_card(name)
    rank, suit = name
    return ace(suit) if rank == "A" else number_card(rank, suit)


PICTURES: dict[str, Callable[[], str]] = {
    **{f"cards/{card}": partial(_card, card) for card in CARDS},
    "cards/belakor": belakor_card,
    **{f"cards/{name}": partial(back, name) for name in BACKS},
    **{f"cards/plain/{card}": partial(plain_card, *card) for card in CARDS},
    **{f"cards/marks/{mark}": partial(overlay, mark) for mark in BADGES},
    **{f"marks/{mark}": partial(badge, mark) for mark in BADGES},
    **{f"emblems/{name}": partial(emblem, name) for name in DEVICES},
}


def _named(name: str) -> list[str]:
    return [picture for picture in PICTURES if f"/{name}/" in f"/{picture}/"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/art/deck", description=__doc__)
    parser.add_argument("names", nargs="*", help="only these, such as KH, khorne or marks")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[3])
    args = parser.parse_args()
    if unknown := [name for name in args.names if not _named(name)]:
        parser.error(f"no such picture: {', '.join(unknown)}")
    app = QGuiApplication(["deck", "-platform", "offscreen"])
    for picture in [picture for name in args.names for picture in _named(name)] or PICTURES:
        size = (500, 700) if picture.startswith("cards/") else (200, 200)
        target = args.root / "resources" / f"{picture}.svg"
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(document(*size, PICTURES[picture]()), encoding="utf-8", newline="\n")
    if not args.names:
        write_sheet(args.root / "resources" / "cards", args.root / "docs" / "images" / "deck.png")
    app.shutdown()


if __name__ == "__main__":
    main()
