"""What the game says when it cannot open."""

import sys

import pytest

from chaos_blackjack import __version__, preflight

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")


def test_version(run, capsys):
    with pytest.raises(SystemExit, match="0"):
        run("--version")
    assert capsys.readouterr().out == f"chaos-blackjack {__version__}\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--table", "chaos", "--cards", "AS AS"], "AS is given 2 times"),
        (["--cards", "ZZ"], "'ZZ' is not a card"),
        (["--data-dir", __file__], "is a file"),
        (["--tables"], "unrecognized arguments: --tables"),
        (["shuffle"], "'shuffle' is not a command"),
    ],
)
def test_bad_flags(run, words, cause):
    status, _, err = run(*words)
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err


@linux
def test_a_missing_display_is_named(run, monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    status, _, err = run()
    assert status == 2
    assert "there is no display" in err


@linux
def test_a_missing_library_is_named_with_the_fix(run, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(preflight, "_loads", lambda name: name != "libxcb-cursor.so.0")
    status, _, err = run()
    assert status == 2
    assert "libxcb-cursor.so.0" in err
    assert "sudo apt-get install libxcb-cursor0\n" in err


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every path is Unicode")
def test_a_data_folder_that_qt_cannot_name_is_refused(run, tmp_path):
    status, _, error = run("--data-dir", tmp_path / "caf\udce9")
    assert status == 2
    assert "needs a path in UTF-8" in error
