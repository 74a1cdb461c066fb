"""The kernel against the real engine: the same shoes must give the same rounds."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import DECK
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.referee import ample_purse
from chaos_blackjack.engine.round import begin, step
from chaos_blackjack.engine.rules import CASINO, CASINO_OPTIONS, casino
from chaos_blackjack.engine.shoe import Shoe
from chaos_blackjack.engine.visibility import sight
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.counting import System, playing_count, running_count
from chaos_blackjack.odds.indices import ANY_HAND, Standard
from chaos_blackjack.records.grading import Ground, Playbook, chart_move, ruling
from chaos_blackjack.records.plan import COUNTS, Plan
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.simulation.kernel.lookups import lookups
from chaos_blackjack.simulation.kernel.rounds import Tables
from chaos_blackjack.simulation.kernel.shoes import ALL, Shoes

GAMES = 40
CARDS_A_GAME = 5_000


class WatchedShoes(Shoes):
    """Notes each shoe's cards in the order drawn."""

    def __init__(self, rules, system, number, rng):
        super().__init__(rules, system, number, rng)
        self.drawn = [[] for _ in range(number)]

    def draw(self, rows=ALL, face_up=True):
        cards = super().draw(rows, face_up)
        for number, card in zip(self.numbers[rows].tolist(), cards.tolist(), strict=True):
            self.drawn[number].append(card + 1)
        return cards


def stacked(values, cards):
    """The `cards`, with those of these values on top. It fails if they are not all there."""
    piles = {value: [card for card in cards if card.value == value] for value in range(1, 11)}
    top = [piles[value].pop() for value in values]
    return (*top, *(card for pile in piles.values() for card in pile))


def random_game(seed):
    """Any chart and indices will do, and those of another game bring out more of the rules."""
    rng = random.Random(seed)
    chosen = {
        option.name: rng.choice(list(option.choices))
        for option in CASINO_OPTIONS
        if option.name not in ("penetration", "min_bet", "max_bet")
    }
    chosen["resplit_aces"] |= seed % 2 == 0  # it is seldom called on
    chosen["penetration"] = rng.choice([0, 90, rng.randint(50, 90), rng.randint(50, 90)])
    if seed % 4 == 3:
        chosen |= {"decks": 1, "penetration": 90}  # which often runs out
    rules = casino(**chosen)
    system = rng.choice(list(System))
    start = system.start(rules.decks)
    counts = rng.sample(range(start - 3, start + 8), rng.randint(1, 5))
    bets = [rng.choice([0, rng.randint(1, 500)]) for _ in counts[1:]] + [rng.randint(1, 500)]
    ramp = Ramp.parse(" ".join(f"{count}:{bet}" for count, bet in zip(counts, bets, strict=True)))
    others = rng.choice([0, rng.randrange(rules.seats), rules.seats - 1])
    indices = [
        index._replace(count=start + rng.randint(-4, 4))
        for index in solver.indices(CASINO, System.HI_LO)
        if index.hand == ANY_HAND or rng.random() < 0.7
    ]
    chart = solver.strategy_chart(CASINO)
    playbook = Playbook(Standard.INDICES, chart, tuple(indices) if seed % 5 else (), system)
    return Plan(rules, system, others=others).betting(ramp), ramp, playbook


def kernel_shoes(plan, playbook, number, seed):
    """Each shoe's cards, and the count and net of each of its rounds."""
    shoes = WatchedShoes(plan.rules, plan.system, number, np.random.default_rng(seed))
    table = Tables(plan, lookups(plan.rules, playbook.chart, playbook.indices), shoes)
    for _ in range(2):  # the second time, they are shoes that have been used
        shoes.shuffle()
        shoes.drawn = [[] for _ in range(number)]
        rounds = [[] for _ in range(number)]
        while len(shoes):
            for shoe, count, net in zip(shoes.numbers, *table.play_round(), strict=True):
                rounds[shoe].append((COUNTS[count], int(net)))
    return zip(shoes.drawn, rounds, strict=True)


