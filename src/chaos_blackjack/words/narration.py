"""The game in plain words: totals, results and the log of a round."""

from collections.abc import Sequence

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.ceiling import CEILING
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.events import Reason, Result
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.money import chips_text, signed_text
from chaos_blackjack.engine.picture import HandPicture, Picture, SeatPicture
from chaos_blackjack.engine.rules import HALF, INSURANCE_PAYS, Rules, Table
from chaos_blackjack.language import _

_MOVE_VERBS = {
    Move.HIT: "hits",
    Move.DOUBLE: "doubles",
    Move.SPLIT: "splits",
    Move.SURRENDER: "surrenders",
    Move.INSURE: "takes insurance",
    Move.DECLINE: "declines insurance",
    Move.SIT_OUT: "sits this round out",
}
_REASONS = {
    (Result.WIN, Reason.BUST): "Dealer busts",
    (Result.WIN, Reason.BLACKJACK): "{blackjack} pays {rules.blackjack_pays}",
    (Result.WIN, Reason.TRICK): "{trick} pays {rules.trick_pays}",
    (Result.WIN, Reason.TOTAL): "{ours} beats {theirs}",
    (Result.WIN, Reason.MORE_CARDS): "Wins with more cards",
    (Result.WIN, Reason.HIGH_CARD): "Wins with the highest card",
    (Result.LOSE, Reason.BUST): "Bust on {ours}",
    (Result.LOSE, Reason.SURRENDER): "Surrendered",
    (Result.LOSE, Reason.BLACKJACK): "Dealer has Blackjack",
    (Result.LOSE, Reason.TRICK): "Dealer wins with a trick",
    (Result.LOSE, Reason.TOTAL): "{ours} loses to {theirs}",
    (Result.LOSE, Reason.MORE_CARDS): "Dealer wins with more cards",
    (Result.LOSE, Reason.HIGH_CARD): "Dealer wins with the highest card",
    (Result.PUSH, Reason.BLACKJACK): "Both have Blackjack",
    (Result.PUSH, Reason.HIGH_CARD): "Level in every way",
}
_TIES = {Result.WIN: ", and ties win", Result.LOSE: ", and ties lose", Result.PUSH: ""}


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def table_name(table: Table) -> str:
    return table.value.capitalize()


def move_name(move: Move, rules: Rules) -> str:
    return "Stick" if move is Move.STAND and rules.table is Table.PONTOON else move.capitalize()


def blackjack_name(rules: Rules) -> str:
    return "Two-card 21" if rules.table is Table.PONTOON else "Blackjack"


def trick_name(rules: Rules) -> str:
    return "Five-card trick" if rules.trick_cards == 5 else f"{rules.trick_cards}-card trick"


def total_text(total: int, soft: bool) -> str:
    """Soft marks a total that one more card could improve without risk."""
    if soft and total == 11:
        return "Ace"
    return f"soft {total}" if soft and total < 21 else str(total)


def held_text(hand: Hand | HandPicture, rules: Rules) -> str:
    """The total. 21 is soft only in a seat's hand that may still take a card."""
    playing = hand.stake and hand.status is Status.OPEN and not rules.ends_turn_on_21
    if playing and hand.soft and hand.total == 21:
        return "soft 21"
    return total_text(hand.total, hand.soft)


def hand_text(hand: HandPicture, rules: Rules) -> str:
    """The best total, with whatever is special about it."""
    if hand.status is Status.BUST:
        return f"{hand.total}, bust"
    if hand.status is Status.TRICK:
        return f"{hand.total}, trick"
    if hand.blackjack and rules.ends_turn_on_21:
        return f"21, {blackjack_name(rules)}"
    return held_text(hand, rules)


def reason_text(settled: ev.Settled, picture: Picture, rules: Rules) -> str:
    ours = picture.seats[settled.seat].hands[settled.hand].total
    if settled.reason is Reason.TOTAL and ours == picture.dealer.total:
        return f"Level on {ours}{_TIES[settled.result]}"
    wording = _REASONS[settled.result, settled.reason]
    if picture.seats[settled.seat].hands[settled.hand].tally:
        wording = wording.partition(" pays ")[0]  # boons have changed what it pays
    return wording.format(
        ours=ours,
        theirs=picture.dealer.total,
        blackjack=blackjack_name(rules),
        trick=trick_name(rules),
        rules=rules,
    )


_FOR_NOTHING = {Result.WIN: "unpaid", Result.LOSE: "free", Result.PUSH: "push"}


def net_text(net: int) -> str:
    return signed_text(net) if net else "push"


