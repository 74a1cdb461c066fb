"""Setting each drill's questions, and marking the answers."""

from enum import Enum, auto
from functools import partial
from random import Random

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.coach.charts import no_answer, open_chart
from chaos_blackjack.controllers.context import Context
from chaos_blackjack.engine.cards import DECK, RANKS, rank_name
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.engine.visibility import Sight, rank_counts
from chaos_blackjack.game import drills
from chaos_blackjack.game.drills import Counting, Drill, Mistakes, Score
from chaos_blackjack.odds.advice import Advice, Chart
from chaos_blackjack.odds.counting import tag, true_count
from chaos_blackjack.odds.situation import full_shoe
from chaos_blackjack.storage.decisions import Decision
from chaos_blackjack.views import theme
from chaos_blackjack.views.coach.spread import CardRow
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.screens.drills import DrillsScreen
from chaos_blackjack.views.widgets import announce
from chaos_blackjack.words import coach as words
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.narration import held_text, table_name

_NAMES: dict[object, str] = {
    Drill.HARD: "Hard",
    Drill.SOFT: "Soft",
    Drill.PAIRS: "Pairs",
    Drill.COUNT: "The count",
    Drill.MISTAKES: "My mistakes",
}
_ABOUT = {
    Drill.HARD: "A hand is hard when no Ace in it counts 11.",
    Drill.SOFT: "A hand is soft while an Ace in it counts 11, so one card cannot bust it.",
    Drill.PAIRS: "Two cards of equal value may be split into two hands at the casino table.",
}
_HI_LO = "2 to 6 count +1.\n7, 8 and 9 count 0.\nTens, faces and Aces count −1."
_BY_THE_CHART = "That is the chart's move, so it counts, though these very cards are an exception."


class _Step(Enum):
    ASKED = auto()
    MARKING = auto()
    MARKED = auto()


