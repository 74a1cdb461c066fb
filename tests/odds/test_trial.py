"""The coach in a trial, against every order of a small deck played out by the real engine."""

import random
from collections import defaultdict
from itertools import permutations
from statistics import fmean

import pytest
from campaign.kit import FULL_DECK, IN_DECK, held, play

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.bound import BOUND, champion_of
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.events import Settled
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.round import step
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.engine.visibility import sight
from chaos_blackjack.gods import God
from chaos_blackjack.odds.advice import Caveat, cost
from chaos_blackjack.odds.exact import trial_dealer
from chaos_blackjack.odds.solver import advise

HIDDEN = ("A234", "3456", "6789", "789", "TJQK", "TJQK")
"""The ranks that each hidden card may have: enough pips that no round runs dry."""


def worlds(state):
    """Each way in which the cards that the player has not seen may lie."""
    shoe, known, up, hole = state.shoe, state.known, state.shoe.cards[1], state.shoe.cards[3]
    first, last = shoe.dealt + known.next, len(shoe.cards) - known.buried
    for order in permutations([*shoe.cards[first:last], *([] if known.hole else [hole])]):
        under, *rest = (hole, *order) if known.hole else order
        dealer = Hand().plus(up, state.rules, True).plus(under, state.rules, True)
        cards = (*shoe.cards[:3], under, *shoe.cards[4:first], *rest, *shoe.cards[last:])
        yield state._replace(shoe=shoe._replace(cards=cards), dealer=dealer)


def gain(states, move):
    """The mean over worlds that look alike, if each later move is the best on what is then seen."""
    total, alike = 0, defaultdict(list)
    for state in states:
        state, events = step(state, move)
        if state.phase is Phase.OVER:
            total += sum(event.net for event in events if isinstance(event, Settled))
        else:
            alike[sight(state)].append(state)
    for seen, group in alike.items():
        total += len(group) * max(gain(group, later) for later in seen.moves)
    return total / len(states)


def small_round(rng, words="", marks=(), first=None, **state):
    """A hand that waits for a move, with a few cards left in the deck."""
    while True:
        cards = []
        for ranks in ("6789TK", "6789TA", "3456789", *rng.sample(HIDDEN, len(HIDDEN))):
            cards.append(rng.choice([c for c in FULL_DECK if c.rank in ranks and c not in cards]))
        if first in [card.face for card in cards]:
            continue
        # A card that may count for less goes on a low one, so that the deck cannot run dry.
        lowest = sorted(cards[1:], key=lambda card: card.value)[: 3 if first else None]
        for mark, card in zip(marks, rng.sample(lowest, len(marks)), strict=True):
            if mark not in (Mark.ROT, Mark.MIRROR) or card.value < 7:
                cards[cards.index(card)] = card.marked(mark)
        if first:
            cards[0] = IN_DECK[str(first)].marked(Mark.BOUND)
        if sum(card.mark != "" for card in cards[1:]) < len(marks):
            continue
        if cards[0].value != cards[2].value and cards[0].value + cards[2].value >= 11:
            dealt = " ".join(map(str, cards))
            run, _ = play(dealt, words, deck=tuple(cards), played=rng.randrange(15), **state)
            if run.round.phase is Phase.PLAYERS:
                return run.round


def check(state):
    seen = sight(state)
    advice, states = advise(seen), list(worlds(state))
    assert advice.caveat is (Caveat.SPLIT_HANDS if Move.SPLIT in seen.moves else Caveat.NONE)
    for move in set(seen.moves) - {Move.SPLIT}:
        assert advice.value(move) * seen.hand.stake == pytest.approx(gain(states, move), abs=1e-6)
    if Move.STAND in seen.moves:
        ends = [next(e for e in step(s, Move.STAND)[1] if isinstance(e, Settled)) for s in states]
        assert advice.stand_wins == pytest.approx(fmean(end.result == "win" for end in ends))


