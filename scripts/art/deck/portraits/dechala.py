"""Dechala."""

from emblems import DEVICES
from relief import Relief

NAME = "Dechala"
HALO = (290, 300)


def draw(art: Relief) -> None:
    with art.at(290, 300):
        DEVICES["slaanesh"][0](art)
