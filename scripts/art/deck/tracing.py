"""Turns a field of numbers into SVG path data along its zero line."""

import numpy as np
from shapes import Points

TOLERANCE = 1.0  # samples that a traced edge may stray
SPECK = 20  # islands of fewer square samples are dropped

# Marching squares. Corners: 1 top left, 2 top right, 4 bottom right, 8 bottom left.
# Edges: 0 top, 1 right, 2 bottom, 3 left. Each pair runs with the inside on its right.
CROSSINGS = {
    1: [(0, 3)],
    2: [(1, 0)],
    3: [(1, 3)],
    4: [(2, 1)],
    5: [(0, 3), (2, 1)],
    6: [(2, 0)],
    7: [(2, 3)],
    8: [(3, 2)],
    9: [(0, 2)],
    10: [(1, 0), (3, 2)],
    11: [(1, 2)],
    12: [(3, 1)],
    13: [(0, 1)],
    14: [(3, 0)],
}


def _loops(field: np.ndarray) -> list[Points]:
    field = np.pad(field, 1, constant_values=-1)
    width, flat = field.shape[1], field.ravel()
    inside = (field > 0).astype(np.uint8)
    case = inside[:-1, :-1] + 2 * inside[:-1, 1:] + 4 * inside[1:, 1:] + 8 * inside[1:, :-1]
    rows, columns = np.nonzero((case > 0) & (case < 15))
    cells, cases = rows * width + columns, case[rows, columns]
    # An edge is numbered 2 × its first sample, plus 1 if it runs down.
    offsets = (0, 3, 2 * width, 1)
    following: dict[int, int] = {}
    for number, pairs in CROSSINGS.items():
        base = 2 * cells[cases == number]
        for a, b in pairs:
            starts, ends = (base + offsets[a]).tolist(), (base + offsets[b]).tolist()
            following.update(zip(starts, ends, strict=True))
    loops = []
    for edge in sorted(following):
        chain = []
        while edge in following:
            chain.append(edge)
            edge = following.pop(edge)
        if len(chain) > 7:
            sample, down = np.divmod(np.array(chain), 2)
            near, far = flat[sample], flat[sample + np.where(down, width, 1)]
            share = near / (near - far)
            loops.append(np.c_[sample % width + share * (1 - down), sample // width + share * down])
    return [loop - 0.5 for loop in loops]


def _simplified(loop: Points, tolerance: float) -> Points:
    """Douglas–Peucker."""
    z = np.r_[loop, loop[:1]] @ np.array([1, 1j])
    far = int(np.abs(z - z[0]).argmax())
    keep, spans = {0, far}, [(0, far), (far, len(loop))]
    while spans:
        a, b = spans.pop()
        if b - a < 2:
            continue
        chord = z[b] - z[a]
        stray = np.abs(((z[a:b] - z[a]) * chord.conjugate()).imag)
        worst = int(stray.argmax())
        if stray[worst] > tolerance * abs(chord):
            keep.add(a + worst)
            spans += [(a, a + worst), (a + worst, b)]
    return loop[sorted(keep)]


def path_data(polygons: list[Points], digits: int = 0, tolerance: float = 0.1) -> str:
    words = []
    for polygon in polygons:
        points = np.round(_simplified(polygon, tolerance), digits) + 0.0
        steps = np.round(np.diff(points, axis=0), digits) + 0.0
        moves = " ".join(f"{x:g} {y:g}" for x, y in steps if x or y)
        if moves:
            words.append(f"M{points[0, 0]:g} {points[0, 1]:g}l{moves}z")
    return "".join(words).replace(" -", "-")


def trace(field: np.ndarray) -> str:
    """Path data, in samples, for everywhere that the field is above zero."""

    def area(loop: Points) -> float:
        x, y = loop.T
        return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2

    return path_data([loop for loop in _loops(field) if area(loop) > SPECK], 0, TOLERANCE)
