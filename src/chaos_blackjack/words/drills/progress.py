"""The drills by name, and how a player is getting on in them."""

from collections.abc import Mapping

from chaos_blackjack.language import N_, _, ngettext, pgettext
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.records.drills import Coverage, Drill, DrillRecord, DrillVariant, Marking
from chaos_blackjack.records.recall import QUICK_SECONDS, RIGHT_TO_MASTER, Mastery, Recall
from chaos_blackjack.words.charts import row_label, row_name, value_label

_MISSES_NAMED = 3
_VARIANTS = {
    DrillVariant.SINGLES: N_("One at a time"),
    DrillVariant.TWOS: N_("Two at a time"),
    DrillVariant.THREES: N_("Three at a time"),
    DrillVariant.DECKS_GIVEN: N_("Decks given"),
    DrillVariant.DECKS_JUDGED: N_("Judge the tray"),
    DrillVariant.PLAY_IT: N_("Play the hand"),
    DrillVariant.NAME_IT: N_("Name the index"),
}
_STANDINGS = {
    Mastery.MASTERED: N_("{count} mastered"),
    Mastery.LEARNING: N_("{count} being learnt"),
    Mastery.MISSED: N_("{count} missed"),
    Mastery.UNASKED: N_("{count} not yet asked"),
}


def drill_names() -> dict[Drill, str]:
    return {
        Drill.LEAK: _("This leak"),
        Drill.CHART: _("Whole chart"),
        Drill.HARD: pgettext("hands", "Hard"),
        Drill.SOFT: pgettext("hands", "Soft"),
        Drill.PAIRS: _("Pairs"),
        Drill.MISTAKES: _("My mistakes"),
        Drill.COUNT: _("The count"),
        Drill.COUNTDOWN: _("Countdown"),
        Drill.DECKS_LEFT: _("Decks left"),
        Drill.TRUE_COUNT: _("True count"),
        Drill.INDICES: _("Indices"),
    }


def variant_name(variant: DrillVariant) -> str:
    return _(_VARIANTS[variant])


def seconds_text(seconds: float) -> str:
    return _("{seconds:.1f} s").format(seconds=seconds)


def record_text(record: DrillRecord) -> str:
    ever, daily, labels = record.ever, record.daily, []
    if daily.asked:
        labels.append(_("{right} of {asked} today").format(right=daily.right, asked=daily.asked))
    if daily.streak > 1:
        labels.append(_("{count} in a row").format(count=daily.streak))
    if daily.right:
        labels.append(_("{seconds:.1f} s each").format(seconds=daily.seconds / daily.right))
    if ever.asked > daily.asked:
        labels.append(_("{right} of {asked} in all").format(right=ever.right, asked=ever.asked))
    return " · ".join(labels)


def coverage_text(coverage: Coverage) -> str:
    counts = coverage.standing
    labels = [
        _(text).format(count=counts[each]) for each, text in _STANDINGS.items() if each in counts
    ]
    if coverage.due:
        labels.append(_("{count} due today").format(count=coverage.due))
    return "\n".join([_("Your progress:"), *labels]) if labels else ""


def mastery_text(chart: Chart, recalls: Mapping[tuple[int, int], Recall]) -> str:
    """What the marks on the chart mean, and the cells that most need work."""
    key = _(
        "A ring is a miss. Half a bar is being learnt, and a whole bar is mastered: "
        "{count} right in a row, within {seconds} seconds."
    ).format(count=RIGHT_TO_MASTER, seconds=QUICK_SECONDS)
    missed = [spot for spot, recall in recalls.items() if recall.mastery is Mastery.MISSED]
    missed.sort(key=lambda spot: recalls[spot].right - recalls[spot].asked)
    names = [
        _("{hand} against {card}").format(
            hand=row_name(chart.rows[row], row_label(chart.rows[row])),
            card=value_label(chart.ups[column]),
        )
        for row, column in missed[:_MISSES_NAMED]
    ]
    if not names:
        return key
    return " ".join([key, _("Most missed: {cells}.").format(cells=" · ".join(names))])


def recall_text(recall: Recall) -> str:
    text = _("Your record here: {right} of {asked} right.")
    if recall.right:
        text = _("Your record here: {right} of {asked} right, in {seconds:.1f} s.")
    return text.format(right=recall.right, asked=recall.asked, seconds=recall.seconds)


def marking_note(marking: Marking) -> str:
    if not marking.scored:
        return _("You looked at the chart, so this one is not scored.")
    if not (recall := marking.recall):
        return ""
    days = recall.due - marking.today
    due = ngettext("Due again in {days} day.", "Due again in {days} days.", days).format(days=days)
    if recall.mastery is Mastery.MISSED:
        due = _("It will come back shortly.")
    return " ".join([recall_text(recall), due])


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
