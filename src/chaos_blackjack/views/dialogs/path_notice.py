"""Saying where a file is."""

from pathlib import Path

from PySide6.QtCore import Qt

from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.widgets import Label


class PathLabel(Label):
    """It may wrap at any of the path's folders."""

    def __init__(self, path: Path) -> None:
        super().__init__(role="quiet", wrap=True)
        self.setText(path.as_posix())  # Qt cannot wrap at a backslash, and Windows takes either
        self.setAccessibleName(str(path))
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)


class PathNotice(Notice):
    """A notice that ends with a path."""

    def __init__(self, title: str, text: str, path: Path) -> None:
        super().__init__(title, text)
        self.setAccessibleDescription(f"{text} {path}")
        self.fill(PathLabel(path))
