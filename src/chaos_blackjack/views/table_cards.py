"""The tables that the lobby has on offer."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from chaos_blackjack.campaign.progress import Progress
from chaos_blackjack.campaign.run import Run, Stage
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import TRIALS
from chaos_blackjack.engine.rules import ASCENSION, Rules, Table
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.records.people import Party, Player, Profile, Score
from chaos_blackjack.views.card_fan import CardFan
from chaos_blackjack.views.widgets import Button, Frame, Label, Line, column, row
from chaos_blackjack.words import rulebook
from chaos_blackjack.words.coach import signed_percent
from chaos_blackjack.words.narration import table_name

_FANS = {
    Table.CHAOS: ("7C", "4S", "KH"),
    Table.PONTOON: ("2D", "3H", "2S", "4C", "QS"),
    Table.CASINO: ("AS", "KD"),
    Table.ASCENSION: ("JC", "back", "JH"),
}


class TableCard(Frame):
    def __init__(self, table: Table) -> None:
        self.summary = Label(wrap=True, centred=True)
        self.prospect = Line(role="quiet", centred=True)
        self.record = Line(role="quiet", centred=True)
        self.seats = Line(role="quiet", centred=True)
        self.sit = Button(_("Sit down"), None, "primary")
        self.sit.setAccessibleName(_("Sit down at the {name} table").format(name=table_name(table)))
        self.buttons = row((self.sit, 1), gap=6)
        parts = column(
            (CardFan(_FANS[table]), 1),
            Label(table_name(table), "heading", centred=True),
            Frame(column(self.summary), height=58),
            column(self.prospect, self.record, self.seats, gap=1),
            self.buttons,
            gap=6,
            margin=12,
        )
        super().__init__(parts, "panel")

    def _describe(self) -> None:
        """Tab stops only at the button, which therefore speaks for the whole card."""
        labels = (self.summary, self.prospect, self.record, self.seats)
        self.sit.setAccessibleDescription("\n".join(label.text() for label in labels))


class PurseTableCard(TableCard):
    return_shown = Signal(str)

    def show_table(
        self, rules: Rules, score: Score, players: Sequence[Player], party: Party
    ) -> None:
        """`players` are those of the party for whom the table has room."""
        self.summary.setText(rulebook.summary(rules))
        self.record.setText(str(score))
        size = sum(player is not None for player in party)
        if len(players) == 1:
            seating = _("{name}, alone")
        elif len(players) == size:
            seating = _("The party of {size}")
        else:
            seating = _("Room for {seated} of your {size}")
        self.seats.setText(seating.format(name=players[0].label, seated=len(players), size=size))
        self._describe()

    def await_return(self) -> None:
        self._tell_return(_("Best play returns …"))

    def show_return(self, value: float | None) -> None:
        """None if the coach could not work it out."""
        if value is None:
            self._tell_return(_("The coach cannot run"))
        else:
            self._tell_return(_("Best play returns {share}").format(share=signed_percent(value)))

    def _tell_return(self, text: str) -> None:
        self.prospect.setText(text)
        self._describe()
        self.return_shown.emit(text)


def _whereabouts(run: Run) -> str:
    if run.stage is Stage.DOORS:
        return _("{god}, at the doors")
    if run.stage is Stage.ENCOUNTER:
        return _("{god}, in an encounter")
    return (
        _("{god}, endless trial {trial}") if run.endless else _("{god}, trial {trial} of {trials}")
    )


class AscensionCard(TableCard):
    def __init__(self) -> None:
        super().__init__(Table.ASCENSION)
        self.summary.setText(rulebook.summary(ASCENSION))

    def show_progress(self, host: Profile, progress: Progress, run: Run | None) -> None:
        won = sum(bool(progress.best_tier(god)) for god in God)
        record = _("Won with {won} of {gods} patrons")
        self.record.setText(record.format(won=won, gods=len(God)))
        self.seats.setText(_("{name}, alone").format(name=host.label))
        if run is None:
            deed, spoken = _("Begin"), _("Ascension: begin")
            state = _("Tier {tier} of {tiers} is open").format(
                tier=progress.top_tier, tiers=len(TIERS)
            )
        elif run.over:
            deed, spoken = _("See the verdict"), _("Ascension: see the verdict")
            may_go_on = run.stage is Stage.DAEMON
            state = _("Won, and you may go on") if may_go_on else _("Your run has ended")
        else:
            deed, spoken = _("Continue"), _("Ascension: continue")
            state = _whereabouts(run).format(god=run.god.label, trial=run.trial, trials=TRIALS)
        self.prospect.setText(state)
        self.sit.set_label(deed)
        self.sit.setAccessibleName(spoken)
        self._describe()
