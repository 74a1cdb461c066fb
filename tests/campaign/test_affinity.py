"""How a boon suits a run. The boons here are made up, so that no retuning moves these."""

import pytest

from chaos_blackjack.campaign.affinity import affinity
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.deck import numbered, with_marks
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.run import Tactics
from chaos_blackjack.campaign.steps import start
from chaos_blackjack.engine import effects as fx
from chaos_blackjack.engine import measures as ms
from chaos_blackjack.engine.cards import DECK, Mark, Suit
from chaos_blackjack.engine.effects import Bend, Change, Deed, Pays, Pick, Which
from chaos_blackjack.engine.measures import Fact
from chaos_blackjack.engine.result import Result
from chaos_blackjack.gods import God
from chaos_blackjack.words.bends import bend_text
from chaos_blackjack.words.shrine import advice

SEVENS = Pays(1, per=ms.Ranks("7"))
TWO_CARDS = Pays(times=2, when=ms.Is(Fact.CARDS, 2))
MANY_CARDS = Pays(times=2, when=ms.AtLeast(Fact.CARDS, 3))
OVER = Pays(times=3, when=ms.Above(Fact.TOTAL, 21))
COSTS_FAVOUR = fx.Term("power_cost", to=3)


def offered(*effects, held=(), deck=DECK, power=(), gift=(), foe=()):
    """A run with this boon on offer, and a boon called "held0" and so on for each of `held`."""
    run = start(God.KHORNE, 1, "test")._replace(
        deck=numbered(deck),
        cards_made=len(deck),
        power=Bend("power", (COSTS_FAVOUR, *power)),
        boons=tuple(Bend(f"held{n}", (each,)) for n, each in enumerate(held)),
        gifts=(Bend("gift", tuple(gift)),),
        champions=(Tactics(Bend("calm", ()), Bend("fury", tuple(foe))),),
        offers=(Bend("new", effects, suit=Suit.HEARTS),),
    )
    return with_marks(run)


def suits(*effects, **run):
    run = offered(*effects, **run)
    return affinity(run, run.offers[0])


def test_the_cards_that_it_feeds_on_and_its_share_of_hands_follow_the_deck():
    none = [card for card in DECK if card.rank != "7"]
    many = [*DECK, *(card for card in DECK if card.rank == "7")]
    found = [suits(SEVENS, deck=deck) for deck in (none, DECK, many)]
    assert [each.cards for each in found] == [0, 4, 8]
    assert found[0].share == 0 < found[1].share < found[2].share


def test_a_share_is_near_what_can_be_counted():
    tens = [card for card in DECK if card.value == 10] * 2
    assert suits(TWO_CARDS, deck=tens).share == 1
    # Every hand is two of these 32 cards, of which 8 are Queens.
    queens = suits(Pays(1, when=ms.Ranks("Q")), deck=tens).share
    assert queens == pytest.approx(1 - 24 * 23 / (32 * 31), abs=0.05)
    thirds = suits(Pays(1, when=ms.Every(Fact.ROUND, 3)), deck=tens).share
    assert thirds == pytest.approx(1 / 3, abs=0.05)


def test_it_counts_the_cards_that_it_would_mark_itself():
    marks = fx.Edits(Change.MARK, 3, mark=Mark.GILT)
    assert suits(marks, Pays(1, per=ms.Marked(Mark.GILT))).cards == 3


@pytest.mark.parametrize("effect", [Pays(times=2), Pays(times=2, when=Fact.RAISED)])
def test_no_share_is_claimed_where_the_deal_does_not_decide(effect):
    assert suits(effect) == (None, None, (), (), (), None)


def test_boons_of_the_same_hands_are_allies_and_of_other_hands_are_apart():
    held = (Pays(1, per=ms.Above(Fact.CARDS, 2)), TWO_CARDS, Pays(1, when=ms.Every(Fact.ROUND, 2)))
    found = suits(MANY_CARDS, held=held)
    assert (found.allies, found.apart, found.clashes) == (("held0",), ("held1",), ())


