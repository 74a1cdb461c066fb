"""The exam in words: the right count after a check, and each error in the report."""

from collections.abc import Sequence

from chaos_blackjack.engine.money import CHIP, chips_text
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import N_, _, localised, ngettext
from chaos_blackjack.odds.counting import System
from chaos_blackjack.records.exam import (
    ROUNDS_AN_HOUR,
    ExamReport,
    Lapse,
    Misbet,
    Miscount,
    Misplay,
    Reckoning,
    Subject,
)
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.words.coach import count_text, move_text, situation_text
from chaos_blackjack.words.indices import STANDARD_NAMES, SYSTEM_NAMES
from chaos_blackjack.words.reasons import explain

_SUBJECTS = {
    Subject.RUNNING: N_("Running count"),
    Subject.DECKS: N_("Decks left"),
    Subject.TRUE: N_("True count"),
    Subject.BET: N_("Bets"),
    Subject.PLAY: N_("Moves"),
    Subject.INDEX: N_("Index plays"),
}


def subject_name(subject: Subject) -> str:
    return _(_SUBJECTS[subject])


def method_text(method: Method) -> str:
    bets = _("Ramp {ramp}").format(ramp=method.ramp)
    return " · ".join([_(SYSTEM_NAMES[method.system]), _(STANDARD_NAMES[method.standard]), bets])


def limits_text(ramp: Ramp, rules: Rules) -> str:
    """A warning, if the table does not take every bet of the ramp."""
    bets = {step.bet for step in ramp.steps if step.bet}
    held = {max(rules.min_bet, min(bet, rules.max_bet or bet)) for bet in bets}
    if held == bets:
        return ""
    if len(held) == 1:
        text = _("This table's limits flatten your ramp: every bet is graded against {least}.")
    else:
        text = _("This table's limits hold your ramp to bets from {least} to {most}.")
    return text.format(least=chips_text(min(held)), most=chips_text(max(held)))


def check_text(right: Reckoning, wrong: Sequence[Miscount], system: System) -> str:
    """It always tells the running count, so that a slip is not carried on."""
    running = count_text(right.running)
    if not wrong:
        return _("Right. The running count is {count}.").format(count=running)
    figures = {
        Subject.RUNNING: running,
        Subject.DECKS: localised(f"{right.decks:g}"),
        Subject.TRUE: count_text(right.true),
    }
    said = {each.subject: _figure(each.subject, each.said) for each in wrong}
    return " · ".join(
        (_("{what} {right}, not {said}") if subject in said else _("{what} {right}")).format(
            what=subject_name(subject), right=figure, said=said.get(subject)
        )
        for subject, figure in figures.items()
        if system.balanced or subject is Subject.RUNNING
    )


def _figure(subject: Subject, number: float) -> str:
    return localised(f"{number:g}") if subject is Subject.DECKS else count_text(number)


def price_text(cost: float) -> str:
    return localised("<0.01" if 0 < cost < 0.5 else f"{cost / CHIP:,.2f}")


def lapse_heading(lapse: Lapse) -> str:
    when = _("After round {number}") if isinstance(lapse, Miscount) else _("Round {number}")
    price = _("{chips} chips").format(chips=price_text(lapse.cost))
    return " · ".join([when.format(number=lapse.round), subject_name(lapse.subject), price])


def lapse_text(lapse: Lapse, system: System) -> str:
    if isinstance(lapse, Misbet):
        return _misbet_text(lapse, system)
    if isinstance(lapse, Misplay):
        return f"{_misplay_text(lapse)} {explain(lapse.grade, lapse.move)}"
    if lapse.subject is Subject.TRUE:
        text = _("You said {said}. Your running count and decks left give {right}.")
    else:
        text = _("You said {said}. It was {right}.")
    said, right = (_figure(lapse.subject, number) for number in (lapse.said, lapse.right))
    lines = [text.format(said=said, right=right)]
    for led in lapse.led_to:
        what = _misbet_text(led, system) if isinstance(led, Misbet) else _misplay_text(led)
        lines.append(
            _("It misled you in round {number}. {what}").format(number=led.round, what=what)
        )
    return "\n".join(lines)


def _misbet_text(bet: Misbet, system: System) -> str:
    if system.balanced:
        count = _("The true count was {count}.")
    else:
        count = _("The running count was {count}.")
    if not bet.amount:
        text = _("You sat out, where your ramp calls for {right}.")
    elif not bet.right:
        text = _("You bet {chips}, where your ramp sits out.")
    else:
        text = _("You bet {chips}, where your ramp calls for {right}.")
    made = text.format(chips=chips_text(bet.amount), right=chips_text(bet.right))
    return f"{made} {count.format(count=count_text(bet.playing_count))}"


def _misplay_text(play: Misplay) -> str:
    seen = play.grade.seen
    return _("You chose {move} on {situation}, where your standard says {right}.").format(
        move=move_text(play.move, seen),
        situation=situation_text(seen),
        right=move_text(play.grade.right, seen),
    )


def summary_text(report: ExamReport) -> str:
    errors, rounds = len(report.lapses), report.paper.rounds
    if not errors:
        text = ngettext("No error in {rounds} round", "No error in {rounds} rounds", rounds)
        return text.format(rounds=rounds)
    found = ngettext("{errors} error", "{errors} errors", errors).format(errors=errors)
    played = ngettext("{rounds} round", "{rounds} rounds", rounds).format(rounds=rounds)
    return f"{found} · {played}"


def prices_text(report: ExamReport) -> str:
    """The table of prices, for a screen reader."""
    text = _("{subject}: {wrong} of {tested} wrong, {price} chips an hour.")
    lines = [
        text.format(
            subject=subject_name(subject),
            wrong=len(lapses),
            tested=tested,
            price=price_text(report.hourly(lapses)),
        )
        for subject, tested in report.tested.items()
        if (lapses := report.of(subject))
    ]
    return "\n".join([summary_text(report), *lines])


def pricing_text() -> str:
    return _(
        "Prices are at {rounds} rounds an hour. Those of moves are from the solver, and the rest "
        "are estimates. An error that costs nothing on average may still add risk."
    ).format(rounds=ROUNDS_AN_HOUR)
