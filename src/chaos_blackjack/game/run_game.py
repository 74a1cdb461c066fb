"""One profile's run of Ascension."""

import time
from collections.abc import Iterable

from chaos_blackjack.campaign import legal, steps
from chaos_blackjack.campaign.collection import with_finds, with_winners
from chaos_blackjack.campaign.feats.runs import FEATS, advanced
from chaos_blackjack.campaign.hints import Hint, hint
from chaos_blackjack.campaign.progress import Cause, Finished, Unlocked, cause
from chaos_blackjack.campaign.run import Act, Run, RunCommand, Stage
from chaos_blackjack.campaign.seeds import is_daily
from chaos_blackjack.campaign.trials import rules
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.commands import Bet, Move, Twist
from chaos_blackjack.engine.errors import IllegalMoveError
from chaos_blackjack.engine.money import FIRST_BET
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.engine.state import Round
from chaos_blackjack.engine.visibility import Sight, sight
from chaos_blackjack.gods import God
from chaos_blackjack.records.chronicle import PlayedRound
from chaos_blackjack.records.honours import Honour
from chaos_blackjack.records.people import Player
from chaos_blackjack.storage import decisions, history
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.hints import save_hints, seen_hints
from chaos_blackjack.storage.profiles import Profiles
from chaos_blackjack.storage.runs import Runs, SavedRun


class RunGame:
    """Every change is committed before it is returned; if that fails, nothing has changed.

    The round itself stays private, since it holds the hole card and the order of the deck.
    """

    def __init__(self, database: Database, profile: int, saved: SavedRun) -> None:
        self._database, self._profile, self._runs = database, profile, Runs(database, profile)
        self._saved = saved
        self.earns_feats = True
        self.honours: list[Honour] = []
        """Those that are saved and not yet told of."""
        self._hints = seen_hints(database, profile)
        self._hints_on_show: dict[Hint, None] = {}

    @classmethod
    def begin(cls, database: Database, profile: int, god: God, tier: int, seed: str) -> "RunGame":
        runs = Runs(database, profile)
        if (old := runs.saved()) and not old.run.over:
            raise IllegalMoveError("the run in progress must be finished or abandoned first")
        progress = runs.progress()
        if tier > progress.top_tier:
            raise IllegalMoveError(f"tier {tier} opens after a win at tier {tier - 1}")
        saved = SavedRun(steps.start(god, tier, seed, () if is_daily(seed) else progress.unlocks))
        with database.transaction():
            runs.save_progress(with_finds(progress, saved.run))
            runs.save(saved)
        return cls(database, profile, saved)

    @classmethod
    def resume(cls, database: Database, profile: int) -> "RunGame | None":
        """A run that is over is kept until `close`, so that its ending cannot be missed."""
        saved = Runs(database, profile).saved()
        return cls(database, profile, saved) if saved else None

    @property
    def run(self) -> Run:
        """All of it that may be shown."""
        return self._saved.run._replace(round=None)

    @property
    def rules(self) -> Rules:
        run = self._saved.run
        return run.round.rules if run.round else rules(run)

    @property
    def player(self) -> Player:
        name = Profiles(self._database).get(self._profile).name
        return Player(name, self._saved.run.god, self._profile)

    @property
    def events(self) -> tuple[ev.Event, ...]:
        """The round so far."""
        return self._saved.events

    @property
    def last_bet(self) -> int:
        """In this trial: the last one's were made from another purse."""
        return self._saved.last_bet if self._saved.run.played else FIRST_BET

    @property
    def awaits_rescue(self) -> bool:
        return legal.awaits_rescue(self._saved.run)

    @property
    def cause(self) -> Cause | None:
        """What has decided the trial, if anything has."""
        return cause(self._saved.run)

    def fault(self, command: RunCommand) -> str | None:
        return legal.fault(self._saved.run, command)

    def twists(self) -> tuple[Twist, ...]:
        return legal.twists(self._saved.run)

    def ending(self) -> Finished:
        return _ending(self._saved)

    def sight(self) -> Sight:
        return sight(self._round())

    def hint(self, among: Iterable[Hint] = Hint) -> Hint | None:
        """A hint to show now. All that were given are spent once the player has acted."""
        if due := hint(self._saved.run, {*Hint} - {*among} | {*self._hints}):
            self._hints_on_show[due] = None
        return due

    def play(self, command: RunCommand) -> tuple[ev.Event, ...]:
        old = self._saved
        run = old.run
        if command is Act.ABANDON and run.endless and run.tribute_met:  # which must still count
            run, _none = steps.step(run, Act.CONTINUE)
        run, events = steps.step(run, command)
        opened = any(isinstance(event, ev.Opened) for event in events)
        earlier = old.events if run.round and not opened else ()
        bet = command.amount if isinstance(command, Bet) else old.last_bet
        used = old.used + tuple(each.source for each in events if isinstance(each, ev.Offered))
        saved = SavedRun(run, (*earlier, *events), bet, old.unlocked, used)
        round_ended = run.record.rounds > old.run.record.rounds
        hints = (*self._hints, *self._hints_on_show)
        with self._database.transaction():
            self._record_command(command)
            if round_ended:
                played = PlayedRound(self.rules, (self.player,), saved.events)
                history.record(self._database, played, int(time.time()))
            news = self._record_progress(saved, round_ended)
            saved = saved._replace(unlocked=old.unlocked.with_more(news))
            if old.run.won:
                decided = _ending(saved) if run.over or run.tribute_met else None
                self._runs.record_again(decided, int(time.time()))
            elif run.over:
                self._runs.record(_ending(saved), int(time.time()))
            if hints != self._hints:
                save_hints(self._database, self._profile, hints)
            self._runs.save(saved)
        self._saved, self._hints, self._hints_on_show = saved, hints, {}
        for feat, count in zip(news.feats, news.counts, strict=True):
            self.honours.append(Honour(FEATS[feat], count))
        return tuple(events)

    def close(self) -> None:
        """The ending has been seen, and the run will not go on."""
        if not self._saved.run.over:
            raise IllegalMoveError("the run is not over")
        self._runs.drop()

    def _record_progress(self, saved: SavedRun, round_ended: bool) -> Unlocked:
        run, before = saved.run, self._runs.progress()
        progress = with_winners(before, run, saved.used) if run.stage is Stage.DAEMON else before
        if self.earns_feats:
            progress = advanced(
                progress, run, *(picture_of(saved.events).seats if round_ended else ())
            )
        else:
            progress = progress.after(run)
        if progress != before:
            self._runs.save_progress(progress)
        return progress.since(before)

    def _round(self) -> Round:
        assert self._saved.run.round
        return self._saved.run.round

    def _record_command(self, command: RunCommand) -> None:
        # To accept a bust is to keep one's favour, which the coach puts no price on.
        if isinstance(command, Move) and not self.awaits_rescue:
            decisions.record(self._database, self._profile, len(self.events), self.sight(), command)
        elif command is Act.ABANDON:
            decisions.drop_waiting(self._database, self._profile, Table.ASCENSION)


def _ending(saved: SavedRun) -> Finished:
    decided = cause(saved.run)
    assert decided
    return Finished(saved.run._replace(round=None), decided, saved.unlocked)
