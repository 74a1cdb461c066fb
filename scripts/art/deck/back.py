"""The backs: a device on a patterned ground, between two crests."""

from collections.abc import Callable
from typing import NamedTuple

from anatomy import feather, horn, spikes
from badges import jewel, staring_eye
from emblems import DEVICES
from palette import (
    ASH,
    AZURE,
    BILE,
    BLOOD,
    BONE,
    BRASS,
    FIRE,
    GILT,
    GLOOM,
    GODS,
    ICE,
    INK,
    IRON,
    IVORY,
    MOSS,
    NIGHT,
    PALEFIRE,
    ROSE_GOLD,
    RUST,
    SOOT,
    STEEL,
    VIOLET,
    WINE,
    WITCHFIRE,
    Material,
)
from props import chain, flames, fungus, skull, star, studs
from relief import Relief
from shapes import polar
from stock import HALF_TURN, path, placed

_SCROLLS = """194,-262,6 186,-200,9 196,-140,7 200,-70,0
    | 150,-222,8 124,-206,7 104,-218,5 112,-234,0 | 170,-250,9 150,-222,8 160,-180,0
    | 50,-282,0 110,-293,8 170,-294,10 197,-268,11 182,-238,10 152,-238,8 146,-262,6 166,-268,0"""


def _ends(art: Relief, crest: Callable[[Relief], None]) -> None:
    for turn in (0, 180):
        with art.at(0, 0, turn):
            crest(art)


def _ring(radius: float) -> str:
    return " ".join("{:.1f},{:.1f}".format(*polar(0, 0, radius, t)) for t in range(0, 351, 10))


def _medallion(art: Relief, god: str, metal: Material, enamel: Material) -> None:
    art.form(metal, "o 0,0,176", depth=0.1, tone=0.12)
    art.form(enamel, "o 0,0,158", depth=0.15, tone=-0.05)
    with art.at(0, 0, 0, 0.98):
        DEVICES[god][0](art)


def _horned_skull(art: Relief) -> None:
    for _ in art.both():
        spikes(art, BRASS, "190,-236,16 186,-190,20 196,-140,14", 4, 60)
        spikes(art, BRASS, "76,-284,13 104,-292,12", 2, 50)
        art.each(BRASS, _SCROLLS, tone=0.12)
        horn(art, BRASS, "14,-272,20 46,-272,17 70,-250,12 62,-220,0", 7, 0.1)
    skull(art, 0, -256, 1.05, material=BRASS)


def _gods_jewels(art: Relief, reach: float) -> None:
    for number, god in enumerate([*GODS.values()] * 2):
        x, y = polar(0, 0, reach, 22.5 + 45 * number)
        art.form(BRASS, f"o {x},{y},15")
        art.form((god.shadow, *god.glass[:0:-1]), f"o {x},{y},10", 1.5)


def _chaos(art: Relief) -> None:
    _ends(art, _horned_skull)
    art.form(BRASS, "o 0,0,146", depth=0.1, tone=0.12)
    art.form(WINE, "o 0,0,126", depth=0.2, tone=0.05)
    _gods_jewels(art, 100)
    studs(art, _ring(136), 36)
    star(art, 205)
    art.flame(FIRE, "o 0,0,24", 3)
    art.ink("0,-23! 6,0 0,23! -6,0")


def _brass(art: Relief) -> None:
    def crest(art: Relief) -> None:
        for _ in art.both():
            chain(art, "190,-280 110,-226 0,-250", 11, 12, IRON)
            art.form(BRASS, "# 120,-316 216,-316 216,-200 180,-226 146,-270", depth=0.4, tone=0.14)
            studs(art, "152,-298 196,-294 198,-244", 3, 7)
        skull(art, 0, -256, 1.5)

    _ends(art, crest)
    for turn in range(15, 360, 30):
        with art.at(0, 0, turn):
            art.form(STEEL, "=# 0,-212 20,-168 0,-160", depth=0.6)
    _medallion(art, "khorne", BRASS, WINE)


def _rot(art: Relief) -> None:
    def crest(art: Relief) -> None:
        for _ in art.both():
            art.form(
                BONE,
                """0,-196,18 60,-226,15 130,-228,11 190,-290,0 | 50,-222,13 66,-266,9 48,-306,0
                | 108,-228,10 122,-268,7 108,-302,0 | 140,-234,9 176,-224,7 200,-196,0""",
            )
        fungus(art, 0, -214, 2)

    _ends(art, crest)
    _medallion(art, "nurgle", RUST, MOSS)


def _silk(art: Relief) -> None:
    def crest(art: Relief) -> None:
        for _ in art.both():
            art.each(ROSE_GOLD, _SCROLLS, tone=0.14)
            studs(art, "126,-282 90,-226 30,-236", 8, 8, IVORY)
        jewel(art, 0, -258, 36)

    _ends(art, crest)
    _medallion(art, "slaanesh", ROSE_GOLD, VIOLET)


