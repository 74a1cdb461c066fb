"""The method of the profile that is playing."""

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.records.method import Method


class MethodModel(QObject):
    changed = Signal()

    def __init__(self, value: Method, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.value = value

    def set(self, value: Method) -> None:
        if value != self.value:
            self.value = value
            self.changed.emit()
