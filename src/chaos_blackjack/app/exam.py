"""Wiring for the exam: setting it up, its table and its report."""

from functools import partial

from chaos_blackjack.app import tables, training
from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.exam.report import Examiner
from chaos_blackjack.controllers.exam.table import ExamController
from chaos_blackjack.controllers.training import TrainingSetup
from chaos_blackjack.game.exam.betting import shoes_to_solve
from chaos_blackjack.game.exam.sitting import ExamGame
from chaos_blackjack.game.training import last_plan
from chaos_blackjack.language import _
from chaos_blackjack.models.blind import BlindTableModel
from chaos_blackjack.records.exam import USUAL_INTERVAL, Paper
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.training import Training
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.storage.papers import Papers
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.exam.report import ReportScreen
from chaos_blackjack.views.exam.setup import ExamDialog
from chaos_blackjack.views.exam.table import ExamScreen
from chaos_blackjack.words.actions import Action


def open_exam(session: Session, game: NamedGame) -> None:
    if not _may_sit(session, game):
        return
    last = last_plan(session.database, session.roster.host().id)
    method = session.method.value
    dialog = ExamDialog(last._replace(game=game) if last else Training(game), method)
    setup = TrainingSetup(dialog, advisor=session.advisor)
    setup.planned.connect(lambda plan: _sit_down(session, plan, method, dialog.interval.value()))
    session.window.open_dialog(dialog)


def sit_at_once(session: Session, plan: Training, method: Method) -> None:
    """The paper is marked by this method, and the profile's own is left as it is."""
    page = session.window.page
    if _may_sit(session, plan.game):
        last = last_plan(session.database, _host(session))
        _sit_down(session, plan._replace(quick=bool(last and last.quick)), method, USUAL_INTERVAL)
    elif session.window.page is not page:
        session.window.toast(_("Finish here first. Your plan is kept in the planner."))


def _may_sit(session: Session, game: NamedGame) -> bool:
    """If not, it shows what stands in the way."""
    if training.carry_on(session) or _show_report(session):
        return False
    if not game.rules.cut_percent:
        text = _(
            "{game} is shuffled before every round, so there is no count to test. Choose a game "
            "with a cut card."
        )
        session.window.open_dialog(Notice(_("No exam at this game"), text.format(game=game.label)))
        return False
    return True


def carry_on(session: Session) -> bool:
    """Go back to the exam that the host is sitting, if there is one."""
    paper = _papers(session).get()
    game = paper and not paper.handed_in and ExamGame.carry_on(session.database, _host(session))
    if game:
        _show_table(session, game, resumed=True)
    return bool(game)


def _sit_down(session: Session, plan: Training, method: Method, interval: int) -> None:
    host = session.roster.host()
    paper = Paper(plan.game.rules, method, interval)

    def sit() -> None:
        seed, stacked = session.next_seed(), session.stacked or ()
        game = ExamGame.set_paper(session.database, host, plan, paper, seed, stacked)
        _show_table(session, game, resumed=False)

    tables.take_seat(session, sit)


def _show_table(session: Session, game: ExamGame, *, resumed: bool) -> None:
    def leave() -> None:
        if not _show_report(session):
            session.navigator.show_study()

    model = BlindTableModel()
    screen = ExamScreen(game.plan, game.paper.system, model, session.settings, session.card_art)
    model.seat(game.rules, game.players, session.roster.host().patron)
    table = ExamController(game, model, screen, session.table_parts)
    table.left.connect(leave)
    table.move_made.connect(session.judge.catch_up)
    for shoe in shoes_to_solve(game.rules):  # the advisor remembers them, so marking is quick
        session.advisor.shoe_return(shoe, screen, lambda value: None, None)
    screen.add_tool(_("Rules"), session.navigator.open_rules, Action.RULES)
    session.window.show_screen(screen)
    table.start(resumed)


def _show_report(session: Session) -> bool:
    """Of a paper that was handed in, if there is one."""
    paper = _papers(session).get()
    if not (paper and paper.handed_in):
        return False
    screen = ReportScreen()
    Examiner(paper, screen, grader=session.grader, advisor=session.advisor)
    screen.back_wanted.connect(partial(_close_report, session, screen))
    screen.another_wanted.connect(partial(_sit_another, session, screen))
    session.window.show_screen(screen)
    return True


def _close_report(session: Session, screen: ReportScreen) -> None:
    if screen.report:
        session.saver.saved(_papers(session).drop)
    session.navigator.show_study()


def _sit_another(session: Session, screen: ReportScreen) -> None:
    _close_report(session, screen)
    open_exam(session, NamedGames(session.database).chosen())


def _papers(session: Session) -> Papers:
    return Papers(session.database, _host(session))


def _host(session: Session) -> int:
    return session.roster.host().id
