"""Format 1, from nothing."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chaos_blackjack.storage.database import Database

_LAYOUT = (
    """CREATE TABLE profiles (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        patron TEXT NOT NULL,
        purse INTEGER NOT NULL CHECK (purse >= 0),
        ruins INTEGER NOT NULL DEFAULT 0,
        last_bet INTEGER NOT NULL,
        deleted INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE tallies (
        profile INTEGER NOT NULL REFERENCES profiles,
        table_name TEXT NOT NULL,
        wins INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        PRIMARY KEY (profile, table_name)
    ) WITHOUT ROWID""",
    """CREATE TABLE snapshots (
        name TEXT PRIMARY KEY,
        value TEXT NOT NULL,
        checksum INTEGER NOT NULL
    )""",
    """CREATE TABLE rule_sets (
        id INTEGER PRIMARY KEY,
        rules TEXT NOT NULL UNIQUE
    )""",
    """CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        rule_set INTEGER NOT NULL REFERENCES rule_sets,
        players TEXT NOT NULL,
        events TEXT NOT NULL
    )""",
    """CREATE TABLE results (
        round INTEGER NOT NULL REFERENCES rounds,
        seat INTEGER NOT NULL,
        profile INTEGER NOT NULL REFERENCES profiles,
        time INTEGER NOT NULL,
        table_name TEXT NOT NULL,
        bet INTEGER NOT NULL,
        net INTEGER NOT NULL,
        purse INTEGER NOT NULL,
        rule_set INTEGER NOT NULL REFERENCES rule_sets,
        wins INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        blackjacks INTEGER NOT NULL,
        tricks INTEGER NOT NULL,
        busts INTEGER NOT NULL,
        ruins INTEGER NOT NULL,
        judged INTEGER NOT NULL DEFAULT 0,
        mistakes INTEGER NOT NULL DEFAULT 0,
        cost REAL NOT NULL DEFAULT 0,
        PRIMARY KEY (round, seat)
    ) WITHOUT ROWID""",
    # A hundred results summed up: of one table, or of all where `table_name` is empty.
    """CREATE TABLE spans (
        profile INTEGER NOT NULL REFERENCES profiles,
        table_name TEXT NOT NULL,
        first INTEGER NOT NULL,
        last INTEGER NOT NULL,
        earliest INTEGER NOT NULL,
        latest INTEGER NOT NULL,
        outcomes TEXT NOT NULL,
        stakes TEXT NOT NULL,
        opening INTEGER NOT NULL,
        purse INTEGER NOT NULL,
        lowest INTEGER NOT NULL,
        highest INTEGER NOT NULL,
        biggest_win INTEGER NOT NULL,
        net INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        blackjacks INTEGER NOT NULL,
        tricks INTEGER NOT NULL,
        busts INTEGER NOT NULL,
        ruins INTEGER NOT NULL,
        judged INTEGER NOT NULL,
        mistakes INTEGER NOT NULL,
        cost REAL NOT NULL,
        PRIMARY KEY (profile, table_name, last)
    ) WITHOUT ROWID""",
    # The last three columns are filled when the round ends.
    """CREATE TABLE decisions (
        id INTEGER PRIMARY KEY,
        profile INTEGER NOT NULL REFERENCES profiles,
        round INTEGER REFERENCES rounds,
        position INTEGER NOT NULL,
        sight TEXT NOT NULL,
        move TEXT NOT NULL,
        advice TEXT,
        cost REAL,
        time INTEGER,
        table_name TEXT,
        cell TEXT
    )""",
    """CREATE TABLE runs (
        id INTEGER PRIMARY KEY,
        profile INTEGER NOT NULL REFERENCES profiles,
        time INTEGER NOT NULL,
        summary TEXT NOT NULL
    )""",
    "CREATE INDEX decisions_by_round ON decisions (round)",
    "CREATE INDEX decisions_unjudged ON decisions (id) WHERE advice IS NULL",
    "CREATE INDEX mistakes ON decisions (profile, table_name, cell, time, cost) WHERE cost > 0",
    "CREATE INDEX results_by_profile ON results (profile, round)",
    "CREATE INDEX results_by_table ON results (profile, table_name, round)",
    # A decision may be judged before its round ends, or long after. It is counted at the later.
    """CREATE TRIGGER count_decision AFTER UPDATE OF round, cost ON decisions
    WHEN new.round NOT NULL AND new.cost NOT NULL AND (old.round IS NULL OR old.cost IS NULL)
    BEGIN
        UPDATE results
        SET judged = judged + 1, mistakes = mistakes + (new.cost > 0), cost = cost + new.cost
        WHERE round = new.round AND profile = new.profile;
        UPDATE spans
        SET judged = judged + 1, mistakes = mistakes + (new.cost > 0), cost = cost + new.cost
        WHERE profile = new.profile AND table_name IN ('', new.table_name)
            AND last >= new.round AND first <= new.round;
    END""",
)


def make(database: "Database") -> Iterator[float]:
    for statement in _LAYOUT:
        database.write(statement)
    yield 1
