"""Kairos."""

from emblems import DEVICES
from relief import Relief

NAME = "Kairos"
HALO = (290, 300)


def draw(art: Relief) -> None:
    with art.at(290, 300):
        DEVICES["tzeentch"][0](art)
