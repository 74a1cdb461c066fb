"""The value of each move in a trial: every card that the player knows, and the real payouts.

It follows the hand card by card, telling cards apart only as far as some effect does.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from chaos_blackjack.engine.cards import Card, Mark, count_marked
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.effects import Costs, Deed, Does, Pays, measures_of
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.legal import hand_moves
from chaos_blackjack.engine.measures import Against, Fact, Measure, Scene, reads_the_hand, seen_in
from chaos_blackjack.engine.payout import bearable, supposing
from chaos_blackjack.engine.settlement import awaits_dealer, compare
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.engine.visibility import Sight, TrialSight
from chaos_blackjack.odds.advice import Caveat
from chaos_blackjack.odds.exact.trial_dealer import BITS, BUST, Ends, TrialDealer, final_hand

_MOST_HANDS = 6_000
"""That can be followed to the end in about a second."""
_FEW_ENDINGS = 25
"""Where marks give the dealer more than this, each hand takes longer to settle."""
_SPLIT_DEPTH = 2
_DEEP_PURSE = 2**62
_UNPLAYED = {BUST: 1.0}
"""When no hand awaits the dealer, any end will do."""
_CHANGING = (Mark.MIRROR, Mark.FLUX)
"""What such a card counts depends on when it is drawn."""

_Outcomes = dict[tuple[tuple[int, ...], tuple[str, ...]], float]
"""The chance of each hand's lead over the dealer, with the dealer's marks where any is behind."""


class _Kind(NamedTuple):
    """Unseen cards that nothing in force can tell apart, with one of them to stand for all."""

    card: Card
    unseen: int
    shift: int
    """Where its number lies in a `_Drawn.kinds`."""
    code: int
    """In a `_Drawn.values`."""


class _Drawn(NamedTuple):
    """The cards that have left the deck since the sight was taken."""

    cards: int = 0
    kinds: int = 0
    values: int = 0
    """As the dealer's chances need them."""


class _Spot(NamedTuple):
    hand: Hand
    standing: Standing
    purse: int
    next: Card | None
    drawn: _Drawn = _Drawn()
    buried: tuple[Card, ...] = ()
    """Those among `drawn` that a rescue took out of the hand."""


