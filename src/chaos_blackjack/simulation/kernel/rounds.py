"""One round on every shoe at once, card for card as `engine.round` plays it."""

import numpy as np

from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import HALF, INSURANCE_PAYS
from chaos_blackjack.records.plan import COUNTS, Plan
from chaos_blackjack.simulation.kernel.lookups import (
    ACE,
    CARDS,
    NO_CARDS,
    NO_ROOM,
    PEEKED,
    Decisions,
    Flags,
    Ints,
    Lookups,
)
from chaos_blackjack.simulation.kernel.shoes import ALL, Rows, Shoes

Played = list[tuple[Rows, Ints]]
"""A seat's first hand on every shoe, then its second on the shoes where it has one, and so on."""
_INSURANCE = HALF.of(CHIP)


class Tables:
    """Arrays of two or more dimensions are read flat, with `take`, which is far quicker."""

    def __init__(self, plan: Plan, lookups: Lookups, shoes: Shoes) -> None:
        self._rules, self._shoes = plan.rules, shoes
        self._dealer, self._seat, self._counter, others = lookups
        self._players = [*[others] * plan.others, self._counter]
        self._watched = np.isin(COUNTS, plan.watched) if plan.watched else None
        self._hidden = int(plan.rules.hole_card)

    def play_round(self) -> tuple[Ints, Ints]:
        """For each shoe in play: the count at the bet, as its place in COUNTS, and the net.

        The net is the counter's, or that of the last player if the counter watched.
        """
        shoes, dealer = self._shoes, self._dealer
        count = shoes.count()
        watching = None if self._watched is None else self._watched.take(count)
        seated: list[Rows] = [ALL] * len(self._players)
        if watching is not None:
            seated[-1] = np.flatnonzero(~watching)

        hands = [np.full(len(shoes), NO_CARDS) for _ in seated]
        self._deal(hands, seated)
        up = shoes.draw()
        own = dealer.after[NO_CARDS].take(up)
        self._deal(hands, seated)
        facing = up
        if self._rules.hole_card:
            hole = shoes.draw(face_up=False)
            own = _after(dealer.after, own, hole)
            facing = np.where(dealer.natural.take(own), PEEKED, up)
        insured = np.flatnonzero(up == ACE)
        insured = insured[self._counter.insures.take(shoes.count(insured, self._hidden))]

        played = [self._play_seat(*seat, facing) for seat in zip(self._players, hands, strict=True)]
        if self._rules.hole_card:
            shoes.turn(hole)
        else:
            own = _after(dealer.after, own, shoes.draw())
        self._play_dealer(own, played)

        net = self._net(played[-1], own)
        won = dealer.natural.take(own[insured])
        net[insured] += np.where(won, INSURANCE_PAYS.of(_INSURANCE), -_INSURANCE)
        if watching is not None:
            net = np.where(watching, self._net(played[-2], own), net)
        shoes.end_round()
        return count, net

    def _deal(self, hands: list[Ints], seated: list[Rows]) -> None:
        for hand, rows in zip(hands, seated, strict=True):
            hand[rows] = _after(self._seat.after, hand[rows], self._shoes.draw(rows))

    def _play_seat(self, player: Decisions, first: Ints, up: Ints) -> Played:
        seat, shoes = self._seat, self._shoes
        width = len(seat.draws)
        pages, column = player.page * player.decided[0].size, up * width
        held, half, ended = np.ones_like(first), np.empty_like(first), np.empty_like(first)

        def play_hand(rows: Rows, hand: Ints) -> None:
            while True:
                place = column[rows] + hand
                if len(player.decided) > 1:
                    place += pages.take(shoes.count(rows, self._hidden))
                hand = ended[rows] = player.decided.take(place).astype(np.intp)
                drawing = seat.draws.take(hand).nonzero()[0]
                if not len(drawing):
                    return
                rows, hand = drawing if isinstance(rows, slice) else rows[drawing], hand[drawing]
                if len(halves := seat.half.take(hand).nonzero()[0]):
                    split = rows[halves]
                    half[split] = hand[halves]
                    held[split] += 1
                    column[split[held[split] == self._rules.max_hands]] += NO_ROOM * width
                hand = _after(seat.after, hand, shoes.draw(rows))

        play_hand(ALL, first)
        played: Played = [(ALL, ended.copy())]
        while len(rows := (held > len(played)).nonzero()[0]):
            play_hand(rows, _after(seat.after, half[rows], shoes.draw(rows)))
            played.append((rows, ended[rows]))
        return played

    def _play_dealer(self, own: Ints, played: list[Played]) -> None:
        awaited: Flags = np.zeros(len(own), dtype=bool)
        for seat in played:
            for where, hand in seat:
                awaited[where] |= self._seat.awaits_dealer.take(hand)
        rows = (awaited & self._dealer.hits.take(own)).nonzero()[0]
        while len(rows):
            hand = own[rows] = _after(self._dealer.after, own[rows], self._shoes.draw(rows))
            rows = rows.take(self._dealer.hits.take(hand).nonzero()[0])

    def _net(self, seat: Played, own: Ints) -> Ints:
        net = np.zeros_like(own)
        for rows, hand in seat:
            net[rows] += self._seat.net.take(hand * len(self._dealer.hits) + own[rows])
        return net


def _after(after: Ints, hand: Ints, card: Ints) -> Ints:
    return after.take(hand * len(CARDS) + card)
