"""Draws the boon and power icons into resources/boons/, with the deck's tools."""

import argparse
import sys
from importlib import import_module
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "deck"))

from tile import tile

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.powers import POWERS

FOLDER = Path(__file__).resolve().parents[3] / "resources" / "boons"


def main() -> None:
    bends = {bend.id: bend for bend in (*BOONS.values(), *POWERS.values())}
    parser = argparse.ArgumentParser(prog="scripts/art/boons", description=__doc__)
    parser.add_argument("names", nargs="*", help="only these, such as red-mist or power-nurgle")
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in bends]:
        parser.error(f"no such boon or power: {', '.join(unknown)}")
    for name in names or bends:
        god, power = bends[name].god.name.lower(), name not in BOONS
        draw = getattr(import_module(god), "power" if power else name.replace("-", "_"))
        (FOLDER / f"{name}.svg").write_text(tile(draw, god, power), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
