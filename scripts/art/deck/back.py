"""The back: a brass star on dark lattice."""

from anatomy import horn, spikes
from palette import BRASS, FIRE, GILT, GODS, INK, WINE
from props import skull, star, studs
from relief import Relief
from shapes import polar
from stock import HALF_TURN, path, placed


def _crest(art: Relief) -> None:
    """A horned skull between thorny scrolls, across the top."""
    for _ in art.both():
        spikes(art, BRASS, "190,-236,16 186,-190,20 196,-140,14", 4, 60)
        spikes(art, BRASS, "76,-284,13 104,-292,12", 2, 50)
        art.each(
            BRASS,
            """194,-262,6 186,-200,9 196,-140,7 200,-70,0
            | 150,-222,8 124,-206,7 104,-218,5 112,-234,0 | 170,-250,9 150,-222,8 160,-180,0
            | 50,-282,0 110,-293,8 170,-294,10 197,-268,11 182,-238,10 152,-238,8 146,-262,6
            166,-268,0""",
            tone=0.12,
        )
        horn(art, BRASS, "14,-272,20 46,-272,17 70,-250,12 62,-220,0", 7, 0.1)
    skull(art, 0, -256, 1.05, material=BRASS)


def back() -> str:
    art = Relief()
    with art.at(250, 350):
        for turn in (0, 180):
            with art.at(0, 0, turn):
                _crest(art)
        art.form(BRASS, "o 0,0,146", depth=0.1, tone=0.12)
        art.form(WINE, "o 0,0,126", depth=0.2, tone=0.05)
        for number, god in enumerate([*GODS.values()] * 2):
            x, y = polar(0, 0, 100, 22.5 + 45 * number)
            art.form(BRASS, f"o {x},{y},15")
            art.form((god.shadow, *god.glass[:0:-1]), f"o {x},{y},10", 1.5)
        ring = " ".join("{:.1f},{:.1f}".format(*polar(0, 0, 136, t)) for t in range(0, 351, 10))
        studs(art, ring, 36)
        star(art, 205)
        art.flame(FIRE, "o 0,0,24", 3)
        art.ink("0,-23! 6,0 0,23! -6,0")
    lozenge = path("=# 0,-27 18,0 0,27", f'fill="none" stroke="{GILT}" stroke-opacity=".22"')
    lattice = "".join(
        placed(lozenge, x, y, 1.1) for x in range(70, 431, 40) for y in range(80, 351, 60)
    )
    return f"""<radialGradient id="ground" r=".65"><stop offset="0" stop-color="#6a1626"/>
<stop offset="1" stop-color="#1d0b18"/></radialGradient>
<rect x="2" y="2" width="496" height="696" rx="28" fill="{INK}" stroke="{GILT}" stroke-width="4"/>
<rect x="22" y="22" width="456" height="656" rx="14" fill="url(#ground)" stroke="{BRASS[2]}"
stroke-width="6"/>
<rect x="34" y="34" width="432" height="632" rx="6" fill="none" stroke="{GILT}" stroke-width="2"/>
{lattice}<g transform="{HALF_TURN}">{lattice}</g>
{art.svg()}"""