@pytest.mark.parametrize(
    ("giver", "taker"),
    [
        (fx.Leads(ms.Ranks("67")), SEVENS),
        (fx.Rule("double_any_cards", True), Pays(1, when=Fact.RAISED)),
        (fx.Rule("bust_over", 22), OVER),
        (fx.Rule("trick_cards", 5), MANY_CARDS),
        (fx.Term("gathering", times=2), Pays(1, per=Fact.COUNTED)),
        (fx.Alters(Change.RESUIT, Pick.FIRST, Result.WIN), Pays(1, per=ms.Suited(Suit.HEARTS))),
        (fx.Alters(Change.REMOVE, Pick.LOWEST, Result.WIN), Pays(1, per=ms.Below(Fact.DECK, 60))),
        (fx.Earns(1, goods=fx.Goods.SPOILS), Pays(1, per=Fact.SPOILS)),
    ],
)
def test_feeding_is_seen_from_both_sides(giver, taker):
    assert suits(giver, held=[taker]).allies == suits(taker, held=[giver]).allies == ("held0",)
    assert suits(giver, held=[Pays(1, when=Fact.SPLIT)]).allies == ()


def test_measures_of_two_kinds_are_not_taken_for_one():
    assert suits(fx.Leads(ms.Ranks("7")), held=[Pays(1, when=ms.Lacks("7"))]).allies == ()


def test_the_power_and_the_decks_marks_are_allies_too():
    raised, blood = Pays(1, when=Fact.RAISED), [DECK[0].marked(Mark.BLOOD), *DECK[1:]]
    assert suits(raised, power=[fx.Grants(Deed.RAISE)]).allies == ("power",)
    assert suits(raised, deck=blood).allies == ("mark-blood",)


def test_a_boon_for_passing_21_is_idle_unless_the_power_allows_that():
    assert suits(OVER).share == 0
    costly = [fx.Grants(Deed.DRAW, limit=3), fx.Costs(times=2, when=Fact.POWERED)]
    found = suits(OVER, fx.Earns(1), power=costly)
    assert (found.share, found.allies, found.clashes) == (None, ("power",), ())


@pytest.mark.parametrize(
    ("effect", "other"),
    [
        (fx.Rule("dealer_stands_on", 18), fx.Rule("dealer_stands_on", 15)),
        (Pays(1, when=Fact.RAISED), fx.Rule("double", False)),
        (TWO_CARDS, Pays(times=0.5, when=ms.Is(Fact.CARDS, 2))),
        (Pays(times=2), Pays(times=0.8, per=Fact.MULTIPLIERS)),
    ],
)
def test_a_clash_is_found_in_a_mutation_and_in_the_coming_champions_fury(effect, other):
    assert suits(effect, gift=[other]).clashes == ("gift",)
    assert suits(effect, foe=[other]).clashes == ("fury",)
    assert suits(fx.Rule("surrender", True), gift=[other]).clashes == ()


def test_an_echo_names_what_it_would_copy_and_a_held_one_minds_what_comes_after_it():
    assert suits(fx.Echoes(Which.OLDEST), held=[SEVENS, TWO_CARDS]).copies.id == "held0"
    assert suits(fx.Echoes(Which.NEWEST), held=[SEVENS, TWO_CARDS]).copies.id == "held1"
    assert suits(SEVENS, held=[fx.Echoes(Which.NEWEST)]).allies == ("held0",)
    assert suits(fx.Rule("ties", 1), held=[fx.Echoes(Which.NEWEST)]).clashes == ("held0",)


@pytest.mark.parametrize(
    ("effect", "deck", "words"),
    [
        (SEVENS, DECK, "Feeds on 4 of your cards."),
        (SEVENS, [card for card in DECK if card.rank != "7"], "No card of your deck feeds it yet."),
        (
            fx.Edits(Change.MARK, 1, mark=Mark.ROT),
            DECK,
            f"Rotten: {bend_text(MARKS[Mark.ROT].bend)}",
        ),
        (OVER, DECK, "Hardly a hand of your deck suits it."),
        (fx.Echoes(Which.OLDEST), DECK, "Would have nothing to copy yet."),
    ],
)
def test_the_advice_is_put_in_words(effect, deck, words):
    run = offered(effect, deck=deck)
    assert next(advice(run, run.offers[0])).text == words


def test_every_real_boon_can_be_weighed_and_never_against_itself():
    run = start(God.NURGLE, 1, "test")
    bends = [boon.bend for boon in BOONS.values()]
    for place, boon in enumerate(bends):
        held = tuple(bends[place - step] for step in (1, 2, 23))
        found = affinity(run._replace(boons=held, offers=(boon,)), boon)
        named = (*found.allies, *found.clashes, *found.apart)
        assert boon.id not in named and len(set(named)) == len(named)
