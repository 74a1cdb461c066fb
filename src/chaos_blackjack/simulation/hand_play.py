"""How the sensible policy plays a hand: one card of look-ahead with the real payouts.

It is far quicker than the coach, and reads only what a player can see.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from chaos_blackjack.campaign.legal import twists
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Command, Move, Twist, UsePower
from chaos_blackjack.engine.effects import Deed
from chaos_blackjack.engine.hand import Hand, Status, best_total
from chaos_blackjack.engine.legal import twisted
from chaos_blackjack.engine.payout import supposing
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.standing import MOST_FAVOUR, Standing
from chaos_blackjack.engine.visibility import Sight, sight
from chaos_blackjack.simulation.rough_odds import odds_under

_POWER_PRICE = 0.12
"""The gain for each favour spent, in bets, below which the favour is better kept."""

Draws = Sequence[tuple[float, Card]]
"""The chance of each value coming next, with one card to stand for it."""


class _Scales:
    """Weighs hands of the round in play, in chips as they are felt."""

    def __init__(self, seen: Sight, standing: Standing, rules: Rules) -> None:
        self.seen, self.standing, self._rules, self._odds = seen, standing, rules, odds_under(rules)
        self._dealer = best_total(card.value for card in (seen.up, seen.hole) if card)
        self._wealth = seen.purse + sum(hand.stake for hand in _hands(seen))
        self.pays = cache(self._pays)
        self._loses = cache(self._loss)

    def values(self, draws: Draws, rescue: float | None = None) -> dict[Move, float]:
        """Each legal move's value. `rescue` is what a bust is worth if it can be undone."""
        hand, known = self.seen.hand, draws[0][1] if len(draws) == 1 else None
        found: dict[Move, float] = {}
        for move in self.seen.moves:
            if move is Move.STAND:
                found[move] = self.stand(hand, known)
            elif move is Move.SURRENDER:
                found[move] = self._loses(hand.stake, Status.SURRENDERED)
            elif move is Move.HIT:
                found[move] = self.hit(hand, draws, rescue)
            elif move is Move.DOUBLE and (known or hand.soft or hand.total <= 13):
                doubled = hand._replace(stake=2 * hand.stake)
                found[move] = sum(p * self.stand(doubled.plus(c, self._rules)) for p, c in draws)
            elif move is Move.SPLIT:
                found[move] = sum(self.hit(half, draws) for half in hand.halves(self._rules))
        return found

    def stand(self, hand: Hand, next_card: Card | None = None) -> float:
        if hand.status is Status.BUST:
            return self._loses(hand.stake, Status.BUST)
        if hand.status is Status.TRICK:
            return self.pays(hand)
        if next_card:
            dealer = self._dealer, self.seen.hole is not None
            win, lose = self._odds.standing_before(hand.total, *dealer, next_card.value)
        else:
            win, lose = self._odds.standing(hand.total, self._dealer)
        return win * self.pays(hand) + lose * self._loses(hand.stake, Status.STOOD)

    def hit(self, hand: Hand, draws: Draws, rescue: float | None = None) -> float:
        value = 0.0
        for chance, card in draws:
            after = hand.plus(card, self._rules)
            worth = self.play_on(after)
            if rescue is not None and after.status is Status.BUST:
                worth = max(worth, rescue)
            value += chance * worth
        return value

    def play_on(self, hand: Hand) -> float:
        stand = self.stand(hand)
        if hand.status is not Status.OPEN or hand.total >= 21:
            return stand
        win, lose = self._odds.hitting(hand.total, hand.soft, self._dealer)
        hit = win * self.pays(hand) + lose * self._loses(hand.stake, Status.STOOD)
        return hit if hand.total < self._rules.stand_from else max(hit, stand)

    def with_power(self, draws: Draws) -> float:
        hand, deed = self.seen.hand, self.standing.grants.deed
        if deed is Deed.RAISE:
            hand = hand._replace(stake=hand.stake + min(hand.stake, self.seen.purse))
        if deed is Deed.DRAW:
            return self.hit(hand, draws)
        floor = max(self.play_on(hand), self.hit(hand, draws))
        if deed is Deed.RAISE:
            return floor
        worth = {card.value: self.play_on(hand.plus(card, self._rules)) for _, card in draws}
        value = 0.0
        for chance, card in draws:
            choices = (card, *twisted(card, self.standing.terms.twist_reach))
            value += chance * max(floor, *(worth.get(each.value, floor) for each in choices))
        return value

    def _pays(self, hand: Hand) -> float:
        return self._felt(supposing(self.standing, self._rules, hand, 1, 0)[-1].total)

    def _loss(self, stake: int, status: Status) -> float:
        hand = self.seen.hand._replace(stake=stake, status=status)
        lines = supposing(self.standing, self._rules, hand, -1, self._wealth - stake)
        return self._felt(lines[-1].total)

    def _felt(self, net: int) -> float:
        """Ruin is feared while there is time, and chips beyond the tribute are worthless."""
        left = self.standing.terms.rounds - self.standing.played
        boldness = 0.4 if left > 3 else 2 / left + 0.5
        share = min(max(self._wealth + net, 0), self.standing.terms.tribute) / self._wealth
        return self._wealth * (math.pow(share, boldness) - 1) / boldness


