"""Things that wind along a spine: serpents, briars, chains and cracks."""

import math
import random
from itertools import pairwise

from motifs import SERPENT_HEAD, Tones, draw
from pen import Point, curve, glass, line, oval, pane, place, polar, polygon, taper, trail


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def serpent(colours: Tones, girth: float, lead: float, *tail_to_head: Point) -> str:
    spine = curve(*tail_to_head, steps=8)
    marks = ""
    for index in range(4, len(spine) - 2, 2):
        size = girth * 0.36 * (0.25 + 0.75 * index / len(spine))
        heading = bearing(spine[index - 1], spine[index + 1])
        marks += polygon(polar(size, heading + turn, spine[index]) for turn in (0, 90, 180, 270))
    heading, size = bearing(*spine[-2:]), girth / 25
    side = math.copysign(1, heading)
    head = draw(SERPENT_HEAD, colours, lead / size)
    return (
        glass(taper(spine, girth / 5, girth), colours["main"], lead)
        + pane(marks, colours["gold"], lead / 3)
        + place(head, *spine[-1], side * size, heading - side * 90)
    )


def briar(colour: str, girth: float, lead: float, *through: Point) -> str:
    spine = curve(*through, steps=6)
    thorns = ""
    for index in range(1, len(spine) - 1, 2):
        heading = bearing(spine[index - 1], spine[index + 1])
        root, side = spine[index], 65 if index % 4 == 1 else -65
        tip = polar(girth * 2.1, heading + side, root)
        thorns += polygon([polar(girth * 0.7, heading, root), tip, polar(-girth, heading, root)])
    return pane(thorns, colour, lead) + pane(taper(spine, girth, girth / 3), colour, lead)


def chain(colour: str, ink: str, size: float, *through: Point) -> str:
    spine = curve(*through, steps=60)
    joints = [spine[0]]
    for point in spine:
        if math.dist(point, joints[-1]) >= size * 2.6:
            joints.append(point)
    links = [(oval(*joint, size)) for joint in joints] + [
        trail(polar(size * along, bearing(a, b), a) for along in (0.5, 2.2))
        for a, b in pairwise(joints)
    ]
    return "".join(line(link, ink, size * 0.9) + line(link, colour, size * 0.45) for link in links)


def crack(chance: random.Random, start: Point, heading: float, steps: int, width: float) -> str:
    spine, branches = [start], ""
    for step in range(steps):
        spine.append(polar(chance.uniform(9, 26), heading + chance.uniform(-42, 42), spine[-1]))
        if steps - step > 4 and chance.random() < 0.22:
            turn = heading + chance.choice((-48, 48))
            branches += crack(chance, spine[-1], turn, (steps - step) // 2, width / 2)
    return taper(spine, width) + branches
