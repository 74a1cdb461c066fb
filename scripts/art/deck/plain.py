"""The plain deck: red and black on white, with simple courts."""

from palette import INK
from pips import pips
from stock import HALF_TURN, SIGNS, index, path, placed

RED, WHITE, GOLD, SKIN = "#ac0816", "#fdfcf8", "#eab63c", "#fbe9d2"
COLOURS = {"H": RED, "D": RED, "S": INK, "C": INK}

# The upper half of each court, about the centre of the card, from back to front.
_COURTS = {
    "K": (
        ("robe", "= 0,-124 60,-116 102,-84! 102,0! 0,0!"),
        (WHITE, "= 0,-126 56,-124 76,-104! 26,0! 0,0!"),
        (GOLD, "=# 0,-110 40,-110 10,0 0,0"),
        (WHITE, "= 0,-226 46,-222 56,-170 66,-134! 0,-130"),
        (SKIN, "= 0,-226 38,-220 40,-170 0,-130"),
        (WHITE, "= 0,-160 20,-164 41,-178! 36,-128 0,-84!"),
        (WHITE, "= 0,-166! 16,-166 34,-148! 14,-150 0,-156!"),
        (GOLD, "=# 0,-296 18,-256 34,-284 42,-254 64,-278 48,-216 0,-216"),
        ("robe", "=# 0,-250 9,-236 0,-222"),
    ),
    "Q": (
        (GOLD, "= 0,-246 44,-232 60,-180 66,-130 80,-96! 0,-90"),
        ("robe", "= 0,-112 56,-106 92,-76 102,0! 0,0!"),
        (WHITE, "= 0,-112 54,-108! 40,-64 0,-40!"),
        (SKIN, "= 0,-150 15,-150! 17,-118 38,-106! 0,-68"),
        (SKIN, "= 0,-226! 22,-208 38,-198! 33,-156 0,-128"),
        (RED, "= 0,-153 12,-152! 0,-144"),
        (GOLD, "o 0,-88,6 | o 14,-95,5 | o -14,-95,5"),
        (WHITE, "= 0,-284! 14,-258! 30,-272! 34,-250! 52,-256! 40,-224! 0,-234"),
        ("robe", "o 0,-288,8 | o 31,-276,7 | o -31,-276,7 | o 54,-260,6 | o -54,-260,6"),
    ),
    "J": (
        (GOLD, "= 0,-226 46,-220 52,-170 60,-146! 0,-144"),
        ("robe", "= 0,-116 60,-110 102,-84! 102,0! 0,0!"),
        (GOLD, "# 50,-112 78,-100 14,0 -14,0"),
        (WHITE, "=# 0,-140 24,-140 52,-108 22,-92 0,-112"),
        (SKIN, "= 0,-226 36,-218 36,-166 20,-138 0,-130"),
        (INK, "-10,-150,1 0,-149,2 10,-151,1"),
        (WHITE, "10,-246! 30,-284 88,-298! 66,-262"),
        ("robe", "-44,-212! -68,-232 -36,-262 30,-262 62,-236 44,-212!"),
        (GOLD, "=# 0,-222 45,-222 44,-208 0,-208"),
    ),
}
_FEATURES = "o 16,-188,4.5 | o -16,-188,4.5 | 1,-186,2 5,-170,3 -3,-168,2"


def _court(rank: str, suit: str) -> str:
    line = f'stroke="{INK}" stroke-width="3" stroke-linejoin="round"'
    robe = RED if COLOURS[suit] == RED else "#33333c"
    half = "".join(
        path(shape, f'fill="{robe if fill == "robe" else fill}" {line}')
        for fill, shape in _COURTS[rank]
    )
    half += path(_FEATURES, f'fill="{INK}"')
    half += placed(path(SIGNS[suit], f'fill="{WHITE}"'), -68, -36, 0.42)
    return placed(half, 250, 350) + placed(half, 250, 350, turn=180)


def plain_card(rank: str, suit: str) -> str:
    sign = path(SIGNS[suit], f'fill="{COLOURS[suit]}"')
    frame = (
        '<rect x="148" y="36" width="204" height="628" rx="8" fill="#f5f1e6" stroke="#a8a296" '
        'stroke-width="3"/>'
    )
    if rank == "A":
        middle = placed(sign, 250, 350, 2.5)
    else:
        middle = frame + (_court(rank, suit) if rank in _COURTS else pips(rank, sign))
    corner = index(rank, suit, COLOURS[suit])
    return f"""<rect x="1.5" y="1.5" width="497" height="697" rx="28.5" fill="{WHITE}"
stroke="#8a8680" stroke-width="3"/>
{middle}{corner}<g transform="{HALF_TURN}">{corner}</g>"""
