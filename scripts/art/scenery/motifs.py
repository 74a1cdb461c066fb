"""The gods' tokens, each about 100 units across and centred on the origin.

A motif is a list of shapes, one to a line: a tone, then path data. A star before the tone adds
the shape's mirror image, and a leading plus continues the line above. The tone "line" is a stroke.
"""

import random

from pen import (
    BONE,
    BRASS,
    GODS,
    GOLD,
    INK,
    apart,
    fill,
    glass,
    line,
    mix,
    oval,
    paired,
    pane,
    place,
    polar,
    polygon,
)

Tones = dict[str, str]

SKULL = """
bone M0-42C26-42 38-26 38-8C38 2 33 6 36 15L23 24L20 40Q0 47-20 40L-23 24L-36 15
+ C-33 6-38 2-38-8C-38-26-26-42 0-42Z
shade M14-39C32-34 38-20 38-8C38 2 33 6 36 15L23 24L20 40L14 42L16 20Q36-8 14-39Z
*ink M5 1L28-11Q33 6 20 11Q10 13 5 1Z
ink M0 9L6 23L0 21L-6 23Z
line M-11 31V42M0 32V43M11 31V42M-6-41L-2-30L-8-23"""
HORNS = """
*shade M24-32C52-30 62-48 52-80C88-50 78-6 32-6Z
*line M42-33L50-10M54-42L69-28M57-55L73-50"""
AXE = """
dark M-4-48H4V92H-4Z
*metal M4-34Q22-34 30-58C58-40 62-4 34 22Q26-10 4-12Z
*gold M30-58C58-40 62-4 34 22L31 12C48-8 47-32 27-50Z
*ink M22-29L30-23L22-17L17-23Z
gold M0-70L7-44L8-6H-8L-7-44Z
metal M0 104L-8 90L0 82L8 90Z
line M-4 40L4 45M-4 50L4 55M-4 60L4 65"""
BELL = """
tarnish M-8-40C-14-60 14-60 8-40Z
tarnish M-9 36C-14 56 14 56 9 36Z
metal M0-42C20-42 24-26 25-8C26 12 32 24 42 32V39H-42V32C-32 24-26 12-25-8C-24-26-20-42 0-42Z
gold M-8-36C-18-28-15 8-26 27H-16C-9 6-11-20-8-36Z
main M6-41C22-38 24-24 25-8Q26 4 22 6Q17 6 17-6Q14-12 11-8Q5-6 6-20Q0-30 6-41Z
line M-38 29H38M12 39L8 24L14 16L10 8"""
FLY = """
*line M8-12L24-24L28-38M10-4L32-8L42-18M8 14L24 36L22 48
main M0-4C22-2 20 34 0 44C-20 34-22-2 0-4Z
line M-14 16Q0 22 14 16M-11 28Q0 33 11 28
*pale M5-12C28-12 54 12 47 27C38 38 12 16 5-12Z
*line M6-11L36 18
dark M0-24C16-24 16 4 0 6C-16 4-16-24 0-24Z
*ember M1-30C2-44 18-40 16-28C14-18 0-20 1-30Z"""
FUNGUS = """
shade M-8-8C-4 16-14 32-13 50H12C6 32 12 14 8-8Z
tarnish M-44-6Q0 16 44-6Z
ember M-46-5C-40-30-18-46 0-46C20-46 40-30 46-5Q0-14-46-5Z
bone M-26-20a6 5 0 1 0 0-.1ZM-4-33a7 5 0 1 0 0-.1ZM16-21a6 5 0 1 0 0-.1Z"""
MIRROR = """
*metal M0-66Q8-50 24-52Q22-44 36-36Q34-24 44-12Q34-2 34 14Q18 22 8 36L4 50L8 72L0 86Z
gold M0-48C40-48 40 26 0 28C-40 26-40-48 0-48Z
light M0-41C31-41 31 19 0 21C-31 19-31-41 0-41Z
pale M-19 2Q-22-30 2-35Q-12-22-19 2Z
main M0 32L6 42L0 52L-6 42Z"""
ROSE = """
*dark M10 10Q50 4 58 40Q22 48 10 10Z
main M0-42Q20-48 28-28Q48-20 40 2Q46 26 22 32Q6 50-12 36Q-38 38-38 12Q-52-8-32-24Q-24-46 0-42Z
light M-4-28Q20-32 24-10Q34 12 12 22Q-8 32-20 14Q-36-8-18-18Z
main M-12-10Q2-24 14-8Q18 10 0 12Q-16 8-12-10Z
line M-4-2Q4-10 6 2M24-10L28-28M12 22L22 32M-20 14L-38 12M-18-18L-32-24"""
SERPENT_HEAD = """
ember M34 2L60 4L70-3L64 6L70 14L59 8L34 8Z
bone M32-4L31 10L25-2Z
main M-14-12Q4-28 22-18L44-8L42-2L14 2L36 16L32 22Q4 22-14 12Z
gold M10-14L26-10Q16-3 10-14Z"""
EYE = """
gold M-58 0Q0-56 58 0Q0 56-58 0Z
bone M-44 0Q0-40 44 0Q0 40-44 0Z
main M-20 0a20 20 0 1 0 40 0a20 20 0 1 0-40 0Z
ink M0-17Q9 0 0 17Q-9 0 0-17Z"""
FEATHER = """
main M0 42C-26 24-24-8-12-28L-10-16C-8-36 4-48 18-58C12-40 24-28 22-8L15-2L21 2C20 20 12 34 0 42Z
light M0 40C-12 18-8-14 8-38C6-16 18 10 0 40Z
gold M-4 60Q-4 10 5-16Q3 20 0 60Z"""
FLAME = """
main M0 46C-34 44-42 14-26-12Q-24 2-16 4C-22-22 4-32 0-62C22-44 22-22 18-8Q28-12 28-26
+ C48 6 36 44 0 46Z
light M0 44C-20 40-22 22-14 12Q-8 18-6 12C-8-4 4-10 6-24C16-6 6 8 14 14L21 8C24 28 16 42 0 44Z
pale M0 43Q-14 34 1 14Q14 34 0 43Z"""
TOME = """
*dark M0-30L62-36V40L0 46Z
*shade M0-30Q24-46 55-38V32Q24 26 0 40Z
*line M10-22Q26-31 46-27M10-10Q26-19 46-15M10 2Q26-7 38-5M10 14Q26 5 46 9M10 25Q22 18 34 18
main M-4 36H5V62L0 56L-4 62Z"""


