"""How a view that is in the window puts a sheet or a toast over it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QWidget

from chaos_blackjack.views.dialogs.base import Sheet

if TYPE_CHECKING:
    from chaos_blackjack.views.window import MainWindow


def open_sheet(view: QWidget, sheet: Sheet) -> None:
    cast("MainWindow", view.window()).open_dialog(sheet)


def after_painting(view: QWidget, action: Callable[[], object]) -> None:
    cast("MainWindow", view.window()).after_painting(view, action)


def toast(view: QWidget, *texts: str) -> None:
    cast("MainWindow", view.window()).toast(*texts)
