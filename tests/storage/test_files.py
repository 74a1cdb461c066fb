"""Odd paths, syncing, and what a killed export or backup leaves."""

import errno
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import pytest
from saving import as_if_killed, contents, play_rounds, played_save

from chaos_blackjack.game import restoring
from chaos_blackjack.storage import backups, files
from chaos_blackjack.storage.database import uri
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.storage.opening import open_save

NAMES = ["100% #1 & Zoë's", "%41%2F"]
if sys.platform != "win32":
    NAMES += ["what?mode=memory", "back\\slash"]

DIE_WHILE = """
import os, sys
from pathlib import Path
from chaos_blackjack.storage import copying, export, soundness
work, save, target, elsewhere = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4]
def refuse(*_):
    raise OSError("another disk")
if elsewhere:
    Path.rename = refuse
if work == "backup":
    soundness.check = lambda _: os._exit(9)
    copying.copy_save(save, target, still=True, workshop=save.parent)
for _ in export.to_file(["a", "b"], target, save.parent):
    os._exit(9)
"""


@pytest.mark.parametrize("name", NAMES)
def test_a_save_may_live_at_any_path(tmp_path, name):
    folders = find_folders(tmp_path / name)
    played_save(folders, 1)
    as_if_killed(folders, lambda database: play_rounds(database, 1))
    open_save(folders).abandon()
    assert files.wal_of(folders.save).exists()
    assert restoring.prepare(folders, backups.make(folders)).holdings.rounds == 2
    assert [path.name for path in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize("path", [r"\\nas\docs\b.sqlite3", r"\\?\C:\long\b", r"Z:\a b\50%#.db"])
def test_a_windows_path_reaches_sqlite_whole_and_names_no_authority(path):
    parts = urlsplit(uri(PureWindowsPath(path), "mode=ro"))
    assert (parts.netloc, unquote(parts.path), parts.query) == ("", path, "mode=ro")


@pytest.mark.skipif(sys.platform == "win32", reason="there it would name a server")
def test_a_path_that_begins_like_a_network_one_is_read(folders):
    played_save(folders, 1)
    assert contents(Path(f"/{folders.save}")) == contents(folders.save)


def test_sqlite_syncs_through_the_drives_cache(folders):
    with closing(open_save(folders)) as database:
        for pragma in ("fullfsync", "checkpoint_fullfsync"):
            assert database.rows(f"PRAGMA {pragma}") == [(1,)]


@pytest.mark.parametrize(("offered", "calls"), [(True, ["full"]), (False, ["plain"])])
def test_on_macos_so_do_we_where_the_disk_can(monkeypatch, offered, calls):
    def fcntl(descriptor, command):
        if not offered:
            raise OSError(errno.ENOTSUP, "not supported")
        made.append(command)

    made = []
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
        patch.setattr(os, "fsync", lambda descriptor: made.append("plain"))
        patch.setattr(sys, "platform", "darwin")
        files.sync(3)
    assert made == calls


@pytest.mark.parametrize("work", ["export", "backup"])
@pytest.mark.parametrize("elsewhere", ["", "on another disk"])
def test_a_kill_leaves_no_draft_among_the_players_files(folders, tmp_path, work, elsewhere):
    played_save(folders, 1)
    target = tmp_path / "documents" / "mine"
    target.parent.mkdir()
    target.write_text("old")
    command = [sys.executable, "-c", DIE_WHILE, work, folders.save, target, elsewhere]
    assert subprocess.run(command, check=False).returncode == 9
    assert len(list(target.parent.iterdir())) == (2 if elsewhere else 1)
    open_save(folders).close()
    assert [path.read_text() for path in target.parent.iterdir()] == ["old"]
    assert list(folders.data.iterdir()) == [folders.save]


def test_a_garbled_note_costs_the_player_no_file(folders, tmp_path):
    played_save(folders, 1)
    (tmp_path / "letter").write_text("mine")
    for text in (str(tmp_path / "letter"), "", "\0.12345678.draft"):
        files.draft_for(folders.data / "elsewhere").write_text(text, encoding="utf-8")
    open_save(folders).close()
    assert (tmp_path / "letter").read_text() == "mine"
    assert list(folders.data.iterdir()) == [folders.save]
