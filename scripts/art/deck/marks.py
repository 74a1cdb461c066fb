"""What a mark lays over a card: a stain, a dressing round the edge, and its badge in the corner.

The stain is multiplied in, so that the ink of any deck stays dark under it. The dressing keeps
off both indices and the pips.
"""

from collections.abc import Iterator
from random import Random

import numpy as np
from anatomy import horn, spikes
from badges import badge, jewel, seal, staring_eye
from palette import (
    AZURE,
    BLOOD,
    BONE,
    BRASS,
    ICE,
    INK,
    IVORY,
    PALLOR,
    ROSE_GOLD,
    RUST,
    STEEL,
    STOCK,
    TEAL,
    VIOLET,
    WITCHFIRE,
)
from props import chain, flames, fly, fungus, skull, studs
from relief import Relief
from shapes import Points, oval, strokes
from stock import CARD, clipped, path, placed

_RECT = 'x="1" y="1" width="498" height="698" rx="29"'


def _stain(*colours: str, across: str = 'x2="1" y2="1"') -> str:
    """The bone stock is bleached first, or it would turn every blue to green."""
    stops = "".join(
        f'<stop offset="{number / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
        for number, colour in enumerate(colours)
    )
    return f"""<linearGradient id="stain" {across}>{stops}</linearGradient>
<rect {_RECT} fill="#0a1028" comp-op="color-dodge"/>
<rect {_RECT} fill="url(#stain)" comp-op="multiply"/>"""


def _rim(dark: str, light: str) -> str:
    edge = '<rect x="6" y="6" width="488" height="688" rx="24" fill="none"'
    return f'{edge} stroke="{dark}" stroke-width="12"/>{edge} stroke="{light}" stroke-width="5"/>'


def _soaked(shape: str | list[Points], colour: str) -> str:
    return path(clipped(shape, CARD), f'fill="{colour}" comp-op="multiply"')


def _blot(x: float, y: float, radius: float, rough: float = 0.2) -> Points:
    chance, turn = Random(f"{x},{y}"), np.linspace(0, 2 * np.pi, 70, endpoint=False)
    ripples = sum(np.sin(n * turn + 7 * chance.random()) / n**0.6 for n in (2, 3, 5, 8, 13))
    reach = radius * (1 + rough * ripples / 1.5)
    return np.c_[x + reach * np.cos(turn), y + reach * np.sin(turn)]


def _specks(seed: str, count: int, largest: float) -> list[Points]:
    chance = Random(seed)
    spots = [(chance.uniform(20, 480), chance.uniform(20, 680)) for _ in range(count)]
    return [
        oval(x, y, chance.uniform(2, largest))[::2]
        for x, y in spots
        if (x > 145 or y > 245) and (x < 355 or y < 455)
    ]


def _sparkles(*spots: tuple[float, float, float]) -> str:
    glint = path("= 0,-20! 3,-3 16,0! 3,3 0,20!", 'fill="#fff"')
    return "".join(placed(glint, *spot) for spot in spots)


def _free_corners(art: Relief) -> Iterator[None]:
    """Draw in the upper right, and again upside down."""
    yield
    with art.at(500, 700, 180):
        yield


def _brass(art: Relief) -> str:
    for _ in _free_corners(art):
        art.form(BRASS, "# 140,0 500,0 500,320 462,294 462,38 166,38", 3, depth=0.5, tone=0.12)
        studs(art, "186,21 330,21", 4, 8)
        studs(art, "479,190 479,276", 3, 8)
        spikes(art, STEEL, "376,50,30 412,104,40 452,140,30", 3, 90)
        art.form(BRASS, "# 352,0 500,0 500,164 446,150 392,104 362,54", 3, depth=0.4, tone=0.16)
        skull(art, 440, 68, 1.4, material=BRASS)
    tones = "#fff2c0", "#f8d880", "#d59a34", "#ffe89a", "#dfa63c", "#c78a2c", "#f6d070", "#e6b24a"
    return _stain(*tones) + _rim(BRASS[0], BRASS[2])


def _blood(art: Relief) -> str:
    drips = (160, 50), (206, 34), (252, 62), (318, 40), (384, 170), (424, 96), (462, 330)
    runs = " | ".join(
        f"{x},10,44 {x},{20 + low * 0.3},17 {x},{low},11 {x},{low + 22},21" for x, low in drips
    )
    art.form(BLOOD, f"130,-9! 510,-9! 510,130! 470,74 400,52 330,28 160,24 | {runs}", 1.5, 0.6)
    art.form(BLOOD, "462,384! 472,408 462,420 452,408 | 384,216! 392,236 384,246 376,236", 1.5)
    art.form(BLOOD, [_blot(20, 690, 84, 0.3), _blot(60, 500, 22, 0.5), oval(96, 556, 9)], 1.5, 0.4)
    art.form(BLOOD, "-9,380! 16,420 14,520 30,620! -9,640!", 1.5, 0.6)
    pools = [_blot(450, 90, 230), _blot(40, 620, 220)]
    return (
        _stain("#ffe2d6", "#fbc0b0", "#f6ab9c", "#fbc6b8")
        + _soaked(pools, "#f5b0a6")
        + _soaked([_blot(490, 130, 130, 0.3), _blot(10, 590, 130, 0.3)], "#dc6a62")
        + _soaked(_specks("blood", 70, 7), "#c4303a")
        + _rim(BLOOD[0], BLOOD[1])
    )


