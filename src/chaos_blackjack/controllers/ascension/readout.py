"""Keeps a trial's gauges and tally in step with playback, so that neither spoils a reveal."""

from PySide6.QtCore import QObject

from chaos_blackjack.campaign import trials
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.payout import Preview, first_line, forecast
from chaos_blackjack.engine.picture import HandPicture
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.parts import bend_colour
from chaos_blackjack.views.ascension.tally import Sum
from chaos_blackjack.views.ascension.trial import TrialScreen
from chaos_blackjack.words.bends import bend_art, bend_name
from chaos_blackjack.words.tally import effect_text


class Readout(QObject):
    def __init__(self, screen: TrialScreen, model: TableModel, run: Run) -> None:
        super().__init__(screen)
        self._screen, self._model = screen, model
        screen.show_run(run)
        model.happened.connect(self._on_event)

    @property
    def pace(self) -> float:
        return 0 if self._model.hurried else self._screen.view.table.motion.pace

    def catch_up(self, run: Run, preview: Preview | None) -> None:
        """Playback has shown all that has happened to `run`."""
        self._screen.show_run(run)
        self._show_gauges(self.pace)
        if preview:
            sums = (Sum("If it wins", preview.win), Sum("If it loses", preview.loss))
            self._show([each for each in sums if each.lines])
        elif hands := self._model.picture.seats[0].hands:
            self._show(self._paid(hands))

    def herald(self, run: Run) -> None:
        icon, words = f"emblems/{run.god}", f"Trial {run.trial} begins"
        if champion := trials.champion(run):
            icon, words = bend_art(champion.id), f"{bend_name(champion.id)} deals"
        self._screen.banner.proclaim(icon, words, theme.GOLD, self.pace)

    def forecast(self, run: Run, bet: int) -> None:
        win, loss = forecast(trials.standing(run), self._model.rules, bet, run.purse)
        self._show([Sum("A plain win", win), Sum("A plain loss", loss)])
        self._screen.tally.footnote = "Whatever depends on the cards is added once they are dealt."

    def _on_event(self, event: ev.Event) -> None:
        screen, pace = self._screen, self.pace
        self._show_gauges(0 if isinstance(event, ev.Opened) else pace)
        match event:
            case ev.Opened():
                screen.banner.hide()
            case ev.Tallied(hand=index):
                hands = self._model.picture.seats[0].hands
                title = f"Hand {index + 1}" if len(hands) > 1 else "This round"
                self._show([Sum(title, hands[index].tally)], pace)
                screen.slots.flash(event.source, pace)
                screen.banner.count(event, len(hands[index].tally) - 1, pace)
            case ev.Invoked(source):
                screen.slots.flash(source, pace)
                if source not in BOONS:
                    name, colour = bend_name(source), bend_colour(source)
                    screen.banner.proclaim(bend_art(source), name, colour, pace)
            case ev.FavourChanged(source):
                screen.slots.flash(source, pace)

    def _show(self, sums: list[Sum], pace: float = 0) -> None:
        self._screen.tally.display(sums, pace)
        lines = sums[0].lines if sums else ()
        rules = self._model.rules
        self._screen.slots.show_effects({line.source: effect_text(line, rules) for line in lines})

    def _show_gauges(self, pace: float) -> None:
        shown = self._model.picture
        assert shown.standing
        seat, terms = shown.seats[0], shown.standing.terms
        staked = sum(hand.stake for hand in seat.hands if not hand.settled)
        self._screen.tribute.display(seat.purse, staked, terms.tribute, pace)
        self._screen.favour.display(shown.standing.favour, terms.power_cost, pace)

    def _paid(self, hands: tuple[HandPicture, ...]) -> list[Sum]:
        return [
            Sum(
                f"Hand {number}" if len(hands) > 1 else "This round",
                hand.tally or (first_line(hand.settled),),
            )
            for number, hand in enumerate(hands, 1)
            if hand.settled
        ]
