"""The dialogs about the save itself: restoring it, recovering it, and not getting at it."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import Qt, Signal

from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.models.dates import moment_text
from chaos_blackjack.records.holdings import Holdings
from chaos_blackjack.views.dialogs.base import Notice, Sheet
from chaos_blackjack.views.widgets import STRETCH, Art, Frame, Label, Line, column, row, sentence
from chaos_blackjack.words.narration import counted, table_name

_PROFILES_LISTED = 3

SETTINGS_LEFT = (
    "The file is left as it is, so changes to the settings will not be kept. "
    "Mend it or delete it, then start the game again."
)


def when(time: datetime) -> str:
    return moment_text(int(time.timestamp()))


class Place(Label):
    """A path, which may wrap at any of its folders."""

    def __init__(self, path: Path) -> None:
        super().__init__(role="quiet", wrap=True)
        self.setText(path.as_posix())  # Qt cannot wrap at a backslash, and Windows takes either
        self.setAccessibleName(str(path))
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)


class PlaceNotice(Notice):
    """A notice that ends by saying where a file is."""

    def __init__(self, title: str, text: str, path: Path) -> None:
        super().__init__(title, text)
        self.setAccessibleDescription(f"{text} {path}")
        self.fill(Place(path))


class OverwrittenNotice(PlaceNotice):
    def __init__(self, folder: Path, *, rebuilt: bool) -> None:
        cause = (
            "Another file was copied over the save while the game was open, or after a crash. "
            "That file is now your game, and nothing has been mixed into it."
        )
        kept = (
            "The game that it overwrote has been rebuilt to its last move. Restore… in the menu "
            "can read it from:"
            if rebuilt
            else "The game that it overwrote could not be rebuilt. The log of its last moves, "
            "and its newest backup if it had one, are kept in:"
        )
        super().__init__("The save was replaced", f"{cause}\n\n{kept}", folder)


class Waiting(Sheet):
    def __init__(self, title: str, text: str, way_out: str = "Cancel") -> None:
        super().__init__(title)
        self.setAccessibleDescription(text)
        self.fill(Label(text, wrap=True))
        self.first = self.add_button(way_out, self.reject)


class RestoreDialog(Sheet):
    """Accepted to restore. Enter, like Esc, is the safe answer."""

    def __init__(self, name: str, backup: Holdings, present: Holdings) -> None:
        super().__init__("Restore this backup?", 780)
        text = "It is sound. The game that it replaces is kept, and can be restored in its turn."
        self.setAccessibleDescription(f"{text} It holds {_summary(backup)}.")
        self.fill(
            Line(name, "status"),
            row((_card("The backup", backup), 1), (_card("Your game now", present), 1), gap=12),
            Label(text, wrap=True),
        )
        self.add_yes_and_no("Restore")


class _Insistent(Sheet):
    """There is no game behind it, so Esc does not dismiss it."""

    def __init__(self, title: str, width: int, give_up: Callable[[], object]) -> None:
        super().__init__(title, width)
        self.quit = self.add_button("Quit", give_up)

    def reject(self) -> None:
        self.quit.setFocus()


class ObstacleDialog(_Insistent):
    """Accepted to try again."""

    def __init__(self, reason: str, folder: Path, give_up: Callable[[], object]) -> None:
        super().__init__("The game cannot be saved", 560, give_up)
        advice = "Nothing is lost. Put that right, and play goes on where it was. The save is in:"
        self.setAccessibleDescription(f"{sentence(reason)} {advice} {folder}")
        self.fill(Label(sentence(reason), "status", wrap=True), Label(advice, wrap=True))
        self.fill(Place(folder))
        self.add_button("Try again", self.accept, "primary")


class RecoveryDialog(_Insistent):
    restore_wanted = Signal()
    fresh_start_wanted = Signal()

    def __init__(
        self,
        reason: str,
        backup: Holdings | None,
        missing: str,
        folder: Path,
        give_up: Callable[[], object],
    ) -> None:
        super().__init__("The save is damaged", 620, give_up)
        kept = "The damaged save is never overwritten. What is left of it will be kept in:"
        self.setAccessibleDescription(f"{sentence(reason)} {missing} {kept} {folder}")
        self.fill(Label(sentence(reason), wrap=True))
        if backup:
            self.fill(_card("The newest good backup", backup))
        self.fill(Label(missing, wrap=True), column(Label(kept, wrap=True), Place(folder), gap=2))
        self.add_button("Start afresh", self.fresh_start_wanted.emit, "danger")
        if backup:
            self.add_button("Restore the backup", self.restore_wanted.emit, "primary")
        else:
            self.first = self.quit


def _summary(holdings: Holdings) -> str:
    parts = [counted(len(holdings.profiles), "profile"), counted(holdings.rounds, "round")]
    return ", ".join(parts + [counted(holdings.runs, "Ascension run")] * bool(holdings.runs))


def _card(heading: str, holdings: Holdings) -> Frame:
    lines = column(
        Label(heading, "subheading"),
        Label(f"As of {when(holdings.written)}", "quiet"),
        Label(_summary(holdings), wrap=True),
        gap=4,
        margin=(14, 10),
    )
    for profile in holdings.profiles[:_PROFILES_LISTED]:
        purse = Label(f"{chips_text(profile.purse)} chips")
        lines.add(row(Art(f"emblems/{profile.patron}", 22), (Line(profile.label), 1), purse))
    if (more := len(holdings.profiles) - _PROFILES_LISTED) > 0:
        lines.add(Label(f"and {more:,} more", "quiet"))
    if holdings.unfinished:
        lines.add(Label(f"A {table_name(holdings.unfinished)} round is in progress", "quiet"))
    if holdings.climbing:
        lines.add(Label("An Ascension run is in progress", "quiet"))
    return Frame(lines.add(STRETCH), "panel")
