"""The settings in force."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.records.settings import Settings


class SettingsModel(QObject):
    changed = Signal()
    faces_chosen = Signal(str)
    """Even when the folder is the same, since its files may not be."""

    def __init__(self, value: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.value = value

    def choose_faces(self, folder: str) -> None:
        self.faces_chosen.emit(folder)
        self.change(faces_folder=folder)

    def change(self, **values: Any) -> None:
        new = replace(self.value, **values)
        if new != self.value:
            self.value = new
            self.changed.emit()
