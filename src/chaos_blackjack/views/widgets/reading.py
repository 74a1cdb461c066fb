"""Panels that only tell. Tab stops at them, and a screen reader then hears all that they show."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QScrollArea, QWidget

from chaos_blackjack.language import _


def laid_out(widget: QWidget) -> Iterator[QWidget]:
    """Its children that are on show, in the order of its layout."""
    holder = (widget.widget() if isinstance(widget, QScrollArea) else None) or widget
    if layout := holder.layout():
        yield from filter(QWidget.isVisible, _placed(layout, holder))


def _placed(layout: QLayout, holder: QWidget) -> Iterator[QWidget]:
    # Not by `itemAt`: PySide keeps its wrapper after Qt frees the item, and later crashes.
    parts = [
        p for p in (*holder.children(), *layout.children()) if isinstance(p, QWidget | QLayout)
    ]
    places = {layout.indexOf(part): part for part in parts}
    for place in sorted(places.keys() - {-1}):
        part = places[place]
        yield from _placed(part, holder) if isinstance(part, QLayout) else (part,)


def _lines(widget: QWidget) -> Iterator[str]:
    """A control is left to speak for itself."""
    for part in laid_out(widget):
        name, about = part.accessibleName(), part.accessibleDescription()
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus or not part.isEnabled():
            continue
        if isinstance(part, QLabel):
            yield part.text()
        elif about:
            yield _("{label}: {value}").format(label=name, value=about) if name else about
        else:
            yield from _lines(part)


def read_out(panel: QWidget) -> None:
    """For when it takes the focus. A panel that describes itself is left to."""
    if panel.accessibleDescription() == (panel.property("read") or ""):
        text = "\n".join(filter(None, _lines(panel)))
        panel.setProperty("read", text)
        panel.setAccessibleDescription(text)
