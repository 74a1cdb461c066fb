"""Things that several icons show."""

from anatomy import slit, spikes
from palette import ASH, BONE, BRASS, IRON, STEEL, WOOD, Material
from props import eye, plate, skull
from relief import Relief
from shapes import polar

HEART = "= 0,-26! 20,-46 46,-36 48,-4 24,28 0,56!"
CARD = "=# 0,-70 44,-70 50,-64 50,64 44,70 0,70"


def burning_skull(
    art: Relief, x: float, y: float, scale: float, fire: Material, bone: Material = BONE
) -> None:
    """The deck's skull with the detail that a large one needs."""
    skull(art, x, y, scale, material=bone)
    with art.at(x, y, 0, scale):
        for _ in art.both():
            art.swell("2,-3,4 12,-8,6 22,-10,3 | o 19,12,6,4", 0.7)
            art.shade("o 24,-14,5,9 | o 14,20,4,4", 0.3)
            art.cut("24,11 15,13 11,19 | 3,-9 2,-4 1,0", 1.3)
        for _ in art.both():
            slit(art, 12, 1.5, 5, fire)
            art.form(bone, "11,26,5.5 11,33,4 9,42,0", 1.6, tone=0.1)


def drop(art: Relief, material: Material, x: float, y: float, size: float) -> None:
    with art.at(x, y, 0, size / 10):
        art.form(material, "= 0,-20! 4,-10 10,1 7,9 0,11", 1.8, tone=0.18, cast=0)


def gem(art: Relief, material: Material, x: float, y: float, size: float) -> None:
    with art.at(x, y, 0, size / 10):
        art.form(material, "=# 0,-13 9,0 0,13", 1.8, depth=0, tone=0.2)
        art.shade("# 0,-14 10,0 0,14", 0.25, 0)
        art.shade("# 0,-14 -10,0 0,0", -0.25, 0)


def dagger(art: Relief, x: float, y: float, turn: float, scale: float, hilt: Material) -> None:
    """Its guard is at the origin, and its point 130 below."""
    with art.at(x, y, turn, scale):
        art.form(STEEL, "=# 0,0 17,0 13,20 22,28 15,38 18,76 0,132", depth=0, tone=0.25)
        art.shade("# 0,0 26,0 26,134 0,134", 0.3, 0)
        art.form(IRON, "0,-44,14 0,0,16", tone=0.2)
        art.cut("-9,-34 9,-29 | -9,-24 9,-19", 3)
        art.form(hilt, "= 0,-12! 24,-8 46,-24! 36,4 14,8 0,20!", tone=0.12)
        art.form(hilt, "=# 0,-68 14,-48 0,-36", tone=0.15)


def card(art: Relief, border: Material) -> None:
    """A blank card about the origin, 100 by 140."""
    art.form(BONE, CARD, depth=0.2, tone=0.22)
    art.trim(border, CARD, 5)


def set_eye(art: Relief, x: float, y: float, size: float, fire: Material, turn: float = 0) -> None:
    """An eye between brass lids."""
    with art.at(x, y, turn, size / 10):
        art.form(BRASS, "-13.6,0! 0,-7.6 13.6,0! 0,7.4", tone=0.1)
    eye(art, x, y, size, turn, fire)


def rays(
    art: Relief, material: Material, radius: float, length: float, count: int, y: float = 0
) -> None:
    """Spikes all round a circle, the first of them upright."""
    for number in range(count):
        heading = number * 360 / count - 90
        with art.at(*polar(0, y, radius, heading), heading, length / 20):
            art.form(material, "# 0,-5 20,0 0,5", 1.8, depth=0.6, tone=0.15, cast=0)


