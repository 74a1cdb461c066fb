"""Play an installed game as a person would, and stop at the first thing that is wrong."""

import gettext
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import reading
from common import BUILD, ROOT, VERSION, display, need, run, running, say

SCREENSHOTS = BUILD / "screenshots"
# This seed deals 12 against a 2 at the casino table, where standing is a mistake.
_ROUND = ("--table", "casino", "--seed", "2")
_SETTINGS = "coach = always\nspeed = instant\nfull_screen = yes\n"
_QT_SAYS_CUT = "Ausschneiden"
_TABS_TO_ASCENSION = 5
_PATIENCE_SECONDS = 60


@dataclass
class Installed:
    name: str
    console: list[object]
    windowed: list[object]
    variables: dict[str, str]
    resources: Path
    data: Path
    config: Path
    in_german: dict[str, str] = field(default_factory=lambda: {"LANGUAGE": "de"})

    def ask(self, *words: object) -> str:
        return run(*self.console, *words, env=self.variables, cwd="/", timeout=300)

    def query(self, sql: str) -> list[tuple]:
        """From a copy of the save, since Wine's locks are not Linux's."""
        with tempfile.TemporaryDirectory() as folder:
            try:
                for name in ("save.sqlite3", "save.sqlite3-wal"):
                    if (self.data / name).exists():
                        shutil.copy(self.data / name, folder)
                with closing(sqlite3.connect(Path(folder, "save.sqlite3"))) as save:
                    return save.execute(sql).fetchall()
            except (OSError, sqlite3.DatabaseError):  # not made yet, or caught in mid-write
                return []


