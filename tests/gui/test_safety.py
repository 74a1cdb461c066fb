"""Backing up, restoring and recovering, and a disk that refuses, in the real window."""

import os
import shutil
import subprocess
import sys

import pytest
from driver import seat_people
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit
from run_driver import at_shrine, put_run
from saving import (
    as_if_killed,
    bytes_in,
    contents,
    execute,
    garble_table,
    play_rounds,
    played_save,
)

from chaos_blackjack.controllers import auto_backup
from chaos_blackjack.controllers.job import Job
from chaos_blackjack.controllers.settings_file import save_settings
from chaos_blackjack.engine.ceiling import CEILING
from chaos_blackjack.records.settings import Settings
from chaos_blackjack.storage import backups, schema, snapshots
from chaos_blackjack.storage.folders import find_folders

CARDS = "TS 9D QH 9C"
DECIDING = "Player: 20 against the dealer's 9"


@pytest.fixture
def shown(qtbot):
    def shown(game, words):
        qtbot.waitUntil(lambda: words in game.text(), timeout=20_000)
        game.settle()
        return game.text()

    return shown


def pick(game, command, path):
    [action] = [action for action in game.window.menu.actions() if action.text() == command]
    action.trigger()
    picker = QApplication.activeModalWidget()
    picker.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    picker.accept()
    game.window.activateWindow()
    game.settle()


def test_a_game_moves_to_another_computer_in_mid_round(open_game, folders, tmp_path, shown):
    game = open_game("chaos", CARDS)
    game.press("Return")
    pick(game, "Back up…", tmp_path / "mine")
    assert (tmp_path / "mine.sqlite3").as_posix() in shown(game, "Backed up")
    game.close()
    folders.data.rename(tmp_path / "old computer")
    played_save(folders, 3, "<b>Bo</b>")
    replaced = contents(folders.save)
    game = open_game()
    game.context.judge.close()
    pick(game, "Restore…", tmp_path / "mine.sqlite3")
    text = shown(game, "Restore this backup?")
    for fact in ("1 profile, 0 rounds", "490 chips", "Chaos round is in", "3 rounds", "<b>Bo</b>"):
        assert fact in text
    game.click("Restore")
    [kept] = folders.set_aside.iterdir()
    assert kept.as_posix() in game.text()
    assert contents(kept / "save.sqlite3") == replaced
    game.press("Return")
    assert game.status == DECIDING
    game.press("S")
    assert [entry["chips"] for entry in game.history()] == [510]


def test_a_second_choice_of_file_replaces_the_first(open_game, tmp_path):
    other = find_folders(tmp_path / "other")
    played_save(other, 2)
    game = open_game("chaos")
    transfer = game.app.session.transfer
    for _ in range(2):
        transfer._examine(other.save)
    threads = [job._thread for job in transfer.findChildren(Job)]
    game.window.dialog.reject()
    assert game.window.dialog is None
    for thread in threads:
        thread.join()
    game.settle()  # delivers whatever they reported
    assert len(threads) == 2
    assert game.window.dialog is None


def test_enter_cancels_a_restore(open_game, folders, tmp_path, shown):
    other = find_folders(tmp_path / "other")
    played_save(other, 2)
    game = open_game("chaos")
    pick(game, "Restore…", other.save)
    shown(game, "Restore this backup?")
    game.press("Return")
    assert game.context.roster.host().name == "Player"
    assert not folders.set_aside.exists()
    assert not list(folders.data.glob("*.draft*"))
    assert list(other.data.iterdir()) == [other.save]


@pytest.mark.parametrize(
    ("harm", "reason"),
    [
        (lambda path: path.write_text("a letter to the dealer"), "not a Chaos Blackjack save"),
        (lambda path: path.write_bytes(b""), "The file is empty"),
        (lambda path: garble_table(path, "decisions"), "garbled or cut off"),
        (lambda path: execute(path, "PRAGMA user_version = 99"), "newer release"),
    ],
)
def test_a_bad_backup_is_refused(open_game, folders, tmp_path, shown, harm, reason):
    other = find_folders(tmp_path / "other")
    played_save(other, 2)
    harm(other.save)
    game = open_game("chaos", CARDS)
    game.press("Return")
    pick(game, "Restore…", other.save)
    assert reason in shown(game, "Not restored")
    game.press("Return")
    assert game.status == DECIDING
    assert not folders.set_aside.exists()


