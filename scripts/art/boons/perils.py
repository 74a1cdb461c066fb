"""The perilous tables. Each function is named for its peril."""

from anatomy import spikes
from palette import ASH, BLOOD, BONE, FIRE, IRON, STEEL, WINE
from props import flames, skull
from relics import card, coin, coins
from relief import Relief


def loaded(art: Relief) -> None:
    art.form(BONE, "=# 0,-88 78,-48 78,44 0,92", depth=0, tone=0.3)
    art.shade("# 0,-6 80,-48 80,46 0,94", 0.5, 0)
    art.shade("# 0,-6 -80,-48 -80,46 0,94", 0.22, 0)
    art.cut("-78,-48 0,-6 | 78,-48 0,-6 | 0,-6 0,92", 4)
    art.ink("o -58,-12,8,11 | o -39,22,8,11 | o -20,56,8,11 | o 22,20,8,11 | o 56,28,8,11")
    skull(art, 0, -50, 0.8, material=BLOOD)


def guttering(art: Relief) -> None:
    art.form(ASH, "20,-50,6 48,-64,13 64,-88,9 92,-88,0", 1.4, tone=0.2)
    with art.at(0, -8, 32):
        flames(art, FIRE, 0, 0, 0.72)
    art.form(IRON, "= 0,52 84,46! 56,76 0,84", tone=0.35)
    art.form(BONE, "-34,-12! -10,2 32,4! 36,44 62,56 0,64 -58,56 -38,42", tone=0.25)
    art.form(BONE, "-32,-8,13 -36,30,9 | 14,8,13 14,34,9 | 44,58,13 44,88,8", 1.6, tone=0.35)
    art.ink("-2,4,6 4,-16,5")


def high(art: Relief) -> None:
    coins(art, -56, 44, 5, STEEL)
    coins(art, 56, 44, 7, BLOOD)
    coins(art, 0, 76, 13)


def godless(art: Relief) -> None:
    for x, y, turn, half in (-10, 0, -12, -1), (14, 10, 14, 1):
        with art.at(x, y, turn):
            crack = "4,-84! -10,-44! 10,-14! -8,22! 8,50! 0,84!"
            rim = f"{half * 56},62 {half * 80},0 {half * 56},-62"
            art.form(ASH, f"{crack} {rim}", depth=0.4, tone=0.2, hatch=40)
            with art.at(0, 0, flip=half < 0):
                art.tint(None, "16,-14! 56,-28! 52,2 30,6 | # 12,40 44,46 40,56 12,52", 0)


def barbed(art: Relief) -> None:
    with art.at(0, -2, -8, 1.15):
        card(art, BLOOD)
    for row in "-96,-16,{0} -10,-20,{0} 96,-66,{0}", "-92,14,{0} 0,42,{0} 92,34,{0}":
        spikes(art, BLOOD, row.format(38), 4, -80)
        spikes(art, BLOOD, row.format(32), 3, 100)
        art.form(WINE, row.format(16), tone=0.3)


def lean(art: Relief) -> None:
    art.form(ASH, "= 0,0! 90,0! 68,52 28,72! 30,84! 0,84!", tone=0.2, hatch=0)
    art.cut("30,10 40,34! 26,44! 32,64", 5)
    art.form(ASH, "o 0,0,90,22", depth=0.2, tone=0.3)
    art.ink("o 0,1,78,14 | # -58,10 -34,14 -44,40")
    coin(art, 0, -56, 30)
