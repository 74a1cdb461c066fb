"""Sits an exam in the real window by keys, keeping the count from the cards on show."""

from math import floor

from PySide6.QtTest import QTest

from chaos_blackjack.app import exam
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.records.grading import Ground, ruling
from chaos_blackjack.storage.methods import Methods
from chaos_blackjack.views.dialogs.bet import BetDialog
from chaos_blackjack.views.exam.check import CheckDialog
from chaos_blackjack.views.exam.report import ReportScreen

# For A, 2 to 9 and a ten. They are written out here, so as not to trust the game's own.
TAGS = {
    "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "ko": (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
}


def wait_for(condition):
    for _turn in range(6000):
        if condition():
            return
        QTest.qWait(10)
    raise AssertionError("it never happened")


class Student:
    """Faultless, unless `bet`, `move` or `answer` is replaced."""

    def __init__(self, game, named, method):
        self.game, self.named, self.method = game, named, method
        self.shown, self.round, self.indexed = [], 0, False
        session, found = game.context, []
        with session.database.transaction():
            Methods(session.database).set(session.roster.host().id, method)
        session.grader.playbook(session.roster.host().id, named.rules, game.window, found.append)
        wait_for(lambda: found)
        self.playbook = found[0]

    def sit_down(self, bots=0, interval=5, bankroll=5000, quick=False):
        exam.open_exam(self.game.context, self.named)
        self.game.settle()
        dialog = self.game.dialog
        dialog.bankroll.setText(str(bankroll))
        dialog.quick.setChecked(quick)
        dialog.bots.setCurrentIndex(bots)
        dialog.interval.setCurrentIndex([1, 3, 5, 10].index(interval))
        self.game.click(dialog.sit)
        wait_for(lambda: self.game.round)
        self.watch(self.game)

    def watch(self, game):
        self.game = game
        game.round.model.happened.connect(self._see)

    def _see(self, event):
        if isinstance(event, ev.CardDealt | ev.DealerDrew | ev.HoleTurned):
            self.shown.append(event.card)

    @property
    def running(self):
        start = 4 - 4 * self.named.rules.decks if self.method.system == "ko" else 0
        return start + sum(TAGS[self.method.system][card.value - 1] for card in self.shown)

    @property
    def decks(self):
        return max(0.5, round(2 * (self.named.rules.decks - len(self.shown) / 52)) / 2)

    def count(self, slip=0):
        running = self.running + slip
        return running if self.method.system == "ko" else floor(running / self.decks)

    def ramp_bet(self, slip=0):
        rules = self.named.rules
        wanted = max(self.method.ramp.bet(self.count(slip)), rules.min_bet)
        return min(wanted, rules.max_bet or wanted) // CHIP

    def bet(self):
        return self.ramp_bet()

    def move(self, seen, right):
        return right

    def answer(self):
        return [self.running, self.decks, self.count()][: 1 if self.method.system == "ko" else 3]

    def step(self):
        game = self.game
        if isinstance(game.dialog, BetDialog):
            self.round += 1
            game.type(str(self.bet()))
            game.press("Return")
        elif isinstance(game.dialog, CheckDialog):
            for figure in self.answer():
                game.type(f"{figure:g}")
                game.press("Return")
        elif game.picture.asked:
            seen = game.round.game.sight()
            ruled = ruling(seen, self.playbook)
            self.indexed = ruled.ground is Ground.INDEX
            game.click(game.page.controls.buttons[Move(self.move(seen, ruled.move))])
        else:
            game.press("Return")

    def play_until(self, condition):
        for _step in range(600):
            if condition():
                return
            self.step()
        raise AssertionError(f"the exam is stuck at: {self.game.text()}")

    def finish(self):
        self.play_until(lambda: isinstance(self.game.page, ReportScreen))
        return self.report()

    def report(self):
        wait_for(lambda: self.game.page.report)
        self.game.settle()
        return self.game.page.report


class Blunderer(Student):
    """Makes one error of each kind, and lists them in `made` as (round, kind)."""

    def __init__(self, *given):
        super().__init__(*given)
        self.made = []

    def _first(self, kind):
        if new := all(kind != made for _round, made in self.made):
            self.made.append((self.round, kind))
        return new

    def bet(self):
        return self.ramp_bet() + (35 if self.round == 2 and self._first("bet") else 0)

    def move(self, seen, right):
        clear = not self.indexed and right is Move.STAND and seen.hand.total >= 19
        if clear and self._first("play"):
            return Move.HIT
        if self.indexed and self._is_far_from_its_index(seen) and self._first("index"):
            index = ruling(seen, self.playbook).index
            return index.otherwise if right is index.move else index.move
        return right

    def _is_far_from_its_index(self, seen):
        ruled = ruling(seen, self.playbook)
        return abs(ruled.count - ruled.index.count) >= 2

    def answer(self):
        running, decks, true = super().answer()
        if self._first("running"):
            return [running + 2, decks, self.count(2)]
        if self._first("decks"):
            return [running, decks - 1, floor(running / (decks - 1))]
        return [running, decks, true + 3 if self._first("true") else true]
