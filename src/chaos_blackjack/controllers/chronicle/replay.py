"""Stepping through a stored round. It is shown from its events: the rules are not run again."""

from bisect import bisect_left
from collections.abc import Callable

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.accompaniment import Accompaniment
from chaos_blackjack.controllers.chronicle.pages import copy_command
from chaos_blackjack.controllers.context import Context
from chaos_blackjack.controllers.playback import Playback
from chaos_blackjack.engine.events import Moved
from chaos_blackjack.engine.picture import Picture, after
from chaos_blackjack.models.dates import moment_text
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.chronicle import RoundLine
from chaos_blackjack.storage import decisions, history
from chaos_blackjack.views.chronicle.replay import ReplayScreen
from chaos_blackjack.views.chronicle.series import cost_text
from chaos_blackjack.words import narration
from chaos_blackjack.words.narration import counted


def open_replay(context: Context, line: RoundLine, number: int, back: Callable[[], object]) -> None:
    replay = ReplayController(context, line, number)
    replay.screen.back_wanted.connect(lambda: back())
    context.window.show_screen(replay.screen)
    replay.toggle()


class ReplayController(QObject):
    """A step is a line of the log, with whatever silent events follow it."""

    def __init__(self, context: Context, line: RoundLine, number: int) -> None:
        rules, players, self._events = history.load(context.database, line.span.first)
        self.model = model = TableModel()
        model.rules = rules
        table = narration.table_name(rules.table)
        title = f"Round {number:,} · {table} · {moment_text(line.span.latest)}"
        self.screen = screen = ReplayScreen(title, model, context.settings, context.card_art)
        super().__init__(screen)
        self._context, self._line = context, line
        model.setParent(self)
        model.seat(rules, players, players[line.seat].patron)
        self._stops, self._words = self._steps()
        self._decisions = decisions.of_round(context.database, line.span.first)
        self.playback = Playback(model, context.settings, screen.view.table.motion, self)
        Accompaniment(model, screen.view.table, context.sound)
        self._playing = False
        screen.slider.setMaximum(len(self._stops) - 1)
        screen.slider.valueChanged.connect(self._jump)
        screen.stepped.connect(self._step)
        screen.toggled.connect(self.toggle)
        screen.skip_wanted.connect(self.playback.skip)
        screen.copy_wanted.connect(lambda: copy_command(context, line))
        screen.closed.connect(self.playback.stop)
        model.happened.connect(self._show)
        self.playback.finished.connect(self._rest)
        context.judge.judged.connect(self._on_judged)
        self._jump(0)

    @property
    def step(self) -> int:
        return bisect_left(self._stops, len(self.model.events))

    def toggle(self) -> None:
        """Pause, or play on until a person must decide. From the end, start again."""
        if self._playing:
            self._finish_step()
            return
        self._finish_step()
        if self.step == len(self._stops) - 1:
            self._jump(0)
        shown = len(self.model.events)
        until = min((place for place in self._decisions if place > shown), default=None)
        self._playing = True
        self.playback.play(self._events[shown:until])

    def _steps(self) -> tuple[list[int], list[str]]:
        """How many events are shown after each step, and its words."""
        starts, words, picture = [], [], Picture()
        for place, event in enumerate(self._events):
            picture = after(picture, event)
            if text := self.model.describe(event, picture):
                starts.append(place)
                words.append(text)
        return [*starts[1:], len(self._events)], words

    def _step(self, way: int) -> None:
        self._finish_step()
        step = self.step + way
        if way < 0:
            self._jump(max(step, 0))
        elif step < len(self._stops):
            self.playback.play(self._events[len(self.model.events) : self._stops[step]])

    def _finish_step(self) -> None:
        self.playback.stop()
        for event in self._events[len(self.model.events) : self._stops[self.step]]:
            self.model.apply(event)
        self._rest()

    def _jump(self, step: int) -> None:
        self.playback.stop()
        self.screen.view.table.motion.finish()
        self.model.jump_to(self._events[: self._stops[step]])
        self._rest()

    def _rest(self) -> None:
        self._playing = False
        self._show()

    def _on_judged(self) -> None:
        self._decisions = decisions.of_round(self._context.database, self._line.span.first)
        self._show()

    def _show(self) -> None:
        screen, step, line = self.screen, self.step, self._line
        words, ended = self._words[step], step == len(self._stops) - 1
        if ended:
            result = narration.seat_result_text(
                line.picture.seats[line.seat], line.picture, line.rules
            )
            words = f"{self.model.seats[line.seat].player.label}: {result}."
        elif (asked := self.model.picture.asked) and not asked.betting:
            words += f" {self.model.seats[asked.seat].player.label} must decide."
        screen.status.setText(words)
        screen.progress.setText(f"Step {step + 1} of {len(self._stops)}")
        screen.play.set_label("Pause" if self._playing else "Again" if ended else "Play")
        screen.slider.blockSignals(True)
        screen.slider.setValue(step)
        screen.slider.blockSignals(False)
        screen.coach.summary.setText(self._summary())
        if reached := [place for place in self._decisions if place <= len(self.model.events)]:
            self._show_verdict(max(reached))
        else:
            screen.coach.show_words("Each verdict shows at its decision." * bool(self._decisions))

    def _summary(self) -> str:
        """Of the seat whose Chronicle this is, as in its list of rounds."""
        own = [
            decision
            for place, decision in self._decisions.items()
            if isinstance(moved := self._events[place], Moved) and moved.seat == self._line.seat
        ]
        if not own:
            return "There was nothing to decide in this round."
        costs = [decision.cost for decision in own if decision.cost]
        made = counted(len(own), "decision")
        if costs:
            return f"{made}. {counted(len(costs), 'mistake')} cost {cost_text(sum(costs))}."
        judged = all(decision.advice for decision in own)
        return f"{made}, and no mistake." if judged else f"{made}."

    def _show_verdict(self, place: int) -> None:
        decision, moved = self._decisions[place], self._events[place]
        assert isinstance(moved, Moved)
        if decision.advice is None:
            self.screen.coach.show_words("The coach has not judged this decision yet.")
            return
        shared = sum(seat.player.human for seat in self.model.seats) > 1
        who = self.model.seats[moved.seat].player.label if shared else ""
        self.screen.coach.show_verdict(
            who, decision.sight, decision.advice, decision.move, decision.cost > 0
        )
