"""Each mark in the player's hand and in the dealer's, and each bound champion."""

from collections import Counter

import pytest
from campaign.kit import FULL_DECK, figures, first_card, held, marked, marks_after, play, stakes

from chaos_blackjack.campaign.bound import BOUND, bound_id, champion_of
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.deck import deck_fault, starting_deck
from chaos_blackjack.campaign.legal import moves
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import CARDS
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.visibility import sight
from chaos_blackjack.gods import God
from chaos_blackjack.words.narration import reason_text

TWENTY, LOSS, TIE = "TS TD KC 7D", "TS TD 6C 7D", "TS TD 7C 7D"


def totals(cards, words="stand", **marks):
    state = play(cards, words, deck=marked(**marks))[0].round
    return state.seats[0].hands[0].total, state.dealer.total


def test_each_god_has_two_marks_and_a_deck_of_its_own_that_shows_them():
    assert Counter(entry.god for entry in MARKS.values()) == dict.fromkeys(God, 2)
    decks = {god: starting_deck(god) for god in God}
    assert len({"".join(sorted(card.rank for card in deck)) for deck in decks.values()}) == 4
    for god, deck in decks.items():
        assert {MARKS[card.mark].god for card in deck if card.mark} == {god}
        assert not deck_fault(deck)


def test_brass_takes_the_tie_for_whoever_has_more():
    f = figures("mark-brass")
    assert stakes(TIE, deck=marked(TS="brass")) == 1 + f.stakes
    assert stakes(TIE, deck=marked(TD="brass"), boon="brass-collar") == -1 - f.stakes2
    assert stakes(TIE, deck=marked(TS="brass", TD="brass")) == 0
    first, *_ = (e for e in play(TIE, "stand", deck=marked(TS="brass"))[1] if type(e) is ev.Tallied)
    assert first.source == "mark-brass"


@pytest.mark.parametrize(
    ("card", "against"), [("TS", {"champion": "QH"}), ("TD", {"boon": "brass-collar"})]
)
def test_a_tie_that_brass_takes_is_not_put_down_to_the_rule_for_ties(card, against):
    run, events = play(TIE, "stand", deck=marked(**{card: "brass"}), **against)
    settled = next(event for event in events if isinstance(event, ev.Settled))
    said = reason_text(settled, picture_of(events), run.round.rules)
    assert said == "Level on 17, and brass decides"


def test_blood_raises_the_hand_and_the_hole_cards_counts_once_it_is_turned():
    f = figures("mark-blood")
    assert stakes(TWENTY, deck=marked(KC="blood")) == f.times
    assert play(TWENTY, "stand", deck=marked(KC="blood"), boon="skull-tally")[0].boons[0].counted
    hidden = marked(**{"7D": "blood"})
    assert not play(LOSS, deck=hidden)[0].round.standing.dealers_marks
    assert stakes(LOSS, deck=hidden) == -f.times2
    assert stakes(f"{LOSS} KS", "hit", deck=hidden) == -1, "a bust is not the dealer's doing"


def test_rot_busts_nobody():
    assert totals(f"{LOSS} KS", "hit stand", KS="rot") == (16, 17)
    assert totals("TS TD KC 6D KS 5S", KS="rot") == (20, 21)


def test_the_dealer_plays_out_against_a_hand_that_is_all_rot():
    assert totals("TS TD KC 6D KS", TS="rot", KC="rot") == (0, 26)


def test_spores_spread_in_a_win_and_cost_in_the_dealers():
    f, deck = figures("mark-spore"), marked(TS="spore")
    assert stakes(TWENTY, deck=deck) == 1 + f.stakes
    assert marks_after(TWENTY, deck=deck) == {"TS": "spore", "KC": "spore"}
    assert marks_after(LOSS, deck=deck) == {"TS": "spore"}
    assert stakes(LOSS, deck=marked(TD="spore")) == -1 - f.stakes2


def test_gilt_earns_spoils_and_the_dealers_takes_them():
    f = figures("mark-gilt")
    assert play(TWENTY, "stand", deck=marked(TS="gilt"))[0].spoils == f.spoils
    left = [play(LOSS, "stand", deck=marked(TD="gilt"), spoils=n)[0].spoils for n in (5, 0)]
    assert left == [5 - f.spoils2, 0]