def ceiling_text(names: Sequence[str]) -> str:
    full = [f"The purse of {name} is full." for name in names]
    return " ".join([*full, f"No win takes a purse past {chips_text(CEILING)} chips."])


def result_text(settled: ev.Settled, picture: Picture, rules: Rules) -> str:
    """Why and how much: "Dealer wins with more cards, −10"."""
    amount = signed_text(settled.net) if settled.net else _FOR_NOTHING[settled.result]
    return f"{reason_text(settled, picture, rules)}, {amount}"


def seat_result_text(seat: SeatPicture, picture: Picture, rules: Rules) -> str:
    parts = [result_text(hand.settled, picture, rules) for hand in seat.hands if hand.settled]
    if seat.insurance_net:
        parts.append(f"Insurance, {signed_text(seat.insurance_net)}")
    if len(parts) > 1:
        parts.append(f"In all, {signed_text(seat.net)}")
    return ". ".join(parts)


def outcome_text(played: Sequence[tuple[str, SeatPicture]], picture: Picture, rules: Rules) -> str:
    """How the round ended for the people who played it, each given with their name."""
    if len(played) == 1 and len(played[0][1].hands) == 1:
        return seat_result_text(played[0][1], picture, rules)
    dealer = _("Dealer has {hand}").format(hand=hand_text(picture.dealer, rules))
    return " · ".join([dealer, *(_seat_summary(name, seat) for name, seat in played)])


def _seat_summary(name: str, seat: SeatPicture) -> str:
    text = _("{name} {amount} with insurance") if seat.insurance_net else _("{name} {amount}")
    return text.format(name=name, amount=net_text(seat.net))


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


def event_text(event: ev.Event, picture: Picture, rules: Rules, names: Sequence[str]) -> str:
    """One line of the log, or nothing. `picture` is the table after the event."""

    def who(seat: int, hand: int) -> str:
        return names[seat] + (f" (hand {hand + 1})" if len(picture.seats[seat].hands) > 1 else "")

    match event:
        case ev.Opened(discarded=discarded):
            return "A new round." if discarded else "A new round. The dealer shuffles."
        case ev.BetPlaced(seat, amount):
            return f"{names[seat]} bets {chips_text(amount)}."
        case ev.Moved(seat, hand, move, paid):
            verb = _MOVE_VERBS.get(move, f"{move_name(move, rules).lower()}s")
            return f"{who(seat, hand)} {verb}{f' for {chips_text(paid)}' if paid else ''}."
        case ev.CardDealt(seat, hand, card, 11, True):
            return f"{who(seat, hand)} draws the {card.name}."
        case ev.CardDealt(seat, hand, card):
            total = hand_text(picture.seats[seat].hands[hand], rules)
            return f"{who(seat, hand)} draws the {card.name}: {total}."
        case ev.DealerDrew(card, 11, True):
            return f"Dealer draws the {card.name}."
        case ev.DealerDrew(card):
            return f"Dealer draws the {card.name}: {hand_text(picture.dealer, rules)}."
        case ev.HoleDealt():
            return "Dealer takes a card face down."
        case ev.Peeked(natural):
            return f"Dealer peeks: {'Blackjack' if natural else 'no Blackjack'}."
        case ev.HoleTurned(card) | ev.HoleShown(card):
            return f"Dealer turns the {card.name}: {hand_text(picture.dealer, rules)}."
        case ev.Refilled():
            return "The shoe is empty. The discards are shuffled and dealt on."
        case ev.InsuranceSettled(seat, net):
            return (
                f"{names[seat]}: insurance {'pays' if net > 0 else 'is lost'}, {signed_text(net)}."
            )
        case ev.Settled(seat, hand):
            return f"{who(seat, hand)}: {result_text(event, picture, rules)}."
        case ev.Invoked(_, text):
            return text
        case ev.FavourChanged(_, change, level) if change:
            return f"Favour {'rises' if change > 0 else 'falls'} to {level}."
        case ev.Raised(seat, hand, paid):
            return f"{who(seat, hand)} raises by {chips_text(paid)}."
        case ev.CardRemoved(seat, hand, card, total, soft):
            return f"{who(seat, hand)} is rid of the {card.name}: {total_text(total, soft)}."
        case ev.LimitSet(bust_over):
            return f"A hand now busts only above {bust_over}."
        case ev.Foreseen(None):
            return "The next card goes under the deck."
        case ev.Foreseen(Card() as card):
            return f"The next card is the {card.name}."
        case ev.Tallied(label=label, amount=amount, total=total):
            return f"{label}: {signed_text(amount)}, making {signed_text(total)}."
    return ""
