"""How the sensible policy plays a hand: one card of look-ahead with the real payouts.

Beyond that card it assumes an endless standard deck. It reads only what a player can see.
"""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from chaos_blackjack.campaign.legal import fault, moves, power_fault, twists
from chaos_blackjack.campaign.payout import Reckoner, hand_in_play, round_of
from chaos_blackjack.campaign.powers import MOST_FAVOUR, POWERS, twisted
from chaos_blackjack.campaign.run import Act, Command, Run, Twist
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.effects import Deed, SetLimit
from chaos_blackjack.engine.hand import Hand, Status, add_value, best_total
from chaos_blackjack.engine.rules import Rules

_CHANCES = [(value, (4 if value == 10 else 1) / 13) for value in range(1, 11)]
_POWER_PRICE = 0.12
"""The gain for each favour spent, in bets, below which the favour is better kept."""

Chances = tuple[float, float]
"""Of winning and of losing."""


class _Odds:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.standing = cache(self._standing)
        self.hitting = cache(self._hitting)

    def _standing(self, total: int, dealer: int, soft: bool) -> Chances:
        if dealer > self.rules.dealer_bust_over:
            return 1, 0
        if not self.rules.dealer_hits(dealer, soft, total):
            lead = total - dealer or self.rules.ties
            return lead > 0, lead < 0
        return _mean((p, self.standing(total, *add_value(dealer, soft, v))) for v, p in _CHANCES)

    def _hitting(self, total: int, soft: bool, dealer: tuple[int, bool]) -> Chances:
        return _mean((p, self.best(*add_value(total, soft, v), dealer)) for v, p in _CHANCES)

    def best(self, total: int, soft: bool, dealer: tuple[int, bool]) -> Chances:
        if total > self.rules.bust_over:
            return 0, 1
        stand = self.standing(total, *dealer)
        if total >= 21:
            return stand
        hit = self.hitting(total, soft, dealer)
        return (
            hit if total < self.rules.stand_from or hit[0] - hit[1] > stand[0] - stand[1] else stand
        )


_odds = cache(_Odds)


def _mean(weighted: Iterator[tuple[float, Chances]]) -> Chances:
    win = lose = 0.0
    for chance, (won, lost) in weighted:
        win += chance * won
        lose += chance * lost
    return win, lose


class _Judge:
    """Values in chips as they are felt, for hands of the round in play."""

    def __init__(self, run: Run, rules: Rules) -> None:
        state = round_of(run)
        self.run, self.rules, self.odds = run, rules, _odds(rules)
        self.reckoner = Reckoner(run, rules, state.seats[0].bet)
        shown = [card for card in (state.dealer.cards[0], run.turn.hole) if card]
        self.dealer = best_total(card.value for card in shown)
        self.seen = shown + [card for hand in state.seats[0].hands for card in hand.cards]
        self.wealth = run.purse + sum(hand.stake for hand in state.seats[0].hands)
        self.pays = cache(self._pays)
        self.loses = cache(self._loses)

    def _felt(self, net: int) -> float:
        """Ruin is feared while there is time, and chips beyond the tribute are worthless."""
        tribute, left = self.reckoner.terms.tribute, self.reckoner.terms.rounds - self.run.played
        boldness = 0.4 if left > 3 else 2 / left + 0.5
        share = min(max(self.wealth + net, 0), tribute) / self.wealth
        return self.wealth * (math.pow(share, boldness) - 1) / boldness

    def _pays(self, hand: Hand) -> float:
        return self._felt(self.reckoner.supposing(hand, 1, 0)[-1].total)

    def _loses(self, stake: int, status: Status) -> float:
        hand = hand_in_play(self.run)._replace(stake=stake, status=status)
        return self._felt(self.reckoner.supposing(hand, -1, self.wealth - stake)[-1].total)

    def draws(self) -> list[tuple[float, Card]]:
        """The chance of each value, with one card to stand for it."""
        if self.run.turn.foreseen:
            return [(1, self.run.turn.foreseen)]
        unseen = list(self.run.deck)
        for card in self.seen:
            if card in unseen:
                unseen.remove(card)
        turned = self.run.record.rounds * 7 % len(unseen)  # so that no suit always stands in
        cards = {card.value: card for card in unseen[turned:] + unseen[:turned]}
        return [(n / len(unseen), cards[v]) for v, n in Counter(c.value for c in unseen).items()]

    def stand(self, hand: Hand, dealer_next: Card | None = None) -> float:
        if hand.status is Status.BUST:
            return self.loses(hand.stake, Status.BUST)
        if hand.status is Status.TRICK:
            return self.pays(hand)
        dealer = self.dealer
        if dealer_next:
            holes = (
                [(1.0, dealer)]
                if self.run.turn.hole
                else [(p, add_value(*dealer, v)) for v, p in _CHANCES]
            )
            win, lose = _mean(
                (
                    p,
                    self.odds.standing(
                        hand.total,
                        *(
                            add_value(*own, dealer_next.value)
                            if self.rules.dealer_hits(*own, hand.total)
                            else own
                        ),
                    ),
                )
                for p, own in holes
            )
        else:
            win, lose = self.odds.standing(hand.total, *dealer)
        return win * self.pays(hand) + lose * self.loses(hand.stake, Status.STOOD)

    def play_on(self, hand: Hand) -> float:
        stand = self.stand(hand)
        if hand.status is not Status.OPEN or hand.total >= 21:
            return stand
        win, lose = self.odds.hitting(hand.total, hand.soft, self.dealer)
        hit = win * self.pays(hand) + lose * self.loses(hand.stake, Status.STOOD)
        return hit if hand.total < self.rules.stand_from else max(hit, stand)

    def values(
        self, hand: Hand, draws: list[tuple[float, Card]], rescue: float | None = None
    ) -> dict[Move, float]:
        """Each legal move's value. `rescue` is what a bust is worth if it can be undone."""
        known = draws[0][1] if len(draws) == 1 else None
        found: dict[Move, float] = {}
        for move in moves(self.run):
            if move is Move.STAND:
                found[move] = self.stand(hand, known)
            elif move is Move.SURRENDER:
                found[move] = self.loses(hand.stake, Status.SURRENDERED)
            elif move is Move.HIT:
                found[move] = self.hit(hand, draws, rescue)
            elif move is Move.DOUBLE and (known or hand.soft or hand.total <= 13):
                doubled = hand._replace(stake=2 * hand.stake)
                found[move] = sum(p * self.stand(doubled.plus(c, self.rules)) for p, c in draws)
            elif move is Move.SPLIT:
                half = Hand(stake=hand.stake, split=True)
                found[move] = sum(self.hit(half.plus(c, self.rules), draws) for c in hand.cards)
        return found

    def hit(
        self, hand: Hand, draws: list[tuple[float, Card]], rescue: float | None = None
    ) -> float:
        value = 0.0
        for chance, card in draws:
            after = hand.plus(card, self.rules)
            worth = self.play_on(after)
            if rescue is not None and after.status is Status.BUST:
                worth = max(worth, rescue)
            value += chance * worth
        return value


