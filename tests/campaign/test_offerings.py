"""Each offering is used once, at its moment, and does what it says."""

import pytest
from campaign.kit import IN_DECK, figures, held, play, seated, stakes

from chaos_blackjack.campaign.legal import awaits_rescue, fault
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.run import Act
from chaos_blackjack.campaign.steps import step
from chaos_blackjack.campaign.trials import rules, terms
from chaos_blackjack.engine.commands import Bet, Move, Offer
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.engine.visibility import sight

TWENTY, LOSS, BUST = "TS TD KC 7D 5S", "TS TD 6C 7D", "TS TD 6C 7D KS 4S"
IN_HAND = [name for name, entry in OFFERINGS.items() if entry.bend.acts_on_a_hand]


def carrying(name):
    return {"offerings": (OFFERINGS[name].bend,)}


def before_the_bet(name, **state):
    return step(step(seated(**carrying(name), **state), Act.BEGIN)[0], Offer(name))


def next_round(run):
    run, _ = step(run, Bet(500))
    while run.round.phase is not Phase.OVER:
        run, _ = step(run, Move.STAND)
    return step(run, Act.CONTINUE)[0]


@pytest.mark.parametrize(
    ("name", "cards", "pays"),
    [
        ("blood-chalice", TWENTY, lambda f: 2 + 2 * f.stakes),
        ("war-horn", TWENTY, lambda f: f.times),
        ("velvet-glove", LOSS, lambda f: 0),
        ("scrying-bowl", TWENTY, lambda f: 1 + f.stakes),
        ("blue-feather", TWENTY, lambda f: 1 + f.stakes),
    ],
)
def test_an_offering_on_a_hand_pays_for_that_round_alone(name, cards, pays):
    words = [Offer(name), Move.STAND]
    assert stakes(cards, words, **carrying(name)) == pays(figures(name))
    later = play(cards, [*words, Act.CONTINUE], **carrying(name))[0].round.standing
    assert later.offerings == later.offered == ()


def test_offerings_that_show_a_card():
    def seen(name):
        return sight(play(TWENTY, [Offer(name)], **carrying(name))[0].round)

    assert (seen("scrying-bowl").hole, seen("blue-feather").next) == (IN_DECK["7D"], IN_DECK["5S"])
    run, _ = play(TWENTY, boon="third-eye", **carrying("scrying-bowl"))
    assert "already" in fault(run, Offer("scrying-bowl"))


def test_a_bust_waits_for_the_draught_which_may_be_kept():
    state, draught = carrying("bitter-draught"), Offer("bitter-draught")
    assert "when you bust" in fault(play(BUST, **state)[0], draught)
    assert awaits_rescue(play(BUST, "hit", **state)[0])
    won = stakes(BUST, [Move.HIT, draught, Move.HIT, Move.STAND], **state)
    assert won == 1 + figures("bitter-draught").stakes
    assert play(BUST, "hit stand", **state)[0].offerings == state["offerings"]


@pytest.mark.parametrize("name", OFFERINGS)
def test_each_has_its_moment_and_is_then_gone(name):
    betting, _ = step(seated(**carrying(name)), Act.BEGIN)
    playing, _ = play(BUST, "hit" * (name == "bitter-draught"), **carrying(name))
    now, then = (playing, betting) if name in IN_HAND else (betting, playing)
    assert fault(then, Offer(name)) and fault(seated(**carrying(name)), Offer(name))
    run, _ = step(now, Offer(name))
    assert run.offerings == () and fault(run, Offer(name))


def test_offerings_that_give_at_once():
    chips = figures("gladiators-purse").chips
    run, events = before_the_bet("gladiators-purse")
    assert run.purse == picture_of(events).seats[0].purse == (100 + chips) * CHIP
    assert before_the_bet("incense")[0].round.standing.favour == figures("incense").favour
    shed = figures("doves-tear").corruption
    assert before_the_bet("doves-tear", corruption=6)[0].corruption == 6 - shed
    fed = before_the_bet("fat-tick", boons=held("compost"))[0].boons[0]
    assert fed.counted == figures("fat-tick").gathered


def test_one_that_changes_the_terms_lasts_the_trial_and_one_that_changes_a_rule_the_round():
    longer = next_round(before_the_bet("clogged-hourglass")[0])
    assert terms(longer).rounds == 20 + figures("clogged-hourglass").rounds
    higher = next_round(before_the_bet("open-invitation")[0])
    assert terms(higher).max_bet == 100 * CHIP * figures("open-invitation").max_bet
    run, _ = before_the_bet("musk")
    assert run.round.rules.dealer_stands_on == figures("musk").dealer_stands_on
    assert next_round(run).round.rules == rules(seated())


def test_the_sleeved_ace_comes_first_and_the_shuffle_is_otherwise_kept():
    plain = step(seated(), Act.BEGIN)[0].round.shoe.cards
    ace, *rest = before_the_bet("sleeved-ace")[0].round.shoe.cards
    assert ace.rank == "A" and rest == [card for card in plain if card != ace]
