"""What a launch makes of a save that is new, newer, older, damaged or half replaced."""

import os
from contextlib import closing

import pytest
from saving import as_if_killed, bytes_in, contents, execute, play_rounds, played_save

from chaos_blackjack.game import restoring
from chaos_blackjack.storage import backups, files, replacing, schema
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import (
    DamagedSaveError,
    NewerSaveError,
    OlderSaveError,
    SaveError,
)
from chaos_blackjack.storage.opening import open_save, update_save

FORMAT = len(schema.MIGRATIONS)


def add_mottoes(database):
    database.write("ALTER TABLE profiles ADD motto TEXT")
    database.write("UPDATE profiles SET motto = name || '!'")
    yield 1


def failing(database):
    yield 0
    database.write("UPDATE profiles SET purse = -1")


class Killed(BaseException):
    pass


def test_a_launch_runs_no_full_check(folders, monkeypatch):
    played_save(folders, 1)
    asked, rows = [], Database.rows

    def noted(database, query, *values):
        if rows(database, "PRAGMA database_list")[0][2]:  # not the empty model in memory
            asked.append(query)
        return rows(database, query, *values)

    monkeypatch.setattr(Database, "rows", noted)
    open_save(folders).close()
    assert asked
    assert not [query for query in asked if "_check" in query or "FROM rounds" in query]


def test_a_game_killed_while_making_its_save_starts_cleanly(folders):
    folders.data.mkdir()
    files.draft_for(folders.save).write_bytes(b"")
    open_save(folders).close()
    assert list(folders.data.iterdir()) == [folders.save]


@pytest.mark.parametrize("killed", [False, True])
def test_a_newer_save_is_refused_untouched(folders, killed, run):
    played_save(folders, 1)
    newer = f"PRAGMA user_version = {FORMAT + 1}"
    if killed:
        as_if_killed(folders, lambda database: database.write(newer))
    else:
        execute(folders.save, newer)
    before = bytes_in(folders.data)
    with pytest.raises(NewerSaveError, match=f"format {FORMAT + 1}"):
        open_save(folders)
    assert bytes_in(folders.data) == before
    assert len(before) == 1 + killed
    status, _, errors = run("history", "--data-dir", folders.data)
    assert (status, "newer release" in errors) == (2, True)
    assert bytes_in(folders.data).items() >= before.items()


def test_an_emptied_save_keeps_its_log(folders, run):
    played_save(folders, 1)
    as_if_killed(folders, lambda database: play_rounds(database, 1))
    folders.save.write_bytes(b"")
    before = bytes_in(folders.data)
    with pytest.raises(DamagedSaveError, match="empty"):
        open_save(folders)
    assert run("history", "--data-dir", folders.data)[0] == 2
    assert bytes_in(folders.data) == before


def test_a_log_is_not_folded_into_a_damaged_save(folders):
    played_save(folders, 1)
    as_if_killed(folders, lambda database: database.write("UPDATE snapshots SET value = '['"))
    before = bytes_in(folders.data)
    with pytest.raises(DamagedSaveError, match="game in play"):
        open_save(folders)
    assert bytes_in(folders.data) == before


def test_a_save_that_has_vanished_is_not_taken_for_a_first_launch(folders):
    played_save(folders, 1)
    backups.make(folders, still=True)
    folders.save.unlink()
    with pytest.raises(DamagedSaveError, match="missing"):
        open_save(folders)


def test_another_programs_database_is_not_adopted(folders):
    folders.data.mkdir()
    execute(folders.save, "CREATE TABLE recipes (name)")
    before = bytes_in(folders.data)
    with pytest.raises(DamagedSaveError, match="not a Chaos Blackjack save"):
        open_save(folders)
    assert bytes_in(folders.data) == before


def test_a_migration_follows_a_backup_of_the_old_format(folders, monkeypatch):
    played_save(folders, 2)
    before = contents(folders.save)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, add_mottoes))
    with pytest.raises(OlderSaveError):
        open_save(folders)
    update_save(folders)
    with closing(open_save(folders)) as database:
        assert database.version() == FORMAT + 1
        assert database.rows("SELECT motto FROM profiles") == [("Ann!",)]
        play_rounds(database, 1)
    for _ in range(backups.LATEST_KEPT + 1):
        backups.make(folders)
    [old] = folders.backups.glob(f"format-{FORMAT}-*")
    assert contents(old) == before
    assert execute(old, "PRAGMA user_version") == [(FORMAT,)]


def test_a_migration_that_fails_changes_nothing(folders, monkeypatch):
    played_save(folders, 2)
    before = bytes_in(folders.data)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, add_mottoes, failing))
    with pytest.raises(SaveError, match="cannot be updated for this release: CHECK"):
        update_save(folders)
    assert folders.save.read_bytes() == before["save.sqlite3"]
    assert execute(folders.save, "PRAGMA user_version") == [(FORMAT,)]
    assert "motto" not in "".join(contents(folders.save))


def test_without_its_backup_there_is_no_migration(folders, monkeypatch):
    played_save(folders, 1)
    folders.backups.write_text("in the way")
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, add_mottoes))
    with pytest.raises(SaveError, match="cannot be updated"):
        update_save(folders)
    assert execute(folders.save, "PRAGMA user_version") == [(FORMAT,)]


def test_an_older_backup_is_migrated_in_a_copy(folders, monkeypatch):
    played_save(folders, 2)
    backup = backups.make(folders)
    before = backup.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, add_mottoes))
    candidate = restoring.prepare(folders, backup)
    assert execute(candidate.draft, "SELECT motto FROM profiles") == [("Ann!",)]
    assert backup.read_bytes() == before


@pytest.mark.parametrize("renames", range(4))
def test_a_restore_killed_at_any_rename_leaves_one_save_or_the_other(folders, monkeypatch, renames):
    played_save(folders, 1)
    backup = backups.make(folders, still=True)
    as_if_killed(folders, lambda database: play_rounds(database, 2))
    old_bytes = bytes_in(folders.data)
    draft, done, move = restoring.prepare(folders, backup).draft, [], files.move

    def move_until_killed(source, target):
        if len(done) == renames:
            raise Killed
        done.append(move(source, target))

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(files, "move", move_until_killed)
        replacing.stage(folders, draft, "replaced")
        replacing.finish(folders)
    with closing(open_save(folders)) as database:
        assert database.rows("SELECT count(*) FROM rounds") == [(1 if renames else 3,)]
    if renames:
        [kept] = folders.set_aside.iterdir()
        assert bytes_in(kept) == old_bytes


def test_two_saves_set_aside_in_one_second_are_both_kept(folders):
    for name in ("Ann", "Bo", "Cy"):
        folders.save.unlink(missing_ok=True)
        played_save(folders, 1, name)
        replacing.stage(folders, restoring.blank(folders), "replaced")
        replacing.finish(folders)
    kept = folders.set_aside.glob("*/save.sqlite3")
    assert sorted(execute(path, "SELECT name FROM profiles")[0][0] for path in kept) == [
        "Ann",
        "Bo",
        "Cy",
    ]


def test_a_read_only_save_is_not_opened_for_play(folders, monkeypatch):
    played_save(folders, 1)
    monkeypatch.setattr(os, "access", lambda path, mode: path != folders.save)
    with pytest.raises(SaveError, match="read-only"):
        open_save(folders)
