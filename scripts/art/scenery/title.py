"""The ruined hall: ablaze behind the title, and dark behind the other screens."""

import random

from gods import looming
from growths import chain, crack
from motifs import arrows, inscription, star
from pen import (
    GODS,
    INK,
    apart,
    box,
    curve,
    fill,
    glow,
    line,
    linear,
    mix,
    oval,
    paired,
    pane,
    picture,
    place,
    polar,
    polygon,
    radial,
    taper,
    trail,
)

STAR = (800, 215)
HORIZON = 690
NIGHT = "#070505"


def _arch(x: float, half: float, apex: float, foot: float) -> str:
    spring = apex + half * 1.6
    return (
        f"M{x - half} {foot}V{spring}Q{x - half} {apex + half * 0.55} {x} {apex}"
        f"Q{x + half} {apex + half * 0.55} {x + half} {spring}V{foot}Z"
    )


def _floor(top: float, colour: str, alpha: float) -> str:
    rays = "".join(trail([(800 + n * 70, top), (800 + n * 230, 900)]) for n in range(-11, 12))
    rows = "".join(f"M0 {top + (900 - top) * (n / 6) ** 1.8:.0f}H1600" for n in range(6))
    return apart(rays + rows, line, colour, 2, alpha)


def hall() -> str:
    chance = random.Random(4)
    parts = [
        linear("air", (0, 0), (0, 900), (0, "#0b0808"), (0.8, "#1f1613"), (1, "#0e0b0a")),
        fill(box(0, 0, 1600, 900), "url(#air)"),
    ]
    courses = "".join(
        f"M0 {y}H1600" + "".join(f"M{x + y % 120} {y}v60" for x in range(-40, 1600, 120))
        for y in range(0, 780, 60)
    )
    parts.append(line(courses, NIGHT, 1.1, 0.6))
    for (god, colour), x in zip(GODS.items(), (130, 400, 1200, 1470), strict=True):
        glass = [(0, mix(INK, colour, 0.06)), (1, mix(INK, colour, 0.3))]
        leads = "".join(f"M{x - 66} {y}l132 88m0-88l-132 88" for y in range(290, 610, 44))
        lights = _arch(x - 33, 33, 236, 690) + _arch(x + 33, 33, 236, 690)
        parts += [
            linear(god, (0, 140), (0, 700), *glass),
            pane(_arch(x, 84, 110, 704), "#211915", 4, NIGHT),
            pane(_arch(x, 66, 140, 690), f"url(#{god})", 4, NIGHT),
            line(leads, NIGHT, 1.1),
            line(lights + oval(x, 212, 27), NIGHT, 7),
            fill(
                polygon([(x - 66, 790), (x + 66, 790), (x * 1.2 - 70, 900), (x * 1.2 - 250, 900)]),
                colour,
                0.05,
            ),
        ]
    for x in (265, 535, 1065, 1335):
        parts += [
            fill(box(x - 24, 0, 48, 780), "#0b0807"),
            fill(box(x - 10, 0, 12, 780), "#1c1512"),
            pane(box(x - 32, 250, 64, 16) + box(x - 34, 744, 68, 36), "#1a1310", 2, NIGHT),
        ]
    wheel = line(oval(0, 0, 168) + oval(0, 0, 204), "#2c2115", 2) + inscription(
        chance, 186, "#2c2115"
    )
    parts += [
        place(wheel + star(250, "#312517", "#20180f", 2), 800, 400),
        _floor(780, NIGHT, 0.7),
    ]
    return picture(1600, 900, *parts)


def _sky(chance: random.Random) -> str:
    heat = [(0, "#ffb04a"), (0.1, "#d8561c"), (0.22, "#6a1810"), (0.42, "#220c0d"), (1, "#0a0708")]
    parts = [radial("sky", *STAR, 980, *heat), fill(box(0, 0, 1600, 900), "url(#sky)")]
    # Smoke wheels about the star.
    for _ in range(70):
        radius, start = chance.uniform(210, 800), chance.uniform(0, 360)
        sweep, width = chance.uniform(3, 6), chance.uniform(8, 16) + radius / 22
        spine = [polar(radius + n * 5, start + n * sweep) for n in range(13)]
        spine = [(STAR[0] + x * 1.15, STAR[1] + y * 0.8) for x, y in spine]
        wisp = taper(spine[:7], 0, width) + taper(spine[6:], width)
        parts.append(fill(wisp, *chance.choice([(NIGHT, 0.2), (NIGHT, 0.14), ("#e0602a", 0.06)])))
    return "".join(parts)


