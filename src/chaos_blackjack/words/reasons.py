"""Why the right move beats another, in words that are made only of figures from the advice."""

from collections.abc import Callable

from chaos_blackjack.engine.cards import RANK_VALUES, RANKS
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Status, add_value
from chaos_blackjack.engine.rules import INSURANCE_PAYS, Rules
from chaos_blackjack.engine.visibility import Sight, next_card_chances
from chaos_blackjack.language import N_, _, localised
from chaos_blackjack.odds.advice import Advice, Ending
from chaos_blackjack.records.grading import Grade, Ground, Ruling
from chaos_blackjack.words.coach import amount_text, count_text, insuring, percent, whole_percents
from chaos_blackjack.words.narration import held_text, sticks, total_text

_ROUNDING = 1e-9
_NEAR_SURRENDER = -0.4
"""Nobody thinks of surrendering a hand that is worth more."""
_DOINGS = {
    Move.HIT: N_("hitting"),
    Move.STAND: N_("standing"),
    Move.DOUBLE: N_("doubling"),
    Move.SPLIT: N_("splitting"),
    Move.SURRENDER: N_("surrendering"),
    Move.INSURE: N_("insuring"),
    Move.DECLINE: N_("declining"),
}


def explain(grade: Grade, played: Move | None = None) -> str:
    """It compares the right move with the one `played`, or else with the next best."""
    sentences = [_index_text(grade.ruling, grade.seen.rules)]
    if _is_argued(grade, played):
        sentences.append(_argument(grade, played))
    elif grade.ruling.ground is Ground.CHART:
        sentences.append(_chart_text(grade))
    if grade.disputed:
        sentences.append(_dispute_text(grade, erred=_is_argued(grade, played)))
    return " ".join(filter(None, sentences))


def tells_the_risk(grade: Grade, played: Move | None = None) -> bool:
    """Whether `explain` gives the chance of busting, which then need not be shown again."""
    if len(grade.seen.moves) == 1 or insuring(grade.seen) or not _is_argued(grade, played):
        return False
    return bool(grade.seen.next) or "{risk}" in _reason(grade, _rival(grade, played))


def _is_argued(grade: Grade, played: Move | None) -> bool:
    """The figures make no case for a move that they put second, except against a worse one."""
    return not grade.disputed or (played is not None and grade.is_mistake(played))


def _index_text(ruling: Ruling, rules: Rules) -> str:
    index = ruling.index
    if index is None:
        return ""
    reached = ruling.move is index.move
    if ruling.system.balanced and reached:
        text = _("Your index has {move} from a true count of {index}, and here it is {count}.")
    elif ruling.system.balanced:
        text = _("Your index has {move} only from a true count of {index}, and here it is {count}.")
    elif reached:
        text = _("Your index has {move} from a running count of {index}, and here it is {count}.")
    else:
        text = _(
            "Your index has {move} only from a running count of {index}, and here it is {count}."
        )
    return text.format(
        move=_doing(index.move, rules),
        index=count_text(index.count),
        count=count_text(ruling.count),
    )


def _chart_text(grade: Grade) -> str:
    if insuring(grade.seen):
        return _("The chart never insures.")
    return _("The chart calls for {move}.").format(move=_doing(grade.right, grade.seen.rules))


def _dispute_text(grade: Grade, erred: bool) -> str:
    if erred:
        text = _("These very cards favour {best} over {right} by {amount}.")
    else:
        text = _(
            "These very cards favour {best} over {right} by {amount}, so neither is a mistake."
        )
    best, rules = grade.advice.best, grade.seen.rules
    amount = amount_text(grade.lead(best))
    return text.format(best=_doing(best, rules), right=_doing(grade.right, rules), amount=amount)


def _argument(grade: Grade, played: Move | None) -> str:
    sight = grade.seen
    if insuring(sight):
        return _why_insurance(grade)
    if sight.moves == (Move.HIT,):
        return _("You may not stand on less than {total}.").format(total=sight.rules.stand_from)
    if len(sight.moves) == 1:
        return _("21 ends the turn, and {stood}.").format(stood=_stood(sight, grade.advice))
    rival = _rival(grade, played)
    reason = _(_reason(grade, rival)).format_map(_figures(sight, grade.advice))
    return _("{reason}: {comparison}.").format(reason=reason, comparison=_compared(grade, rival))