def _flame(art: Relief) -> None:
    def crest(art: Relief) -> None:
        for _ in art.both():
            for heading in (80, 50, 20):
                with art.at(0, 0, flip=True):
                    feather(art, BRASS, -204, -304, 110, heading - 5)
        staring_eye(art, 0, -284, 50)

    for number, turn in enumerate(range(0, 360, 20)):
        with art.at(0, 0, turn):
            tall = 0.62 + 0.36 * abs(polar(0, 0, 1, turn)[0])
            flames(art, (WITCHFIRE, ICE)[number % 2], 0, -150, tall)
    _ends(art, crest)
    _medallion(art, "tzeentch", BRASS, NIGHT)


def _shadow(art: Relief) -> None:
    def wings(art: Relief) -> None:
        for _ in art.both():
            web = "20,-90! 70,-296! 140,-294 204,-250! 170,-226 200,-150! 160,-130 176,-50! 110,-50"
            art.form(GLOOM, web, depth=0.3, tone=0.2)
            art.each(
                ASH,
                """70,-296,9 140,-292,8 206,-248,0 | 70,-296,9 144,-230,7 202,-148,0
                | 70,-296,9 124,-180,7 178,-48,0 | 20,-90,20 62,-190,12 70,-296,14 44,-308,0""",
            )

    _ends(art, wings)
    for turn in range(0, 360, 15):
        with art.at(0, 0, turn):
            art.flame(PALEFIRE, f"=# 0,{-192 if turn % 45 == 0 else -146} 15,-104 0,-90")
    art.flame(PALEFIRE, "o 0,0,116")
    art.form(SOOT, "o 0,0,106", depth=0.3, tone=-0.5)
    for _ in art.both():
        art.flame(PALEFIRE, "14,12! 44,-6 78,-24! 60,12 36,19", 0)
    art.glow(0, 0, 230, PALEFIRE[1])


def _star(art: Relief) -> None:
    def crest(art: Relief) -> None:
        for _ in art.both():
            art.each(IRON, _SCROLLS, tone=0.05)
        jewel(art, 0, -278, 24, BLOOD)

    _ends(art, crest)
    for turn in range(0, 360, 10):
        with art.at(0, 0, turn):
            art.form(BRASS, f"=# 0,{-184 if turn % 20 else -204} 13,-150 0,-140", 1.5, 0, 0.4)
    art.form(BRASS, "o 0,0,160", depth=0.1, tone=0.25)
    art.form(IRON, "o 0,0,146", depth=0.15, tone=-0.4)
    _gods_jewels(art, 112)
    star(art, 226)
    art.flame(ICE, "o 0,0,28", 3)


class Design(NamedTuple):
    draw: Callable[[Relief], None]
    heart: str
    rim: str
    metal: Material
    pattern: str
    thread: str = GILT
    border: str = INK


BACKS = {
    "back": Design(_chaos, "#6a1626", "#1d0b18", BRASS, "=# 0,-27 18,0 0,27"),
    "back-brass": Design(
        _brass, "#e0402a", "#6a0e14", BRASS, "=# 0,-27 18,-27 18,27 0,27", INK, BRASS[1]
    ),
    "back-rot": Design(
        _rot, "#7f9a2a", "#1c2a10", RUST, "o 0,-12,13 | o -9,14,7 | o 10,12,4", BILE[2], MOSS[0]
    ),
    "back-silk": Design(
        _silk, "#c04aa4", "#3a1466", ROSE_GOLD, "= 0,-27! 18,0 0,27!", IVORY[2], VIOLET[0]
    ),
    "back-flame": Design(
        _flame, "#2f92cc", "#101c5c", BRASS, "-18,0! 0,-10 18,0! 0,10 | o 0,0,4", ICE[2], AZURE[0]
    ),
    "back-shadow": Design(
        _shadow, "#2c2440", "#08060c", ASH, "= 0,-20! 2,-2 12,0! 2,2 0,20!", ASH[2]
    ),
    "back-star": Design(
        _star, "#fff0b0", "#cf962e", BRASS, "= 0,-27! 4,-5 18,0! 4,5 0,27!", BRASS[0], BRASS[2]
    ),
}


def back(name: str) -> str:
    draw, heart, rim, metal, pattern, thread, border = BACKS[name]
    art = Relief()
    with art.at(250, 350):
        draw(art)
    tile = path(pattern, f'fill="none" stroke="{thread}" stroke-opacity=".22"')
    lattice = "".join(
        placed(tile, x, y, 1.1) for x in range(70, 431, 40) for y in range(80, 351, 60)
    )
    edge = GILT if metal is BRASS else metal[1]
    return f"""<radialGradient id="ground" r=".65"><stop offset="0" stop-color="{heart}"/>
<stop offset="1" stop-color="{rim}"/></radialGradient>
<rect x="2" y="2" width="496" height="696" rx="28" fill="{border}" stroke="{edge}"
stroke-width="4"/>
<rect x="22" y="22" width="456" height="656" rx="14" fill="url(#ground)"
stroke="{metal[0] if border in metal else metal[2]}" stroke-width="6"/>
<rect x="34" y="34" width="432" height="632" rx="6" fill="none" stroke="{edge}" stroke-width="2"/>
{lattice}<g transform="{HALF_TURN}">{lattice}</g>
{art.svg()}"""
