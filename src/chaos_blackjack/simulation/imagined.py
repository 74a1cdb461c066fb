"""A thousand rounds imagined with a run's deck, each played by rule of thumb.

The shuffles are the same for every run, and owe nothing to its seed. So two decks or sets of boons
are compared on the same luck.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from chaos_blackjack.engine.cards import RANKS, Card, Mark
from chaos_blackjack.engine.effects import (
    Bend,
    Costs,
    Deed,
    Does,
    Earns,
    Effect,
    Goods,
    Grants,
    Leads,
)
from chaos_blackjack.engine.measures import Fact, Marked, Measure
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.standing import Standing, Terms
from chaos_blackjack.simulation.hands import LOOKS, NO_CARD, VALUE, Hands, by_code, code_of
from chaos_blackjack.simulation.rough_odds import AFTER, SOFT, TOTAL, Array, odds_for

ROUNDS = 1024
_PLACES, _DRAWS = 64, 7
"""More places than a deck has cards, and the most cards that a hand is offered."""
_RANDOM = np.random.RandomState(0)  # the one generator whose stream numpy keeps fixed
_SHUFFLES = _RANDOM.rand(ROUNDS, _PLACES).argsort().astype(np.int8)
LUCK = np.array([_RANDOM.permutation(ROUNDS) + 0.5 for _ in range(3)]) / ROUNDS
"""Three even spreads between 0 and 1, with a number for each round."""
_PLAYED = (18 * LUCK[0] ** 1.5).astype(int)
"""Most trials end early."""
_MIRROR = by_code(lambda card: card.mark == Mark.MIRROR) > 0
_FLUX = by_code(lambda card: card.mark == Mark.FLUX) > 0
_RANK = by_code(lambda card: RANKS.index(card.rank))
_UNRANKED = np.arange(NO_CARD + 1) - _RANK
_RANK_OF_VALUE = np.array([RANKS.index(rank) for rank in "TA23456789"])
_ACE = RANKS.index("A")
_OCCASIONS = {Deed.RAISE: 0.5, Deed.RESCUE: 0.4, Deed.DRAW: 0.6, Deed.FORESEE: 0.65}
"""The share of rounds in which each power is wanted."""


class Imagined(NamedTuple):
    hands: Hands
    win: Array
    lose: Array
    base: Array
    """What the table itself pays for a win, in stakes."""
    first: Array
    """The codes of the first three cards that each hand was offered."""


class _Means(NamedTuple):
    """All that changes how a hand is played, besides the deck and the rules."""

    aids: tuple[Bend, ...]
    standing: Standing
    charged: float
    """How often there is favour for the power when it is wanted."""
    first: int | None


def imagine(
    deck: Sequence[Card], rules: Rules, standing: Standing, first: Card | None = None
) -> Imagined:
    places: dict[int, Card] = {}
    for card in deck:  # by id, so that a change to one card leaves the others' rounds alone
        place = card.id % _PLACES
        while place in places:
            place = (place + 1) % _PLACES
        places[place] = card
    codes = tuple(code_of(places[n]) if n in places else NO_CARD for n in range(_PLACES))
    aids = tuple(
        Bend(bend.id, effects)
        for bend in standing.bends
        if (effects := tuple(filter(_aids_play, bend.effects))) and bend is not standing.power
    )
    terms = Terms(0, 0, 0, 0, 0, twist_reach=standing.terms.twist_reach)
    bare = Standing(0, terms, standing.suit, standing.power, (), None, "", 0, 0, 0)
    means = _Means(aids, bare, _charged(deck, standing), code_of(first) if first else None)
    return _imagined(codes, rules, means)


def _aids_play(effect: Effect) -> bool:
    return type(effect) in (Does, Leads, Grants) or (
        isinstance(effect, Costs) and effect.when is Fact.SURRENDERED
    )


def _charged(deck: Sequence[Card], standing: Standing) -> float:
    income = 3 * sum(card.suit is standing.suit for card in deck) / len(deck)
    for bend in standing.bends:
        for each in bend.effects:
            if isinstance(each, Earns) and each.goods is Goods.FAVOUR:
                often = (0.45 if each.on else 1) * (0.35 if each.per or each.when else 1)
                income += each.amount * often
    wanted = standing.terms.power_cost * _OCCASIONS[standing.grants.deed]
    return min(1, round(income / wanted, 2))


@lru_cache(maxsize=64)
def _dealt(present: tuple[bool, ...]) -> Array:
    """The places of each round's first cards, a row for each."""
    order = _SHUFFLES[np.array(present).take(_SHUFFLES)].reshape(ROUNDS, -1)
    return np.ascontiguousarray(order[:, : _DRAWS + 3].T, dtype=np.int64)


