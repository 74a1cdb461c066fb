"""The small letter of a chart's cell: the move when the first is not allowed."""

from dataclasses import replace
from itertools import product

import pytest

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import casino
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.odds.situation import situation
from chaos_blackjack.odds.solver import advise, strategy_chart
from chaos_blackjack.records.grading import Playbook, ruling
from chaos_blackjack.words.charts import cell_letters


def cells(rules):
    chart = strategy_chart(rules)
    return {
        (row.section, row.total, up): cell
        for row in chart.rows
        for up, cell in zip(chart.ups, row.cells, strict=True)
    }


@pytest.mark.parametrize(
    ("options", "place", "notation"),
    [
        ({"hits_soft_17": True}, ("pair", 8, 1), "Rp"),
        ({"hits_soft_17": True}, ("hard", 17, 1), "Rs"),
        ({"decks": 1}, ("pair", 7, 10), "Rs"),
        ({}, ("pair", 8, 1), "P"),
        ({}, ("hard", 16, 10), "Rh"),
        ({}, ("soft", 18, 3), "Ds"),
        ({}, ("pair", 5, 9), "Dh"),
    ],
)
def test_cells_are_as_the_published_charts_have_them(options, place, notation):
    assert cell_letters(cells(casino(**options))[place]) == notation


@pytest.mark.parametrize(("decks", "h17", "das"), list(product((1, 2, 8), *[(False, True)] * 2)))
def test_a_fallback_is_the_move_at_a_table_without_the_first(decks, h17, das):
    rules = casino(decks=decks, hits_soft_17=h17, double_after_split=das)
    without = {
        Move.SURRENDER: cells(replace(rules, surrender=False)),
        Move.DOUBLE: cells(replace(rules, double=False)),
    }
    for place, cell in cells(rules).items():
        assert cell_letters(cell) in ("H", "S", "P", "Dh", "Ds", "Rh", "Rs", "Rp")
        assert cell.otherwise == (without[cell.move][place].move if cell.move in without else None)


def test_the_chart_splits_eights_that_cannot_be_surrendered():
    rules = casino(hits_soft_17=True)
    seen = situation(rules, "8 8", "A")
    seen = seen._replace(moves=tuple(move for move in seen.moves if move is not Move.SURRENDER))
    chart = Playbook(Standard.CHART, strategy_chart(rules))
    assert ruling(seen, chart).move is advise(seen).best is Move.SPLIT