def _rot(art: Relief) -> str:
    holes = (488, 20, 84), (494, 300, 50), (14, 690, 86), (300, 0, 30), (4, 470, 40), (414, 190, 20)
    for x, y, radius in holes:
        art.form(RUST, [_blot(x, y, radius + 12, 0.34)], 0, depth=0.5, tone=-0.25, cast=0)
        art.ink([_blot(x, y, radius, 0.34)])
    for maggot in (
        "470,40,12 446,52,20 436,80,19 452,104,9",
        "484,280,10 462,296,18 466,326,16 450,344,8",
        "22,660,10 44,636,20 72,642,19 90,624,9",
    ):
        horn(art, PALLOR, maggot, 6, 0.2)
    fly(art, 76, 520, 1.9, 30)
    fly(art, 412, 396, 1.5, -40)
    mould = [_blot(x, y, radius * 1.5 + 60, 0.3) for x, y, radius in holes]
    cracks = "420,70 370,110! 350,170! 300,200 | 80,630 150,590! 170,530 | 450,300 390,320! 350,300"
    return (
        _stain("#e6dfb8", "#cdc496", "#b8af80", "#d0c79a")
        + "".join(_soaked([patch], "#d2c6a2") for patch in mould)
        + _soaked(_specks("rot", 90, 8), "#8c8458")
        + _soaked(strokes(cracks, 6), "#4a3a24")
        + _rim("#241a10", "#4c4022")
    )


def _spore(art: Relief) -> str:
    for y, reach in (60, 84), (112, 108), (166, 70), (330, 62), (374, 84):
        with art.at(500, y, 0, reach / 100):
            art.form(PALLOR, "0,-6! -90,4! -50,28 0,40!", tone=-0.1, hatch=50)
            art.form(RUST, "0,-36! -60,-28 -102,4! -50,10 0,8!", tone=0.16)
            art.tint(BONE, "o -56,-12,9,6 | o -24,-18,7,5", 0)
    for growth in (34, 610, 3.1, 8), (104, 690, 2.2, 20), (48, 700, 2.4, -6), (148, 704, 1.3, 24):
        fungus(art, *growth)
    threads = """500,240 430,230 390,180 380,110 | 430,230 400,270 410,330 | 390,180 350,160 330,100
        | 0,440 60,430 110,460 130,520 | 60,430 100,400 140,396 | 380,0 360,40 300,50 250,30"""
    spores = _specks("spore", 110, 8)
    return (
        _stain("#f0fac0", "#cfeb86", "#b6de6c", "#d6ee94")
        + _soaked([_blot(480, 200, 150, 0.3), _blot(30, 600, 170, 0.3)], "#b4d48c")
        + path(strokes(threads, 6), 'fill="#fbffe0"')
        + path(spores, 'fill="#f2ff7a" stroke="#4f8a14" stroke-width="2"')
        + _rim("#2c4a10", "#9bd11f")
    )


def _gilt(art: Relief) -> str:
    for _ in _free_corners(art):
        art.each(
            ROSE_GOLD,
            """470,60,14 476,160,14 456,220,12 424,214,9 426,186,6 444,190,0
            | 440,28,14 370,22,13 330,44,10 346,66,7 364,52,0
            | 478,200,10 478,300,12 456,348,10 432,334,7 446,314,0
            | 340,22,10 260,18,10 220,36,8 200,24,0""",
            tone=0.14,
        )
        studs(art, "366,76 392,136 452,152", 8, 8, IVORY)
        jewel(art, 444, 62, 40)
        jewel(art, 470, 262, 19, VIOLET)
        jewel(art, 286, 26, 17, TEAL)
    studs(art, "478,350 478,440", 6, 8, IVORY)
    tones = "#ffe9e0", "#fbc4bc", "#ffe2d2", "#eea4a4", "#fdd0c0", "#f4b4b0"
    sparkles = _sparkles((392, 270, 1.5), (110, 430, 1.5), (170, 60, 1), (330, 640, 1))
    return _stain(*tones) + _rim(ROSE_GOLD[0], ROSE_GOLD[2]) + sparkles