@dataclass
class Desktop:
    variables: dict[str, str]
    tape: Path

    def xdotool(self, *words: str) -> str:
        command = ["xdotool", *words]
        return subprocess.run(command, env=self.variables, capture_output=True, text=True).stdout

    def press(self, *keys: str) -> None:
        self.xdotool("key", "--delay", "400", *keys)

    def has_window(self) -> bool:
        return "Chaos Blackjack" in self.xdotool("getactivewindow", "getwindowname")

    def screenshot(self, name: str) -> Path:
        SCREENSHOTS.mkdir(exist_ok=True)
        run("import", "-window", "root", path := SCREENSHOTS / f"{name}.png", env=self.variables)
        return path

    def point_at(self, phrase: str, picture: str) -> bool:
        """Move the pointer to a German phrase, if the screen shows it."""
        if place := reading.find(self.screenshot(picture), phrase):
            self.xdotool("mousemove", *map(str, place))
        return bool(place)

    def loudness(self) -> float:
        sound = self.tape.read_bytes()
        return max(array("h", sound[: len(sound) // 2 * 2]), default=0) / 32768


def expect(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"Smoke test failed: {fault}")


def wait_for(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        expect(time.monotonic() < deadline, f"waited in vain for {what}")
        time.sleep(0.5)


@contextmanager
def desktop(folder: Path) -> Iterator[Desktop]:
    """A private screen, window manager and loudspeaker, whose sound is recorded in `folder`."""
    need("openbox", "xdotool", "imagemagick", "pulseaudio", "pulseaudio-utils")
    need("tesseract-ocr", "tesseract-ocr-deu")
    with ExitStack() as stack:
        variables = {
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "HOME": str(folder),
            "DISPLAY": stack.enter_context(display()),
            "PULSE_SERVER": f"unix:{folder}/pulse",
        }
        quiet = {"env": variables, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        socket = f"-Lmodule-native-protocol-unix socket={folder}/pulse auth-anonymous=1"
        server = ("pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "-Lmodule-null-sink")
        stack.enter_context(running("openbox", **quiet))
        stack.enter_context(running(*server, socket, **quiet))
        wait_for((folder / "pulse").exists, "PulseAudio")
        form = ("--format=s16le", "--channels=1", "--rate=8000", "--latency-msec=50", "--raw")
        stack.enter_context(running("parec", "-dnull.monitor", *form, folder / "tape", **quiet))
        wait_for((folder / "tape").exists, "the recorder")
        yield Desktop(variables, folder / "tape")


def play(game: Installed, room: Desktop) -> None:
    say(f"Playing: {game.name}")
    odd = {name for name, _ in _listing(game.resources) ^ _listing(ROOT / "resources")}
    expect(not odd, f"these resources are not as in the checkout: {sorted(odd)}")
    _check_commands(game)
    _play_round(game, room)
    dealt = json.loads(game.ask("deal", *_ROUND, "--bets", 10, "--moves", "stand", "--json"))
    (entry,) = json.loads(game.ask("history", "--format", "json"))
    played = {"dealer": entry["dealer"], "seats": [{"net": entry["net"], "hands": entry["hands"]}]}
    expect(played == dealt, f"history has {played}, but deal gives {dealt}")
    hand = " ".join(entry["hands"][0]["cards"])
    situation = ("--table", "casino", "--hand", hand, "--up", entry["dealer"]["cards"][0])
    values = json.loads(game.ask("odds", *situation, "--json"))["moves"]
    ((cost,),) = game.query("SELECT cost / 100 FROM decisions")
    worked_out = (max(values.values()) - values["stand"]) * entry["bet"]
    expect(cost > 0 and abs(cost - worked_out) < 1e-4, f"the coach says {cost}, not {worked_out}")
    say(f"Stood on {hand}, which the coach priced at {cost:.2f} chips; sound was heard")
    _look_around_in_german(game, room)


def expect_save_kept(game: Installed) -> None:
    expect(not game.resources.exists(), "removal left the game behind")
    expect(game.query("SELECT count(*) FROM results") == [(1,)], "removal lost the save")
    say(f"Passed: {game.name}")


def _listing(folder: Path) -> set[tuple[str, int]]:
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {(str(path.relative_to(folder)), path.stat().st_size) for path in files}


def _check_commands(game: Installed) -> None:
    expect(VERSION in game.ask("--version"), "the wrong version is installed")
    rounds = ("simulate", "--table", "casino", "--rounds", 20000, "--seed", 1, "--json")
    alone, shared = (json.loads(game.ask(*rounds, "--jobs", jobs)) for jobs in (1, 2))
    expect(alone == shared and alone["rounds"] == 20000, f"simulate gave {alone} and {shared}")
    runs = ("--campaign", "khorne", "--policy", "sensible", "--runs", 2, "--jobs", 2, "--json")
    expect(json.loads(game.ask("simulate", *runs))["runs"] == 2, "the campaign did not run")
    plan = ("plan", "--ramp", "1:10 2:40", "--rounds", 2_000_000, "--jobs", 2, "--json")
    expect(json.loads(game.ask(*plan))["rounds"] == 2_000_000, "plan did not run")


@contextmanager
def _window(game: Installed, room: Desktop, *words: str, **variables: str) -> Iterator[Callable]:
    """Open the game, and quit it afterwards. Gives a way to wait that notices a crash."""
    log = room.tape.with_name("game.log")
    options = {"env": game.variables | variables, "cwd": "/"}
    with (
        log.open("w") as file,
        running(*game.windowed, *words, stdout=file, stderr=file, **options) as process,
    ):

        def until(condition: Callable[[], object], what: str) -> None:
            wait_for(lambda: process.poll() is not None or condition(), what)
            expect(process.poll() is None, f"the game ended before {what}")

        try:
            until(room.has_window, "the window")
            yield until
        except SystemExit:
            room.screenshot(f"{game.name}-failed")
            raise
        finally:
            print(log.read_text(), end="")
        room.press("ctrl+q")
        wait_for(lambda: process.poll() is not None, "the game to quit")
    expect(process.returncode == 0, f"the game quit with status {process.returncode}")
    expect(not log.read_text(), f"the game complained:\n{log.read_text()}")


def _play_round(game: Installed, room: Desktop) -> None:
    game.config.mkdir(parents=True, exist_ok=True)
    (game.config / "settings.ini").write_text(_SETTINGS)
    with _window(game, room, *_ROUND) as until:
        time.sleep(2)
        room.press("Return")
        until(lambda: game.query("SELECT * FROM snapshots"), "the deal")
        time.sleep(2)
        picture = room.screenshot(game.name)
        room.press("s")
        until(lambda: game.query("SELECT * FROM results"), "the result")
        until(lambda: room.loudness() > 0.01, "sound")
        until(lambda: game.query("SELECT 1 FROM decisions WHERE cost"), "the coach")
        room.screenshot(f"{game.name}-result")
    # The cards are the only large pale things on the table.
    measure = ("-colorspace", "Gray", "-threshold", "70%", "-format", "%[fx:mean]", "info:")
    pale = float(run("convert", picture, *measure))
    expect(0.025 < pale < 0.3, f"{picture} shows no cards: {pale:.1%} of it is pale")


def _look_around_in_german(game: Installed, room: Desktop) -> None:
    with (ROOT / "resources/languages/de.mo").open("rb") as file:
        german = gettext.GNUTranslations(file).gettext
    with _window(game, room, **game.in_german) as until:

        def see(screen: str, phrase: str) -> None:
            name = f"{game.name}-{screen}"
            until(lambda: room.point_at(phrase, name), f"“{phrase}” in {name}.png")

        see("lobby", german("Study"))
        room.xdotool("click", "1")
        see("study", german("What your bets win an hour, and your risk of ruin."))
        room.xdotool("click", "1")
        see("planner", german("This plan wins about {chips} chips an hour."))
        room.press("Tab", "Menu")
        see("menu", _QT_SAYS_CUT)
        room.press("Escape", "Escape", "Escape")
        see("lobby", german("Chronicle"))
        room.press(*["Tab"] * _TABS_TO_ASCENSION, "Return")
        see("ascension", german("Not yet won"))
        room.press("Return")
        see("run", german("Abandon…"))
    say("In German, the planner gave its figures and a run of Ascension began")