def best_play(run: Run) -> Command:
    assert run.round and run.round.standing
    seen, standing = sight(run.round), run.round.standing
    hand, (deed, limit) = seen.hand, standing.grants
    plain = _Scales(seen, standing, seen.rules)
    draws = [(1.0, seen.next)] if seen.next else _blind_draws(run, seen)
    if twist := _best_twist(run, plain, draws):
        return twist
    if standing.power_fault(hand.ended(Status.BUST) if deed is Deed.RESCUE else hand):
        return _best(plain.values(draws))

    raised = replace(seen.rules, bust_over=seen.rules.bust_over + limit)
    mighty, price = _Scales(seen, standing.with_power_used(), raised), _power_price(plain)
    if hand.status is Status.BUST:
        saved = mighty.play_on(hand.rescued()) - price
        return UsePower() if saved > plain.stand(hand) else Move.STAND
    if deed is Deed.RESCUE:
        return _best(plain.values(draws, rescue=mighty.play_on(hand) - price))
    values = plain.values(draws)
    return UsePower() if mighty.with_power(draws) - price > max(values.values()) else _best(values)


def _best(values: dict[Move, float]) -> Move:
    return max(values, key=values.__getitem__)


def _hands(seen: Sight) -> tuple[Hand, ...]:
    assert seen.trial
    return (*seen.trial.earlier, seen.hand, *seen.trial.later)


def _blind_draws(run: Run, seen: Sight) -> Draws:
    unseen = [card.face for card in run.deck]
    for card in (seen.up, seen.hole, *(card for hand in _hands(seen) for card in hand.cards)):
        if card and card.face in unseen:
            unseen.remove(card.face)
    turned = run.record.rounds * 7 % len(unseen)  # so that no suit always stands in
    cards = {card.value: card for card in unseen[turned:] + unseen[:turned]}
    counts = Counter(card.value for card in unseen)
    return [(count / len(unseen), cards[value]) for value, count in counts.items()]


def _power_price(scales: _Scales) -> float:
    standing, hand = scales.standing, scales.seen.hand
    plenty = standing.favour >= MOST_FAVOUR - 1 or standing.terms.rounds - standing.played <= 2
    scale = (scales.pays(hand.ended(Status.OPEN)) + hand.stake) / 2
    return (0.25 if plenty else 1) * _POWER_PRICE * standing.terms.power_cost * scale


def _best_twist(run: Run, scales: _Scales, draws: Draws) -> Twist | None:
    """None if the card is best left as it is."""
    choices: dict[Twist | None, Draws] = {
        twist: [(1.0, twist.into)] if twist.into else _blind_draws(run, scales.seen)
        for twist in twists(run)
    }
    if not choices:
        return None
    choices = {None: draws, **choices}
    return max(choices, key=lambda twist: max(scales.values(choices[twist]).values()))