@lru_cache(maxsize=32)
def _imagined(codes: tuple[int, ...], rules: Rules, means: _Means) -> Imagined:
    drawn = np.array(codes).take(_dealt(tuple(code != NO_CARD for code in codes)))
    table = _Dealing(drawn, [LOOKS[code] for code in codes if code != NO_CARD], rules, means)
    return table.played_out()


class _Dealing:
    def __init__(self, drawn: Array, deck: list[Card], rules: Rules, means: _Means) -> None:
        self.rules, self.means, self.odds = rules, means, odds_for(deck, rules)
        self.effects = [effect for bend in means.aids for effect in bend.effects]
        self.coming, self.deed = drawn[3:], means.standing.grants.deed
        facts = (Fact.SPLIT, Fact.BUST, Fact.SURRENDERED, Fact.POWERED)
        self.flags = {fact: np.zeros(ROUNDS, bool) for fact in facts}
        none, cards = np.zeros(ROUNDS, int), np.full((_DRAWS, ROUNDS), NO_CARD)
        self.hands = Hands(
            means.standing, cards, none, none, none, none + 1, _PLAYED, drawn[:3], self.flags
        )
        self.limit, self.open = none + rules.bust_over, np.ones(ROUNDS, bool)
        self.charged, self.saved = LUCK[1] < means.charged, ~self.open
        self.mirrors = any(card.mark == Mark.MIRROR for card in deck)
        self.fluxes = any(card.mark == Mark.FLUX for card in deck)
        self._lead(deck)
        self.dealer = AFTER[0, VALUE[drawn[0]]]
        self.with_hole = AFTER[self.dealer, VALUE[drawn[1]]]

    def played_out(self) -> Imagined:
        hands, rules = self.hands, self.rules
        for draw in (0, 1):
            self._take(draw, self._next(draw), self.open)
        self.dealer = np.where(self._aided(Deed.SHOW_HOLE), self.with_hole, self.dealer)
        self._open()
        for draw in range(2, _DRAWS):
            self._decide(draw)
        win, lose = self._look(self.odds.win), self._look(self.odds.lose)
        win = np.where(hands.read(Marked(Mark.BRASS)) > 0, 1 - lose, win)
        lost = self.flags[Fact.BUST] | self.flags[Fact.SURRENDERED]
        trick = (hands.count == rules.trick_cards) & ~lost
        pays = (ratio.of(100) / 100 for ratio in (rules.trick_pays, rules.blackjack_pays))
        base = np.where(trick, next(pays), np.where(hands.read(Fact.BLACKJACK), next(pays), 1))
        win, lose = np.where(trick, 1, win * ~lost), np.where(lost, 1, lose * ~trick)
        return Imagined(hands, win, lose, base, self.coming[:3])

    def _look(self, table: Array, state: Array | None = None) -> Array:
        state = self.hands.state if state is None else state
        found: Array = table.take(self.dealer * len(TOTAL) + state)
        return found

    def _holds(self, when: Measure | None) -> Array:
        return np.ones(ROUNDS, bool) if when is None else self.hands.read(when) > 0

    def _aided(self, deed: Deed) -> Array:
        aided = np.zeros(ROUNDS, bool)
        for effect in self.effects:
            if isinstance(effect, Does | Grants) and effect.deed is deed:
                aided |= self._holds(getattr(effect, "when", None))
        return aided

    def _lead(self, deck: list[Card]) -> None:
        for effect in self.effects:
            if isinstance(effect, Leads) and effect.card:
                codes = np.array([code_of(card) for card in deck])
                fit = codes[self.hands.counts(effect.card, codes[None]) > 0]
                if len(fit):
                    led = np.resize(fit, ROUNDS)
                    self.coming[0] = np.where(self._holds(effect.when), led, self.coming[0])
        if self.means.first is not None:
            self.coming[0] = self.means.first

    def _open(self) -> None:
        """What is done with the first two cards, other than to draw."""
        hands, promise = self.hands, self._look(self.odds.promise)
        if any(isinstance(effect, Costs) for effect in self.effects):
            self.flags[Fact.SURRENDERED] = promise < -0.3
            self.open = ~self.flags[Fact.SURRENDERED]
        if self.rules.split_any_cards:
            split = self.flags[Fact.SPLIT] = (promise < 0.1) & self.open
            hands.state = np.where(split, AFTER[0, VALUE[hands.cards[0]]], hands.state)
            hands.count = hands.count - split
            self._take(1, self.coming[-1], split)
        if self.deed is Deed.RAISE:
            raised = self.flags[Fact.POWERED] = self.charged & (promise > 0.12)
            hands.stake = hands.stake + raised
        hands.changed()

    def _decide(self, draw: int) -> None:
        hands, rules, total = self.hands, self.rules, TOTAL[self.hands.state]
        self.open &= (total < 21) & (hands.count != rules.trick_cards)
        if not self.open.any():
            return
        wants, risky = self._look(self.odds.hits), self.open & (total > 11) & ~SOFT[hands.state]
        if rules.trick_cards:
            wants |= (hands.count >= rules.trick_cards - 1) & (total < 17)
        ready = self.charged & ~self.flags[Fact.POWERED] & risky & (total < 18)
        if self.deed is not Deed.RAISE:
            wants |= ready
        if self.deed is Deed.DRAW:
            self.limit = self.limit + ready * self.means.standing.grants.limit
            self.flags[Fact.POWERED] |= ready
        card, sees = self._next(draw), self._aided(Deed.FORESEE)
        if self.deed is Deed.FORESEE:
            card, sees = np.where(ready, self._twisted(card), card), sees | ready
            self.flags[Fact.POWERED] |= ready
        after = AFTER[hands.state, VALUE[card]]
        busts = TOTAL[after] > self.limit
        doubles = (total >= 10) & (total <= 11) & (self._look(self.odds.promise) > 0.35)
        if sees.any():
            gains = self._look(self.odds.win, after) >= self._look(self.odds.win)
            wants = np.where(sees, (gains & ~busts) | (total < max(12, rules.stand_from)), wants)
            doubles = np.where(sees, ~busts & (self._look(self.odds.win, after) > 0.7), doubles)
        self.open &= wants
        if rules.double and (draw == 2 or rules.double_any_cards):
            hands.stake = np.where(doubles & self.open, 2 * hands.stake, hands.stake)
        else:
            doubles = ~self.open
        busts &= self.open
        rescued = self._rescued(card, busts, ready)
        self._take(draw, card, self.open & ~rescued)
        self.flags[Fact.BUST] |= busts & ~rescued
        self.open &= ~doubles & (rescued | ~busts)

    def _rescued(self, card: Array, busts: Array, ready: Array) -> Array:
        last, self.hands.last = self.hands.last, card
        self.hands.changed()
        rescued: Array = busts & ~self.saved & self._aided(Deed.RESCUE)
        self.hands.last, self.saved = last, self.saved | rescued
        if self.deed is Deed.RESCUE:
            self.flags[Fact.POWERED] |= busts & ready & ~rescued
            rescued |= busts & ready
        return rescued

    def _next(self, draw: int) -> Array:
        """As it would be in each hand."""
        card: Array = self.coming[draw]
        if self.mirrors and draw:
            card = np.where(_MIRROR[card], _UNRANKED[card] + _RANK[self.hands.last], card)
        if self.fluxes and draw > 1:
            busts = TOTAL[AFTER[self.hands.state, VALUE[card]]] > self.limit
            card = np.where(_FLUX[card] & busts, _UNRANKED[card] + _ACE, card)
        return card

    def _twisted(self, card: Array) -> Array:
        best, most = card, self._look(self.odds.promise, AFTER[self.hands.state, VALUE[card]])
        reach = self.means.standing.terms.twist_reach
        for shift in (*range(-reach, 0), *range(1, reach + 1)):
            other = _UNRANKED[card] + _RANK_OF_VALUE.take(VALUE[card] + shift, mode="wrap")
            promise = self._look(self.odds.promise, AFTER[self.hands.state, VALUE[other]])
            best, most = np.where(promise > most, other, best), np.maximum(promise, most)
        return best

    def _take(self, draw: int, card: Array, takes: Array) -> None:
        hands = self.hands
        np.copyto(hands.cards[draw], card, where=takes)
        hands.state = np.where(takes, AFTER[hands.state, VALUE[card]], hands.state)
        hands.last, hands.count = np.where(takes, card, hands.last), hands.count + takes
        hands.changed()
