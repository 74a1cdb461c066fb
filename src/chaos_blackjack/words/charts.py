"""The strategy chart in words."""

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.language import N_, _, pgettext
from chaos_blackjack.odds.advice import Cell, ChartRow, Section

FRESH_SHOE = N_(
    "The chart is for a fresh shoe; the coach's figures count the cards that have gone."
)

_ORDERS = {
    Move.HIT: N_("hit"),
    Move.STAND: N_("stand"),
    Move.DOUBLE: N_("double"),
    Move.SPLIT: N_("split"),
    Move.SURRENDER: N_("surrender"),
}
FALLBACKS = {
    Cell(Move.DOUBLE, Move.HIT): N_("Double, else hit"),
    Cell(Move.DOUBLE, Move.STAND): N_("Double, else stand"),
    Cell(Move.SURRENDER, Move.HIT): N_("Surrender, else hit"),
    Cell(Move.SURRENDER, Move.STAND): N_("Surrender, else stand"),
    Cell(Move.SURRENDER, Move.SPLIT): N_("Surrender, else split"),
}


def value_label(value: int) -> str:
    return "A" if value == 1 else str(value)


def pair_label(*values: int) -> str:
    # Not always a comma, which would make 8,8 a fraction in many languages.
    return pgettext("between the cards of a pair", ",").join(map(value_label, values))


def row_label(row: ChartRow) -> str:
    return pair_label(row.total, row.total) if row.section is Section.PAIR else str(row.total)


def block_title(row: ChartRow) -> str:
    """Of the block that holds this row."""
    if row.section is Section.PAIR:
        return _("Pairs")
    if row.section is Section.SOFT:
        text = _("Soft, {cards} cards") if row.cards else pgettext("hands", "Soft")
    else:
        text = _("Hard, {cards} cards") if row.cards else pgettext("hands", "Hard")
    return text.format(cards=row.cards)


def row_name(row: ChartRow, label: str) -> str:
    """`label` may stand for several like rows."""
    if row.section is Section.PAIR:
        text = _("Pair {total}")
    elif row.section is Section.SOFT:
        text = _("Soft {total} in {cards} cards") if row.cards else _("Soft {total}")
    else:
        text = _("Hard {total} in {cards} cards") if row.cards else _("Hard {total}")
    return text.format(total=label, cards=row.cards)


def cell_letters(cell: Cell) -> str:
    """The move's initial, and then in a small letter what to do if it is not allowed."""
    moves = {
        Move.HIT: pgettext("initial", "H"),
        Move.STAND: pgettext("initial", "S"),
        Move.DOUBLE: pgettext("initial", "D"),
        Move.SPLIT: pgettext("initial", "P"),
        Move.SURRENDER: pgettext("initial", "R"),
    }
    fallbacks = {
        Move.HIT: pgettext("initial", "h"),
        Move.STAND: pgettext("initial", "s"),
        Move.SPLIT: pgettext("initial", "p"),
    }
    return moves[cell.move] + (fallbacks[cell.otherwise] if cell.otherwise else "")


def cell_text(cell: Cell, sticks: bool) -> str:
    """What to do. At a table that `sticks`, that is the word for standing."""

    def order(move: Move) -> str:
        return _("stick") if sticks and move is Move.STAND else _(_ORDERS[move])

    if cell.otherwise is None:
        return order(cell.move)
    text = _("{move}, or if you cannot, {other}")
    return text.format(move=order(cell.move), other=order(cell.otherwise))
