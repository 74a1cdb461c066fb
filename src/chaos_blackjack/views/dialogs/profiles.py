"""Adding, renaming and deleting profiles, and resetting their scores."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.gods import God
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.records.people import LONGEST_NAME, Profile, Score, typed_name
from chaos_blackjack.views import art
from chaos_blackjack.views.dialogs.base import Confirmation, Notice, Sheet
from chaos_blackjack.views.overlays import open_sheet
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
from chaos_blackjack.views.widgets.lists import follow_selection
from chaos_blackjack.words.narration import table_name


def name_field(name: str = "") -> QLineEdit:
    field = QLineEdit(name)
    field.setAccessibleName(_("Your name"))
    field.setPlaceholderText(_("Your name"))
    field.setProperty("large", True)
    field.setMaxLength(LONGEST_NAME)
    return field


def confirm_reset(
    name: str, table: Table, score: Score, action: Callable[[], object]
) -> Confirmation:
    text = _(
        "The score of {name} at the {table} table goes back to nothing from {score}. "
        "The purse and the Chronicle are not touched."
    ).format(name=name, table=table_name(table), score=score)
    return Confirmation(_("Reset the score?"), text, _("Reset"), action)


class ProfileDialog(Sheet):
    """`save` says whether it worked, or raises InvalidInputError about the name."""

    def __init__(self, profile: Profile | None, save: Callable[[str, God], bool]) -> None:
        super().__init__(_("Edit profile") if profile else _("New profile"), 700, 470)
        self._save = save
        self.name = self.first = name_field(profile.name if profile else "")
        self.name.selectAll()
        self.fault = Line(role="error")
        self.name.textEdited.connect(self.fault.clear)
        self.patrons = PatronChoice(self, profile.patron if profile else God.KHORNE, large=False)
        self.fill(column(self.name, self.fault, gap=2), (self.patrons.row, 1))
        self.add_button(_("Cancel"), self.reject)
        self.add_button(_("Save"), self.accept, "primary")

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
        super().__init__(_("Profiles"), 800, 420)
        self._profiles: Sequence[Profile] = ()
        self._scores: Mapping[tuple[int, Table], Score] = {}
        self.list = self.first = QListWidget()
        self.list.setAccessibleName(_("Profiles"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        follow_selection(self.list)
        self.list.currentRowChanged.connect(self._show_details)
        self._name, self._facts = Line(role="status"), Line(role="quiet")
        self.delete = Button(_("Delete…"), lambda: self.delete_wanted.emit(self._current()))
        self.edit = Button(
            _("Rename or change patron…"), lambda: self.edit_wanted.emit(self._current())
        )
        details = column(
            self._name, self._facts, Label(_("Hands against the dealer"), "subheading")
        )
        self._rows = {table: Line() for table in PURSE_TABLES}
        self.resets = {
            table: Button(_("Reset…"), partial(self._reset, table)) for table in PURSE_TABLES
        }
        for table, button in self.resets.items():
            button.setAccessibleName(_("Reset the {table} score").format(table=table_name(table)))
            details.add(row((Line(table_name(table)), 1), (self._rows[table], 4), button))
        details.add(STRETCH, row(self.edit, self.delete, STRETCH))
        self.fill(row((self.list, 2), (details, 4), gap=18))
        self.add_button(_("New profile…"), self.add_wanted.emit)
        self.add_button(_("Done"), self.accept, "primary")

    def show_profiles(
        self, profiles: Sequence[Profile], scores: Mapping[tuple[int, Table], Score]
    ) -> None:
        place = max(0, self.list.currentRow())
        self._profiles, self._scores = profiles, scores
        self.list.clear()
        for profile in profiles:
            QListWidgetItem(art.icon(f"emblems/{profile.patron}"), profile.label, self.list)
        self.list.setCurrentRow(min(place, len(profiles) - 1))

    def ask_for_profile(self, profile: Profile | None, save: Callable[[str, God], bool]) -> None:
        open_sheet(self, ProfileDialog(profile, save))

    def ask_to_reset(self, profile: Profile, table: Table, then: Callable[[], object]) -> None:
        open_sheet(self, confirm_reset(profile.label, table, self._scores[profile.id, table], then))

    def ask_to_delete(
        self, profile: Profile, then: Callable[[], object], *, in_run: bool, past_runs: bool
    ) -> None:
        gone = _(
            "{name} will be gone, with a purse of {chips} chips, their scores, their Chronicle "
            "and their progress in the drills."
        )
        losses = [gone.format(name=profile.label, chips=chips_text(profile.purse))]
        if in_run:
            losses.append(_("Their unfinished Ascension run will be lost."))
        if past_runs:
            losses.append(
                _("Their past runs will go, with every boon and tier that they unlocked.")
            )
        kept = _("The rounds they played stay on record, where the history command lists them.")
        text = "\n\n".join([*losses, kept])
        open_sheet(self, Confirmation(_("Delete this profile?"), text, _("Delete"), then))

    def tell_one_is_needed(self) -> None:
        text = _("The game needs one profile. Add another before deleting this one.")
        open_sheet(self, Notice(_("The only profile"), text))

    def _current(self) -> Profile:
        return self._profiles[self.list.currentRow()]

    def _reset(self, table: Table) -> None:
        self.reset_wanted.emit(self._current(), table)

    def _show_details(self, place: int) -> None:
        if 0 <= place < len(self._profiles):
            profile = self._profiles[place]
            facts = (
                _("Serves {god}").format(god=profile.patron.label),
                _("{chips} chips").format(chips=chips_text(profile.purse)),
                _ruins_text(profile.ruins),
            )
            self._name.setText(profile.label)
            self._facts.setText(" · ".join(facts))
            for table, line in self._rows.items():
                score = self._scores[profile.id, table]
                line.setText(str(score))
                self.resets[table].setEnabled(any(score))


def _ruins_text(ruins: int) -> str:
    if not ruins:
        return _("never ruined")
    if ruins == 1:
        return _("ruined once")
    return ngettext("ruined {ruins} time", "ruined {ruins} times", ruins).format(ruins=ruins)
