"""A hand to play, in words."""

from chaos_blackjack.engine.cards import RANKS, rank_name
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.visibility import Sight, rank_counts
from chaos_blackjack.language import N_, _
from chaos_blackjack.odds.counting import count_of
from chaos_blackjack.odds.indices import Standard, has_indices
from chaos_blackjack.odds.situation import full_shoe
from chaos_blackjack.records.drills import Coverage, Drill
from chaos_blackjack.records.grading import Grade
from chaos_blackjack.records.method import Method
from chaos_blackjack.words import coach
from chaos_blackjack.words.drills.counts import playing_count_label
from chaos_blackjack.words.drills.progress import coverage_text, paragraphs
from chaos_blackjack.words.narration import table_name

_ABOUT = {
    Drill.CHART: N_("Every cell of the chart, mixed. What you miss comes back."),
    Drill.HARD: N_("A hand is hard when no Ace in it counts 11."),
    Drill.SOFT: N_("A hand is soft while an Ace in it counts 11, so one card cannot bust it."),
    Drill.PAIRS: N_("Two cards of equal value may be split into two hands at the casino table."),
    Drill.LEAK: N_("The cell that has cost you, mixed with its neighbours on the chart."),
}
_GRADED_BY = {
    Standard.CHART: N_("You are graded by the chart."),
    Standard.INDICES: N_("You are graded by the chart with your indices."),
    Standard.PERFECT: N_("You are graded by perfect play of these very cards."),
}


def move_question(seen: Sight) -> str:
    if coach.insuring(seen):
        text = _("You have {situation}. Insure?")
    else:
        text = _("You have {situation}. What is best?")
    return text.format(situation=coach.situation_text(seen))


def hand_note(seen: Sight, drill: Drill, method: Method, coverage: Coverage) -> str:
    graded, about = _(_GRADED_BY[method.standard]), _(_ABOUT[drill])
    if seen.hands > 1:
        about = _("You have split as often as you may, so this pair is played by its total.")
    return paragraphs(_what_has_gone(seen, method), about, graded, coverage_text(coverage))


def mistake_note(grade: Grade, played: Move, method: Method) -> str:
    where = _("At the {table} table your move here gave up {amount}.").format(
        table=table_name(grade.seen.rules.table), amount=coach.amount_text(grade.cost(played))
    )
    return paragraphs(_what_has_gone(grade.seen, method), where, _(_GRADED_BY[method.standard]))


def nothing_to_mend_note(method: Method) -> str:
    text = _(
        "When you make a mistake at a table, "
        "the hand comes back here, dearest first, until it is answered right."
    )
    return paragraphs(text, _(_GRADED_BY[method.standard]))


def _what_has_gone(seen: Sight, method: Method) -> str:
    """As much as the right move can turn on, under the player's standard."""
    if method.standard is Standard.PERFECT and not seen.rules.cut_percent:
        return _other_cards(seen)
    if method.standard is Standard.CHART or not has_indices(seen.rules):
        return ""
    return playing_count_label(count_of(seen, method.system), method.system)


def _other_cards(seen: Sight) -> str:
    ours = rank_counts((*seen.hand.cards, seen.up))
    others = []
    for rank, whole, left, held in zip(
        RANKS, full_shoe(seen.rules), seen.unseen, ours, strict=True
    ):
        others += [rank_name(rank)] * (whole - left - held)
    return _("Also on the table: {cards}.").format(cards=", ".join(others)) if others else ""
