"""Lazy ways to play Ascension, with which `balance.py` tries to break it.

A recipe weighs nothing between trials, and bets a fixed share. A habit is the sensible policy with
one decision always made the same way: if it wins more, that decision is no decision.
"""

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.legal import bet_limits, fault
from chaos_blackjack.campaign.run import Act, Alter, Choose, Enter, Stage, Way
from chaos_blackjack.engine.commands import Bet
from chaos_blackjack.engine.effects import Change, Counts, Echoes, Pays, Rarity
from chaos_blackjack.simulation.policies import factor_of, favourite, sensible, share_of_purse

STALLING = 6
"""Rounds of each trial at the smallest bet."""


def factors(_run, boon):
    return factor_of(boon)


def stakes(_run, boon):
    return sum(effect.stakes for effect in boon.effects if isinstance(effect, Pays))


def patrons(run, boon):
    return 10 * (boon.suit is run.god.suit) + factor_of(boon)


def rares(_run, boon):
    return 10 * list(Rarity).index(BOONS[boon.id].rarity) + factor_of(boon)


def having(kind):
    return lambda _run, boon: 10 * any(isinstance(e, kind) for e in boon.effects) + factor_of(boon)


def avarice(_run, boon):
    return 10 * (boon.id == "avarice") + factor_of(boon)


def rule_benders(_run, boon):
    return sum(not isinstance(effect, Pays) for effect in boon.effects)


def high_first(run):
    return sorted(run.deck, key=lambda card: -(card.value if card.value != 1 else 11))


def resuit(run):
    return (Alter(Change.RESUIT, card, run.god.suit) for card in run.deck)


def thin(run):
    return (Alter(Change.REMOVE, card) for card in reversed(high_first(run)))


def copy_aces(run):
    return (Alter(Change.COPY, card) for card in high_first(run))


def one_mark(place):
    def marks(run):
        cards = (card for card in high_first(run) if not card.mark)
        return (
            Alter(Change.MARK, card, mark=m) for card in cards for m in run.stock.marks[place:][:1]
        )

    return marks


def hoard(_run):
    return ()


def every_gift(run):
    return (Act.SEAL, Act.BIND, *resuit(run))


def first_legal(run, commands, otherwise):
    return next((each for each in commands if not fault(run, each)), otherwise)


def recipe(liking=factors, spending=resuit, way=Way.PLAIN, parts=4, stalling=0):
    """As `greedy`, but for what is given."""

    def policy(run):
        match run.stage:
            case Stage.BETTING if run.played < stalling:
                return Bet(bet_limits(run)[0])
            case Stage.BETTING:
                return share_of_purse(run, parts)
            case Stage.DOORS:
                return Enter(way)
            case Stage.ENCOUNTER:
                return first_legal(run, (Choose(each.id) for each in run.door.bends), None)
            case Stage.SHRINE if run.offers:
                return favourite(run, lambda boon: liking(run, boon))
            case Stage.SHRINE:
                return first_legal(run, spending(run), Act.BEGIN)
        return sensible(run)

    return policy


def door(way):
    return lambda run: Enter(way) if run.stage is Stage.DOORS else sensible(run)


def always(act):
    return lambda run: sensible(run) if run.offers or fault(run, act) else act


def pactless(run):
    return sensible(run._replace(stock=run.stock._replace(pact=None)))


def never_rerolling(run):
    command = sensible(run)
    return sensible(run._replace(spoils=0)) if command is Act.REROLL else command


def farming(run):
    """Stalls while a boon or a mark gathers anything from the rounds."""
    gathers = any(isinstance(e, Counts) and not e.reset_on for b in run.boons for e in b.effects)
    grows = any(card.mark in ("gilt", "spore") for card in run.deck)
    stalls = run.stage is Stage.BETTING and run.trial % 2 and run.played < STALLING
    return Bet(bet_limits(run)[0]) if stalls and (gathers or grows) else sensible(run)


RECIPES = {
    "bet a third": recipe(parts=3),
    "bet a half": recipe(parts=2),
    'take "+" boons': recipe(stakes),
    "take boons that bend rules": recipe(rule_benders),
    "take the patron's boons": recipe(patrons),
    "take the rarest boons": recipe(rares),
    "take the rarest, by perilous doors": recipe(rares, way=Way.PERILOUS),
    "take both echoes": recipe(having(Echoes)),
    "take gatherers": recipe(having(Counts)),
    "take gatherers, and stall": recipe(having(Counts), stalling=STALLING),
    "take Avarice, and hoard": recipe(avarice, hoard),
    "always the encounter": recipe(way=Way.ENCOUNTER),
    "always the perilous door": recipe(way=Way.PERILOUS),
    "seal and bind everything": recipe(spending=every_gift),
    "buy only the patron's first mark": recipe(spending=one_mark(0)),
    "buy only the patron's second mark": recipe(spending=one_mark(1)),
    "thin to the floor": recipe(spending=thin),
    "copy Aces": recipe(spending=copy_aces),
    "× boons, every gift, bet a third": recipe(spending=every_gift, parts=3),
    "rarest boons, every gift, bet a third": recipe(rares, every_gift, parts=3),
}
HABITS = {
    "always the plain door": door(Way.PLAIN),
    "always the perilous door": door(Way.PERILOUS),
    "always the encounter": door(Way.ENCOUNTER),
    "seal every pact": always(Act.SEAL),
    "seal no pact": pactless,
    "bind every champion": always(Act.BIND),
    "never reroll": never_rerolling,
    "stall to gather": farming,
}
