"""What each profile last chose in the planner."""

from chaos_blackjack.records.planner import PlannerChoices
from chaos_blackjack.storage import snapshots
from chaos_blackjack.storage.database import Database


class KeptChoices:
    def __init__(self, database: Database, profile: int) -> None:
        self._database, self._name = database, f"planner/{profile}"

    def get(self) -> PlannerChoices | None:
        choices: PlannerChoices | None = snapshots.load(self._database, self._name, PlannerChoices)
        return choices

    def put(self, choices: PlannerChoices) -> None:
        snapshots.save(self._database, self._name, choices, PlannerChoices)
