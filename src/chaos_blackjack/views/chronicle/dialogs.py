"""Asking for a range of days, and for where an export should go."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QLineEdit

from chaos_blackjack.language import N_, _, ngettext
from chaos_blackjack.models.dates import day_text
from chaos_blackjack.records.periods import Period
from chaos_blackjack.views import theme
from chaos_blackjack.views.chronicle.day_field import DayField
from chaos_blackjack.views.dialogs.base import Confirmation, Sheet
from chaos_blackjack.views.dialogs.picker import documents, pick_file
from chaos_blackjack.views.overlays import open_sheet, toast
from chaos_blackjack.views.widgets import Button, Choice, Label, Switch, announce, column, row

_KINDS = {"csv": N_("CSV, for a spreadsheet"), "json": N_("JSON, for a program")}
_MARKS = {
    (",", "."): N_("Commas between columns, numbers like 7.5"),
    (";", ","): N_("Semicolons between columns, numbers like 7,5"),
    (";", "."): N_("Semicolons between columns, numbers like 7.5"),
}


def _local_marks() -> tuple[str, str]:
    """The separator and the decimal mark that the player's spreadsheet expects."""
    locale = QLocale.system()
    if locale.decimalPoint() == ",":
        return ";", ","
    swiss = locale.territory() in (QLocale.Country.Switzerland, QLocale.Country.Liechtenstein)
    return ";" if swiss else ",", "."


class PeriodDialog(Sheet):
    def __init__(self, period: Period) -> None:
        super().__init__(_("Between two days"))
        self.period = period
        first, last = period if any(period) else (date.today().replace(day=1), date.today())
        self.since, self.until = DayField(_("First day"), first), DayField(_("Last day"), last)
        self.first = self.since if first else self.until
        self._error = Label(role="error", wrap=True)
        hint = _("Type a day, or pick it from the calendar. Untick an end for no limit.")
        self.setAccessibleDescription(hint)
        fields = ((column(each.switch, each, gap=3), 1) for each in (self.since, self.until))
        self.fill(Label(hint, "quiet", wrap=True), row(*fields, gap=12), self._error)
        self.add_button(_("Cancel"), self.reject)
        self.add_button(_("Show"), self.accept, "primary")

    def accept(self) -> None:
        first, last = self.since.day(), self.until.day()
        if not (self.since.hasAcceptableInput() and self.until.hasAcceptableInput()):
            text = _("That is not a whole day. Write it like {day}.")
            self._refuse(text.format(day=day_text(date.today())))
        elif first and last and first > last:
            self._refuse(_("The first day is after the last."))
        else:
            self.period = Period(first, last)
            super().accept()

    def _refuse(self, why: str) -> None:
        self._error.setText(why)
        announce(self, why)


class ExportDialog(Sheet):
    export_wanted = Signal(object)
    """Gives the file that the player has already agreed to replace, or None."""

    def __init__(self, rounds: int, filter_text: str) -> None:
        super().__init__(_("Export"), 600)
        self._rounds = rounds
        what = ngettext("{count:,} round: {filter}", "{count:,} rounds: {filter}", rounds)
        what = what.format(count=rounds, filter=filter_text)
        self.setAccessibleDescription(what)
        kinds = {kind: _(name) for kind, name in _KINDS.items()}
        self.kind = Choice(_("Format"), kinds).when_chosen(self._follow_kind)
        marks = {pair: _(name) for pair, name in _MARKS.items()}
        self.marks = Choice(_("Columns and numbers"), marks, _local_marks())
        self.detail = Switch(_("Add the rules, the count, and each move with its cost"))
        self.detail.setAccessibleName(self.detail.text())
        self.file = QLineEdit(str(documents() / "chronicle.csv"))
        self.file.setAccessibleName(_("File"))
        self._browse = Button(_("Browse…"), self._pick)
        self.status = Label(role="quiet", wrap=True)
        self.fill(Label(what, wrap=True), self.kind, self.marks, self.detail)
        self.fill(row((self.file, 1), self._browse), self.status)
        self._cancel = self.add_button(_("Cancel"), self.reject)
        self.go = self.add_button(_("Export"), lambda: self.export_wanted.emit(None), "primary")

    @property
    def file_name(self) -> str:
        return self.file.text().strip().strip('"')

    @property
    def file_format(self) -> str:
        return str(self.kind.value())

    @property
    def detailed(self) -> bool:
        return self.detail.isChecked()

    def tell_unnamed(self) -> None:
        self._tell(_("The file needs a name."), theme.LOSS)

    def tell_bad_name(self, cause: object) -> None:
        self._tell(_("That name cannot be used: {cause}.").format(cause=cause), theme.LOSS)

    def ask_to_replace(self, path: Path, then: Callable[[], object]) -> None:
        question = _("{path} is already there. Replace it?").format(path=path)
        open_sheet(self, Confirmation(_("Replace the file?"), question, _("Replace"), then))

    def tell_begun(self) -> None:
        self._set_busy(True)
        self._tell(_("Writing…"), theme.ASH)

    def show_progress(self, done: int) -> None:
        text = ngettext(
            "Written {done:,} of {count:,} round…",
            "Written {done:,} of {count:,} rounds…",
            self._rounds,
        )
        self.status.setText(text.format(done=done, count=self._rounds))

    def tell_failed(self, error: Exception | str) -> None:
        self._set_busy(False)
        self._tell(_("Nothing was exported: {reason}.").format(reason=error), theme.LOSS)

    def tell_done(self, path: Path) -> None:
        text = ngettext(
            "Exported {count:,} round to {path}",
            "Exported {count:,} rounds to {path}",
            self._rounds,
        )
        self.accept()
        toast(self, text.format(count=self._rounds, path=path))

    def _tell(self, text: str, colour: str) -> None:
        self.status.tint(colour).setText(text)
        announce(self, text)

    def _set_busy(self, busy: bool) -> None:
        self._cancel.setFocus()
        for control in (self.kind, self.marks, self.detail, self.file, self._browse, self.go):
            control.setEnabled(not busy)
        if not busy:
            self.file.setFocus()

    def _follow_kind(self, kind: str) -> None:
        self.marks.setVisible(kind == "csv")
        stem, dot, ending = self.file.text().rpartition(".")
        if dot and ending.lower() in _KINDS:
            self.file.setText(f"{stem}.{kind}")

    def _pick(self) -> None:
        kind = self.kind.value()
        start = documents() / (Path(self.file.text()).name or f"chronicle.{kind}")
        pick_file(self, _("Export to"), start, f"{kind.upper()} (*.{kind})", self._use, saving=True)

    def _use(self, path: Path) -> None:
        self.file.setText(str(path))
        self.export_wanted.emit(path)
