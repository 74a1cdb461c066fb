"""What a launch may do before its first paint. How long it takes is in benchmarks/window.py."""

import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import pytest

from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.storage import schema, soundness
from chaos_blackjack.storage.database import Database

LIBRARIES = ("numpy", "tomllib", "socket", "PySide6.QtMultimedia")
NEVER = (
    *("api", "simulation"),
    *("campaign.boons", "campaign.champions", "campaign.encounters", "campaign.pacts"),
    *("views.ascension", "views.chronicle", "views.coach.panel", "views.study"),
    *("views.dialogs.profiles", "views.dialogs.settings", "views.table.log"),
)
NOT_FOR = {
    "table": ("campaign.run", "views.screens.lobby", "controllers.coach.count"),
    "lobby": ("views.table.scene", "controllers.round", "views.dialogs.casino_options"),
}


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    """The modules at each screen's first paint. Sitting down makes the lobby's profile."""
    script = [sys.executable, Path(__file__).with_name("first_paint.py")]
    flags = ["--data-dir", tmp_path_factory.mktemp("data")]
    found = {}
    for screen, more in (("table", ["--table", "chaos"]), ("lobby", [])):
        said = subprocess.check_output([*script, screen, *flags, *more], text=True, timeout=60)
        found[screen] = {name.removeprefix("chaos_blackjack.") for name in said.split()[2:]}
    return found


@pytest.mark.parametrize("screen", NOT_FOR)
def test_a_screen_is_painted_before_what_it_does_not_need_is_loaded(loaded, screen):
    assert f"views.screens.{screen}" in loaded[screen]
    assert not loaded[screen] & {*LIBRARIES, *NEVER, *NOT_FOR[screen]}


def test_the_modules_that_are_kept_back_exist():
    for name in (*NEVER, *NOT_FOR["table"], *NOT_FOR["lobby"]):
        assert find_spec(f"chaos_blackjack.{name}"), name


@pytest.mark.skipif(not find_spec("_sha3"), reason="this Python has no SHAKE of its own")
def test_the_window_shuffles_alike_without_openssl(loaded):
    assert "hashlib" in loaded["table"]
    assert "_hashlib" not in loaded["table"]
    code = (
        "import sys; sys.modules['_hashlib'] = None;"
        "from chaos_blackjack.engine.shoe import shuffled; print(shuffled(range(312), 'key'))"
    )
    said = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert said == f"{shuffled(range(312), 'key')}\n"


def test_pyside_does_not_read_the_source_of_each_module():
    code = (
        "import linecache, chaos_blackjack.app.application;"
        "print([path for path in linecache.cache if 'chaos_blackjack' in path])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


def test_a_sound_save_is_known_by_the_sum_of_its_outline(monkeypatch):
    with closing(Database.in_memory()) as database:
        assert soundness.outline_sum(database) == schema.OUTLINE_SUM, "put the new sum in schema.py"
        monkeypatch.delattr(Database, "in_memory")
        soundness.glance(database)
