"""The eight trials, the tiers, and the rules and terms in force."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from chaos_blackjack.campaign.run import Run
from chaos_blackjack.engine.effects import Bend, RaisesTribute, Rule, Silences, Term
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import ASCENSION, Rules
from chaos_blackjack.engine.standing import Standing, Terms
from chaos_blackjack.language import N_

PURSE = 100 * CHIP
"""Every trial starts with this: the tribute takes all that the last one won."""
MIN_BET, MAX_BET = 5 * CHIP, PURSE
TRIBUTES = tuple(chips * CHIP for chips in (200, 450, 1000, 1900, 3200, 4800, 7000, 9500))
TRIALS = len(TRIBUTES)


class Tier(NamedTuple):
    name: str
    rounds: int
    reprieves: int
    slots: int


TIERS = {
    1: Tier(N_("Cultist"), rounds=20, reprieves=1, slots=5),
    2: Tier(N_("Marked"), rounds=16, reprieves=1, slots=5),
    3: Tier(N_("Chosen"), rounds=16, reprieves=0, slots=5),
    4: Tier(N_("Exalted"), rounds=16, reprieves=0, slots=4),
}


def champion(run: Run) -> Bend | None:
    """Who deals this trial; at the shrine, the trial to come."""
    return None if run.trial % 2 else upcoming_champion(run)[1]


def upcoming_champion(run: Run) -> tuple[int, Bend]:
    """The next trial that a champion deals, which may be this one, and who that is."""
    place = (run.trial - 1) // 2
    return 2 * place + 2, run.champions[place]


def standing(run: Run) -> Standing:
    """As the next round of this trial would open."""
    tier, dealer = TIERS[run.tier], champion(run)
    silences = dealer is not None and any(isinstance(each, Silences) for each in dealer.effects)
    unbent = Standing(
        trial=run.trial,
        terms=Terms(TRIBUTES[run.trial - 1], tier.rounds, MIN_BET, MAX_BET, tier.slots),
        suit=run.god.suit,
        power=run.power,
        boons=run.boons,
        champion=dealer,
        silenced=silences and bool(run.boons),
        favour=run.favour,
        played=run.played,
        deck=len(run.deck),
    )
    return unbent._replace(terms=_bent_terms(unbent.terms, unbent.bends, run.lost))


def terms(run: Run) -> Terms:
    return standing(run).terms


def rules(run: Run) -> Rules:
    """The rules with which each round of this trial starts."""
    effects = (effect for bend in standing(run).bends for effect in bend.effects)
    return _bent_rules(tuple(effect for effect in effects if isinstance(effect, Rule)))


def rounds_left(run: Run) -> int:
    """A round in progress counts as left."""
    return terms(run).rounds - run.played


def passed(run: Run) -> int:
    """How many trials have been passed."""
    return run.trial if run.tribute_met else run.trial - 1


@lru_cache(maxsize=256)
def _bent_rules(changes: tuple[Rule, ...]) -> Rules:
    fields: dict[str, Any] = dict(changes)
    return replace(ASCENSION, **fields)


def _bent_terms(terms: Terms, bends: tuple[Bend, ...], lost: int) -> Terms:
    bent = terms._asdict()
    for bend in bends:
        for effect in bend.effects:
            if isinstance(effect, Term):
                name, to, plus, times = effect
                bent[name] = (bent[name] if to is None else to) * times + plus
            elif isinstance(effect, RaisesTribute):
                bent["tribute"] += terms.tribute * effect.percent * lost // 100 // CHIP * CHIP
    return Terms(**bent)
