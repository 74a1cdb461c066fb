"""A module for each encounter, drawn about the middle of a window 600 by 400.

Each has `draw`, and the part of it that is also its icon: `subject`, within the circle `FOCUS`.
`GLASS` names the colours of its sky, which is brightest at `HALO`.
"""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from relief import Relief


def scene_of(encounter: str) -> ModuleType:
    return import_module(f"scenes.{encounter.replace('-', '_')}")


def close_up(encounter: str) -> Callable[[Relief], None]:
    scene = scene_of(encounter)
    x, y, radius = scene.FOCUS

    def draw(art: Relief) -> None:
        with art.at(0, 0, scale=100 / radius), art.at(-x, -y):
            scene.subject(art)

    return draw
