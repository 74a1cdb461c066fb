"""A counter's plan: what is simulated, and the totals that come of it.

The totals are for a bet of one chip at each count, so one simulation serves every ramp that
watches the same counts. `forecast` turns them into money.
"""

from collections.abc import Iterable
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.odds.counting import System
from chaos_blackjack.records.method import IndexEdits
from chaos_blackjack.records.ramp import Ramp

COUNTS = range(-100, 100)
"""No ramp or index tells a count beyond these from the nearest of them."""


class Play(StrEnum):
    BASIC = "basic"
    """By the chart, never insuring."""
    INDICES = "indices"
    """By the chart and the indices that are in force, as `Method` has it."""


class Plan(NamedTuple):
    """All that bears on the cards. The counter has the last seat; the others play by the chart."""

    rules: Rules
    system: System = System.HI_LO
    play: Play = Play.INDICES
    others: int = 0
    watched: tuple[int, ...] = ()
    """The counts at which the counter's seat is left empty."""
    edits: tuple[IndexEdits, ...] = ()
    """As in a `Method`."""

    def betting(self, ramp: Ramp) -> "Plan":
        """With the counts that `ramp` watches.

        Somebody has to play, so a lone counter watches a stand-in, and the cards fall the same.
        """
        counts = COUNTS if self.others else ()
        return self._replace(watched=tuple(count for count in counts if not ramp.bet(count)))


class CountTotals(NamedTuple):
    """The rounds that began at one count. Where they were watched, they are the last player's."""

    count: int  # type: ignore[assignment]
    rounds: int
    net: int
    """In hundredths of a chip, for a bet of one chip."""
    squares: int
    """The sum of each round's net, squared."""


class Totals(NamedTuple):
    """Sums of whole numbers, so that the order of adding them up cannot show."""

    samples: tuple[tuple[CountTotals, ...], ...] = ()
    """No two have a shoe in common, so their differences measure the sampling error."""

    def plus(self, other: "Totals") -> "Totals":
        pairs = zip_longest(self.samples, other.samples, fillvalue=())
        return Totals(tuple(_summed((*ours, *theirs)) for ours, theirs in pairs))

    @property
    def by_count(self) -> tuple[CountTotals, ...]:
        """For each count that came up, lowest first."""
        return _summed(row for sample in self.samples for row in sample)

    @property
    def rounds(self) -> int:
        return sum(row.rounds for sample in self.samples for row in sample)


def _summed(rows: Iterable[CountTotals]) -> tuple[CountTotals, ...]:
    sums: dict[int, tuple[int, int, int]] = {}
    for count, rounds, net, squares in rows:
        before = sums.get(count, (0, 0, 0))
        sums[count] = before[0] + rounds, before[1] + net, before[2] + squares
    return tuple(CountTotals(count, *sums[count]) for count in sorted(sums))


def check_others(rules: Rules, others: int) -> None:
    if not 0 <= others < rules.seats:
        fault = ngettext(
            "with one deck there is room for 0 to {most} other players, not {given}",
            "with {decks} decks there is room for 0 to {most} other players, not {given}",
            rules.decks,
        )
        raise InvalidInputError(fault.format(decks=rules.decks, most=rules.seats - 1, given=others))


def check_bets(rules: Rules, ramp: Ramp, bankroll: int | None = None) -> None:
    """Refuse a bet outside the table's limits, and a bankroll below the ramp's first bet."""
    bets = [step.bet for step in ramp.steps if step.bet]
    if min(bets) < rules.min_bet:
        fault = _("the ramp bets {bet}, but the smallest bet is {limit}")
        bet, limit = min(bets), rules.min_bet
    elif 0 < rules.max_bet < max(bets):
        fault = _("the ramp bets {bet}, but the largest bet is {limit}")
        bet, limit = max(bets), rules.max_bet
    elif bankroll is not None and bankroll < bets[0]:
        fault = _("a bankroll of {limit} is below the ramp's first bet, {bet}")
        bet, limit = bets[0], bankroll
    else:
        return
    raise InvalidInputError(fault.format(bet=chips_text(bet), limit=chips_text(limit)))
