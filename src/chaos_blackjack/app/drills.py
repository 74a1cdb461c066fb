"""Wiring for the drills."""

from collections.abc import Callable
from functools import partial

from chaos_blackjack.app.method import offer_indices
from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.drills import counts
from chaos_blackjack.controllers.drills.exercise import Exercise
from chaos_blackjack.controllers.drills.flashcards import FlashcardsExercise
from chaos_blackjack.controllers.drills.hands import ChartExercise, MistakesExercise
from chaos_blackjack.controllers.drills.menu import DrillsController
from chaos_blackjack.controllers.drills.scorer import Scorer
from chaos_blackjack.engine.rules import PURSE_TABLES, Rules, Table
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.game.drills.hands import Spot, cells_asked
from chaos_blackjack.game.drills.mistakes import Mistakes
from chaos_blackjack.language import _
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.records.drills import Drill
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.storage.notebooks import Notebook
from chaos_blackjack.views.coach.chart_dialog import ChartDialog
from chaos_blackjack.views.drills.mastery import MasteryMarks
from chaos_blackjack.views.drills.screen import DrillsScreen
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.narration import table_name


def show_drills(session: Session) -> None:
    """For the game that is chosen in Study."""
    game = NamedGames(session.database).chosen()
    _show(session, game, None, _("Study"), session.navigator.show_study)


def drill_cell(session: Session, rules: Rules, cell: Spot, go_back: Callable[[], object]) -> None:
    """For a leak in the Chronicle. `cell` is a row and a column of the chart for these rules."""
    known = (game for game in _games(session) if game.rules == rules)
    game = next(known, NamedGame(_("The leak's rules"), rules))
    _show(session, game, cell, _("Chronicle"), go_back)


def offer_mastery(session: Session, dialog: ChartDialog, rules: Rules) -> None:
    """Call this once the dialog has asked for its chart. A player who has not drilled sees none."""
    notebook = Notebook(session.database, session.roster.host().id)

    def mark(chart: Chart) -> None:
        if recalls := cells_asked(chart, notebook.recall):
            MasteryMarks(dialog, chart, recalls)

    session.advisor.chart(rules, dialog, mark)


def _open_chart(session: Session, rules: Rules, seen: Sight | None) -> None:
    games = NamedGames(session.database)
    names = (game.label for game in (games.chosen(), *games.all()) if game.rules == rules)
    dialog = ChartDialog(rules, seen, next(names, ""))
    session.window.open_dialog(dialog)
    session.advisor.chart(rules, dialog, dialog.show_chart, dialog.show_fault)
    offer_mastery(session, dialog, rules)
    if rules.table is Table.CASINO:
        offer_indices(session, dialog, rules)


def _games(session: Session) -> list[NamedGame]:
    rules_at = session.settings.value.rules
    tables = [
        NamedGame(_("{table} table").format(table=table_name(table)), rules_at(table))
        for table in PURSE_TABLES
    ]
    return [*NamedGames(session.database).all(), *tables]


def _show(
    session: Session, game: NamedGame, leak: Spot | None, back: str, go_back: Callable[[], object]
) -> None:
    host, database, advisor = session.roster.host(), session.database, session.advisor
    grade = partial(session.grader.grade, host.id)
    chart = partial(ChartExercise, advisor=advisor, grade=grade)
    mistakes = Mistakes(database, host.id)
    exercises: dict[Drill, Callable[..., Exercise]] = {
        Drill.LEAK: partial(chart, leak=leak),
        Drill.CHART: chart,
        Drill.HARD: chart,
        Drill.SOFT: chart,
        Drill.PAIRS: chart,
        Drill.MISTAKES: partial(MistakesExercise, mistakes=mistakes, grade=grade),
        Drill.COUNT: counts.RunningExercise,
        Drill.COUNTDOWN: counts.CountdownExercise,
        Drill.DECKS_LEFT: counts.DecksExercise,
        Drill.TRUE_COUNT: counts.TrueCountExercise,
        Drill.INDICES: partial(FlashcardsExercise, advisor=advisor),
    }
    games, first = [*_games(session), game], Drill.LEAK if leak else Drill.CHART
    screen = DrillsScreen(host.patron, session.card_art, games, game, drill=first, back=back)
    drills = DrillsController(
        screen,
        exercises,
        method=session.method.value,
        seed=session.next_seed(),
        scorer=Scorer(Notebook(database, host.id), screen, session.saver, session.sound),
        show_chart=partial(_open_chart, session),
    )
    session.judge.judged.connect(drills.look_for_mistakes)
    screen.back_wanted.connect(go_back)
    screen.add_tool(_("Rules"), session.navigator.open_rules, Action.RULES)
    session.window.show_screen(screen)
