"""A run's trials, as the eight points of the Chaos star."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient, QTransform

from chaos_blackjack.campaign.run import Run, Way
from chaos_blackjack.campaign.trials import TRIALS, passed
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.parts import Painted, faded, stamp
from chaos_blackjack.views.widgets import CENTRE

# Half of an arrow that points up, in radii.
_BARB = ((0.0, -1.0), (0.2, -0.58), (0.055, -0.63), (0.085, -0.2), (0.0, -0.2))
_NUMBERED_FROM = 72


def outward(centre: QPointF, degrees: float, distance: float) -> QPointF:
    """Clockwise from straight up."""
    return centre + QPointF(sin(radians(degrees)), -cos(radians(degrees))) * distance


def glow(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    light = QRadialGradient(centre, radius)
    light.setColorAt(0, colour)
    light.setColorAt(1, faded(colour.name(), 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawEllipse(centre, radius, radius)


def _encounters(run: Run) -> list[int]:
    """The trials whose place one has taken."""
    return [trial for trial, way, _id in run.record.route if way is Way.ENCOUNTER]


def draw_star(painter: QPainter, centre: QPointF, radius: float, run: Run) -> None:
    """Passed trials are gold and encounters pink, the present one burns, and the rest are hollow.

    A run without end goes round again, turning the gold white.
    """
    first = (run.trial - 1) // TRIALS * TRIALS + 1
    done, colour = passed(run) - first + 1, theme.GOD_COLOURS[run.god]
    behind, ahead = (theme.BONE, theme.GOLD) if run.endless else (theme.GOLD, theme.STONE)
    encounters = _encounters(run)
    line = max(1.0, radius / 70)
    glow(painter, centre, radius, faded(colour, 0.25 + 0.06 * min(passed(run), TRIALS)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    ring = QRectF(centre, centre).adjusted(*(radius * 0.48 * way for way in (-1, -1, 1, 1)))
    painter.setPen(QPen(QColor(theme.GOLD if run.endless else theme.EDGE), radius * 0.06))
    painter.drawEllipse(ring)
    painter.setPen(QPen(QColor(behind), radius * 0.06))
    painter.drawArc(ring, 90 * 16, -done * 45 * 16)
    for place in range(TRIALS):
        present = first + place == run.trial and place >= done and not run.over
        fill = behind if place < done else colour if present else ahead
        if first + place in encounters:
            fill = theme.TAINT
        edge = theme.NIGHT if place < done else theme.FOCUS if present else theme.BRASS
        if present:
            glow(painter, outward(centre, 45 * place, radius * 0.7), radius * 0.3, QColor(colour))
        turn = QTransform().translate(centre.x(), centre.y()).rotate(45 * place)
        right, left = (
            [turn.map(QPointF(side * x * radius, y * radius)) for x, y in _BARB] for side in (1, -1)
        )
        painter.setPen(Qt.PenStyle.NoPen)
        for half, shade in ((left, QColor(fill)), (right, QColor(fill).darker(122))):
            painter.setBrush(shade)
            painter.drawPolygon(half)
        painter.setPen(QPen(QColor(edge), line))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon([*right, *reversed(left)])
        if radius >= theme.px(_NUMBERED_FROM):
            box = QRectF(0, 0, radius, radius)
            box.moveCenter(outward(centre, 45 * place, radius * 0.73))
            painter.setFont(theme.body_font(radius * 0.14, True))
            painter.setPen(QColor(theme.ASH if fill == theme.STONE else theme.NIGHT))
            painter.drawText(box, CENTRE, str(first + place))
    hub = QRectF(0, 0, radius * 0.7, radius * 0.7)
    hub.moveCenter(centre)
    stamp(painter, f"emblems/{run.god}", hub)


class Star(Painted):
    def __init__(self, run: Run, height: int, *, grows: bool = False) -> None:
        super().__init__(_("The trials"), height, grows=grows)
        self.show_run(run)

    def show_run(self, run: Run) -> None:
        self.run = run
        text = (
            _("Trials passed: {passed}")
            if run.endless
            else _("Trials passed: {passed} of {trials}")
        )
        labels = [text.format(passed=passed(run), trials=TRIALS)]
        labels += (_("An encounter for trial {trial}").format(trial=n) for n in _encounters(run))
        self.setAccessibleDescription(" · ".join(labels))
        self.setToolTip(self.accessibleDescription())
        self.update()

    def paint(self, painter: QPainter, room: QRectF) -> None:
        draw_star(painter, room.center(), min(room.width(), room.height()) / 2 - 1, self.run)