class DrillsController(QObject):
    def __init__(self, context: Context) -> None:
        host = context.roster.host()
        self.screen = screen = DrillsScreen(_NAMES, host.patron, context.card_art)
        super().__init__(screen)
        self._context = context
        self._chance = Random(context.next_seed())
        self._mistakes = Mistakes(context.database, host.id)
        self._scores = dict.fromkeys(Drill, Score())
        self._drill = Drill.HARD
        self._step = _Step.ASKED
        self._mistake: Decision | None = None
        self.seen: Sight | None = None
        self.counting = Counting(self._rules_at(Table.CASINO), self._chance)
        screen.drill_chosen.connect(self._begin)
        screen.table.when_chosen(lambda table: self._begin(self._drill))
        screen.moved.connect(self._on_move)
        screen.proceeded.connect(self._on_proceed)
        screen.add_tool("Chart", self._open_chart, Action.CHART)
        on_key(screen, Action.CHART, self._open_chart)
        context.judge.judged.connect(self._on_judged)
        screen.tabs.choose(self._drill)

    def _rules_at(self, table: Table) -> Rules:
        return self._context.settings.value.rules(table)

    def _begin(self, drill: Drill) -> None:
        self._drill = drill
        self.screen.table.setVisible(drill in (Drill.HARD, Drill.SOFT))
        self.counting = Counting(self._rules_at(Table.CASINO), self._chance)
        self._ask()

    def _ask(self) -> None:
        self._step, self.seen, self._mistake = _Step.ASKED, None, None
        self.screen.figures.hide()
        self.screen.score.setText(str(self._scores[self._drill]))
        if self._drill is Drill.COUNT:
            self._ask_count()
        elif self._drill is Drill.MISTAKES:
            self._ask_mistake()
        else:
            table = Table.CASINO if self._drill is Drill.PAIRS else self.screen.table.value()
            seen = drills.deal_hand(self._drill, self._rules_at(table), self._chance)
            about = f"{_ABOUT[self._drill]}\n\nThe shoe is fresh, and no chips are at stake."
            self._ask_move(seen, about)
        self.screen.rules = self.seen.rules if self.seen else self._rules_at(Table.CASINO)
        announce(self.screen, self.screen.spread.accessibleDescription())

    def _ask_move(self, seen: Sight, note: str) -> None:
        self.seen = seen
        # Asked ahead, so that the verdict follows the key at once.
        self._context.advisor.advise(seen, self, lambda advice: None)
        self._context.advisor.chart(seen.rules, self, lambda chart: None)
        total = held_text(seen.hand, seen.rules)
        self.screen.spread.show_rows(
            CardRow((seen.up, None), "Dealer"), CardRow(seen.hand.cards, f"You have {total}")
        )
        self._say("Your move", theme.GOLD, note)
        question = "Insure?" if words.insuring(seen) else "What is best?"
        moves = {move: words.move_text(move, seen) for move in seen.moves}
        self.screen.offer(f"You have {words.situation_text(seen)}. {question}", moves)

    def _ask_mistake(self) -> None:
        self._mistake = mistake = self._mistakes.current()
        if mistake and mistake.advice:
            seen = mistake.sight
            price = words.loss_text(seen, mistake.advice, mistake.move)
            where = f"At the {table_name(seen.rules.table)} table your move here gave up {price}."
            self._ask_move(seen, f"{where}\n\n{_what_had_gone(seen)}".strip())
            return
        self.screen.spread.show_rows(CardRow((None, None, None)))
        note = (
            "When you make a move at a table and another was better, "
            "the hand comes back here, dearest first, until it is answered right."
        )
        self._say("Nothing to mend", theme.GOLD, note)
        self.screen.offer("No mistakes are waiting.", {})

    def _ask_count(self) -> None:
        counting = self.counting
        counting.deal()
        self.screen.spread.show_rows(*self._count_rows(tagged=False))
        self._say("Hi-Lo", theme.GOLD, f"{_HI_LO}\n\nMore cards come while you keep it right.")
        lead = "A fresh shoe" if counting.fresh else f"It was {words.count_text(counting.before)}"
        self.screen.offer(f"{lead}. What is the running count now?", {}, "Check", counting.before)

    def _count_rows(self, tagged: bool) -> list[CardRow]:
        cards = self.counting.cards
        half = (len(cards) + 1) // 2
        return [
            CardRow(part, tags=[words.count_text(tag(card)) for card in part] if tagged else ())
            for part in ([cards[:half], cards[half:]] if len(cards) > 4 else [cards])
        ]

    def _on_proceed(self) -> None:
        if self._step is _Step.MARKED:
            self._ask()
        elif self._drill is Drill.COUNT:
            self._mark_count(self.screen.count.value())

    def _mark_count(self, answer: int) -> None:
        counting = self.counting
        right = counting.answer(answer)
        true = words.count_text(true_count(counting.running, counting.unseen), 1)
        status = f"The running count is {words.count_text(counting.running)}"
        status += "." if right else f", not {words.count_text(answer)}."
        decks = f"{counting.unseen / len(DECK):.1f}"
        note = (
            f"{_HI_LO}\n\nThe true count is the running count for each deck still unseen. "
            f"With {decks} decks to come, it is {true}."
        )
        self.screen.spread.show_rows(*self._count_rows(tagged=True))
        self._mark(right, status, note)

    def _on_move(self, move: Move) -> None:
        seen = self.seen
        if not seen or self._step is not _Step.ASKED or move not in seen.moves:
            return
        self._step = _Step.MARKING
        self.screen.offer("Working it out…", {})
        advisor, failed = self._context.advisor, partial(self._on_fault, seen)

        def with_advice(advice: Advice) -> None:
            advisor.chart(seen.rules, self, partial(self._judge, seen, move, advice), failed)

        advisor.advise(seen, self, with_advice, failed)

    def _judge(self, seen: Sight, move: Move, advice: Advice, chart: Chart) -> None:
        if seen is not self.seen or self._step is not _Step.MARKING:
            return
        repeated = self._mistake is not None and move is self._mistake.move
        best = drills.is_best(seen, advice, move)
        excused = not (best or repeated) and move is drills.chart_move(chart, seen)
        right, note = best or excused, _BY_THE_CHART * excused
        if self._mistake:
            if not self._context.saved(partial(self._mistakes.answer, right)):
                self._ask()
                return
            note += " This one is mended." if right else " This one will come back."
        self._mark_move(seen, advice, move, right, note.strip())

    def _on_fault(self, seen: Sight, reason: str) -> None:
        if seen is self.seen:
            self._step = _Step.MARKED
            self._say("Not marked", theme.GOLD, no_answer(reason))
            self.screen.offer("The coach could not mark that one.", {}, "Next")

    def _mark_move(self, seen: Sight, advice: Advice, move: Move, right: bool, note: str) -> None:
        self.screen.figures.show_advice(seen, advice, move)
        self.screen.figures.show()
        best = f"{words.move_text(move, seen)} is best on {words.situation_text(seen)}."
        flawless = drills.is_best(seen, advice, move)
        self._mark(right, best if flawless else words.mistake_text(seen, advice, move), note)
        announce(self.screen, self.screen.figures.reason.text())

    def _mark(self, right: bool, status: str, note: str) -> None:
        self._step = _Step.MARKED
        self._scores[self._drill] = score = self._scores[self._drill].plus(right)
        self.screen.score.setText(str(score))
        self._say("Right" if right else "Not quite", theme.WIN if right else theme.LOSS, note)
        self._context.sound.play("chips" if right else "prompt")
        self.screen.offer(f"{'Right. ' * right}{status}", {}, "Next")

    def _say(self, heading: str, colour: str, note: str) -> None:
        self.screen.verdict.tint(colour).setText(heading)
        self.screen.note.say(note)

    def _on_judged(self) -> None:
        if self._drill is Drill.MISTAKES and not self.seen:
            self._ask()

    def _open_chart(self) -> None:
        if self.screen.rules:
            open_chart(self._context, self.screen.rules, self.seen)


def _what_had_gone(seen: Sight) -> str:
    """The best move can turn on the other cards, so the player is told of them."""
    if seen.rules.cut_percent:
        return f"The true count was {words.count_text(drills.true_count_of(seen), 1)}."
    ours = rank_counts((*seen.hand.cards, seen.up))
    others = [
        rank_name(rank)
        for rank, whole, left, held in zip(
            RANKS, full_shoe(seen.rules), seen.unseen, ours, strict=True
        )
        for _ in range(whole - left - held)
    ]
    return f"Also on the table: {', '.join(others)}." if others else ""
