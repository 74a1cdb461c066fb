"""The strategy chart's lines: a block for each kind of hand, with like rows run together."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from chaos_blackjack.language import pgettext
from chaos_blackjack.odds.advice import Cell, Chart, ChartRow, Section
from chaos_blackjack.odds.indices import Index
from chaos_blackjack.words.charts import block_title, row_label

Spot = tuple[int, int]
"""A row and a column of the chart, as `chart_cell` gives them."""


class CellBadge(NamedTuple):
    """A bar along the foot of a cell. Its length says as much as its colour."""

    share: float
    colour: str
    words: str
    """A sentence, added to the cell's own."""


class Band(NamedTuple):
    label: str
    rows: tuple[int, ...]
    cells: tuple[Cell, ...]
    indices: tuple[Index | None, ...]
    """Shown in place of their cells."""
    extra: bool = False
    """It holds only the indices for which the line above had no room."""


class Block(NamedTuple):
    title: str
    lines: tuple[Band, ...]


def blocks_of(
    chart: Chart, indices: Sequence[Index] = (), badges: Mapping[Spot, CellBadge] | None = None
) -> list[Block]:
    def alike(entry: tuple[int, ChartRow]) -> object:
        number, row = entry
        if row.section is Section.PAIR or _of_row(indices, row):
            return number
        return row.cells, [(badges or {}).get((number, up)) for up in range(len(chart.ups))]

    blocks = []
    for name, entries in groupby(enumerate(chart.rows), lambda entry: block_title(entry[1])):
        lines: list[Band] = []
        for _likeness, run in groupby(entries, alike):
            numbers, rows = zip(*run, strict=True)
            label = row_label(rows[0]) + (f"–{row_label(rows[-1])}" if len(rows) > 1 else "")
            own, *more = _layers(chart, rows[0], _of_row(indices, rows[0]))
            lines.append(Band(label, numbers, rows[0].cells, own))
            label = pgettext("a row of the chart", "else")
            lines += [Band(label, numbers, rows[0].cells, layer, extra=True) for layer in more]
        blocks.append(Block(name, tuple(lines)))
    return blocks


def _of_row(indices: Sequence[Index], row: ChartRow) -> list[Index]:
    return [index for index in indices if index.line == (row.section, row.total)]


def _layers(
    chart: Chart, row: ChartRow, indices: Sequence[Index]
) -> Iterator[tuple[Index | None, ...]]:
    """An index takes a cell's place only if it is about that cell's move."""
    piles = []
    for up, cell in zip(chart.ups, row.cells, strict=True):
        pile = sorted((index for index in indices if index.up == up), key=lambda index: index.turn)
        about_cell = pile and cell.move in (pile[0].move, pile[0].otherwise)
        piles.append(pile if about_cell else [None, *pile])
    return zip_longest(*piles)
