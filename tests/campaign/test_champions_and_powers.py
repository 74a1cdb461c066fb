import pytest
from campaign.kit import (
    FULL_DECK,
    IN_DECK,
    figures,
    held,
    marked,
    marks_after,
    net,
    play,
    previewed,
    seated,
    stakes,
)

from chaos_blackjack.campaign.champions import CHAMPIONS, FOE, tactics_of
from chaos_blackjack.campaign.legal import awaits_rescue, fault, moves, twists
from chaos_blackjack.campaign.run import Earning, Record, Stage
from chaos_blackjack.campaign.steps import start
from chaos_blackjack.campaign.trials import champion, standing, terms
from chaos_blackjack.engine.cards import CARDS
from chaos_blackjack.engine.commands import Move, Twist, UsePower
from chaos_blackjack.engine.events import Enraged, Settled
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.gods import God
from chaos_blackjack.words.narration import reason_text

BUST = "TH TD 6H 7D KH"


TWENTY, LOSS = "TS TD KC 7D", "TS TD 6C 7D"


@pytest.mark.parametrize(
    ("rule", "cards", "state", "pays"),
    [
        ("QH", "TS TD 7C 7D", {}, lambda f: -1),
        ("JH", "KS TD 6C 7D", {}, lambda f: -1 - f.stakes),
        ("KC", "TS TD KC 6D 6S", {}, lambda f: -1),
        ("QS", TWENTY, {}, lambda f: f.times),
        ("JS", "TS TD 8C 7D", {}, lambda f: f.times),
        ("JS", TWENTY, {}, lambda f: 1),
        ("KD", f"{TWENTY} 4S", {}, lambda f: -1),
        (FOE, TWENTY, {"boons": held("flawless", "silken-cord")}, lambda f: f.times**2),
        ("KH-enraged", TWENTY, {}, lambda f: f.times),
        ("QH-enraged", LOSS, {}, lambda f: -f.times),
        ("KS-enraged", "TH TD KC 7D", {}, lambda f: f.times),
        ("QS-enraged", TWENTY, {"deck": marked(TS="eye")}, lambda f: f.times),
        ("JS-enraged", TWENTY, {"boons": held("flawless", "augury")}, lambda f: f.times),
        ("JS-enraged", TWENTY, {"boons": held("flawless", "stolen-spell")}, lambda f: f.times),
        ("KD-enraged", f"{TWENTY} 3S", {}, lambda f: -1),
    ],
)
def test_a_champion_changes_the_result(rule, cards, state, pays):
    name, _, enraged = rule.partition("-")
    assert stakes(cards, champion=name, enraged=bool(enraged), **state) == pays(figures(rule))


@pytest.mark.parametrize("name", CHAMPIONS)
def test_a_champion_changes_tactics_at_half_the_tribute_from_the_next_round_on(name):
    def after_a_push(chips):
        return play("9S 9D AC AD", "stand", bet=50, champion=name, purse=chips * CHIP)

    calm, enraged = tactics_of(name)
    assert calm.effects != enraged.effects and champion(after_a_push(224)[0]) == calm
    run, events = after_a_push(300)
    assert (champion(run), run.round.standing.champion) == (enraged, calm)
    assert events[-2] == Enraged(enraged)


def test_enraged_champions_who_attack_the_deck():
    lost = {"cards": "KS TD 6C 7D", "words": "stand", "enraged": True}
    assert IN_DECK["KS"] not in play(champion="JH", **lost)[0].deck
    assert marks_after(champion="KC", **lost) == {"KS": "rot"}
    leanest = FULL_DECK[:29] + FULL_DECK[-1:]
    assert (
        play("KS TH 6S 7H", "stand", champion="JH", enraged=True, deck=leanest)[0].deck == leanest
    )


