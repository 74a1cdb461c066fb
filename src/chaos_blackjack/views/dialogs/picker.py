"""Choosing a file, with the system's own picker where there is one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from chaos_blackjack.views import theme


def documents() -> Path:
    place = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return place if place.is_dir() else Path.home()


def pick_file(
    parent: QWidget,
    title: str,
    start: Path,
    kinds: str,
    chosen: Callable[[Path], object],
    *,
    saving: bool,
) -> None:
    """When `saving`, `start` is the suggested file; otherwise it is a folder."""
    picker = QFileDialog(parent, title, str(start.parent if saving else start), kinds)
    if saving:
        picker.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        picker.setDefaultSuffix(start.suffix)
        picker.selectFile(start.name)
    else:
        picker.setFileMode(QFileDialog.FileMode.ExistingFile)
    picker.setViewMode(QFileDialog.ViewMode.List)
    picker.resize(QSize(theme.px(780), theme.px(480)).boundedTo(parent.window().size() * 0.94))
    picker.accepted.connect(lambda: chosen(Path(picker.selectedFiles()[0])))
    picker.finished.connect(picker.deleteLater)
    picker.open()
