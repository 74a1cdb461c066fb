"""Adding, renaming and deleting profiles, and resetting their scores."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.gods import God
from chaos_blackjack.records.people import LONGEST_NAME, Profile, Score, typed_name
from chaos_blackjack.views import art
from chaos_blackjack.views.dialogs.base import Confirmation, Sheet
from chaos_blackjack.views.patrons import PatronChoice
from chaos_blackjack.views.widgets import (
    STRETCH,
    Button,
    Label,
    Line,
    announce,
    column,
    row,
    sentence,
)
from chaos_blackjack.words.narration import table_name


def name_field(name: str = "") -> QLineEdit:
    field = QLineEdit(name)
    field.setAccessibleName("Your name")
    field.setPlaceholderText("Your name")
    field.setProperty("large", True)
    field.setMaxLength(LONGEST_NAME)
    return field


def confirm_delete(
    profile: Profile, action: Callable[[], object], *, climbing: bool, climbed: bool
) -> Confirmation:
    sentences = [
        f"{profile.label} will be gone, with a purse of {chips_text(profile.purse)} chips, their "
        "scores, their Chronicle and their progress in the drills."
    ]
    if climbing:
        sentences.append("Their unfinished Ascension run will be lost.")
    if climbed:
        sentences.append("Their past runs will go, with every boon and tier that they unlocked.")
    sentences.append("The rounds they played stay on record, where the history command lists them.")
    return Confirmation("Delete this profile?", "\n\n".join(sentences), "Delete", action)


def confirm_reset(
    name: str, table: Table, score: Score, action: Callable[[], object]
) -> Confirmation:
    text = (
        f"The score of {name} at the {table_name(table)} table goes back to nothing from {score}. "
        f"The purse and the Chronicle are not touched."
    )
    return Confirmation("Reset the score?", text, "Reset", action)


class ProfileDialog(Sheet):
    """`save` says whether it worked, or raises InvalidInputError about the name."""

    def __init__(self, profile: Profile | None, save: Callable[[str, God], bool]) -> None:
        super().__init__("Edit profile" if profile else "New profile", 700, 470)
        self._save = save
        self.name = self.first = name_field(profile.name if profile else "")
        self.name.selectAll()
        self.fault = Line(role="error")
        self.name.textEdited.connect(self.fault.clear)
        self.patrons = PatronChoice(self, profile.patron if profile else God.KHORNE, large=False)
        self.fill(column(self.name, self.fault, gap=2), (self.patrons.row, 1))
        self.add_button("Cancel", self.reject)
        self.add_button("Save", self.accept, "primary")

    def accept(self) -> None:
        try:
            if self._save(typed_name(self.name.text()), self.patrons.god()):
                super().accept()
        except InvalidInputError as error:
            self.fault.setText(sentence(str(error)))
            announce(self, self.fault.text())
            self.name.setFocus()


class ProfilesDialog(Sheet):
    add_wanted = Signal()
    edit_wanted = Signal(object)
    delete_wanted = Signal(object)
    reset_wanted = Signal(object, object)

    def __init__(self) -> None:
        super().__init__("Profiles", 800, 420)
        self._profiles: Sequence[Profile] = ()
        self._scores: Mapping[tuple[int, Table], Score] = {}
        self.list = self.first = QListWidget()
        self.list.setAccessibleName("Profiles")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._show_details)
        self._name, self._facts = Line(role="status"), Line(role="quiet")
        self.delete = Button("Delete…", lambda: self.delete_wanted.emit(self._current()))
        self.edit = Button(
            "Rename or change patron…", lambda: self.edit_wanted.emit(self._current())
        )
        details = column(self._name, self._facts, Label("Hands against the dealer", "subheading"))
        self._rows = {table: Line() for table in PURSE_TABLES}
        self.resets = {
            table: Button("Reset…", partial(self._reset, table)) for table in PURSE_TABLES
        }
        for table, button in self.resets.items():
            button.setAccessibleName(f"Reset the {table_name(table)} score")
            details.add(row((Line(table_name(table)), 1), (self._rows[table], 4), button))
        details.add(STRETCH, row(self.edit, self.delete, STRETCH))
        self.fill(row((self.list, 2), (details, 4), gap=18))
        self.add_button("New profile…", self.add_wanted.emit)
        self.add_button("Done", self.accept, "primary")

    def show_profiles(
        self, profiles: Sequence[Profile], scores: Mapping[tuple[int, Table], Score]
    ) -> None:
        place = max(0, self.list.currentRow())
        self._profiles, self._scores = profiles, scores
        self.list.clear()
        for profile in profiles:
            QListWidgetItem(art.icon(f"emblems/{profile.patron}"), profile.label, self.list)
        self.list.setCurrentRow(min(place, len(profiles) - 1))

    def _current(self) -> Profile:
        return self._profiles[self.list.currentRow()]

    def _reset(self, table: Table) -> None:
        self.reset_wanted.emit(self._current(), table)

    def _show_details(self, place: int) -> None:
        if 0 <= place < len(self._profiles):
            profile = self._profiles[place]
            ruins = {0: "never ruined", 1: "ruined once"}.get(
                profile.ruins, f"ruined {profile.ruins} times"
            )
            self._name.setText(profile.label)
            self._facts.setText(
                f"Serves {profile.patron.label} · {chips_text(profile.purse)} chips · {ruins}"
            )
            for table, line in self._rows.items():
                score = self._scores[profile.id, table]
                line.setText(str(score))
                self.resets[table].setEnabled(any(score))