class Evaluator:
    """A value is the seat's expected gain from the round, in hundredths, with best play after."""

    def __init__(
        self,
        sight: Sight,
        depth: int | None = None,
        rescuing: bool = False,
        dealer: TrialDealer | None = None,
    ) -> None:
        """`depth` is how many cards to follow exactly. Unless `rescuing`, no power is used."""
        assert sight.trial
        self._sight, self._trial, self._rules = sight, sight.trial, sight.rules
        self._rescuing = rescuing
        self.dealer = dealer or TrialDealer(sight)
        self._kinds = _kinds(sight.trial, self.dealer)
        coming = (*sight.trial.unseen, sight.next)
        self._in_order = any(card and card.mark in _CHANGING for card in coming)
        self._costs_read = _costs_read(sight.trial.standing)
        self._outcomes: dict[Hashable, _Outcomes] = {}
        self._losses: dict[Hashable, int] = {}
        endings = len(self.dealer.ends(sight.rules.bust_over, 0, None))
        self._depth = _depth_within_reach(sight, self._kinds, endings) if depth is None else depth
        self._busts_alike = not rescuing and _busts_alike(sight.trial)
        self._start = _Spot(sight.hand, sight.trial.standing, sight.purse, sight.next)
        self._values: dict[Hashable, float] = {}
        self._shared: dict[Hashable, float] = {}
        self._first_cards = list(self._cards(_Drawn()))
        self.caveats: set[Caveat] = set()
        """Each reason why a value so far is only an estimate."""

    def values(self) -> dict[Move, float]:
        values = {move: self._move(self._start, move) for move in self._sight.moves}
        if not self.dealer.exact:
            self.caveats.add(Caveat.MANY_MARKS)
        return values

    def _move(self, spot: _Spot, move: Move) -> float:
        hand = spot.hand
        if move is Move.HIT:
            return self._draw(spot, last=False)
        if move is Move.DOUBLE:
            doubled = hand._replace(stake=2 * hand.stake)
            return self._draw(spot._replace(hand=doubled, purse=spot.purse - hand.stake), last=True)
        if move is Move.SPLIT:
            first, second = hand.halves(self._rules)
            later = (second, *self._trial.later)
            paid = spot._replace(purse=spot.purse - hand.stake)
            return self._other_hand(paid, first, self._trial.earlier, later)
        if hand.status is Status.OPEN:
            hand = hand.ended(Status.STOOD if move is Move.STAND else Status.SURRENDERED)
        return self._finish(spot._replace(hand=hand))

    def _draw(self, spot: _Spot, last: bool) -> float:
        if spot.next:
            return self._mean(spot, [(1.0, spot.next, spot.drawn)], last)
        if spot.drawn.cards < self._depth:
            return self._mean(spot, self._cards(spot.drawn), last)
        # Past the depth, the first hand to reach a total stands for all that do.
        self.caveats.add(Caveat.LONG_HANDS)
        key = last, self._likeness(spot.hand, spot.standing)
        if key not in self._shared:
            forgotten = _Drawn(self._depth + 1)
            # A rotten card would bring the hand back to where it is.
            counting = [(chance, card) for chance, card, _ in self._first_cards if card.value]
            whole = sum(chance for chance, _ in counting)
            cards = [(chance / whole, card, forgotten) for chance, card in counting]
            self._shared[key] = self._mean(spot._replace(buried=()), cards, last)
        return self._shared[key]

    def _mean(self, spot: _Spot, cards: Iterable[tuple[float, Card, _Drawn]], last: bool) -> float:
        hand, standing, purse, _, _, buried = spot
        value, any_bust = 0.0, None
        for chance, card, drawn in cards:
            grown = hand.dealt(card, self._rules, last)
            bust = grown.status is Status.BUST
            if bust and any_bust is not None:
                value += chance * any_bust
                continue
            after = _Spot(grown, standing.with_card(card), purse, None, drawn, buried)
            worth = self._bust(after) if bust else self._value(after)
            if bust and (self._busts_alike or drawn.cards > self._depth):
                any_bust = worth
            value += chance * worth
        return value

    def _cards(self, drawn: _Drawn) -> Iterator[tuple[float, Card, _Drawn]]:
        """Each kind that may come next. Highest first, so that a total is first met by one card."""
        unseen = len(self._trial.unseen) - drawn.cards
        for card, count, shift, code in self._kinds:
            if left := count - (drawn.kinds >> shift) % (1 << BITS):
                kinds, values = drawn.kinds + (1 << shift), drawn.values + code
                yield left / unseen, card, _Drawn(drawn.cards + 1, kinds, values)

    def _likeness(self, hand: Hand, standing: Standing) -> Hashable:
        cards = len(hand.cards) if self._rules.trick_cards else 0
        return hand.total, hand.soft, hand.stake, cards, standing.spent, standing.powers

    def _value(self, spot: _Spot) -> float:
        """Of a hand that has just taken a card and not bust, or been rescued."""
        playing = spot.hand.status is Status.OPEN
        key: Hashable = spot.drawn, spot.buried, playing, self._likeness(spot.hand, spot.standing)
        if self._in_order and spot.drawn.cards <= self._depth:
            ranks = [card.rank for card in spot.hand.cards]
            key = key, "".join(sorted(ranks)), playing and ranks[-1]
        if key not in self._values:
            self._values[key] = self._decide(spot) if playing else self._finish(spot)
        return self._values[key]

    def _decide(self, spot: _Spot) -> float:
        hand = spot.hand
        moves = hand_moves(hand, self._rules, spot.purse, self._sight.hands)
        foreseen = any(does.deed is Deed.FORESEE for _, does in spot.standing.triggered(hand))
        if foreseen and spot.drawn.cards < self._depth:
            return sum(
                chance * self._best(spot._replace(next=card, drawn=drawn), moves)
                for chance, card, drawn in self._cards(spot.drawn)
            )
        if foreseen:
            self.caveats.add(Caveat.LONG_HANDS)
        return self._best(spot, moves)

    def _best(self, spot: _Spot, moves: tuple[Move, ...]) -> float:
        return max(self._move(spot, move) for move in moves)

    def _bust(self, spot: _Spot) -> float:
        hand, standing = spot.hand, spot.standing
        if self._busts_alike:
            key = Status.BUST, hand.stake, standing.powers
            if key not in self._shared:
                self._shared[key] = self._finish(spot)
            return self._shared[key]
        buried = (*spot.buried, hand.cards[-1]) if spot.drawn.cards <= self._depth else ()
        saved = spot._replace(hand=hand.rescued(), buried=buried)
        for source, does in standing.triggered(hand):
            return self._value(saved._replace(standing=standing.with_deed_done(source, does)))
        lost = self._finish(spot)
        if not self._rescuing or standing.power_fault(hand):
            return lost
        return max(lost, self._value(saved._replace(standing=standing.with_power_used())))

    def _finish(self, spot: _Spot) -> float:
        """The hand is over. A known card goes to the next hand, or else to the dealer."""
        if not self._trial.later:
            return self._settle(spot, spot.next)
        first, *rest = self._trial.later
        start = self._start._replace(next=spot.next)
        return self._settle(spot, None) + self._other_hand(start, first, (), tuple(rest))

    def _other_hand(
        self, spot: _Spot, hand: Hand, earlier: tuple[Hand, ...], later: tuple[Hand, ...]
    ) -> float:
        """Split hands are valued one by one, as if each had the deck to itself."""
        self.caveats.add(Caveat.SPLIT_HANDS)
        key = Move.SPLIT, len(later), hand.stake, spot.next
        if key not in self._shared:
            trial = TrialSight(spot.standing, self._trial.unseen, earlier, later)
            full = self._rules.max_hands  # so that it is not split again
            sight = self._sight._replace(hand=hand, purse=spot.purse, hands=full, trial=trial)
            depth = max(0, min(self._depth - 1, _SPLIT_DEPTH))
            other = Evaluator(sight, depth, self._rescuing, self.dealer)
            self._shared[key] = other._draw(other._start._replace(next=spot.next), last=False)
        return self._shared[key]

    def _settle(self, spot: _Spot, next_card: Card | None) -> float:
        rules, hands = self._rules, (*self._trial.earlier, spot.hand)
        to_beat = max((max(h.total, 1) for h in hands if awaits_dealer(h, rules)), default=0)
        ends = self.dealer.ends(to_beat, spot.drawn.values, next_card) if to_beat else _UNPLAYED
        wins: dict[int, int] = {}
        losses = [self._loss_key(hand, spot.standing) for hand in hands]
        value = 0.0
        for (leads, marks), chance in self._outcomes_of(hands, ends).items():
            gain, purse = 0, spot.purse
            for place, (hand, lead) in enumerate(zip(hands, leads, strict=True)):
                if lead > 0 and place not in wins:
                    wins[place] = self._net(spot.standing, hand, lead)
                if lead < 0 and (losses[place], marks) not in self._losses:
                    facing = spot.standing._replace(dealers_marks=marks)
                    self._losses[losses[place], marks] = self._net(facing, hand, lead)
                net = self._losses[losses[place], marks] if lead < 0 else lead and wins[place]
                net = bearable(net, hand, purse)
                gain, purse = gain + net, purse + hand.stake + net
            value += chance * gain
        return value

    def _net(self, standing: Standing, hand: Hand, lead: int) -> int:
        return supposing(standing, self._rules, hand, lead, _DEEP_PURSE)[-1].total

    def _loss_key(self, hand: Hand, standing: Standing) -> Hashable:
        """Hands that are alike in this cost the same to lose."""
        scene = Scene(standing, hand)
        return hand.stake, hand.status, *(measure.read(scene) for measure in self._costs_read)

    def _outcomes_of(self, hands: tuple[Hand, ...], ends: Ends) -> _Outcomes:
        # The dealer keeps each `ends` that it gives, so its id stays its own.
        key = id(ends), *((h.total, h.status, count_marked(h.cards, Mark.BRASS)) for h in hands)
        if key not in self._outcomes:
            outcomes: _Outcomes = defaultdict(float)
            for end, chance in ends.items():
                dealer = final_hand(end)
                leads = tuple(max(-1, min(compare(h, dealer, self._rules)[0], 1)) for h in hands)
                outcomes[leads, end.marks if -1 in leads else ()] += chance
            self._outcomes[key] = outcomes
        return self._outcomes[key]


