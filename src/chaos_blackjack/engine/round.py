"""The round machine: one command in, then on to the next decision."""

from collections.abc import Sequence

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.commands import Bet, Command, Move, Offer, Twist, UsePower
from chaos_blackjack.engine.dealer import Dealer, Step
from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.legal import fault, hand_moves, room_to_split
from chaos_blackjack.engine.rules import HALF, INSURANCE_PAYS, Rules
from chaos_blackjack.engine.settlement import awaits_dealer, dealer_draws, settle
from chaos_blackjack.engine.shoe import Shoe
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.engine.state import Phase, Round, Seat
from chaos_blackjack.language import ngettext

_NO_HAND = Hand()
_INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)


def begin(
    rules: Rules, shoe: Shoe, purses: Sequence[int], standing: Standing | None = None
) -> Step:
    """Open a round with one seat a purse, shuffling first if that is due."""
    if not 1 <= len(purses) <= rules.seats:
        complaint = ngettext(
            "this {table} table has one seat, not {given}",
            "this {table} table has 1 to {seats} seats, not {given}",
            rules.seats,
        )
        raise InvalidInputError(
            complaint.format(table=rules.table, seats=rules.seats, given=len(purses))
        )
    shoe = shoe.for_next_round(rules)
    moves = (Move.SIT_OUT,) if len(purses) > 1 else ()
    seats = tuple(map(Seat, purses))
    state = Round(rules, shoe, seats, _NO_HAND, Phase.BETTING, 0, 0, moves, standing=standing)
    size, cut_card = len(shoe.cards), shoe.cut_card(rules)
    opened = ev.Opened(tuple(purses), size, shoe.discarded, cut_card, standing)
    return state, [opened, ev.Asked(0, 0, moves, True)]


def step(state: Round, command: Command) -> Step:
    """The next state and what happened on the way. `state` itself never changes."""
    if why := fault(state, command):
        raise IllegalMoveError(why)
    dealer = Dealer(state)
    match command:
        case Bet(amount):
            return _take_bet(dealer, state.seat, amount)
        case UsePower():
            return _use_power(dealer, state.seat, state.hand)
        case Twist():
            return _twist(dealer, state.seat, command)
        case Offer(offering):
            return _offer(dealer, state.seat, state.hand, offering)
        case Move.SIT_OUT:
            dealer.events.append(ev.Moved(state.seat, 0, command, 0))
            return _ask_for_bet(dealer, state.seat + 1)
        case Move.INSURE | Move.DECLINE:
            return _take_insurance(dealer, state.seat, command)
        case _:
            return _take_move(dealer, state.seat, state.hand, command)


def _take_bet(dealer: Dealer, seat: int, amount: int) -> Step:
    dealer.seats[seat] = Seat(dealer.seats[seat].purse - amount, amount)
    dealer.events.append(ev.BetPlaced(seat, amount))
    if dealer.bending:
        dealer.bending.on_bet(amount)
    return _ask_for_bet(dealer, seat + 1)


def _ask_for_bet(dealer: Dealer, seat: int) -> Step:
    if seat == len(dealer.seats):
        return _deal(dealer)
    # Somebody has to play, so the last seat may sit out only behind a bet.
    may_pass = seat < len(dealer.seats) - 1 or any(other.bet for other in dealer.seats)
    return dealer.ask(Phase.BETTING, seat, 0, (Move.SIT_OUT,) if may_pass else ())


def _deal(dealer: Dealer) -> Step:
    firsts = [
        (number, dealer.deal_to(number, 0, Hand(stake=seat.bet)))
        for number, seat in enumerate(dealer.seats)
        if seat.bet
    ]
    dealer.draw_own()
    for number, hand in firsts:
        dealer.put(number, 0, dealer.deal_to(number, 0, hand))
    if dealer.rules.hole_card:
        dealer.draw_hole()
    if dealer.rules.insurance and dealer.own.cards[0].value == 1:
        return _offer_insurance(dealer, 0)
    return _peek(dealer)


def _offer_insurance(dealer: Dealer, first: int) -> Step:
    for number, seat in enumerate(dealer.seats[first:], first):
        if seat.bet and seat.purse >= HALF.of(seat.bet):
            return dealer.ask(Phase.INSURANCE, number, 0, _INSURANCE_MOVES)
    return _peek(dealer)


def _take_insurance(dealer: Dealer, seat: int, move: Move) -> Step:
    purse, bet, _, hands = dealer.seats[seat]
    paid = HALF.of(bet) if move is Move.INSURE else 0
    dealer.seats[seat] = Seat(purse - paid, bet, paid, hands)
    dealer.events.append(ev.Moved(seat, 0, move, paid))
    return _offer_insurance(dealer, seat + 1)


def _peek(dealer: Dealer) -> Step:
    if dealer.rules.peek and dealer.own.cards[0].value in (1, 10):
        dealer.events.append(ev.Peeked(dealer.own.natural))
        if dealer.own.natural:
            return _finish(dealer)
        _settle_insurance(dealer)
    return _ask_for_move(dealer, 0)


def _settle_insurance(dealer: Dealer) -> None:
    for number, (purse, bet, insurance, hands) in enumerate(dealer.seats):
        if insurance:
            net = INSURANCE_PAYS.of(insurance) if dealer.own.natural else -insurance
            dealer.seats[number] = Seat(purse + insurance + net, bet, 0, hands)
            dealer.events.append(ev.InsuranceSettled(number, net))


