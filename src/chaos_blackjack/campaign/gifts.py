"""Taking a boon, pact, offering or bargain: what it does at once, and what the run then holds."""

from collections.abc import Iterable

from chaos_blackjack.campaign.deck import changed, swap_fault, with_swap
from chaos_blackjack.campaign.offerings import MOST_OFFERINGS, OFFERINGS
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import picked, standing, terms
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.effects import (
    Bend,
    Carries,
    Change,
    Counts,
    Edits,
    Forfeits,
    Gains,
    Goods,
    Owes,
    holds,
)
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.measures import Measure, Scene
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.engine.standing import MOST_FAVOUR
from chaos_blackjack.language import _


def received(run: Run, bend: Bend) -> Run:
    """With all that the bend does once. The seed picks the cards, so they can be shown first."""
    for effect in bend.effects:
        match effect:
            case Gains(goods, amount):
                run = gained(run, goods, amount)
            case Edits():
                run = _edited(run, effect, bend.id)
            case Carries(offering) if offering in OFFERINGS:
                run = run._replace(offerings=(*run.offerings, OFFERINGS[offering].bend))
            case Forfeits(which):
                lost = picked(run, which)
                run = run._replace(boons=tuple(boon for boon in run.boons if boon is not lost))
            case Owes(rarity):
                run = run._replace(owed=rarity)
    return run


def held(run: Run, bend: Bend) -> Run:
    """As a gift that lasts the run."""
    return received(run._replace(gifts=(*run.gifts, bend)), bend)


def without(run: Run, offering: str | None) -> Run:
    return run._replace(offerings=tuple(each for each in run.offerings if each.id != offering))


def chosen(run: Run, choice: str) -> Run:
    """With one of its encounter's choices, which it goes on holding if any of that lasts."""
    assert run.door
    bend = next(each for each in run.door.bends if each.id == choice)
    return received(run, bend) if bend.acts_once else held(run, bend)


def offered(run: Run, offering: str) -> Run:
    """With an offering used before the bet."""
    now = standing(run).with_offered(offering)
    return received(run._replace(offerings=now.offerings, offered=now.offered), now.offered[-1])


def gained(run: Run, goods: Goods, amount: int) -> Run:
    match goods:
        case Goods.FAVOUR:
            return run._replace(favour=max(0, min(run.favour + amount, MOST_FAVOUR)))
        case Goods.CORRUPTION:
            return run._replace(corruption=max(0, run.corruption + amount))
        case Goods.SPOILS:
            return run._replace(spoils=run.spoils + amount)
        case Goods.REPRIEVES:
            return run._replace(reprieves=max(0, run.reprieves + amount))
        case Goods.CHIPS:
            return run._replace(purse=run.purse + terms(run).purse * amount // 100 // CHIP * CHIP)
    return run._replace(boons=tuple(_fed(boon, amount) for boon in run.boons))


def outcome_fault(before: Run, after: Run) -> str | None:
    """Why a run cannot choose to become this one."""
    if after.spoils < 0:
        return _("that needs {cost} in spoils, and you have {spoils}").format(
            cost=before.spoils - after.spoils, spoils=before.spoils
        )
    if after.corrupted:
        return _("that much corruption would make a spawn of you")
    if len(after.offerings) > MOST_OFFERINGS:
        return _("you can carry only {most} offerings").format(most=MOST_OFFERINGS)
    if len({each.id for each in after.offerings}) < len(after.offerings):
        return _("you carry that offering already")
    return None


def cards_among(run: Run, measure: Measure | None, key: str) -> Iterable[Card]:
    """The deck's cards that fit, in an order that the seed and `key` decide."""
    now = standing(run)
    order = shuffled(run.deck, f"{run.seed}/{run.god}/{key}")
    return (card for card in order if holds(measure, Scene(now, Hand((card,), card.value))))


def _edited(run: Run, edits: Edits, source: str) -> Run:
    """A card that is marked already, or that the deck cannot spare, is passed over."""
    left = edits.cards
    for card in cards_among(run, edits.among, f"edits/{source}"):
        swap = changed(run, card, edits.change, edits.mark)
        spared = card.mark and edits.change in (Change.MARK, Change.REMOVE)
        if left and not spared and not swap_fault(run.deck, *swap):
            run, left = with_swap(run, *swap), left - 1
    return run


def _fed(boon: Bend, amount: int) -> Bend:
    gathers = any(isinstance(effect, Counts) for effect in boon.effects)
    return boon._replace(counted=boon.counted + amount) if gathers else boon
