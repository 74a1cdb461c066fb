"""How the sensible policy plays a hand: one card of look-ahead with the real payouts.

It is far quicker than the coach, and reads only what a player can see.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from chaos_blackjack.campaign.legal import fault, twists
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.engine.cards import CARDS, Card, Mark, count_marked
from chaos_blackjack.engine.commands import Command, Move, Offer, Twist, UsePower
from chaos_blackjack.engine.effects import Costs, Deed, Pays, deed_of, measures_of, repeats
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.measures import Scene
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.standing import MOST_FAVOUR, Standing
from chaos_blackjack.engine.state import Round
from chaos_blackjack.simulation.betting import keeping
from chaos_blackjack.simulation.outlook import outlook
from chaos_blackjack.simulation.returns import of_the_hand, payers
from chaos_blackjack.simulation.rough_odds import AFTER, TOTAL, odds_for, state_of

_FAVOUR_PRICE = 0.035
"""What each favour must gain, as a part of all that hangs on the hand, or else be kept."""
_FILLERS = [CARDS[f"{rank}S"] for rank in "AA23456789T"]

Draws = Sequence[tuple[float, Card]]
"""The chance of each kind of card coming next, with one card to stand for it."""


class _Seen:
    """All of the round that is face up."""

    def __init__(self, run: Run, state: Round) -> None:
        seat, known = state.seats[0], state.known
        self.hand, self.moves, self.purse = state.hand_in_play, state.moves, seat.purse
        self.wealth = seat.purse + sum(hand.stake for hand in seat.hands)
        self.next = state.shoe.cards[state.shoe.dealt] if known.next else None
        self.has_hole, self.deck = known.hole, run.deck
        up = state.dealer.cards[0]
        self.dealer = state_of(*state.dealer[1:3]) if known.hole else int(AFTER[0, up.value])
        gone = {card.id for hand in seat.hands for card in hand.cards}
        gone.update(card.id for card in state.dealer.cards[: 1 + known.hole])
        unseen = [card for card in run.deck if card.id not in gone]
        turned = run.record.rounds * 7 % len(unseen)  # so that no suit always stands in
        kinds: dict[object, list[Card]] = {}
        for card in unseen[turned:] + unseen[:turned]:
            shifts = card.mark in (Mark.FLUX, Mark.MIRROR)
            kinds.setdefault((card.value, shifts and card.mark), []).append(card)
        self.blind: Draws = [(len(alike) / len(unseen), alike[0]) for alike in kinds.values()]
        self.draws: Draws = [(1.0, self.next)] if self.next else self.blind


class _Scales:
    """Weighs hands of the round in play, by what each would leave the trial worth."""

    def __init__(
        self, seen: _Seen, standing: Standing, rules: Rules, felt: Callable[[float], float]
    ) -> None:
        self.seen, self.standing, self.rules, self.felt = seen, standing, rules, felt
        self._odds = odds_for(seen.deck, rules)
        self._win, self._lose, self._win_by_hit, self._lose_by_hit = (
            table[seen.dealer].tolist() for table in self._odds[:4]
        )
        self._certain = {Pays: [0.0, 1.0], Costs: [0.0, 1.0]}
        self._waiting: dict[type, list[tuple[Pays | Costs, int]]] = {Pays: [], Costs: []}
        for effect, bend in payers(standing):
            if any(map(of_the_hand, measures_of(effect))):
                self._waiting[type(effect)].append((effect, bend.counted))
            elif count := repeats(effect, Scene(standing, seen.hand, bend.counted)):
                self._certain[type(effect)][0] += effect.stakes * count
                self._certain[type(effect)][1] *= effect.times**count
        self._losses: dict[tuple[int, Status], float] = {}

    def under(self, standing: Standing, limit: int = 0) -> "_Scales":
        rules = replace(self.rules, bust_over=self.rules.bust_over + limit) if limit else self.rules
        return _Scales(self.seen, standing, rules, self.felt)

    def values(self, draws: Draws, rescue: float | None = None) -> dict[Command, float]:
        """Each legal move's value. `rescue` is what a bust is worth if it can be undone."""
        hand, known = self.seen.hand, draws[0][1] if len(draws) == 1 else None
        found: dict[Command, float] = {}
        for move in self.seen.moves:
            if move is Move.STAND:
                found[move] = self.stand(hand, known)
            elif move is Move.SURRENDER:
                found[move] = self.loses(hand.ended(Status.SURRENDERED))
            elif move is Move.HIT:
                found[move] = self.hit(hand, draws, rescue)
            elif move is Move.DOUBLE and (known or hand.soft or 8 <= hand.total <= 14):
                doubled = hand._replace(stake=2 * hand.stake)
                found[move] = self.hit(doubled, draws, last=True)
            elif move is Move.SPLIT:
                found[move] = self._split(hand)
        return found

    def stand(self, hand: Hand, next_card: Card | None = None) -> float:
        if hand.status is Status.BUST:
            return self.loses(hand)
        if hand.status is Status.TRICK:
            return self.felt(self.seen.wealth + self.pays(hand))
        state, dealer = state_of(hand.total, hand.soft), self.seen.dealer
        win, lose = self._win[state], self._lose[state]
        if next_card and self.seen.has_hole and TOTAL[dealer] < self.rules.dealer_stands_on:
            dealer = AFTER[dealer, next_card.value]
            win, lose = self._odds.win[dealer, state], self._odds.lose[dealer, state]
        if count_marked(hand.cards, Mark.BRASS):
            win = 1 - lose
        return self._wager(win, lose, hand)

    def hit(
        self, hand: Hand, draws: Draws, rescue: float | None = None, last: bool = False
    ) -> float:
        value, spared = 0.0, None
        for chance, card in draws:
            after = hand.plus(card, self.rules)
            worth = self.stand(after) if last else self.play_on(after)
            if after.status is Status.BUST:
                if any(self.standing.triggered(after)):
                    worth = spared = spared or self.play_on(hand)
                elif rescue is not None:
                    worth = max(worth, rescue)
            value += chance * worth
        return value

    def play_on(self, hand: Hand) -> float:
        """A further hit is taken to pay as the one card that brings the hand nearest to 20."""
        if hand.status is not Status.OPEN or hand.total >= max(
            18 + hand.soft, self.rules.stand_from
        ):
            return self.stand(hand)
        state = state_of(hand.total, hand.soft)
        grown = hand.plus(_FILLERS[min(10, 20 - hand.total)], self.rules)
        win, lose = self._win_by_hit[state], self._lose_by_hit[state]
        if grown.status is Status.TRICK:
            room = self.rules.bust_over - hand.total + 10 * hand.soft
            win = sum(chance for chance, card in self.seen.blind if card.value <= room)
            lose = 1 - win
        hit = self._wager(win, lose, grown)
        return hit if hand.total < max(12, self.rules.stand_from) else max(hit, self.stand(hand))

    def with_deed(self, deed: Deed | None, reach: int = 0) -> float:
        """What the hand is worth once a power or an offering has done this."""
        hand, draws = self.seen.hand, self.seen.draws
        if deed is Deed.DRAW:
            return self.hit(hand, draws)
        if deed is Deed.RESCUE:
            return self.play_on(hand.rescued())
        if deed is Deed.RAISE:
            hand = hand._replace(stake=hand.stake + min(hand.stake, self.seen.purse))
        if deed is not Deed.FORESEE:
            return self.play_on(hand)
        floor = self.play_on(hand) if reach else self.stand(hand)
        worth = {c.value: self.play_on(hand.plus(c, self.rules)) for _, c in self.seen.blind}
        value = 0.0
        for chance, card in draws:
            near = ((card.value + shift - 1) % 10 + 1 for shift in range(-reach, reach + 1))
            value += chance * max(floor, *(worth.get(each, floor) for each in near))
        return value

    def pays(self, hand: Hand) -> float:
        table = self.rules.blackjack_pays.of(hand.stake) if hand.total == 21 else hand.stake
        if hand.status is Status.TRICK:
            table = self.rules.trick_pays.of(hand.stake)
        return self._bent(Pays, table, hand)

    def loses(self, hand: Hand) -> float:
        key = hand.stake, hand.status
        if key not in self._losses:
            table = hand.stake / 2 if hand.status is Status.SURRENDERED else hand.stake
            self._losses[key] = self.felt(self.seen.wealth - self._bent(Costs, table, hand))
        return self._losses[key]

    def _bent(self, kind: type[Pays | Costs], table: float, hand: Hand) -> float:
        stakes, times = self._certain[kind]
        for effect, counted in self._waiting[kind]:
            if count := repeats(effect, Scene(self.standing, hand, counted)):
                stakes += effect.stakes * count
                times *= effect.times**count
        return (table + stakes * hand.stake) * times

    def _wager(self, win: float, lose: float, hand: Hand) -> float:
        wealth = self.seen.wealth
        won, level = self.felt(wealth + self.pays(hand)), self.felt(wealth)
        return win * won + lose * self.loses(hand) + (1 - win - lose) * level

    def _split(self, hand: Hand) -> float:
        """The two hands are taken to fare alike half of the time, since they face one dealer."""
        wealth, halves = self.seen.wealth, hand.halves(self.rules)
        grown = [half.plus(_FILLERS[10], self.rules) for half in halves]
        pays = sum(self.pays(each._replace(total=19)) for each in grown) / 2
        costs = self._bent(Costs, hand.stake, grown[0])
        states = [state_of(half.total, half.soft) for half in halves]
        win = sum(self._win_by_hit[state] for state in states) / 2
        lose = sum(self._lose_by_hit[state] for state in states) / 2
        ends = ((win, pays), (lose, -costs), (1 - win - lose, 0))
        alike = sum(p * self.felt(wealth + 2 * net) for p, net in ends)
        apart = sum(p * q * self.felt(wealth + a + b) for p, a in ends for q, b in ends)
        return (alike + apart) / 2


