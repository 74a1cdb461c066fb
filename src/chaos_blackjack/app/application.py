"""The window and its menu, and opening the save or saying why it cannot be had."""

import gc
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from chaos_blackjack import __version__, assets
from chaos_blackjack.app import languages, saves
from chaos_blackjack.app.navigation import Navigator
from chaos_blackjack.app.save_lock import SaveLock
from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.auto_backup import back_up_on_quitting
from chaos_blackjack.controllers.crashes import Crashes
from chaos_blackjack.controllers.own_cards import OwnCards
from chaos_blackjack.controllers.preferences import Preferences
from chaos_blackjack.controllers.settings_file import load_settings
from chaos_blackjack.controllers.shutdown import quitting_on_signals
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.engine.shoe import new_shoe
from chaos_blackjack.language import _
from chaos_blackjack.launch import Launch
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.storage.opening import open_save, practice_copy, sweep
from chaos_blackjack.views import theme
from chaos_blackjack.views.cards import Style
from chaos_blackjack.views.keys import keymap, use_keymap
from chaos_blackjack.views.notices import Notices
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.sound import Sound
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.window import TITLE, MainWindow
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.keymap import Keymap

if TYPE_CHECKING:
    from chaos_blackjack.controllers.recovery import Recovery


class Application:
    """One open game. While its save cannot be had, the window says why and `session` is None."""

    def __init__(self, launch: Launch, *, catch_exceptions: bool = False) -> None:
        self._launch, folders = launch, launch.folders
        self._practice = launch.stacked is not None
        self._lock = SaveLock(folders)
        self._on_close = ExitStack()
        self.session: Session | None = None
        self._recovery: Recovery | None = None
        self._stopped_by: StorageError | None = None
        self.stranded = True
        """Whether the last try at playing the save came to nothing."""
        settings, self._complaints, self._settings_readable = load_settings(folders.settings)
        self.window = window = MainWindow(settings.window_width, settings.window_height)
        self._settings = SettingsModel(settings, window)
        self._follow_keys()
        self._complaints += [f"{folders.settings.name}: {text}" for text in keymap().complaints]
        self._settings.changed.connect(self._follow_keys)  # before all that name a key
        self._sound = Sound(assets.ROOT / "sounds", window)
        self._card_art = CardArt(window)
        self._card_art.changed.connect(window.update)  # for the cards that lie on no table
        self._follow_card_style()
        self._settings.changed.connect(self._follow_card_style)
        self._notices = notices = Notices(window)
        own_cards = OwnCards(self._settings, self._card_art, notices, window)
        window.closing.connect(own_cards.stop)
        self.preferences = Preferences(window, self._settings, self._sound, own_cards, notices)
        self.crashes = Crashes(folders.log, notices, self._resume, window)
        self.crashes.damage_found.connect(self._on_damage)
        if catch_exceptions:
            self._on_close.enter_context(self.crashes.hooked())
        self._session_commands: list[QAction] = []
        self._add_commands()
        self.preferences.show_window()  # first, so that the floor is rendered as the table is set
        try:
            self._open(launch.table)
        except Exception as error:
            if not catch_exceptions:
                raise
            self.crashes.report(error)

    @property
    def navigator(self) -> Navigator | None:
        return self.session.navigator if self.session else None

    def close(self) -> None:
        with self._on_close:
            self.window.close()
            if self._recovery:
                self._recovery.stop()
            if self.session:
                self._end_session()
                if not self._practice:
                    back_up_on_quitting(self._launch.folders)
            if self._lock.held:
                sweep(self._launch.folders)
            self._lock.release()

    def secure(self) -> None:
        """For a logout, which may be called off, or may end the process without another word."""
        self.preferences.save()
        if self.session:
            self.session.secure()

    def _open(self, table: Table | None = None) -> None:
        launch = self._launch
        try:
            if self._practice:
                database = practice_copy(launch.folders)
            else:
                self._lock.take()
                database = open_save(launch.folders)
                if self._settings_readable:
                    self.preferences.path = launch.folders.settings
            session = Session(
                launch, database, self.window, self._settings, self._sound, self._card_art
            )
            session.damage_found.connect(self._on_damage)
            session.restore_staged.connect(self._on_restore)
            self._set_session(session)
            self.stranded = False
            self.window.dismiss_dialogs()
            session.navigator.start(table)
        except StorageError as error:
            self._stop_play(error)
        else:
            self.window.after_painting(session, self._finish_starting)

    def _finish_starting(self) -> None:
        complaints, self._complaints = self._complaints, []
        self.preferences.apply()
        if complaints and self._settings_readable:
            self._notices.tell_settings_passed_over(complaints)
        elif complaints:
            self._notices.tell_settings_unreadable(complaints)
        self._sound.warm()

    def _follow_card_style(self) -> None:
        settings = self._settings.value
        self._card_art.use_style(Style(settings.deck, settings.card_back))

    def _follow_keys(self) -> None:
        use_keymap(Keymap(self._settings.value.keys), self.window)

    def _stop_play(self, error: StorageError) -> None:
        self._stopped_by, self.stranded = error, True
        self._end_session(damaged=True)
        if self._recovery is None:
            launch = self._launch
            reopen = partial(self._open, launch.table)
            self._recovery = saves.recovery(self.window, launch.folders, reopen)
        self._recovery.begin(error)

    def _on_damage(self, error: StorageError) -> None:
        """One error may be reported twice, the second time after play has begun again."""
        if self.session and not self._practice and error is not self._stopped_by:
            self._stop_play(error)

    def _on_restore(self, kept: Path) -> None:
        self._end_session()
        self._open()
        if self.session:
            self._notices.tell_restored(kept)

    def _resume(self, new_fault: bool) -> None:
        if self.session:
            self.session.resume(new_fault)

    def _end_session(self, *, damaged: bool = False) -> None:
        """The screen goes first, since it may still read the save."""
        self.window.dismiss_dialogs()
        backdrop = Screen(_(TITLE), back="", backdrop="scenes/title")
        backdrop.bar.hide()
        self.window.show_screen(backdrop)
        if self.session:
            self.session.end(damaged=damaged)
        self._set_session(None)

    def _set_session(self, session: Session | None) -> None:
        self.session = session
        for command in self._session_commands:
            command.setEnabled(session is not None)

    def _add_commands(self) -> None:
        add = self.window.add_command

        def add_for_session(name: Action | str, action: Callable[[Session], object]) -> None:
            command = add(name, lambda: self.session and action(self.session))
            self._session_commands.append(command)

        add_for_session(Action.RULES, lambda session: session.navigator.open_rules())
        add_for_session(Action.SETTINGS, lambda session: session.navigator.open_settings())
        mute = add(Action.MUTE, self.preferences.toggle_mute)
        self.window.menu.aboutToShow.connect(
            lambda: mute.set_label(
                _("Unmute") if self._settings.value.muted else Action.MUTE.caption
            )
        )
        add(Action.FULL_SCREEN, self.preferences.toggle_full_screen)
        self.window.menu.addSeparator()
        if not self._practice:
            add_for_session(_("Back up…"), lambda session: session.transfer.choose_target())
            add_for_session(_("Restore…"), lambda session: session.transfer.choose_backup())
            self.window.menu.addSeparator()
        add_for_session(_("About"), lambda session: session.navigator.open_about())
        add(Action.QUIT, self.window.close)


def _resume_collecting() -> None:
    gc.freeze()  # what the launch made lives to the end, and need never be scanned
    gc.enable()


def run(launch: Launch) -> int:
    app = QApplication.instance() or QApplication([*sys.argv[:1], *theme.QT_ARGUMENTS])
    assert isinstance(app, QApplication)
    app.setApplicationName(TITLE)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("chaos-blackjack")
    theme.install(app)
    settings = load_settings(launch.folders.settings).settings
    if launch.stacked and launch.table:  # refuses cards that it lacks, on the command line
        new_shoe(settings.rules(launch.table), 0, launch.stacked)
    with (
        languages.speaking(languages.chosen(settings.language)),
        quitting_on_signals(),
        closing(Application(launch, catch_exceptions=True)) as game,
    ):
        game.window.after_painting(game.window, _resume_collecting)
        app.commitDataRequest.connect(lambda: game.secure())
        app.aboutToQuit.connect(game.close)  # when Windows ends the session, `exec` never returns
        return app.exec() or int(game.stranded)