def tones(god: str, light: float = 1) -> Tones:
    """A god's colours, sunk towards the dark as the light fails."""
    main = GODS[god]
    full = {
        "main": main,
        "light": mix(main, "#ffb060" if god == "khorne" else "#ffffff", 0.45),
        "pale": mix(main, "#fffbe8", 0.8),
        "dark": mix(main, INK, 0.55),
        "metal": "#c98f78" if god == "slaanesh" else BRASS,
        "gold": "#f0c2a8" if god == "slaanesh" else GOLD,
        "tarnish": "#6b4e24",
        "bone": BONE,
        "shade": "#b5a17c",
        "ember": "#c8562b",
        "ink": INK,
    }
    dusk = mix("#080403", main, 0.04)
    return {name: mix(dusk, colour, light) for name, colour in full.items()}


def draw(motif: str, colours: Tones, lead: float = 2.5) -> str:
    shapes = []
    for row in motif.replace("\n+", "").strip().splitlines():
        name, data = row.split(" ", 1)
        tone = name.lstrip("*")
        if tone == "line":
            shape = line(data, colours["ink"], max(lead * 0.8, 2))
        elif tone == "ink":
            shape = fill(data, colours["ink"])
        else:
            shape = glass(data, colours[tone], lead, colours["ink"])
        shapes.append(paired(shape) if name != tone else shape)
    return "".join(shapes)


def arrows(reach: float, girth: float = 1, short: float = 0.86) -> tuple[str, str, str]:
    """The eight-pointed star's barbed arrows: their outline, lit facets and shaded facets."""
    whole = lit = shaded = ""
    for bearing in range(0, 360, 45):
        length = reach * (short if bearing % 90 else 1)
        unit = reach * girth
        profile = [
            (0, 0),
            (0.056 * unit, 0.135 * unit),
            (0.022 * unit, length - 0.2 * unit),
            (0.105 * unit, length - 0.27 * unit),
            (0.045 * unit, length - 0.135 * unit),
            (0, length),
        ]
        left, right = (
            [polar(side * out, bearing + 90, polar(along, bearing)) for out, along in profile]
            for side in (-1, 1)
        )
        whole += polygon(left + right[-2:0:-1])
        # The light falls from the upper left.
        near, far = (left, right) if bearing < 180 else (right, left)
        lit += polygon(near)
        shaded += polygon(far)
    return whole, lit, shaded


def star(reach: float, lit: str, shaded: str, edge: float, girth: float = 1) -> str:
    """The bevelled star with its ring and boss."""
    whole, bright, dim = arrows(reach, girth, 0.94)
    ring, band = oval(0, 0, reach * 0.47), reach * 0.07 * girth
    return (
        line(ring, INK, band + 2 * edge)
        + line(ring, shaded, band)
        + line(oval(0, 0, reach * 0.47 + band / 4), lit, band / 2)
        + apart(whole, pane, INK, 2 * edge)
        + apart(bright, fill, lit)
        + apart(dim, fill, shaded)
    )


def sigil(chance: random.Random) -> str:
    """A letter of no alphabet, about 22 units tall: a clawed stroke and a mark."""
    stems = [
        "M5-11C-9-8-9 8 5 11C-4 5-4-5 5-11Z",
        "M4-11C-12-4 8 3-5 11C13 3-4-3 4-11Z",
        "M-6-11C8-10 3 4-1 11C0 2 3-7-6-11Z",
        "M-7-9C-8 13 8 13 7-9C4 7-4 7-7-9Z",
    ]
    marks = [
        "M4-3L6.5 0L4 3L1.5 0Z",
        "M-8-2Q0-7 8-5Q0-3-8-2Z",
        "M-7 3Q-3 10 7 7Q-2 6-7 3Z",
        "M-6-11L-4-8L-6-5L-8-8Z",
        "M0-12Q3 0 0 12Q-1 0 0-12Z",
    ]
    return "".join([chance.choice(stems), chance.choice(marks)])


def inscription(chance: random.Random, radius: float, colour: str) -> str:
    """A ring of sigils about the origin, with gaps for the star's arrows."""
    bearings = [step * 360 / 64 for step in range(64) if step % 8]
    return "".join(
        place(fill(sigil(chance), colour), *polar(radius, a), chance.choice((-1.2, 1.2)), a)
        for a in bearings
    )
