"""Between trials: the boons on offer, spoils, and changes to the deck."""

from chaos_blackjack.campaign.bend import Boon
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.deck import exchanged
from chaos_blackjack.campaign.run import Alter, Change, Held, Run, Take
from chaos_blackjack.campaign.trials import champion, rounds_left
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.gods import God

OFFERS = 3
WITHHELD = 6
SKIP_SPOILS = 3
CHANGE_COSTS = {Change.REMOVE: 2, Change.COPY: 3, Change.RESUIT: 1}


def reroll_cost(run: Run) -> int:
    return 3 + run.rerolls


def spoils_earned(run: Run) -> tuple[tuple[str, int], ...]:
    """What passing the trial now would earn, line by line. Act.CONTINUE collects it."""
    lines = (
        ("Tribute met", 3),
        ("Champion beaten", 2 if champion(run) else 0),
        ("One for every two rounds to spare", min(rounds_left(run) // 2, 4)),
    )
    return tuple(line for line in lines if line[1])


def with_offers(run: Run) -> Run:
    """One boon of the patron's and two of other gods', none held or just rerolled away."""
    gone = {*run.offers, *(held.id for held in run.boons)}
    order = shuffled(_stock(run), f"{run.seed}/{run.god}/offers/{run.trial}/{run.rerolls}")
    pool = [boon for boon in order if boon.id not in gone]
    own = [boon.id for boon in pool if boon.god is run.god][:1]
    others = [boon.id for boon in pool if boon.god is not run.god]
    return run._replace(offers=tuple(own + others)[:OFFERS])


def _stock(run: Run) -> list[Boon]:
    """Each god withholds some boons for the whole run, so that no build can be counted on."""
    order = shuffled(tuple(BOONS.values()), f"{run.seed}/{run.god}/stock")
    open_to_us = [boon for boon in order if _may_offer(boon, run)]
    return [boon for god in God for boon in [b for b in open_to_us if b.god is god][WITHHELD:]]


def _may_offer(boon: Boon, run: Run) -> bool:
    return (boon.god is run.god or not boon.patron_only) and (
        not boon.unlock_tier or boon.id in run.unlocks
    )


def reroll(run: Run) -> Run:
    return with_offers(run._replace(spoils=run.spoils - reroll_cost(run), rerolls=run.rerolls + 1))


def skip(run: Run) -> Run:
    return run._replace(spoils=run.spoils + SKIP_SPOILS, offers=())


def take(run: Run, command: Take) -> Run:
    kept = (held for held in run.boons if held.id != command.replacing)
    record = run.record._replace(taken=(*run.record.taken, command.boon))
    return run._replace(boons=(*kept, Held(command.boon)), offers=(), record=record)


def alter(run: Run, command: Alter) -> Run:
    change, card, suit = command
    new = {
        Change.REMOVE: (),
        Change.COPY: (card, card),
        Change.RESUIT: (Card(card.rank, suit or card.suit),),
    }[change]
    return run._replace(
        deck=exchanged(run.deck, card, *new), spoils=run.spoils - CHANGE_COSTS[change]
    )