def _rival(grade: Grade, played: Move | None) -> Move:
    if played and played is not grade.right:
        return played
    value = grade.advice.value
    others = [move for move in grade.seen.moves if move is not grade.right]
    if (
        Move.SURRENDER in others[1:]
        and not grade.seen.trial
        and value(grade.right) > _NEAR_SURRENDER
    ):
        others.remove(Move.SURRENDER)
    return max(others, key=value)


def _compared(grade: Grade, rival: Move) -> str:
    sight = grade.seen
    ours, theirs = grade.advice.value(grade.right), grade.advice.value(rival)
    if ours - theirs < _ROUNDING:
        text = _("{best} and {other} are worth the same")
    elif sight.trial and sight.hands > 1:  # the values are the round's, and not this stake's
        text = _("on average {best} is worth {amount} more than {other}")
    elif abs(ours) < _ROUNDING:
        text = _("on average {best} breaks even and {other} loses {other_share} of the stake")
    elif abs(theirs) < _ROUNDING:
        text = _("on average {best} gains {share} of the stake and {other} breaks even")
    elif ours < 0:
        text = _("on average {best} loses {share} of the stake and {other} loses {other_share}")
    elif theirs < 0:
        text = _("on average {best} gains {share} of the stake and {other} loses {other_share}")
    else:
        text = _("on average {best} gains {share} of the stake and {other} gains {other_share}")
    # As many decimals as it takes to tell the two apart, and each from nothing.
    figures = {round(ours, 9), round(theirs, 9), 0.0}
    places = next(
        (n for n in range(4) if len({round(v, n + 2) for v in figures}) == len(figures)), 4
    )
    return text.format(
        best=_doing(grade.right, sight.rules),
        other=_doing(rival, sight.rules),
        amount=amount_text(-grade.lead(rival)),
        share=localised(f"{abs(ours):.{places}%}"),
        other_share=localised(f"{abs(theirs):.{places}%}"),
    )


def _doing(move: Move, rules: Rules) -> str:
    return _("sticking") if move is Move.STAND and sticks(rules) else _(_DOINGS[move])


def _figures(sight: Sight, advice: Advice) -> dict[str, object]:
    """The fields that any reason may name."""
    rules, hand = sight.rules, sight.hand
    card, other = (_("an Ace") if each.value == 1 else each.value for each in hand.cards[:2])
    trick = _("a five-card trick") if rules.trick_cards == 5 else _("a {cards}-card trick")
    wins, _pushes, loses = _outcomes(advice)
    figures: dict[str, object] = {
        "hand": held_text(hand, rules),
        "card": card,
        "other": other,
        "stood": _stood(sight, advice),
        "wins": wins,
        "loses": loses,
        "risk": percent(advice.bust),
        "safe": percent(1 - advice.bust),
        "busts": percent(advice.dealer_chance(Ending.BUST)),
        "strong": percent(_chance(sight, lambda total: 18 <= total <= rules.bust_over)),
        "weak": percent(_chance(sight, lambda total: total < 17)),
        "lower": percent(_chance(sight, lambda total: total < hand.total)),
        "trick": trick.format(cards=rules.trick_cards),
        "odds": rules.trick_pays,
    }
    if sight.next:
        grown = hand.dealt(sight.next, rules, False)
        figures |= {"next": sight.next.name, "total": total_text(grown.total, grown.soft)}
    return figures


def _chance(sight: Sight, wanted: Callable[[int], bool]) -> float:
    """That one more card makes such a total."""
    if sight.trial:
        cards = (sight.next,) if sight.next else sight.trial.unseen
        return sum(wanted(sight.hand.plus(card, sight.rules).total) for card in cards) / len(cards)
    return sum(
        chance
        for rank, chance in next_card_chances(sight).items()
        if wanted(add_value(sight.hand.total, sight.hand.soft, RANK_VALUES[rank])[0])
    )


def _pushes(advice: Advice) -> float:
    return 1 - advice.stand_wins - advice.stand_loses


def _outcomes(advice: Advice) -> list[str]:
    return whole_percents([advice.stand_wins, _pushes(advice), advice.stand_loses])


