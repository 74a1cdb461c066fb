import shutil
from contextlib import closing
from datetime import date, timedelta
from threading import Event
from types import SimpleNamespace

import pytest
from saving import as_if_killed, contents, execute, garble_table, play_rounds, played_save

from chaos_blackjack.storage import backups, copying, soundness
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import DamagedSaveError, SaveError


def test_a_backup_is_one_file_that_holds_the_moves_still_in_the_log(folders):
    played_save(folders, 2)
    as_if_killed(folders, lambda database: play_rounds(database, 3))
    backup = backups.make(folders)
    assert list(folders.backups.iterdir()) == [backup]
    assert execute(backup, "SELECT count(*) FROM rounds") == [(5,)]
    assert contents(backup) == contents(folders.save)


def test_a_backup_is_due_only_when_the_save_has_changed(folders):
    played_save(folders, 1)
    assert backups.is_due(folders)
    backups.make(folders)
    with closing(Database.open(folders.save)) as database:
        assert not backups.is_due(folders)
        play_rounds(database, 1)
        assert backups.is_due(folders)


def test_the_latest_three_are_kept_and_the_last_of_four_earlier_days(folders, monkeypatch):
    played_save(folders, 1)
    folders.backups.mkdir()
    (folders.backups / "backup-mine.sqlite3").write_text("not the game's")
    for day in [1, 1, 2, 2, 3, 3, 4, 4, 9, 9, 10, 10, 10, 10, 10]:
        today = date(2030, 1, 1) + timedelta(day - 1)
        monkeypatch.setattr(backups, "date", SimpleNamespace(today=lambda today=today: today))
        backups.make(folders)
    kept = [(15, 10), (14, 10), (13, 10), (10, 9), (8, 4), (6, 3), (4, 2)]
    names = [f"backup-{number:05}-2030-01-{day:02}.sqlite3" for number, day in kept]
    assert [path.name for path in backups.newest_first(folders)] == names
    assert (folders.backups / "backup-mine.sqlite3").exists()


def test_a_clock_put_back_does_not_make_an_old_backup_the_newest(folders, monkeypatch):
    played_save(folders, 1)
    backups.make(folders)
    monkeypatch.setattr(backups, "date", SimpleNamespace(today=lambda: date(1999, 1, 1)))
    latest = backups.make(folders)
    assert backups.newest_first(folders)[0] == latest


@pytest.mark.parametrize(
    "harm",
    [
        lambda save: garble_table(save, "decisions"),
        lambda save: execute(save, "UPDATE rounds SET events = '[[' WHERE id = 2"),
        lambda save: execute(save, "UPDATE snapshots SET value = replace(value, '0', '1')"),
        lambda save: execute(save, "DELETE FROM rounds WHERE id = 2"),
        lambda save: execute(save, "UPDATE profiles SET patron = 'malal'"),
        lambda save: execute(save, "DROP TABLE runs"),
        lambda save: save.write_bytes(b""),
    ],
    ids=["page", "round", "snapshot", "lost row", "profile", "lost table", "empty"],
)
def test_a_damaged_save_makes_no_backup_and_displaces_none(folders, harm):
    played_save(folders, 3)
    good = {backups.make(folders) for _ in range(backups.LATEST_KEPT)}
    harm(folders.save)
    with pytest.raises(DamagedSaveError):
        backups.make(folders)
    assert set(folders.backups.iterdir()) == good


def test_play_goes_on_between_the_steps_of_a_copy_and_does_not_restart_it(folders, monkeypatch):
    played_save(folders, 3)
    before, steps = contents(folders.save), []
    monkeypatch.setattr(copying, "_PAGES_A_STEP", 4)
    with closing(Database.open(folders.save)) as database:

        def play_a_round(stop):
            steps.append(play_rounds(database, 1))
            assert len(steps) < 20

        monkeypatch.setattr(copying, "give_up_if", play_a_round)
        backup = backups.make(folders)
        soundness.check(database)
    assert len(steps) > 3
    assert contents(backup) == before


def test_a_cancelled_backup_leaves_nothing(folders):
    played_save(folders, 1)
    stop = Event()
    stop.set()
    with pytest.raises(SaveError, match="cancelled"):
        backups.make(folders, stop)
    assert not list(folders.backups.iterdir())


def test_a_backup_never_takes_the_last_of_the_disk(folders, monkeypatch):
    played_save(folders, 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1 << 20))
    with pytest.raises(SaveError, match="too full"):
        backups.make(folders)
    assert not list(folders.backups.iterdir())
