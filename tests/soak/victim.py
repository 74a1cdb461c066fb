"""The real game, played at random by keys, telling the kill harness all that it shows."""

import os
import random

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from chaos_blackjack import cli
from chaos_blackjack.app import application, lesson
from chaos_blackjack.controllers import auto_backup, burst_guard
from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.recovery import Recovery
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.profiles import Profiles
from chaos_blackjack.storage.runs import Runs
from chaos_blackjack.views.dialogs.bet import BetDialog
from chaos_blackjack.words.actions import MOVE_ACTIONS


def live(folders, table, seed, pipe, fault=None):
    """Runs until it is killed."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    dice = random.Random(seed)
    auto_backup.FIRST_MS = dice.randrange(1500)  # so that kills fall in backups too
    burst_guard._BURST_SECONDS = 0
    if dice.random() < 0.8:  # most lives would end before the coach's solver had started
        Advisor._ask_next = lambda advisor: None
    if fault:
        FAULTS[fault]()
    player = _Player(dice, pipe)
    timer = QTimer(QApplication([]), interval=0)
    timer.timeout.connect(player.play)
    timer.start()
    cli.main(["--data-dir", str(folders.data), "--table", table, "--seed", str(seed)])


class _Player:
    def __init__(self, dice, pipe):
        self.dice, self.pipe = dice, pipe
        self.model = self.game = None
        self.ready = False
        before(
            application.Application, "__init__", lambda game, launch: setattr(self, "game", game)
        )
        before(application.Crashes, "report", lambda _, error: pipe.send(("fault", repr(error))))
        before(Recovery, "begin", lambda _, error: pipe.send(("fault", repr(error))))
        before(TableModel, "seat", lambda model, *_: setattr(self, "model", model))
        before(TableModel, "apply", lambda _, event: pipe.send(("shown", event)))
        before(TableModel, "jump_to", lambda _, events: pipe.send(("resumed", tuple(events))))

    def play(self):
        window = self.game.window
        if not window.isActiveWindow() or self.model is None:
            return
        if not self.ready:
            self.ready = True
            self.pipe.send(("ready", None))
        picture, dialog = self.model.picture, window.page.dialog
        if isinstance(dialog, BetDialog):
            purse = picture.seats[picture.asked.seat].purse // 100
            dialog.field.setText(str(min(purse, self.dice.choice([1, 5, 13, 25, 77, 400]))))
            key = "Return"
        elif dialog or window.dialog or picture.phase is Phase.OVER:
            key = "Return"
        elif picture.asked and not picture.asked.betting:
            key = MOVE_ACTIONS[self.dice.choice(picture.asked.moves)].default
        else:
            key = "Space"
        QTest.keyClick(window.windowHandle(), QKeySequence(key)[0].key())


def before(kind, name, action):
    original = getattr(kind, name)

    def both(*values, **named):
        action(*values)
        return original(*values, **named)

    setattr(kind, name, both)


def _commit_late():
    """Show, and never save: one transaction that stays open."""

    def begin(database):
        if not database.connection.in_transaction and database.version():
            database.connection.execute("BEGIN")

    before(Database, "transaction", begin)


def _leak_a_chip():
    set_purse = Profiles.set_purse
    Profiles.set_purse = lambda self, who, purse: set_purse(self, who, purse + 100)


def _reshuffled(state):
    cards, dealt = state.shoe.cards, state.shoe.dealt
    shoe = state.shoe._replace(cards=cards[:dealt] + shuffled(cards[dealt:], "again"))
    return state._replace(shoe=shoe)


def _reshuffle_on_resuming():
    resume = TableGame.resume

    def reshuffled(database):
        if game := resume(database):
            state = game._sitting.round
            game._sitting = game._sitting._replace(round=_reshuffled(state))
        return game

    TableGame.resume = reshuffled


def _reshuffle_a_run():
    resume = RunGame.resume

    def reshuffled(database, profile):
        if (game := resume(database, profile)) and (state := game._saved.run.round):
            run = game._saved.run._replace(round=_reshuffled(state))
            game._saved = game._saved._replace(run=run)
        return game

    RunGame.resume = reshuffled


def _store_the_lesson():
    def count_a_ruin(session):
        session.roster.profiles.count_ruin(session.roster.host().id)

    before(lesson, "show_lesson", count_a_ruin)


FAULTS = {
    "late commit": _commit_late,
    "leak": _leak_a_chip,
    "reshuffle": _reshuffle_on_resuming,
    "reshuffled run": _reshuffle_a_run,
    "lost feats": lambda: setattr(Runs, "save_progress", lambda runs, progress: None),
    "stored lesson": _store_the_lesson,
}
"""Planted to show that the harness can fail."""
