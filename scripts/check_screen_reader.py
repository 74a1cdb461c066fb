"""Play a round as a screen reader would: over AT-SPI alone, with no key and no pixel.

Needs a display, and Debian's at-spi2-core and python3-pyatspi:

    dbus-run-session -- /usr/bin/python3 scripts/check_screen_reader.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyatspi
from gi.repository import GLib

CARDS = "5S 9D 6H 7C 7D KD"
EXPECTED = (
    "Player, your bet",
    "Player bets 10.",
    "Player draws the 5 of spades: 5.",
    "Dealer draws the 9 of diamonds: 9.",
    "Dealer takes a card face down.",
    "Player: 11 against the dealer's 9",
    "Player draws the 7 of diamonds: 18.",
    "Hit on 18. Are you sure?",
    "Player stands.",
    "Dealer turns the 7 of clubs: 16.",
    "Dealer draws the King of diamonds: 26, bust.",
    "Player: Dealer busts, +10.",
)


def listen(seconds):
    loop = GLib.MainLoop()
    GLib.timeout_add(int(seconds * 1000), loop.quit)
    loop.run()


def showing(node):
    for child in filter(None, node):
        child.clearCache()
        if child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def controls():
    nodes = [node for app in pyatspi.Registry.getDesktop(0) if app for node in showing(app)]
    return [node for node in nodes if node.getState().contains(pyatspi.STATE_FOCUSABLE)]


def press(name):
    offered = controls()
    print(f"  controls: {', '.join(node.name for node in offered)}\n> {name}")
    if nameless := [node.getRoleName() for node in offered if not node.name]:
        sys.exit(f"controls with no name: {nameless}")
    [button] = [node for node in offered if node.name == name]
    button.queryAction().doAction(0)
    listen(3)


def main():
    heard = []

    def hear(event):
        heard.append(event.any_data)
        print(f"  heard: {event.any_data}")

    pyatspi.Registry.registerEventListener(hear, "object:announcement")
    with tempfile.TemporaryDirectory() as folder:
        python = Path(__file__).parents[1] / ".venv" / "bin" / "python"
        flags = ["--table", "chaos", "--cards", CARDS, "--data-dir", folder]
        environment = os.environ | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        with subprocess.Popen([python, "-m", "chaos_blackjack", *flags], env=environment) as game:
            try:
                deadline = time.monotonic() + 30
                while not controls() and time.monotonic() < deadline:
                    listen(1)
                for name in ("Cancel", "Bet…", "Place bet", "Hit", "Hit", "No", "Stand"):
                    press(name)
                [table] = [node for node in controls() if node.name == "Card table"]
                print(f"  the table reads: {table.description}")
            finally:
                game.terminate()
    said = iter(heard)
    missed = [words for words in EXPECTED if not any(words in line for line in said)]
    sys.exit(f"not heard, or not in order: {missed}" if missed else 0)


if __name__ == "__main__":
    main()
