"""What a run adds to the collection: all that it has been shown, and all that it won with."""

from collections.abc import Iterable, Iterator

from chaos_blackjack.campaign.progress import Progress, merged
from chaos_blackjack.campaign.run import Run, Way
from chaos_blackjack.campaign.trials import tactics
from chaos_blackjack.engine.bending import mark_id


def with_finds(progress: Progress, run: Run) -> Progress:
    """To be offered a thing is to find it, but an encounter must be entered."""
    stock, dealer = run.stock, tactics(run)
    shown = [bend.id for bend in (*run.offers, *stock.wares)]
    shown += map(mark_id, stock.marks)
    if stock.pact:
        shown.append(stock.pact.gift.id)
    if dealer:
        shown.append(dealer.calm.id)
    return progress._replace(found=merged(progress.found, (*_held(run), *shown)))


def with_winners(progress: Progress, run: Run, used: Iterable[str]) -> Progress:
    """What a run held at its win, the offerings that it `used`, and the champions that it beat."""
    winners = (*_held(run), *used, *(each.calm.id for each in run.champions))
    return progress._replace(
        found=merged(progress.found, winners), won_with=merged(progress.won_with, winners)
    )


def _held(run: Run) -> Iterator[str]:
    yield from (bend.id for bend in (*run.boons, *run.gifts, *run.offerings))
    yield from (name for _trial, way, name in run.record.route if way is Way.ENCOUNTER)
