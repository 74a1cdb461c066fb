"""Finding a hand on the strategy chart, and opening the chart."""

from chaos_blackjack.controllers.context import Context
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Chart, chart_cell

FRESH_SHOE = "The chart is for a fresh shoe; the coach's figures count the cards that have gone."


def place_of(seen: Sight | None) -> tuple[int, int] | None:
    if seen is None or Move.INSURE in seen.moves:
        return None
    return chart_cell(seen.rules, seen.hand.cards, seen.up, Move.SPLIT in seen.moves)


def no_answer(reason: str) -> str:
    return f"The coach cannot work this out: {reason}. Play goes on without it."


def open_chart(context: Context, rules: Rules, seen: Sight | None = None) -> None:
    from chaos_blackjack.views.coach.chart_dialog import ChartDialog

    dialog = ChartDialog(rules)

    def show(chart: Chart) -> None:
        dialog.chart.show_chart(chart, place_of(seen))
        dialog.note.setText(f"{dialog.chart.lit_words()} {FRESH_SHOE}".strip())

    context.advisor.chart(rules, dialog, show, lambda why: dialog.note.setText(no_answer(why)))
    context.window.open_dialog(dialog)
