"""The five medallions. Each is cut at twice its size, about the origin."""

from functools import cache

from anatomy import feather, horn, scales, slit, spikes
from palette import (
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
)
from props import axe, bell, eye, flames, fly, skull, star
from relief import Relief
from shapes import polar


def _khorne(art: Relief) -> None:
    for _ in art.both():
        with art.at(70, -46, 44, 1.05):
            axe(art, 205)
    for _ in art.both():
        horn(art, BRASS, "30,-14,34 56,-52,28 50,-102,17 22,-146,0", 6)
    skull(art, 0, 34, 2.5)
    for _ in art.both():
        art.cut("60,4 34,10 6,28 | 58,60 38,64 28,80 | 8,-6 6,8 3,20", 4)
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
    tail = "-10,100,28 54,88,28 104,36,27 118,-24,20 100,-76,10 108,-104,0"
    art.form(LILAC, tail, 3, tone=0.08)
    scales(art, tail, 9)
    spikes(art, ROSE_GOLD, "-68,-40,26 -48,-84,36 0,-104,52 48,-84,36 68,-40,26", 7)
    art.form(ROSE_GOLD, "o 0,-24,76,86", 3, depth=0.6, tone=0.1)
    art.form(MAGENTA, "o 0,-24,59,69", 3, depth=0.2)
    art.shade("# -60,-20 10,-96 34,-90 -60,16", -0.3, 0)
    body = "0,99,28 -20,99,29 -80,72,32 -118,6,33 -104,-58,31 -62,-66,28 -34,-46,26"
    art.form(LILAC, body, 3, tone=0.14)
    scales(art, body, 9)
    art.form(ROSE_GOLD, "0,68,18 0,84,30 0,112,30 0,130,18 0,158,0", 3, tone=0.1)
    with art.at(-34, -46, 24, 1.55):
        art.form(FIRE, "12,4,4 40,12,3 58,8,0 | 40,12,3 55,18,0", 1.4, tone=0.2)
        spikes(art, BONE, "34,-3,11 46,-5,16", 2, 105)
        head = "-8,-9 10,-19 34,-16 53,-7! 46,-2! 12,3! 38,26! 8,19 -8,9"
        art.form(LILAC, head, 3, depth=0.7, tone=0.2)
        slit(art, 24, -9, 7, FIRE, 12)


def _tzeentch(art: Relief) -> None:
    for _ in art.both():
        for heading, length in (74, 112), (50, 124), (26, 128), (2, 126), (-22, 132), (-44, 140):
            feather(art, BRASS, 24, 24, length, heading)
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
