"""Random play with random boons, champions, decks, marks, pacts and offerings."""

from collections import Counter

from campaign.kit import FULL_DECK, held, previewed
from hypothesis import given, settings
from hypothesis import strategies as st

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.bound import BOUND
from chaos_blackjack.campaign.catalogue import entries, entry_of
from chaos_blackjack.campaign.champions import CHAMPIONS, tactics_of
from chaos_blackjack.campaign.deck import (
    deck_fault,
    numbered,
    starting_deck,
    swap_fault,
    with_marks,
    with_swap,
)
from chaos_blackjack.campaign.hints import hint
from chaos_blackjack.campaign.legal import bet_limits, fault, moves, twists, ways_to
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.run import (
    Act,
    Alter,
    Buy,
    Choose,
    Enter,
    Run,
    Stage,
    Stock,
    Take,
    Way,
)
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import Card, Suit
from chaos_blackjack.engine.commands import Bet, Move, Offer, UsePower
from chaos_blackjack.engine.effects import Change, Deed, Does, deed_of
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import Picture, after
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.standing import SPAWNING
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
    run = start(god, 1, str(draw(st.integers(0, 10**6))))._replace(
        offers=(),
        boons=held(*boons),
        trial=8,
        champions=(tactics_of(draw(st.sampled_from(list(CHAMPIONS)))),) * 4,
        enraged=draw(st.booleans()),
        favour=draw(st.integers(0, 9)),
        deck=draw(st.sampled_from([starting_deck(god), FULL_DECK, LEANEST])),
        cards_made=99,
        offerings=tuple(OFFERINGS[name].bend for name in draw(some(OFFERINGS, 2))),
    )
    for mark in draw(st.lists(st.sampled_from(sorted(MARKS)), max_size=25)):
        card = draw(st.sampled_from(run.deck))
        if not swap_fault(run.deck, card, card.marked(mark)):
            run = with_swap(run, card, card.marked(mark))
    for name in draw(some(PACTS, 3)):
        run, _ = step(run._replace(stock=Stock(PACTS[name].pact), corruption=0), Act.SEAL)
    for name in draw(some(BOUND, 2)):
        run, _ = step(run._replace(stock=Stock(captive=BOUND[name].bend)), Act.BIND)
    return with_marks(run._replace(purse=terms(run).purse))


def some(names, most):
    return st.lists(st.sampled_from(sorted(names)), max_size=most, unique=True)


def any_command(run, rng):
    least, most = bet_limits(run)
    options = [*(act for act in Act if act is not Act.ABANDON), UsePower(), *map(Enter, Way)]
    options += [*moves(run), *twists(run), *[Bet(least)] * 4, Bet(most)]
    options += [Offer(each.id) for each in run.offerings]
    if run.stage is Stage.SHRINE:
        old = run.boons[0].id if len(run.boons) >= terms(run).slots else None
        card, suit, mark = rng.choice(run.deck), rng.choice(list(Suit)), rng.choice(list(MARKS))
        options += [Alter(change, card, suit, mark) for change in Change]
        options += [*(Take(b.id, old) for b in run.offers), *(Buy(b.id) for b in run.stock.wares)]
    options += [Choose(each.id) for each in (run.door.bends if run.door else ())]
    swaps = (
        way for each in options if isinstance(each, Buy | Choose) for way in ways_to(run, each)
    )
    options += [way for way in swaps if way.replacing]
    return rng.choice([option for option in options if not fault(run, option)])


def steps(run, rng, rounds=6):
    """(before, command, after, events) for some rounds of random legal play."""
    for _ in range(rounds * 80):
        command = Act.BEGIN if run.stage is Stage.SHRINE else any_command(run, rng)
        new, events = step(run, command)
        yield run, command, new, events
        run = new
        if run.over or run.stage in (Stage.FORGIVEN, Stage.PASSED) or run.played == rounds:
            return
    raise AssertionError("a round did not end")


def over_random_play(test):
    return settings(max_examples=120)(given(runs(), st.randoms(use_true_random=True))(test))


def test_the_leanest_deck_is_just_legal():
    assert not deck_fault(LEANEST) and deck_fault(LEANEST[1:])


