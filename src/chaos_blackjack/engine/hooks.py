"""The round machine with triggers and payout modifiers attached. The pure tables never load it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Command, Move
from chaos_blackjack.engine.effects import ChangeNext, Deed, Effect, SetLimit
from chaos_blackjack.engine.hand import Hand, Status, best_total
from chaos_blackjack.engine.round import Dealer, Step
from chaos_blackjack.engine.state import Phase, Round


class Hooks(Protocol):
    def dealt(self, card: Card) -> Iterable[ev.Invoked | ev.FavourChanged]:
        """A card has reached a seat's hand."""

    def deciding(self, hand: Hand) -> Iterable[Effect]:
        """The seat is about to be asked for a move, or has just bust."""

    def holds_bust(self) -> bool:
        """Whether a bust waits for an `intervene`. Standing then accepts it."""

    def tally(
        self, index: int, hand: Hand, result: ev.Result, reason: ev.Reason, net: int, purse: int
    ) -> Sequence[ev.Tallied]:
        """The lines of the payout, starting from the table's own `net`."""


def step_with(state: Round, command: Command, hooks: Hooks) -> Step:
    return _HookedDealer(state, hooks).take(state, command)


def intervene(state: Round, effects: Iterable[Effect], hooks: Hooks) -> Step:
    """Apply effects to the hand whose turn it is, then go on to the next decision."""
    return _HookedDealer(state, hooks).intervene(state.seat, state.hand, effects)


class _HookedDealer(Dealer):
    __slots__ = ("busted", "hooks")

    def __init__(self, state: Round, hooks: Hooks) -> None:
        super().__init__(state)
        self.hooks = hooks
        self.busted: int | None = None

    def intervene(self, seat: int, index: int, effects: Iterable[Effect]) -> Step:
        self._apply(seat, index, effects)
        return self._ask_for_move(seat)

    def take_move(self, seat: int, index: int, move: Move) -> Step:
        if move is Move.STAND and self._hand(seat, index).status is Status.BUST:
            return self._ask_for_move(seat)
        return super().take_move(seat, index, move)

    def _deal_to(self, seat: int, index: int, hand: Hand, last: bool = False) -> Hand:
        hand = super()._deal_to(seat, index, hand, last)
        self.events += self.hooks.dealt(hand.cards[-1])
        if hand.status is Status.BUST:
            self.busted = index
        return hand

    def _ask_for_move(self, first: int) -> Step:
        if (index := self.busted) is not None:
            self._apply(first, index, self.hooks.deciding(self._hand(first, index)))
            if self._hand(first, index).status is Status.BUST and self.hooks.holds_bust():
                return super()._ask(Phase.PLAYERS, first, index, (Move.STAND,))
        return super()._ask_for_move(first)

    def _ask(self, phase: Phase, seat: int, index: int, moves: tuple[Move, ...]) -> Step:
        if phase is Phase.PLAYERS:
            self._apply(seat, index, self.hooks.deciding(self._hand(seat, index)))
        return super()._ask(phase, seat, index, moves)

    def _settle(
        self, seat: int, index: int, hand: Hand, purse: int
    ) -> tuple[ev.Result, ev.Reason, int]:
        result, reason, net = super()._settle(seat, index, hand, purse)
        lines = self.hooks.tally(index, hand, result, reason, net, purse)
        self.events += lines
        return result, reason, lines[-1].total if lines else net

    def _hand(self, seat: int, index: int) -> Hand:
        return self.seats[seat].hands[index]

    def _apply(self, seat: int, index: int, effects: Iterable[Effect]) -> None:
        for effect in effects:
            old = self.seats[seat]
            hand, paid = old.hands[index], 0
            cards, top = self.shoe.cards, self.dealt
            match effect:
                case Deed.RAISE:
                    paid = min(hand.stake, old.purse)
                    hand = hand._replace(stake=hand.stake + paid)
                    if paid:
                        self.events.append(ev.Raised(seat, index, paid))
                case Deed.DRAW:
                    hand = self._deal_to(seat, index, hand)
                case Deed.REMOVE_LAST:
                    kept, card = hand.cards[:-1], hand.cards[-1]
                    total, soft = best_total(each.value for each in kept)
                    hand = Hand(kept, total, soft, Status.OPEN, hand.stake, hand.split)
                    self._put_under(cards.index(card, self.shoe.discarded))
                    self.dealt -= 1
                    self.events.append(ev.CardRemoved(seat, index, card, total, soft))
                case Deed.FORESEE:
                    self.events.append(ev.Foreseen(cards[top]))
                case Deed.BURY_NEXT:
                    self._put_under(top)
                    self.events.append(ev.Foreseen(None))
                case Deed.SHOW_HOLE:
                    own = self.own
                    self.events.append(ev.HoleShown(own.cards[1], own.total, own.soft))
                case ChangeNext(card):
                    self.shoe = self.shoe._replace(cards=(*cards[:top], card, *cards[top + 1 :]))
                    self.events.append(ev.Foreseen(card))
                case SetLimit(bust_over):
                    self.rules = replace(self.rules, bust_over=bust_over)
                    self.events.append(ev.LimitSet(bust_over))
                case _:
                    self.events.append(effect)
            hands = (*old.hands[:index], hand, *old.hands[index + 1 :])
            self.seats[seat] = old._replace(purse=old.purse - paid, hands=hands)

    def _put_under(self, place: int) -> None:
        cards = self.shoe.cards
        self.shoe = self.shoe._replace(cards=(*cards[:place], *cards[place + 1 :], cards[place]))
