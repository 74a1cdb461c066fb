"""The palette, and small helpers that write the SVG which QtSvg draws well."""

import math
import re
from collections.abc import Callable, Iterable

Point = tuple[float, float]

INK, STONE, BRASS, GOLD, BONE = "#0e0b0a", "#1a1412", "#b8924a", "#e2c275", "#ece0c4"
GODS = {"khorne": "#c8322b", "nurgle": "#8fa83a", "slaanesh": "#a86ad0", "tzeentch": "#3f9be0"}


def number(value: float) -> str:
    return f"{round(value, 1 if abs(value) > 4 else 3) + 0:g}"


def mix(start: str, end: str, share: float) -> str:
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def tag(name: str, body: str = "", **attributes: str | float) -> str:
    text = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{text}>{body}</{name}>\n" if body else f"<{name}{text}/>\n"


def picture(width: int, height: int, *parts: str) -> str:
    # A mirrored drawing repeats its gradients, and each may be defined only once.
    body, definition = "".join(parts), re.compile(r"<defs>(.*?)</defs>\n", re.DOTALL)
    gradients = "".join(dict.fromkeys(definition.findall(body)))
    return tag(
        "svg",
        "\n" + tag("defs", gradients) + definition.sub("", body),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        stroke_linejoin="round",
    )


def fill(data: str, paint: str, alpha: float = 1) -> str:
    return tag("path", d=data, fill=paint, **({"fill_opacity": alpha} if alpha < 1 else {}))


def apart(data: str, paint: Callable[..., str], *style: str | float) -> str:
    """Paint each subpath alone: Qt is many times slower on one path that spans the picture."""
    return "".join(paint(f"M{piece}", *style) for piece in data.split("M")[1:])


def line(data: str, paint: str, width: float, alpha: float = 1, **more: str) -> str:
    faint = {"stroke_opacity": alpha} if alpha < 1 else {}
    return tag("path", d=data, fill="none", stroke=paint, stroke_width=width, **faint, **more)


def pane(data: str, paint: str, lead: float, ink: str = INK) -> str:
    """A filled shape with a dark outline."""
    if not lead:
        return fill(data, paint)
    return tag("path", d=data, fill=paint, stroke=ink, stroke_width=lead)


def place(body: str, x: float, y: float, size: float = 1, turn: float = 0) -> str:
    """Move, turn and scale a drawing. A negative size mirrors it left to right."""
    moves = f"translate({number(x)} {number(y)})"
    if turn:
        moves += f" rotate({number(turn)})"
    if size != 1:
        moves += f" scale({number(size)} {number(abs(size))})"
    return tag("g", body, transform=moves)


def paired(body: str, axis: float = 0) -> str:
    return body + place(body, 2 * axis, 0, -1)


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at a bearing, measured clockwise from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def trail(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{number(x)} {number(y)}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return trail(points) + "Z"


def box(x: float, y: float, width: float, height: float) -> str:
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    arc = f"a{number(across)} {number(down or across)} 0 1 0 "
    span = number(2 * across)
    return f"M{number(x - across)} {number(y)}{arc}{span} 0{arc}-{span} 0Z"


def sector(inner: float, outer: float, start: float, end: float, centre: Point = (0, 0)) -> str:
    steps = max(1, round((end - start) / 3))
    bearings = [start + (end - start) * step / steps for step in range(steps + 1)]
    rim = [polar(outer, bearing, centre) for bearing in bearings]
    return polygon(rim + [polar(inner, bearing, centre) for bearing in reversed(bearings)])


def curve(*points: Point, steps: int = 14) -> list[Point]:
    """Points along a smooth (Catmull-Rom) curve through the given ones."""
    knots = [complex(*point) for point in (points[0], *points, points[-1])]
    found = []
    for index in range(len(points) - 1):
        a, b, c, d = knots[index : index + 4]
        for t in (step / steps for step in range(steps)):
            z = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            found.append((z.real, z.imag))
    return [*found, points[-1]]


def taper(spine: list[Point], start: float, end: float = 0) -> str:
    """The outline of a limb, horn or crack that narrows along a spine."""
    knots = [complex(*point) for point in spine]
    left, right = [], []
    for index, z in enumerate(knots):
        heading = knots[min(index + 1, len(knots) - 1)] - knots[max(index - 1, 0)]
        width = start + (end - start) * index / (len(knots) - 1)
        side = heading / abs(heading) * 1j * width / 2
        left.append(z + side)
        right.append(z - side)
    return polygon((z.real, z.imag) for z in left + right[::-1])


Stop = tuple[float, str] | tuple[float, str, float]


def _stops(stops: Iterable[Stop]) -> str:
    return "".join(
        tag("stop", offset=at, stop_color=colour, stop_opacity=alpha[0] if alpha else 1)
        for at, colour, *alpha in stops
    )


def radial(name: str, x: float, y: float, radius: float, *stops: Stop) -> str:
    where = {"cx": x, "cy": y, "r": radius, "gradientUnits": "userSpaceOnUse"}
    return tag("defs", tag("radialGradient", _stops(stops), id=name, **where))


def linear(name: str, start: Point, end: Point, *stops: Stop) -> str:
    where = dict(zip(("x1", "y1", "x2", "y2"), (*start, *end), strict=True))
    body = tag("linearGradient", _stops(stops), id=name, gradientUnits="userSpaceOnUse", **where)
    return tag("defs", body)


def glass(data: str, colour: str, lead: float, ink: str = INK) -> str:
    """A pane that darkens away from its upper left, as thick glass does."""
    name = f"glass-{colour[1:]}"
    stops = _stops([(0.25, colour), (1, mix(colour, "#140604", 0.42))])
    gradient = tag("radialGradient", stops, id=name, cx=0.4, cy=0.3, r=0.85)
    return tag("defs", gradient) + pane(data, f"url(#{name})", lead, ink)


def glow(name: str, x: float, y: float, radius: float, colour: str, alpha: float) -> str:
    fade = [(at, colour, alpha * (1 - at) ** 2) for at in (0, 0.2, 0.4, 0.6, 0.8, 1)]
    return radial(name, x, y, radius, *fade) + fill(oval(x, y, radius), f"url(#{name})")