def _kinds(trial: TrialSight, dealer: TrialDealer) -> list[_Kind]:
    standing = trial.standing
    effects = (effect for bend in standing.bends for effect in bend.effects)
    measures = [m for e in effects if isinstance(e, Pays | Costs | Does) for m in measures_of(e)]
    first: dict[Hashable, Card] = {}
    counts: Counter[Card] = Counter()
    for card, count in Counter(trial.unseen).items():
        likeness = dealer.kind_of(card), *(seen_in(card, each, standing) for each in measures)
        counts[first.setdefault(likeness, card)] += count
    return [
        _Kind(card, counts[card], BITS * place, dealer.code_of(card))
        for place, card in enumerate(sorted(counts, key=lambda card: -card.value))
    ]


def _costs_read(standing: Standing) -> list[Measure]:
    """Besides the dealer's marks."""
    costs = (e for bend in standing.bends for e in bend.effects if isinstance(e, Costs))
    return [each for e in costs for each in measures_of(e) if not isinstance(each, Against)]


def _busts_alike(trial: TrialSight) -> bool:
    """Whether a bust costs the same whichever card brings it."""
    effects = [effect for bend in trial.standing.bends for effect in bend.effects]
    read = [m for m in _costs_read(trial.standing) if m not in (Fact.BUST, Fact.SURRENDERED)]
    rescues = any(isinstance(effect, Does) and effect.deed is Deed.RESCUE for effect in effects)
    by_a_card = any(reads_the_hand(m) or m in (Fact.FAVOUR, Fact.RAISED) for m in read)
    return not (trial.earlier or rescues or by_a_card)


def _depth_within_reach(sight: Sight, kinds: list[_Kind], endings: int) -> int:
    """The most cards to follow without meeting too many different hands: usually all."""
    assert sight.trial
    room = sight.rules.bust_over - sum(card.value for card in sight.hand.cards)
    hands = Counter({(0, 0): 1})
    for card, unseen, *_ in kinds:
        least = 1 if card.mark in _CHANGING else card.value
        for (pips, cards), ways in list(hands.items()):
            for more in range(1, unseen + 1):
                if pips + more * least <= room:
                    hands[pips + more * least, cards + more] += ways
    allowed = _MOST_HANDS if _busts_alike(sight.trial) else _MOST_HANDS * 4 // len(kinds)
    allowed = allowed * _FEW_ENDINGS // max(endings, _FEW_ENDINGS)
    for depth in range(1, max(cards for _, cards in hands) + 1):
        if sum(ways for (_, cards), ways in hands.items() if cards <= depth + 1) > allowed:
            return depth
    return len(sight.trial.unseen)
