"""The settings' page of keys: press an action's button, and then its new key."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import N_, _
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.keys import cap, key_of, keymap, means
from chaos_blackjack.views.widgets import Button, Label, announce, column, scrolling, sentence
from chaos_blackjack.words.actions import Action, Group
from chaos_blackjack.words.keymap import is_fixed

_HOW = N_("Choose an action, and then press its new key.")
_COLUMNS = 2


class _KeyButton(Button):
    """While it is down, it listens for a key."""

    heard = Signal(str)

    def __init__(self, action: Action) -> None:
        super().__init__(action.caption, key=action)
        self.setCheckable(True)
        self.toggled.connect(lambda down: self.setProperty("listening", down))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.setChecked(False)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.isChecked():
            super().keyPressEvent(event)
        elif means(event, Action.BACK):
            self.setChecked(False)
        elif (key := key_of(event)) and not event.isAutoRepeat():
            self.heard.emit(key)


class KeysDialog(Sheet):
    def __init__(self, model: SettingsModel) -> None:
        super().__init__(_("Keys"), 820, 640)
        self._model = model
        self.setAccessibleDescription(_(_HOW))
        self.message = Label(_(_HOW), wrap=True)
        self.keys = {action: self._button(action) for action in Action if not is_fixed(action)}
        self.first = next(iter(self.keys.values()))
        groups = column(gap=6, margin=(4, 0))
        for group in Group:
            grid = QGridLayout()
            grid.setSpacing(theme.px(6))
            buttons = [button for action, button in self.keys.items() if action.group is group]
            for place, button in enumerate(buttons):
                grid.addWidget(button, *divmod(place, _COLUMNS))
            for across in range(_COLUMNS):
                grid.setColumnStretch(across, 1)
            groups.add(Label(group.heading, "subheading"), grid)
        self.fill(self.message, (scrolling(_("Actions"), groups), 1))
        self.add_button(_("Reset to defaults"), self._reset)
        self.add_button(_("Done"), self.accept, "primary")

    def _button(self, action: Action) -> _KeyButton:
        button = _KeyButton(action)
        button.toggled.connect(lambda down: self._listen(action) if down else self._say(_(_HOW)))
        button.heard.connect(lambda key: self._rebind(action, key))
        return button

    def _listen(self, action: Action) -> None:
        self.keys[action].setFocus()
        text = _("Press the new key for “{action}”, or {key} to keep the old.").format(
            action=action.caption, key=cap(Action.BACK)
        )
        self._say(text, theme.GOLD)

    def _rebind(self, action: Action, key: str) -> None:
        try:
            self._model.change(keys=keymap().rebound(action, key))
        except InvalidInputError as error:
            way_out = _("Press another, or {key} to keep the old.").format(key=cap(Action.BACK))
            self._say(f"{sentence(str(error))} {way_out}", theme.LOSS)
        else:
            self.keys[action].setChecked(False)
            text = _("The key for “{action}” is now {key}.").format(
                action=action.caption, key=cap(action)
            )
            self._say(text, theme.WIN)

    def _reset(self) -> None:
        self._model.change(keys=())
        for button in self.keys.values():
            button.setChecked(False)
        self._say(_("Every key is back to its default."), theme.WIN)

    def _say(self, text: str, colour: str = theme.BONE) -> None:
        self.message.tint(colour).setText(text)
        announce(self, text)
