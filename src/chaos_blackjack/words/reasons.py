"""Why the best move is best, in one sentence that is made only of figures from the advice."""

from chaos_blackjack.engine.cards import RANK_VALUES, RANKS, Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Status, add_value
from chaos_blackjack.engine.rules import INSURANCE_PAYS, Rules, Table
from chaos_blackjack.engine.visibility import Sight, next_card_chances
from chaos_blackjack.language import N_, _
from chaos_blackjack.odds.advice import Advice, Ending
from chaos_blackjack.words.coach import loss_text, percent
from chaos_blackjack.words.narration import held_text, total_text

_ROUNDING = 1e-9
_DOINGS = {
    Move.HIT: N_("hitting"),
    Move.STAND: N_("standing"),
    Move.DOUBLE: N_("doubling"),
    Move.SPLIT: N_("splitting"),
    Move.SURRENDER: N_("surrendering"),
}


def why(sight: Sight, advice: Advice) -> str:
    best = advice.best
    if best in (Move.INSURE, Move.DECLINE):
        return _why_insurance(sight, advice)
    if len(advice.values) == 1 and best is Move.HIT:
        return _("You may not stand on less than {total}.").format(total=sight.rules.stand_from)
    if len(advice.values) == 1:
        text = _("21 ends the turn, and this one wins {chance} of the time.")
        return text.format(chance=percent(advice.stand_wins))
    explain = {
        Move.STAND: _why_stand,
        Move.HIT: _why_hit,
        Move.DOUBLE: _why_double,
        Move.SPLIT: _why_split,
        Move.SURRENDER: _why_surrender,
    }[best]
    reason = _why_knowing(sight, advice, sight.next) if sight.next else explain(sight, advice)
    return _("{reason}: {comparison}.").format(reason=reason, comparison=_compared(sight, advice))


def _compared(sight: Sight, advice: Advice) -> str:
    """The best move beside the next best."""
    others = (entry for entry in advice.values if entry.move is not advice.best)
    second, theirs = max(others, key=lambda entry: entry.value)
    ours = advice.value(advice.best)
    if ours - theirs < _ROUNDING:
        text = _("{best} and {other} are worth the same")
    elif sight.trial and sight.hands > 1:  # the values are the round's, and not this stake's
        text = _("on average {best} is worth {amount} more than {other}")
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
        best=_doing(advice.best, sight.rules),
        other=_doing(second, sight.rules),
        amount=loss_text(sight, advice, second),
        share=f"{abs(ours):.{places}%}",
        other_share=f"{abs(theirs):.{places}%}",
    )


def _doing(move: Move, rules: Rules) -> str:
    sticks = move is Move.STAND and rules.table is Table.PONTOON
    return _("sticking") if sticks else _(_DOINGS[move])


def _is_slim(advice: Advice) -> bool:
    """Whether the chance of winning by standing is a reason not to."""
    return 0.005 <= advice.stand_wins < 0.5 and advice.best is not Move.STAND


def _stood(sight: Sight, advice: Advice) -> str:
    if Move.STAND not in sight.moves:
        text = _("you may not stand on {hand}")
    elif advice.stand_wins < _ROUNDING:
        text = _("{hand} cannot win as it is")
    elif _is_slim(advice):
        text = _("{hand} wins only {chance} of the time as it is")
    else:
        text = _("{hand} wins {chance} of the time as it is")
    return text.format(hand=held_text(sight.hand, sight.rules), chance=percent(advice.stand_wins))


def _why_knowing(sight: Sight, advice: Advice, card: Card) -> str:
    """With the next card in view."""
    grown = sight.hand.dealt(card, sight.rules, False)
    if advice.best is Move.SPLIT:
        text = _("The next card is the {card}, which goes to the first hand of a split")
    elif grown.status is Status.BUST and sight.trial and any(sight.trial.standing.triggered(grown)):
        text = _("The next card is the {card}, and a boon saves you from busting on it")
    elif grown.status is Status.BUST:
        text = _("The next card is the {card}, which busts you, and {reason}")
    elif grown.status is Status.TRICK:
        text = _("The next card is the {card}, which makes {trick}")
    elif advice.best in (Move.HIT, Move.DOUBLE):
        text = _("The next card is the {card}, which makes {total}")
    else:
        text = _("The next card is the {card}, which would make {total}, and {reason}")
    return text.format(
        card=card.name,
        total=total_text(grown.total, grown.soft),
        trick=_trick(sight.rules),
        reason=_stood(sight, advice),
    )