def _stood(sight: Sight, advice: Advice) -> str:
    if Move.STAND not in sight.moves:
        text = _("you may not stand on {hand}")
    elif advice.stand_loses > 1 - _ROUNDING:
        text = _("{hand} is sure to lose as it is")
    elif advice.stand_wins > 1 - _ROUNDING:
        text = _("{hand} is sure to win as it is")
    elif _pushes(advice) > 1 - _ROUNDING:
        text = _("{hand} is sure to push as it is")
    elif _pushes(advice) < _ROUNDING:
        text = _("keeping {hand} wins {wins} of the time and loses {loses}")
    elif advice.stand_loses < _ROUNDING:
        text = _("keeping {hand} wins {wins} of the time and pushes {pushes}")
    elif advice.stand_wins < _ROUNDING:
        text = _("keeping {hand} pushes {pushes} of the time and loses {loses}")
    else:
        text = _("keeping {hand} wins {wins} of the time, pushes {pushes} and loses {loses}")
    wins, pushes, loses = _outcomes(advice)
    return text.format(
        hand=held_text(sight.hand, sight.rules), wins=wins, pushes=pushes, loses=loses
    )


def _reason(grade: Grade, rival: Move) -> str:
    """A message whose fields are among `_figures`."""
    sight, advice, right = grade.seen, grade.advice, grade.right
    if sight.next:
        return _why_knowing(sight, right)
    if right is Move.STAND:
        return _why_stand(sight, advice, rival)
    if right is Move.HIT:
        return _why_hit(sight, advice, rival)
    if right is Move.DOUBLE:
        return _why_double(sight, advice)
    if right is Move.SPLIT:
        return _why_split(sight, advice)
    if advice.bust:
        return N_("A card busts you {risk} of the time, and {stood}")
    return N_("No card can bust you, but {stood}")


def _why_knowing(sight: Sight, right: Move) -> str:
    """With the next card in view."""
    assert sight.next
    grown = sight.hand.dealt(sight.next, sight.rules, False)
    if right is Move.SPLIT:
        return N_("The next card is the {next}, which goes to the first hand of a split")
    if grown.status is Status.BUST and sight.trial and any(sight.trial.standing.triggered(grown)):
        return N_("The next card is the {next}, and a boon saves you from busting on it")
    if grown.status is Status.BUST:
        return N_("The next card is the {next}, which busts you, and {stood}")
    if grown.status is Status.TRICK:
        return N_("The next card is the {next}, which makes {trick}")
    if right in (Move.HIT, Move.DOUBLE):
        return N_("The next card is the {next}, which makes {total}")
    return N_("The next card is the {next}, which would make {total}, and {stood}")


def _why_stand(sight: Sight, advice: Advice, rival: Move) -> str:
    dealer_busts = advice.dealer_chance(Ending.BUST)
    if rival is Move.SPLIT:
        return N_("A split breaks up the hand and needs a second stake, while {stood}")
    if rival is Move.SURRENDER and sight.trial:  # where a boon may change its price
        return N_("Surrender gives up the hand, while {stood}")
    if rival is Move.SURRENDER:
        return N_("Surrender always loses half the stake, while {stood}")
    if advice.bust > 1 - _ROUNDING:
        return N_("Any card busts you, and {stood}")
    if not advice.bust and _chance(sight, lambda total: total < sight.hand.total):
        return N_("A card cannot bust you but lowers your total {lower} of the time, and {stood}")
    if not advice.bust:
        return N_("No card can bust you, but {stood}")
    if dealer_busts and advice.stand_loses + dealer_busts > 1 - _ROUNDING:
        return N_(
            "A card busts you {risk} of the time, so wait for the dealer to bust, "
            "which wins {wins} of the time and loses {loses}"
        )
    return N_("A card busts you {risk} of the time, and {stood}")


