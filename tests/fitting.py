"""Finds whatever does not fit in a window: `faults(window)` gives a line for each."""

from contextlib import ExitStack, contextmanager
from itertools import combinations
from unittest.mock import patch

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QFontMetrics, QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QGraphicsView,
    QLabel,
    QLayout,
    QScrollArea,
    QWidget,
)

from chaos_blackjack.views import art, theme
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.widgets import Line

_SLACK = 1
"""Pixels that rounding may take."""
_SMALLEST_TEXT = 10


def faults(front, own=()):
    """`front` is a screen, a dialog or a menu. Only the player's `own` texts may be elided."""
    widgets = [front, *filter(_on_show(front), front.findChildren(QWidget))]
    found = [f"{_name(each)} {fault}" for each in widgets for fault in _faults_of(each)]
    found += [fault for each in widgets for fault in _overlaps(each)]
    with _watching_text(found, own):
        front.grab()
        for view in widgets:
            if isinstance(view, QGraphicsView):
                _paint_signs_again(view.scene())
    return list(dict.fromkeys(found))


def _on_show(front):
    return lambda widget: widget.isVisible() and widget.window() is front.window()


def _name(widget):
    words = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    kind = type(widget).__name__
    return f"{kind} {(words or widget.accessibleName() or widget.property('role') or '')[:40]!r}"


def _faults_of(widget):
    parent, size = widget.parentWidget(), widget.size()
    if not widget.isWindow():
        room, box = parent.rect(), widget.geometry()
        if isinstance(parent.parentWidget(), QScrollArea) and widget.objectName() == "page":
            room.setHeight(box.height())  # it scrolls down, but never across
            box.moveTop(0)
        if not box.isEmpty() and not room.contains(box):
            yield f"lies outside its {_name(parent)}"
    if _scrolls(widget) and any(map(_scrolls, widget.findChildren(QAbstractScrollArea))):
        yield "scrolls, and so does something within it"
    least = _least(widget)
    if size.width() + _SLACK < least[0] or size.height() + _SLACK < least[1]:
        yield f"has {size.width()}×{size.height()} and needs {least[0]}×{least[1]}"


def _scrolls(widget):
    return isinstance(widget, QAbstractScrollArea) and widget.verticalScrollBar().isVisible()


def _least(widget):
    if layout := widget.layout():
        size, wraps = layout.totalMinimumSize(), layout.hasHeightForWidth()
        wraps = wraps and not isinstance(widget, Sheet)  # its body scrolls
        return size.width(), layout.minimumHeightForWidth(
            widget.width()
        ) if wraps else size.height()
    if isinstance(widget, QAbstractScrollArea):
        return 0, widget.fontMetrics().height()
    size = widget.minimumSizeHint()
    if widget.objectName() == "lookInCombo":  # in Qt's file picker: a path, of any length
        return 0, size.height()
    if isinstance(widget, Line):  # its eliding is caught as it paints
        return 0, size.height()
    if isinstance(widget, QLabel) and widget.wordWrap() and widget.text():
        return size.width(), widget.heightForWidth(widget.width())
    if isinstance(widget, QLabel | QAbstractButton | QComboBox):
        return size.toTuple()
    return (0, 0) if widget.metaObject().className().startswith("Q") else size.toTuple()


def _overlaps(holder):
    """Only what a layout placed: a caption or a banner is meant to lie over the rest."""
    if layout := holder.layout():
        layouts = [layout, *layout.findChildren(QLayout)]
        placed = [
            child
            for child in holder.children()
            if isinstance(child, QWidget)
            and child.isVisible()
            and any(each.indexOf(child) >= 0 for each in layouts)
        ]
        for one, other in combinations(placed, 2):
            if one.geometry().intersects(other.geometry()):
                yield f"{_name(one)} overlaps {_name(other)}"


@contextmanager
def _watching_text(found, own):
    """Notes all that the game's own painting elides, or draws in too small a box."""
    draw = QPainter.drawText

    def eliding(elide):
        def elided(metrics, text, mode, width, *more):
            short = elide(metrics, text, mode, width, *more)
            head, _, tail = short.partition("…")
            lost = text.removeprefix(head).removesuffix(tail)
            if short != text and not any(lost in each for each in own):
                found.append(f"{text!r} is elided to {short!r}")
            return short

        return elided

    def drawn(painter, box, *rest):
        if isinstance(box, QRect | QRectF) and rest[-1]:
            flags = int(rest[0])
            metrics = QFontMetricsF(painter.font())
            need = metrics.boundingRect(QRectF(box), flags, rest[-1])
            spare = metrics.height() - metrics.capHeight() - metrics.descent() / 2
            if need.width() > box.width() + 2 * _SLACK or need.height() - spare > box.height():
                found.append(f"{rest[-1]!r} is painted in too small a box")
            device, across = painter.device(), painter.transform().mapRect(need)
            if across.left() < -2 * _SLACK or across.right() > device.width() + 2 * _SLACK:
                found.append(f"{rest[-1]!r} is painted over the edge")
            if painter.fontInfo().pixelSize() < theme.px(_SMALLEST_TEXT):
                found.append(f"{rest[-1]!r} is painted too small to read")
        draw(painter, box, *rest)

    with ExitStack() as patches:
        patches.enter_context(patch.object(QPainter, "drawText", drawn))
        for metrics in (QFontMetrics, QFontMetricsF):
            patches.enter_context(patch.object(metrics, "elidedText", eliding(metrics.elidedText)))
        yield


def _paint_signs_again(scene):
    for sign in scene.props.signs.values():
        if sign.value:
            box = sign.boundingRect()
            with art.painting(art.blank(box.width(), box.height(), 1)) as painter:
                sign.value.paint(painter, box, scene.layout.unit)
