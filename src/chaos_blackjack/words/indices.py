"""Counting systems and indices in words."""

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import CASINO
from chaos_blackjack.language import N_, _
from chaos_blackjack.odds.advice import Cell, ChartRow
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index, Standard
from chaos_blackjack.words.charts import cell_letters, row_label, row_name, value_label
from chaos_blackjack.words.coach import count_text
from chaos_blackjack.words.narration import move_name

SYSTEM_NAMES = {System.HI_LO: N_("Hi-Lo"), System.KO: N_("KO"), System.ZEN: N_("Zen")}
STANDARD_NAMES = {
    Standard.CHART: N_("The chart"),
    Standard.INDICES: N_("The chart with indices"),
    Standard.PERFECT: N_("Perfect play"),
}


def count_name(system: System) -> str:
    """Of the count that bets and indices go by."""
    text = _("{system} true count") if system.balanced else _("{system} running count")
    return text.format(system=_(SYSTEM_NAMES[system]))


def index_place(index: Index) -> str:
    if index.line is None:
        return _("Insurance")
    row = ChartRow(*index.line, 0, ())
    text = _("{hand} against {card}")
    return text.format(hand=row_name(row, row_label(row)), card=value_label(index.up))


def index_move(move: Move) -> str:
    return move_name(move, CASINO)


def index_letters(index: Index) -> str:
    """For a cell of the chart."""
    return cell_letters(Cell(index.move)) + count_text(index.count)


def short_letters(index: Index) -> str:
    """For a cell with no room for a plus sign."""
    return f"{cell_letters(Cell(index.move))}{index.count}"


def index_sentence(index: Index) -> str:
    if index.line is None:
        return _("Insure from {count} upwards.").format(count=count_text(index.count))
    return _("{place}: {move} from {count} upwards, otherwise {other}.").format(
        place=index_place(index),
        move=index_move(index.move),
        count=count_text(index.count),
        other=index_move(index.otherwise),
    )