def test_the_save_is_not_its_own_backup(open_game, folders, shown):
    game = open_game("chaos")
    pick(game, "Back up…", folders.data / "save.sqlite3-journal")
    assert "keeps its own files there" in game.text()
    game.press("Return")
    pick(game, "Restore…", folders.save)
    assert "the save you are playing" in game.text()


def test_backups_are_made_in_play_and_on_quitting(open_game, folders, qtbot, monkeypatch):
    monkeypatch.setattr(auto_backup, "FIRST_MS", 0)
    game = open_game("chaos", CARDS)
    qtbot.waitUntil(lambda: bool(backups.newest_first(folders)), timeout=20_000)
    game.press("Return", "S")
    game.close()
    rounds = [
        execute(path, "SELECT count(*) FROM rounds") for path in backups.newest_first(folders)
    ]
    assert rounds == [[(1,)], [(0,)]]


def test_practice_stores_nothing_and_offers_no_backup(open_game, folders, monkeypatch):
    monkeypatch.setattr(auto_backup, "FIRST_MS", 0)
    played_save(folders, 1)
    before = bytes_in(folders.data)
    game = open_game("chaos", practice=CARDS)
    game.press("Return", "S", "M")
    assert not {"Back up…", "Restore…"} & {action.text() for action in game.window.menu.actions()}
    game.close()
    assert {path.name for path in folders.data.iterdir()} == {"save.sqlite3", "settings.ini"}
    assert bytes_in(folders.data) == before
    assert "muted = no" in folders.settings.read_text()


@pytest.fixture
def backed_up(folders):
    """Five rounds, the last two only in the log. The good backup has two; a newer one is bad."""
    played_save(folders, 2)
    backups.make(folders, still=True)
    played_save(folders, 1)
    garble_table(backups.make(folders, still=True), "rounds")
    as_if_killed(folders, lambda database: play_rounds(database, 2))


@pytest.mark.usefixtures("backed_up")
@pytest.mark.parametrize("harm", ["emptied", "snapshot", "undecodable"])
def test_damage_at_launch_offers_the_newest_good_backup(open_game, folders, shown, harm):
    if harm == "emptied":
        folders.save.write_bytes(b"")
    elif harm == "snapshot":
        as_if_killed(folders, lambda database: database.write("UPDATE snapshots SET value = 1"))
    else:
        as_if_killed(folders, lambda database: snapshots.save(database, "sitting", "?", str))
    damaged = bytes_in(folders.data)
    game = open_game()
    text = shown(game, "Missing from it")
    assert ("whatever was played since" if harm == "emptied" else "the last 3 rounds") in text
    assert "1 profile, 2 rounds" in text
    assert "1 backup could not be used" in text
    game.press("Esc", "F1", "Ctrl+,")
    assert bytes_in(folders.data) == damaged
    game.click("Restore the backup")
    assert len(game.history()) == 2
    [kept] = folders.set_aside.iterdir()
    assert bytes_in(kept) == damaged
    assert len(damaged) == 2


@pytest.mark.usefixtures("backed_up")
def test_a_fresh_start_keeps_the_damaged_save_and_its_backup(open_game, folders, shown):
    folders.save.write_bytes(b"")
    game = open_game()
    shown(game, "Missing from it")
    game.click("Start afresh")
    assert "By what name" in game.text()
    [kept] = folders.set_aside.iterdir()
    assert set(bytes_in(kept)) == {"save.sqlite3", "save.sqlite3-wal"}
    assert execute(kept / "backup.sqlite3", "SELECT count(*) FROM rounds") == [(2,)]


def test_with_no_backup_enter_quits_and_changes_nothing(open_game, folders, shown):
    folders.data.mkdir()
    folders.save.write_text("not a save at all")
    game = open_game()
    shown(game, "no good backup")
    game.press("Return")
    assert not game.window.isVisible()
    game.close()
    assert folders.save.read_text() == "not a save at all"


