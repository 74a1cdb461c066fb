"""A trial's payout, line by line. Forecasts, previews, the coach and the dealer all use `tally`."""

from collections.abc import Iterator
from typing import NamedTuple

from chaos_blackjack.engine.effects import Bend, Costs, Echoes, Pays, Which, measures_of, repeats
from chaos_blackjack.engine.events import Item, Settled, Tallied
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.measures import Fact, Is, Scene, reads_the_hand
from chaos_blackjack.engine.result import Reason, Result
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.settlement import outcome
from chaos_blackjack.engine.standing import Standing

_REASONS = {
    Status.TRICK: Reason.TRICK,
    Status.BUST: Reason.BUST,
    Status.SURRENDERED: Reason.SURRENDER,
}
_WINS = {Reason.TRICK: Item.TRICK, Reason.BLACKJACK: Item.BLACKJACK}
_NEVER = Is(Fact.ROUND, 0)


class Preview(NamedTuple):
    """The last line's `total` is the gain. `win` is empty for a hand that has bust."""

    win: tuple[Tallied, ...]
    loss: tuple[Tallied, ...]


def first_line(settled: Settled) -> Tallied:
    """What the table itself pays."""
    seat, hand, result, reason, net = settled
    if result is Result.WIN:
        item = _WINS.get(reason, Item.WIN)
    elif result is Result.PUSH:
        item = Item.PUSH
    else:
        item = Item.SURRENDER if reason is Reason.SURRENDER else Item.STAKE
    return Tallied(seat, hand, "", item, 0, net, net)


def tally(standing: Standing, hand: Hand, settled: Settled, purse: int) -> list[Tallied]:
    """The table's own payout, every addition, then every factor: slot order never matters."""
    seat, index, result, reason, net = settled
    lines = [first_line(settled)]
    if reason is Reason.TRICK:
        lines[0] = lines[0]._replace(source=standing.setter_of("trick_cards"))
    elif lines[0].item is Item.BLACKJACK:
        lines[0] = lines[0]._replace(source=standing.setter_of("blackjack_pays"))
    factors = []
    for source, stakes, times in _modifiers(standing, hand, result):
        if stakes:
            amount = hand.stake * stakes // 100 * (1 if result is Result.WIN else -1)
            net += amount
            lines.append(Tallied(seat, index, source, Item.PLUS, stakes, amount, net))
        if times != 100:
            factors.append((source, times))
    for source, times in factors:
        amount = net * times // 100 - net
        net += amount
        lines.append(Tallied(seat, index, source, Item.TIMES, times, amount, net))
    if spared := bearable(net, hand, purse) - net:
        lines.append(Tallied(seat, index, "", Item.SPARED, 0, spared, net + spared))
    return lines


def bearable(net: int, hand: Hand, purse: int) -> int:
    """No loss takes more than the stake and the purse."""
    return max(net, -hand.stake - purse)


def supposing(
    standing: Standing, rules: Rules, hand: Hand, lead: int, purse: int
) -> tuple[Tallied, ...]:
    """The lines if the hand ends ahead of the dealer, or behind."""
    reason = _REASONS.get(hand.status, Reason.TOTAL)
    return tuple(tally(standing, hand, Settled(0, 0, *outcome(hand, lead, reason, rules)), purse))


def preview(standing: Standing, rules: Rules, hand: Hand, purse: int) -> Preview:
    """What a hand would pay or cost as it stands."""
    win, loss = (supposing(standing, rules, hand, lead, purse) for lead in (1, -1))
    return Preview(() if hand.status is Status.BUST else win, loss)


def forecast(standing: Standing, rules: Rules, bet: int, purse: int) -> Preview:
    """What a bet from `purse` would win or lose, counting only what holds whatever is dealt."""
    certain = standing._replace(
        bet=bet,
        power=_whatever_is_dealt(standing.power),
        boons=tuple(map(_whatever_is_dealt, standing.boons)),
        gifts=tuple(map(_whatever_is_dealt, standing.gifts)),
        laws=tuple(map(_whatever_is_dealt, standing.laws)),
        offered=tuple(map(_whatever_is_dealt, standing.offered)),
        champion=standing.champion and _whatever_is_dealt(standing.champion),
    )
    return preview(certain, rules, Hand(stake=bet), purse - bet)


def _whatever_is_dealt(bend: Bend) -> Bend:
    """An effect that waits on the cards is kept, since others count it, but cannot act."""
    effects = (
        each._replace(when=_NEVER)
        if isinstance(each, Pays | Costs) and any(map(reads_the_hand, measures_of(each)))
        else each
        for each in bend.effects
    )
    return bend._replace(effects=tuple(effects))


def echoed(standing: Standing, echo: Bend) -> Bend | None:
    """The boon whose payout this one repeats, if it does."""
    for effect in echo.effects:
        if isinstance(effect, Echoes):
            others = [boon for boon in standing.boons_in_force if boon.id != echo.id]
            return others[0 if effect.boon is Which.OLDEST else -1] if others else None
    return None


def _modifiers(standing: Standing, hand: Hand, result: Result) -> Iterator[tuple[str, int, int]]:
    """Each bend that changes the payout, and in hundredths the stakes it adds and its factor."""
    if result is Result.PUSH:
        return
    kind: type[Pays | Costs] = Pays if result is Result.WIN else Costs
    for bend in standing.bends:
        source, (_, effects, counted, _) = bend.id, echoed(standing, bend) or bend
        stakes, times = 0.0, 1.0
        for effect in effects:
            if isinstance(effect, kind):
                count = repeats(effect, Scene(standing, hand, counted))
                stakes += effect.stakes * count
                times *= effect.times**count
        if stakes or times != 1:
            yield source, round(100 * stakes), round(100 * times)
