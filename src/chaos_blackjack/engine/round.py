"""The round machine: one command in, then on to the next decision."""

from collections.abc import Sequence

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Bet, Command, Move
from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.rules import HALF, INSURANCE_PAYS, Rules
from chaos_blackjack.engine.settlement import awaits_dealer, settle
from chaos_blackjack.engine.shoe import Shoe
from chaos_blackjack.engine.state import Phase, Round, Seat, bet_fault, hand_moves

Step = tuple[Round, list[ev.Event]]

_NO_HAND = Hand()
_INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)


def begin(rules: Rules, shoe: Shoe, purses: Sequence[int]) -> Step:
    """Open a round with one seat a purse, shuffling first if that is due."""
    if not 1 <= len(purses) <= rules.seats:
        seats = "one seat" if rules.seats == 1 else f"1 to {rules.seats} seats"
        raise InvalidInputError(f"this {rules.table} table has {seats}, not {len(purses)}")
    shoe = shoe.for_next_round(rules)
    moves = (Move.SIT_OUT,) if len(purses) > 1 else ()
    state = Round(rules, shoe, tuple(map(Seat, purses)), _NO_HAND, Phase.BETTING, 0, 0, moves)
    opened = ev.Opened(tuple(purses), len(shoe.cards), shoe.discarded, shoe.cut_card(rules))
    return state, [opened, ev.Asked(0, 0, moves, True)]


def step(state: Round, command: Command) -> Step:
    """The next state and what happened on the way. `state` itself never changes."""
    return Dealer(state).take(state, command)


def _check(state: Round, command: Command) -> None:
    if isinstance(command, Bet):
        if state.phase is not Phase.BETTING:
            raise IllegalMoveError("the bets are closed")
        if fault := bet_fault(command.amount, state.seats[state.seat].purse):
            raise IllegalMoveError(fault)
    elif command not in state.moves:
        raise IllegalMoveError(f"cannot {command} now: {_expected(state)}")


def _expected(state: Round) -> str:
    if state.phase is Phase.OVER:
        return "the round is over"
    if state.phase is Phase.BETTING:
        return f"seat {state.seat + 1} must bet"
    return f"seat {state.seat + 1} may {' or '.join(state.moves)}"


