"""The game in plain words: totals, results and the log of a round."""

from collections.abc import Sequence

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.bending import mark_id
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.ceiling import CEILING
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.money import Ratio, chips_text, signed_text
from chaos_blackjack.engine.picture import HandPicture, Picture, SeatPicture
from chaos_blackjack.engine.result import Reason, Result
from chaos_blackjack.engine.rules import HALF, INSURANCE_PAYS, Rules, Table
from chaos_blackjack.language import N_, _

_TABLE_NAMES = {
    Table.CHAOS: N_("Chaos"),
    Table.PONTOON: N_("Pontoon"),
    Table.CASINO: N_("Casino"),
    Table.ASCENSION: N_("Ascension"),
    Table.TRAINING: N_("Training"),
}
_MOVE_NAMES = {
    Move.HIT: N_("Hit"),
    Move.STAND: N_("Stand"),
    Move.DOUBLE: N_("Double"),
    Move.SPLIT: N_("Split"),
    Move.SURRENDER: N_("Surrender"),
    Move.INSURE: N_("Insure"),
    Move.DECLINE: N_("Decline"),
    Move.SIT_OUT: N_("Sit out"),
}
_MOVES_MADE = {
    Move.HIT: N_("{name} hits."),
    Move.STAND: N_("{name} stands."),
    Move.DOUBLE: N_("{name} doubles."),
    Move.SPLIT: N_("{name} splits."),
    Move.SURRENDER: N_("{name} surrenders."),
    Move.INSURE: N_("{name} takes insurance."),
    Move.DECLINE: N_("{name} declines insurance."),
    Move.SIT_OUT: N_("{name} sits this round out."),
}
_MOVES_PAID_FOR = {
    Move.DOUBLE: N_("{name} doubles for {chips}."),
    Move.SPLIT: N_("{name} splits for {chips}."),
    Move.INSURE: N_("{name} takes insurance for {chips}."),
}
_REASONS = {
    (Result.WIN, Reason.BUST): N_("Dealer busts"),
    (Result.WIN, Reason.TOTAL): N_("{ours} beats {theirs}"),
    (Result.WIN, Reason.MORE_CARDS): N_("Wins with more cards"),
    (Result.WIN, Reason.HIGH_CARD): N_("Wins with the highest card"),
    (Result.LOSE, Reason.BUST): N_("Bust on {ours}"),
    (Result.LOSE, Reason.SURRENDER): N_("Surrendered"),
    (Result.LOSE, Reason.BLACKJACK): N_("Dealer has Blackjack"),
    (Result.LOSE, Reason.TRICK): N_("Dealer wins with a trick"),
    (Result.LOSE, Reason.TOTAL): N_("{ours} loses to {theirs}"),
    (Result.LOSE, Reason.MORE_CARDS): N_("Dealer wins with more cards"),
    (Result.LOSE, Reason.HIGH_CARD): N_("Dealer wins with the highest card"),
    (Result.PUSH, Reason.BLACKJACK): N_("Both have Blackjack"),
    (Result.PUSH, Reason.HIGH_CARD): N_("Level in every way"),
}
_TIES = {
    Result.WIN: N_("Level on {total}, and ties win"),
    Result.LOSE: N_("Level on {total}, and ties lose"),
    Result.PUSH: N_("Level on {total}"),
}
_FOR_NOTHING = {Result.WIN: N_("unpaid"), Result.LOSE: N_("free"), Result.PUSH: N_("push")}


def table_name(table: Table) -> str:
    return _(_TABLE_NAMES[table])


def move_name(move: Move, rules: Rules) -> str:
    return _("Stick") if move is Move.STAND and sticks(rules) else _(_MOVE_NAMES[move])


def sticks(rules: Rules) -> bool:
    """Whether the table says "stick" for stand."""
    return rules.table is Table.PONTOON


def blackjack_name(rules: Rules) -> str:
    return _("Two-card 21") if rules.table is Table.PONTOON else _("Blackjack")


def trick_name(rules: Rules) -> str:
    if rules.trick_cards == 5:
        return _("Five-card trick")
    return _("{cards}-card trick").format(cards=rules.trick_cards)


