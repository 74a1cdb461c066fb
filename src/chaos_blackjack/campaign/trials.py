"""The eight trials, and the rules and terms in force."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from chaos_blackjack.campaign.run import Run, Tactics, Way
from chaos_blackjack.engine.ceiling import CEILING
from chaos_blackjack.engine.effects import Bend, RaisesTribute, Rule, Silences, Term, Which
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import ASCENSION, Rules
from chaos_blackjack.engine.standing import Standing, Terms

ROUNDS, SLOTS = 18, 5
COURSE = tuple(
    Terms(tribute * CHIP, ROUNDS, least * CHIP, most * CHIP, SLOTS, purse=purse * CHIP)
    for purse, tribute, least, most in (
        (100, 150, 2, 50),
        (100, 400, 5, 100),
        (100, 2_500, 5, 400),
        (100, 40_000, 5, 2_000),
        (100, 250_000, 10, 12_000),
        (100, 2_500_000, 10, 75_000),
        (100, 10_000_000, 10, 250_000),
        (100, 50_000_000, 10, 750_000),
    )
)
"""Each trial starts from its own purse: the tribute takes all that the last one won."""
TRIALS = len(COURSE)
ENDLESS_GROWTH = 2
"""Past the last trial, the tribute and the largest bet grow by this factor each time."""
_IN_CHIPS = ("tribute", "min_bet", "max_bet", "purse")


def tactics(run: Run) -> Tactics | None:
    """Of the champion who deals this trial; at the shrine, the trial to come."""
    return None if run.trial % 2 else upcoming_champion(run)[1]


def champion(run: Run) -> Bend | None:
    """The rule by which the champion now deals."""
    dealer = tactics(run)
    return dealer and (dealer.enraged if run.enraged else dealer.calm)


def threatened(run: Run) -> bool:
    """Whether a champion deals this trial, or a peril hangs over it."""
    return bool(tactics(run) or (run.door and run.door.way is Way.PERILOUS))


def upcoming_champion(run: Run) -> tuple[int, Tactics]:
    """The next trial that a champion deals, which may be this one, and who that is."""
    place = (run.trial - 1) // 2
    return 2 * place + 2, run.champions[place % len(run.champions)]


def picked(run: Run, which: Which) -> Bend | None:
    if not run.boons:
        return None
    if which is Which.RICHEST:
        return max(run.boons, key=lambda boon: run.record.earning(boon.id).chips)
    return run.boons[0 if which is Which.OLDEST else -1]


def standing(run: Run) -> Standing:
    """As the next round of this trial would open."""
    dealer = champion(run)
    peril = run.door.bends if run.door and run.door.way is Way.PERILOUS else ()
    silences = [each for each in dealer.effects if isinstance(each, Silences)] if dealer else []
    silenced = picked(run, silences[0].boon) if silences else None
    unbent = Standing(
        trial=run.trial,
        terms=_unbent_terms(run),
        suit=run.god.suit,
        power=run.power,
        boons=run.boons,
        champion=dealer,
        silenced=silenced.id if silenced else "",
        favour=run.favour,
        played=run.played,
        deck=len(run.deck),
        gifts=run.gifts,
        laws=(*run.laws, *peril),
        offerings=run.offerings,
        offered=run.offered,
        corruption=run.corruption,
        spoils=run.spoils,
        marked=sum(card.mark != "" for card in run.deck),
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
    """How many trials lie behind. An encounter takes the place of one."""
    return run.trial if run.tribute_met else run.trial - 1


def _unbent_terms(run: Run) -> Terms:
    if not run.endless:
        return run.course[run.trial - 1]
    last, beyond = run.course[-1], run.trial - len(run.course)
    tribute, max_bet = (each * ENDLESS_GROWTH**beyond for each in (last.tribute, last.max_bet))
    # Tributes stop at the ceiling, where only fewer rounds can stop the best builds.
    return last._replace(tribute=tribute, max_bet=max_bet, rounds=last.rounds - beyond // 2)


@lru_cache(maxsize=256)
def _bent_rules(changes: tuple[Rule, ...]) -> Rules:
    fields: dict[str, Any] = dict(changes)
    return replace(ASCENSION, **fields)


def _bent_terms(terms: Terms, bends: tuple[Bend, ...], lost: int) -> Terms:
    bent = terms._asdict()
    for bend in bends:
        for effect in bend.effects:
            if isinstance(effect, Term):
                name, to, plus, times, percent = effect
                bent[name] = (bent[name] if to is None else to) * times * percent // 100 + plus
            elif isinstance(effect, RaisesTribute):
                bent["tribute"] += bent["tribute"] * effect.percent * lost // 100
    bent |= {name: min(bent[name], CEILING) // CHIP * CHIP for name in _IN_CHIPS}
    bent["power_cost"], bent["rounds"] = max(bent["power_cost"], 1), max(bent["rounds"], 1)
    bent["min_bet"] = min(bent["min_bet"], bent["max_bet"], bent["purse"])
    return Terms(**bent)
