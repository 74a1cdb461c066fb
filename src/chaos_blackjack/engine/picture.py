"""The table as an onlooker sees it, built from events alone.

Live play, a resumed round, a replay and the command line all draw from this one fold.
"""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Status, best_total
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.engine.state import Phase


class Laid(NamedTuple):
    """A card on the table; None while it lies face down."""

    serial: int
    """Its place in the order of dealing, which stays with it through a split or a flip."""
    card: Card | None


class HandPicture(NamedTuple):
    laid: tuple[Laid, ...] = ()
    total: int = 0
    soft: bool = False
    status: Status = Status.OPEN
    blackjack: bool = False
    stake: int = 0
    settled: ev.Settled | None = None
    tally: tuple[ev.Tallied, ...] = ()
    """The lines of its payout so far, where boons count it up."""

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those that are face up."""
        return tuple(card for _, card in self.laid if card)


class SeatPicture(NamedTuple):
    purse: int
    bet: int = 0
    insurance: int = 0
    insurance_net: int = 0
    sitting_out: bool = False
    hands: tuple[HandPicture, ...] = ()

    @property
    def net(self) -> int:
        return self.insurance_net + sum(hand.settled.net for hand in self.hands if hand.settled)


class ShoePicture(NamedTuple):
    size: int = 0
    left: int = 0
    discarded: int = 0
    cut_card: int = 0
    """How many cards lay in front of the cut card after the shuffle; 0 if there is none."""

    @property
    def past_cut_card(self) -> bool:
        return self.size - self.left >= self.cut_card


class Picture(NamedTuple):
    phase: Phase = Phase.BETTING
    seats: tuple[SeatPicture, ...] = ()
    dealer: HandPicture = HandPicture()
    shoe: ShoePicture = ShoePicture()
    asked: ev.Asked | None = None
    """The decision that is waiting, if any."""
    turn: tuple[int, int] | None = None
    """The seat and hand whose turn it is, which lasts while their move plays out."""
    dealt: int = 0
    foreseen: Card | None = None
    """The shoe's next card, while it is shown."""
    standing: Standing | None = None
    """In a trial: the boons, the favour and the terms."""


def picture_of(events: Iterable[ev.Event]) -> Picture:
    return reduce(after, events, Picture())


