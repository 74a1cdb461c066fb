"""Draw the tables, scenes, chips, flourishes and icon: python scripts/art/scenery [FOLDER]"""

import argparse
from pathlib import Path

from chips import CHIPS, chip
from pen import GODS
from PySide6.QtGui import QGuiApplication
from tables import table
from title import hall, title
from tokens import flourish, icon
from windows import window


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    resources = Path(__file__).resolve().parents[3] / "resources"
    parser.add_argument("folder", nargs="?", type=Path, default=resources)
    folder = parser.parse_args().folder
    # Qt gives out a font's outlines only once it has an application.
    application = QGuiApplication(["scenery", "-platform", "offscreen"])
    pictures = {"icon": icon(), "scenes/title": title(), "scenes/hall": hall()}
    pictures |= {f"chips/{worth}": chip(worth) for worth in CHIPS}
    for kind, paint in (("tables", table), ("scenes", window), ("flourishes", flourish)):
        pictures |= {f"{kind}/{god}": paint(god) for god in GODS}
    for name, text in pictures.items():
        path = folder / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    application.shutdown()


if __name__ == "__main__":
    main()
