"""Applying the settings to the window, sound and cards, and keeping them on disk."""

from pathlib import Path

from PySide6.QtCore import QObject, QSize, Qt, QTimer

from chaos_blackjack.controllers.own_cards import OwnCards
from chaos_blackjack.controllers.settings_file import save_settings
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.records.settings import SMALLEST_WINDOW
from chaos_blackjack.storage.errors import SaveError
from chaos_blackjack.views.notices import Notices
from chaos_blackjack.views.sound import Sound
from chaos_blackjack.views.window import MainWindow

_SAVE_DELAY_MS = 300


class Preferences(QObject):
    """Its view is the window itself, whose size and state are among the settings."""

    def __init__(
        self,
        window: MainWindow,
        settings: SettingsModel,
        sound: Sound,
        own_cards: OwnCards,
        notices: Notices,
    ) -> None:
        super().__init__(window)
        self._window, self._settings, self._sound = window, settings, sound
        self._own_cards, self._notices = own_cards, notices
        self.path: Path | None = None
        """None for a game that must store nothing: practice, or a second copy."""
        self._on_disk = self._settings.value
        # Dragging a slider changes a setting many times a second.
        self._delay = QTimer(self, singleShot=True, interval=_SAVE_DELAY_MS)
        self._delay.timeout.connect(self.save)
        self._settings.changed.connect(self._delay.start)
        self._settings.changed.connect(self.apply)
        self._window.reshaped.connect(self._note_shape)
        self._window.focus_changed.connect(sound.set_focused)
        sound.set_focused(window.isActiveWindow())
        self._window.closing.connect(self.save)
        self._window.sizing.set_text_size(settings.value.text_size)

    def show_window(self) -> None:
        settings, state = self._settings.value, Qt.WindowState.WindowNoState
        if settings.maximised:
            state |= Qt.WindowState.WindowMaximized
        if settings.full_screen:
            state |= Qt.WindowState.WindowFullScreen
        self._window.setWindowState(state)
        self._window.show()
        self._window.activateWindow()

    def apply(self) -> None:
        settings = self._settings.value
        self._window.sizing.set_text_size(settings.text_size)
        self._sound.configure(settings.volume, settings.muted, settings.ambience)
        self._own_cards.follow_settings()

    def toggle_mute(self) -> None:
        self._settings.change(muted=not self._settings.value.muted)
        self._notices.tell_sound(muted=self._settings.value.muted)

    def toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def save(self) -> None:
        self._delay.stop()
        if self.path is None or self._settings.value == self._on_disk:
            return
        try:
            save_settings(self.path, self._settings.value)
            self._on_disk = self._settings.value
        except SaveError as error:
            self._notices.tell_settings_unsaved(str(error))

    def _note_shape(self) -> None:
        window = self._window
        self._settings.change(full_screen=window.isFullScreen(), maximised=window.isMaximized())
        if not (window.isFullScreen() or window.isMaximized()):
            size = window.size().expandedTo(QSize(*SMALLEST_WINDOW))  # a tiny screen makes it less
            self._settings.change(window_width=size.width(), window_height=size.height())
