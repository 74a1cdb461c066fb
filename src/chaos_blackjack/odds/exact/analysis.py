"""A whole round: every hand against every up card, from one shoe."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, combinations_with_replacement
from math import comb, prod
from operator import truediv
from typing import NamedTuple

import numpy as np

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.odds.exact.catalogue import Catalogue, catalogue_for
from chaos_blackjack.odds.exact.decision import insurance_profit, round_profit
from chaos_blackjack.odds.exact.draws import Draws, Factored, Floats, Ints, distinct_rows
from chaos_blackjack.odds.exact.moves import Split, profits
from chaos_blackjack.odds.exact.position import Position, Values
from chaos_blackjack.odds.situation import sight_of, too_few_cards

_FIRST_DEAL = 4
_MOST_PIPS_PAIRED = 10


class Column(NamedTuple):
    """Everything that can happen under one up card."""

    up: int
    chance: float
    values: Values
    moves: dict[Move, Floats]
    """The profit of each move in each row; minus infinity where it is not legal."""
    splits: dict[int, Values]
    """The hands that grow from a split card of each kind."""
    shoe: Ints
    """Without the up card."""

    def dealt(self, rows: Ints) -> Floats:
        """The chance that so many cards, dealt in a row, are the hand in each of these rows."""
        draws, left = self.values.tree.draws, self.shoe.tolist()
        ways = [prod(map(comb, left, counts)) for counts in draws.counts[rows].tolist()]
        sets = [comb(sum(left), size) or 1 for size in draws.sizes[rows].tolist()]
        return np.array(list(map(truediv, ways, sets)))


def columns(rules: Rules, unseen: Sequence[int], ups: Sequence[int] = ()) -> Iterator[Column]:
    """For the kinds of up card in `ups`, or else for all."""
    catalogue = catalogue_for(rules)
    kinds = catalogue.kinds
    shoe = kinds.counts(unseen)
    tree = catalogue.tree(Hand())
    pairs = range(len(kinds.cards)) if rules.max_hands > 1 else range(0)
    for up in ups or np.flatnonzero(shoe).tolist():
        dealer = Hand().plus(kinds.cards[up], rules)
        position = Position(catalogue, dealer, shoe - kinds.one[up], 0 * shoe)
        paired = {k: position.without(2 * kinds.one[k]) for k in pairs if position.shoe[k] > 1}
        if paired and not rules.trick_cards:
            _share_dealer(catalogue, position, paired)
        values = position.solve(Hand())
        moves = legal_profits(values, rules, split=False)
        splits = {}
        if paired:
            moves[Move.SPLIT] = np.full(len(tree.draws), -np.inf)
        for kind, after_pair in paired.items():
            split = Split(after_pair, kinds.cards[kind], rules.double and rules.double_after_split)
            row = tree.draws.after[tree.draws.after[0, kind], kind]
            moves[Move.SPLIT][row] = split.profit(rules.max_hands - 2)
            splits[kind] = split.values
        yield Column(up, shoe[up] / shoe.sum(), values, moves, splits, position.shoe)


def legal_profits(values: Values, rules: Rules, split: bool) -> dict[Move, Floats]:
    """The rows hold whole hands, or with `split` what is drawn to one card of a pair."""
    may_draw = values.tree.may_draw
    first = may_draw & (values.tree.draws.sizes == 2 - split)
    doubling = rules.double and (rules.double_after_split or not split)
    legal = {
        Move.STAND: np.True_,
        Move.HIT: may_draw,
        Move.DOUBLE: first & values.tree.may_double & doubling,
        Move.SURRENDER: first & (rules.surrender and not split),
    }
    return {move: np.where(legal[move], row, -np.inf) for move, row in profits(values).items()}


def round_return(rules: Rules, unseen: Sequence[int], discards: Sequence[int]) -> float:
    catalogue = catalogue_for(rules)
    kinds = catalogue.kinds
    shoe = kinds.counts(unseen)
    if shoe.sum() < _FIRST_DEAL:
        raise too_few_cards(int(shoe.sum()))
    ace_up = Position(catalogue, Hand().plus(kinds.cards[kinds.ace], rules), shoe, shoe)
    if ace_up.spare_pips(Hand()) <= 2 * _MOST_PIPS_PAIRED:
        return _deal_by_deal(rules, shoe, discards)

    total = 0.0
    for column in columns(rules, unseen):
        tree = column.values.tree
        rows = np.flatnonzero(tree.draws.sizes == 2)
        natural = 1 - column.values.clear[rows]
        profit = np.stack([row[rows] for row in column.moves.values()]).max(axis=0)
        profit -= natural * [not tree.hands[sort].natural for sort in tree.sort[rows]]
        if rules.insurance and column.up == kinds.ace:
            tens = ace_up.without(kinds.one[kinds.ace]).natural(tree.draws)[rows]
            profit += [max(insurance_profit(chance), 0) for chance in tens]
        total += float(column.chance * column.dealt(rows) @ profit)
    return total


def _deal_by_deal(rules: Rules, shoe: Ints, discards: Sequence[int]) -> float:
    """Slower, but it copes with a shoe that may run out."""
    kinds = catalogue_for(rules).kinds
    total = 0.0
    for up in np.flatnonzero(shoe).tolist():
        for first, second in combinations_with_replacement(range(len(shoe)), 2):
            left, chance = shoe.copy(), 1.0 if first == second else 2.0
            for kind in (up, first, second):
                chance *= max(left[kind], 0) / left.sum()
                left[kind] -= 1
            if chance:
                cards = kinds.cards[first], kinds.cards[second]
                sight = sight_of(rules, cards, kinds.cards[up], kinds.spell(left), discards)
                try:
                    total += chance * round_profit(sight)
                except InvalidInputError:
                    raise too_few_cards(int(shoe.sum())) from None
    return float(total)


def _share_dealer(catalogue: Catalogue, position: Position, paired: dict[int, Position]) -> None:
    """Split and unsplit hands often remove the same cards, so work the dealer out once for all."""
    whole = catalogue.tree(Hand())
    halves = [
        catalogue.tree(Hand(split=True).plus(c, catalogue.rules)) for c in whole.draws.kinds.cards
    ]
    removals, (unsplit, *split) = _all_removals(whole.draws, *(tree.draws for tree in halves))
    for aim in whole.aims:
        endings = catalogue.endings(position.dealer, aim, listed=False)
        chances = endings.chances(position.shoe, removals)
        position.known[endings] = chances.take(unsplit, 0)
        for kind, after_pair in paired.items():
            after_pair.known[endings] = chances.take(split[kind], 0)


@cache
def _all_removals(whole: Draws, *halves: Draws) -> tuple[Factored, list[Ints]]:
    kinds = whole.kinds
    paired = (half.counts + 2 * kinds.one[kind] for kind, half in enumerate(halves))
    parts = [part.astype(np.int8) for part in chain([whole.counts], paired)]
    counts, index = distinct_rows(np.concatenate(parts))
    return Factored(kinds, counts), np.split(index, np.cumsum([len(part) for part in parts])[:-1])
