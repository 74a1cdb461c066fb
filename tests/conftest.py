import os
from unittest.mock import patch

import pytest
from hypothesis import settings

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.cli import main

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ |= {"LANGUAGE": "en", "LC_ALL": "C.UTF-8"}  # whatever this machine speaks
if os.name == "nt":  # offscreen, Qt does not look for Windows' fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", rf"{os.environ['SYSTEMROOT']}\Fonts")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def boons_as_they_were():
    """In their order too, which decides a shrine's offers and which monkeypatch would not keep."""
    with patch.dict(BOONS):
        yield


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test may touch the real user folders, in this process or in one that it starts."""
    home = tmp_path_factory.mktemp("home")
    names = ["HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA", "WIN_PD_OVERRIDE_APPDATA"]
    for name in names:
        monkeypatch.setenv(name, str(home))
    for kind in ("DATA", "CONFIG", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
    return home


@pytest.fixture
def run(capsys):
    """Run the command line in this process: (exit status, output, errors)."""

    def run(*words):
        status = main([str(word) for word in words])
        return status, *capsys.readouterr()

    return run
