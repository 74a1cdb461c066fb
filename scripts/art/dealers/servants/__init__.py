"""One file a god: `draw(art, mood)`, about the origin that `poses` gives."""

from importlib import import_module

from palette import God
from poses import Mood
from relief import Relief
from setting import SIDE, halo
from stock import placed


def servant(god: God, mood: Mood) -> str:
    art, beaten = Relief(), mood is Mood.BEATEN
    with art.at(250, 304 if beaten else 296):
        import_module(f"servants.{god.name}").draw(art, mood)
    body = art.svg("# 0,0 500,0 500,502 0,502", aura=god.glass[2 if beaten else 1])
    light = halo(god, 250, 186, 162)
    if beaten:
        light += f'<circle cx="250" cy="186" r="163" fill="{god.enamel[0]}" fill-opacity=".66"/>'
    return placed(light + body, 0, 0, SIDE / 500)
