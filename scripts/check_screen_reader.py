"""Go through the game as a screen reader would: over AT-SPI alone, with no key and no pixel.

Needs a display, and Debian's at-spi2-core and python3-pyatspi:

    dbus-run-session -- /usr/bin/python3 scripts/check_screen_reader.py [--python GAMES_PYTHON]

It fails on a control with no name, on words that are not heard, and on words heard twice running.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import pyatspi
from gi.repository import GLib

ROOT = Path(__file__).parents[1]
PATIENCE = 40
PREPARE = """
import sys, pathlib, driver, run_driver
from chaos_blackjack.storage.folders import find_folders
folders = find_folders(pathlib.Path(sys.argv[1]))
driver.seat_people(folders, "Ann")
run_driver.put_run(folders, run_driver.{run})
"""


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
    # Of a row of tabs, only the one that is down is focusable.
    kinds = {pyatspi.STATE_FOCUSABLE, pyatspi.STATE_CHECKABLE}
    return [node for node in nodes if any(map(node.getState().contains, kinds))]


def until(look, what):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if found := look():
                return found
        except GLib.Error:  # a control went while it was being read
            pass
        listen(0.2)
    sys.exit(f"never came: {what}")


class Reader:
    """Hears what is announced, and the name and description of whatever takes the focus."""

    def __init__(self, python):
        self._python, self._heard = python, []
        pyatspi.Registry.registerEventListener(
            self._hear, "object:announcement", "object:state-changed:focused"
        )

    @contextmanager
    def playing(self, *flags, run=None):
        """`run` is a call in tests/run_driver.py that makes a saved run."""
        environment = os.environ | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "LANGUAGE": "en"}
        with tempfile.TemporaryDirectory() as folder:
            if run:
                prepare = [self._python, "-c", PREPARE.format(run=run), folder]
                subprocess.run(prepare, cwd=ROOT / "tests", check=True)
            command = [self._python, "-m", "chaos_blackjack", *flags, "--data-dir", folder]
            with subprocess.Popen(command, env=environment) as game:
                try:
                    yield
                finally:
                    game.terminate()

    def find(self, name, role=None):
        """By how its name begins. A drop-down list has its name as its description."""

        def look():
            offered = [n for n in controls() if n.getState().contains(pyatspi.STATE_ENABLED)]
            if nameless := [node.getRoleName() for node in offered if not node.name]:
                sys.exit(f"controls with no name: {nameless}")
            offered = [node for node in offered if role in (None, node.getRole())]
            named = [node for node in offered if node.name.startswith(name)]
            exact = [node for node in named if node.name == name]
            return exact or named or [node for node in offered if node.description == name]

        print(f"> {name}")
        self._heard.clear()
        return until(look, name)[0]

    def press(self, name, *expected):
        self.find(name).queryAction().doAction(0)
        self.expect(*expected)

    def visit(self, name, *expected):
        if self.find(name).getState().contains(pyatspi.STATE_FOCUSED):
            self.visit("Menu")
        self.find(name).queryComponent().grabFocus()
        self.expect(*expected)

    def type(self, name, text, *expected):
        self.find(name, pyatspi.ROLE_TEXT).queryEditableText().setTextContents(text)
        self.expect(*expected)

    def select(self, name, row):
        self.find(name).queryTable().addRowSelection(row)
        self.expect()

    def await_description(self, name, words):
        """Of a panel that is still being worked out, and is read afresh with each visit."""

        def look():
            self.visit(name)
            return any(words in line for line in self._heard)

        until(look, words)

    def expect(self, *expected):
        def in_order():
            said = iter(self._heard)
            return all(any(words in line for line in said) for words in expected)

        until(in_order, expected)
        listen(0.8)  # the game ignores a press that follows another at once
        if twice := [line for line, again in pairwise(self._heard) if line == again]:
            sys.exit(f"heard twice: {twice}")

    def _hear(self, event):
        if "announcement" in event.type:
            line = event.any_data
        elif event.detail1:
            try:
                event.source.clearCache()
                line = f"[{event.source.name}] {event.source.description}"
            except GLib.Error:
                return
        else:
            return
        self._heard.append(line)
        print(f"  {' / '.join(line.splitlines())[:200]}")


def table(reader):
    with reader.playing("--table", "chaos", "--cards", "5S 9D 6H 7C 7D KD"):
        reader.press("Cancel")
        reader.press("Bet…", "Player, your bet")
        reader.press(
            "Place bet",
            "Player bets 10.",
            "Player draws the 5 of spades: 5.",
            "Dealer draws the 9 of diamonds: 9.",
            "Dealer takes a card face down.",
            "Player: 11 against the dealer's 9",
        )
        reader.press("Hit", "Player draws the 7 of diamonds: 18.", "18 against")
        reader.press("Hit", "Hit on 18. Are you sure?")
        reader.press("No")
        reader.press(
            "Stand",
            "Player stands.",
            "Dealer turns the 7 of clubs: 16.",
            "Dealer draws the King of diamonds: 26, bust.",
            "Player: Dealer busts, +10.",
            "Next round",
        )
        reader.visit("Next round")
        reader.visit("Card table", "Player: 5 of spades, 6 of hearts, 7 of diamonds: 18.")


def newcomer(reader):
    with reader.playing():
        reader.type("Your name", "Ann")
        reader.press("Approach the altar", "throne of brass", "Choose your patron")
        reader.press("Never played?", "A first lesson", "so stand", "19 against")
        reader.press("Stand", "19 beats 18", "Next hand")
        reader.press("Skip the lesson", "[Sit down at the Chaos table] Hit or stand.")
        reader.press("Settings", "Settings")
        reader.find("Text size")
        reader.press("Done", "[Sit down at the Chaos table]")
        reader.press("Sit down at the Pontoon", "Pontoon table", "Ann, your bet")
        reader.press("Cancel")
        reader.press("Leave table", "The verdict")
        reader.press("So be it")
        reader.press("Chronicle", "Chronicle")
        for page in ("Skill", "Rounds", "Ascension", "Lobby"):
            reader.press(page)


@contextmanager
def studying(reader):
    """Ann's first hand is 14 against a 6, and a hit makes it 17."""
    with reader.playing("--cards", "TS 6D 4H TC 3S 9D"):
        reader.type("Your name", "Ann")
        reader.press("Approach the altar")
        reader.press("Serve")
        reader.press("Study", "[The game to study] Las Vegas shoe", "Study")
        yield


