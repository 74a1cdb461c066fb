"""What a player has chosen in the planner, and the figures that it shows for a game."""

import re
from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _, ungrouped
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.records.exam import ROUNDS_AN_HOUR
from chaos_blackjack.records.forecast import Forecast
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.method import USUAL_RAMPS, Method
from chaos_blackjack.records.outlook import Outlook
from chaos_blackjack.records.plan import Plan, Play
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.records.training import smallest_bet

HORIZONS = (100, 500, 1_000, 5_000, 10_000)
"""In hours."""
SPREADS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 16, 20, 25, 30, 40, 50)
RISKS = (0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.135, 0.2, 0.3, 0.5)
MOST_ROUNDS_AN_HOUR = 1_000
_MOST_KEPT_RAMPS = 100


class KeptRamp(NamedTuple):
    side: int
    """0 for the game being studied, and 1 for the one that it is compared with."""
    game: str
    system: System
    ramp: Ramp


class PlannerChoices(NamedTuple):
    """The first game is not among them: it is the one being studied."""

    system: System = System.HI_LO
    play: Play = Play.INDICES
    others: int = 0
    bankroll: int = 10_000 * CHIP
    rounds_an_hour: int = ROUNDS_AN_HOUR
    hours: int = 1_000
    rival: str = ""
    """The name of the game that it is compared with, if any."""
    ramps: tuple[KeptRamp, ...] = ()
    """The latest first."""
    spread: int = 12
    risk: float = 0.135
    may_watch: bool = False

    def ramps_for(self, games: Sequence[NamedGame], method: Method) -> list[Ramp]:
        """Until it has its own, the first game takes the method's ramp, and a rival the first's."""
        kept = {each[:-1]: each.ramp for each in self.ramps}
        ramps = [method.ramp if method.system is self.system else USUAL_RAMPS[self.system]]
        for side, game in enumerate(games):
            ramps.append(kept.get((side, game.name, self.system)) or fitted(ramps[-1], game.rules))
        return ramps[1:]

    def with_ramp(self, side: int, game: NamedGame, ramp: Ramp) -> "PlannerChoices":
        new = KeptRamp(side, game.name, self.system, ramp)
        others = (each for each in self.ramps if each[:-1] != new[:-1])
        return self._replace(ramps=(new, *others)[:_MOST_KEPT_RAMPS])

    def plan(self, rules: Rules, ramp: Ramp, method: Method) -> Plan:
        """The indices are those that the player has chosen to learn."""
        edits = method.edits if self.play is Play.INDICES else ()
        return Plan(rules, self.system, self.play, self.others, edits=edits).betting(ramp)

    def as_method(self, method: Method, ramp: Ramp) -> Method:
        standard = Standard.INDICES if self.play is Play.INDICES else Standard.CHART
        return method._replace(standard=standard, system=self.system, ramp=ramp)


class BatchOrder(NamedTuple):
    """Asks the solver's process to play one more batch."""

    plan: Plan
    rounds: int
    seed: int


class Footing(IntEnum):
    """What a game's figures rest on, the least sure first."""

    CHART = auto()
    """Play by the chart, until the indices arrive."""
    OTHER_SEATING = auto()
    """Rounds in which other counts were watched."""
    SHARPENING = auto()
    FINAL = auto()


class GameFigures(NamedTuple):
    game: NamedGame
    bankroll: int
    rounds_an_hour: int
    forecast: Forecast
    footing: Footing

    def after(self, hours: float) -> Outlook:
        ev, sd = self.forecast.ev.value, self.forecast.sd.value
        return Outlook(self.bankroll, ev, sd, hours * self.rounds_an_hour)


def fitted(ramp: Ramp, rules: Rules) -> Ramp:
    """Scaled up to the table's smallest bet, and cut off at its largest."""
    least = min(step.bet for step in ramp.steps if step.bet)
    scaled = max(least, smallest_bet(rules))

    def fit(bet: int) -> int:
        bet = bet * scaled // least // CHIP * CHIP
        return min(bet, rules.max_bet or bet)

    return Ramp(tuple(step._replace(bet=fit(step.bet)) for step in ramp.steps))


def parse_rounds_an_hour(text: str) -> int:
    digits = ungrouped(text.strip())
    if re.fullmatch("[0-9]{1,4}", digits) and 0 < int(digits) <= MOST_ROUNDS_AN_HOUR:
        return int(digits)
    fault = _("rounds an hour are a whole number from 1 to {most:,}")
    raise InvalidInputError(fault.format(most=MOST_ROUNDS_AN_HOUR))