def _mirror(art: Relief) -> str:
    for _ in _free_corners(art):
        art.form(
            STEEL, "# 140,0 500,0 500,320 474,294 474,84 416,26 166,26", 2.5, depth=0.6, tone=0.14
        )
        art.form(VIOLET, "# 446,24 476,24 476,54", 1.5, tone=0.2)
    shards = "# 420,190 500,110 500,260 | # 420,190 330,0 420,0 | # 420,190 470,440 340,400"
    shards += " | # 70,540 0,470 0,640 | # 70,540 190,700 80,700 | # 70,540 150,400 200,480"
    cracks = """420,190 500,110 | 420,190 500,260 | 420,190 330,0 | 420,190 420,0 | 420,190 470,440
        | 420,190 340,400 | 420,190 350,180 | 390,128 420,120! 458,152! 464,228! 432,256! 398,248
        | 70,540 0,470 | 70,540 0,640 | 70,540 190,700 | 70,540 80,700 | 70,540 150,400
        | 70,540 200,480"""
    glare = """# 300,1 390,1 1,560 1,430 | # 416,1 440,1 1,632 1,598
        | # 499,190 499,250 186,699 144,699"""
    tones = "#fafcff", "#d0daec", "#98a8c8", "#e6eefc", "#a4b2d0", "#d8e2f4"
    return (
        _stain(*tones)
        + path(glare, 'fill="#fff" fill-opacity=".34"')
        + _soaked(shards, "#b4c0dc")
        + placed(path(strokes(cracks, 5), f'fill="{STEEL[0]}"'), 2, 2)
        + path(strokes(cracks, 4), 'fill="#fff"')
        + _rim(STEEL[0], STEEL[2])
        + _sparkles((420, 190, 2.4), (70, 540, 1.8))
    )


def _flux(art: Relief) -> str:
    for number, (x, y, scale, turn) in enumerate(
        [
            (478, 170, 1.7, -14),
            (490, 270, 1.6, -16),
            (484, 370, 1.7, -14),
            (500, 456, 1.3, -18),
            (10, 530, 1.3, 16),
            (18, 630, 1.7, 14),
            (44, 724, 1.8, 12),
            (122, 730, 1.1, 6),
            (190, 736, 0.8, -4),
            (256, 734, 0.7, 8),
            (320, 738, 0.7, 0),
        ]
    ):
        with art.at(x, y, turn, flip=number % 3 == 0):
            flames(art, (WITCHFIRE, ICE)[number % 2], 0, 0, scale)
            flames(art, (ICE, WITCHFIRE)[number % 2], 0, -6, scale * 0.5)
    tones = "#e6fdff", "#c8f0ff", "#e0b0ff", "#ffaadc", "#ffe8a0", "#9cf4d4", "#9cd0ff", "#f0c0ff"
    sparkles = _sparkles((380, 60, 1.4), (130, 420, 1.2), (386, 330, 1), (200, 40, 0.9))
    return _stain(*tones) + _rim(WITCHFIRE[0], ICE[1]) + sparkles


def _eye(art: Relief) -> str:
    for gaze in (
        (420, 78, 76, 24),
        (446, 220, 46, -14),
        (440, 340, 34, 12),
        (74, 470, 44, 10),
        (76, 566, 30, -18),
        (274, 30, 32, 0),
    ):
        staring_eye(art, *gaze)
    lid = "6,350! 120,236 250,200 380,236 494,350! 380,464 250,500 120,464"
    rays = [np.array([(250, 350), *oval(250, 350, 600)[[n, n + 8]]]) for n in range(0, 312, 16)]
    return (
        _stain("#f8fcff", "#bcd8fa", "#94b4f0", "#bcd4fa")
        + _soaked(rays, "#d4dcf6")
        + path(lid, 'fill="#60502c" comp-op="color-dodge"')
        + _soaked("o 250,350,138", "#ffd878")
        + _soaked("o 250,350,76", "#dcc0b0")
        + _soaked(strokes("6,350 120,236 250,200 380,236 494,350", 16), AZURE[1])
        + _soaked(strokes("6,350 120,464 250,500 380,464 494,350", 12), AZURE[1])
        + _rim(AZURE[0], AZURE[2])
    )


def _bound(art: Relief) -> str:
    for run in "510,250 270,470 -10,600", "-10,400 270,470 510,420", "510,130 430,50 350,-10":
        chain(art, run, 19 if "270" in run else 7, 19, STEEL)
    with art.at(270, 470, 0, 0.8):
        seal(art)
    art.glow(270, 470, 190, ICE[1])
    art.glow(270, 470, 120, ICE[2])
    return _stain("#eef6ff", "#b4c0dc", "#8c98bc", "#c8d4ec") + _rim(INK, ICE[1])


_DRESSINGS = {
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


def overlay(mark: str) -> str:
    art = Relief()
    under = _DRESSINGS[mark](art)
    # On a plaque, so that the badge is not lost in a portrait.
    plaque = '<rect x="6" y="242" width="132" height="134" rx="24"'
    return f"""{plaque} fill="{STOCK}" stroke="{INK}" stroke-width="8"/>
{plaque} fill="none" stroke="{BRASS[2]}" stroke-width="4"/>
{under}{art.svg(CARD)}{placed(badge(mark), 10, 247, 0.62)}"""
