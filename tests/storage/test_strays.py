"""A file copied over the save by hand never gets the old log; an ordinary crash always does."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from saving import as_if_killed, bytes_in, contents, execute, play_rounds, played_save

from chaos_blackjack.storage import backups, files, lineage, strays
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import ReplacedSaveError
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.storage.opening import open_save, practice_copy
from chaos_blackjack.storage.profiles import Profiles

PAGE, LOG_HEADER, FRAME = 4096, 32, 24 + 4096


def rounds_in(folders):
    with closing(open_save(folders)) as database:
        return database.rows("SELECT count(*) FROM rounds")[0][0]


def crash(folders, rounds=2):
    as_if_killed(folders, lambda database: play_rounds(database, rounds))


def unmark(path):
    """As the first release left it."""
    execute(path, f"PRAGMA {lineage.FIELD} = 0")


@pytest.fixture(params=["another save", "its backup", "an older backup", "an older copy"])
def stranger(request, folders, tmp_path):
    """A file of one round. The save has three, and a backup of them."""
    other = find_folders(tmp_path / "other")
    played_save(other, 1, "Bo")
    played_save(folders, 1)
    strangers = {
        "another save": other.save,
        "its backup": backups.make(other, still=True),
        "an older backup": backups.make(folders, still=True),
        "an older copy": shutil.copy(folders.save, tmp_path / "copy"),
    }
    played_save(folders, 2)
    backups.make(folders, still=True)
    return strangers[request.param]


def test_after_a_crash_both_games_are_kept_whole(folders, stranger):
    crash(folders)
    overwritten = contents(folders.save)
    shutil.copy(stranger, folders.save)
    before = bytes_in(folders.data)
    with pytest.raises(ReplacedSaveError):
        open_save(folders)
    assert bytes_in(folders.data) == before
    kept, rebuilt = strays.part(folders)
    assert rebuilt
    assert contents(kept / strays.OVERWRITTEN) == overwritten
    assert (kept / "save.sqlite3-wal").read_bytes() == before["save.sqlite3-wal"]
    assert rounds_in(folders) == 1
    assert contents(folders.save) == contents(stranger)


def test_readers_pass_over_the_log_and_move_nothing(folders, stranger, run):
    crash(folders)
    shutil.copy(stranger, folders.save)
    before = bytes_in(folders.data)
    status, printed, errors = run("history", "--json", "--data-dir", folders.data)
    assert (status, len(json.loads(printed)), "copied over" in errors) == (0, 1, True)
    with closing(practice_copy(folders)) as practice:
        people = [(each.name, each.purse) for each in Profiles(practice).all()]
    assert people == execute(stranger, "SELECT name, purse FROM profiles")
    assert bytes_in(folders.data) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guards a file that is open")
@pytest.mark.parametrize("put", [shutil.copy, shutil.move])
@pytest.mark.parametrize(("played", "moves_on"), [(0, True), (2, True), (2, False)])
def test_a_copy_made_in_play_is_never_written_to(folders, stranger, put, played, moves_on):
    meant = stranger.read_bytes()
    with closing(open_save(folders)) as database:
        if played:
            play_rounds(database, played)
        put(stranger, folders.save)
        if moves_on:
            with pytest.raises(ReplacedSaveError):
                database.write("UPDATE profiles SET purse = 1")
    assert folders.save.read_bytes() == meant
    kept, rebuilt = strays.part(folders)
    name = strays.OVERWRITTEN if rebuilt else strays.LAST_BACKUP
    assert execute(kept / name, "SELECT count(*) FROM rounds") == [(3 + played,)]
    assert rounds_in(folders) == 1


def test_where_no_backup_fits_the_log_the_newest_is_kept_with_it(folders, stranger):
    played_save(folders, 1)
    crash(folders)
    shutil.copy(stranger, folders.save)
    kept, rebuilt = strays.part(folders)
    assert not rebuilt
    assert {path.name for path in kept.iterdir()} == {strays.LAST_BACKUP, "save.sqlite3-wal"}
    assert execute(kept / strays.LAST_BACKUP, "SELECT count(*) FROM rounds") == [(3,)]


def test_saves_of_the_first_release_are_told_apart_once_opened(folders, tmp_path):
    other = find_folders(tmp_path / "other")
    for each in (folders, other):
        played_save(each, 1)
        unmark(each.save)
    with closing(open_save(folders)) as database:
        play_rounds(database, 1)
        shutil.copy(files.wal_of(folders.save), files.wal_of(other.save))
    assert lineage.has_stray_log(other.save)


@pytest.mark.parametrize("replaced", [False, True])
def test_a_log_of_the_first_release_is_kept_from_a_backup_only(folders, tmp_path, replaced):
    played_save(folders, 1)
    unmark(folders.save)
    backup, crashed = backups.make(folders, still=True), tmp_path / "crashed"
    with closing(sqlite3.connect(folders.save, isolation_level=None)) as release:
        release.execute("UPDATE profiles SET purse = 7")
        shutil.copytree(folders.data, crashed)
    if replaced:
        shutil.copy(backup, crashed / "save.sqlite3")
    assert lineage.has_stray_log(crashed / "save.sqlite3") == replaced


@pytest.mark.parametrize("carry", [shutil.copytree, shutil.move])
def test_a_crashed_folder_may_be_copied_or_moved(folders, tmp_path, carry):
    played_save(folders, 1)
    crash(folders)
    crash(folders)
    carry(folders.data, tmp_path / "elsewhere")
    assert rounds_in(find_folders(tmp_path / "elsewhere")) == 5


def test_a_crash_at_any_page_of_a_checkpoint_loses_nothing(folders):
    played_save(folders, 1)
    crash(folders, 8)
    before = bytes_in(folders.data)
    assert rounds_in(folders) == 9
    old, new = before["save.sqlite3"], folders.save.read_bytes()
    for cut in range(0, len(new) + 1, PAGE):
        for mixed in (new[:cut] + old[cut:], old[:cut].ljust(cut, b"\0") + new[cut:]):
            folders.save.write_bytes(mixed)
            files.wal_of(folders.save).write_bytes(before["save.sqlite3-wal"])
            assert rounds_in(folders) == 9


def test_a_crash_anywhere_in_writing_over_an_older_log_is_no_replacement(folders):
    played_save(folders, 1)
    log = files.wal_of(folders.save)
    with closing(Database.open(folders.save)) as database:
        play_rounds(database, 4)
        database.rows("PRAGMA wal_checkpoint(PASSIVE)")
        old = log.read_bytes()
        database.write("UPDATE profiles SET purse = 7")
        database.write("UPDATE profiles SET purse = 8")
        new, save = log.read_bytes(), folders.save.read_bytes()
    assert old[:LOG_HEADER] != new[:LOG_HEADER]
    folders.save.write_bytes(save)
    for frame in range(5):
        for part in (-LOG_HEADER, -8, 0, 24, 70, 2048):
            cut = LOG_HEADER + frame * FRAME + part
            for torn in (new[:cut] + old[cut:], new[:cut]):
                log.write_bytes(torn)
                assert not lineage.has_stray_log(folders.save)


def test_play_goes_on_through_checkpoints_whole_and_partial(folders):
    played_save(folders, 1)
    with closing(open_save(folders)) as database:
        database.rows("PRAGMA wal_autocheckpoint = 20")
        play_rounds(database, 5)
        with closing(Database.look_at(folders.save, still=False)) as reader:
            reader.rows("BEGIN")
            reader.version()
            play_rounds(database, 5)
        folders.save.touch()
        play_rounds(database, 5)
        assert database.rows("PRAGMA cache_size") == [(-2000,)]
    assert files.parts_of(folders.save) == [folders.save]
    assert rounds_in(folders) == 16


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guards a file that is open")
@pytest.mark.parametrize("look", [1, 2])
def test_a_reader_is_not_misled_by_a_game_that_plays_on(folders, monkeypatch, look):
    played_save(folders, 1)
    looks, commits = [], lineage._commits

    def played_meanwhile(log):
        looks.append(log)
        if len(looks) == look:
            for _ in range(2):
                database.fold_log()
                play_rounds(database, 1)
        return commits(log)

    with closing(open_save(folders)) as database:
        play_rounds(database, 1)
        monkeypatch.setattr(lineage, "_commits", played_meanwhile)
        assert not lineage.has_stray_log(folders.save)
    assert len(looks) >= look
