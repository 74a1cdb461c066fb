"""A party at a table, round after round."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from chaos_blackjack.bots.betting import Memory, choose_bet
from chaos_blackjack.bots.playing import choose_move
from chaos_blackjack.campaign.feats import done
from chaos_blackjack.campaign.feats.tables import TABLE_FEATS, Showing
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.ceiling import within_ceiling
from chaos_blackjack.engine.commands import Bet, Command, Move
from chaos_blackjack.engine.dealer import Step
from chaos_blackjack.engine.errors import IllegalMoveError
from chaos_blackjack.engine.events import Event
from chaos_blackjack.engine.legal import bet_fault
from chaos_blackjack.engine.money import STARTING_PURSE, is_ruined
from chaos_blackjack.engine.picture import SeatPicture, picture_of
from chaos_blackjack.engine.round import begin, step
from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.engine.shoe import new_shoe
from chaos_blackjack.engine.state import Phase, Round
from chaos_blackjack.engine.visibility import Sight, rank_counts, sight
from chaos_blackjack.records.chronicle import PlayedRound
from chaos_blackjack.records.honours import Honour
from chaos_blackjack.records.people import Player, Score
from chaos_blackjack.storage import decisions, history, snapshots
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.profiles import Profiles


class Sitting(NamedTuple):
    """All that is needed to carry on after the process dies."""

    players: tuple[Player, ...]
    memories: tuple[Memory, ...]
    round: Round
    events: tuple[Event, ...]


class TableGame:
    """Every change is committed before it is returned; if that fails, nothing has changed.

    The round itself stays private: callers get events and sights, which hold no hidden card.
    """

    _snapshot = "sitting"

    def __init__(self, database: Database, sitting: Sitting) -> None:
        self._database = database
        self._profiles = Profiles(database)
        self._sitting = sitting
        self.earns_feats = True
        self.honours: list[Honour] = []
        """Those that are saved and not yet told of."""

    @classmethod
    def sit_down(
        cls,
        database: Database,
        rules: Rules,
        players: Sequence[Player],
        seed: int,
        stacked: Sequence[Card] = (),
    ) -> "TableGame":
        if cls.resume(database):
            raise IllegalMoveError("an unfinished round must be played out first")
        profiles = Profiles(database)
        purses = [
            STARTING_PURSE if player.profile is None else profiles.get(player.profile).purse
            for player in players
        ]
        sitting = seated(rules, players, list(map(_refilled, purses)), seed, stacked)
        game = cls(database, sitting)
        game._open()
        return game

    @classmethod
    def resume(cls, database: Database) -> "TableGame | None":
        """The game whose round has a person's chips at stake, if there is one."""
        sitting = snapshots.load(database, cls._snapshot, Sitting)
        if sitting and sitting.round.phase is not Phase.OVER and _person_has_bet(sitting):
            return cls(database, sitting)
        return None

    @property
    def rules(self) -> Rules:
        return self._sitting.round.rules

    @property
    def table(self) -> Table:
        """Where its rounds are filed."""
        return self.rules.table

    @property
    def players(self) -> tuple[Player, ...]:
        return self._sitting.players

    @property
    def memories(self) -> tuple[Memory, ...]:
        return self._sitting.memories

    @property
    def events(self) -> tuple[Event, ...]:
        """The round so far."""
        return self._sitting.events

    @property
    def discards(self) -> tuple[Card, ...]:
        """The cards in the tray, all of which were shown in earlier rounds."""
        shoe = self._sitting.round.shoe
        return shoe.cards[: shoe.discarded]

    @property
    def may_leave(self) -> bool:
        """Not once the cards are out: leaving would dodge a loss."""
        return self._sitting.round.phase in (Phase.BETTING, Phase.OVER)

    def sight(self) -> Sight:
        return sight(self._sitting.round)

    def purse(self, seat: int) -> int:
        """With any bet that has not been dealt to."""
        state = self._sitting.round
        held = state.seats[seat]
        return held.purse + held.bet if state.phase is Phase.BETTING else held.purse

    def is_out_of_chips(self, seat: int) -> bool:
        return is_ruined(self.purse(seat))

    def bet_fault(self, seat: int, amount: int) -> str | None:
        return bet_fault(amount, self.purse(seat), self.rules)

    def last_bet(self, seat: int) -> int:
        return self._profiles.get(dict(self._people())[seat]).last_bet

    def scores(self) -> dict[int, Score]:
        """For each seat that a person holds."""
        return {seat: self._profiles.score(profile, self.table) for seat, profile in self._people()}

    def reset_score(self, seat: int) -> None:
        self._profiles.set_score(dict(self._people())[seat], self.table, Score())

    def play(self, command: Command) -> tuple[Event, ...]:
        """Answer the waiting decision, and run on to the next that a person must make."""
        return self._advance(step(self._sitting.round, command), self.events, command)

    def next_round(self) -> tuple[Event, ...]:
        state = self._sitting.round
        if state.phase is not Phase.OVER:
            raise IllegalMoveError("this round is not over")
        purses = [self._next_purse(seat) for seat in range(len(self.players))]
        return self._advance(begin(state.rules, state.shoe, purses), ())

    def leave(self) -> None:
        """Get up. Bets on a round that was never dealt go back to their purses."""
        if not self.may_leave:
            raise IllegalMoveError("this round must be played out first")
        with self._database.transaction():
            self._keep_purses([self.purse(seat) for seat in range(len(self.players))])
            snapshots.drop(self._database, self._snapshot)

    def _people(self) -> list[tuple[int, int]]:
        return [(n, p.profile) for n, p in enumerate(self.players) if p.profile is not None]

    def _open(self) -> None:
        self._advance((self._sitting.round, list(self.events)), ())

    def _next_purse(self, seat: int) -> int:
        return _refilled(self.purse(seat))

    def _advance(
        self, first: Step, earlier: tuple[Event, ...], command: Command | None = None
    ) -> tuple[Event, ...]:
        state, events = first
        while state.phase is not Phase.OVER and not self.players[state.seat].human:
            state, more = step(state, self._bot_command(state))
            events += more
        if state.phase is Phase.OVER:
            state, events = within_ceiling(state, events, _opening_purses((*earlier, *events)))
        sitting = self._sitting._replace(round=state, events=(*earlier, *events))
        honours: list[Honour] = []
        with self._database.transaction():
            if command is not None:
                self._record_command(command)
            self._keep_purses([seat.purse for seat in state.seats])
            if state.phase is Phase.OVER:
                seats = picture_of(sitting.events).seats
                sitting = self._record_round(sitting, seats)
                honours = self._record_feats(sitting, seats) if self.earns_feats else []
            snapshots.save(self._database, self._snapshot, sitting, Sitting)
        self._sitting = sitting
        self.honours += honours
        return tuple(events)

    def _bot_command(self, state: Round) -> Command:
        god = self.players[state.seat].patron
        if state.phase is Phase.BETTING:
            purse = state.seats[state.seat].purse
            return Bet(choose_bet(god, purse, self.memories[state.seat], state.rules))
        return choose_move(god, sight(state))

    def _record_command(self, command: Command) -> None:
        profile = dict(self._people())[self._sitting.round.seat]
        if isinstance(command, Bet):
            self._keep_bet(profile, command.amount)
        elif isinstance(command, Move) and command is not Move.SIT_OUT:
            position, seen = len(self.events), self.sight()
            decisions.record(self._database, profile, position, seen, command, self.table)

    def _record_round(self, sitting: Sitting, seats: Sequence[SeatPicture]) -> Sitting:
        if _person_has_bet(sitting):
            played = PlayedRound(self.rules, sitting.players, sitting.events)
            now = int(time.time())
            history.record(self._database, played, now, _shoe_at_bet(sitting), self.table)
        self._keep_scores(seats)
        memories = tuple(
            memory.after(seat.bet, seat.net) if seat.bet else memory
            for memory, seat in zip(sitting.memories, seats, strict=True)
        )
        return sitting._replace(memories=memories)

    def _record_feats(self, sitting: Sitting, seats: Sequence[SeatPicture]) -> list[Honour]:
        honours, people = [], self._people()
        for seat, profile in people:
            showing = Showing(seats[seat], sitting.memories[seat].streak)
            if feats := done(TABLE_FEATS.get(self.table, ()), showing):
                from chaos_blackjack.storage import progress  # which few rounds need

                who = self.players[seat].label if len(people) > 1 else ""
                honours += progress.earn(self._database, profile, feats, who)
        return honours

    def _keep_purses(self, purses: Sequence[int]) -> None:
        for seat, profile in self._people():
            self._profiles.set_purse(profile, purses[seat])

    def _keep_bet(self, profile: int, amount: int) -> None:
        self._profiles.set_last_bet(profile, amount)

    def _keep_scores(self, seats: Sequence[SeatPicture]) -> None:
        for number, profile in self._people():
            score = self._profiles.score(profile, self.table)
            for hand in seats[number].hands:
                score = score.plus(hand.settled.result) if hand.settled else score
            self._profiles.set_score(profile, self.table, score)
            if is_ruined(seats[number].purse):
                self._profiles.count_ruin(profile)


def seated(
    rules: Rules, players: Sequence[Player], purses: list[int], seed: int, stacked: Sequence[Card]
) -> Sitting:
    """At a fresh shoe, before any bet."""
    state, events = begin(rules, new_shoe(rules, seed, stacked), purses)
    return Sitting(tuple(players), (Memory(),) * len(players), state, tuple(events))


def _refilled(purse: int) -> int:
    """Whoever is ruined and plays on starts again."""
    return STARTING_PURSE if is_ruined(purse) else purse


def _opening_purses(events: Sequence[Event]) -> list[int]:
    return [seat.purse for seat in picture_of(events[:1]).seats]


def _shoe_at_bet(sitting: Sitting) -> tuple[int, ...]:
    """A shoe that ran out and was refilled begins with the cards that it had then."""
    if not sitting.round.rules.cut_percent:
        return ()
    shoe, left = sitting.round.shoe, picture_of(sitting.events[:1]).shoe.left
    return rank_counts(shoe.cards[shoe.discarded :][:left])


def _person_has_bet(sitting: Sitting) -> bool:
    seats = zip(sitting.players, sitting.round.seats, strict=True)
    return any(player.human and seat.bet for player, seat in seats)
