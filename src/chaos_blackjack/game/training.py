"""One person at a named game, with a bankroll that is no part of their purse."""

from collections.abc import Sequence
from itertools import chain
from typing import Self

from chaos_blackjack.bots.betting import Memory
from chaos_blackjack.bots.followers import FOLLOWERS
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Bet, Command
from chaos_blackjack.engine.errors import IllegalMoveError
from chaos_blackjack.engine.money import FIRST_BET, chips_text, largest_bet
from chaos_blackjack.engine.picture import SeatPicture
from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.engine.state import Phase, Round
from chaos_blackjack.engine.visibility import sight
from chaos_blackjack.game.table_game import Sitting, TableGame, seated
from chaos_blackjack.language import _
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.records.grading import Playbook, ruling
from chaos_blackjack.records.people import Player, Profile, Score
from chaos_blackjack.records.training import Training, smallest_bet
from chaos_blackjack.storage import snapshots
from chaos_blackjack.storage.database import Database

_PLAN, _SITTING = "training/{}", "training-sitting/{}"
_BOTS = tuple(chain.from_iterable(zip(*FOLLOWERS.values(), strict=True)))
_BETS_IN_A_BOTS_PURSE = 100


def last_plan(database: Database, profile: int) -> Training | None:
    """It outlasts its sitting, to be offered again."""
    plan: Training | None = snapshots.load(database, _PLAN.format(profile), Training)
    return plan


class TrainingGame(TableGame):
    """The person has the last seat, and so sees the most cards before moving."""

    def __init__(self, database: Database, sitting: Sitting, plan: Training) -> None:
        super().__init__(database, sitting)
        self.plan, self.seat = plan, plan.bots
        self._snapshot = _SITTING.format(sitting.players[self.seat].profile)

    @classmethod
    def begin(
        cls,
        database: Database,
        profile: Profile,
        plan: Training,
        seed: int,
        stacked: Sequence[Card] = (),
    ) -> Self:
        if cls.carry_on(database, profile.id):
            raise IllegalMoveError("the training in progress must be left first")
        rules, players = plan.game.rules, (*_BOTS[: plan.bots], Player.of(profile))
        purses = [_bots_purse(rules)] * plan.bots + [plan.bankroll]
        sitting = seated(rules, players, purses, seed, stacked)
        game = cls(database, sitting, plan)
        with database.transaction():
            snapshots.save(database, _PLAN.format(profile.id), plan, Training)
            game._open()
        return game

    @classmethod
    def carry_on(cls, database: Database, profile: int) -> Self | None:
        """The sitting that the profile has not left, in mid-round or not: it holds the bankroll."""
        sitting = snapshots.load(database, _SITTING.format(profile), Sitting)
        plan = sitting and last_plan(database, profile)
        return cls(database, sitting, plan) if plan else None

    @property
    def table(self) -> Table:
        return Table.TRAINING

    @property
    def memory(self) -> Memory:
        return self.memories[self.seat]

    def last_bet(self, seat: int) -> int:
        return self.memories[seat].last_bet or _usual_bet(self.rules)

    def bet_fault(self, seat: int, amount: int) -> str | None:
        bankroll = self.purse(seat)
        if amount > bankroll:
            most = chips_text(largest_bet(bankroll))
            return _("the bankroll covers {chips} at most").format(chips=most)
        return super().bet_fault(seat, amount)

    def is_out_of_chips(self, seat: int) -> bool:
        return self.purse(seat) < smallest_bet(self.rules)

    def scores(self) -> dict[int, Score]:
        return {}

    def _next_purse(self, seat: int) -> int:
        """Playing on with a spent bankroll buys in again. A bot can always double and split."""
        purse = self.purse(seat)
        if seat != self.seat:
            full = _bots_purse(self.rules)
            return full if purse < full // 10 else purse
        return purse + self.plan.bankroll if self.is_out_of_chips(seat) else purse

    def _bot_command(self, state: Round) -> Command:
        if state.phase is Phase.BETTING:
            return Bet(_usual_bet(self.rules))
        return ruling(sight(state), Playbook(Standard.CHART, self.plan.chart)).move

    def _keep_purses(self, purses: Sequence[int]) -> None:
        """The bankroll is in the sitting alone."""

    def _keep_bet(self, profile: int, amount: int) -> None:
        """So is the last bet."""

    def _keep_scores(self, seats: Sequence[SeatPicture]) -> None:
        """Training counts no score and no ruin."""


def _usual_bet(rules: Rules) -> int:
    return rules.min_bet or min(FIRST_BET, rules.max_bet or FIRST_BET)


def _bots_purse(rules: Rules) -> int:
    return _BETS_IN_A_BOTS_PURSE * _usual_bet(rules)
