"""What all lists share."""

from PySide6.QtCore import QItemSelection
from PySide6.QtWidgets import QAbstractItemView


def follow_selection(view: QAbstractItemView) -> None:
    """The game goes by a list's current row, which a screen reader's selection leaves behind."""

    def follow(selected: QItemSelection) -> None:
        cells = selected.indexes()
        if cells and cells[0].row() != view.currentIndex().row():
            view.setCurrentIndex(cells[0])

    view.selectionModel().selectionChanged.connect(follow)
