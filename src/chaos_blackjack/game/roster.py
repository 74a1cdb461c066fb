"""The lobby's party: who is playing, and who sits where."""

from typing import NamedTuple

from chaos_blackjack.bots.followers import FOLLOWERS
from chaos_blackjack.engine.rules import MOST_SEATS, Rules
from chaos_blackjack.gods import God
from chaos_blackjack.records.people import Party, Player, Profile
from chaos_blackjack.storage import snapshots
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.profiles import Profiles

_SNAPSHOT = "seating"


class Seating(NamedTuple):
    host: int
    party: Party


class Roster:
    """The host is the profile whose scores, Chronicle and campaign the lobby shows."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.profiles = Profiles(database)

    def host(self) -> Profile:
        return self.profiles.get(self._seating().host)

    def party(self) -> Party:
        return self._seating().party

    def players_for(self, rules: Rules) -> list[Player]:
        """The party, or as much of it as the table seats: the host first, then people."""
        host = Player.of(self.host())
        party = [player for player in self.party() if player]
        if rules.seats == 1:
            return [host]
        kept = sorted(party, key=lambda player: (player != host, not player.human))[: rules.seats]
        return [player for player in party if player in kept]

    def join(self, name: str, patron: God, place: int | None = None) -> Profile:
        """Make a profile, and seat it at `place` if one is given."""
        with self._database.transaction():
            profile = self.profiles.add(name, patron)
            self._save(self._seating())
            if place is not None:
                self.seat(place, Player.of(profile))
        return profile

    def toggle_bots(self) -> None:
        """Fill the empty seats with bots of each god in turn; if none is empty, dismiss them."""
        host, party = self._seating()
        if None in party:
            waiting = (
                bot
                for rank in zip(*FOLLOWERS.values(), strict=True)
                for bot in rank
                if bot not in party
            )
            self._save(Seating(host, tuple(player or next(waiting) for player in party)))
        else:
            self._save(
                Seating(host, tuple(each if each and each.human else None for each in party))
            )

    def choose_host(self, profile: int) -> None:
        """A host who is not seated takes the old host's seat."""
        old, new = Player.of(self.host()), Player.of(self.profiles.get(profile))
        party = self.party()
        if new not in party:
            party = tuple(new if player == old else player for player in party)
        self._save(Seating(profile, party))

    def seat(self, place: int, player: Player | None) -> None:
        """Fill or empty a seat. Someone already seated swaps with its holder."""
        host, old = self._seating()
        party = list(old)
        if player and player in party:
            party[party.index(player)] = party[place]
        party[place] = player
        people = [each.profile for each in party if each and each.profile is not None]
        self._save(Seating(people[0] if people and host not in people else host, tuple(party)))

    def _save(self, seating: Seating) -> None:
        snapshots.save(self._database, _SNAPSHOT, seating, Seating)

    def _seating(self) -> Seating:
        """As stored, allowing for profiles renamed or deleted since. Never an empty party."""
        people: dict[int | None, Player] = {p.id: Player.of(p) for p in self.profiles.all()}
        stored: Seating | None = snapshots.load(self._database, _SNAPSHOT, Seating)
        host, party = stored or Seating(0, (None,) * MOST_SEATS)
        party = tuple(people.get(each.profile) if each and each.human else each for each in party)
        if host not in people:
            host = self.profiles.all()[0].id
        return Seating(host, party if any(party) else (people[host], *party[1:]))
