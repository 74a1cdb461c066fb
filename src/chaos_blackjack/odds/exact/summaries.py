"""An analysis boiled down: to a chart for people, and to a strategy for the simulator."""

from collections import defaultdict

import numpy as np

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.odds.advice import CHART_UPS, Cell, Chart, ChartRow, Section, chart_lines
from chaos_blackjack.odds.exact.analysis import columns, legal_profits
from chaos_blackjack.odds.exact.catalogue import catalogue_for
from chaos_blackjack.odds.exact.draws import Floats, Ints
from chaos_blackjack.odds.exact.hands import Tree
from chaos_blackjack.odds.situation import full_shoe
from chaos_blackjack.odds.strategy import CHOICES, UNSPLIT, Strategy

_PLAIN = (Move.STAND, Move.HIT, Move.SPLIT)


def chart(rules: Rules) -> Chart:
    """A cell holds the move that does best over all its hands, weighted by how often they come."""
    catalogue = catalogue_for(rules)
    tree = catalogue.tree(Hand())
    lines = chart_lines(rules)
    members = [line_rows(rules, tree, *line) for line in lines]
    worth: dict[tuple[int, int], dict[Move, float]] = defaultdict(lambda: defaultdict(float))
    for column in columns(rules, full_shoe(rules)):
        up = CHART_UPS.index(catalogue.kinds.cards[column.up].value)
        for line, rows in enumerate(members):
            weights = column.chance * column.dealt(rows)
            rows, weights = rows[weights > 0], weights[weights > 0]
            for move, profit in column.moves.items():
                if len(rows) and (move is not Move.SPLIT or lines[line][0] is Section.PAIR):
                    worth[line, up][move] += float(weights @ profit[rows])

    def cell(moves: dict[Move, float]) -> Cell:
        if not moves:  # the up card is one that the hand needs, so no such hand exists
            return Cell(Move.HIT)
        best, *rest = sorted(moves, key=moves.__getitem__, reverse=True)
        if best in _PLAIN:
            return Cell(best)
        return Cell(best, next(move for move in rest if move in _PLAIN))

    return Chart(
        CHART_UPS,
        tuple(
            ChartRow(*line, tuple(cell(worth[row, up]) for up in range(len(CHART_UPS))))
            for row, line in enumerate(lines)
        ),
    )


def line_rows(rules: Rules, tree: Tree, section: Section, total: int, cards: int) -> Ints:
    """The rows that a line of the chart speaks for."""
    draws = tree.draws
    paired = np.zeros(len(draws), dtype=bool)
    paired[draws.few] = draws.counts[draws.few].max(axis=1) == 2
    if section is Section.PAIR:
        return np.flatnonzero(paired & (draws.pips == 2 * total))
    soft = section is Section.SOFT
    alike = np.array([(hand.total, hand.soft) == (total, soft) for hand in tree.hands])
    rows = alike[tree.sort] & (draws.sizes == cards if cards else draws.sizes >= 2)
    if rules.double or rules.surrender:
        rows &= draws.sizes == 2
        if rules.max_hands > 1 and (rows & ~paired).any():
            rows &= ~paired
    return np.flatnonzero(rows)


def strategy(rules: Rules) -> Strategy:
    catalogue = catalogue_for(rules)
    kinds = catalogue.kinds
    draws = catalogue.tree(Hand()).draws
    plays: dict[tuple[int, int], bytes] = {}
    splits = set()
    for column in columns(rules, full_shoe(rules)):
        plays[column.up, UNSPLIT] = _choices(column.moves)
        for kind, values in column.splits.items():
            plays[column.up, kind] = _choices(legal_profits(values, rules, split=True))
            row = draws.after[draws.after[0, kind], kind]
            if max(column.moves, key=lambda move: column.moves[move][row]) is Move.SPLIT:
                splits.add((column.up, kind))
    return Strategy(kinds.of_rank, draws.after.tolist(), plays, frozenset(splits))


def _choices(moves: dict[Move, Floats]) -> bytes:
    return bytes(np.argmax([moves[move] for move in CHOICES], axis=0).tolist())
