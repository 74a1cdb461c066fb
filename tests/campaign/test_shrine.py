"""Boons, the deck, pacts, binding and offerings between trials."""

import pytest
from campaign.kit import FULL_DECK, IN_DECK, faces, held, marked, play, seated, taking

from chaos_blackjack.campaign import shrine
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.deck import FEWEST_CARDS, MOST_CARDS, numbered
from chaos_blackjack.campaign.legal import fault
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.offers import with_offers
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.run import Act, Alter, Buy, Stock, Take
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.campaign.trials import standing
from chaos_blackjack.engine.cards import DECK, Mark, Suit
from chaos_blackjack.engine.effects import Change, Rarity
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.gods import God

KING = IN_DECK["KS"]
STOCK = Stock(marks=(Mark.BRASS,), wares=tuple(each.bend for each in OFFERINGS.values()))
EDITS = [
    Alter(Change.REMOVE, KING),
    Alter(Change.COPY, IN_DECK["AS"]),
    Alter(Change.RESUIT, IN_DECK["2S"], Suit.HEARTS),
    Alter(Change.MARK, IN_DECK["3S"], mark=Mark.BRASS),
]


def after(run, *commands):
    for command in commands:
        run, _ = step(run, command)
    return run


def beating(champion, **state):
    """At the next shrine."""
    run, _ = play("TS TD 9C KD AS", "hit stand", champion=champion, purse=999 * CHIP, **state)
    return after(run, Act.CONTINUE)


def offered(run, seeds=400):
    return {b.id for n in range(seeds) for b in with_offers(run._replace(seed=str(n))).offers}


def test_locked_boons_other_patrons_and_those_of_two_gods_are_offered_only_when_due():
    run = seated(rerolls=0)
    fit = {
        b.id
        for b in BOONS.values()
        if not b.locked and not b.ally and (b.god is God.KHORNE or not b.patron_only)
    }
    assert offered(run, 1500) == fit
    assert "last-stand" in offered(run._replace(unlocks=("last-stand",)))
    assert {b for b in offered(run._replace(boons=held("fester"))) if BOONS[b].ally} == {"gangrene"}


def test_rare_boons_are_rare_unless_they_are_owed():
    def rares(run):
        offers = (with_offers(run._replace(seed=str(n))).offers for n in range(60))
        return sum(BOONS[boon.id].rarity is Rarity.RARE for each in offers for boon in each)

    assert rares(seated()) < 30 and rares(seated(owed=Rarity.RARE)) >= 120


def test_rerolls_bring_new_boons_and_cost_more_each_time():
    cost = shrine.REROLL_COST
    first = start(God.KHORNE, 1, "x")._replace(spoils=2 * cost)
    second = after(first, Act.REROLL)
    assert len(set(first.offers + second.offers)) == 6
    assert fault(second, Act.REROLL) == f"that needs {cost + 1} in spoils, and you have {cost}"
    assert after(second, Act.SKIP).spoils == cost + shrine.SKIP_SPOILS


def test_full_slots_force_a_choice():
    run = seated(boons=held(*list(BOONS)[:5]), offers=held("prism"))
    assert "full" in fault(run, Take("prism"))
    assert fault(run, Act.BEGIN) and fault(run, Take("prism", "mirror"))
    run = after(run, Take("prism", "chainaxe"))
    assert len(run.boons) == 5 and run.boons[-1].id == "prism" and not fault(run, Act.BEGIN)


def test_only_a_rivals_boon_corrupts():
    taken = [taking(boon).corruption for boon in ("chainaxe", "fester", "flawless", "prism")]
    assert taken == [0, 0, shrine.RIVAL_CORRUPTION, 0]