def best_play(run: Run) -> Command:
    assert run.round and run.round.standing
    seen, standing = _Seen(run, run.round), run.round.standing
    ahead = outlook(run).felt(standing.terms.rounds - standing.played - 1)
    plain = _Scales(seen, standing, run.round.rules, ahead)
    if twist := _best_twist(run, plain):
        return twist
    hand, (deed, limit) = seen.hand, standing.grants
    bust, rescue = hand.status is Status.BUST, None
    powered: dict[Command, float] = {}
    if not standing.power_fault(hand.ended(Status.BUST) if deed is Deed.RESCUE else hand):
        mighty, price = plain.under(standing.with_power_used(), limit), _power_price(plain)
        if deed is Deed.RESCUE and not bust:
            rescue = mighty.play_on(hand) - price
        else:
            powered[UsePower()] = mighty.with_deed(deed, standing.terms.twist_reach) - price
    values = plain.values(seen.draws, rescue) | powered
    best = max(values, key=values.__getitem__)
    for each in run.offerings:
        if each.acts_on_a_hand and not fault(run, Offer(each.id)):
            worth = plain.under(standing.with_offered(each.id)).with_deed(deed_of(each))
            if worth > values[best] + keeping(run, values[best]):
                return Offer(each.id)
    return best


def _power_price(scales: _Scales) -> float:
    standing, seen = scales.standing, scales.seen
    plenty = standing.favour >= MOST_FAVOUR - 1 or standing.terms.rounds - standing.played <= 2
    won = scales.felt(seen.wealth + scales.pays(seen.hand))
    at_stake = won - scales.felt(seen.wealth - seen.hand.stake)
    return (0.25 if plenty else 1) * _FAVOUR_PRICE * standing.terms.power_cost * at_stake


def _best_twist(run: Run, scales: _Scales) -> Twist | None:
    """None if the card is best left as it is."""
    choices: dict[Twist | None, Draws] = {
        twist: [(1.0, twist.into)] if twist.into else scales.seen.blind for twist in twists(run)
    }
    if not choices:
        return None
    choices = {None: scales.seen.draws, **choices}
    return max(choices, key=lambda twist: max(scales.values(choices[twist]).values()))
