"""The smallest pictures: the application's icon and the sparks of each god's flourish."""

import motifs
from motifs import arrows, draw, tones
from pen import (
    GODS,
    GOLD,
    INK,
    fill,
    glow,
    linear,
    mix,
    oval,
    pane,
    picture,
    place,
    radial,
)

PETAL = """
light M-6 54C-14 26-44 10-34-24C-28-44-6-44 10-58C14-40 42-30 38 0C34 28 6 32-6 54Z
main M-6 54C4 24 28 14 24-12Q20-34 10-58C14-40 42-30 38 0C34 28 6 32-6 54Z
pale M-8 30C-26 6-28-18-12-32C-16-10-12 10-8 30Z"""


def flourish(god: str) -> str:
    colours = tones(god) | {"ink": mix(GODS[god], INK, 0.6)}
    motif, x, y, size, turn = {
        "khorne": (motifs.AXE, 36, 28, 0.35, 30),
        "nurgle": (motifs.FLY, 32, 31, 0.54, 0),
        "slaanesh": (PETAL, 32, 32, 0.48, 25),
        "tzeentch": (motifs.FEATHER, 32, 32, 0.5, 20),
    }[god]
    if god == "khorne":
        colours |= {"metal": "#ff5a2a", "gold": "#ffe08a", "dark": "#e2a24a"}
    if god == "nurgle":
        colours |= {"main": "#bcdc44", "dark": "#7c9a2c"}
    sprite = place(draw(motif, colours, 2), x, y, size, turn)
    if god == "tzeentch":
        fire = colours | {"main": "#f060b8", "light": "#ffc060"}
        sprite = place(draw(motifs.FLAME, fire, 0), 34, 30, 0.42, 20) + sprite
    return picture(64, 64, glow("halo", 32, 32, 32, GODS[god], 1), sprite)


def icon() -> str:
    tile = "M52 6H204Q250 6 250 52V204Q250 250 204 250H52Q6 250 6 204V52Q6 6 52 6Z"
    boss = pane(oval(0, 0, 33), GOLD, 4) + pane(oval(0, 0, 25), "url(#gem)", 3)
    # No ring: at 16 pixels it would blur the arrows into a disc.
    whole, lit, shaded = arrows(116, 1.6, 1)
    points = pane(whole, INK, 6) + fill(lit, "url(#gold)") + fill(shaded, "#dcb050")
    pupil = fill("M0-21Q12 0 0 21Q-12 0 0-21Z", INK)
    return picture(
        256,
        256,
        radial("fire", 128, 128, 160, (0, "#c8322b"), (0.45, "#6a130f"), (1, "#160808")),
        radial("gem", 0, 4, 26, (0, "#ffd060"), (0.5, "#f0602a"), (1, "#9c1a14")),
        linear("gold", (0, -110), (0, 110), (0, "#fff2c4"), (1, GOLD)),
        pane(tile, "url(#fire)", 5, "#8a6a32"),
        place(points + boss + pupil, 128, 128),
    )
