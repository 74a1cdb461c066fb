"""The Chronicle: its tabs, its filters and whichever page is showing."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import STRETCH, Choice, Frame, Tabs, column, row

_LEAST_LETTERS = 6


class ChronicleScreen(Screen):
    page_chosen = Signal(str)

    def __init__(self, pages: Mapping[str, QWidget]) -> None:
        super().__init__("Chronicle")
        self.tabs = Tabs(self, {name: name for name in pages}, self.page_chosen.emit)
        self.profile, self.table, self.period = (
            Choice(name, {}) for name in ("Whose Chronicle", "Table", "Dates")
        )
        policy = Choice.SizeAdjustPolicy
        self.profile.setSizeAdjustPolicy(policy.AdjustToMinimumContentsLengthWithIcon)
        self.profile.setMinimumContentsLength(_LEAST_LETTERS)
        for choice in (self.table, self.period):
            choice.setSizeAdjustPolicy(policy.AdjustToContents)
        self._pages = pages
        self.pages = QStackedWidget()
        for page in pages.values():
            self.pages.addWidget(page)
        choices = ((self.profile, 1), self.table, self.period)
        filters = row(self.tabs.row, STRETCH, *choices, margin=(8, 6))
        self.body.add(column(Frame(filters, "panel"), (self.pages, 1), gap=10, margin=(16, 12)))

    def show_page(self, name: str) -> None:
        if self.first is not self.tabs.tabs[name]:
            self.first = self.tabs.tabs[name]
            self.take_focus()
            self.pages.setCurrentWidget(self._pages[name])
