"""Keeping a window wholly on its screen, frame and all."""

from PySide6.QtCore import QMargins, QPoint, QRect, QSize
from PySide6.QtWidgets import QWidget


def room_for(window: QWidget) -> QRect:
    """Where its inside may lie. The frame is known only once the window has been shown."""
    handle = window.windowHandle()
    frame = handle.frameMargins() if handle else QMargins()
    if not frame.isNull() and window.devicePixelRatioF() != 1:
        frame += QMargins(1, 1, 1, 1)  # it has been rounded to scaled units
    return window.screen().availableGeometry().marginsRemoved(frame)


def place(window: QWidget, size: QSize) -> None:
    """As near to `size` as the screen allows, moved no further than it must be."""
    room = room_for(window)
    window.resize(size.boundedTo(room.size()))
    inside = window.geometry()
    corner = QPoint(
        max(room.left(), min(inside.left(), room.right() + 1 - inside.width())),
        max(room.top(), min(inside.top(), room.bottom() + 1 - inside.height())),
    )
    if window.isVisible() and corner != inside.topLeft():
        window.move(window.pos() + corner - inside.topLeft())
