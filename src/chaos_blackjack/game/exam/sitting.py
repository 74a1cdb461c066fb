"""One shoe of training, in which every bet, move and answer goes on a paper."""

from collections.abc import Sequence
from typing import Self

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Bet, Command, Move
from chaos_blackjack.engine.errors import IllegalMoveError
from chaos_blackjack.engine.events import Event
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.engine.visibility import rank_counts
from chaos_blackjack.game.table_game import Sitting
from chaos_blackjack.game.training import TrainingGame
from chaos_blackjack.records.exam import BetMade, CheckMade, MoveMade, Paper, Reckoning
from chaos_blackjack.records.people import Profile
from chaos_blackjack.records.training import Training
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.papers import Papers


class ExamGame(TrainingGame):
    """The paper is saved in the same transaction as the move that it records."""

    def __init__(self, database: Database, sitting: Sitting, plan: Training) -> None:
        super().__init__(database, sitting, plan)
        self._papers = Papers(database, sitting.players[self.seat].profile or 0)
        paper = self._papers.get()
        assert paper
        self.paper = self._draft = paper

    @classmethod
    def set_paper(
        cls,
        database: Database,
        profile: Profile,
        plan: Training,
        paper: Paper,
        seed: int,
        stacked: Sequence[Card] = (),
    ) -> Self:
        with database.transaction():
            Papers(database, profile.id).put(paper)
            return cls.begin(database, profile, plan, seed, stacked)

    @property
    def finished(self) -> bool:
        """The cut card has come out, or the bankroll is spent."""
        state = self._sitting.round
        ended = state.shoe.dealt >= state.shoe.cut_card(self.rules)
        return state.phase is Phase.OVER and (ended or self.is_out_of_chips(self.seat))

    @property
    def may_check(self) -> bool:
        """A shoe that ran out has been shuffled already, and its count is gone."""
        return self.may_leave and self.paper.unchecked > 0 and not self._sitting.round.shoe.ran_out

    @property
    def check_is_due(self) -> bool:
        return self.may_check and (self.finished or self.paper.unchecked >= self.paper.interval)

    def play(self, command: Command) -> tuple[Event, ...]:
        self._draft = self.paper.plus(self._entry(command))
        events = super().play(command)
        self.paper = self._draft
        return events

    def next_round(self) -> tuple[Event, ...]:
        if self.check_is_due or self.finished:
            raise IllegalMoveError("the exam deals no round now")
        return super().next_round()

    def answer(self, said: Reckoning) -> None:
        if not self.may_check:
            raise IllegalMoveError("the count is not being asked for")
        paper = self.paper.plus(CheckMade(self.paper.rounds, self._unseen(), said))
        self._papers.put(paper)
        self.paper = paper

    def leave(self) -> None:
        """Hand the paper in. One with nothing on it is thrown away."""
        with self._database.transaction():
            super().leave()
            if self.paper.entries:
                self._papers.put(self.paper._replace(handed_in=True))
            else:
                self._papers.drop()

    def _record_command(self, command: Command) -> None:
        super()._record_command(command)
        self._papers.put(self._draft)

    def _entry(self, command: Command) -> BetMade | MoveMade:
        if isinstance(command, Move) and command is not Move.SIT_OUT:
            return MoveMade(self.paper.rounds, self.sight(), command)
        amount = command.amount if isinstance(command, Bet) else 0
        may_watch = Move.SIT_OUT in self._sitting.round.moves
        number = self.paper.rounds + 1
        return BetMade(number, self._unseen(), amount, self.purse(self.seat), may_watch)

    def _unseen(self) -> tuple[int, ...]:
        """Between rounds, when every card dealt has been shown."""
        shoe = self._sitting.round.shoe
        return rank_counts(shoe.cards[shoe.dealt :])
