"""The advice for one decision."""

from collections import defaultdict

from chaos_blackjack.engine.cards import DECK
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.rules import HALF, INSURANCE_PAYS, Rules
from chaos_blackjack.engine.settlement import awaits_dealer, settle
from chaos_blackjack.engine.visibility import Sight, bust_chance
from chaos_blackjack.odds.advice import Advice, Caveat, DealerEnd, Ending, MoveValue, cost
from chaos_blackjack.odds.exact.catalogue import catalogue_for
from chaos_blackjack.odds.exact.hands import STAKE
from chaos_blackjack.odds.exact.moves import Split, profits
from chaos_blackjack.odds.exact.position import Position
from chaos_blackjack.odds.exact.trial import Evaluator
from chaos_blackjack.odds.exact.trial_dealer import final_hand
from chaos_blackjack.odds.situation import moves_after_peek, only_naturals, too_few_cards

_ROUNDING = 1e-12
_LARGEST_VALUE = 1e6
_DARING_DEPTH = 2
_MOST_PIPS_DRAWN = 26
"""By a hand of two cards that is not split: from 4 to 20, and then a ten."""


def insurance_profit(natural: float) -> float:
    """For a unit bet, given the chance of a dealer's natural."""
    return HALF.win / HALF.per * (natural * INSURANCE_PAYS.win / INSURANCE_PAYS.per - (1 - natural))


def decide_in_trial(sight: Sight) -> Advice:
    assert sight.trial
    evaluator, hand = Evaluator(sight), sight.hand
    values = {move: gain / hand.stake for move, gain in evaluator.values().items()}
    hands = (*sight.trial.earlier, hand.ended(Status.STOOD))
    to_beat = max(1, *(each.total for each in hands if awaits_dealer(each, sight.rules)))
    chances = evaluator.dealer.ends(to_beat, 0, None if sight.trial.later else sight.next)
    ends = [(final_hand(end), chance) for end, chance in chances.items() if chance > _ROUNDING]
    caveat = min(evaluator.caveats, default=Caveat.NONE)
    advice = _advice(sight, values, ends, float(bust_chance(sight)), caveat)
    if advice.bust == 1 and Move.STAND in values and cost(advice, Move.STAND) < _ROUNDING:
        advice = advice._replace(best=Move.STAND)  # to bust may cost no more, but is no advice
    if sight.trial.standing.power_fault(hand.ended(Status.BUST)):
        return advice
    saved = Evaluator(sight, _DARING_DEPTH, rescuing=True, dealer=evaluator.dealer).values()
    daring = (move for move in saved if saved[move] > saved[advice.best])
    return advice._replace(daring=tuple(sorted(daring, key=lambda move: -saved[move])))


def decide(sight: Sight) -> Advice:
    rules, hand = sight.rules, sight.hand
    position = _position(sight)
    clear = position.clear_now()
    insuring = Move.INSURE in sight.moves
    if insuring:
        values, caveat = _insurance(sight, position)
    elif clear:
        values, caveat = _play(sight, position, sight.moves)
        values = {move: profit / clear for move, profit in values.items()}
    else:
        raise only_naturals()

    peeked = rules.peek and not insuring
    ends = [
        (end, chance / clear if peeked else chance)
        for end, chance in position.dealer_ends(hand)
        if chance > _ROUNDING and not (peeked and end.natural)
    ]
    bust = (
        float(bust_chance(sight)) if position.size > position.hidden or any(sight.discards) else 0.0
    )
    return _advice(sight, values, ends, bust, caveat)


def _advice(
    sight: Sight,
    values: dict[Move, float],
    ends: list[tuple[Hand, float]],
    bust: float,
    caveat: Caveat,
) -> Advice:
    stood = sight.hand._replace(status=Status.STOOD, stake=STAKE)
    nets = [(settle(stood, end, sight.rules)[2], chance) for end, chance in ends]
    return Advice(
        values=tuple(MoveValue(move, values[move]) for move in sight.moves),
        best=_best(values),
        bust=bust,
        dealer=_summary(ends, sight.rules),
        stand_wins=sum((chance for net, chance in nets if net > 0), 0.0),
        stand_loses=sum((chance for net, chance in nets if net < 0), 0.0),
        caveat=caveat,
    )


def _best(values: dict[Move, float]) -> Move:
    """Of two equal moves, the earlier."""
    highest = max(values.values())
    return next(move for move, value in values.items() if value >= highest - _ROUNDING)


