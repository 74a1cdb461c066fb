"""The dialogs about the save itself: restoring it, recovering it, and not getting at it."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar

from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.models.dates import moment_text
from chaos_blackjack.records.holdings import Holdings, Salvage
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.dialogs.path_notice import PathLabel, PathNotice
from chaos_blackjack.views.keys import cap
from chaos_blackjack.views.widgets import STRETCH, Art, Frame, Label, Line, column, row, sentence
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.narration import table_name

_PROFILES_LISTED = 3


class OverwrittenNotice(PathNotice):
    def __init__(self, folder: Path, *, rebuilt: bool) -> None:
        cause = _(
            "Another file was copied over the save while the game was open, or after a crash. "
            "That file is now your game, and nothing has been mixed into it."
        )
        if rebuilt:
            kept = _(
                "The game that it overwrote has been rebuilt to its last move. "
                "Restore… in the menu can read it from:"
            )
        else:
            kept = _(
                "The game that it overwrote could not be rebuilt. The log of its last moves, "
                "and its newest backup if it had one, are kept in:"
            )
        super().__init__(_("The save was replaced"), f"{cause}\n\n{kept}", folder)


class Waiting(Sheet):
    def __init__(self, title: str, text: str, way_out: str) -> None:
        super().__init__(title)
        self.setAccessibleDescription(text)
        self.fill(Label(text, wrap=True))
        self.first = self.add_button(way_out, self.reject)


class Updating(Waiting):
    def __init__(self) -> None:
        text = _(
            "Your save is from an earlier release. It is being backed up and then updated, which "
            "is done only once. If you quit now, nothing is lost."
        )
        super().__init__(_("Updating your save"), text, _("Quit"))
        self.bar = QProgressBar(maximum=0, textVisible=False)
        self.bar.setAccessibleName(self.accessibleName())
        self.fill(self.bar)
        self.first = self  # so that an eager Enter does not quit

    def show_share(self, share: float) -> None:
        self.bar.setMaximum(100)
        self.bar.setValue(round(100 * share))


class RestoreDialog(Sheet):
    """Accepted to restore. Enter, like Esc, is the safe answer."""

    def __init__(self, name: str, backup: Holdings, present: Holdings) -> None:
        super().__init__(_("Restore this backup?"), 780)
        text = _("It is sound. The game that it replaces is kept, and can be restored in its turn.")
        holds = _("It holds {contents}.").format(contents=_summary(backup))
        self.setAccessibleDescription(f"{text} {holds}")
        self.fill(
            Line(name, "status"),
            row(
                (_card(_("The backup"), backup), 1), (_card(_("Your game now"), present), 1), gap=12
            ),
            Label(text, wrap=True),
        )
        self.add_yes_and_no(_("Restore"))


class _Insistent(Sheet):
    """There is no game behind it, so Esc does not dismiss it."""

    def __init__(self, title: str, width: int, give_up: Callable[[], object]) -> None:
        super().__init__(title, width)
        self.quit = self.add_button(_("Quit"), give_up)

    def reject(self) -> None:
        self.quit.setFocus()


class ObstacleDialog(_Insistent):
    """Accepted to try again."""

    def __init__(self, reason: str, folder: Path, give_up: Callable[[], object]) -> None:
        super().__init__(_("The game cannot be saved"), 560, give_up)
        advice = _(
            "Nothing is lost. Put that right, and play goes on where it was. The save is in:"
        )
        self.setAccessibleDescription(f"{sentence(reason)} {advice} {folder}")
        self.fill(Label(sentence(reason), "status", wrap=True), Label(advice, wrap=True))
        self.fill(PathLabel(folder))
        self.add_button(_("Try again"), self.accept, "primary")


class RecoveryDialog(_Insistent):
    restore_wanted = Signal()
    fresh_start_wanted = Signal()

    def __init__(
        self, reason: str, salvage: Salvage, folder: Path, give_up: Callable[[], object]
    ) -> None:
        super().__init__(_("The save is damaged"), 620, give_up)
        backup, missing = salvage.backup, _loss(salvage)
        kept = _("The damaged save is never overwritten. What is left of it will be kept in:")
        self.setAccessibleDescription(f"{sentence(reason)} {missing} {kept} {folder}")
        self.fill(Label(sentence(reason), wrap=True))
        if backup:
            self.fill(_card(_("The newest good backup"), backup))
        self.fill(
            Label(missing, wrap=True), column(Label(kept, wrap=True), PathLabel(folder), gap=2)
        )
        self.add_button(_("Start afresh"), self.fresh_start_wanted.emit, "danger")
        if backup:
            self.add_button(_("Restore the backup"), self.restore_wanted.emit, "primary")
        else:
            self.first = self.quit


def _when(time: datetime) -> str:
    return moment_text(int(time.timestamp()))


def _loss(salvage: Salvage) -> str:
    """What the player goes without, by taking what is offered."""
    backup, passed_over, rounds, written = salvage
    if backup is None:
        sentences = [_("There is no good backup to offer.")]
    elif rounds is not None and rounds > backup.rounds:
        lost = rounds - backup.rounds
        text = ngettext(
            "Missing from it: the last {lost:,} round, and all else done since then.",
            "Missing from it: the last {lost:,} rounds, and all else done since then.",
            lost,
        )
        sentences = [text.format(lost=lost)]
    elif rounds == backup.rounds:
        sentences = [
            _("Missing from it: no finished round, only any move or change made since then.")
        ]
    else:
        sentences = [_("Missing from it: whatever was played since then.")]
    if backup and written:
        sentences.append(_("The save was last written on {date}.").format(date=_when(written)))
    if passed_over:
        text = ngettext(
            "{number:,} backup could not be used.",
            "{number:,} backups could not be used.",
            passed_over,
        )
        sentences.append(text.format(number=passed_over))
    if backup is None:
        text = _(
            "A fresh start has no profiles and no history. If you have a backup of your own, "
            "start afresh and press {key} for Restore…"
        )
        sentences.append(text.format(key=cap(Action.MENU)))
    return " ".join(sentences)


def _summary(holdings: Holdings) -> str:
    profiles, rounds, runs = len(holdings.profiles), holdings.rounds, holdings.runs
    counts = [
        ngettext("{number:,} profile", "{number:,} profiles", profiles).format(number=profiles),
        ngettext("{number:,} round", "{number:,} rounds", rounds).format(number=rounds),
    ]
    if runs:
        text = ngettext("{number:,} Ascension run", "{number:,} Ascension runs", runs)
        counts.append(text.format(number=runs))
    return ", ".join(counts)


def _card(heading: str, holdings: Holdings) -> Frame:
    lines = column(
        Label(heading, "subheading"),
        Label(_("As of {date}").format(date=_when(holdings.written)), "quiet"),
        Label(_summary(holdings), wrap=True),
        gap=4,
        margin=(14, 10),
    )
    for profile in holdings.profiles[:_PROFILES_LISTED]:
        purse = Label(_("{chips} chips").format(chips=chips_text(profile.purse)))
        lines.add(row(Art(f"emblems/{profile.patron}", 22), (Line(profile.label), 1), purse))
    if (more := len(holdings.profiles) - _PROFILES_LISTED) > 0:
        text = ngettext("and {more:,} more", "and {more:,} more", more).format(more=more)
        lines.add(Label(text, "quiet"))
    if holdings.unfinished:
        text = _("A {table} round is in progress").format(table=table_name(holdings.unfinished))
        lines.add(Label(text, "quiet", wrap=True))
    if holdings.run_unfinished:
        lines.add(Label(_("An Ascension run is in progress"), "quiet", wrap=True))
    return Frame(lines.add(STRETCH), "panel")
