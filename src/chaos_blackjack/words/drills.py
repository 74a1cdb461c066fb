"""The drills' questions and answers in words."""

from chaos_blackjack.engine.cards import DECK, RANKS, rank_name
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.visibility import Sight, rank_counts
from chaos_blackjack.language import N_, _, pgettext
from chaos_blackjack.odds.advice import Advice
from chaos_blackjack.odds.counting import count_of, true_count
from chaos_blackjack.odds.situation import full_shoe
from chaos_blackjack.records.drills import Drill, DrillScore, Marking
from chaos_blackjack.words import coach
from chaos_blackjack.words.coach import count_text
from chaos_blackjack.words.narration import table_name

_ABOUT = {
    Drill.HARD: N_("A hand is hard when no Ace in it counts 11."),
    Drill.SOFT: N_("A hand is soft while an Ace in it counts 11, so one card cannot bust it."),
    Drill.PAIRS: N_("Two cards of equal value may be split into two hands at the casino table."),
}
_HI_LO = N_("2 to 6 count +1.\n7, 8 and 9 count 0.\nTens, faces and Aces count −1.")


def drill_names() -> dict[Drill, str]:
    return {
        Drill.HARD: pgettext("hands", "Hard"),
        Drill.SOFT: pgettext("hands", "Soft"),
        Drill.PAIRS: _("Pairs"),
        Drill.COUNT: _("The count"),
        Drill.MISTAKES: _("My mistakes"),
    }


def score_text(score: DrillScore) -> str:
    if not score.asked:
        return ""
    labels = [_("{right} of {asked} right").format(right=score.right, asked=score.asked)]
    if score.streak > 1:
        labels.append(_("{count} in a row").format(count=score.streak))
    return " · ".join(labels)


def move_question(seen: Sight) -> str:
    if coach.insuring(seen):
        text = _("You have {situation}. Insure?")
    else:
        text = _("You have {situation}. What is best?")
    return text.format(situation=coach.situation_text(seen))


def hand_note(drill: Drill) -> str:
    return _paragraphs(_(_ABOUT[drill]), _("The shoe is fresh, and no chips are at stake."))


def mistake_note(seen: Sight, advice: Advice, move: Move) -> str:
    where = _("At the {table} table your move here gave up {amount}.").format(
        table=table_name(seen.rules.table), amount=coach.loss_text(seen, advice, move)
    )
    return _paragraphs(where, _what_had_gone(seen))


def move_answer(seen: Sight, advice: Advice, move: Move, marking: Marking) -> str:
    if not marking.best:
        return coach.mistake_text(seen, advice, move)
    return _("{move} is best on {situation}.").format(
        move=coach.move_text(move, seen), situation=coach.situation_text(seen)
    )


def marking_note(marking: Marking) -> str:
    sentences = []
    if marking.excused:
        sentences.append(
            _("That is the chart's move, so it counts, though these very cards are an exception.")
        )
    if marking.mending:
        sentences.append(
            _("This one is mended.") if marking.right else _("This one will come back.")
        )
    return " ".join(sentences)


def count_question(before: int, fresh: bool) -> str:
    if fresh:
        return _("A fresh shoe. What is the running count now?")
    return _("It was {count}. What is the running count now?").format(count=count_text(before))


def count_note() -> str:
    return _paragraphs(_(_HI_LO), _("More cards come while you keep it right."))


def count_answer(running: int, answer: int) -> str:
    if answer == running:
        text = _("The running count is {count}.")
    else:
        text = _("The running count is {count}, not {answer}.")
    return text.format(count=count_text(running), answer=count_text(answer))


def true_count_note(running: int, unseen: int) -> str:
    text = _(
        "The true count is the running count for each deck still unseen. "
        "With {decks} decks to come, it is {count}."
    ).format(decks=f"{unseen / len(DECK):.1f}", count=count_text(true_count(running, unseen)))
    return _paragraphs(_(_HI_LO), text)


def _what_had_gone(seen: Sight) -> str:
    """The best move can turn on the other cards, so the player is told of them."""
    if seen.rules.cut_percent:
        return _("The true count was {count}.").format(count=count_text(count_of(seen)))
    ours = rank_counts((*seen.hand.cards, seen.up))
    others = []
    for rank, whole, left, held in zip(
        RANKS, full_shoe(seen.rules), seen.unseen, ours, strict=True
    ):
        others += [rank_name(rank)] * (whole - left - held)
    return _("Also on the table: {cards}.").format(cards=", ".join(others)) if others else ""


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
