"""The real game away from the three tables, played at random, telling its twin of every move."""

import os
import random
import sys
import traceback
from contextlib import closing

from driver import Driver, seat_people
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from run_driver import give, put_run, saved_run
from soak import starts
from soak.victim import FAULTS, before
from tour_planner import choose, retype

from chaos_blackjack.app import exam, planner, training
from chaos_blackjack.campaign.legal import fault as run_fault
from chaos_blackjack.campaign.legal import moves
from chaos_blackjack.campaign.run import Act, Stage
from chaos_blackjack.campaign.steps import step
from chaos_blackjack.controllers import auto_backup, burst_guard
from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.drills.scorer import today
from chaos_blackjack.controllers.round import RoundController
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.events import Opened
from chaos_blackjack.engine.money import parse_bet
from chaos_blackjack.game.drills.mistakes import Mistakes
from chaos_blackjack.game.exam.sitting import ExamGame
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.game.training import TrainingGame
from chaos_blackjack.launch import Launch
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.drills import Drill
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.simulation.policies import at_random
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.notebooks import Notebook
from chaos_blackjack.storage.papers import Papers
from chaos_blackjack.storage.planner import KeptChoices
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.ending import EndingScreen
from chaos_blackjack.views.ascension.start import StartScreen
from chaos_blackjack.views.dialogs.bet import BetDialog
from chaos_blackjack.views.drills import hands
from chaos_blackjack.views.drills.screen import DrillsScreen
from chaos_blackjack.views.exam.check import CheckDialog
from chaos_blackjack.views.exam.report import ReportScreen
from chaos_blackjack.views.exam.table import ExamScreen
from chaos_blackjack.views.planner.screen import PlannerScreen
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.screens.lobby import LobbyScreen
from chaos_blackjack.views.study.training_dialog import TrainingDialog
from chaos_blackjack.words.actions import MOVE_ACTIONS, Action

_MOVES = {
    TrainingGame: ("begin", "play", "next_round", "leave"),
    ExamGame: ("set_paper", "play", "next_round", "answer", "leave"),
    RunGame: ("begin", "play", "close"),
    Notebook: ("note", "set_best_time"),
    KeptChoices: ("put",),
    Papers: ("drop",),
}
_RUNS = {
    "shrine": starts.rich_shrine,
    "doors": starts.before_doors,
    "encounter": starts.in_an_encounter,
    "offerings": starts.with_offerings,
}
_WON = {
    "ending": lambda run: run.stage is Stage.DAEMON,
    "endless": lambda run: (
        run.endless and Move.STAND in moves(run) and step(run, Move.STAND)[0].tribute_met
    ),
}
_DRILLS = (Drill.CHART, Drill.COUNT, Drill.COUNTDOWN, Drill.DECKS_LEFT, Drill.TRUE_COUNT)
AREAS = ("training", "exam", "drills", "mistakes", "planner", "lesson", "first run", *_RUNS, *_WON)


def prepare(folders, area, dice):
    if area == "mistakes":
        starts.with_a_past(folders, dice)
        return
    seat_people(folders, "Ann")
    if area in _RUNS:
        put_run(folders, _RUNS[area](dice))
    elif area in _WON:
        with closing(Database.open(folders.save)) as database:
            starts.play_until(_WON[area], database, 1, starts.about_to_win, dice)