@pytest.mark.parametrize("finder", ["a write", "a read", "the coach", "a backup"])
def test_damage_found_in_play_stops_it(open_game, folders, shown, finder, monkeypatch):
    monkeypatch.setattr(auto_backup, "FIRST_MS", 10**8)
    played_save(folders, 2)
    backups.make(folders, still=True)
    garble_table(folders.save, "results" if finder == "a read" else "decisions")
    damaged = folders.save.read_bytes()
    game = open_game(None if finder == "a read" else "chaos", CARDS)
    with game.app.crashes.hooked():
        if finder == "a write":
            game.press("Return", "S")
        elif finder == "a read":
            game.click("Chronicle")
        elif finder == "the coach":  # which catches the error, to try again later
            game.context.judge.catch_up()
        else:
            game.app.session.auto_backup.back_up()
        shown(game, "Missing from it")
    game.click("Restore the backup")
    assert len(game.history()) == 2
    [kept] = folders.set_aside.iterdir()
    assert (kept / "save.sqlite3").read_bytes() == damaged


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guards a file that is open")
@pytest.mark.parametrize("harm", [os.remove, lambda path: os.truncate(path, 0)])
def test_a_save_taken_away_in_play_is_noticed_at_the_next_move(open_game, folders, shown, harm):
    played_save(folders, 2)
    backups.make(folders, still=True)
    game = open_game("chaos", CARDS)
    harm(folders.save)
    with game.app.crashes.hooked():
        game.press("Return")
        shown(game, "Missing from it")
    game.press("Return")
    assert len(game.history()) == 2


def test_a_newer_save_is_refused(open_game, folders):
    played_save(folders, 1)
    execute(folders.save, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    before = bytes_in(folders.data)
    game = open_game("chaos")
    assert "from a newer release" in game.text()
    game.press("Return")
    game.close()
    assert bytes_in(folders.data) == before
    assert not folders.backups.exists()


@pytest.mark.parametrize("left", ["", "1\nchaos-blackjack\nanother-computer\n"])
def test_a_lock_that_nobody_holds_does_not_bar_the_game(open_game, folders, left):
    folders.data.mkdir()
    folders.lock.write_text(left)
    assert open_game("chaos").context


def test_a_read_only_folder_at_launch_can_be_put_right(open_game, folders, monkeypatch):
    game = open_game("chaos", CARDS)
    game.press("Return")
    game.close()
    with monkeypatch.context() as patch:  # root, and Windows, would write to it regardless
        patch.setattr(os, "access", lambda path, mode: False)
        game = open_game()
        game.press("Return")
        assert "read-only" in game.text()
    game.press("Return")
    assert game.status == DECIDING


def refused_then_made(game, refuse, relent, reason):
    game.press("Return")
    refuse()
    try:
        game.press("S")
    finally:
        relent()
    assert reason in game.text()
    game.press("Return")
    assert (game.status, game.history(), game.purse()) == (DECIDING, [], 490)
    game.press("S")
    assert [entry["chips"] for entry in game.history()] == [510]


def test_a_move_is_not_made_on_a_read_only_save(open_game):
    game = open_game("chaos", CARDS)
    ask = game.context.database.rows
    refused_then_made(
        game,
        lambda: ask("PRAGMA query_only = 1"),
        lambda: ask("PRAGMA query_only = 0"),
        "read-only",
    )


def test_a_move_is_not_made_on_a_full_disk(open_game):
    game = open_game("chaos", CARDS)
    ask = game.context.database.rows
    # The round's result is made to need new pages, after the rest of the move is written.
    ask("CREATE TABLE ballast (weight)")
    ask(
        "CREATE TRIGGER heavy AFTER INSERT ON results"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
    )
    refused_then_made(
        game,
        lambda: ask("PRAGMA max_page_count = 1"),
        lambda: ask("PRAGMA max_page_count = 99999"),
        "the disk is full",
    )


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
def test_a_move_is_not_made_when_the_system_refuses_the_commit(open_game):
    import resource

    game = open_game("chaos", CARDS)
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    refused_then_made(
        game,
        lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, usual[1])),
        lambda: resource.setrlimit(resource.RLIMIT_FSIZE, usual),
        "may be full",
    )


