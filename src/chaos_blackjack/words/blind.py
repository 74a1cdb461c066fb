"""A blind table in words: cards by name and results by amount, and never a total."""

from collections.abc import Sequence

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.picture import Picture, SeatPicture
from chaos_blackjack.engine.result import Reason, Result
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _
from chaos_blackjack.words import narration


def reason_text(settled: ev.Settled, picture: Picture, rules: Rules) -> str:
    match settled.result, settled.reason:
        case Result.WIN, Reason.TOTAL:
            return _("Beats the dealer")
        case Result.LOSE, Reason.TOTAL:
            return _("Dealer wins")
        case Result.PUSH, Reason.TOTAL:
            return _("Level")
        case Result.LOSE, Reason.BUST:
            return _("Bust")
    return narration.reason_text(settled, picture, rules)


def result_text(settled: ev.Settled, picture: Picture, rules: Rules) -> str:
    return _("{reason}, {amount}").format(
        reason=reason_text(settled, picture, rules), amount=narration.net_text(settled.net)
    )


def outcome_text(seat: SeatPicture, picture: Picture, rules: Rules) -> str:
    if not seat.hands:
        return _("You watched this round.")
    first, *others = seat.hands
    if first.settled and not others and not seat.insurance_net:
        return result_text(first.settled, picture, rules)
    return _("In all, {amount}").format(amount=narration.net_text(seat.net))


def turn_text(name: str, asked: ev.Asked, picture: Picture) -> str:
    hands = len(picture.seats[asked.seat].hands)
    text = _("{name}, hand {number} of {hands}: your move") if hands > 1 else _("{name}, your move")
    return text.format(name=name, number=asked.hand + 1, hands=hands)


def event_text(event: ev.Event, picture: Picture, rules: Rules, names: Sequence[str]) -> str:
    """As `narration.event_text`."""
    match event:
        case ev.CardDealt(seat, _hand, card):
            return _("{name} draws the {card}.").format(name=names[seat], card=card.name)
        case ev.DealerDrew(card):
            return _("Dealer draws the {card}.").format(card=card.name)
        case ev.HoleTurned(card):
            return _("Dealer turns the {card}.").format(card=card.name)
        case ev.Settled(seat):
            result = result_text(event, picture, rules)
            return _("{name}: {result}.").format(name=names[seat], result=result)
    return narration.event_text(event, picture, rules, names)
