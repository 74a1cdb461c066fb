"""Each profile's method."""

from chaos_blackjack.records.method import Method
from chaos_blackjack.storage import snapshots
from chaos_blackjack.storage.database import Database


class Methods:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, profile: int) -> Method:
        return snapshots.load(self._database, f"method/{profile}", Method) or Method()

    def set(self, profile: int, method: Method) -> None:
        snapshots.save(self._database, f"method/{profile}", method, Method)