def _why_hit(sight: Sight, advice: Advice, rival: Move) -> str:
    if Move.STAND not in sight.moves and advice.bust:
        return N_("You may not stand on {hand}, and a card busts you {risk} of the time")
    if rival is Move.SPLIT and not advice.dealer_chance(Ending.BUST):
        return N_("A split puts a second stake against a dealer who cannot bust")
    if rival is Move.DOUBLE and advice.bust:
        return N_("A double puts twice the stake on one card, which busts you {risk} of the time")
    if rival is Move.DOUBLE and _chance(sight, lambda total: total < 17):
        return N_(
            "A double puts twice the stake on one card, "
            "which leaves you stuck under 17 in {weak} of hands"
        )
    if rival is Move.SPLIT:
        return N_(
            "A split puts a second stake against a dealer who busts {busts} of the time, "
            "which is too seldom for these cards"
        )
    if len(sight.hand.cards) + 1 == sight.rules.trick_cards and advice.bust < 1:
        return _why_trick(sight, advice)
    if rival is Move.SURRENDER and not sight.trial:
        if advice.bust:
            return N_(
                "Surrender always loses half the stake, while a card makes 18 or better {strong} "
                "of the time and busts you {risk}"
            )
        return N_("Surrender always loses half the stake, while no card can bust you")
    if advice.bust:
        return N_("A card busts you {risk} of the time, but {stood}")
    return N_("No card can bust you, and {stood}")


def _why_trick(sight: Sight, advice: Advice) -> str:
    """In a trial it names no odds, since boons change what a trick pays."""
    if sight.trial and advice.bust:
        return N_("One more card makes {trick} {safe} of the time")
    if sight.trial:
        return N_("Any card makes {trick}")
    if advice.bust:
        return N_("One more card makes {trick}, paying {odds}, {safe} of the time")
    return N_("Any card makes {trick}, paying {odds}")


def _why_double(sight: Sight, advice: Advice) -> str:
    if not _chance(sight, lambda total: 18 <= total <= sight.rules.bust_over):
        return N_("The dealer busts {busts} of the time, which makes a second stake worthwhile")
    if not advice.dealer_chance(Ending.BUST):
        return N_("One card makes 18 or better {strong} of the time")
    return N_(
        "One card makes 18 or better {strong} of the time and the dealer busts {busts}, "
        "which makes a second stake worthwhile"
    )


def _why_split(sight: Sight, advice: Advice) -> str:
    first, second = sight.hand.cards
    if first.value != second.value:
        return N_("Two hands starting from {card} and {other} do better than one {hand}")
    if advice.value(Move.SPLIT) < 0:
        return N_(
            "This is a losing hand, but two hands starting from {card} lose less than one {hand}"
        )
    if first.value == 1 or not advice.dealer_chance(Ending.BUST):
        return N_("Two hands starting from {card} do better than one {hand}")
    return N_(
        "Two hands starting from {card} do better than one {hand} "
        "against a dealer who busts {busts} of the time"
    )


def _why_insurance(grade: Grade) -> str:
    sight, advice = grade.seen, grade.advice
    tens = sum(n for rank, n in zip(RANKS, sight.unseen, strict=True) if RANK_VALUES[rank] == 10)
    unseen = sum(sight.unseen)
    one_in = (INSURANCE_PAYS.win + INSURANCE_PAYS.per) // INSURANCE_PAYS.per
    if grade.right is Move.DECLINE and tens * one_in > unseen:
        return _(
            "{tens} of the {unseen} unseen cards would give the dealer Blackjack, "
            "but insuring leaves too few chips to play the hand at its best."
        ).format(tens=tens, unseen=unseen)
    if tens * one_in < unseen:
        text = _(
            "{tens} of the {unseen} unseen cards would give the dealer Blackjack, "
            "fewer than the 1 in {odds} that insurance needs to break even"
        )
    elif tens * one_in == unseen:
        text = _(
            "{tens} of the {unseen} unseen cards would give the dealer Blackjack, "
            "exactly the 1 in {odds} that insurance needs to break even"
        )
    else:
        text = _(
            "{tens} of the {unseen} unseen cards would give the dealer Blackjack, "
            "more than the 1 in {odds} that insurance needs to break even"
        )
    if not sight.hand.natural:
        whole = _("{reason}.")
    elif sight.rules.even_money:
        whole = _(
            "{reason}: on average even money gains {share} of the stake and declining {rest}."
        )
    else:
        whole = _("{reason}: on average insuring gains {share} of the stake and declining {rest}.")
    return whole.format(
        reason=text.format(tens=tens, unseen=unseen, odds=one_in),
        share=localised(f"{advice.value(Move.INSURE):.1%}"),
        rest=localised(f"{advice.value(Move.DECLINE):.1%}"),
    )
