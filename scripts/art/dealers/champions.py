"""The face cards' figures, out of their frames, and the fire that rises when one is enraged."""

from importlib import import_module

from faces import SERVANTS
from palette import BLOOD, FIRE, GODS, NO_GOD
from props import flames
from relief import Relief
from setting import SIDE, halo, rose_window
from stock import placed

_TOP = 12


def champion(card: str) -> str:
    """Be'lakor is no card of the deck, and goes by his name."""
    portrait = import_module(f"portraits.{SERVANTS.get(card, card)}")
    god = GODS[card[1]] if card in SERVANTS else NO_GOD
    art = Relief()
    portrait.draw(art)
    foot = SIDE + _TOP
    body = art.svg(f"# 0,0 500,0 500,{foot} 0,{foot}", aura=god.glass[1])
    figure = placed(halo(god, *portrait.HALO, 128) + body, 0, -_TOP)
    return rose_window(god, 248, 290, god.glass[1:]) + figure


def rage() -> str:
    """Laid over the foot of a portrait, so it leaves the middle clear."""
    art = Relief()
    with art.at(250, 508):
        for _ in art.both():
            for x, scale in (196, 1.5), (140, 1.05), (84, 0.7), (28, 0.55):
                flames(art, BLOOD, x, 0, scale * 1.5)
            for x, scale in (204, 1.4), (156, 1.0), (104, 0.7), (52, 0.55), (0, 0.45):
                flames(art, FIRE, x, 4, scale)
    return placed(art.svg("# 0,0 500,0 500,500 0,500"), 0, 0, SIDE / 500)
