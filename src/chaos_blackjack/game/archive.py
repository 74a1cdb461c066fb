"""The save as the Chronicle reads it."""

from chaos_blackjack.campaign.progress import PastRun
from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.game.deal_line import deal_line
from chaos_blackjack.records.chronicle import Filter, PlayedRound, RoundLine
from chaos_blackjack.records.people import Profile
from chaos_blackjack.storage import decisions, history, regrading
from chaos_blackjack.storage.chronicle import Selection, tables_played
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.decisions import Decision
from chaos_blackjack.storage.profiles import Profiles
from chaos_blackjack.storage.runs import Runs


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._selection: Selection | None = None

    def select(self, chosen: Filter) -> Selection:
        """The same selection for as long as the filter stays the same, or until `forget`."""
        if self._selection is None or self._selection.filter != chosen:
            self._selection = Selection(self._database, chosen)
        return self._selection

    def forget(self) -> None:
        self._selection = None

    def profile(self, profile: int) -> Profile:
        return Profiles(self._database).get(profile)

    def tables_played(self, profile: int) -> list[Table]:
        return tables_played(self._database, profile)

    def opening_table(self, profile: int) -> Table | None:
        """The purse's tables, unless the profile has played only elsewhere."""
        played = self.tables_played(profile)
        return played[0] if played and played[0] not in PURSE_TABLES else None

    def regraded(self, profile: int) -> float | None:
        """The share of decisions that are by the profile's standard; None once they all are."""
        work = regrading.progress(self._database, profile)
        return None if work.finished else work.done / work.last

    def costliest(self, chosen: Filter, most: int) -> list[Decision]:
        return decisions.costliest_within(self._database, chosen, most)

    def played(self, line: RoundLine) -> PlayedRound:
        return history.load(self._database, line.span.first)

    def decisions(self, line: RoundLine) -> dict[int, Decision]:
        """By their place among the round's events."""
        return decisions.of_round(self._database, line.span.first)

    def command(self, line: RoundLine) -> str:
        """The `deal` line that reproduces the round."""
        played = self.played(line)
        return deal_line(played.rules, played.events)

    def runs(self, profile: int) -> list[PastRun]:
        return Runs(self._database, profile).finished()
