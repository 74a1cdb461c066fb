"""Profiles, their purses and their scores."""

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import FIRST_BET, STARTING_PURSE
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.records.people import Profile, Score, checked_name, folded
from chaos_blackjack.storage.database import Database


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Profile]:
        rows = self._database.rows(
            "SELECT id, name, patron, purse, ruins, last_bet FROM profiles"
            " WHERE NOT deleted ORDER BY id"
        )
        return [Profile(number, name, God(patron), *rest) for number, name, patron, *rest in rows]

    def get(self, profile: int) -> Profile:
        return {each.id: each for each in self.all()}[profile]

    def add(self, name: str, patron: God, purse: int = STARTING_PURSE) -> Profile:
        return self.get(
            self._database.write(
                "INSERT INTO profiles (name, patron, purse, last_bet) VALUES (?, ?, ?, ?)",
                self._free(name, None),
                patron,
                purse,
                FIRST_BET,
            )
        )

    def edit(self, profile: int, name: str, patron: God) -> None:
        self._set(profile, "name = ?, patron = ?", self._free(name, profile), patron)

    def delete(self, profile: int) -> None:
        """The profile is hidden, not erased, so that `history` keeps its rounds."""
        self._set(profile, "deleted = 1")

    def set_purse(self, profile: int, purse: int) -> None:
        self._set(profile, "purse = ?", purse)

    def set_last_bet(self, profile: int, bet: int) -> None:
        self._set(profile, "last_bet = ?", bet)

    def count_ruin(self, profile: int) -> None:
        """The last bet is forgotten, or one habitual Enter would stake the whole new purse."""
        self._set(profile, "ruins = ruins + 1, last_bet = ?", FIRST_BET)

    def score(self, profile: int, table: Table) -> Score:
        rows = self._database.rows(
            "SELECT wins, losses, draws FROM scores WHERE profile = ? AND table_name = ?",
            profile,
            table,
        )
        return Score(*rows[0]) if rows else Score()

    def set_score(self, profile: int, table: Table, score: Score) -> None:
        self._database.write(
            "REPLACE INTO scores (profile, table_name, wins, losses, draws) VALUES (?, ?, ?, ?, ?)",
            profile,
            table,
            *score,
        )

    def _set(self, profile: int, columns: str, *values: object) -> None:
        self._database.write(f"UPDATE profiles SET {columns} WHERE id = ?", *values, profile)

    def _free(self, text: str, owner: int | None) -> str:
        name = checked_name(text)
        for other in self.all():
            if other.id != owner and folded(other.name) == folded(name):
                raise InvalidInputError(
                    _("there is already a profile called {name}").format(name=other.label)
                )
        return name