def misplay(reader):
    reader.press("Place bet", "Ann draws the 10 of spades", "Dealer takes a card face down.")
    reader.press("Hit", "Ann draws the 3 of spades")


def training(reader):
    with studying(reader):
        reader.select("The game to study", 1)
        reader.press("Edit…", "Edit game")
        reader.press("Late surrender", "Best play returns")
        reader.press("Save", "late surrender")
        reader.press("Training", "Reno double deck")
        reader.type("Bankroll", "900")
        reader.press("Quick pace")
        reader.press("Show the count")
        reader.press("Sit down", "Reno double deck", "Bankroll: 900")
        misplay(reader)
        reader.visit("Hi-Lo", "Hi-Lo +2 · true +1")
        reader.visit("Card table", "Cards in the shoe: 99.")
        reader.press("Coach")
        reader.visit("Coach's advice", "against 6")
        reader.press("Log")
        reader.find("Log of the round")
        reader.press("Stand", "Dealer busts", "again")
        reader.press("Leave table", "The verdict")
        reader.press("So be it")
        reader.press("Lobby")
        chronicle(reader)


def chronicle(reader):
    reader.press("Chronicle", "Chronicle")
    reader.visit("The figures", "Hands won: 1")
    reader.visit("The verdict", "up after 1 round")
    reader.await_description("Luck and skill", "Mistakes cost")
    reader.press("Skill")
    reader.visit("Accuracy", "50% of 2 decisions")
    reader.press("Hard 14 against 6", "1 mistake cost")
    reader.press("Show its rounds")
    reader.select("Rounds, newest first", 0)
    reader.press("Replay", "Round 1", "Ann draws the 4 of hearts", "Stand was better than Hit")
    reader.visit("The coach's verdict", "Value of each move")
    reader.visit("Hi-Lo", "Hi-Lo +1")
    reader.press("Next", "Ann hits.")
    reader.press("Back", "Ann must decide.")
    reader.press("Play", "Ann draws the 3 of spades", "Stand was best")
    reader.press("Play", "Dealer busts")
    reader.press("Chronicle", "[Rounds, newest first]")
    reader.press("Export…", "Export")


