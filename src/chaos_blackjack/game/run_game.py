"""One profile's run of Ascension."""

import time
from itertools import pairwise

from chaos_blackjack import campaign
from chaos_blackjack.campaign import Command, Finished, Moment, Preview, Run, Twist
from chaos_blackjack.campaign.payout import round_of
from chaos_blackjack.campaign.seeds import is_daily
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.commands import Bet
from chaos_blackjack.engine.errors import IllegalMoveError
from chaos_blackjack.engine.visibility import Sight, rank_counts, sight
from chaos_blackjack.gods import God
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.runs import Climb, Runs


class RunGame:
    """Every change is committed before it is returned; if that fails, nothing has changed.

    The round itself stays private, since it holds the hole card and the order of the deck.
    """

    def __init__(self, database: Database, profile: int, climb: Climb) -> None:
        self._database, self._runs = database, Runs(database, profile)
        self._climb = climb
        self._hints = self._runs.hints()
        self._hint_on_show: Moment | None = None

    @classmethod
    def begin(cls, database: Database, profile: int, god: God, tier: int, seed: str) -> "RunGame":
        runs = Runs(database, profile)
        if (old := runs.climb()) and not old.run.over:
            raise IllegalMoveError("the run in progress must be finished or abandoned first")
        progress = runs.progress()
        if tier > progress.top_tier:
            raise IllegalMoveError(f"tier {tier} opens after a win at tier {tier - 1}")
        climb = Climb(campaign.start(god, tier, seed, () if is_daily(seed) else progress.unlocks))
        runs.save(climb)
        return cls(database, profile, climb)

    @classmethod
    def resume(cls, database: Database, profile: int) -> "RunGame | None":
        """A run that is over is kept until `close`, so that its ending cannot be missed."""
        climb = Runs(database, profile).climb()
        return cls(database, profile, climb) if climb else None

    @property
    def run(self) -> Run:
        """All of it that may be shown."""
        return self._climb.run._replace(round=None)

    @property
    def events(self) -> tuple[ev.Event, ...]:
        """The round so far."""
        return self._climb.events

    @property
    def last_bet(self) -> int:
        return self._climb.last_bet

    @property
    def awaits_rescue(self) -> bool:
        return campaign.awaits_rescue(self._climb.run)

    def fault(self, command: Command) -> str | None:
        return campaign.fault(self._climb.run, command)

    def preview(self) -> Preview | None:
        return campaign.preview(self._climb.run)

    def twists(self) -> tuple[Twist, ...]:
        return campaign.twists(self._climb.run)

    def trial_text(self) -> str:
        return campaign.trial_text(self._climb.run)

    def ending(self) -> Finished:
        return _ending(self._climb)

    def sight(self) -> Sight:
        """A hole card that was shown, and cards seen to go under the deck, cannot come next."""
        run = self._climb.run
        seen = sight(round_of(run))
        placed = [event.card for event in self.events if isinstance(event, ev.CardRemoved)]
        shown = [event.card for event in self.events if isinstance(event, ev.Foreseen)]
        placed += [card for card, then in pairwise(shown) if card and then is None]
        placed += [run.turn.hole] if run.turn.hole else []
        counts = zip(seen.unseen, rank_counts(placed), strict=True)
        return seen._replace(unseen=tuple(max(0, unseen - known) for unseen, known in counts))

    def hint(self) -> str:
        """A hint to show now, or nothing. It is spent once the player has acted on it."""
        self._hint_on_show, text = campaign.hint(self._climb.run, self._hints) or (None, "")
        return text

    def play(self, command: Command) -> tuple[ev.Event, ...]:
        old = self._climb
        run, events = campaign.step(old.run, command)
        opened = any(isinstance(event, ev.Opened) for event in events)
        earlier = old.events if run.round and not opened else ()
        bet = command.amount if isinstance(command, Bet) else old.last_bet
        climb = Climb(run, (*earlier, *events), bet)
        hints = (*self._hints, self._hint_on_show) if self._hint_on_show else self._hints
        with self._database.transaction():
            if run.over:
                climb = climb._replace(news=self._runs.progress().news(run))
                self._runs.record(_ending(climb), int(time.time()))
            if hints != self._hints:
                self._runs.save_hints(hints)
            self._runs.save(climb)
        self._climb, self._hints, self._hint_on_show = climb, hints, None
        return tuple(events)

    def close(self) -> None:
        """The ending has been seen."""
        if not self._climb.run.over:
            raise IllegalMoveError("the run is not over")
        self._runs.drop()


def _ending(climb: Climb) -> Finished:
    return Finished(climb.run._replace(round=None), campaign.trial_text(climb.run), climb.news)
