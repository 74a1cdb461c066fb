"""The Daemon Smith: a furnace for a belly, and a card on the anvil."""

from anatomy import arm, fist, folds, horn, slit, spikes
from palette import BLOOD, BONE, BRASS, FIRE, IRON, STEEL, WINE
from props import chain, plate, skull, studs
from relics import anvil, card, hammer, maw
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
        art.form(IRON, "= 0,-84 84,-66 92,0 106,80 84,170 80,220! 0,220", tone=0.25, hatch=20)
        studs(art, "-66,-6 0,-22 66,-6", 7, 4)
        art.form(BRASS, "= 0,-6 48,10 66,54 64,108! 0,108!", tone=0.1)
        art.flame(FIRE, "= 0,6 39,19 54,56 53,98! 0,98!", 2.4)
        art.ink("-32,16,7 -32,98,7 | -11,6,7 -11,98,7 | 11,6,7 11,98,7 | 32,16,7 32,98,7")
        art.glow(0, 56, 120, FIRE[1])
        for _ in art.both():
            spikes(art, STEEL, "70,-76,34 112,-58,40", 2)
            plate(art, BRASS, "46,-76! 96,-78 126,-28! 74,-30!", IRON, 4)
            horn(art, BONE, "22,-116,26 58,-128,22 72,-158,13 56,-186,0", 6, 0.1)
        art.form(BLOOD, "= 0,-138 28,-128 38,-98 30,-60 0,-40!", tone=0.18)
        folds(art, "-26,-118 0,-102 26,-118", 10)
        for _ in art.both():
            slit(art, 17, -98, 9, FIRE)
        maw(art, 0, -68, 0.52, 5)


def draw(art: Relief) -> None:
    for x, foot in (-262, -40), (214, -90), (266, -10):
        chain(art, f"{x},-200 {x},{foot}", (foot + 200) // 14, 8, IRON)
        art.form(
            STEEL, f"{x},{foot},8 {x - 14},{foot + 26},8 {x},{foot + 42},7 {x + 16},{foot + 24},0"
        )
    art.form(WINE, "# -330,100 330,100 330,230 -330,230", depth=0, tone=0)
    masonry(art, -330, 100, 330, 210)
    brazier(art, 250, 190, 1.05)
    subject(art)
    anvil(art, -140, 104, 1.3)
    art.flame(FIRE, "# -176,100 -214,58 -176,74 -172,26 -146,66 -112,34 -116,76 -80,70 -110,100")
    with art.at(-144, 88, 80, 0.42):
        card(art, BRASS)
        skull(art, 0, 0, 1.1, material=BRASS)