def _why_stand(sight: Sight, advice: Advice) -> str:
    dealer_busts = advice.dealer_chance(Ending.BUST)
    if not advice.bust:
        text = _("No card can bust you, but {reason}")
    elif dealer_busts and advice.stand_loses + dealer_busts > 1 - _ROUNDING:
        text = _(
            "A card busts you {risk} of the time, "
            "so wait on the {chance} chance that the dealer busts"
        )
    else:
        text = _("A card busts you {risk} of the time, and {reason}")
    return text.format(
        risk=percent(advice.bust), chance=percent(dealer_busts), reason=_stood(sight, advice)
    )


def _is_near_trick(sight: Sight, advice: Advice) -> bool:
    return len(sight.hand.cards) + 1 == sight.rules.trick_cards and advice.bust < 1


def _why_hit(sight: Sight, advice: Advice) -> str:
    if _is_near_trick(sight, advice):
        return _why_trick(sight, advice)
    if advice.bust:
        text = _("A card busts you {risk} of the time, but {reason}")
    else:
        text = _("No card can bust you, and {reason}")
    return text.format(risk=percent(advice.bust), reason=_stood(sight, advice))


def _trick(rules: Rules) -> str:
    text = _("a five-card trick") if rules.trick_cards == 5 else _("a {cards}-card trick")
    return text.format(cards=rules.trick_cards)


def _why_trick(sight: Sight, advice: Advice) -> str:
    """In a trial it names no odds, since boons change what a trick pays."""
    if sight.trial and advice.bust:
        text = _("One more card makes {trick} {chance} of the time")
    elif sight.trial:
        text = _("Any card makes {trick}")
    elif advice.bust:
        text = _("One more card makes {trick}, paying {odds}, {chance} of the time")
    else:
        text = _("Any card makes {trick}, paying {odds}")
    return text.format(
        trick=_trick(sight.rules), odds=sight.rules.trick_pays, chance=percent(1 - advice.bust)
    )


def _why_double(sight: Sight, advice: Advice) -> str:
    strong = sum(
        chance
        for rank, chance in next_card_chances(sight).items()
        if 18 <= add_value(sight.hand.total, sight.hand.soft, RANK_VALUES[rank])[0] <= 21
    )
    return _(
        "The chance that one card makes 18 to 21 is {chance}, "
        "and the dealer busts {busts} of the time"
    ).format(chance=percent(strong), busts=percent(advice.dealer_chance(Ending.BUST)))


def _why_split(sight: Sight, advice: Advice) -> str:
    first, second = (_("an Ace") if card.value == 1 else card.value for card in sight.hand.cards)
    if first == second:
        text = _(
            "Two hands starting from {card} do better than one {hand} "
            "when the dealer busts {busts} of the time"
        )
    else:
        text = _(
            "Two hands starting from {card} and {other} do better than one {hand} "
            "when the dealer busts {busts} of the time"
        )
    return text.format(
        card=first,
        other=second,
        hand=held_text(sight.hand, sight.rules),
        busts=percent(advice.dealer_chance(Ending.BUST)),
    )


def _why_surrender(sight: Sight, advice: Advice) -> str:
    if Move.STAND not in sight.moves:
        text = _("You may not stand on {hand}")
    elif advice.stand_wins < _ROUNDING:
        text = _("Your {hand} cannot win as it is")
    elif _is_slim(advice):
        text = _("Your {hand} wins only {chance} of the time as it is")
    else:
        text = _("Your {hand} wins {chance} of the time as it is")
    reason = text.format(hand=held_text(sight.hand, sight.rules), chance=percent(advice.stand_wins))
    if not advice.bust:
        return reason
    text = _("{reason}, and a card busts you {risk} of the time")
    return text.format(reason=reason, risk=percent(advice.bust))


def tells_the_risk(sight: Sight, advice: Advice) -> bool:
    """Whether `why` gives the chance of busting, which then need not be shown again."""
    if len(advice.values) == 1:
        return False
    if sight.next:
        return True
    if not advice.bust:
        return False
    if advice.best is Move.HIT:
        return not _is_near_trick(sight, advice)
    return advice.best in (Move.STAND, Move.SURRENDER)


def _why_insurance(sight: Sight, advice: Advice) -> str:
    tens = sum(n for rank, n in zip(RANKS, sight.unseen, strict=True) if RANK_VALUES[rank] == 10)
    unseen = sum(sight.unseen)
    one_in = (INSURANCE_PAYS.win + INSURANCE_PAYS.per) // INSURANCE_PAYS.per
    if advice.best is Move.DECLINE and tens * one_in > unseen:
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
        share=f"{advice.value(Move.INSURE):.1%}",
        rest=f"{advice.value(Move.DECLINE):.1%}",
    )
