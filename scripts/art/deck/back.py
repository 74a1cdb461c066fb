"""The back: a brass star on dark lattice, the same either way up."""

from palette import BRASS, FIRE, GILT, GODS, INK, WINE
from props import skull, star, studs
from relief import Relief
from shapes import polar
from stock import HALF_TURN, path, placed


def back() -> str:
    art = Relief()
    with art.at(250, 350):
        for turn in (0, 180):
            with art.at(0, 0, turn):
                for _ in art.both():
                    art.form(
                        BRASS,
                        """10,-262,12 48,-250,11 84,-272,8 124,-286,0
                        | 40,-250,8 76,-232,7 112,-240,0
                        | 196,-296,14 160,-290,7 140,-300,0 | 196,-296,14 190,-250,8 200,-200,0
                        | 196,-296,16 168,-262,12 142,-226,0""",
                    )
                    art.form(BRASS, "o 194,-294,13")
                skull(art, 0, -256, 0.95, material=BRASS)
        art.form(BRASS, "o 0,0,146", depth=0.35)
        art.form(WINE, "o 0,0,126", depth=0.4, tone=-0.05)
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
