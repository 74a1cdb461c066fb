"""Skarbrand: roaring, under torn wings, with an axe in each fist."""

from palette import BLOOD, BONE, BRASS, FIRE, HORN, IRON, WINE
from props import axe, chain, fist, horn, plate, skull, slit, spikes, studs
from relief import Relief

NAME = "Skarbrand"
HALO = (296, 205)


def _wing(art: Relief) -> None:
    art.form(
        WINE,
        """50,-30! 104,-130 128,-272! 190,-240 236,-150! 208,-172! 206,-140! 192,-168! 196,-120
        214,-66! 188,-98! 180,-76! 170,-122! 160,-92! 156,-40! 140,-66! 120,-30!""",
        depth=0.3,
        tone=0.12,
        hatch=70,
    )
    art.hole("# 160,-226 184,-204 180,-186 172,-198 168,-192 | # 146,-176 160,-150 154,-122 148,-140")
    art.each(
        BLOOD,
        """128,-268,9 192,-236,7 238,-146,0 | 128,-268,9 176,-170,7 216,-62,0
        | 128,-268,9 138,-150,7 158,-36,0 | 50,-20,26 108,-130,16 114,-200,11 128,-268,16""",
        tone=-0.12,
    )
    art.form(BONE, "128,-270,14 120,-294,9 98,-308,0")


def _arm(art: Relief) -> None:
    art.form(BLOOD, "92,10,56 112,62,60 118,116,38", hatch=20)
    art.swell("o 104,66,20,34,-12")
    art.form(BLOOD, "118,116,42 134,146,46 150,176,30", hatch=-20)
    plate(art, IRON, "104,146! 128,130 156,122! 168,166! 134,186!")
    plate(art, IRON, "62,-22 100,-34 134,-6 140,40! 104,34 72,10")
    studs(art, "82,4 104,21 128,27", 4)
    with art.at(156, 40, 3, 0.92):
        axe(art, 220)
    fist(art, BLOOD, 150, 176, 1.3)


def _head(art: Relief) -> None:
    for _ in art.both():
        art.each(
            HORN,
            """20,-40,40 30,-70,22 22,-104,0 | 36,40,40 62,78,22 58,122,0
            | 40,20,40 76,46,22 90,80,0 | 40,0,40 78,14,20 104,34,0""",
            tone=-0.15,
            hatch=60,
        )
        art.form(BLOOD, "46,-14! 66,-16 90,-26! 76,0 52,14!")
        horn(art, BONE, "34,-38,38 72,-54,33 90,-92,24 78,-130,13 54,-156,0", 11)
    art.form(BLOOD, "= 0,-60 30,-54 50,-30 58,6! 48,36 40,74 24,102! 0,108", hatch=30, tone=0.05)
    art.ink("= 0,30 22,26 40,20! 36,54 23,84 0,90")
    art.form(FIRE, "= 0,52 12,58 14,76 0,84", 0, tone=-0.3)
    spikes(art, BONE, "-16,88,12 0,91,10 16,88,12", 5)
    spikes(art, BONE, "-15,37,13 0,39,11 15,37,13", 5, 90)
    for _ in art.both():
        art.form(BONE, "25,84,10 30,68,8 28,52,0 | 25,32,12 25,48,8 19,66,0", 1.5, tone=0.15)
        art.form(BLOOD, "56,0,4 42,10,15 24,10,6", 1.4, tone=0.08)
    art.form(BLOOD, "= 0,-18 10,-10 18,8 36,22! 26,36 10,33 0,37", 1.8, tone=0.12)
    art.cut("-13,-2 0,4 13,-2 | -10,-9 0,-4 10,-9")
    art.ink("= 0,15 15,10! 12,21 3,24! 0,33!")
    for _ in art.both():
        slit(art, 28, -10, 13, FIRE, -22)
        art.form(BLOOD, "5,-13,9 26,-27,17 60,-38,3", 1.8, tone=0.15)
    plate(art, BRASS, "=# 0,-76 13,-48 0,-22", BRASS, 2)


def draw(art: Relief) -> None:
    with art.at(296, 345, 0):
        for _ in art.both():
            with art.at(-4, 0, 0, 0.98):
                _wing(art)
    with art.at(262, 356, 5):
        art.form(BLOOD, "= 0,-70 50,-50 96,-10 88,80 62,150 62,220 0,230", hatch=-30, tone=-0.05)
        for _ in art.both():
            for row in (176, 146, 114):
                art.form(BLOOD, f"2,{row - 18}! 36,{row - 20} 38,{row + 6} 2,{row + 16}!", 1.3, 0.6)
            art.form(BLOOD, "2,10! 50,-4 92,20 80,72 40,94 2,84!", hatch=-20, depth=0.8)
        chain(art, "-76,0 -56,70 0,106 56,70 76,0", 23, 7.5)
        skull(art, 0, 116, 0.85)
        art.form(IRON, "=# 0,222 78,216 92,280 0,280")
        plate(art, IRON, "= 0,194 70,184! 74,222! 0,234")
        plate(art, BRASS, "o 0,208,30", BRASS, 3)
        skull(art, 0, 208, 0.66, material=BRASS)
        for _ in art.both():
            _arm(art)
    with art.at(288, 244, 4, 1.12):
        _head(art)
