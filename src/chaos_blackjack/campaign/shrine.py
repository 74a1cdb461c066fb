"""Between trials: spoils, and all that can be taken or bought."""

from dataclasses import replace
from typing import NamedTuple

from chaos_blackjack.campaign.bound import champion_of
from chaos_blackjack.campaign.deck import changed, with_swap
from chaos_blackjack.campaign.gifts import gained, held, received, without
from chaos_blackjack.campaign.offers import with_offers
from chaos_blackjack.campaign.run import Act, Alter, Buy, Edit, Run, Take, Way
from chaos_blackjack.campaign.trials import champion, rounds_left, terms
from chaos_blackjack.engine.cards import CARDS, Card, Mark
from chaos_blackjack.engine.effects import Bend, Change, Goods

SKIP_SPOILS = 3
CHANGE_COSTS = {Change.REMOVE: 2, Change.COPY: 2, Change.RESUIT: 2, Change.MARK: 3}
REROLL_COST = 4
PURIFY_COST = 5
"""Each of these costs 1 more for every one of its kind already bought at that shrine."""
OFFERING_COST = 4
RIVAL_CORRUPTION = 2
BINDING_CORRUPTION = 1
ROUNDS_FOR_A_SPOIL = 4
OVERSHOOT_FOR_A_SPOIL = 25
"""In hundredths of the tribute."""

ShrineCommand = Act | Take | Alter | Buy


class Spoils(NamedTuple):
    """What passing a trial earns."""

    tribute: int
    champion: int
    peril: int
    rounds_to_spare: int
    overshoot: int


MOST_SPOILS = Spoils(tribute=3, champion=2, peril=6, rounds_to_spare=3, overshoot=3)


def spoils_earned(run: Run) -> Spoils:
    """If the trial were passed now. Act.CONTINUE collects them."""
    now = terms(run)
    overshoot = max(0, run.purse - now.tribute) * 100 // now.tribute // OVERSHOOT_FOR_A_SPOIL
    return Spoils(
        MOST_SPOILS.tribute + now.bounty,
        MOST_SPOILS.champion if champion(run) else 0,
        MOST_SPOILS.peril if run.door and run.door.way is Way.PERILOUS else 0,
        min(max(0, rounds_left(run)) // ROUNDS_FOR_A_SPOIL, MOST_SPOILS.rounds_to_spare),
        min(overshoot, MOST_SPOILS.overshoot),
    )


def change_cost(run: Run, change: Change) -> int:
    return CHANGE_COSTS[change] + len(run.stock.edits) + terms(run).surcharge


def reroll_cost(run: Run) -> int:
    return REROLL_COST + run.rerolls + terms(run).surcharge


def purify_cost(run: Run) -> int:
    """For 1 corruption."""
    return PURIFY_COST + run.stock.purified + terms(run).surcharge


def offering_cost(run: Run) -> int:
    return OFFERING_COST + terms(run).surcharge


def corruption_for(run: Run, boon: Bend) -> int:
    return RIVAL_CORRUPTION if boon.suit is run.god.rival.suit else 0


def captive_card(run: Run) -> tuple[Card | None, Card]:
    """The champion's card as it is in the deck, if it is there, and as it would be once bound."""
    assert run.stock.captive
    face = CARDS[champion_of(run.stock.captive.id)]
    old = next((card for card in run.deck if card.face == face and not card.mark), None)
    return old, (old or replace(face, id=run.cards_made + 1)).marked(Mark.BOUND)


def after(run: Run, command: ShrineCommand) -> Run:
    """Whether or not the run can afford it, so that `legal` and previews can look."""
    match command:
        case Take():
            return _take(run, command)
        case Alter():
            return _alter(run, command)
        case Buy(name, replacing):
            return _buy(without(run, replacing), name)
        case Act.SKIP:
            return run._replace(spoils=run.spoils + SKIP_SPOILS, offers=())
        case Act.REROLL:
            paid = run._replace(spoils=run.spoils - reroll_cost(run), rerolls=run.rerolls + 1)
            return with_offers(paid)
        case Act.SEAL:
            return _seal(run)
        case Act.BIND:
            return _bind(run)
        case Act.PURIFY:
            stock = run.stock._replace(purified=run.stock.purified + 1)
            paid = run._replace(spoils=run.spoils - purify_cost(run), stock=stock)
            return gained(paid, Goods.CORRUPTION, -1)
    *edits, (old, new, price) = run.stock.edits
    stock = run.stock._replace(edits=tuple(edits))
    return with_swap(run._replace(spoils=run.spoils + price, stock=stock), new, old)


def _take(run: Run, command: Take) -> Run:
    kept = (boon for boon in run.boons if boon.id != command.replacing)
    taken = next(offer for offer in run.offers if offer.id == command.boon)
    record = run.record._replace(taken=(*run.record.taken, taken.id))
    run = run._replace(boons=(*kept, taken), offers=(), record=record)
    return gained(received(run, taken), Goods.CORRUPTION, corruption_for(run, taken))


def _alter(run: Run, command: Alter) -> Run:
    change, card, suit, mark = command
    edit = Edit(*changed(run, card, change, mark, suit), change_cost(run, change))
    stock = run.stock._replace(edits=(*run.stock.edits, edit))
    return with_swap(run._replace(spoils=run.spoils - edit.price, stock=stock), edit.old, edit.new)


def _buy(run: Run, name: str) -> Run:
    bought = tuple(ware for ware in run.stock.wares if ware.id == name)
    stock = run.stock._replace(wares=tuple(ware for ware in run.stock.wares if ware.id != name))
    spoils = run.spoils - offering_cost(run)
    return run._replace(spoils=spoils, offerings=run.offerings + bought, stock=stock)


def _seal(run: Run) -> Run:
    assert run.stock.pact
    gift, mutation, corruption = run.stock.pact
    run = held(held(run._replace(stock=run.stock._replace(pact=None)), gift), mutation)
    return gained(run, Goods.CORRUPTION, corruption)


def _bind(run: Run) -> Run:
    assert run.stock.captive
    bound = held(with_swap(run, *captive_card(run)), run.stock.captive)
    bound = bound._replace(stock=run.stock._replace(captive=None))
    return gained(bound, Goods.CORRUPTION, BINDING_CORRUPTION)
