"""Players that measure the balance. Each sees only what a person would."""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import NormalDist, fmean
from typing import TypeVar

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.legal import BETWEEN_ROUNDS, bet_limits, fault, moves, twists
from chaos_blackjack.campaign.run import (
    Act,
    Alter,
    Choose,
    Enter,
    Run,
    RunCommand,
    Stage,
    Take,
    Way,
)
from chaos_blackjack.campaign.seeds import seed_from
from chaos_blackjack.campaign.shrine import CHANGE_COSTS
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.campaign.trials import rules, standing, terms
from chaos_blackjack.engine.cards import Card, Suit, parse_cards
from chaos_blackjack.engine.commands import Bet, UsePower
from chaos_blackjack.engine.effects import Change, Deed
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.hand import Hand, best_total
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.payout import supposing
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.gods import God
from chaos_blackjack.simulation.hand_play import best_play
from chaos_blackjack.simulation.worth import WORTH

T = TypeVar("T")
Policy = Callable[[Run], RunCommand]

_NORMAL = NormalDist()
_TYPICAL_WINS = tuple(
    map(parse_cards, ("KH TS", "AD QC", "9C JC", "8S 4H 7D", "6D TH", "5S 3C KD"))
)
_PARTNERS = tuple(map(parse_cards, ("TS", "8D 3C", "JH 2H")))
_PLAIN_WORTH = dict(zip(range(1, 11), (6, -4, -4, -5, -6, -4, -3, 0, 2, 5), strict=True))
"""Roughly how much one more card of each value helps a player of plain blackjack."""
_USUAL_WORTH = fmean(own for own, _ in WORTH.values())


def sensible(run: Run) -> RunCommand:
    if run.stage is Stage.HAND:
        return best_play(run)
    if run.stage is Stage.BETTING:
        return _bet(run)
    if run.stage is Stage.SHRINE:
        return _choose_boon(run) if run.offers else _change_deck(run)
    return Enter(Way.PLAIN) if run.stage is Stage.DOORS else Act.CONTINUE


def no_boons(run: Run) -> RunCommand:
    return Act.SKIP if run.offers else sensible(run)


def all_in(run: Run) -> RunCommand:
    return Bet(bet_limits(run)[1]) if run.stage is Stage.BETTING else sensible(run)


