"""Quick checks. packaging/smoke.py installs and plays the packages themselves."""

import re
import runpy
import subprocess
import sys
import tomllib
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from chaos_blackjack import __version__, cli
from chaos_blackjack.cli import windowed

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
TRIM = runpy.run_path(str(ROOT / "packaging/bundle/trim.py"))


@pytest.fixture
def without_console(monkeypatch):
    """Start the windowed launcher as Windows does: (exit status, the boxes shown)."""

    def start(*words):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(windowed, "_tell", lambda text, icon: boxes.append(text))
            patch.setattr(sys, "argv", ["chaos-blackjack-gui", *words])
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            return windowed.main(), boxes

    return start


def test_bad_input_is_shown_without_a_console(without_console):
    status, (box,) = without_console("--table", "roulette")
    assert status == 2
    assert "roulette" in box


def test_the_version_is_shown_without_a_console(without_console):
    assert without_console("--version") == (0, [f"chaos-blackjack {__version__}\n"])


def test_a_crash_at_the_start_is_shown_without_a_console(without_console, monkeypatch):
    monkeypatch.setattr(cli, "main", lambda: 1 / 0)
    status, (box,) = without_console()
    assert status == 1
    assert "ZeroDivisionError" in box


@pytest.mark.parametrize("status", [0, 1])
def test_no_box_follows_a_game_that_had_its_window(without_console, monkeypatch, status):
    monkeypatch.setattr(cli, "main", lambda: print("a warning", file=sys.stderr) or status)
    assert without_console() == (status, [])


@pytest.mark.parametrize("group", ["scripts", "gui-scripts"])
def test_each_launcher_reads_the_command_line(group, monkeypatch, capsys):
    ((name, target),) = PROJECT[group].items()
    monkeypatch.setattr(sys, "argv", [name, "roulette"])
    assert EntryPoint(name, target, group).load()() == 2
    assert "'roulette' is not a command" in capsys.readouterr().err


@pytest.mark.parametrize("script", ["build.py", "smoke.py"])
def test_the_packaging_scripts_need_nothing_but_python(script):
    bare = [sys.executable, "-E", "-S", ROOT / "packaging" / script, "--help"]
    assert subprocess.run(bare, capture_output=True, text=True).stderr == ""


def test_the_version_is_stated_once():
    folders = [ROOT / name for name in ("src", "packaging", ".github")]
    files = [ROOT / "pyproject.toml", *(path for top in folders for path in top.rglob("*"))]
    version = re.compile(rf"(?<![\d.]){re.escape(__version__)}(?![\d.])".encode())
    holders = [
        path.relative_to(ROOT).as_posix()
        for path in files
        if path.is_file() and path.suffix != ".pyc" and version.search(path.read_bytes())
    ]
    assert holders == ["src/chaos_blackjack/__init__.py"]


@pytest.mark.parametrize("requirement", PROJECT["dependencies"])
def test_each_dependency_has_a_notice_and_a_pinned_version(requirement):
    name = re.split("[=>]", requirement)[0]
    assert name.split("-")[0].lower() in (ROOT / "NOTICE.md").read_text("utf-8").lower()
    assert f"{name}==" in requirement + (ROOT / "packaging/bundle/pins.txt").read_text()


def test_the_game_imports_nothing_that_the_bundles_leave_out():
    imports = re.compile(r"^\s*(?:from|import) ([\w.]+)", re.MULTILINE)
    sources = [path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py")]
    imported = {name for source in sources for name in imports.findall(source)}
    assert "sqlite3" in imported
    left_out = tuple(f"{name}." for name in TRIM["UNUSED_MODULES"])
    assert not [name for name in imported if f"{name}.".startswith(left_out)]


@pytest.mark.parametrize(
    ("platform", "name", "kept"),
    [
        ("linux", "PySide6/Qt/plugins/platforms/libqwayland.so", True),
        ("linux", "PySide6/Qt/plugins/imageformats/libqjpeg.so", True),
        ("linux", "PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so", False),
        ("linux", "libxcb-cursor.so.0", True),
        ("linux", "libstdc++.so.6", False),
        ("win32", "PySide6\\plugins\\iconengines\\qsvgicon.dll", True),
        ("win32", "sqlite3.dll", True),
        ("win32", "icuuc.dll", False),
        ("win32", "ucrtbase.dll", False),
    ],
)
def test_what_a_bundle_carries(monkeypatch, platform, name, kept):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        assert TRIM["wanted"](name, str(Path(sys.prefix, name))) is kept