def pays_text(hand_name: str, odds: Ratio) -> str:
    return _("{hand} pays {odds}").format(hand=hand_name, odds=odds)


def total_text(total: int, soft: bool) -> str:
    """Soft marks a total that one more card could improve without risk."""
    if soft and total == 11:
        return _("Ace")
    return _("soft {total}").format(total=total) if soft and total < 21 else str(total)


def is_called_soft(hand: Hand | HandPicture, rules: Rules) -> bool:
    """A lone Ace is not, and 21 is only in a seat's hand that may still take a card."""
    playing = bool(hand.stake) and hand.status is Status.OPEN and not rules.ends_turn_on_21
    return hand.soft and (11 < hand.total < 21 or (hand.total == 21 and playing))


def held_text(hand: Hand | HandPicture, rules: Rules) -> str:
    if is_called_soft(hand, rules):
        return _("soft {total}").format(total=hand.total)
    return total_text(hand.total, hand.soft)


def hand_text(hand: HandPicture, rules: Rules) -> str:
    """The best total, with whatever is special about it."""
    if hand.status is Status.BUST:
        return _("{total}, bust").format(total=hand.total)
    if hand.status is Status.TRICK:
        return _("{total}, trick").format(total=hand.total)
    if hand.blackjack and rules.ends_turn_on_21:
        return _("21, {hand}").format(hand=blackjack_name(rules))
    return held_text(hand, rules)


def reason_text(settled: ev.Settled, picture: Picture, rules: Rules) -> str:
    hand, theirs = picture.seats[settled.seat].hands[settled.hand], picture.dealer.total
    match settled.result, settled.reason:
        case result, Reason.TOTAL if hand.total == theirs:
            if hand.tally and hand.tally[0].source == mark_id(Mark.BRASS):
                return _("Level on {total}, and brass decides").format(total=theirs)
            return _(_TIES[result]).format(total=theirs)
        case Result.WIN, Reason.BLACKJACK:
            name, odds = blackjack_name(rules), rules.blackjack_pays
        case Result.WIN, Reason.TRICK:
            name, odds = trick_name(rules), rules.trick_pays
        case outcome:
            return _(_REASONS[outcome]).format(ours=hand.total, theirs=theirs)
    return name if hand.tally else pays_text(name, odds)  # boons change what it pays


def net_text(net: int) -> str:
    return signed_text(net) if net else _("push")


def is_unpaid_win(seat: SeatPicture) -> bool:
    """Whether the seat is level only because a win paid nothing, as at the purse's ceiling."""
    settled = [hand.settled for hand in seat.hands if hand.settled]
    return not seat.net and any(each.result is Result.WIN and not each.net for each in settled)


def ceiling_text(names: Sequence[str]) -> str:
    full = [_("The purse of {name} is full.").format(name=name) for name in names]
    rule = _("No win takes a purse past {chips} chips.").format(chips=chips_text(CEILING))
    return " ".join([*full, rule])


def result_text(settled: ev.Settled, picture: Picture, rules: Rules) -> str:
    """Why and how much: "Dealer wins with more cards, −10"."""
    amount = signed_text(settled.net) if settled.net else _(_FOR_NOTHING[settled.result])
    return _("{reason}, {amount}").format(
        reason=reason_text(settled, picture, rules), amount=amount
    )


def seat_result_text(seat: SeatPicture, picture: Picture, rules: Rules) -> str:
    parts = [result_text(hand.settled, picture, rules) for hand in seat.hands if hand.settled]
    if seat.insurance_net:
        parts.append(_("Insurance, {amount}").format(amount=signed_text(seat.insurance_net)))
    if len(parts) > 1:
        parts.append(_("In all, {amount}").format(amount=signed_text(seat.net)))
    return ". ".join(parts)


def outcome_text(played: Sequence[tuple[str, SeatPicture]], picture: Picture, rules: Rules) -> str:
    """How the round ended for the people who played it, each given with their name."""
    if len(played) == 1 and len(played[0][1].hands) == 1:
        return seat_result_text(played[0][1], picture, rules)
    dealer = _("Dealer has {hand}").format(hand=hand_text(picture.dealer, rules))
    return " · ".join([dealer, *(_seat_summary(name, seat) for name, seat in played)])