@pytest.mark.parametrize("boon", BOONS)
def test_each_boon_with_others_and_a_champion(boon):
    rng = random.Random(boon)
    boons = held(*dict.fromkeys([*rng.sample(sorted(BOONS), 2), boon]))
    boons = tuple(each._replace(counted=rng.randrange(4)) for each in boons)
    champion = list(CHAMPIONS)[list(BOONS).index(boon) % len(CHAMPIONS)]
    state = {"favour": rng.randrange(3), "corruption": 3, "enraged": rng.random() < 0.5}
    marks = rng.sample(sorted(MARKS), 2)
    check(small_round(rng, marks=marks, boons=boons, champion=champion, bet=40, **state))


@pytest.mark.parametrize("other", MARKS)
@pytest.mark.parametrize("mark", MARKS)
def test_each_pair_of_marks(mark, other):
    rng = random.Random(mark + other)
    boons = held("mirror", "grand-design", rng.choice(["grimoire", "rebirth", "chainaxe"]))
    check(small_round(rng, marks=(mark, other), boons=boons))


@pytest.mark.parametrize("bound", BOUND)
def test_each_bound_champion_with_a_pact(bound):
    gift, mutation, _ = list(PACTS.values())[list(BOUND).index(bound) % len(PACTS)].pact
    gifts = (BOUND[bound].bend._replace(counted=2), gift, mutation)
    card = IN_DECK[champion_of(bound)].face
    check(small_round(random.Random(bound), first=card, gifts=gifts, corruption=3, bet=40))


def test_too_many_marks_make_an_estimate_that_says_so_and_is_close(monkeypatch):
    deck = tuple(
        card.marked(list(MARKS)[card.id // 6 % 8]) if card.id % 6 == 0 else card
        for card in FULL_DECK
    )
    seen = sight(play("TS 9D 4C 8D", deck=deck)[0].round)
    exact = advise(seen)
    monkeypatch.setattr(trial_dealer, "_MOST_SETS", 10)
    rough = advise(seen)
    assert (exact.caveat, rough.caveat) == (Caveat.NONE, Caveat.MANY_MARKS)
    assert rough.values != exact.values
    for move, value in exact.values:
        assert rough.value(move) == pytest.approx(value, abs=0.04)


@pytest.mark.parametrize("god", [God.KHORNE, God.SLAANESH, God.TZEENTCH])
def test_after_a_power(god):
    check(small_round(random.Random(god), "power", god=god, favour=9, boon="just-as-planned"))


def test_a_king_that_augury_shows_is_not_drawn():
    advice = advise(sight(play("TS TD 6C 7D KS", boon="augury")[0].round))
    assert (advice.best, advice.bust, advice.value(Move.HIT)) == (Move.STAND, 1, -1)
    assert advice.exact


def test_when_all_is_lost_the_coach_does_not_ask_for_a_bust():
    advice = advise(sight(play("TS TD 6C KD KS", boons=held("augury", "third-eye"))[0].round))
    assert (advice.best, cost(advice, Move.HIT)) == (Move.STAND, 0)


def test_18_cannot_win_against_the_20_that_third_eye_shows():
    advice = advise(sight(play("TS TD 8C KD", boon="third-eye")[0].round))
    assert (advice.stand_wins, advice.value(Move.STAND), advice.best) == (0, -1, Move.HIT)


def test_only_a_split_is_an_estimate_and_it_is_a_close_one():
    cards = "8S 9D 8C 7D TS KH QC 9S JD TH"
    deck = tuple(IN_DECK[card] for card in cards.split())
    state = play(cards, deck=deck, boon="headsman")[0].round
    advice, states = advise(sight(state)), list(worlds(state))[::7]
    assert advice.caveat is Caveat.SPLIT_HANDS
    assert advice.value(Move.SPLIT) == pytest.approx(gain(states, Move.SPLIT) / 1000, abs=0.2)


def test_a_hit_that_rot_can_undo_is_no_mistake():
    advice = advise(sight(play("TS 6D 5C 7D", god=God.NURGLE, favour=9)[0].round))
    assert (advice.best, advice.daring) == (Move.STAND, (Move.DOUBLE, Move.HIT))
    assert cost(advice, Move.HIT) == 0
