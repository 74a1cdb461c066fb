"""Vilitch."""

from emblems import DEVICES
from relief import Relief

NAME = "Vilitch"
HALO = (290, 300)


def draw(art: Relief) -> None:
    with art.at(290, 300):
        DEVICES["tzeentch"][0](art)