def _seat_summary(name: str, seat: SeatPicture) -> str:
    text = _("{name} {amount} with insurance") if seat.insurance_net else _("{name} {amount}")
    amount = _("unpaid") if is_unpaid_win(seat) else net_text(seat.net)
    return text.format(name=name, amount=amount)


def turn_text(name: str, asked: ev.Asked, picture: Picture, rules: Rules) -> str:
    hands = picture.seats[asked.seat].hands
    if len(hands) > 1:
        text = _("{name}, hand {number} of {hands}: {ours} against the dealer's {theirs}")
    else:
        text = _("{name}: {ours} against the dealer's {theirs}")
    ours, theirs = hand_text(hands[asked.hand], rules), hand_text(picture.dealer, rules)
    return text.format(name=name, number=asked.hand + 1, hands=len(hands), ours=ours, theirs=theirs)


def insurance_text(name: str, hand: HandPicture) -> str:
    return _("{name}: insure for {chips} against a Blackjack? It pays {odds}.").format(
        name=name, chips=chips_text(HALF.of(hand.stake)), odds=INSURANCE_PAYS
    )


def even_money_text(name: str, hand: HandPicture) -> str:
    return _("{name}: take even money, a sure win of {chips}?").format(
        name=name, chips=chips_text(hand.stake)
    )


def _move_text(name: str, move: Move, paid: int, rules: Rules) -> str:
    if paid:
        return _(_MOVES_PAID_FOR[move]).format(name=name, chips=chips_text(paid))
    text = _("{name} sticks.") if move is Move.STAND and sticks(rules) else _(_MOVES_MADE[move])
    return text.format(name=name)


def event_text(event: ev.Event, picture: Picture, rules: Rules, names: Sequence[str]) -> str:
    """One line of the log, or nothing. `picture` is the table after the event."""

    def who(seat: int, hand: int) -> str:
        if len(picture.seats[seat].hands) == 1:
            return names[seat]
        return _("{name} (hand {number})").format(name=names[seat], number=hand + 1)

    match event:
        case ev.Opened(discarded=discarded):
            return _("A new round.") if discarded else _("A new round. The dealer shuffles.")
        case ev.BetPlaced(seat, amount):
            return _("{name} bets {chips}.").format(name=names[seat], chips=chips_text(amount))
        case ev.Moved(seat, hand, move, paid):
            return _move_text(who(seat, hand), move, paid, rules)
        case ev.CardDealt(seat, hand, card, 11, True):
            return _("{name} draws the {card}.").format(name=who(seat, hand), card=card.name)
        case ev.CardDealt(seat, hand, card):
            held = hand_text(picture.seats[seat].hands[hand], rules)
            return _("{name} draws the {card}: {hand}.").format(
                name=who(seat, hand), card=card.name, hand=held
            )
        case ev.DealerDrew(card, 11, True):
            return _("Dealer draws the {card}.").format(card=card.name)
        case ev.DealerDrew(card):
            held = hand_text(picture.dealer, rules)
            return _("Dealer draws the {card}: {hand}.").format(card=card.name, hand=held)
        case ev.HoleDealt():
            return _("Dealer takes a card face down.")
        case ev.Peeked(natural):
            return _("Dealer peeks: Blackjack.") if natural else _("Dealer peeks: no Blackjack.")
        case ev.HoleTurned(card):
            held = hand_text(picture.dealer, rules)
            return _("Dealer turns the {card}: {hand}.").format(card=card.name, hand=held)
        case ev.Refilled():
            return _("The shoe is empty. The discards are shuffled and dealt on.")
        case ev.InsuranceSettled(seat, net):
            if net > 0:
                line = _("{name}: insurance pays, {amount}.")
            else:
                line = _("{name}: insurance is lost, {amount}.")
            return line.format(name=names[seat], amount=signed_text(net))
        case ev.Settled(seat, hand):
            result = result_text(event, picture, rules)
            return _("{name}: {result}.").format(name=who(seat, hand), result=result)
    if picture.standing is None:
        return ""
    from chaos_blackjack.words.tally import bent_text  # late: only a trial needs the campaign

    return bent_text(event, picture, rules, who(0, getattr(event, "hand", 0)))
