"""From a key press, on any layout, to the action that it stands for."""

from chaos_blackjack.views.keys.bindings import Keyed, cap, keymap, on_key, use_keymap
from chaos_blackjack.views.keys.keyboard import Keyboard, is_held_enter, means, type_number
from chaos_blackjack.views.keys.layouts import key_of

__all__ = [
    "Keyboard",
    "Keyed",
    "cap",
    "is_held_enter",
    "key_of",
    "keymap",
    "means",
    "on_key",
    "type_number",
    "use_keymap",
]
