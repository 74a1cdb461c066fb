"""A small notation for outlines, so that a figure reads as a list of points.

    "0,0 40,10! 20,50"      a smooth closed curve; "!" marks a corner
    "# 0,0 40,10 20,50"     straight edges
    "= 0,0 40,10 0,50"      half an outline, mirrored about x = 0 ("=#" with straight edges)
    "0,0,12 40,10,8 ..."    a tapered stroke: x, y, width
    "o 0,0,20"              a circle; "o x,y,rx,ry" or "o x,y,rx,ry,degrees" is an ellipse
    "... | ..."             several at once

The y axis runs down, and a card is 500 by 700.
"""

import numpy as np

Points = np.ndarray
Shape = str | list[Points]


def _read(text: str) -> tuple[Points, list[bool]]:
    words = text.split()
    points = [[float(n) for n in word.rstrip("!").split(",")] for word in words]
    return np.array(points), [word.endswith("!") for word in words]


def _spline(points: Points, corners: list[bool], closed: bool, steps: int = 10) -> Points:
    count = len(points)
    t = np.linspace(0, 1, steps, endpoint=False)[:, None]

    def tangent(i: int, chord: Points) -> Points:
        if corners[i] or (not closed and i in (0, count - 1)):
            return chord
        across = points[(i + 1) % count] - points[i - 1]
        return across * np.hypot(*chord[:2]) / (np.hypot(*across[:2]) + 1e-9)

    pieces = []
    for i in range(count if closed else count - 1):
        j = (i + 1) % count
        a, d = points[i], points[j]
        b, c = a + tangent(i, d - a) / 3, d - tangent(j, d - a) / 3
        pieces.append((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)
    return np.vstack(pieces if closed else [*pieces, points[-1:]])


def curve(text: str) -> Points:
    """An open curve through the points, keeping any third column."""
    return _spline(*_read(text), closed=False)


def along(text: str, count: int) -> list[tuple[float, ...]]:
    """Evenly spaced stations on a curve: x, y, (width, if given,) heading in degrees."""
    line = curve(text)
    run = np.r_[0, np.cumsum(np.hypot(*np.diff(line[:, :2], axis=0).T))]
    slope = np.gradient(line[:, :2], axis=0)
    table = np.c_[line, np.degrees(np.unwrap(np.arctan2(slope[:, 1], slope[:, 0])))]
    stops = np.linspace(0, run[-1], count)
    return [tuple(float(np.interp(s, run, column)) for column in table.T) for s in stops]


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    return x + radius * np.cos(np.radians(degrees)), y + radius * np.sin(np.radians(degrees))


def turned(points: Points, degrees: float) -> Points:
    cos, sin = polar(0, 0, 1, degrees)
    return points @ np.array([[cos, sin], [-sin, cos]])


def oval(x: float, y: float, rx: float, ry: float = 0, degrees: float = 0) -> Points:
    turn = np.linspace(0, 2 * np.pi, int(20 + rx / 2), endpoint=False)
    return turned(np.c_[rx * np.cos(turn), (ry or rx) * np.sin(turn)], degrees) + np.array([x, y])


def ribbon(spine: Points) -> Points:
    """The outline of a stroke whose third column is its width, with round ends."""
    middle, radius = spine[:, :2], np.maximum(spine[:, 2:], 0) / 2
    slope = np.gradient(middle, axis=0)
    heading = np.arctan2(slope[:, 1], slope[:, 0])
    side = np.c_[np.sin(heading), -np.cos(heading)] * radius

    def cap(i: int, start: float) -> Points:
        turn = heading[i] + start + np.linspace(0, np.pi, 9)[1:-1]
        return middle[i] + radius[i] * np.c_[np.cos(turn), np.sin(turn)]

    return np.vstack([middle + side, cap(-1, -np.pi / 2), (middle - side)[::-1], cap(0, np.pi / 2)])


def strokes(text: str, width: float) -> list[Points]:
    """Lines that swell in the middle and end in points, like the cuts of a gouge."""
    lines = [curve(part) for part in text.split("|")]
    return [
        ribbon(np.c_[line, width * np.sin(np.linspace(0.1, 3.04, len(line))) ** 0.7])
        for line in lines
    ]


def outlines(shape: Shape) -> list[Points]:
    return [_outline(p.strip()) for p in shape.split("|")] if isinstance(shape, str) else shape


def _outline(text: str) -> Points:
    body = text.lstrip("=#o")
    marks = text[: len(text) - len(body)]
    points, corners = _read(body)
    if "o" in marks:
        return oval(*points[0])
    if points.shape[1] == 3:
        return ribbon(curve(body))
    if "=" in marks:
        back = [i for i in reversed(range(len(points))) if points[i, 0]]
        points = np.vstack([points, points[back] * (-1, 1)])
        corners += [corners[i] for i in back]
    return points if "#" in marks else _spline(points, corners, closed=True)
