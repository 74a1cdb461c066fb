"""Stepping through a stored round. It is shown from its events: the rules are not run again."""

from bisect import bisect_left
from functools import partial

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.accompaniment import Accompaniment
from chaos_blackjack.controllers.coach.grader import Grader
from chaos_blackjack.controllers.playback import Playback
from chaos_blackjack.engine.events import Moved
from chaos_blackjack.engine.picture import Picture, after
from chaos_blackjack.game.archive import Archive
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.chronicle import RoundLine
from chaos_blackjack.records.grading import Grade, Playbook
from chaos_blackjack.storage.decisions import Decision
from chaos_blackjack.views.chronicle.replay import ReplayScreen
from chaos_blackjack.views.sound import Sound


class ReplayController(QObject):
    """A step is a line of the log, with whatever silent events follow it."""

    def __init__(
        self,
        archive: Archive,
        model: TableModel,
        screen: ReplayScreen,
        *,
        line: RoundLine,
        settings: SettingsModel,
        sound: Sound,
        grader: Grader,
    ) -> None:
        super().__init__(screen)
        self._archive, self.model, self._screen, self._line = archive, model, screen, line
        self._events, self._decisions = archive.played(line).events, archive.decisions(line)
        self._stops, self._words = self._steps()
        self.playback = Playback(model, settings, screen.view.table.motion, self)
        Accompaniment(model, screen.view.table, sound)
        self._playing = False
        self._playbooks: dict[int, Playbook] = {}
        self._fault = ""
        for profile in {each.profile for each in self._decisions.values()}:
            then = partial(self._on_playbook, profile)
            grader.playbook(profile, line.rules, self, then, self._on_fault)
        screen.jumped.connect(self._go_to)
        screen.stepped.connect(self._step)
        screen.toggled.connect(self.toggle)
        screen.skip_wanted.connect(self.playback.skip)
        screen.copy_wanted.connect(lambda: screen.copy_command(archive.command(line)))
        screen.closed.connect(self.playback.stop)
        model.happened.connect(self._show)
        self.playback.finished.connect(self._rest)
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

    def read_verdicts(self) -> None:
        """Call this when more decisions have been judged."""
        self._decisions = self._archive.decisions(self._line)
        self._show()

    def _on_playbook(self, profile: int, playbook: Playbook) -> None:
        self._playbooks[profile] = playbook
        self._show()

    def _on_fault(self, reason: str) -> None:
        self._fault = reason
        self._show()

    def _grade(self, decision: Decision) -> Grade | None:
        playbook = self._playbooks.get(decision.profile)
        if playbook is None or decision.advice is None:
            return None
        return Grade.of(decision.sight, decision.advice, playbook)

    def _cost(self, decision: Decision) -> float:
        """The stored one may be waiting to be regraded."""
        grade = self._grade(decision)
        return grade.cost(decision.move) if grade else decision.cost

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
            self._go_to(max(step, 0))
        elif step < len(self._stops):
            self.playback.play(self._events[len(self.model.events) : self._stops[step]])

    def _finish_step(self) -> None:
        self.playback.stop()
        for event in self._events[len(self.model.events) : self._stops[self.step]]:
            self.model.apply(event)
        self._rest()

    def _go_to(self, step: int) -> None:
        self._jump(step)
        self._screen.tell_step()

    def _jump(self, step: int) -> None:
        self.playback.stop()
        self._screen.view.table.motion.finish()
        self.model.jump_to(self._events[: self._stops[step]])
        self._rest()

    def _rest(self) -> None:
        self._playing = False
        self._show()

    def _show(self) -> None:
        step, coach = self.step, self._screen.coach
        self._screen.show_step(step, len(self._stops), self._words[step], self._playing)
        # Of the seat whose Chronicle this is, as in its list of rounds.
        own = [each for each in self._decisions.values() if self._seat(each) == self._line.seat]
        coach.show_summary(list(map(self._cost, own)), all(each.advice for each in own))
        if reached := [place for place in self._decisions if place <= len(self.model.events)]:
            self._show_verdict(self._decisions[max(reached)])
        else:
            coach.show_no_verdict(to_come=bool(self._decisions))

    def _seat(self, decision: Decision) -> int:
        moved = self._events[decision.position]
        assert isinstance(moved, Moved)
        return moved.seat

    def _show_verdict(self, decision: Decision) -> None:
        grade = self._grade(decision)
        if grade is None:
            self._screen.coach.tell_unjudged(self._fault)
            return
        shared = sum(seat.player.human for seat in self.model.seats) > 1
        who = self.model.seats[self._seat(decision)].player.label if shared else ""
        self._screen.coach.show_verdict(who, grade, decision.move)