def test_a_mirror_copies_the_card_before_it_for_the_round():
    assert totals("TS 9D 2C 3D", **{"2C": "mirror", "3D": "mirror"}) == (20, 18)
    assert totals("2S TD 9C 7D", **{"2S": "mirror"}) == (11, 17)
    deck = marked(**{"2C": "mirror"})
    run, events = play("TS TD 2C 7D", "stand", deck=deck)
    assert run.deck == deck and str(picture_of(events).seats[0].hands[0].cards[1]) == "TC"


def test_a_mirror_in_the_hole_does_not_give_itself_away():
    deck = marked(**{"3D": "mirror"})
    hole, shoe = (sight(play(f"TS 9D 8C {two}", deck=deck)[0].round) for two in ("3D 4D", "4D 3D"))
    assert hole == shoe


def test_flux_becomes_an_ace_only_to_save_a_hand():
    assert totals(f"{LOSS} KS", "hit stand", KS="flux") == (17, 17)
    assert totals("5S TD 4C 7D KS", "hit stand", KS="flux") == (19, 17)
    assert totals("TS TD 5C 6D KS", KS="flux") == (15, 17)


def test_flux_pays_in_a_win_and_costs_nothing_in_the_dealers():
    assert stakes(TWENTY, deck=marked(TS="flux")) == 1 + figures("mark-flux").stakes
    assert stakes(LOSS, deck=marked(TD="flux")) == -1


def test_an_eye_shows_the_next_card_or_spurs_the_dealer():
    assert str(sight(play(f"{LOSS} KS", deck=marked(TS="eye"))[0].round).next) == "KS"
    assert totals(f"{TWENTY} 4S", TD="eye") == (20, 21)
    assert totals(f"{TIE} 4S", TD="eye") == (17, 17)


def serving(card, counted=0, **state):
    gifts = (BOUND[bound_id(card)].bend._replace(counted=counted),)
    return {"gifts": gifts, "deck": marked(**{card: "bound"}), **state}


@pytest.mark.parametrize(
    ("card", "state", "pays"),
    [
        ("KH", {}, lambda f: f.times),
        ("QH", {}, lambda f: 1 + f.stakes),
        ("JH", {"counted": 2}, lambda f: 1 + 2 * f.stakes),
        ("KC", {}, lambda f: 1 + 2 * f.stakes),
        ("QC", {}, lambda f: 1 + f.stakes),
        ("JC", {"counted": 5}, lambda f: 1 + 5 * f.stakes),
        ("KS", {"corruption": 4}, lambda f: 1 + 4 * f.stakes),
        ("QS", {}, lambda f: f.times**2),
        ("JS", {}, lambda f: f.times),
        ("KD", {}, lambda f: f.times),
        ("QD", {"boons": held("augury", "juggernaut")}, lambda f: 1 + 2 * f.stakes),
        ("JD", {}, lambda f: 1 + f.stakes),
    ],
)
def test_a_bound_champion_pays_only_in_the_players_hand(card, state, pays):
    state = serving(card, **state)
    assert stakes(f"{card} TD 9C 7D", **state) == pays(figures(bound_id(card)))
    assert stakes(f"TS {card} 9C 7D", **state) == 1


def test_what_else_bound_champions_do():
    assert stakes("KH TD 6C 7D", **serving("KH")) == -figures("bound-KH").times2
    assert stakes("QH TD 6C 7D", **serving("QH")) == -figures("bound-QH").times
    assert play("JH TD 9C 7D", "stand", **serving("JH"))[0].gifts[0].counted == 1
    assert marks_after("KC TD 9C 7D", **serving("KC")) == {"KC": "bound", "9C": "spore"}
    assert moves(play("QC TD 6C 7D KS", "hit", **serving("QC"))[0])
    assert play(LOSS, "stand", **serving("JC"))[0].gifts[0].counted == 1
    assert str(sight(play("KD TD 6C 7D 5S", **serving("KD"))[0].round).next) == "5S"
    assert play("JD TD 6C 7D", "stand", **serving("JD"))[0].favour == figures("bound-JD").favour


@pytest.mark.parametrize("bound", BOUND)
def test_a_bound_champion_leads_on_its_rounds(bound):
    card, every = champion_of(bound), figures(bound).round
    assert first_card(**serving(card, played=every - 1)).face == CARDS[card]
    assert first_card(**serving(card, played=every)) is None


def test_each_of_the_twelve_can_be_bound():
    assert set(map(champion_of, BOUND)) == set(CHAMPIONS) & {str(card) for card in FULL_DECK}
    assert len(BOUND) == 12
