"""Hands off a fresh shoe, dealt to order for a cell of the chart or for an index."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations_with_replacement
from random import Random

from chaos_blackjack.engine.cards import DECK, Card, Suit
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import best_total
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import CHART_UPS, Chart, Section
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index
from chaos_blackjack.odds.situation import situation, with_notional_stake
from chaos_blackjack.records.drills import Drill
from chaos_blackjack.records.recall import Recall

_SECTIONS = {Drill.HARD: Section.HARD, Drill.SOFT: Section.SOFT, Drill.PAIRS: Section.PAIR}
_PLAIN_WEIGHT, _USUAL_WEIGHT, _LEAK_WEIGHT = 1, 6, 36
_LONG_HAND_CHANCE = 0.25
_INSURED_TOTALS = range(12, 20)
_NEAR_AN_INDEX = (-3, -2, -1, -1, 0, 0, 1, 2)

Spot = tuple[int, int]
"""A row and a column of the chart."""
Values = tuple[int, ...]


def cell_topic(chart: Chart, spot: Spot) -> str:
    row = chart.rows[spot[0]]
    moves = filter(None, row.cells[spot[1]])
    return " ".join(map(str, (row.section, row.total, row.cards, chart.ups[spot[1]], *moves)))


def index_topic(index: Index, system: System) -> str:
    return " ".join(map(str, (system, *index)))


def cell_weights(chart: Chart, drill: Drill) -> dict[Spot, int]:
    """The drill's cells. Rows that are played one way against every card come up less often."""
    return {
        (number, column): _PLAIN_WEIGHT if len(set(row.cells)) == 1 else _USUAL_WEIGHT
        for number, row in enumerate(chart.rows)
        for column, up in enumerate(chart.ups)
        if drill is Drill.CHART or row.section is _SECTIONS[drill]
        if _holdings(row.section, row.total, row.cards or 2, up)
    }


def cells_asked(chart: Chart, recall: Callable[[str], Recall]) -> dict[Spot, Recall]:
    recalls = {spot: recall(cell_topic(chart, spot)) for spot in cell_weights(chart, Drill.CHART)}
    return {spot: known for spot, known in recalls.items() if known.asked}


def leak_weights(chart: Chart, leak: Spot) -> dict[Spot, int]:
    """A cell and those around it, so that the answer is not always the same."""
    ours = chart.rows[leak[0]]
    near = {
        (row, column): _USUAL_WEIGHT
        for row, column in cell_weights(chart, Drill.CHART)
        if abs(row - leak[0]) <= 1 and abs(column - leak[1]) <= 1
        if (chart.rows[row].section, chart.rows[row].cards) == (ours.section, ours.cards)
    }
    return near | {leak: _LEAK_WEIGHT}


def deal_cell(rules: Rules, chart: Chart, spot: Spot, chance: Random) -> Sight:
    """Now and then a third card rules out a double or a surrender, to ask what is done instead."""
    row, up = chart.rows[spot[0]], chart.ups[spot[1]]
    holdings = _holdings(row.section, row.total, row.cards or 2, up)
    if row.cells[spot[1]].otherwise and chance.random() < _LONG_HAND_CHANCE:
        holdings = _holdings(row.section, row.total, 3, up) or holdings
    seen = _dealt(rules, chance.choice(holdings), up, chance)
    if row.section is Section.PAIR or Move.SPLIT not in seen.moves:
        return seen
    moves = tuple(move for move in seen.moves if move is not Move.SPLIT)
    return seen._replace(moves=moves, hands=rules.max_hands)


def deal_index(rules: Rules, index: Index, chance: Random) -> Sight:
    """Its moves are the two that the index chooses between."""
    section, total = index.line or (Section.HARD, chance.choice(_INSURED_TOTALS))
    seen = _dealt(rules, chance.choice(_holdings(section, total, 2, index.up)), index.up, chance)
    moves = tuple(move for move in Move if move in (index.move, index.otherwise))
    return seen._replace(moves=moves)


def count_near(index: Index, chance: Random) -> int:
    """As often below it as not, and mostly close enough to need the very number."""
    return index.count + chance.choice(_NEAR_AN_INDEX)


@lru_cache(maxsize=1024)
def _holdings(section: Section, total: int, size: int, up: int) -> list[Values]:
    """The values of each hand for a row that one deck can deal against this card."""
    if section is Section.PAIR:
        return [(total, total)] if size == 2 else []
    hands = [
        values
        for values in _hands_by_total(size).get((total, section is Section.SOFT), ())
        if max(Counter((*values, up)).values()) <= len(Suit)
    ]
    # A pair has a row of its own, and stands for its total only where nothing else can.
    return [values for values in hands if values != (values[0], values[0])] or hands


@lru_cache
def _hands_by_total(size: int) -> dict[tuple[int, bool], list[Values]]:
    by_total: dict[tuple[int, bool], list[Values]] = {}
    for values in combinations_with_replacement(CHART_UPS, size):
        by_total.setdefault(best_total(values), []).append(values)
    return by_total


def _dealt(rules: Rules, values: Values, up: int, chance: Random) -> Sight:
    deck = chance.sample(DECK, len(DECK))
    cards: list[Card] = []
    for value in (up, *chance.sample(values, len(values))):
        cards.append(next(card for card in deck if card.value == value and card not in cards))
    return with_notional_stake(situation(rules, cards[1:], cards[0]))