class Dealer:
    """A working copy of a round, which lives for one step."""

    __slots__ = ("dealt", "events", "own", "rules", "seats", "shoe")

    def __init__(self, state: Round) -> None:
        self.rules = state.rules
        self.shoe = state.shoe
        self.dealt = state.shoe.dealt
        self.seats = list(state.seats)
        self.own = state.dealer
        self.events: list[ev.Event] = []

    def take(self, state: Round, command: Command) -> Step:
        _check(state, command)
        if isinstance(command, Bet):
            return self.take_bet(state.seat, command.amount)
        return self.take_move(state.seat, state.hand, command)

    def take_bet(self, seat: int, amount: int) -> Step:
        self.seats[seat] = Seat(self.seats[seat].purse - amount, amount)
        self.events.append(ev.BetPlaced(seat, amount))
        return self._ask_for_bet(seat + 1)

    def take_move(self, seat: int, index: int, move: Move) -> Step:
        purse, bet, insurance, hands = self.seats[seat]
        if move is Move.SIT_OUT:
            self.events.append(ev.Moved(seat, 0, move, 0))
            return self._ask_for_bet(seat + 1)
        if move in _INSURANCE_MOVES:
            paid = HALF.of(bet) if move is Move.INSURE else 0
            self.seats[seat] = Seat(purse - paid, bet, paid, hands)
            self.events.append(ev.Moved(seat, 0, move, paid))
            return self._offer_insurance(seat + 1)

        hand = hands[index]
        paid = hand.stake if move is Move.DOUBLE or move is Move.SPLIT else 0
        self.events.append(ev.Moved(seat, index, move, paid))
        played: tuple[Hand, ...]
        if move is Move.HIT:
            played = (self._deal_to(seat, index, hand),)
        elif move is Move.STAND:
            played = (hand.ended(Status.STOOD),)
        elif move is Move.DOUBLE:
            played = (self._deal_to(seat, index, hand._replace(stake=2 * paid), last=True),)
        elif move is Move.SPLIT:
            played = tuple(Hand(stake=paid, split=True).plus(c, self.rules) for c in hand.cards)
        else:
            played = (hand.ended(Status.SURRENDERED),)
        hands = hands[:index] + played + hands[index + 1 :]
        self.seats[seat] = Seat(purse - paid, bet, insurance, hands)
        return self._ask_for_move(seat)

    def _ask_for_bet(self, seat: int) -> Step:
        if seat == len(self.seats):
            return self._deal()
        # Somebody has to play, so the last seat may sit out only behind a bet.
        may_pass = seat < len(self.seats) - 1 or any(other.bet for other in self.seats)
        return self._ask(Phase.BETTING, seat, 0, (Move.SIT_OUT,) if may_pass else ())

    def _deal(self) -> Step:
        firsts = [
            (number, self._deal_to(number, 0, Hand(stake=seat.bet)))
            for number, seat in enumerate(self.seats)
            if seat.bet
        ]
        self._draw_own()
        for number, hand in firsts:
            hands = (self._deal_to(number, 0, hand),)
            self.seats[number] = Seat(self.seats[number].purse, hand.stake, 0, hands)
        self.own = self.own.plus(self._draw(), self.rules)
        self.events.append(ev.HoleDealt())

        if self.rules.peek:
            up = self.own.cards[0].value
            if up == 1:
                return self._offer_insurance(0)
            if up == 10:
                return self._peek()
        return self._ask_for_move(0)

    def _offer_insurance(self, first: int) -> Step:
        for number, seat in enumerate(self.seats[first:], first):
            if seat.bet and seat.purse >= HALF.of(seat.bet):
                return self._ask(Phase.INSURANCE, number, 0, _INSURANCE_MOVES)
        return self._peek()

    def _peek(self) -> Step:
        self.events.append(ev.Peeked(self.own.natural))
        if self.own.natural:
            return self._finish()
        self._settle_insurance()
        return self._ask_for_move(0)

    def _settle_insurance(self) -> None:
        for number, (purse, bet, insurance, hands) in enumerate(self.seats):
            if insurance:
                net = INSURANCE_PAYS.of(insurance) if self.own.natural else -insurance
                self.seats[number] = Seat(purse + insurance + net, bet, 0, hands)
                self.events.append(ev.InsuranceSettled(number, net))

    def _ask_for_move(self, first: int) -> Step:
        for number in range(first, len(self.seats)):
            purse, bet, insurance, hands = self.seats[number]
            for index, hand in enumerate(hands):
                if len(hand.cards) == 1 and hand.split:
                    hand = self._deal_to(number, index, hand, last=hand.cards[0].value == 1)
                    hands = (*hands[:index], hand, *hands[index + 1 :])
                    self.seats[number] = Seat(purse, bet, insurance, hands)
                if hand.status is Status.OPEN:
                    moves = hand_moves(hand, self.rules, purse, len(hands))
                    return self._ask(Phase.PLAYERS, number, index, moves)
        return self._finish()

    def _finish(self) -> Step:
        rules = self.rules
        self.events.append(ev.HoleTurned(self.own.cards[1], self.own.total, self.own.soft))
        to_beat = 0
        for seat in self.seats:
            for hand in seat.hands:
                if hand.total > to_beat and awaits_dealer(hand, rules):
                    to_beat = hand.total
        while (
            to_beat
            and self.own.status is Status.OPEN
            and rules.dealer_hits(self.own.total, self.own.soft, to_beat)
        ):
            self._draw_own()

        if rules.peek and self.own.natural:
            self._settle_insurance()
        for number, (purse, bet, _, hands) in enumerate(self.seats):
            for index, hand in enumerate(hands):
                result, reason, net = self._settle(number, index, hand, purse)
                purse += hand.stake + net
                self.events.append(ev.Settled(number, index, result, reason, net))
            self.seats[number] = Seat(purse, bet, 0, hands)
        self.events.append(ev.Closed())
        return self._rest(Phase.OVER, 0, 0, ())

    def _settle(
        self, seat: int, index: int, hand: Hand, purse: int
    ) -> tuple[ev.Result, ev.Reason, int]:
        return settle(hand, self.own, self.rules)

    def _deal_to(self, seat: int, index: int, hand: Hand, last: bool = False) -> Hand:
        card = self._draw()
        hand = hand.plus(card, self.rules)
        blackjack = hand.total == 21 and hand.is_blackjack(self.rules)
        if (last or (hand.total == 21 and self.rules.ends_turn_on_21)) and (
            hand.status is Status.OPEN
        ):
            hand = hand.ended(Status.STOOD)
        self.events.append(
            ev.CardDealt(seat, index, card, hand.total, hand.soft, hand.status, blackjack)
        )
        return hand

    def _draw_own(self) -> None:
        card = self._draw()
        own = self.own = self.own.plus(card, self.rules, True)
        self.events.append(ev.DealerDrew(card, own.total, own.soft, own.status))

    def _draw(self) -> Card:
        if self.dealt == len(self.shoe.cards):
            self.events.append(ev.Refilled(self.shoe.discarded))
            self.shoe = self.shoe.refilled()
            self.dealt = self.shoe.dealt
        self.dealt += 1
        return self.shoe.cards[self.dealt - 1]

    def _ask(self, phase: Phase, seat: int, index: int, moves: tuple[Move, ...]) -> Step:
        self.events.append(ev.Asked(seat, index, moves, phase is Phase.BETTING))
        return self._rest(phase, seat, index, moves)

    def _rest(self, phase: Phase, seat: int, index: int, moves: tuple[Move, ...]) -> Step:
        cards, seed, shuffles, discarded, _, ran_out = self.shoe
        shoe = Shoe(cards, seed, shuffles, discarded, self.dealt, ran_out)
        state = Round(self.rules, shoe, tuple(self.seats), self.own, phase, seat, index, moves)
        return state, self.events
