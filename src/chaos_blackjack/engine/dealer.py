"""The dealer's hands: moving cards and chips, and telling of it. `round` says in what order."""

from dataclasses import replace

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.bending import Bending
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.effects import Deed
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.shoe import Shoe
from chaos_blackjack.engine.state import Phase, Round, Seat

Step = tuple[Round, list[ev.Event]]


class Dealer:
    """A working copy of a round, which lives for one step."""

    __slots__ = ("bending", "dealt", "events", "known", "own", "rules", "seats", "shoe")

    def __init__(self, state: Round) -> None:
        self.rules = state.rules
        self.shoe = state.shoe
        self.dealt = state.shoe.dealt
        self.seats = list(state.seats)
        self.own = state.dealer
        self.known = state.known
        self.events: list[ev.Event] = []
        self.bending = Bending(state.standing, self.events) if state.standing else None

    def put(self, seat: int, index: int, *played: Hand, paid: int = 0) -> None:
        """Lay one or two hands in the place of one, and take what they cost from the purse."""
        purse, bet, insurance, hands = self.seats[seat]
        hands = hands[:index] + played + hands[index + 1 :]
        self.seats[seat] = Seat(purse - paid, bet, insurance, hands)

    def deal_to(self, seat: int, index: int, hand: Hand, last: bool = False) -> Hand:
        hand = hand.dealt(self._draw(), self.rules, last)
        card, blackjack = hand.cards[-1], hand.total == 21 and hand.is_blackjack(self.rules)
        self.events.append(
            ev.CardDealt(seat, index, card, hand.total, hand.soft, hand.status, blackjack)
        )
        if self.bending:
            self.bending.on_card(hand)
        return hand

    def draw_own(self) -> None:
        own = self.own = self.own.plus(self._draw(), self.rules, True)
        self.events.append(ev.DealerDrew(own.cards[-1], own.total, own.soft, own.status))
        if self.bending:
            self.bending.on_dealer_shows(own)

    def draw_hole(self) -> None:
        self.own = self.own.plus(self._draw(), self.rules, True)
        self.events.append(ev.HoleDealt())

    def do(self, deed: Deed, seat: int, index: int) -> None:
        hand = self.seats[seat].hands[index]
        match deed:
            case Deed.RAISE:
                if paid := min(hand.stake, self.seats[seat].purse):
                    self.put(seat, index, hand._replace(stake=hand.stake + paid), paid=paid)
                    self.events.append(ev.Raised(seat, index, paid))
            case Deed.DRAW:
                self.put(seat, index, self.deal_to(seat, index, hand))
            case Deed.RESCUE:
                self.dealt -= 1
                card, hand = self._bury(), hand.rescued()
                self.put(seat, index, hand)
                self.events.append(ev.CardRemoved(seat, index, card, hand.total, hand.soft))
            case Deed.FORESEE:
                self.known = self.known._replace(next=True)
                self.events.append(ev.Foreseen(self.shoe.cards[self.dealt]))
            case Deed.SHOW_HOLE:
                self.known = self.known._replace(hole=True)
                self.events.append(ev.HoleShown(self.own.cards[1], self.own.total, self.own.soft))
                assert self.bending
                self.bending.on_dealer_shows(self.own)

    def raise_limit(self, by: int) -> None:
        self.rules = replace(self.rules, bust_over=self.rules.bust_over + by)
        self.events.append(ev.LimitSet(self.rules.bust_over))

    def change_next(self, card: Card | None) -> None:
        """With None, the next card goes under the deck."""
        if card:
            cards, top = self.shoe.cards, self.dealt
            self.shoe = self.shoe._replace(cards=(*cards[:top], card, *cards[top + 1 :]))
        else:
            self._bury()
        self.events.append(ev.Foreseen(card))

    def ask(self, phase: Phase, seat: int, index: int, moves: tuple[Move, ...]) -> Step:
        self.events.append(ev.Asked(seat, index, moves, phase is Phase.BETTING))
        return self.rest(phase, seat, index, moves)

    def rest(self, phase: Phase, seat: int, index: int, moves: tuple[Move, ...]) -> Step:
        cards, seed, shuffles, discarded, _, ran_out = self.shoe
        shoe = Shoe(cards, seed, shuffles, discarded, self.dealt, ran_out)
        standing = self.bending.standing if self.bending else None
        seats = tuple(self.seats)
        state = Round(
            self.rules, shoe, seats, self.own, phase, seat, index, moves, self.known, standing
        )
        return state, self.events

    def _draw(self) -> Card:
        if self.dealt == len(self.shoe.cards):
            self.events.append(ev.Refilled(self.shoe.discarded))
            self.shoe = self.shoe.refilled()
            self.dealt = self.shoe.dealt
        if self.known.next:
            self.known = self.known._replace(next=False)
        self.dealt += 1
        return self.shoe.cards[self.dealt - 1]

    def _bury(self) -> Card:
        cards, top = self.shoe.cards, self.dealt
        self.shoe = self.shoe._replace(cards=(*cards[:top], *cards[top + 1 :], cards[top]))
        self.known = self.known._replace(next=False, buried=self.known.buried + 1)
        return cards[top]