def round_profit(sight: Sight) -> float:
    """The value of a hand just dealt, before any insurance or peek."""
    position = _position(sight)
    values, _ = _insurance(sight, position)
    offered = sight.rules.insurance and sight.up.value == 1
    return max(values.values()) if offered else values[Move.DECLINE]


def _position(sight: Sight) -> Position:
    catalogue = catalogue_for(sight.rules)
    shoe, discards = map(catalogue.kinds.counts, (sight.unseen, sight.discards))
    if not (shoe.any() or sight.rules.hole_card):
        shoe, discards = discards, shoe
    if not shoe.any():
        raise too_few_cards(0)
    return Position(catalogue, Hand().plus(sight.up, sight.rules), shoe, discards)


def _insurance(sight: Sight, position: Position) -> tuple[dict[Move, float], Caveat]:
    """Insurance is a bet on the side: it changes the hand's play only through the purse."""
    rules, hand = sight.rules, sight.hand
    found = 1 - position.clear_now()
    values: dict[Move, float] = {}
    played: dict[int, float] = {}
    caveat = Caveat.NONE
    for move, price, side in (
        (Move.DECLINE, 0, 0),
        (Move.INSURE, HALF.of(hand.stake), insurance_profit(position.natural_now())),
    ):
        purse = sight.purse - price
        stakes = min(purse // hand.stake, 2 * rules.max_hands - 1)
        if stakes not in played:
            moves = moves_after_peek(hand, rules, purse)
            profit, doubt = _play(sight._replace(purse=purse), position, moves)
            played[stakes], caveat = max(profit.values()), caveat or doubt
        values[move] = played[stakes] - (0 if hand.natural else found) + side
    if not rules.hole_card and any(sight.discards) and position.spare_pips(hand) <= 0:
        caveat = Caveat.SHORT_SHOE  # the second card may come from the discards
    return values, caveat


def _play(
    sight: Sight, position: Position, moves: tuple[Move, ...]
) -> tuple[dict[Move, float], Caveat]:
    rules, hand = sight.rules, sight.hand
    reach = _MOST_PIPS_DRAWN * _other_hands(sight)
    caveat, split_profit = Caveat.NONE, {}
    if Move.SPLIT in moves:  # first, since its draws include those of the unsplit hand
        stakes = sight.purse // hand.stake - 1
        room = rules.max_hands - sight.hands - 1
        may_double = rules.double and rules.double_after_split
        split = Split(position, hand.cards[-1], may_double and stakes > 0)
        split_profit = {Move.SPLIT: split.profit(min(room, stakes))}
        resplits = room if split.may_recur else 0
        doubles = resplits + 2 if may_double and hand.cards[0].value != 1 else 0
        wanted = resplits + doubles
        if 0 < stakes < wanted:
            caveat = Caveat.SHORT_PURSE
        elif (resplits and stakes) or (hand.split and split.may_recur):
            caveat = Caveat.RESPLITS
        reach += (_MOST_PIPS_DRAWN + hand.cards[0].value) * (1 + resplits)
    if reach and any(sight.discards) and position.spare_pips(hand) <= reach:
        caveat = Caveat.SHORT_SHOE
    rows = profits(position.solve(hand))
    values = {move: float(row[0]) for move, row in rows.items() if move in moves} | split_profit
    if max(values.values()) > _LARGEST_VALUE:
        raise too_few_cards(position.size)
    return values, caveat


def _other_hands(sight: Sight) -> int:
    """At most how many other hands may still draw, judged by the cards on the table."""
    whole = len(DECK) * sight.rules.decks
    others = whole - sum(sight.unseen) - sum(sight.discards) - len(sight.hand.cards) - 1
    return sight.hands - 1 + max(0, min(others // 2, sight.rules.seats - 1))


def _summary(ends: list[tuple[Hand, float]], rules: Rules) -> tuple[DealerEnd, ...]:
    chances: dict[tuple[Ending, int], float] = defaultdict(float)
    for end, chance in ends:
        if end.status is Status.BUST:
            chances[Ending.BUST, 0] += chance
        elif end.status is Status.TRICK:
            chances[Ending.TRICK, 0] += chance
        elif end.natural and rules.natural_beats_21:
            chances[Ending.NATURAL, 21] += chance
        else:
            chances[Ending.TOTAL, end.total] += chance
    order = sorted(chances, key=lambda key: (list(Ending).index(key[0]), key[1]))
    return tuple(DealerEnd(*key, chances[key]) for key in order)
