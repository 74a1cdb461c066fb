"""The drills that are answered with a number."""

from functools import partial

from PySide6.QtCore import QTimer

from chaos_blackjack.controllers.drills.exercise import Exercise, Lesson
from chaos_blackjack.controllers.drills.scorer import Scorer
from chaos_blackjack.game.drills.counts import Countdown, Counting, PartShoe, part_shoe
from chaos_blackjack.odds.counting import decks_answers, true_count_answers
from chaos_blackjack.records.drills import CARDS_AT_ONCE, DrillVariant
from chaos_blackjack.views.drills import counts as shown
from chaos_blackjack.views.drills.desk import Desk

_TICK_MS = 100


class RunningExercise(Exercise):
    def __init__(self, lesson: Lesson, desk: Desk, scorer: Scorer) -> None:
        super().__init__(lesson, desk, scorer)
        self._system = lesson.method.system
        self._counting = Counting(lesson.rules, self._system, lesson.chance)

    def ask(self) -> None:
        self._counting.deal()
        start = self._system.start(self.lesson.rules.decks) if self._counting.fresh else None
        shown.ask_running(self.desk, self._counting.cards, self._system, start)
        self.expect_number(self._mark)

    def _mark(self, answer: float) -> None:
        counting = self._counting
        self.scorer.mark(counting.answer(int(answer)))
        shown.mark_running(self.desk, counting.cards, self._system, counting.running, answer)


class CountdownExercise(Exercise):
    def __init__(self, lesson: Lesson, desk: Desk, scorer: Scorer) -> None:
        super().__init__(lesson, desk, scorer)
        self._system = lesson.method.system
        self._at_once = CARDS_AT_ONCE[lesson.variant or DrillVariant.SINGLES]
        self._topic = f"{self._system} {self._at_once}"
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(lambda: shown.show_clock(desk, scorer.seconds))

    def ask(self) -> None:
        best = self.scorer.notebook.best_time(self._topic)
        shown.offer_countdown(self.desk, self._system, self._at_once, best)
        self.wait(self._start)

    def _start(self) -> None:
        deck = Countdown(self._system, self._at_once, self.lesson.chance)
        self.scorer.start_clock()
        self._ticks.start()
        self.wait(partial(self._turn, deck))
        self._turn(deck)

    def _turn(self, deck: Countdown) -> None:
        if deck.left:
            cards = deck.turn()
            shown.show_turned(self.desk, cards, deck.left, self.scorer.seconds)
            return
        self._ticks.stop()
        seconds = round(self.scorer.seconds, 1)
        shown.ask_countdown(self.desk, len(deck.held), seconds)
        self.expect_number(partial(self._mark, deck, seconds))

    def _mark(self, deck: Countdown, seconds: float, answer: float) -> None:
        notebook, right = self.scorer.notebook, answer == deck.running
        best = notebook.best_time(self._topic)
        self.scorer.mark(right, seconds=seconds)
        if right and (best is None or seconds < best):
            self.scorer.keep(partial(notebook.set_best_time, self._topic, seconds))
        shown.mark_countdown(
            self.desk, deck.held, self._system, deck.running, answer, seconds=seconds, best=best
        )


class DecksExercise(Exercise):
    def ask(self) -> None:
        lesson = self.lesson
        unseen = part_shoe(lesson.rules, lesson.method.system, lesson.chance).unseen
        shown.ask_decks(self.desk, lesson.rules.decks, unseen)
        self.expect_number(partial(self._mark, unseen))

    def _mark(self, unseen: int, answer: float) -> None:
        marking = self.scorer.mark(answer in decks_answers(unseen))
        shown.mark_decks(self.desk, self.lesson.rules.decks, unseen, answer, marking.right)


class TrueCountExercise(Exercise):
    def ask(self) -> None:
        lesson, system = self.lesson, self.lesson.method.system
        if not system.balanced:
            shown.tell_no_true_count(self.desk, lesson.rules.decks)
            return
        given = lesson.variant is DrillVariant.DECKS_GIVEN
        shoe = part_shoe(lesson.rules, system, lesson.chance, in_halves=given)
        shown.ask_true_count(self.desk, lesson.rules.decks, *shoe, given=given)
        self.expect_number(partial(self._mark, shoe))

    def _mark(self, shoe: PartShoe, answer: float) -> None:
        marking = self.scorer.mark(answer in true_count_answers(*shoe))
        shown.mark_true_count(self.desk, self.lesson.rules.decks, *shoe, answer, marking.right)
