"""The part of the settings that chooses a folder of the player's own card pictures."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import _
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.views.dialogs.picker import pick_folder
from chaos_blackjack.views.table.faces.search import folder_named
from chaos_blackjack.views.widgets import Button, Label, column, row


class FacesFolder(QWidget):
    def __init__(self, model: SettingsModel) -> None:
        super().__init__()
        self._model = model
        self.field = QLineEdit(model.value.faces_folder)
        self.field.setAccessibleName(_("Folder of your own card pictures"))
        self.field.setPlaceholderText(_("None: use the game's deck"))
        self.field.editingFinished.connect(lambda: self._use(self.field.text()))
        hint = _("A folder of files named for their cards, such as KH.png or king_of_hearts.svg.")
        buttons = Button(_("Choose…"), self._browse), Button(_("Clear"), lambda: self._use(""))
        self.setLayout(
            column(
                Label(_("Your own card pictures"), "subheading"),
                Label(hint, "quiet", wrap=True),
                row((self.field, 1), *buttons),
                gap=10,
            )
        )

    def _browse(self) -> None:
        start = Path()
        with suppress(InvalidInputError):
            start = folder_named(self.field.text())
        pick_folder(self, _("Folder of card pictures"), start, self._use)

    def _use(self, folder: str) -> None:
        self.field.setText(folder.strip())
        self._model.choose_faces(folder.strip())