def live(folders, area, seed, pipe, fault=None):
    """Runs until it is killed."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    sys.excepthook = lambda *raised: pipe.send(
        ("fault", "".join(traceback.format_exception(*raised)))
    )
    try:
        dice = random.Random(seed)
        auto_backup.FIRST_MS = dice.randrange(1500)  # so that kills fall in backups too
        burst_guard._BURST_SECONDS = 0
        if fault:
            FAULTS[fault]()
        theme.install(QApplication([]))
        _Wanderer(area, dice, pipe).play(Launch(folders, seed=seed))
    except Exception:
        sys.excepthook(*sys.exc_info())


class _Wanderer:
    def __init__(self, area, dice, pipe):
        self.area, self.dice, self.pipe = area, dice, pipe
        self.moving, self.place = False, None
        self.solving = dice.random() < 0.1  # most lives would end before the solver had started
        ask = Advisor._ask_next
        Advisor._ask_next = lambda advisor: self.solving and ask(advisor)
        for kind, names in _MOVES.items():
            for name in names:
                self._tell_before(kind, name)
        before(Mistakes, "mend", self._tell_of_mending)
        self._tell_what_is_shown()

    def tell(self, kind, what):
        self.pipe.send((kind, what))

    def _tell_before(self, kind, name):
        """A move that is part of another goes untold."""
        opens = name in ("begin", "set_paper")
        original = getattr(kind, name).__func__ if opens else getattr(kind, name)

        def move(mover, *values):
            if self.moving:
                return original(mover, *values)
            self.tell("move", (kind, name, values[1:] if opens else values))
            self.moving = True
            try:
                return original(mover, *values)
            finally:
                self.moving = False
                self.tell("saved", None)

        setattr(kind, name, classmethod(move) if opens else move)

    def _tell_of_mending(self, mistakes):
        self.tell("move", (Mistakes, "mend", (mistakes.current(),)))

    def _tell_what_is_shown(self):
        tell = self.tell

        def on_event(model, event):
            earlier = () if isinstance(event, Opened) else model.events
            tell("events", (*earlier, event))

        def on_jump(model, events):
            if type(events) is tuple:  # the exam's sweeping of the table is a list
                tell("resumed round", events)

        if self.area != "lesson":
            before(TableModel, "apply", on_event)
            before(TableModel, "jump_to", on_jump)
        before(hands, "mark_mistake", lambda *shown: tell("marked", None))
        before(RunModel, "show", lambda _, run, *more: tell("run", run))
        before(EndingScreen, "__init__", lambda _, title, *shown: tell("ending", shown))
        before(Screen, "tell_feats", lambda _, all: tell("feats", [one.feat.id for one in all]))
        before(
            ExamScreen,
            "tell_the_count",
            lambda page, *_: tell("count checked", _table_of(page).game.paper.entries),
        )
        before(
            DrillsScreen,
            "show_record",
            lambda page, record: tell("drill score", (page.drill, today(), record)),
        )

    def play(self, launch):
        self.game = game = Driver(launch)
        act = getattr(self, f"_{self.area}", self._ascend)
        self.tell("ready", None)
        while True:
            if game.round and game.round.playback.busy:
                QTest.qWait(self.dice.randrange(30))
                game.round.playback.skip()
            act()
            game.settle()

    def _now_in(self, place):
        if place != self.place:
            self.place = place
            self.tell("at", place)

    def _wait_for_the_solver(self):
        self.solving = True
        self.game.context.advisor._ask_soon()
        QTest.qWait(20)

    def _training(self, open_table=training.open_training):
        game, dice = self.game, self.dice
        self._now_in(self.area)
        if isinstance(dialog := game.dialog, TrainingDialog):
            dialog.quick.setChecked(dice.random() < 0.5)
            dialog.bots.setCurrentIndex(dice.choice([0, 0, 0, 2]))
            dialog.bankroll.setText(dice.choice(["30", "5000"]))
            game.click(dialog.sit)
            while game.dialog is dialog:
                self._wait_for_the_solver()
        elif isinstance(game.page, ReportScreen):
            self._now_in("the exam's report")
            leaves = game.page.report or dice.random() < 0.3  # most lives would end in the wait
            game.click(game.page.back) if leaves else self._wait_for_the_solver()
        elif game.window.dialog:
            game.press("Y", "Return")
        elif not game.round:
            open_table(game.context, starts.SHORT_SHOE)
        elif game.round.game.may_leave and dice.random() < 0.04:
            game.click(game.page.back)
        else:
            self._at_the_table()

    def _exam(self):
        self._training(exam.open_exam)

    def _at_the_table(self):
        game, asked = self.game, self.game.round.asked
        if isinstance(game.dialog, CheckDialog):
            game.press("1", "Return")
        elif isinstance(game.dialog, BetDialog):
            most = game.picture.seats[asked.seat].purse // 100
            game.dialog.field.setText(str(min(most, self.dice.choice([5, 13, 25]))))
            game.press("Return")
        elif asked and not asked.betting and not game.dialog:
            game.press(MOVE_ACTIONS[self.dice.choice(asked.moves)].default)
        else:
            game.press("Return")

    def _lesson(self):
        self._now_in("the lesson")
        self._at_the_table() if self.game.round else self.game.click(self.game.page.learn)
        self.tell("taught", None)

    def _mistakes(self):
        self._drills([Drill.MISTAKES])

    def _drills(self, drills=_DRILLS):
        game = self.game
        self._now_in(f"the {self.area}")
        if not isinstance(game.page, DrillsScreen) or self.dice.random() < 0.05:
            game.app.navigator.show_drills()
            game.click(game.page.tabs.tabs[self.dice.choice(drills)])
        dock = game.page.desk.dock
        if dock.wants_number:
            game.press(self.dice.choice("123"), "Return")
        elif buttons := [button for button in dock.buttons.values() if button.isVisible()]:
            game.click(self.dice.choice(buttons))
        elif dock.proceed.isVisible():
            game.click(dock.proceed)
        else:
            self._wait_for_the_solver()

    def _planner(self):
        game, dice, ramp = self.game, self.dice, None
        self._now_in("the planner")
        if not isinstance(game.page, PlannerScreen):
            planner.show_planner(game.context)
            form = game.page.form
        elif (form := game.page.form) and dice.random() < 0.5:
            choice = dice.choice([form.system, form.play, form.others, form.rival])
            choose(choice, dice.randrange(choice.count()))
        else:
            retype(form.bankroll, str(dice.randrange(5000, 50_000)))
            retype(form.pace, str(dice.randrange(50, 200)))
            retype(form.sides[0].ramp, f"1:25 3:{dice.randrange(30, 200)}")
            ramp = Ramp.parse(form.sides[0].ramp.text())
        lists = [choice.value() for choice in (form.system, form.play, form.others)]
        self.tell("plan", (ramp, *lists, parse_bet(form.bankroll.text()), int(form.pace.text())))

    def _ascend(self):
        game, run = self.game, saved_run(self.game)
        self._now_in(f"a run: {'endless ' * run.endless}{run.stage}" if run else "no run")
        if isinstance(game.page, LobbyScreen):
            game.app.navigator.show_ascension()
        elif isinstance(game.page, StartScreen):
            game.press("Return")
        elif isinstance(game.page, EndingScreen):
            game.press(
                (Action.GO_ON if run and run.stage is Stage.DAEMON else Action.AGAIN).default
            )
        elif run.over:
            game.dialog.accept()
        elif not run_fault(run, Act.UNDO) and self.dice.random() < 0.4:
            give(game, Act.UNDO)
        elif _WON["endless"](run):  # so that there is a best to store
            give(game, Move.STAND)
        else:  # the policy's dice are the run's seed
            give(game, at_random(run._replace(seed=str(self.dice.random()))))


def _table_of(page):
    return page.findChild(RoundController)