def exam(reader):
    with studying(reader):
        reader.press("Exam", "Ramp 1:10")
        reader.press("Sit down", "Ann, your bet")
        misplay(reader)
        reader.visit("Card table", "Ann: 10 of spades, 4 of hearts, 3 of spades. No discards.")
        reader.press("Stand", "Next round")
        reader.press("Leave table", "End the exam here?")
        reader.press("End the exam", "What is the count?")
        reader.press("Answer", "Nothing is typed")
        for field, answer in (("Running count", "3"), ("Decks left", "6"), ("True count", "0")):
            reader.type(field, answer)
        reader.press("Answer", "The exam's report", "Running count: 1 of 1 wrong")
        reader.visit("What the errors cost", "Moves: 1 of 2 wrong")
        reader.visit("Errors", "You said +3. It was +1.")
        reader.press("Sit another", "Exam")


def drills(reader):
    with studying(reader):
        reader.press("Drills", "Drills", "What is best?", "Dealer:")
        reader.press("Stand", "Stand")
        reader.visit("Coach's advice", "Expected gain")
        reader.press("Chart", "Strategy for Las Vegas shoe")
        reader.press("Close")
        for drill, question, field, answer in (
            ("The count", "running count now?", "Count", "The running count is"),
            ("Decks left", "The discard tray holds", "Decks left", "Decks left:"),
            ("True count", "What is the true count?", "Count", "The true count is"),
        ):
            reader.press(drill, question)
            reader.type(field, "2")
            reader.press("Check", answer)
        reader.press("Countdown", "Count down one deck")
        reader.press("Start", " of ", "cards to come")
        reader.press("Indices", " or ")
        reader.press("My mistakes", "No mistakes are waiting.")


def tools(reader):
    with studying(reader):
        reader.press("Calculator", "Calculator")
        reader.type("Your hand", "T 6")
        reader.type("Dealer's card", "T", "309 cards unseen")
        reader.press("Study", "Study")
        reader.press("Your method", "Your method")
        reader.visit("Your method", "+1 for 2, 3, 4, 5, 6")
        reader.find("The count from which")
        reader.select("Indices to learn", 1)
        reader.press("Study", "Study")
        reader.press("The chart", "Strategy for")
        reader.await_description("Strategy chart", "The arrow keys read each cell.")
        reader.press("Close")
        reader.press("Planner", "Planner", "plan")
        reader.visit("Bet ramp")
        reader.type("Bet ramp", "1:10")
        reader.visit("Rounds an hour", "This plan loses")
        reader.visit("The figures", "Risk of ruin: 100%")
        reader.press("Suggest a ramp", "It wins")
        reader.press("Use this ramp", "This plan wins")
        reader.press("Take this plan to the exam", "exam", "Ann, your bet")


def ascension(reader):
    with reader.playing(run="at_shrine(champion='KH', offers=('augury',))"):
        reader.press("Ascension: continue", "1: Take Augury")
        reader.press("Take Augury", "You take Augury.")
        reader.press("Begin trial", "Skarbrand deals", "Round 1: bet")
        reader.visit("How the trial stands", "Tribute: ")
        reader.visit("The tally", "A plain win")
        reader.press("Abandon…", "Abandon this run?")
        reader.press("Abandon", "Forsaken")
        reader.visit("The reckoning", "The final deck")
        reader.press("Change patron", "Ascension")
        reader.press("Collection", "ollection")
        reader.visit("Description", "Unlocks")
        reader.press("Ascension")
        reader.press("Begin the run", "1: Take")


def route(reader):
    with reader.playing(run="at_doors()"):
        reader.press("Ascension: continue", "1: A plain trial")
        reader.visit("A perilous trial", "rare boon")
        reader.press("An encounter", "[Ascension · an encounter]")
    with reader.playing(run="at_encounter('priestess', corruption=3)"):
        reader.press("Ascension: continue", "1: Kneel with her")
        reader.visit("Kneel with her", "corruption")
        reader.press("Kneel with her", "the shrine")


def main():
    walks = (table, newcomer, training, exam, drills, tools, ascension, route)
    legs = {leg.__name__: leg for leg in walks}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--python", default=ROOT / ".venv" / "bin" / "python")
    parser.add_argument("--legs", nargs="+", choices=legs, default=legs)
    options = parser.parse_args()
    pyatspi.setTimeout(PATIENCE * 1000, PATIENCE * 1000)  # or a busy game reads as blank
    reader = Reader(options.python)
    for name in options.legs:
        legs[name](reader)


if __name__ == "__main__":
    main()