def best_play(run: Run) -> Command:
    rules, hand, power = round_of(run).rules, hand_in_play(run), POWERS[run.god]
    judge = _Judge(run, rules)
    if run.turn.may_twist and (twist := _best_twist(judge, hand)):
        return twist
    if power_fault(run, power.after_bust):
        values = judge.values(hand, judge.draws())
        return max(values, key=values.__getitem__)

    terms = judge.reckoner.terms
    mighty = _Judge(_powered(run, terms.power_cost), _powered_rules(run, rules))
    plenty = run.favour >= MOST_FAVOUR - 1 or terms.rounds - run.played <= 2
    scale = (judge.pays(hand._replace(status=Status.OPEN)) + hand.stake) / 2
    price = (0.25 if plenty else 1) * _POWER_PRICE * terms.power_cost * scale
    if hand.status is Status.BUST:
        kept = hand.cards[:-1]
        saved = Hand(kept, *best_total(c.value for c in kept), Status.OPEN, hand.stake, hand.split)
        return Act.POWER if mighty.play_on(saved) - price > judge.stand(hand) else Move.STAND

    draws = judge.draws()
    values = judge.values(hand, draws, mighty.play_on(hand) - price if power.after_bust else None)
    move = max(values, key=values.__getitem__)
    if not fault(run, Act.POWER) and _with_power(mighty, hand, draws) - price > values[move]:
        return Act.POWER
    return move


def _powered(run: Run, cost: int) -> Run:
    return run._replace(favour=run.favour - cost, turn=run.turn._replace(powers=1))


def _powered_rules(run: Run, rules: Rules) -> Rules:
    limits = [e.bust_over for e in POWERS[run.god].effects(rules) if isinstance(e, SetLimit)]
    return replace(rules, bust_over=limits[0]) if limits else rules


def _with_power(judge: _Judge, hand: Hand, draws: list[tuple[float, Card]]) -> float:
    effects = POWERS[judge.run.god].effects(judge.rules)
    if Deed.RAISE in effects:
        raised = hand._replace(stake=hand.stake + min(hand.stake, judge.run.purse))
        return max(judge.play_on(raised), judge.hit(raised, draws))
    if Deed.DRAW in effects:
        return judge.hit(hand, draws)
    by_value = {card.value: judge.play_on(hand.plus(card, judge.rules)) for _, card in draws}
    floor = max(judge.play_on(hand), judge.hit(hand, draws))
    reach = judge.reckoner.terms.twist_reach
    return sum(
        chance
        * max(floor, *(by_value.get(each.value, floor) for each in (card, *twisted(card, reach))))
        for chance, card in draws
    )


def _best_twist(judge: _Judge, hand: Hand) -> Twist | None:
    """None if the card is best left as it is."""
    blind = _Judge(judge.run._replace(turn=judge.run.turn._replace(foreseen=None)), judge.rules)

    def worth(twist: Twist | None) -> float:
        draws = (
            judge.draws() if twist is None else [(1.0, twist.into)] if twist.into else blind.draws()
        )
        return max(judge.values(hand, draws).values())

    return max((None, *twists(judge.run)), key=worth)
