"""The registry of actions, and changes to their keys."""

import ast
import re
from pathlib import Path

import pytest

import chaos_blackjack
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.keymap import Keymap, is_fixed

SOURCE = Path(chaos_blackjack.__file__).parent
REGISTRY = ("words/actions.py", "words/keymap.py", "views/keys/layouts.py")
NAVIGATION = {
    f"Key_{k}" for k in ("Left", "Right", "Up", "Down", "Home", "End", "PageUp", "PageDown")
}
NAMES_A_KEY = re.compile(
    r"\b(Ctrl\+|F1\d?\b|Enter\b|Esc\b|([Pp]ress|key) [A-Z0-9]\b)|^(Space|Tab)$"
)


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_no_two_defaults_clash(platform):
    keymap = Keymap(platform=platform)
    for action in Action:
        if not is_fixed(action):
            assert keymap.rebound(action, keymap.key(action)) == ()


def test_macos_has_its_own_key_for_full_screen_and_its_own_signs():
    keymap = Keymap(platform="darwin")
    assert (keymap.actions("Ctrl+Meta+F"), keymap.actions("F11")) == ([Action.FULL_SCREEN], [])
    assert (keymap.cap(Action.FULL_SCREEN), keymap.cap(Action.QUIT)) == ("⌃⌘F", "⌘Q")


@pytest.mark.parametrize(
    ("action", "key", "cause"),
    [
        (Action.HIT, "S", "S is already the key for “Stand or stick”"),
        (Action.HIT, "M", "“Mute”"),
        (Action.HIT, "F", "“Use your power”"),
        (Action.HIT, "7", "“Type a bet or a count”"),
        (Action.MUTE, "X", "“Select removing the card”"),
        (Action.CONFIRM, "P", "“Split”"),
        (Action.CONFIRM, "0", "“Type a bet or a count”"),
        (Action.CONFIRM, "Enter", "“Place the bet shown, or go on”"),
        (Action.CONFIRM, "Space", "“Finish the running animation”"),
        (Action.HIT, "Ctrl+Left", "Left is kept"),
        (Action.HIT, "Ж", "a key is a Latin letter"),
    ],
)
def test_a_refusal_names_its_cause(action, key, cause):
    with pytest.raises(InvalidInputError, match=cause):
        Keymap().rebound(action, key)


def test_actions_that_never_meet_may_share_a_key():
    keymap = Keymap(Keymap().rebound(Action.HIT, "X"))
    assert keymap.actions("X") == [Action.HIT, Action.REMOVE_CARD]
    assert keymap.rebound(Action.HIT, "H") == ()


def test_keys_are_read_as_people_write_them_and_may_be_swapped():
    changes = [("Hit", "s"), ("stand", "H"), ("full screen", "alt + ctrl + f2"), ("log", "Ctrl++")]
    keymap = Keymap(changes, "linux")
    caps = [keymap.cap(a) for a in (Action.HIT, Action.STAND, Action.FULL_SCREEN, Action.LOG)]
    assert (caps, keymap.complaints) == (["S", "H", "Ctrl+Alt+F2", "Ctrl++"], [])


@pytest.mark.parametrize(
    "changes",
    [
        [("hit", "")],
        [("hit", "+H")],
        [("hit", "Shift+J")],
        [("hit", "0–9")],
        [("dance", "J")],
        [("proceed", "J")],
        [("hit", "S"), ("stand", "M")],
    ],
)
def test_what_cannot_stand_is_named_and_the_rest_is_kept(changes):
    keymap = Keymap([*changes, ("log", "G")])
    assert sorted(text.split()[0] for text in keymap.complaints) == [name for name, _ in changes]
    assert keymap.listing() == Keymap([("log", "G")]).listing() != Keymap().listing()


def keys_named_in(source):
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        match node:
            case ast.Attribute(attr=name) if name.startswith("Key_") and name not in NAVIGATION:
                yield name
            case ast.alias(name="QShortcut" | "QKeySequence" as name):
                yield name
            case ast.Constant(str(text)) if node not in docstrings and NAMES_A_KEY.search(text):
                yield text


def test_no_key_is_named_outside_the_registry():
    assert len(list(keys_named_in("f('press C', 'F10', Qt.Key.Key_Y, Qt.Key.Key_Up)"))) == 3
    strays = [
        (path.name, key)
        for path in SOURCE.rglob("*.py")
        if path.relative_to(SOURCE).as_posix() not in REGISTRY
        for key in keys_named_in(path.read_text(encoding="utf-8"))
    ]
    assert strays == []