def test_champions_who_change_the_terms():
    plain = terms(seated(champion="KH"))
    assert terms(seated(champion="KS")).min_bet == figures("KS").min_bet * plain.min_bet
    assert terms(seated(champion="JD")).power_cost == plain.power_cost + figures("JD").power_cost
    run, _ = play(LOSS, "stand", champion="JC")
    assert terms(run).tribute == (450 + 450 * figures("JC").percent // 100) * CHIP


def test_champions_who_silence_a_boon():
    state = {
        "boons": held("mirror", "vanity", "prism"),
        "record": Record(earnings=(Earning("vanity", 9),)),
    }
    rules = ("QD", False), ("QD", True), ("JD", True)
    silenced = [standing(seated(champion=c, enraged=e, **state)).silenced for c, e in rules]
    assert silenced == ["mirror", "vanity", "prism"]
    assert net(TWENTY, champion="QD", **state) == net(TWENTY, boon="prism")


@pytest.mark.parametrize("god", God)
def test_each_other_god_sends_a_champion_the_rival_last_and_then_comes_the_foe(god):
    met = set()
    for seed in range(40):
        *cards, foe = (each.calm.id for each in start(god, 1, str(seed)).champions)
        assert {CARDS[card].suit for card in cards} == {g.suit for g in God if g is not god}
        assert (CHAMPIONS[cards[-1]].god, foe) == (god.rival, FOE)
        met.update(cards)
    assert len(met) == 9


def test_skarbrand_forbids_a_low_stand():
    assert Move.STAND not in moves(play("TS TD 6C 7D", champion="KH")[0])


def test_festus_drains_favour():
    assert (
        play("TS TD 6C 7D", "stand", champion="QC", favour=5)[0].favour == 5 - figures("QC").favour
    )


def test_valkia_overrules_a_boon_and_the_result_says_why():
    run, events = play("TS TD 7C 7D", "stand", champion="QH", boon="brass-collar")
    settled = next(event for event in events if isinstance(event, Settled))
    assert reason_text(settled, picture_of(events), run.round.rules) == "Level on 17, and ties lose"


def test_only_the_players_cards_of_the_patrons_suit_earn_favour():
    assert play("2H TH 3S 7H 4H", "hit")[0].favour == 2
    why = f"your power needs {figures('power-khorne').power_cost} favour, and you have 1"
    assert fault(play("2H TH 3S 7H")[0], UsePower()) == why


def test_khorne_raises_and_fights_on():
    assert (
        stakes("5S TD 4C 7D 2S 9S", "power hit hit stand", favour=9)
        == 2 + 2 * figures("power-khorne").stakes
    )
    assert play("5S TD 4C 7D", "power", favour=9, bet=70)[0].purse == 0


def test_nurgle_is_offered_after_a_bust():
    state = {"god": God.NURGLE, "favour": 9}
    assert "when you bust" in fault(play(BUST, **state)[0], UsePower())
    run, _ = play(BUST, "hit", **state)
    assert awaits_rescue(run) and moves(run) == (Move.STAND,) and previewed(run).win == ()
    assert net(BUST, "hit stand", **state) == -10
    assert (
        stakes(f"{BUST} 4S", "hit power hit stand", **state) == 1 + figures("power-nurgle").stakes
    )
    assert play(BUST, "hit", god=God.NURGLE, favour=0)[0].stage is Stage.RESULT


def test_a_bust_split_hand_waits_before_the_next_is_dealt():
    run, _ = play("8H TD 8S 7D 7H KH", "split hit", god=God.NURGLE, favour=9)
    assert awaits_rescue(run) and len(run.round.seats[0].hands[1].cards) == 1


def test_slaanesh_passes_21_at_a_price():
    state = {"god": God.SLAANESH, "favour": 9}
    f = figures("power-slaanesh")
    assert stakes("TH TD 4H AD KH", "power stand", **state) == 1 + 3 * f.stakes
    assert stakes("TH TD 5H 7D KH", "power", **state) == -f.times


def test_tzeentch_sees_and_changes_the_next_card():
    state = {"god": God.TZEENTCH, "favour": 9}
    run, events = play("TH TD 6H 7D 6S 4S", "power", **state)
    assert picture_of(events).foreseen == IN_DECK["6S"]
    five, seven = map(IN_DECK["6S"].reranked, "57")
    assert twists(run) == (Twist(five), Twist(seven), Twist(None))
    run, _ = play("TH TD 6H 7D 6S 4S", [UsePower(), Twist(five), Move.HIT], **state)
    assert (run.purse, run.deck) == (11500, FULL_DECK)
    assert net("TH TD 6H 7D 6S 4S", [UsePower(), Twist(None), Move.HIT, Move.STAND], **state) == 10
    assert not twists(play("2H TD 6H 7D 6S", "power hit", **state)[0])
