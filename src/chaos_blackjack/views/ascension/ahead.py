"""What waits beyond the shrine: the trial's terms, and the coming champion."""

from PySide6.QtCore import Qt

from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import upcoming_champion
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.parts import bend_colour
from chaos_blackjack.views.ascension.star import Star
from chaos_blackjack.views.widgets import STRETCH, Art, Frame, Label, Line, column, row, scrolling
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text
from chaos_blackjack.words.runs import trial_title
from chaos_blackjack.words.shrine import ahead_text, fury_text, reprieves_text


class Ahead(Frame):
    def __init__(self, run: Run) -> None:
        trial, (champion, _enraged) = upcoming_champion(run)
        now = trial == run.trial
        when = _("Deals this trial") if now else _("Waits at trial {trial}").format(trial=trial)
        self._terms = Label(wrap=True, centred=True)
        self._reprieves = Label(role="quiet", wrap=True, centred=True)
        self._fury = Label(role="note", wrap=True).tint(theme.LOSS)
        name = Label(bend_name(champion.id), "name", wrap=True).tint(bend_colour(champion.id))
        face = Frame(row(Art(bend_art(champion.id))), width=50, height=70)
        foe = column(
            row(face, (column(STRETCH, Label(when, "quiet", wrap=True), name, STRETCH, gap=1), 1)),
            Label(bend_text(champion), "note", wrap=True),
            self._fury,
            gap=4,
            margin=7,
        )
        parts = column(
            (Star(run, 44, grows=True), 1),
            Line(trial_title(run.trial), "heading", centred=True),
            self._terms,
            self._reprieves,
            Frame(foe, "threat" if now else "panel"),
            gap=5,
        )
        self._area = scrolling(_("What comes next"), parts)
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._foe = f"{bend_name(champion.id)}. {when}. {bend_text(champion)}"
        super().__init__(column(self._area, margin=8), "panel", width=256)

    def follow(self, run: Run) -> str:
        """Gives all of it, to be spoken."""
        self._terms.setText(ahead_text(run))
        self._reprieves.setText(reprieves_text(run))
        self._fury.setText(fury_text(run))
        self._fury.setVisible(bool(self._fury.text()))
        spoken = " ".join((ahead_text(run), reprieves_text(run), self._foe, fury_text(run)))
        self._area.setAccessibleDescription(spoken)
        return spoken
