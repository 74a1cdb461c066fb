"""The Daemon Smith: a furnace for a belly, and a card on the anvil."""

from anatomy import arm, fist, horn, slit, spikes
from palette import BLOOD, BONE, BRASS, FIRE, IRON, SOOT, STEEL, WINE
from props import chain, plate, skull, studs
from relics import anvil, card, hammer
from relief import Relief
from staging import brazier, masonry

GLASS, HALO, FOCUS = "khorne", (30, -90), (30, -52, 128)


def subject(art: Relief) -> None:
    with art.at(30, 0):
        arm(art, BLOOD, "84,-44 146,14 128,84", 50, 0.05)
        fist(art, BLOOD, 124, 96, 1.4, 10)
        arm(art, BLOOD, "-84,-44 -158,-34 -170,-100", 50, 0.1)
        hammer(art, -104, -150, 56, 1.05)
        fist(art, BLOOD, -170, -106, 1.4, 56)
        art.form(IRON, "= 0,-84 84,-66 92,0 106,80 84,170 80,220! 0,220", tone=0.14, hatch=20)
        art.cut("-104,124 0,140 104,124 | -92,160 0,176 92,160", 4)
        studs(art, "-66,-6 0,-22 66,-6", 7, 4)
        art.form(BRASS, "= 0,-6 48,10 66,54 64,108! 0,108!", tone=0.1)
        art.flame(FIRE, "= 0,6 39,19 54,56 53,98! 0,98!", 2.4)
        art.ink("-32,16,7 -32,98,7 | -11,6,7 -11,98,7 | 11,6,7 11,98,7 | 32,16,7 32,98,7")
        for _ in art.both():
            spikes(art, STEEL, "70,-76,34 112,-58,40", 2)
            plate(art, BRASS, "46,-76! 96,-78 126,-28! 74,-30!", IRON, 4)
            horn(art, BONE, "22,-116,26 58,-128,22 72,-158,13 56,-186,0", 6, 0.1)
        art.form(SOOT, "= 0,-90 44,-92 46,-44! 32,-52! 26,-20! 12,-36! 0,-8!", tone=0.1)
        art.flame(FIRE, "=# 0,-90 28,-90 22,-54 0,-48")
        spikes(art, BONE, "-20,-54,18 0,-48,12 20,-54,18", 5)
        art.form(BLOOD, "= 0,-62 26,-56! 30,-84! 35,-60! 18,-40! 0,-36", tone=0.15)
        spikes(art, BONE, "-20,-82,16 0,-80,10 20,-82,16", 5, 90)
        art.form(
            BLOOD, "= 0,-142! 24,-134 32,-116! 52,-122! 38,-96! 28,-78! 0,-80", tone=0.22, depth=0.7
        )
        art.ink("= 0,-96! 8,-85! 0,-88!")
        for _ in art.both():
            slit(art, 18, -103, 9, FIRE, -26)
            art.form(BLOOD, "2,-104,6 18,-117,10 38,-124,0", 1.6, tone=0.3)


def draw(art: Relief) -> None:
    for x, foot in (-262, -40), (214, -90), (266, -10):
        chain(art, f"{x},-200 {x},{foot}", (foot + 200) // 14, 8, IRON)
        art.form(
            STEEL, f"{x},{foot},8 {x - 14},{foot + 26},8 {x},{foot + 42},7 {x + 16},{foot + 24},0"
        )
    art.form(WINE, "# -330,100 330,100 330,230 -330,230", depth=0, tone=0)
    masonry(art, -330, 100, 330, 210)
    brazier(art, 232, 190, 0.95)
    subject(art)
    art.glow(30, 56, 120, FIRE[1])
    anvil(art, -140, 104, 1.3)
    art.flame(FIRE, "# -176,100 -214,58 -176,74 -172,26 -146,66 -112,34 -116,76 -80,70 -110,100")
    with art.at(-144, 88, 80, 0.42):
        card(art, BRASS)
        skull(art, 0, 0, 1.1, material=BRASS)
