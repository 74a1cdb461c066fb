"""Setting each drill's questions, and marking the answers."""

from enum import Enum, auto
from functools import partial
from random import Random

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.game import drills
from chaos_blackjack.game.drills import Counting, Mistakes
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.odds.advice import Advice, Chart
from chaos_blackjack.records.drills import Drill, DrillScore, Marking
from chaos_blackjack.storage.decisions import Decision
from chaos_blackjack.views.screens.drills import DrillsScreen
from chaos_blackjack.views.sound import Sound


class _Asking(Enum):
    ASKED = auto()
    MARKING = auto()
    MARKED = auto()


class DrillsController(QObject):
    def __init__(
        self,
        mistakes: Mistakes,
        screen: DrillsScreen,
        *,
        seed: int,
        settings: SettingsModel,
        sound: Sound,
        advisor: Advisor,
        saver: Saver,
    ) -> None:
        super().__init__(screen)
        self._mistakes, self._screen, self._chance = mistakes, screen, Random(seed)
        self._settings, self._sound, self._advisor, self._saver = settings, sound, advisor, saver
        self._scores = dict.fromkeys(Drill, DrillScore())
        self._drill = Drill.HARD
        self._state = _Asking.ASKED
        self._mistake: Decision | None = None
        self.seen: Sight | None = None
        self.counting = Counting(self._rules_at(Table.CASINO), self._chance)
        screen.drill_chosen.connect(self._begin)
        screen.table_chosen.connect(lambda: self._begin(self._drill))
        screen.moved.connect(self._on_move)
        screen.proceeded.connect(self._on_proceed)
        screen.chart_wanted.connect(self._open_chart)
        screen.choose(self._drill)

    def look_for_mistakes(self) -> None:
        """Call this when more decisions have been judged."""
        if self._drill is Drill.MISTAKES and not self.seen:
            self._ask()

    def _rules_at(self, table: Table) -> Rules:
        return self._settings.value.rules(table)

    def _begin(self, drill: Drill) -> None:
        self._drill = drill
        self.counting = Counting(self._rules_at(Table.CASINO), self._chance)
        self._ask()

    def _ask(self) -> None:
        self._state, self.seen, self._mistake = _Asking.ASKED, None, None
        self._screen.show_score(self._scores[self._drill])
        if self._drill is Drill.COUNT:
            self.counting.deal()
            self._screen.ask_count(self.counting.cards, self.counting.before, self.counting.fresh)
        elif self._drill is Drill.MISTAKES:
            self._ask_mistake()
        else:
            table = Table.CASINO if self._drill is Drill.PAIRS else self._screen.chosen_table
            seen = drills.deal_hand(self._drill, self._rules_at(table), self._chance)
            self._take_up(seen)
            self._screen.ask_hand(self._drill, seen)
        self._screen.rules = self.seen.rules if self.seen else self._rules_at(Table.CASINO)

    def _ask_mistake(self) -> None:
        self._mistake = mistake = self._mistakes.current()
        if mistake and mistake.advice:
            self._take_up(mistake.sight)
            self._screen.ask_mistake(mistake.sight, mistake.advice, mistake.move)
        else:
            self._screen.tell_nothing_to_mend()

    def _take_up(self, seen: Sight) -> None:
        self.seen = seen
        # Asked ahead, so that the verdict follows the key at once.
        self._advisor.advise(seen, self, lambda advice: None)
        self._advisor.chart(seen.rules, self, lambda chart: None)

    def _on_proceed(self) -> None:
        if self._state is _Asking.MARKED:
            self._ask()
        elif self._drill is Drill.COUNT:
            counting, answer = self.counting, self._screen.typed_count
            self._score(counting.answer(answer))
            self._screen.mark_count(counting.cards, counting.running, counting.unseen, answer)

    def _on_move(self, move: Move) -> None:
        seen = self.seen
        if not seen or self._state is not _Asking.ASKED or move not in seen.moves:
            return
        self._state = _Asking.MARKING
        self._screen.tell_working()
        advisor, failed = self._advisor, partial(self._on_fault, seen)

        def with_advice(advice: Advice) -> None:
            advisor.chart(seen.rules, self, partial(self._mark, seen, move, advice), failed)

        advisor.advise(seen, self, with_advice, failed)

    def _mark(self, seen: Sight, move: Move, advice: Advice, chart: Chart) -> None:
        if seen is not self.seen or self._state is not _Asking.MARKING:
            return
        repeated = self._mistake is not None and move is self._mistake.move
        best = drills.is_best(seen, advice, move)
        excused = not (best or repeated) and move is drills.chart_move(chart, seen)
        marking = Marking(best, excused, mending=self._mistake is not None)
        if marking.mending and not self._saver.saved(partial(self._mistakes.answer, marking.right)):
            self._ask()
            return
        self._score(marking.right)
        self._screen.mark_move(seen, advice, move, marking)

    def _on_fault(self, seen: Sight, reason: str) -> None:
        if seen is self.seen:
            self._state = _Asking.MARKED
            self._screen.tell_not_marked(reason)

    def _score(self, right: bool) -> None:
        self._state = _Asking.MARKED
        self._scores[self._drill] = score = self._scores[self._drill].plus(right)
        self._screen.show_score(score)
        self._sound.play("chips" if right else "prompt")

    def _open_chart(self) -> None:
        if rules := self._screen.rules:
            dialog = self._screen.open_chart(rules, self.seen)
            self._advisor.chart(rules, dialog, dialog.show_chart, dialog.show_fault)
