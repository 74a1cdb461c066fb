"""The five medallions. Each is cut at twice its size, about the origin."""

from functools import cache

from palette import (
    AZURE,
    BILE,
    BONE,
    BRASS,
    FIRE,
    ICE,
    INK,
    IRON,
    LILAC,
    MAGENTA,
    ROSE_GOLD,
    VIOLET,
)
from props import axe, bell, eye, feather, flames, fly, horn, skull, slit, spikes, star
from relief import Relief
from shapes import polar


def _khorne(art: Relief) -> None:
    for _ in art.both():
        with art.at(62, -52, 40, 1.05):
            axe(art, 205)
    for _ in art.both():
        horn(art, BRASS, "30,-14,34 56,-52,28 50,-102,17 22,-146,0", 6)
    skull(art, 0, 34, 2.5)
    for _ in art.both():
        slit(art, 31, 38, 13, FIRE)
        art.form(BONE, "27,100,13 27,118,9 21,138,0")


def _nurgle(art: Relief) -> None:
    for _ in art.both():
        art.form(
            BONE,
            """16,-50,22 66,-62,19 108,-42,14 140,-62,0 | 56,-60,16 72,-96,12 62,-138,0
            | 88,-54,14 106,-82,10 104,-110,0 | 104,-42,12 126,-14,9 146,-8,0
            | 26,-54,14 34,-96,10 18,-134,0""",
            3,
        )
    art.flame(BILE, "-44,70,22 -42,104,8 -42,124,15 | 46,70,20 46,96,7 46,112,13", 2.5)
    bell(art, 0, -84, 3.3)
    fly(art, -4, 14, 2)


def _slaanesh(art: Relief) -> None:
    art.form(LILAC, "-70,128,0 -20,132,14 34,108,22 0,78,26 -50,62,28", 3)
    art.form(ROSE_GOLD, "0,40,22 0,100,13 0,124,22 0,154,0", 3)
    spikes(art, ROSE_GOLD, "-56,22,26 -70,-30,34 -48,-82,34 0,-102,44 48,-82,34 70,-30,34", 9)
    art.form(ROSE_GOLD, "o 0,-26,72,82", 3)
    art.form(MAGENTA, "o 0,-26,55,65", 3, depth=0.5)
    art.shade("# -60,-10 10,-96 30,-90 -56,16", -0.35, 0)
    body = "34,104,20 8,82,26 -70,56,30 -112,-6,31 -92,-66,30 -46,-72,27 -14,-46,26"
    horn(art, LILAC, body, 16, tone=0.1)
    with art.at(-12, -44, 38, 1.25):
        art.form(LILAC, "-8,-11 14,-20 40,-12 54,-3! 18,3! 42,22! 12,19 -8,10", 3, tone=0.1)
        spikes(art, BONE, "34,-1,12 46,-3,17", 2, 100)
        slit(art, 24, -9, 7, FIRE, 12)
    art.form(VIOLET, "o 0,124,6")


def _tzeentch(art: Relief) -> None:
    for _ in art.both():
        for heading, length in (74, 112), (50, 124), (26, 128), (2, 126), (-22, 132), (-44, 140):
            feather(art, BRASS if heading % 48 == 2 else AZURE, 24, 24, length, heading)
    flames(art, ICE, 0, 104, 2.45)
    art.form(BRASS, "-98,24! 0,-30 98,24! 0,76", 3)
    eye(art, 0, 23, 72)


def _star(art: Relief) -> None:
    art.form(BRASS, "o 0,0,86", depth=0.5)
    art.form(IRON, "o 0,0,72", depth=0.2, tone=-0.2)
    star(art, 162)
    art.flame(FIRE, "o 0,0,17", 3)


DEVICES = {
    "khorne": (_khorne, "#d02a22", "#4d0810"),
    "nurgle": (_nurgle, "#6f9422", "#18290f"),
    "slaanesh": (_slaanesh, "#8a3cc0", "#250c42"),
    "tzeentch": (_tzeentch, "#1f6fd0", "#0b1745"),
    "star": (_star, "#443a48", "#130e16"),
}


@cache
def emblem(name: str) -> str:
    """The medallion, filling a square of 200."""
    draw, heart, rim = DEVICES[name]
    art = Relief()
    with art.at(200, 200):
        draw(art)
    rivets = "".join(
        '<circle cx="{:.1f}" cy="{:.1f}" r="3.2"/>'.format(*polar(100, 100, 90.5, turn))
        for turn in range(0, 360, 45)
    )
    dark, body, light, glint = BRASS
    return f"""<linearGradient id="rim" x2="1" y2="1"><stop offset=".1" stop-color="{glint}"/>
<stop offset=".3" stop-color="{light}"/><stop offset=".65" stop-color="{body}"/>
<stop offset="1" stop-color="{dark}"/></linearGradient>
<radialGradient id="enamel"><stop offset=".3" stop-color="{heart}"/>
<stop offset="1" stop-color="{rim}"/></radialGradient>
<g stroke="{INK}"><circle cx="100" cy="100" r="98" fill="url(#rim)" stroke-width="2.5"/>
<circle cx="100" cy="100" r="90.5" fill="none" stroke="{dark}" stroke-dasharray="1.2 2.75"
stroke-width="4"/><circle cx="100" cy="100" r="83" fill="url(#enamel)" stroke-width="2.5"/>
<g fill="{glint}" stroke-width="1.3">{rivets}</g></g>
<g transform="scale(.5)">{art.svg()}</g>"""
