"""What a run counts, and the rule of a tier."""

from palette import BILE, BLOOD, BRASS, MAGENTA, STEEL, VIOLET
from props import eye
from relics import coin, coins, gem
from relief import Relief


def corruption(art: Relief) -> None:
    for turn in range(0, 360, 60):
        with art.at(0, 0, turn):
            art.form(MAGENTA, "20,0,40 58,-14,27 82,10,14 76,50,0", tone=0.2)
    art.form(VIOLET, "o 0,0,48", tone=0.2)
    eye(art, 0, 0, 42, 0, BILE)


def spoils(art: Relief) -> None:
    coins(art, -40, 36, 6)
    coins(art, 26, 20, 7)
    coin(art, 26, 40, 44)


def tier(art: Relief) -> None:
    for y in 62, 26:
        art.form(STEEL, f"=# 0,{y - 22} 60,{y} 60,{y + 22} 0,{y}", depth=0.4, tone=0.25)
    art.form(BRASS, "=# 0,-96 18,-52 38,-76 44,-44 70,-62 56,4 0,-12", depth=0.5, tone=0.22)
    gem(art, BLOOD, 0, -38, 14)
