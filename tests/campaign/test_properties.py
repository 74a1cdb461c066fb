"""Random play with random boons, champions and decks."""

from collections import Counter

from campaign.kit import FULL_DECK, held, previewed
from hypothesis import given, settings
from hypothesis import strategies as st

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.catalogue import entry_of
from chaos_blackjack.campaign.champions import CHAMPIONS, tactics_of
from chaos_blackjack.campaign.deck import deck_fault, numbered, starting_deck
from chaos_blackjack.campaign.legal import bet_limits, fault, moves, twists
from chaos_blackjack.campaign.run import Act, Run, Stage
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import Card, Suit
from chaos_blackjack.engine.commands import Bet, Move, Twist, UsePower
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.picture import Picture, after
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.visibility import sight
from chaos_blackjack.gods import God
from chaos_blackjack.simulation.policies import sensible
from chaos_blackjack.storage.codec import decode, encode
from chaos_blackjack.words.narration import event_text

LEANEST = numbered(
    (Card("A", Suit.HEARTS),) * 10 + (Card("2", Suit.CLUBS),) * 10 + (Card("K", Suit.SPADES),) * 13
)


@st.composite
def runs(draw):
    god = draw(st.sampled_from(God))
    pool = [boon.id for boon in BOONS.values() if boon.god is god or not boon.patron_only]
    boons = draw(st.lists(st.sampled_from(pool), max_size=12, unique=True))
    return start(god, 1, str(draw(st.integers(0, 10**6))))._replace(
        offers=(),
        boons=held(*boons),
        trial=8,
        champions=(tactics_of(draw(st.sampled_from(list(CHAMPIONS)))),) * 4,
        favour=draw(st.integers(0, 9)),
        deck=draw(st.sampled_from([starting_deck(god), FULL_DECK, LEANEST])),
    )


def steps(run, rng, rounds=6):
    """(before, command, after, events) for some rounds of random legal play."""
    for _ in range(rounds * 80):
        if run.stage is Stage.BETTING:
            command = Bet(rng.choice([bet_limits(run)[0]] * 4 + [bet_limits(run)[1]]))
        else:
            options = [Act.BEGIN, Act.CONTINUE, UsePower(), *moves(run), *twists(run)]
            command = rng.choice([option for option in options if not fault(run, option)])
        new, events = step(run, command)
        yield run, command, new, events
        run = new
        if run.over or run.stage is Stage.FORGIVEN or run.played == rounds:
            return
    raise AssertionError("a round did not end")


def over_random_play(test):
    return settings(max_examples=120)(given(runs(), st.randoms(use_true_random=True))(test))


def test_the_leanest_deck_is_just_legal():
    assert not deck_fault(LEANEST) and deck_fault(LEANEST[1:])


@over_random_play
def test_no_card_appears_from_nowhere(run, rng):
    for before, command, now, events in steps(run, rng):
        if isinstance(events[0], ev.Opened):
            expected = Counter(before.deck)
        if isinstance(command, Twist) and command.into:
            expected[sight(before.round).next] -= 1
            expected[command.into] += 1
        state = now.round
        hands = (state.dealer, *state.seats[0].hands)
        found = Counter(card for hand in hands for card in hand.cards)
        assert found + Counter(state.shoe.cards[state.shoe.dealt :]) == +expected
        assert {card.id for card in now.deck} == {card.id for card in run.deck}
        assert len(now.deck) == len(run.deck) and not deck_fault(now.deck)


@over_random_play
def test_the_picture_is_the_truth_and_the_chips_add_up(run, rng):
    picture, gained = Picture(), 0
    for _, _, now, events in steps(run, rng):
        for event in events:
            picture = after(picture, event)
            event_text(event, picture, now.round.rules, ["You"])
            assert not getattr(event, "source", "") or entry_of(event.source)
            if isinstance(event, ev.Settled):
                gained += event.net
                tally = picture.seats[0].hands[event.hand].tally
                assert (
                    not tally or sum(line.amount for line in tally) == tally[-1].total == event.net
                )
        state, shown = now.round, picture.seats[0]
        hands = state.seats[0].hands
        assert shown.purse == now.purse == state.seats[0].purse >= 0
        assert [(h.cards, h.total, h.status, h.stake) for h in shown.hands] == [
            (h.cards, h.total, h.status, h.stake) for h in hands
        ]
        staked = sum(hand.stake for hand in hands) if now.stage is Stage.HAND else 0
        assert now.purse + staked == run.purse + gained
        assert (picture.standing.favour, picture.standing.boons) == (now.favour, now.boons)
        assert picture.standing.terms == terms(now)
        assert picture.shoe.left == len(state.shoe.cards) - state.shoe.dealt
        if now.stage is Stage.HAND:
            assert picture.asked.moves == moves(now)
            assert picture.foreseen == sight(state).next
            assert picture.foreseen in (None, state.shoe.cards[state.shoe.dealt])
            assert picture.dealer.laid[1].card == sight(state).hole
            assert not sight(state).hole or BOONS["third-eye"].bend in now.boons


@over_random_play
def test_standing_pays_what_the_preview_showed(run, rng):
    for before, _, _, _ in steps(run, rng):
        if not fault(before, Move.STAND) and len(before.round.seats[0].hands) == 1:
            shown = previewed(before)
            settled = next(e for e in step(before, Move.STAND)[1] if isinstance(e, ev.Settled))
            lines = {Result.WIN: shown.win, Result.LOSE: shown.loss}.get(settled.result)
            assert settled.net == (lines[-1].total if lines else 0)


@over_random_play
def test_snapshots_and_events_round_trip(run, rng):
    for before, command, now, events in steps(run, rng, rounds=2):
        assert step(decode(encode(before, Run), Run), command) == (now, events)
        stored = decode(encode(tuple(events), tuple[ev.Event, ...]), tuple[ev.Event, ...])
        assert [(type(e), e) for e in stored] == [(type(e), e) for e in events]


@over_random_play
def test_the_sensible_policy_plays_legally_and_cannot_see_hidden_cards(run, rng):
    for _, _, now, _ in steps(run, rng, rounds=2):
        if now.stage is Stage.HAND:
            assert sensible(with_hidden_cards_shuffled(now, rng)) == sensible(now)
            assert not fault(now, sensible(now))


def with_hidden_cards_shuffled(run, rng):
    shoe, known, (up, hole) = run.round.shoe, run.round.known, run.round.dealer.cards
    first, last = shoe.dealt + known.next, len(shoe.cards) - known.buried
    hidden = [*shoe.cards[first:last], *([] if known.hole else [hole])]
    rng.shuffle(hidden)
    dealer = (
        Hand().plus(up, run.round.rules).plus(hole if known.hole else hidden.pop(), run.round.rules)
    )
    shoe = shoe._replace(cards=(*shoe.cards[:first], *hidden, *shoe.cards[last:]))
    return run._replace(round=run.round._replace(shoe=shoe, dealer=dealer))
