"""Valkia."""

from emblems import DEVICES
from relief import Relief

NAME = "Valkia"
HALO = (290, 300)


def draw(art: Relief) -> None:
    with art.at(290, 300):
        DEVICES["khorne"][0](art)