def after(picture: Picture, event: ev.Event) -> Picture:
    """The picture once `event` has happened."""
    picture = picture._replace(asked=None)
    dealer, standing = picture.dealer, picture.standing
    match event:
        case ev.Opened(purses, size, discarded, cut_card, standing):
            shoe = ShoePicture(size, size - discarded, discarded, cut_card)
            return Picture(seats=tuple(map(SeatPicture, purses)), shoe=shoe, standing=standing)
        case ev.Asked(seat, index, _, betting):
            phase = Phase.BETTING if betting else Phase.PLAYERS
            return picture._replace(phase=phase, asked=event, turn=(seat, index))
        case ev.BetPlaced(seat, amount):
            purse = picture.seats[seat].purse - amount
            return _seat(
                picture, seat, SeatPicture(purse, amount, hands=(HandPicture(stake=amount),))
            )
        case ev.Moved():
            return _seat(picture, event.seat, _moved(picture.seats[event.seat], event))
        case ev.CardDealt(seat, index, card, total, soft, status, blackjack):
            hand = picture.seats[seat].hands[index]
            laid = (*hand.laid, Laid(picture.dealt, card))
            hand = HandPicture(laid, total, soft, status, blackjack, hand.stake)
            return _drawn(_seat(picture, seat, _hand(picture.seats[seat], index, hand)))
        case ev.DealerDrew(card, total, soft, status):
            if dealer.laid:  # with no hole card, nothing else marks the dealer's turn
                picture = picture._replace(phase=Phase.DEALER, turn=None)
            laid = (*dealer.laid, Laid(picture.dealt, card))
            return _drawn(_dealer(picture, HandPicture(laid, total, soft, status)))
        case ev.HoleDealt():
            laid = (*dealer.laid, Laid(picture.dealt, None))
            return _drawn(picture._replace(dealer=dealer._replace(laid=laid)))
        case ev.Peeked():
            return picture._replace(turn=None)
        case ev.HoleTurned(card, total, soft):
            laid = (dealer.laid[0], Laid(dealer.laid[1].serial, card))
            turned = _dealer(picture, HandPicture(laid, total, soft))
            return turned._replace(phase=Phase.DEALER, turn=None)
        case ev.Refilled(cards):
            return picture._replace(shoe=ShoePicture(picture.shoe.size, cards))
        case ev.InsuranceSettled(seat, net):
            old = picture.seats[seat]
            new = old._replace(
                purse=old.purse + old.insurance + net, insurance=0, insurance_net=net
            )
            return _seat(picture, seat, new)
        case ev.Settled(seat, index, _, _, net):
            old = picture.seats[seat]
            hand = old.hands[index]._replace(settled=event)
            new = _hand(old, index, hand)._replace(purse=old.purse + hand.stake + net)
            return _seat(picture, seat, new)._replace(phase=Phase.SETTLEMENT)
        case ev.Closed():
            return picture._replace(phase=Phase.OVER)
        case ev.FavourChanged(level=level) if standing:
            return picture._replace(standing=standing._replace(favour=level))
        case ev.Gained(goods=goods, change=change) if standing:
            return picture._replace(standing=standing.with_goods(goods, change))
        case ev.Offered(source) if standing:
            return picture._replace(standing=standing.with_offered(source))
        case ev.Counted(source, counted) if standing:
            return picture._replace(standing=standing.with_count(source, counted))
        case ev.TributeRaised(_, tribute) if standing:
            terms = standing.terms._replace(tribute=tribute)
            return picture._replace(standing=standing._replace(terms=terms))
        case ev.Foreseen():
            return picture._replace(foreseen=event.card)
        case ev.HoleShown(card, total, soft):
            laid = (dealer.laid[0], Laid(dealer.laid[1].serial, card))
            return _dealer(picture, HandPicture(laid, total, soft))
        case ev.Raised(seat, index, paid):
            old = picture.seats[seat]
            hand = old.hands[index]._replace(stake=old.hands[index].stake + paid)
            return _seat(picture, seat, _hand(old, index, hand)._replace(purse=old.purse - paid))
        case ev.CardRemoved(seat, index, _, total, soft):
            old = picture.seats[seat]
            hand = old.hands[index]
            hand = HandPicture(hand.laid[:-1], total, soft, stake=hand.stake)
            shoe = picture.shoe._replace(left=picture.shoe.left + 1)
            return _seat(picture, seat, _hand(old, index, hand))._replace(shoe=shoe)
        case ev.Tallied(seat, index):
            old = picture.seats[seat]
            hand = old.hands[index]._replace(tally=(*old.hands[index].tally, event))
            return _seat(picture, seat, _hand(old, index, hand))._replace(phase=Phase.SETTLEMENT)
    return picture


def _moved(seat: SeatPicture, event: ev.Moved) -> SeatPicture:
    if event.move is Move.SIT_OUT:
        return seat._replace(sitting_out=True)
    seat = seat._replace(purse=seat.purse - event.paid)
    hand = seat.hands[event.hand]
    match event.move:
        case Move.INSURE:
            return seat._replace(insurance=event.paid)
        case Move.STAND:
            return _hand(seat, event.hand, hand._replace(status=Status.STOOD))
        case Move.SURRENDER:
            return _hand(seat, event.hand, hand._replace(status=Status.SURRENDERED))
        case Move.DOUBLE:
            return _hand(seat, event.hand, hand._replace(stake=hand.stake + event.paid))
        case Move.SPLIT:
            halves = (
                HandPicture((laid,), *best_total([card.value]), stake=hand.stake)
                for laid, card in zip(hand.laid, hand.cards, strict=True)
            )
            return _hand(seat, event.hand, *halves)
    return seat


def _hand(seat: SeatPicture, index: int, *hands: HandPicture) -> SeatPicture:
    return seat._replace(hands=(*seat.hands[:index], *hands, *seat.hands[index + 1 :]))


def _seat(picture: Picture, number: int, seat: SeatPicture) -> Picture:
    return picture._replace(seats=(*picture.seats[:number], seat, *picture.seats[number + 1 :]))


def _dealer(picture: Picture, dealer: HandPicture) -> Picture:
    standing = picture.standing and picture.standing.facing(dealer.cards)
    return picture._replace(dealer=dealer, standing=standing)


def _drawn(picture: Picture) -> Picture:
    if picture.phase is Phase.BETTING:
        picture = picture._replace(phase=Phase.DEALING, turn=None)
    shoe = picture.shoe._replace(left=picture.shoe.left - 1)
    return picture._replace(shoe=shoe, dealt=picture.dealt + 1, foreseen=None)
