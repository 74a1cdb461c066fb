"""The coach's figures in words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Status, best_total
from chaos_blackjack.engine.money import CHIP, chips_text
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import N_, _, localised
from chaos_blackjack.odds.advice import Advice, Caveat, DealerEnd, Ending
from chaos_blackjack.records.settings import CoachMode
from chaos_blackjack.words.charts import pair_label
from chaos_blackjack.words.narration import blackjack_name, held_text, move_name, total_text

if TYPE_CHECKING:
    from chaos_blackjack.records.grading import Grade

_CAVEATS = {
    Caveat.SHORT_SHOE: N_(
        "The shoe may run out while other hands draw, so these values are estimates."
    ),
    Caveat.SHORT_PURSE: N_(
        "The purse may not cover every move after a split, so its value is an estimate."
    ),
    Caveat.RESPLITS: N_(
        "The pair may be split again, so the value of splitting is a close estimate."
    ),
    Caveat.SPLIT_HANDS: N_(
        "Split hands are valued one at a time, so figures that involve them are estimates."
    ),
    Caveat.MANY_MARKS: N_(
        "The deck's marks give the dealer too many ways to finish, so these values are estimates."
    ),
    Caveat.LONG_HANDS: N_(
        "The rarest long hands are not played out in full, so these values are close estimates."
    ),
}


def mode_names() -> dict[CoachMode, str]:
    return {
        CoachMode.OFF: _("Off"),
        CoachMode.ON_REQUEST: _("On request"),
        CoachMode.AFTER_MISTAKES: _("After mistakes"),
        CoachMode.ALWAYS: _("Always"),
    }


def percent(chance: float, brief: bool = False) -> str:
    """A whole percentage, which never rounds a possibility to nothing or to a certainty."""
    if 1e-9 < chance < 0.005:
        return localised("<1%") if brief else _("under 1%")
    if 0.995 <= chance < 1 - 1e-9:
        return localised(">99%") if brief else _("over 99%")
    return localised(f"{abs(chance):.0%}")


def whole_percents(chances: Sequence[float]) -> list[str]:
    """Of outcomes that leave none out, rounded so that they add up to 100."""
    points = [int(100 * chance) for chance in chances]
    by_remainder = sorted(
        range(len(points)), key=lambda place: points[place] - 100 * chances[place]
    )
    for place in by_remainder[: 100 - sum(points)]:
        points[place] += 1
    return [
        localised(f"{point}%") if 0 < point < 100 else percent(chance)
        for point, chance in zip(points, chances, strict=True)
    ]


def signed_percent(value: float, places: int = 2) -> str:
    return localised(f"{value:+z.{places}%}").replace("-", "−")


def count_text(count: float, places: int = 0) -> str:
    return (
        localised(f"{count:+.{places}f}").replace("-", "−")
        if round(count, places)
        else localised(f"{0:.{places}f}")
    )


def end_name(end: DealerEnd) -> str:
    names = {Ending.NATURAL: _("Blackjack"), Ending.TRICK: _("Trick"), Ending.BUST: _("Bust")}
    return names.get(end.ending, str(end.total))


def caveat_text(advice: Advice) -> str:
    """Why some value is an estimate, or nothing if none is."""
    return _(_CAVEATS[advice.caveat]) if advice.caveat else ""


def insuring(seen: Sight) -> bool:
    return Move.INSURE in seen.moves


def move_text(move: Move, seen: Sight) -> str:
    even_money = move is Move.INSURE and seen.hand.natural and seen.rules.even_money
    return _("Even money") if even_money else move_name(move, seen.rules)


def situation_text(seen: Sight, heading: bool = False) -> str:
    """The hand and what it faces, to stand within a sentence or as a `heading`."""
    hand = seen.hand
    if hand.natural and insuring(seen):
        ours = blackjack_name(seen.rules)
    elif Move.SPLIT in seen.moves and hand.cards[0].value == hand.cards[1].value:
        ours = pair_label(*(card.value for card in hand.cards))
    elif heading and hand.soft:
        ours = _("Soft {total}").format(total=hand.total)
    else:
        ours = held_text(hand, seen.rules)
    if seen.hole:
        theirs = total_text(*best_total([seen.up.value, seen.hole.value]))
        return _("{hand} against the dealer's {total}").format(hand=ours, total=theirs)
    if seen.up.value == 1:
        return _("{hand} against an Ace").format(hand=ours)
    return _("{hand} against {card}").format(hand=ours, card=seen.up.value)


def units_text(seen: Sight) -> str:
    """What the value of each move measures."""
    if seen.trial:
        return _("Expected gain for the whole round")
    if seen.hand.stake == CHIP:
        return _("Expected gain on 1 chip")
    return _("Expected gain on {chips} chips").format(chips=chips_text(seen.hand.stake))


def worth_text(value: float, seen: Sight) -> str:
    """A value for a unit of the stake, as a signed number of chips."""
    places = 2 if seen.hand.stake < 10_000 * CHIP else 0
    return localised(f"{value * seen.hand.stake / CHIP:+z,.{places}f}").replace("-", "−")


def amount_text(hundredths: float) -> str:
    """An expected gain or loss, without its sign."""
    amount = localised(f"{hundredths / CHIP:,.{2 if hundredths < 10_000 * CHIP else 0}f}")
    if amount == localised("0.00"):
        return _("under 0.01 chips")
    return _("{chips} chips").format(chips=amount)


def verdict_text(grade: "Grade", move: Move) -> str:
    seen = grade.seen
    if grade.is_mistake(move):
        text = _("{right} was better than {move} on {situation}, by {amount}.")
    elif move in grade.advice.daring:
        return daring_text(seen, grade.advice)
    elif move is not grade.right:
        text = _("{move} was no mistake on {situation}.")
    elif not grade.disputed:
        text = _("{move} was best on {situation}.")
    elif grade.ruling.index:
        text = _("{move} was right on {situation}, by your index.")
    else:
        text = _("{move} was right on {situation}, by the chart.")
    return text.format(
        right=move_text(grade.right, seen),
        move=move_text(move, seen),
        situation=situation_text(seen),
        amount=amount_text(grade.cost(move)),
    )


def unused_power_text(seen: Sight) -> str:
    """A reminder, if the power could be used on this hand now or to save it from a bust."""
    if seen.trial is None:
        return ""
    hands = (seen.hand, seen.hand.ended(Status.BUST))
    if all(seen.trial.standing.power_fault(hand) for hand in hands):
        return ""
    return _("The figures leave your power unused.")


def daring_text(seen: Sight, advice: Advice) -> str:
    if not advice.daring:
        return ""
    text = _("Counting on your power to save a bust, {move} is best.")
    return text.format(move=move_text(advice.daring[0], seen))


def no_answer_text(reason: str) -> str:
    return _("The coach cannot work this out: {reason}. Play goes on without it.").format(
        reason=reason
    )