def _ask_for_move(dealer: Dealer, first: int) -> Step:
    for seat in range(first, len(dealer.seats)):
        for index, hand in enumerate(dealer.seats[seat].hands):
            if len(hand.cards) == 1 and hand.split:
                purse, _, _, hands = dealer.seats[seat]
                last = hand.split_ace and not room_to_split(hand, dealer.rules, purse, len(hands))
                hand = dealer.deal_to(seat, index, hand, last)
                dealer.put(seat, index, hand)
            if hand.status is Status.OPEN:
                _do_unasked(dealer, seat, index)
                purse, _, _, hands = dealer.seats[seat]
                moves = hand_moves(hands[index], dealer.rules, purse, len(hands))
                return dealer.ask(Phase.PLAYERS, seat, index, moves)
    return _finish(dealer)


def _take_move(dealer: Dealer, seat: int, index: int, move: Move) -> Step:
    hand = dealer.seats[seat].hands[index]
    if hand.status is Status.BUST:  # standing turns down a rescue
        return _ask_for_move(dealer, seat)
    if dealer.bending:
        dealer.bending.on_move(move, hand)
    paid = hand.stake if move is Move.DOUBLE or move is Move.SPLIT else 0
    dealer.events.append(ev.Moved(seat, index, move, paid))
    played: tuple[Hand, ...]
    if move is Move.HIT:
        played = (dealer.deal_to(seat, index, hand),)
    elif move is Move.STAND:
        played = (hand.ended(Status.STOOD),)
    elif move is Move.DOUBLE:
        played = (dealer.deal_to(seat, index, hand._replace(stake=2 * paid), last=True),)
    elif move is Move.SPLIT:
        played = hand.halves(dealer.rules)
    else:
        played = (hand.ended(Status.SURRENDERED),)
    dealer.put(seat, index, *played, paid=paid)
    return _play_on(dealer, seat, index)


def _use_power(dealer: Dealer, seat: int, index: int) -> Step:
    assert dealer.bending
    dealer.bending.on_power()
    deed, limit = dealer.bending.standing.grants
    if limit:
        dealer.raise_limit(limit)
    dealer.do(deed, seat, index)
    return _play_on(dealer, seat, index)


def _offer(dealer: Dealer, seat: int, index: int, offering: str) -> Step:
    assert dealer.bending
    if deed := dealer.bending.on_offer(offering):
        dealer.do(deed, seat, index)
    return _play_on(dealer, seat, index)


def _twist(dealer: Dealer, seat: int, twist: Twist) -> Step:
    assert dealer.bending
    foreseen = dealer.shoe.cards[dealer.dealt]
    dealer.change_next(twist.into)
    dealer.bending.on_twist(foreseen, twist.into)
    return _ask_for_move(dealer, seat)


def _play_on(dealer: Dealer, seat: int, index: int) -> Step:
    """In a trial, a boon may rescue a bust hand, or else it waits if the player can."""
    if dealer.bending and dealer.seats[seat].hands[index].status is Status.BUST:
        _do_unasked(dealer, seat, index)
        hand = dealer.seats[seat].hands[index]
        if hand.status is Status.BUST and dealer.bending.standing.can_rescue(hand):
            return dealer.ask(Phase.PLAYERS, seat, index, (Move.STAND,))
    return _ask_for_move(dealer, seat)


def _do_unasked(dealer: Dealer, seat: int, index: int) -> None:
    if dealer.bending:
        for deed in dealer.bending.on_decision(dealer.seats[seat].hands[index], dealer.known):
            dealer.do(deed, seat, index)


def _finish(dealer: Dealer) -> Step:
    if dealer.rules.hole_card:
        own = dealer.own
        dealer.events.append(ev.HoleTurned(own.cards[1], own.total, own.soft))
    else:
        dealer.draw_own()
    _settle_insurance(dealer)
    _play_dealer(dealer)
    _pay(dealer)
    dealer.events.append(ev.Closed())
    return dealer.rest(Phase.OVER, 0, 0, ())


def _play_dealer(dealer: Dealer) -> None:
    rules, to_beat = dealer.rules, 0
    for seat in dealer.seats:
        for hand in seat.hands:
            if awaits_dealer(hand, rules):
                to_beat = max(to_beat, hand.total, 1)  # a hand of rotten cards totals 0
    while to_beat and dealer_draws(dealer.own, rules, to_beat):
        if dealer.bending:
            dealer.bending.on_dealer_hits(dealer.own, rules)
        dealer.draw_own()
    if dealer.bending:
        dealer.bending.on_dealer_done(dealer.own, played=to_beat > 0)


def _pay(dealer: Dealer) -> None:
    paid = []
    for number, (purse, bet, _, hands) in enumerate(dealer.seats):
        for index, hand in enumerate(hands):
            settled = ev.Settled(number, index, *settle(hand, dealer.own, dealer.rules))
            if dealer.bending:
                settled = dealer.bending.on_settling(hand, dealer.own, settled, purse)
            purse += hand.stake + settled.net
            dealer.events.append(settled)
            paid.append((hand, settled.result))
        dealer.seats[number] = Seat(purse, bet, 0, hands)
    if dealer.bending:
        for hand, result in paid:
            dealer.bending.on_paid(hand, result)
