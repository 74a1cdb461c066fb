"""The marks' badges. No two share an outline. Each is cut about the origin, within 190 of it."""

from functools import cache

from anatomy import spikes
from palette import (
    AZURE,
    BILE,
    BLOOD,
    BONE,
    BRASS,
    FIRE,
    ICE,
    IRON,
    MAGENTA,
    PALLOR,
    ROSE_GOLD,
    ROT,
    RUST,
    STEEL,
    WITCHFIRE,
    Material,
)
from props import flames, skull
from relief import Relief
from shapes import polar


def jewel(art: Relief, x: float, y: float, size: float, material: Material = MAGENTA) -> None:
    with art.at(x, y, 0, size / 10):
        art.form(ROSE_GOLD, "o 0,0,10,12", 1.8, tone=0.12)
        art.form(material, "o 0,0,6.6,8.6", 1.4, tone=0.14, cast=0)


def staring_eye(art: Relief, x: float, y: float, size: float, turn: float = 0) -> None:
    with art.at(x, y, turn, size / 100):
        line = max(2, size / 26)
        art.form(AZURE, "-104,0! -50,-52 0,-66 50,-52 104,0! 50,50 0,62 -50,50", line, tone=0.1)
        art.form(BONE, "-86,0! 0,-46 86,0! 0,44", line, depth=0.4, tone=0.3, cast=0)
        art.flame(FIRE, "o 0,-1,41", line)
        art.ink("0,-38! 13,0 0,36! -13,0")
        art.form(ICE, "o -17,-17,8", 0, depth=0, tone=0.5, cast=0)


def seal(art: Relief) -> None:
    """A burning star in an iron ring, 100 in radius."""
    art.form(BRASS, "o 0,0,100", 3, depth=0.5, tone=0.1)
    art.flame(ICE, "o 0,0,80", 3)
    for turn in range(0, 360, 45):
        with art.at(0, 0, turn):
            art.ink("=# 0,-74 14,-46 4,-49 5,0 0,0")
    art.flame(ICE, "o 0,0,15", 4)


def _brass(art: Relief) -> None:
    art.form(BRASS, "=# 0,-156 126,-156 156,-126 156,126 126,156 0,156", 6, depth=0.3, tone=0.2)
    art.form(IRON, "=# 0,-122 86,-122 122,-86 122,86 86,122 0,122", 4, depth=0.1, tone=-0.3)
    for turn in range(45, 360, 90):
        art.form(BRASS, "o {},{},15".format(*polar(0, 0, 176, turn)), 4, tone=0.2)
    skull(art, 0, 0, 3.4, material=BRASS)


def _blood(art: Relief) -> None:
    art.form(BLOOD, "= 0,-180! 44,-92 108,6 120,84 76,156 0,178", 7, depth=0.8, tone=0.08)
    art.form(BONE, "-46,-4,0 -76,56,24 -56,116,0", 0, depth=0, tone=0.5, cast=0)


def _rot(art: Relief) -> None:
    for _ in art.both():
        art.form(ROT, "20,-40,18 90,-84,15 112,-160,6 | 20,40,18 84,110,15 90,176,6", 6)
    art.form(ROT, "o 0,66,62,104", 6, tone=0.05)
    art.cut("-60,60 0,78 60,60 | -54,104 0,122 54,104", 11)
    for _ in art.both():
        art.form(PALLOR, "16,-34! 110,-34 176,40 160,92 84,62", 6, depth=0.3, tone=0.25)
        art.cut("24,-26 104,10 156,70 | 70,-8 100,36 110,68", 6)
    art.form(ROT, "o 0,-34,52,48", 6)
    for _ in art.both():
        art.form(BLOOD, "o 30,-98,32,36", 6, tone=0.1)


def _spore(art: Relief) -> None:
    art.form(BONE, "0,-20,66 -6,70,54 0,140,78", 6, tone=0.1)
    art.form(PALLOR, "o 0,0,150,34", 6, depth=0.2, tone=-0.25)
    art.form(RUST, "= 0,-166 90,-138 150,-70 176,4! 0,-12", 6, depth=0.7, tone=0.18)
    art.tint(BONE, "o -72,-84,28,24 | o 20,-120,24,18 | o 92,-58,27,23 | o 4,-52,18,15", 3)
    art.flame(BILE, "o -112,92,22 | o 108,80,17 | o 104,142,23 | o -92,150,14", 5)


def _gilt(art: Relief) -> None:
    art.form(ROSE_GOLD, "=# 0,-146 104,-146 182,-46 0,180", 6, depth=0.4, tone=0.2)
    art.form(MAGENTA, "=# 0,-118 90,-118 146,-46 0,136", 4, depth=0, tone=-0.02, cast=0)
    art.shade("# -90,-118 0,-118 -56,-46 | # -146,-46 -56,-46 0,136", -0.2, 0)
    art.shade("# 0,-118 56,-46 -56,-46 | # -90,-118 -56,-46 -146,-46", -0.45, 0)
    art.shade("# 146,-46 56,-46 0,136 | # 90,-118 0,-118 56,-46", 0.25, 0)
    art.shade("# -56,-46 56,-46 0,136", -0.2, 0)
    art.cut("-146,-46 146,-46 | -90,-118 -56,-46! 0,136 | 90,-118 56,-46! 0,136", 6)


def _mirror(art: Relief) -> None:
    for _ in art.both():
        art.form(ROSE_GOLD, "0,-150,24 64,-164,22 104,-140,18 96,-112,8", 5)
        art.form(ROSE_GOLD, "0,150,30 60,170,24 108,160,18 112,134,8", 5)
    art.form(ROSE_GOLD, "= 0,-192! 56,-136 108,-70 116,20 84,116 0,166", 6, depth=0.5, tone=0.12)
    art.form(STEEL, "= 0,-146! 44,-104 82,-54 88,18 62,98 0,134", 5, depth=0, tone=0.1, cast=0)
    art.shade("# 40,-170 100,-170 -100,110 -100,30 | # 120,-160 120,-130 -90,160 -112,160", -0.5, 0)
    art.cut("96,30 30,50! -10,140 | 30,50 -20,10! -96,0 | 30,50 70,110", 8)


def _flux(art: Relief) -> None:
    art.flame(
        WITCHFIRE,
        """0,178 -96,146 -140,60 -150,-70! -104,-10 -74,-4! -70,-90 -10,-140 4,-184! 56,-116
        48,-50 66,-10! 106,-54 128,-124! 150,10 124,120""",
        7,
    )
    flames(art, ICE, 0, 156, 2.2)


def _eye(art: Relief) -> None:
    spikes(art, BRASS, "-116,-44,70 0,-84,92 116,-44,70", 5)
    spikes(art, BRASS, "-76,66,60 0,80,76 76,66,60", 3, 90)
    staring_eye(art, 0, 6, 172)


def _bound(art: Relief) -> None:
    art.form(STEEL, "-72,0,40 -72,-90,40 0,-156,40 72,-90,40 72,0,40", 6)
    with art.at(0, 52, 0, 1.28):
        seal(art)


BADGES = {
    "brass": _brass,
    "blood": _blood,
    "rot": _rot,
    "spore": _spore,
    "gilt": _gilt,
    "mirror": _mirror,
    "flux": _flux,
    "eye": _eye,
    "bound": _bound,
}


@cache
def badge(mark: str) -> str:
    """Fills a square of 200, with a pale edge that sets it off from any ground."""
    art = Relief()
    with art.at(200, 200):
        BADGES[mark](art)
    return f'<g transform="scale(.5)">{art.svg(aura=BONE[3])}</g>'