def test_a_bad_setting_is_named_and_the_rest_hold(open_game, folders, shown):
    folders.data.mkdir()
    folders.settings.write_bytes(b"\xef\xbb\xbfVolume = loud\r\nDECKS = 2\r\n")
    game = open_game()
    assert "settings.ini: volume cannot be 'loud'" in shown(game, "Settings passed over")
    assert (game.context.settings.value.volume, game.context.settings.value.decks) == (70, 2)


@pytest.mark.parametrize("data", ["faces_folder = Zoë".encode("cp1252"), b"volume 30\n"])
def test_settings_that_cannot_be_read_are_named_and_left_alone(open_game, folders, shown, data):
    folders.data.mkdir()
    folders.settings.write_bytes(data)
    game = open_game("chaos")
    text = shown(game, "will not be kept")
    assert str(folders.settings) in text
    game.press("Return")
    game.app.preferences.toggle_mute()
    game.window.resize(1000, 640)
    game.close()
    assert folders.settings.read_bytes() == data


def test_stacked_cards_must_fit_the_casino_shoe_in_the_settings(folders):
    save_settings(folders.settings, Settings(decks=1))
    flags = ["--table", "casino", "--cards", "AS AS", "--data-dir", str(folders.data)]
    done = subprocess.run(
        [sys.executable, "-m", "chaos_blackjack", *flags],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 2 and "AS is given 2 times" in done.stderr


@pytest.mark.parametrize(
    "when", ["after a crash", *(["in play", "before quitting"] if sys.platform != "win32" else [])]
)
def test_a_backup_copied_over_the_save_is_kept_apart(open_game, folders, tmp_path, shown, when):
    other = find_folders(tmp_path / "other")
    played_save(other, 4, "Bo")
    backup = backups.make(other, still=True)
    played_save(folders, 1)
    backups.make(folders, still=True)
    if when == "after a crash":
        as_if_killed(folders, lambda database: play_rounds(database, 1))
    else:
        game = open_game("chaos", CARDS)
        game.press("Return", "S")
    shutil.copy(backup, folders.save)
    if when == "before quitting":
        game.close()
    if when != "in play":
        game = open_game()
    with game.app.crashes.hooked():
        if when == "in play":
            game.press("Return")
        assert "rebuilt to its last move" in shown(game, "The save was replaced")
    game.press("Return")
    assert [entry["player"] for entry in game.history()] == ["Bo"] * 4
    [kept] = folders.set_aside.iterdir()
    pick(game, "Restore…", kept / "overwritten.sqlite3")
    shown(game, "Restore this backup?")
    game.click("Restore")
    assert [entry["player"] for entry in game.history()] == ["Ann"] * 2


def test_quitting_in_the_middle_of_a_restore_leaves_no_draft(open_game, folders, tmp_path, shown):
    other = find_folders(tmp_path / "other")
    played_save(other, 2)
    game = open_game("chaos")
    pick(game, "Restore…", other.save)
    shown(game, "Restore this backup?")
    game.close()
    assert not list(tmp_path.rglob("*.draft*"))


@pytest.mark.parametrize("purse", [CEILING, 2**63 - 1])
def test_a_full_purse_is_explained_and_play_goes_on(open_game, folders, purse):
    played_save(folders, 0)
    execute(folders.save, f"UPDATE profiles SET purse = {purse}")
    game = open_game("chaos", CARDS)
    game.press("Return", "S")
    shown = "\n".join(each.text() for each in game.window.findChildren(QLabel) if each.isVisible())
    assert "No win takes a purse past 1,000,000,000,000 chips." in shown
    assert "push" not in game.status
    game.press("Esc", "Return")
    game.click("Chronicle")
    assert game.context.roster.host().purse == purse


@pytest.mark.parametrize("in_a_run", [False, True])
def test_deleting_a_profile_names_its_unfinished_run(open_game, folders, in_a_run):
    seat_people(folders, "Ann", "Bo")
    if in_a_run:
        put_run(folders, at_shrine())
    game = open_game()
    game.app.navigator.show_lobby()
    game.click("Profiles…")
    game.click("Delete…")
    assert "500 chips, their scores, their Chronicle" in game.text()
    assert ("unfinished Ascension run" in game.text()) == in_a_run