@over_random_play
def test_no_card_appears_from_nowhere(run, rng):
    for before, _, now, events in steps(run, rng):
        if events and isinstance(events[0], ev.Opened):
            shuffled = Counter(card.id for card in before.deck)
        state = now.round
        hands = (state.dealer, *state.seats[0].hands)
        found = [*(c for hand in hands for c in hand.cards), *state.shoe.cards[state.shoe.dealt :]]
        assert Counter(card.id for card in found) == shuffled
        deck = set(before.deck)
        for event in events:
            if isinstance(event, ev.CardChanged):
                deck = {c for c in deck if not event.old or c.id != event.old.id} | {event.new}
                deck.discard(None)
        assert set(now.deck) == deck and len({card.id for card in now.deck}) == len(now.deck)
        assert not deck_fault(now.deck) and with_marks(now) == now


@over_random_play
def test_the_picture_is_the_truth_and_the_chips_add_up(run, rng):
    picture, gained = Picture(), 0
    for before, command, now, events in steps(run, rng):
        if isinstance(command, Offer) and before.stage is Stage.BETTING:
            gained += now.purse - before.purse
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
        assert now.enraged != before.enraged or picture.standing.terms == terms(now)
        for part in ("corruption", "spoils", "offerings", "offered", "dealers_marks", "gifts"):
            assert getattr(picture.standing, part) == getattr(state.standing, part)
        assert now.corruption < SPAWNING or now.stage is Stage.SPAWN
        assert picture.shoe.left == len(state.shoe.cards) - state.shoe.dealt
        if now.stage is Stage.HAND:
            assert picture.asked.moves == moves(now)
            assert picture.foreseen == sight(state).next
            assert picture.foreseen in (None, state.shoe.cards[state.shoe.dealt])
            assert picture.dealer.laid[1].card == sight(state).hole
            assert not sight(state).hole or any(map(shows_the_hole, state.standing.bends))


def shows_the_hole(bend):
    deeds = (effect.deed for effect in bend.effects if isinstance(effect, Does))
    return Deed.SHOW_HOLE in (*deeds, deed_of(bend))


@over_random_play
def test_standing_pays_what_the_preview_showed(run, rng):
    for before, _, _, _ in steps(run, rng):
        if not fault(before, Move.STAND) and len(before.round.seats[0].hands) == 1:
            shown = previewed(before)
            now, events = step(before, Move.STAND)
            settled = next(event for event in events if isinstance(event, ev.Settled))
            lines = {Result.WIN: shown.win, Result.LOSE: shown.loss}.get(settled.result)
            # The dealer's marks that are still to be seen can add to a loss.
            shown_all = before.round.standing.dealers_marks == now.round.standing.dealers_marks
            if shown_all or settled.result is not Result.LOSE:
                assert settled.net == (lines[-1].total if lines else 0)
            else:
                assert settled.net <= lines[-1].total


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


@over_random_play
def test_a_sight_tells_nothing_of_the_hidden_cards(run, rng):
    for _, _, now, _ in steps(run, rng, rounds=2):
        if now.stage is Stage.HAND:
            assert sight(with_hidden_cards_shuffled(now, rng).round) == sight(now.round)


@settings(max_examples=25, deadline=None)
@given(st.sampled_from(God), st.integers(1, 8), st.randoms(use_true_random=True))
def test_a_whole_run_of_random_choices_is_never_stuck_and_keeps_its_limits(god, tier, rng):
    run = start(god, tier, str(rng.random()), [entry.id for entry in entries()])
    easy = tuple(trial._replace(tribute=trial.purse + CHIP) for trial in run.course)
    run = run._replace(course=easy, reprieves=30)
    while run.trial < 11 and run.stage is not Stage.SPAWN:
        hint(run)
        before, (run, _) = run, step(run, any_command(run, rng))
        assert run.spoils >= 0 and len(run.offerings) <= 2 and len(run.boons) <= terms(run).slots
        assert not deck_fault(run.deck) and with_marks(run) == run
        assert len({card.id for card in run.deck}) == len(run.deck)
        assert before.round or run.corruption < SPAWNING, "no choice between trials makes a spawn"
        assert run.round or decode(encode(run, Run), Run) == run


def with_hidden_cards_shuffled(run, rng):
    shoe, known, rules = run.round.shoe, run.round.known, run.round.rules
    up, hole = shoe.cards[1], shoe.cards[3]
    first, last = shoe.dealt + known.next, len(shoe.cards) - known.buried
    hidden = [*shoe.cards[first:last], *([] if known.hole else [hole])]
    rng.shuffle(hidden)
    hole = hole if known.hole else hidden.pop()
    dealer = Hand().plus(up, rules, True).plus(hole, rules, True)
    cards = (*shoe.cards[:3], hole, *shoe.cards[4:first], *hidden, *shoe.cards[last:])
    shoe = shoe._replace(cards=cards)
    return run._replace(round=run.round._replace(shoe=shoe, dealer=dealer))
