"""The settings in force."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.records.settings import Settings


class SettingsModel(QObject):
    changed = Signal()

    def __init__(self, value: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.value = value

    def change(self, **values: Any) -> None:
        new = replace(self.value, **values)
        if new != self.value:
            self.value = new
            self.changed.emit()
