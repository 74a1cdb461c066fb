"""Wiring for the Chronicle, its export and its replays."""

from collections.abc import Callable
from functools import partial

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.chronicle.book import ChronicleController, PageController
from chaos_blackjack.controllers.chronicle.pages import (
    OverviewController,
    RoundsController,
    SkillController,
)
from chaos_blackjack.controllers.chronicle.past_runs import PastRunsController
from chaos_blackjack.controllers.chronicle.standard import StandardController
from chaos_blackjack.game.archive import Archive
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.bookmark import Bookmark, Tab
from chaos_blackjack.records.chronicle import Blunder, Leak, RoundLine
from chaos_blackjack.storage.chronicle import Selection
from chaos_blackjack.storage.methods import Methods
from chaos_blackjack.views.chronicle.dialogs import ExportDialog
from chaos_blackjack.views.chronicle.leaks import LeakDialog
from chaos_blackjack.views.chronicle.screen import ChronicleScreen
from chaos_blackjack.views.dialogs.picker import documents


def show_chronicle(session: Session, bookmark: Bookmark | None = None) -> ChronicleScreen:
    archive = Archive(session.database)
    screen = ChronicleScreen(session.roster.profiles.all(), session.practice)
    host = session.roster.host().id
    bookmark = bookmark or Bookmark(host, archive.opening_table(host))
    rounds = RoundsController(archive, screen.rounds, bookmark.sieve)
    pages: dict[Tab, PageController] = {
        Tab.OVERVIEW: OverviewController(archive, screen.overview, advisor=session.advisor),
        Tab.SKILL: SkillController(archive, screen.skill, advisor=session.advisor),
        Tab.ROUNDS: rounds,
        Tab.RUNS: PastRunsController(archive, screen.runs),
    }
    book = ChronicleController(archive, screen, pages=pages, bookmark=bookmark)
    standard = StandardController(
        archive, screen, methods=Methods(session.database), saver=session.saver
    )
    book.shown.connect(standard.refresh)
    standard.changed.connect(session.judge.catch_up)
    session.judge.regrading.connect(standard.show_progress)

    def replay(line: RoundLine, number: int) -> None:
        left_at, rows = book.bookmark._replace(sieve=rounds.sieve), screen.rounds.view.rows

        def come_back() -> None:
            show_chronicle(session, left_at).rounds.view.return_to(*rows)

        _show_replay(session, line, number, come_back)

    def list_rounds(leak: Leak) -> None:
        book.go(book.bookmark._replace(tab=Tab.ROUNDS))
        rounds.sift(leak)
        screen.rounds.view.return_to(0, 0)

    def drill(leak: Leak) -> None:
        from chaos_blackjack.app.drills import drill_cell

        assert leak.cell
        drill_cell(session, leak.rules, leak.cell, partial(show_chronicle, session, book.bookmark))

    def follow(leak: Leak, blunder: Blunder) -> None:
        session.window.open_dialog(LeakDialog(leak, blunder, list_rounds, drill))

    screen.skill.view.leak_chosen.connect(follow)
    rounds.replay_wanted.connect(replay)
    screen.export_wanted.connect(
        lambda: _open_export(session, screen, archive.select(book.bookmark.filter))
    )
    screen.back_wanted.connect(session.navigator.show_lobby)
    session.judge.judged.connect(book.refresh_soon)
    session.window.show_screen(screen)
    return screen


def _open_export(session: Session, screen: ChronicleScreen, selection: Selection) -> None:
    from chaos_blackjack.controllers.chronicle.export import Exporter

    if not selection:
        screen.tell_nothing_to_export()
        return
    dialog = ExportDialog(len(selection), screen.filter_text)
    exporter = Exporter(
        selection, dialog, grader=session.grader, home=documents(), workshop=session.folders.data
    )
    session.window.closing.connect(exporter.stop)
    session.window.open_dialog(dialog)


def _show_replay(session: Session, line: RoundLine, number: int, back: Callable[[], None]) -> None:
    from chaos_blackjack.controllers.chronicle.count import ReplayCount
    from chaos_blackjack.controllers.chronicle.replay import ReplayController
    from chaos_blackjack.views.chronicle.replay import ReplayScreen
    from chaos_blackjack.views.coach.count import CountLabel

    archive, model = Archive(session.database), TableModel()
    played = archive.played(line)
    model.rules = played.rules
    screen = ReplayScreen(line, number, model, session.settings, session.card_art)
    model.setParent(screen)
    model.seat(played.rules, played.players, played.players[line.seat].patron)
    replay = ReplayController(
        archive,
        model,
        screen,
        line=line,
        settings=session.settings,
        sound=session.sound,
        grader=session.grader,
    )
    if played.rules.cut_percent:
        system = Methods(session.database).get(played.players[line.seat].profile or 0).system
        ReplayCount(model, CountLabel(screen), line=line, system=system)
    screen.back_wanted.connect(back)
    session.judge.judged.connect(replay.read_verdicts)
    session.window.show_screen(screen)
    replay.toggle()
