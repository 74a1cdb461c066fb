"""What must hold after any legal commands, at any table."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import DECK, Card
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.errors import IllegalMoveError
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.round import begin, step
from chaos_blackjack.engine.rules import CHAOS, PONTOON, casino
from chaos_blackjack.engine.shoe import new_shoe
from chaos_blackjack.engine.state import Phase, Round
from chaos_blackjack.engine.visibility import sight
from chaos_blackjack.storage import codec
from chaos_blackjack.storage.history import Events

tables = st.sampled_from([CHAOS, PONTOON]) | st.builds(
    casino,
    decks=st.sampled_from([1, 2, 6]),
    hits_soft_17=st.booleans(),
    blackjack_pays=st.sampled_from(["3:2", "6:5"]),
    double_after_split=st.booleans(),
    surrender=st.booleans(),
    max_hands=st.integers(2, 4),
    double=st.sampled_from(["any", "9-11", "10-11"]),
    resplit_aces=st.booleans(),
    hole_card=st.booleans(),
    penetration=st.sampled_from([0, 50, 75, 90]),
)


@st.composite
def rounds(draw):
    """Every (state, events so far) of one round, played at random from part-way down a shoe."""
    rules = draw(tables)
    chance = draw(st.randoms(use_true_random=True))
    shoe = new_shoe(rules, chance.getrandbits(64))
    if draw(st.booleans()):  # pairs, for splits
        shoe = shoe._replace(cards=tuple(sorted(shoe.cards, key=lambda card: card.value // 2)))
    shoe = shoe._replace(dealt=chance.randrange(shoe.cut_card(rules) + 1))
    purses = draw(st.lists(st.integers(CHIP, 90 * CHIP), min_size=1, max_size=rules.seats))
    state, events = begin(rules, shoe, purses)
    steps = [(state, events)]
    while state.phase is not Phase.OVER:
        options = list(state.moves)
        if state.phase is Phase.BETTING:
            most = state.seats[state.seat].purse // CHIP
            options += [Bet(chance.randint(1, limit) * CHIP) for limit in (1, most // 5 + 1, most)]
        state, more = step(state, chance.choice(options))
        events = events + more
        steps.append((state, events))
    return steps


def cards_in(value):
    if isinstance(value, Card):
        return [value]
    return [card for part in value for card in cards_in(part)] if isinstance(value, tuple) else []


@settings(max_examples=400)
@given(rounds())
def test_chips_are_conserved(steps):
    brought = [seat.purse for seat in steps[0][0].seats]
    for state, events in steps:
        for number, seat in enumerate(state.seats):
            won = sum(
                event.net
                for event in events
                if isinstance(event, ev.Settled | ev.InsuranceSettled) and event.seat == number
            )
            staked = (sum(hand.stake for hand in seat.hands) or seat.bet) + seat.insurance
            at_risk = 0 if state.phase is Phase.OVER else staked
            assert seat.purse >= 0
            assert seat.purse + at_risk == brought[number] + won


@settings(max_examples=400)
@given(rounds())
def test_cards_are_conserved(steps):
    for state, _ in steps:
        shoe = state.shoe
        held = [card for seat in state.seats for hand in seat.hands for card in hand.cards]
        elsewhere = shoe.cards[: shoe.discarded] + shoe.cards[shoe.dealt :]
        assert Counter([*held, *state.dealer.cards, *elsewhere]) == Counter(
            DECK * state.rules.decks
        )


@given(rounds(), st.integers(-200, 10_000))
def test_an_illegal_command_is_refused_and_changes_nothing(steps, amount):
    for state, _ in steps:
        before = codec.encode(state, Round)
        illegal = [move for move in Move if move not in state.moves]
        affordable = CHIP <= amount <= state.seats[state.seat].purse and amount % CHIP == 0
        if state.phase is not Phase.BETTING or not affordable:
            illegal.append(Bet(amount))
        for command in illegal:
            with pytest.raises(IllegalMoveError):
                step(state, command)
        assert codec.encode(state, Round) == before


@given(rounds())
def test_no_hidden_card_crosses_the_boundary(steps):
    for state, events in steps:
        if state.phase in (Phase.INSURANCE, Phase.PLAYERS) and state.rules.hole_card:
            up, hole = state.dealer.cards
            face_up = [card for seat in state.seats for hand in seat.hands for card in hand.cards]
            assert Counter(cards_in(tuple(events))) == Counter([up, *face_up])
            assert picture_of(events).dealer.total == (11 if up.value == 1 else up.value)
            # Swapping the hole card with another unseen one, or reordering those, shows nothing.
            shoe = state.shoe
            other, *rest = (*shoe.cards[shoe.dealt :], hole)
            twin = state._replace(
                dealer=state.dealer._replace(cards=(up, other), total=-1),
                shoe=shoe._replace(cards=(*shoe.cards[: shoe.dealt], *reversed(rest))),
            )
            assert sight(twin) == sight(state)


@given(rounds())
def test_a_snapshot_round_trips(steps):
    for state, events in steps:
        assert repr(codec.decode(codec.encode(state, Round), Round)) == repr(state)
        assert repr(codec.decode(codec.encode(events, Events), Events)) == repr(tuple(events))


@settings(max_examples=300)
@given(rounds())
def test_the_picture_built_from_events_matches_the_round(steps):
    for state, events in steps:
        picture = picture_of(events)
        assert picture.shoe.left == len(state.shoe.cards) - state.shoe.dealt
        for shown, seat in zip(picture.seats, state.seats, strict=True):
            assert (shown.purse, shown.insurance) == (seat.purse, seat.insurance)
            hands = [(h.cards, h.total, h.soft, h.status, h.stake) for h in shown.hands if h.laid]
            assert hands == [hand[:5] for hand in seat.hands]
    assert picture.dealer.cards == state.dealer.cards
