"""Festus."""

from emblems import DEVICES
from relief import Relief

NAME = "Festus"
HALO = (290, 300)


def draw(art: Relief) -> None:
    with art.at(290, 300):
        DEVICES["nurgle"][0](art)
