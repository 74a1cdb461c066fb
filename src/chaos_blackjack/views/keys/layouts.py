"""Naming a key on any layout: by its Latin letter if it has one, and otherwise by its place."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from chaos_blackjack.words.keymap import MODIFIERS

_PC_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}
_PC = {code: key for first, keys in _PC_ROWS.items() for code, key in enumerate(keys, first)}
"""A US keyboard by scan code, as Windows gives it. X11 and Wayland add 8."""
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `"))
"""The same by virtual key, which on macOS names a place."""

_SIGNS_ON_LETTERS = {("Q", ";"), ("Q", "/"), ("W", "'")}
"""Greek and Hebrew have these in place of a letter. Dvorak's and AZERTY's signs are themselves."""

_HELD = (
    Qt.KeyboardModifier.ControlModifier,
    Qt.KeyboardModifier.AltModifier,
    Qt.KeyboardModifier.MetaModifier,
)
_MODIFIER_KEYS = (
    *range(Qt.Key.Key_Shift, Qt.Key.Key_ScrollLock + 1),
    *(Qt.Key.Key_AltGr, Qt.Key.Key_Super_L, Qt.Key.Key_Super_R, Qt.Key.Key_Mode_switch),
)


def key_of(event: QKeyEvent) -> str:
    """As a keymap spells it, or nothing for a modifier alone."""
    if event.key() in _MODIFIER_KEYS:
        return ""
    held = [name for name, flag in zip(MODIFIERS, _HELD, strict=True) if event.modifiers() & flag]
    return "+".join([*held, name_of(event)])


def name_of(event: QKeyEvent) -> str:
    """The key itself, whatever is held with it."""
    code = event.key()
    if code == Qt.Key.Key_Return:
        code = Qt.Key.Key_Enter
    name = QKeySequence(code).toString()
    if len(name) > 1 or (name.isascii() and name.isalnum()):
        return name
    place = _place(event)
    if place.isdigit():  # AZERTY has signs there; but $ is no 4
        return name if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else place
    is_own_sign = name and name.isascii() and (place, name) not in _SIGNS_ON_LETTERS
    return name if is_own_sign else place or name


def _place(event: QKeyEvent) -> str:
    match QGuiApplication.platformName():
        case "cocoa":
            return _MAC.get(event.nativeVirtualKey(), "").strip()
        case "windows":
            return _PC.get(event.nativeScanCode(), "")
        case _:
            return _PC.get(event.nativeScanCode() - 8, "")
