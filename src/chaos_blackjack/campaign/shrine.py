"""Between trials: the boons on offer, spoils, and changes to the deck."""

from dataclasses import replace
from typing import NamedTuple

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.deck import with_card, without_card
from chaos_blackjack.campaign.entry import Boon
from chaos_blackjack.campaign.run import Alter, Change, Run, Take
from chaos_blackjack.campaign.trials import champion, rounds_left
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.gods import God

OFFERS = 3
WITHHELD = 6
SKIP_SPOILS = 3
CHANGE_COSTS = {Change.REMOVE: 2, Change.COPY: 3, Change.RESUIT: 1}
REROLL_COST = 3
"""For the first at a shrine. Each after it costs 1 more."""
ROUNDS_FOR_A_SPOIL = 2


class Spoils(NamedTuple):
    """What passing a trial earns."""

    tribute: int
    champion: int
    rounds_to_spare: int


MOST_SPOILS = Spoils(tribute=3, champion=2, rounds_to_spare=4)


def reroll_cost(run: Run) -> int:
    return REROLL_COST + run.rerolls


def spoils_earned(run: Run) -> Spoils:
    """If the trial were passed now. Act.CONTINUE collects them."""
    return Spoils(
        MOST_SPOILS.tribute,
        MOST_SPOILS.champion if champion(run) else 0,
        min(rounds_left(run) // ROUNDS_FOR_A_SPOIL, MOST_SPOILS.rounds_to_spare),
    )


def with_offers(run: Run) -> Run:
    """One boon of the patron's and two of other gods', none held or just rerolled away."""
    gone = {bend.id for bend in (*run.offers, *run.boons)}
    order = shuffled(_stock(run), f"{run.seed}/{run.god}/offers/{run.trial}/{run.rerolls}")
    pool = [boon for boon in order if boon.id not in gone]
    own = [boon for boon in pool if boon.god is run.god][:1]
    others = [boon for boon in pool if boon.god is not run.god]
    return run._replace(offers=tuple(boon.bend for boon in (own + others)[:OFFERS]))


def _stock(run: Run) -> list[Boon]:
    """Each god withholds some boons for the whole run, so that no build can be counted on."""
    order = shuffled(tuple(BOONS.values()), f"{run.seed}/{run.god}/stock")
    open_to_us = [boon for boon in order if _may_offer(boon, run)]
    return [boon for god in God for boon in [b for b in open_to_us if b.god is god][WITHHELD:]]


def _may_offer(boon: Boon, run: Run) -> bool:
    if boon.retired or (boon.patron_only and boon.god is not run.god):
        return False
    return not boon.unlock_tier or boon.id in run.unlocks


def reroll(run: Run) -> Run:
    return with_offers(run._replace(spoils=run.spoils - reroll_cost(run), rerolls=run.rerolls + 1))


def skip(run: Run) -> Run:
    return run._replace(spoils=run.spoils + SKIP_SPOILS, offers=())


def take(run: Run, command: Take) -> Run:
    kept = (boon for boon in run.boons if boon.id != command.replacing)
    taken = next(offer for offer in run.offers if offer.id == command.boon)
    record = run.record._replace(taken=(*run.record.taken, taken.id))
    return run._replace(boons=(*kept, taken), offers=(), record=record)


def alter(run: Run, command: Alter) -> Run:
    change, card, suit = command
    run = run._replace(spoils=run.spoils - CHANGE_COSTS[change])
    if change is Change.REMOVE:
        return run._replace(deck=without_card(run.deck, card))
    if change is Change.COPY:
        copy = replace(card, id=run.cards_made + 1)
        return run._replace(deck=with_card(run.deck, copy), cards_made=copy.id)
    return run._replace(deck=with_card(run.deck, card.resuited(suit or card.suit)))
