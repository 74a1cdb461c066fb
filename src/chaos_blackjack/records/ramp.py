"""A bet ramp: how much a counter bets at each count."""

import re
from itertools import pairwise
from typing import NamedTuple

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.language import _, ungrouped

MOST_STEPS = 20
_STEP = re.compile(r"([-+]?[0-9]+):([0-9]+)")
_MARK_BETWEEN_STEPS = re.compile(r"[,;](?=\s|$|[-+]?[0-9]+:)")
_COUNT_DIGITS, _BET_DIGITS = 2, 9


class RampStep(NamedTuple):
    start: int
    """The playing count from which it holds."""
    bet: int
    """In hundredths of a chip; 0 watches the round."""


class Ramp(NamedTuple):
    steps: tuple[RampStep, ...]
    """By rising count."""

    @classmethod
    def parse(cls, text: str) -> "Ramp":
        """Read a text such as "1:10 2:40 3:80"."""
        spaced = _MARK_BETWEEN_STEPS.sub(" ", text.replace("−", "-"))
        words = re.sub(" ?: ?", ":", spaced).split(maxsplit=MOST_STEPS)
        if not words:
            raise InvalidInputError(_("a ramp needs a count and a bet, such as 1:10 2:40 3:80"))
        if len(words) > MOST_STEPS:
            raise InvalidInputError(_("a ramp has {most} steps at most").format(most=MOST_STEPS))
        steps = sorted(map(_step, words))
        for lower, higher in pairwise(steps):
            if lower.start == higher.start:
                raise InvalidInputError(
                    _("the ramp gives the count {count} twice").format(count=lower.start)
                )
        if not any(step.bet for step in steps):
            raise InvalidInputError(_("the ramp never bets: every bet in it is 0"))
        return cls(tuple(steps))

    def bet(self, count: int) -> int:
        """Counts below the first step take its bet."""
        reached = [step for step in self.steps if step.start <= count]
        return (reached[-1] if reached else self.steps[0]).bet

    def __str__(self) -> str:
        return " ".join(f"{step.start}:{step.bet // CHIP}" for step in self.steps)


def _step(word: str) -> RampStep:
    count, _colon, bet = word.partition(":")
    found = _STEP.fullmatch(f"{count}:{ungrouped(bet)}")
    if not found:
        fault = _("a step of a ramp is a whole count, a colon and a whole bet, not {text}")
        raise InvalidInputError(fault.format(text=repr(word[:20])))
    count, bet = found.groups()
    if len(count.lstrip("+-")) > _COUNT_DIGITS:
        fault = _("a count in a ramp has {most} digits at most")
        raise InvalidInputError(fault.format(most=_COUNT_DIGITS))
    if len(bet) > _BET_DIGITS:
        fault = _("a bet in a ramp has {most} digits at most")
        raise InvalidInputError(fault.format(most=_BET_DIGITS))
    return RampStep(int(count), int(bet) * CHIP)