def test_each_change_costs_more_than_the_last_and_all_can_be_undone():
    first = seated(spoils=40, stock=STOCK)
    run = after(first, *EDITS)
    assert [faces(run.deck).count(card) for card in ("KS", "AS", "2S", "2H")] == [0, 2, 0, 2]
    assert [gift.id for gift in run.gifts] == ["mark-brass"]
    assert 40 - run.spoils == sum(shrine.CHANGE_COSTS.values()) + 0 + 1 + 2 + 3
    undone = after(run, *[Act.UNDO] * len(EDITS))
    assert undone._replace(cards_made=first.cards_made) == first
    assert "not been changed" in fault(undone, Act.UNDO)


def test_leaving_the_shrine_ends_undoing():
    run = after(seated(spoils=9), EDITS[0], Act.BEGIN)
    assert not run.stock.edits and fault(run, Act.UNDO)


@pytest.mark.parametrize(
    ("state", "command", "why"),
    [
        ({"deck": FULL_DECK[:FEWEST_CARDS]}, Alter(Change.REMOVE, KING), f"keep {FEWEST_CARDS}"),
        ({"deck": numbered((DECK * 2)[:MOST_CARDS])}, Alter(Change.COPY, KING), "at most"),
        ({"deck": FULL_DECK[13:]}, Alter(Change.COPY, KING), "no King of spades"),
        ({}, Alter(Change.RESUIT, KING), "another suit"),
        ({}, Alter(Change.MARK, KING, mark=Mark.BOUND), "cannot do that"),
        ({}, Alter(Change.PROMOTE, KING), "cannot do that"),
        ({"deck": marked(KS="bound")}, Alter(Change.COPY, KING.marked("bound")), "bound champion"),
        ({"spoils": 0}, EDITS[0], "you have 0"),
        ({}, Act.SEAL, "no pact"),
        ({}, Act.BIND, "no beaten champion"),
        ({}, Act.PURIFY, "no corruption"),
        ({}, Buy("nothing"), "not for sale"),
        ({"offerings": STOCK.wares[:2]}, Buy(STOCK.wares[2].id), "only 2"),
        ({"offerings": STOCK.wares[:1]}, Buy(STOCK.wares[0].id), "already"),
        ({"offers": held("flawless"), "corruption": SPAWNING - 1}, Take("flawless"), "spawn"),
    ],
)
def test_a_refusal_says_why(state, command, why):
    assert why in fault(seated(**{"spoils": 20, "stock": STOCK, **state}), command)


@pytest.mark.parametrize("name", PACTS)
def test_a_pact_gives_mutates_and_corrupts_and_is_never_offered_again(name):
    pact = PACTS[name].pact
    run = after(seated(stock=Stock(pact)), Act.SEAL)
    assert {pact.gift, pact.mutation} <= set(standing(run).bends)
    assert run.corruption == pact.corruption > 0 and fault(run, Act.SEAL)
    assert "spawn" in fault(seated(stock=Stock(pact), corruption=SPAWNING - 1), Act.SEAL)
    later = (beating("QH", gifts=run.gifts[:2], seed=str(n)).stock.pact for n in range(25))
    assert pact not in later


def test_purifying_costs_more_each_time():
    run = after(seated(spoils=20, corruption=3), Act.PURIFY, Act.PURIFY)
    assert (run.corruption, run.spoils) == (1, 20 - 2 * shrine.PURIFY_COST - 1)


@pytest.mark.parametrize("deck", [FULL_DECK, tuple(c for c in FULL_DECK if str(c) != "QH")])
def test_binding_marks_the_champions_card_or_adds_it(deck):
    run = after(beating("QH", deck=deck), Act.BIND)
    assert [(str(card), card.mark) for card in run.deck if card.mark] == [("QH", "bound")]
    assert len({card.id for card in run.deck}) == len(run.deck) == len(FULL_DECK)
    assert (run.gifts[-1].id, run.corruption) == ("bound-QH", shrine.BINDING_CORRUPTION)
    assert fault(run, Act.BIND) and not beating("QH", gifts=run.gifts).stock.captive


def test_the_foe_cannot_be_bound():
    assert not beating("belakor").stock.captive
