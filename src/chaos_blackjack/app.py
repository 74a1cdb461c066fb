"""Builds the game and wires it together: the only place that knows all the parts."""

import signal
import sys
from contextlib import closing

from PySide6.QtCore import QLockFile, QTimer
from PySide6.QtWidgets import QApplication

from chaos_blackjack import __version__, assets
from chaos_blackjack.controllers.context import Context
from chaos_blackjack.controllers.navigation import Navigator
from chaos_blackjack.controllers.preferences import Preferences
from chaos_blackjack.launch import Launch
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.storage.profiles import Profiles
from chaos_blackjack.storage.settings_file import load_settings
from chaos_blackjack.views import theme
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.sound import Sound
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.widgets import sentence
from chaos_blackjack.views.window import TITLE, MainWindow

_AFTER_FIRST_PAINT_MS = 150


class Application:
    """One open game. If its save cannot be had, the window says why and `context` is None."""

    def __init__(self, launch: Launch) -> None:
        self.context: Context | None = None
        self._lock = QLockFile(str(launch.folders.lock))
        self._lock.setStaleLockTime(0)  # stale only when its process is gone, however old
        settings, self._complaints = load_settings(launch.folders.settings)
        self.window = MainWindow(settings.window_width, settings.window_height)
        try:
            database = self._open_save(launch)
        except StorageError as error:
            self._refuse(f"{sentence(str(error))}\n\nNothing in {launch.folders.data} was changed.")
            return
        self.context = Context(
            self.window,
            launch.folders,
            database,
            SettingsModel(settings, self.window),
            Sound(assets.ROOT / "sounds", self.window),
            CardArt(self.window),
            launch.seed,
            launch.stacked,
        )
        self.preferences = Preferences(self.context)
        self.navigator = Navigator(self.context)
        self._add_commands()
        self.navigator.start(launch.table)
        self.preferences.show_window()
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self.window, self._finish_starting)

    def close(self) -> None:
        if self.context:
            self.context.database.close()
        self._lock.unlock()

    def _open_save(self, launch: Launch) -> Database:
        if launch.stacked is not None:
            return _practice_copy(launch)
        try:
            launch.folders.data.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"the data folder cannot be made: {error.strerror}") from error
        if not self._lock.tryLock(0):
            if self._lock.error() is QLockFile.LockError.LockFailedError:
                raise StorageError("Chaos Blackjack is already open on this save: use that window")
            raise StorageError("the data folder cannot be written: it may be read-only or full")
        return Database.open(launch.folders.save)

    def _refuse(self, reason: str) -> None:
        print(f"chaos-blackjack: {' '.join(reason.split())}", file=sys.stderr)
        screen = Screen(TITLE, back="", backdrop="scenes/title")
        screen.bar.hide()
        self.window.show_screen(screen)
        notice = Notice("The game cannot start", reason)
        notice.finished.connect(self.window.close)
        self.window.open_dialog(notice)
        self.window.show()
        self.window.activateWindow()

    def _add_commands(self) -> None:
        add = self.window.add_command
        add("Rules and keys", self.navigator.open_rules, "F1")
        add("Settings…", self.navigator.open_settings, "Ctrl+,")
        add("Sound on or off", self.preferences.toggle_mute, "M")
        add("Full screen", self.preferences.toggle_full_screen, "F11")
        self.window.menu.addSeparator()
        add("About", self.navigator.open_about)
        add("Quit", self.window.close, "Ctrl+Q")

    def _finish_starting(self) -> None:
        self.preferences.apply()
        self.preferences.complain("Settings passed over", self._complaints, "The rest are kept.")
        if self.context:
            self.context.sound.warm()


def _practice_copy(launch: Launch) -> Database:
    """The same people with the same purses, in a save that lives in memory."""
    copy = Database.in_memory()
    with closing(Database.for_reading(launch.folders.save)) as real:
        for profile in Profiles(real).all():
            Profiles(copy).add(profile.name, profile.patron, profile.purse)
    return copy


def run(launch: Launch) -> int:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName(TITLE)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("chaos-blackjack")
    theme.install(app)
    # Everything is saved before it is shown, so Ctrl-C may end the process on the spot.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with closing(Application(launch)) as game:
        status = app.exec()
    return status if game.context else 1