def at_random(run: Run) -> RunCommand:
    """Any legal command but giving up, each as likely as the next."""
    offers = tuple(offer.id for offer in run.offers)

    def pick(options: Sequence[T], what: str = "") -> T:
        cards = [hand.cards for hand in run.round.seats[0].hands] if run.round else []
        moment = (run.record.rounds, run.spoils, offers, run.favour, bool(twists(run)))
        held = [[str(card) for card in hand] for hand in cards]
        return shuffled(options, f"{run.seed}/random/{what}/{moment}/{held}")[0]

    if run.stage in BETWEEN_ROUNDS:
        return Act.CONTINUE
    if run.stage is Stage.BETTING:
        least, most = bet_limits(run)
        return Bet(least + (most - least) * pick(range(21)) // 20 // CHIP * CHIP)
    options: list[RunCommand] = [*moves(run), *twists(run), UsePower()]
    if run.stage is Stage.SHRINE:
        old = pick([held.id for held in run.boons]) if len(run.boons) == terms(run).slots else None
        options = [Act.BEGIN, Act.SKIP, Act.REROLL, *(Take(boon, old) for boon in offers)]
        card, suit = pick(run.deck, "card"), pick(tuple(Suit), "suit")
        options += [Alter(change, card, suit) for change in CHANGE_COSTS]
        options += [Act.SEAL, Act.BIND]
    options += [
        *map(Enter, Way),
        *(Choose(each.id) for each in (run.door.bends if run.door else ())),
    ]
    return pick([option for option in options if not fault(run, option)])


POLICIES: dict[str, Policy] = {
    "sensible": sensible,
    "no-boons": no_boons,
    "all-in": all_in,
    "random": at_random,
}


def play_run(god: God, policy: str, seed: int, tier: int = 1) -> Run:
    """A whole run with the starting unlocks. Its `won` is the result."""
    if policy not in POLICIES:
        raise InvalidInputError(f"{policy!r} is not a policy: use {', '.join(POLICIES)}")
    run = start(god, tier, seed_from(seed))
    while not run.over:
        run, _ = step(run, POLICIES[policy](run))
    return run


def _pays(now: Standing, bent: Rules, hands: Sequence[Sequence[Card]]) -> float:
    """The mean win of these hands, in stakes."""
    made = (Hand(tuple(cards), *best_total(c.value for c in cards), stake=CHIP) for cards in hands)
    return fmean(supposing(now, bent, hand, 1, 0)[-1].total for hand in made) / CHIP


def _bet(run: Run) -> Bet:
    """More as the deadline nears, less when wins are large, and no more than one win needs."""
    now = standing(run)._replace(bet=CHIP)
    tribute, left = now.terms.tribute, now.terms.rounds - run.played
    pays = _pays(now, rules(run), _TYPICAL_WINS)
    raises = now.grants.deed is Deed.RAISE
    spread = (pays + 1) * (0.9 if raises else 0.6)  # about a round's standard deviation, in bets
    wanted = tribute * _NORMAL.pdf(_NORMAL.inv_cdf(run.purse / tribute)) / (spread * sqrt(left))
    enough = (tribute - run.purse) / max(1, 0.7 * pays)
    wanted = enough if left <= 2 else min(wanted, enough, run.purse * (0.25 if left > 6 else 0.5))
    least, most = bet_limits(run)
    return Bet(max(least, min(most, -int(-wanted // CHIP) * CHIP)))


def _worth(run: Run, boon_id: str) -> float:
    """Its measured worth alone, and a fifth more for each other boon held of its build."""
    boon = BOONS[boon_id]
    alone = WORTH.get(boon_id, (_USUAL_WORTH, _USUAL_WORTH))[boon.god is not run.god]
    allies = sum(BOONS[held.id].build == boon.build and held.id != boon_id for held in run.boons)
    return alone * (1 + allies / 5)


def _choose_boon(run: Run) -> RunCommand:
    best = max(
        (o.id for o in run.offers if o.suit is not run.god.rival.suit),
        key=lambda boon: _worth(run, boon),
    )
    if len(run.boons) < terms(run).slots:
        poor = _worth(run, best) < 0.9 * _USUAL_WORTH
        return Act.REROLL if poor and not fault(run, Act.REROLL) else Take(best)
    # What a boon has gathered would be lost with it.
    held = {boon.id: _worth(run, boon.id) * (1 + boon.counted / 10) for boon in run.boons}
    worst = min(held, key=held.__getitem__)
    return Take(best, worst) if _worth(run, best) > held[worst] else Act.SKIP


def _change_deck(run: Run) -> RunCommand:
    if run.spoils < max(CHANGE_COSTS.values()):
        return Act.BEGIN
    now, bent = standing(run)._replace(bet=CHIP), rules(run)
    unlike = {card.face: card for card in run.deck}.values()
    pays = {card: _pays(now, bent, [(card, *rest) for rest in _PARTNERS]) for card in unlike}
    usual = fmean(pays.values())
    worth = {
        card: _PLAIN_WORTH.get(card.value, 0)
        + 3 * (card.suit is run.god.suit)
        + 20 * (pay / usual - 1)
        for card, pay in pays.items()
    }
    mean = fmean(worth.values())
    best, worst = max(worth, key=worth.__getitem__), min(worth, key=worth.__getitem__)
    gains = {
        Alter(Change.COPY, best): worth[best] - mean,
        Alter(Change.REMOVE, worst): mean - worth[worst],
    }
    legal = [change for change in gains if not fault(run, change)]
    return (
        max(legal, key=lambda change: gains[change] / CHANGE_COSTS[change.change])
        if legal
        else Act.BEGIN
    )
