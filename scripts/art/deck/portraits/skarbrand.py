"""Skarbrand."""

from emblems import DEVICES
from relief import Relief

NAME = "Skarbrand"
HALO = (290, 300)


def draw(art: Relief) -> None:
    with art.at(290, 300):
        DEVICES["khorne"][0](art)
