"""`chart`: the strategy for a table's rules, and a counter's indices."""

import argparse
import json
from itertools import groupby
from typing import Any

from chaos_blackjack.cli import options, output
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.advice import Cell, Chart, Section
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index, face, has_indices
from chaos_blackjack.words.charts import (
    block_title,
    cell_letters,
    cell_text,
    row_label,
    value_label,
)
from chaos_blackjack.words.coach import count_text
from chaos_blackjack.words.indices import count_name, index_move, index_place
from chaos_blackjack.words.narration import sticks

_SECTIONS = {Section.HARD: "hard", Section.SOFT: "soft", Section.PAIR: "pairs"}


def add_arguments(parser: options.Parser) -> None:
    options.add_table(parser)
    parser.add_argument(
        "--system",
        **options.one_of(System),
        help="add the indices for this count, at the casino table",
    )
    options.add_json(parser)
    options.add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules = options.rules_from(args)
    system = System(args.system) if args.system else None
    if system and not has_indices(rules):
        raise InvalidInputError(
            f"--system is for the casino table: {rules.table} is shuffled before every round"
        )
    chart = solver.strategy_chart(rules)
    indices = solver.indices(rules, system) if system else ()
    if args.json:
        listed = {"indices": list(map(_index_report, indices))} if system else {}
        output.say(json.dumps(_chart_report(chart) | listed))
    else:
        output.say(_chart_text(chart, rules))
        if system:
            output.say(_indices_text(indices, system))
    return 0


def _chart_report(chart: Chart) -> dict[str, Any]:
    """Where the number of cards matters, the sections are for two, and "cards" has every number."""
    by_cards: dict[int, dict[str, Any]] = {}
    for row in chart.rows:
        sections = by_cards.setdefault(row.cards, {name: {} for name in _SECTIONS.values()})
        name = face(row.total) if row.section is Section.PAIR else str(row.total)
        cells = zip(chart.ups, row.cells, strict=True)
        sections[_SECTIONS[row.section]][name] = {face(up): cell_letters(c) for up, c in cells}
    first = by_cards[min(by_cards)]
    return first | {"cards": by_cards} if len(by_cards) > 1 else first


def _index_report(index: Index) -> dict[str, object]:
    return {
        "hand": index.hand,
        "up": face(index.up),
        "move": index.move,
        "from": index.count,
        "otherwise": index.otherwise,
    }


def _chart_text(chart: Chart, rules: Rules) -> str:
    def line(label: str, entries: list[str]) -> str:
        return (f"{label:15}" + "".join(f"{entry:4}" for entry in entries)).rstrip()

    lines = []
    for title, rows in groupby(chart.rows, block_title):
        lines.append(line(title, list(map(value_label, chart.ups))))
        lines += [line(f"  {row_label(row)}", list(map(cell_letters, row.cells))) for row in rows]
        lines.append("")
    cells: set[Cell] = {cell for row in chart.rows for cell in row.cells}
    for cell in sorted(cells, key=lambda cell: (list(Move).index(cell.move), cell_letters(cell))):
        lines.append(f"{cell_letters(cell):4}{cell_text(cell, sticks(rules))}")
    return "\n".join(lines)


def _indices_text(indices: tuple[Index, ...], system: System) -> str:
    lines = [f"\nIndices by the {count_name(system)}, the most valuable first"]
    lines += [
        f"{index_place(index):23}{index_move(index.move).lower():10}"
        f"from {count_text(index.count):>3}, otherwise {index_move(index.otherwise).lower()}"
        for index in indices
    ]
    return "\n".join([*lines, "An index for standing is for when surrender is not allowed."])
