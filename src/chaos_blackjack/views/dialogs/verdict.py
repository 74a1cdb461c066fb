"""A patron's judgement, on ruin or on leaving a table."""

from collections.abc import Sequence

from chaos_blackjack.engine.money import STARTING_PURSE, chips_text
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.records.sitting import Verdict
from chaos_blackjack.views import theme
from chaos_blackjack.views.dialogs.base import Dialog, Sheet
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Box,
    Button,
    Label,
    Line,
    column,
    row,
)
from chaos_blackjack.words.actions import Action


def _facts(verdict: Verdict) -> str:
    rounds = verdict.rounds
    if verdict.ruined:
        text = _("{name} is ruined.")
    elif not rounds:
        text = _("{name} leaves without playing.")
    elif verdict.net > 0:
        text = ngettext(
            "{name} leaves {chips} up after {rounds:,} round.",
            "{name} leaves {chips} up after {rounds:,} rounds.",
            rounds,
        )
    elif verdict.net < 0:
        text = ngettext(
            "{name} leaves {chips} down after {rounds:,} round.",
            "{name} leaves {chips} down after {rounds:,} rounds.",
            rounds,
        )
    else:
        text = ngettext(
            "{name} leaves level after {rounds:,} round.",
            "{name} leaves level after {rounds:,} rounds.",
            rounds,
        )
    return text.format(name=verdict.player.label, chips=chips_text(abs(verdict.net)), rounds=rounds)


def _spoken(verdict: Verdict, facts: Label, emblem: int) -> Box:
    god = verdict.player.patron
    quoted = _("“{words}” — {god}").format(words=verdict.line, god=god.label)
    words = Label(quoted, "voice", wrap=True).tint(theme.GOD_COLOURS[god])
    text = column(STRETCH, facts, words, STRETCH, gap=3)
    return row(Art(f"emblems/{god}", emblem), (text, 1), gap=14)


class RuinDialog(Dialog):
    """Accepted to start again, rejected to leave the table."""

    def __init__(self, verdict: Verdict, facts: str = "", again: str = "") -> None:
        """`facts` and `again` are for a table whose chips are not the purse's."""
        facts = facts or _facts(verdict)
        super().__init__(facts)
        self.setAccessibleDescription(verdict.line)
        again = again or _("Start again with {chips}").format(chips=chips_text(STARTING_PURSE))
        self.first = Button(again, self.accept, "primary", key=Action.YES)
        leave = Button(_("Leave the table"), self.reject, key=Action.NO)
        spoken = _spoken(verdict, Line(facts, "status"), 72)
        self.setLayout(row((spoken, 1), leave, self.first, gap=10, margin=(20, 4)))
        on_key(self, Action.YES, self.accept)
        on_key(self, Action.NO, self.reject)


class VerdictDialog(Sheet):
    def __init__(self, verdicts: Sequence[Verdict]) -> None:
        super().__init__(_("The verdict"), 700)
        self.setAccessibleDescription(" ".join(f"{_facts(v)} {v.line}" for v in verdicts))
        emblem = 120 if len(verdicts) == 1 else 64
        spoken = (
            _spoken(each, Label(_facts(each), "status", wrap=True), emblem) for each in verdicts
        )
        self.fill(column(*spoken, gap=14))
        self.add_button(_("So be it"), self.accept, "primary")
