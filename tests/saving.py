"""Saves for tests: playing into one without a window, reading it whole, and harming it."""

import shutil
import sqlite3
from contextlib import closing

from driver import seat_people

from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.rules import CASINO
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.storage import files
from chaos_blackjack.storage.database import Database


def finish_round(game):
    while asked := picture_of(game.events).asked:
        calm = [move for move in (Move.STAND, Move.DECLINE, Move.HIT) if move in asked.moves]
        game.play(Bet(10 * CHIP) if asked.betting else calm[0])


def play_rounds(database, rounds, rules=CASINO, seed=1):
    game = TableGame.resume(database) or TableGame.sit_down(
        database, rules, Roster(database).players_for(rules), seed
    )
    for number in range(rounds):
        if number:
            game.next_round()
        finish_round(game)
    return game


def played_save(folders, rounds, name="Ann"):
    """Make a save, or play on in one, and close it."""
    if not folders.save.exists():
        seat_people(folders, name)
    with closing(Database.open(folders.save)) as database:
        play_rounds(database, rounds)


def as_if_killed(folders, change):
    """Leave what `change` writes in the log alone, as a killed game does."""
    with closing(Database.open(folders.save)) as database:
        change(database)
        for part in (folders.save, files.wal_of(folders.save)):
            shutil.copy(part, f"{part}.copy")
    for part in (folders.save, files.wal_of(folders.save)):
        shutil.move(f"{part}.copy", part)


def contents(path):
    """Every table and row."""
    with closing(Database.look_at(path, still=True)) as database:
        return list(database.connection.iterdump())


def bytes_in(folder):
    """The save and its log. SQLite's index of the log, the -shm file, holds nothing of its own."""
    parts = [folder / "save.sqlite3", folder / "save.sqlite3-wal"]
    return {part.name: part.read_bytes() for part in parts if part.exists()}


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def garble_table(path, table):
    """Overwrite the first page of a table, and nothing else."""
    [(page,)] = execute(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xa5" * 4096)
