"""The Chronicle: its tabs, its filters and whichever page is showing."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import STRETCH, Choice, Frame, Tabs, column, row

_LONGEST_SHOWN_NAME = 14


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
        self.profile.setMinimumContentsLength(_LONGEST_SHOWN_NAME)
        for choice in (self.table, self.period):
            choice.setSizeAdjustPolicy(policy.AdjustToContents)
        self.pages = QStackedWidget()
        for page in pages.values():
            self.pages.addWidget(page)
        filters = row(self.tabs.row, STRETCH, self.profile, self.table, self.period, margin=(8, 6))
        self.body.add(column(Frame(filters, "panel"), (self.pages, 1), gap=10, margin=(16, 12)))
