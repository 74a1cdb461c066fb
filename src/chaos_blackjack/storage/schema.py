"""The save's tables. `MIGRATIONS[n]` takes format n to n + 1; a released step never changes."""

APPLICATION_ID = 0x43424A4B  # "CBJK"

_FORMAT_1 = (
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
        value TEXT NOT NULL
    )""",
    """CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        rules TEXT NOT NULL,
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
        PRIMARY KEY (round, seat)
    ) WITHOUT ROWID""",
    """CREATE TABLE decisions (
        id INTEGER PRIMARY KEY,
        profile INTEGER NOT NULL REFERENCES profiles,
        round INTEGER REFERENCES rounds,
        position INTEGER NOT NULL,
        sight TEXT NOT NULL,
        move TEXT NOT NULL,
        advice TEXT,
        cost REAL
    )""",
    """CREATE TABLE runs (
        id INTEGER PRIMARY KEY,
        profile INTEGER NOT NULL REFERENCES profiles,
        time INTEGER NOT NULL,
        summary TEXT NOT NULL
    )""",
    "CREATE INDEX decisions_by_round ON decisions (round)",
    "CREATE INDEX decisions_unjudged ON decisions (id) WHERE advice IS NULL",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_FORMAT_1,)
