"""Choosing a file, with the system's own picker where there is one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from chaos_blackjack.language import _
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
    _open(picker)


def pick_folder(parent: QWidget, title: str, start: Path, chosen: Callable[[str], object]) -> None:
    picker = QFileDialog(parent, title, str(start))
    picker.setFileMode(QFileDialog.FileMode.Directory)
    picker.setOption(QFileDialog.Option.ShowDirsOnly)
    picker.fileSelected.connect(chosen)
    _open(picker)


def _open(picker: QFileDialog) -> None:
    # Qt's own picker has dark icons on these, which the style sheet hides.
    words = {
        "toParentButton": _("Up"),
        "newFolderButton": _("New folder"),
        "listModeButton": _("List"),
        "detailModeButton": _("Details"),
    }
    picker.finished.connect(picker.deleteLater)
    picker.open()
    for button in picker.findChildren(QToolButton):
        button.setText(words.get(button.objectName(), button.text()))
        button.setFixedWidth(max(button.height(), button.sizeHint().width()))  # Qt made it square