def _burning_star(chance: random.Random) -> str:
    parts = []
    for colour, alpha, reach in (
        ("#e0481a", 0.55, 235),
        ("#ff9428", 0.7, 185),
        ("#ffdc80", 0.9, 142),
    ):
        tongues = ""
        for step in range(36):
            a, tip = step * 10 + chance.uniform(-4, 4), reach * chance.uniform(0.75, 1.08)
            x, y = polar(tip, a + chance.uniform(-5, 5))
            way = [polar(60, a), polar(tip * 0.62, a + 5), polar(tip * 0.82, a - 3), (x, y - 18)]
            tongues += taper(curve(*way, steps=4), 36)
        parts.append(apart(tongues, fill, colour, alpha))
    parts += [
        glow("core", 0, 0, 170, "#fff6d0", 1),
        apart(arrows(186, 1.05, 0.94)[0], line, "#ffd070", 11, 0.55),
        star(186, "#5a3618", "#1c0f0a", 1.5, 1.05),
        radial("pupil", 0, 0, 28, (0, "#fff6d0"), (0.6, "#ff9428"), (1, "#a82010")),
        pane(oval(0, 0, 27), "url(#pupil)", 7),
        fill("M0-24Q12 0 0 24Q-12 0 0-24Z", INK),
    ]
    return place("".join(parts), *STAR)


def _gods() -> str:
    stands = [
        ("khorne", 240, 270, 1.02),
        ("tzeentch", 1360, 270, 1.02),
        ("nurgle", 440, 490, 0.68),
        ("slaanesh", 1166, 470, 0.76),
    ]
    return "".join(
        glow(f"{god}-light", x, y - 10, 330 * size, GODS[god], 1) + place(looming(god), x, y, size)
        for god, x, y, size in stands
    )


def _spires(chance: random.Random, foot: float, tallest: float, colour: str) -> str:
    outline, x = [(0, 900)], 0.0
    while x < 1600:
        width, top = chance.uniform(14, 44), foot - tallest * chance.random() ** 2
        peak = top - chance.choice((4, 8, width * 1.6))
        left, right, eave = x + width * 0.2, x + width * 0.8, top + 9
        outline += [(x, foot), (x + 1, top - 6), (left, eave), (left, top), (x + width / 2, peak)]
        outline += [(right, top), (right, eave), (x + width - 1, top - chance.uniform(-9, 9))]
        x += width
    return fill(polygon([*outline, (1600, foot), (1600, 900)]), colour)


def _ruin() -> str:
    """The left-hand pier and what remains of its vault."""
    pier = (
        "M0-9H470L446 22L410 14L388 40L350 30C200 40 100 120 84 290H100V312L82 326V760L104 780V820"
        "L130 836V909H0Z"
    )
    ribs = "M340 10C180 22 76 110 60 290M56 330V760M28 330V760M0 300H96M0 780H100"
    joints = "M110 182L60 160M160 102L122 62M240 54L220 6"
    return (
        chain("#3a2014", NIGHT, 6, (420, 10), (470, 92), (560, 76), (610, -10))
        + pane(pier, NIGHT, 2, "#4a2416")
        + line(ribs + joints, "#24140f", 3)
    )


def title() -> str:
    chance = random.Random(21)
    rifts = "".join(
        crack(chance, (x, 905), (800 - x) / 9, 10, 7) for x in (230, 420, 640, 930, 1160, 1380)
    )
    embers = "".join(
        fill(
            oval(chance.gauss(800, 340), chance.uniform(20, 860), chance.uniform(0.8, 2.4)),
            "#ffb050",
            chance.uniform(0.3, 0.9),
        )
        for _ in range(130)
    )
    return picture(
        1600,
        900,
        _sky(chance),
        _burning_star(chance),
        linear("haze", (0, 480), (0, 720), (0, "#c8481c", 0), (1, "#c8481c", 0.5)),
        fill(box(0, 480, 1600, 240), "url(#haze)"),
        _spires(chance, HORIZON - 20, 110, "#38140f"),
        _gods(),
        linear("mist", (0, 590), (0, 736), (0, "#5a1c12", 0), (1, "#6a2414", 0.95)),
        fill(box(0, 590, 1600, 146), "url(#mist)"),
        _spires(chance, HORIZON + 36, 56, "#140a09"),
        linear("ground", (0, 730), (0, 900), (0, "#2c140e"), (1, NIGHT)),
        fill(box(0, 736, 1600, 164), "url(#ground)"),
        _floor(736, NIGHT, 0.8),
        apart(rifts, line, "#e0481a", 7, 0.16),
        linear("lava", (0, 740), (0, 900), (0, "#5a1c10"), (1, "#e8641e")),
        apart(rifts, fill, "url(#lava)"),
        embers,
        paired(place(_ruin(), -44, 0), 800),
    )
