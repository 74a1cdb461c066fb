"""The counting drills in words."""

from collections.abc import Sequence

from chaos_blackjack.engine.cards import DECK, Card
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.odds.advice import CHART_UPS
from chaos_blackjack.odds.counting import (
    System,
    decks_answers,
    running_count,
    true_count,
    true_count_answers,
)
from chaos_blackjack.words.charts import value_label
from chaos_blackjack.words.coach import count_text
from chaos_blackjack.words.drills.progress import paragraphs


def tags_text(system: System) -> str:
    lines = []
    for worth in sorted(set(system.tags), reverse=True):
        cards = (value_label(value) for value in CHART_UPS if system.tags[value - 1] == worth)
        lines.append(_("{tag} for {cards}").format(tag=count_text(worth), cards=", ".join(cards)))
    return "\n".join([*lines, _("Faces count as tens.")])


def playing_count_label(count: int, system: System) -> str:
    text = _("True count {count}") if system.balanced else _("Running count {count}")
    return text.format(count=count_text(count))


def running_question(start: int | None) -> str:
    if start is None:
        return _("What is the running count now?")
    text = _("A fresh shoe starts at {count}. What is the running count now?")
    return text.format(count=count_text(start))


def running_answer(running: int, answer: float) -> str:
    if answer == running:
        text = _("The running count is {count}.")
    else:
        text = _("The running count is {count}, not {answer}.")
    return text.format(count=count_text(running), answer=count_text(answer))


def change_text(cards: Sequence[Card], system: System, running: int) -> str:
    change = running_count(cards, system)
    return _("It was {before}, and these cards come to {change}. Carry on from {count}.").format(
        before=count_text(running - change), change=count_text(change), count=count_text(running)
    )


def countdown_note(system: System, best: float | None) -> str:
    how = _(
        "Turn the cards as fast as you can count them. A few are held back, so the answer "
        "cannot be known beforehand. Aim for under 30 seconds."
    )
    return paragraphs(_best_text(best), how, tags_text(system))


def time_text(right: bool, seconds: float, best: float | None) -> str:
    if right and (best is None or seconds < best):
        return _("{seconds:.1f} s is your best time yet.").format(seconds=seconds)
    text = (
        _("You took {seconds:.1f} s.") if right else _("{seconds:.1f} s, but with a wrong count.")
    )
    return " ".join([text.format(seconds=seconds), _best_text(best)]).strip()


def proof_text(held: Sequence[Card], system: System) -> str:
    whole, kept = running_count(DECK, system), running_count(held, system)
    return _(
        "A whole deck counts {whole}. These cards were held back and count {held}, "
        "so the rest come to {count}."
    ).format(whole=count_text(whole), held=count_text(kept), count=count_text(whole - kept))


def shoe_label(decks: int) -> str:
    text = ngettext("Discards from {decks} deck", "Discards from {decks} decks", decks)
    return text.format(decks=decks)


def tray_note() -> str:
    return _(
        "The tray holds the cards that have gone, and its posts are notched at each deck. "
        "Take what is in it from the whole shoe."
    )


def decks_answer(unseen: int, answer: float, right: bool) -> str:
    if right:
        return _("Decks left: {decks:g}.").format(decks=answer)
    text = _("Decks left: {decks:g}, not {answer:g}.")
    return text.format(decks=min(decks_answers(unseen)), answer=answer)


def tray_working(decks: int, unseen: int) -> str:
    gone = decks * len(DECK) - unseen
    return _("Cards in the tray: {gone}.\nCards left: {unseen}, or {decks:.2f} decks.").format(
        gone=gone, unseen=unseen, decks=unseen / len(DECK)
    )


def true_count_note() -> str:
    return _("Divide the running count by the decks left, and round down: +1.8 is +1, −0.2 is −1.")


def true_count_question(running: int, unseen: int | None) -> str:
    count = count_text(running)
    if unseen is None:
        return _("The running count is {count}. What is the true count?").format(count=count)
    return ngettext(
        "The running count is {count}, with {decks:g} deck left. What is the true count?",
        "The running count is {count}, with {decks:g} decks left. What is the true count?",
        1 if unseen == len(DECK) else 2,
    ).format(count=count, decks=unseen / len(DECK))


def true_count_answer(running: int, unseen: int, answer: float, right: bool) -> str:
    if right:
        return _("The true count is {count}.").format(count=count_text(answer))
    least, *others = map(count_text, sorted(true_count_answers(running, unseen)))
    text = _("The true count is {count}, not {answer}.")
    if others:
        text = _("The true count is {count} or {other}, not {answer}.")
    return text.format(count=least, other=", ".join(others), answer=count_text(answer))


def true_count_working(running: int, unseen: int) -> str:
    """The division by each number of decks that is accepted."""
    halves = [round(decks * len(DECK)) for decks in sorted(decks_answers(unseen))]
    sums = [_division(running, cards) for cards in halves]
    if true_count(running, unseen) not in {true_count(running, cards) for cards in halves}:
        sums.append(_division(running, unseen))
    return "\n".join(sums)


def no_true_count_note(decks: int) -> str:
    return _(
        "KO counts the 7 as +1, so a whole deck adds up to +4 and the count drifts upwards as the "
        "shoe is dealt. That drift does the work of dividing by the decks left. In this game, "
        "start at {start} and use the running count as it stands."
    ).format(start=count_text(System.KO.start(decks)))


def _best_text(best: float | None) -> str:
    return "" if best is None else _("Your best is {seconds:.1f} s.").format(seconds=best)


def _division(running: int, unseen: int) -> str:
    return _("{running} ÷ {decks:.3g} = {exact}, rounded down to {count}.").format(
        running=count_text(running),
        decks=unseen / len(DECK),
        exact=count_text(true_count(100 * running, unseen) / 100, 2),
        count=count_text(true_count(running, unseen)),
    )
