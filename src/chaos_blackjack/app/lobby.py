"""Wiring for the welcome, the lobby and the gallery."""

from collections.abc import Callable
from functools import partial

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.lobby import LobbyController
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.storage.runs import Runs
from chaos_blackjack.views.screens.lobby import LobbyScreen


def show_title(session: Session, name: str = "") -> None:
    from chaos_blackjack.views.screens.welcome import TitleScreen

    screen = TitleScreen(name)
    screen.named.connect(partial(_show_patrons, session))
    session.window.show_screen(screen)


def show_lobby(session: Session) -> None:
    navigator, roster, saver = session.navigator, session.roster, session.saver
    runs_of = partial(Runs, session.database)
    screen = LobbyScreen(session.settings)
    lobby = LobbyController(
        screen,
        roster=roster,
        runs_of=runs_of,
        settings=session.settings,
        advisor=session.advisor,
        saver=saver,
    )

    def follow_host() -> None:
        session.sound.follow(roster.host().patron)

    def open_profiles() -> None:
        from chaos_blackjack.controllers.profiles import ProfilesController
        from chaos_blackjack.views.dialogs.profiles import ProfilesDialog

        dialog = ProfilesDialog()
        profiles = ProfilesController(dialog, roster=roster, runs_of=runs_of, saver=saver)
        profiles.changed.connect(lobby.refresh)
        session.window.open_dialog(dialog)

    follow_host()
    lobby.refreshed.connect(follow_host)
    screen.profiles.clicked.connect(open_profiles)
    screen.learn.clicked.connect(navigator.show_lesson)
    screen.table_chosen.connect(partial(_go_to, session))
    screen.add_tool(_("Study"), navigator.show_study)
    screen.add_tool(_("Chronicle"), navigator.show_chronicle)
    screen.add_tool(_("Gallery"), navigator.show_gallery)
    screen.add_tool(_("Settings"), navigator.open_settings)
    session.window.show_screen(screen)


def show_gallery(session: Session) -> None:
    from chaos_blackjack.views.screens.gallery import GalleryScreen

    screen = GalleryScreen(session.roster.host().patron)
    screen.back_wanted.connect(session.navigator.show_lobby)
    browse = partial(show_collection, session, _("Gallery"), partial(show_gallery, session))
    screen.add_tool(_("Collection"), browse)
    session.window.show_screen(screen)


def show_collection(session: Session, place: str, go_back: Callable[[], object]) -> None:
    from chaos_blackjack.views.ascension.collection import CollectionScreen

    progress = Runs(session.database, session.roster.host().id).progress()
    screen = CollectionScreen(progress, session.settings, place)
    screen.back_wanted.connect(go_back)
    session.window.show_screen(screen)


def _show_patrons(session: Session, name: str) -> None:
    from chaos_blackjack.views.screens.welcome import PatronScreen

    def join(then: Callable[[], None], god: God) -> None:
        if session.saver.saved(lambda: session.roster.join(name, god)):
            session.sound.play(god)
            then()

    screen = PatronScreen()
    screen.chosen.connect(partial(join, session.navigator.show_lobby))
    screen.lesson_wanted.connect(partial(join, session.navigator.show_lesson))
    screen.back_wanted.connect(lambda: show_title(session, name))
    session.window.show_screen(screen)


def _go_to(session: Session, table: Table) -> None:
    if table is Table.ASCENSION:
        session.navigator.show_ascension()
    else:
        session.navigator.sit_down(table)
