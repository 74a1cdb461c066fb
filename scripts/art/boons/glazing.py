"""Cutting panes to a window, since QtSvg clips nothing."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPolygonF
from shapes import Points


def within(window: Points, pane: Points) -> Points:
    first, second = (QPolygonF([QPointF(*p) for p in each.tolist()]) for each in (window, pane))
    return np.array([point.toTuple() for point in first.intersected(second)])