def maw(art: Relief, x: float, y: float, scale: float, teeth: int) -> None:
    """A grin, 100 wide at scale 1."""
    with art.at(x, y, 0, scale):
        art.ink("= 0,-6 28,-10 52,-24! 38,14 0,30")
        spikes(art, BONE, "-30,18,16 0,28,17 30,18,16", teeth - 1)
        spikes(art, BONE, "-38,-15,22 0,-6,20 38,-15,22", teeth, 90)


def coin(art: Relief, x: float, y: float, size: float, metal: Material = BRASS) -> None:
    with art.at(x, y, 0, size / 10):
        art.form(metal, "o 0,0,10", 1.8, depth=0.3, tone=0.22)
        art.shade("o 0,0,7.5", 0.25, 0)
        art.tint(None, "=# 0,-6 1.6,-1.6 6,0 1.6,1.6 0,6", 0)


def coins(art: Relief, x: float, y: float, count: int, metal: Material = BRASS) -> None:
    """A stack 56 wide, rising from its foot."""
    for number in range(count):
        with art.at(x + number * 7 % 5 - 2, y - number * 13):
            art.form(metal, "= 0,-8 28,-6! 28,6! 0,14", 1.8, depth=0.3, tone=0.16, cast=0)
            art.form(metal, "o 0,-6,28,9", 1.2, depth=0, tone=0.38, cast=0)


def anvil(art: Relief, x: float, y: float, scale: float) -> None:
    """Its face is at the origin, and its foot 70 below."""
    with art.at(x, y, 0, scale):
        shape = "-98,0! 80,0! 80,20! 40,28 32,44 62,60! 62,72! -52,72! -52,60! -24,44 -36,30 -70,20"
        art.form(IRON, shape, depth=0.5, tone=0.3, hatch=0)
        art.tint(STEEL, "# -100,-2 82,-2 82,10 -100,10")


def hammer(art: Relief, x: float, y: float, turn: float, scale: float) -> None:
    """The head is at the origin; the haft hangs below."""
    with art.at(x, y, turn, scale):
        art.form(WOOD, "0,0,13 0,110,15", tone=0.3)
        plate(art, STEEL, "=# 0,-18 22,-18 40,-25 40,25 22,18 0,18", BRASS, 5)


def pawn(art: Relief, material: Material, x: float, y: float, scale: float) -> None:
    """A hooded figure, 100 tall, standing on the origin."""
    with art.at(x, y, 0, scale):
        art.form(material, "= 0,-76 17,-66 20,-34 31,2! 18,-3! 11,4! 0,-1!", tone=0.12)
        art.cut("-7,-46 -10,-20 -15,-2 | 7,-46 10,-20 15,-2", 2)
        art.form(material, "= 0,-78 18,-70 28,-46! 16,-50! 10,-42! 0,-50!", 1.6, tone=0.16)
        art.form(material, "= 0,-104! 10,-90 14,-72 0,-58!", 1.6, tone=0.2)
        art.ink("= 0,-90! 9,-76 0,-64!")


def dove(art: Relief, x: float, y: float, scale: float) -> None:
    """Rising to the right, 170 across at scale 1."""
    with art.at(x, y, 0, scale):
        art.form(ASH, "10,0! 4,-44 34,-84! 38,-62! 48,-66! 44,-42! 52,-42! 34,-4!", tone=0.2)
        art.form(BRASS, "# 66,-22 88,-12 66,-8", 1.4, tone=0.2)
        body = (
            "72,-20 56,-32 36,-16 -10,0 -84,22! -72,32! -78,42! -62,44! -60,56! -20,32 30,30 60,6"
        )
        art.form(ASH, body, tone=0.36, depth=0.7)
        wing = """26,4! 4,-40 -70,-80! -60,-56! -74,-54! -54,-34! -64,-28! -42,-14! -48,-6!
            -14,14!"""
        art.form(ASH, wing, tone=0.38, depth=0.5)
        art.cut("-58,-55 -14,-30 | -52,-33 -10,-16 | -40,-14 -6,-2", 2.6)
        art.ink("o 58,-19,3.4")