def engine_round(plan, ramp, playbook, shoe, met):
    """The shoe afterwards; and the count, bet and net of the counter, or of whoever is watched."""
    rules = plan.rules
    running = running_count(shoe.cards[: shoe.dealt], plan.system, rules.decks)
    count = playing_count(running, len(shoe.cards) - shoe.dealt, plan.system)
    bet, purse = ramp.bet(count), ample_purse(500 * CHIP, rules)
    state, events = begin(rules, shoe, [purse] * (plan.others + 1))
    last = Bet(bet) if bet else Move.SIT_OUT if plan.others else Bet(CHIP)
    for command in [*[Bet(CHIP)] * plan.others, last]:
        state, more = step(state, command)
        events += more
    while state.moves:
        seen = sight(state)
        move = chart_move(playbook.chart, seen)
        if state.seat == plan.others:
            ruled = ruling(seen, playbook)
            refilled = any(isinstance(event, ev.Refilled) for event in events)
            met["an index against the chart"] += ruled.move is not move
            met["an index after running out"] += refilled and ruled.ground is Ground.INDEX
            move = ruled.move
            met[f"{move}, hole card {rules.hole_card}"] += 1
            met["a double after a split"] += move is Move.DOUBLE and seen.hand.split
            met["Aces split again"] += move is Move.SPLIT and seen.hand.split_ace
            met["insurance won"] += move is Move.INSURE and state.dealer.natural
        state, more = step(state, move)
        events += more
    seat = [seat for seat in state.seats if seat.bet][-1]
    met[f"{len(seat.hands)} hands"] += 1
    met["watching others" if plan.others else "watching a stand-in"] += not bet
    met["running out"] += state.shoe.ran_out
    met["a late natural takes more than the bet"] += (
        state.dealer.natural and purse - seat.purse >= 2 * seat.bet
    )
    return state.shoe, (count, seat.bet, seat.purse - purse)


def compare(seed, met, monkeypatch):
    plan, ramp, playbook = random_game(seed)
    rules, whole = plan.rules, DECK * plan.rules.decks
    a_shoe = max(len(whole) * rules.cut_percent // 100, 3 * (plan.others + 2))
    for values, rounds in kernel_shoes(plan, playbook, CARDS_A_GAME // a_shoe, seed):
        first, refill = values[: len(whole)], values[len(whole) :]
        monkeypatch.setattr(
            "chaos_blackjack.engine.shoe.shuffled", lambda cards, _, top=refill: stacked(top, cards)
        )
        shoe = Shoe(stacked(first, whole), seed)
        for number, (count, net) in enumerate(rounds):
            assert not number or shoe.dealt < shoe.cut_card(rules), f"game {seed} deals too far"
            shoe, (its_count, bet, its_net) = engine_round(plan, ramp, playbook, shoe, met)
            assert (count, net * bet // CHIP) == (its_count, its_net), f"game {seed}"
        assert shoe.dealt >= shoe.cut_card(rules), f"game {seed} shuffles too soon"
        assert shoe.ran_out == bool(refill)
        assert shoe.ran_out or shoe.dealt == len(values)
        met["rounds"] += len(rounds)


def test_the_kernel_plays_each_round_as_the_engine_does(monkeypatch):
    met = Counter()
    for seed in range(GAMES):
        compare(seed, met, monkeypatch)
    moves = (Move.INSURE, Move.DECLINE, Move.SPLIT, Move.DOUBLE)
    wanted = [
        *(f"{move}, hole card {dealt}" for move in moves for dealt in (True, False)),
        "surrender, hole card True",
        "3 hands",
        "4 hands",
        "Aces split again",
        "a double after a split",
        "insurance won",
        "a late natural takes more than the bet",
        "running out",
        "an index against the chart",
        "an index after running out",
        "watching others",
        "watching a stand-in",
    ]
    assert [name for name in wanted if met[name] < 3] == []


def test_the_games_cover_every_rule():
    plans = [random_game(seed)[0] for seed in range(GAMES)]
    for option in CASINO_OPTIONS:
        if option.name not in ("penetration", "min_bet", "max_bet"):
            assert {option.value_in(plan.rules) for plan in plans} == set(option.choices)
    assert {plan.system for plan in plans} == set(System)
    assert {plan.others for plan in plans} > {0, 1, CASINO.seats - 1}
    assert {plan.rules.cut_percent for plan in plans} > {0, 90}


def test_every_card_is_as_likely_at_every_depth():
    number = 40_000
    shoes = Shoes(replace(CASINO, decks=1), System.HI_LO, number, np.random.default_rng(1))
    cards = np.array([shoes.draw() for _ in DECK])
    assert (sorted(card.value - 1 for card in DECK) == np.sort(cards, axis=0).T).all()
    seen = np.array([np.bincount(depth) for depth in cards])
    expected = number * seen.sum(axis=0) / seen.sum()
    assert ((seen - expected) ** 2 / expected).sum() == pytest.approx(52 * 9, abs=120)


def test_a_shoe_that_runs_out_deals_on_from_the_discards_alone():
    shoes = Shoes(casino(decks=1, penetration=90), System.HI_LO, 50, np.random.default_rng(1))
    discards = [shoes.draw() for _ in range(40)]
    shoes.end_round()
    this_round = [shoes.draw() for _ in DECK]
    assert (np.sort(this_round[12:], axis=0) == np.sort(discards, axis=0)).all()
