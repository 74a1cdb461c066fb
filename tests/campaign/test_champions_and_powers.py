import pytest
from campaign.kit import FULL_DECK, IN_DECK, held, net, play, previewed, seated

from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.legal import awaits_rescue, fault, moves, twists
from chaos_blackjack.campaign.run import Stage
from chaos_blackjack.campaign.steps import start
from chaos_blackjack.campaign.trials import standing, terms
from chaos_blackjack.engine.cards import CARDS
from chaos_blackjack.engine.commands import Move, Twist, UsePower
from chaos_blackjack.engine.events import Settled
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.gods import God
from chaos_blackjack.words.narration import reason_text

BUST = "TH TD 6H 7D KH"


@pytest.mark.parametrize(
    ("champion", "cards", "plain", "bent"),
    [
        ("QH", "TS TD 7C 7D", 0, -10),
        ("JH", "KS TD 6C 7D", -10, -15),
        ("KC", "TS TD KC 6D 6S", 10, -10),
        ("QS", "TS TD KC 7D", 10, 7.5),
        ("JS", "TS TD 8C 7D", 10, 5),
        ("JS", "TS TD 9C 7D", 10, 10),
        ("KD", "TS TD KC 7D 4S", 10, -10),
    ],
)
def test_a_champion_changes_the_result(champion, cards, plain, bent):
    assert (net(cards), net(cards, champion=champion)) == (plain, bent)


def test_skarbrand_forbids_a_low_stand():
    assert Move.STAND not in moves(play("TS TD 6C 7D", champion="KH")[0])


def test_festus_drains_favour():
    assert play("TS TD 6C 7D", "stand", champion="QC", favour=2)[0].favour == 1


def test_champions_who_change_the_terms():
    plain = terms(seated(trial=2, champions=(CHAMPIONS["KH"].bend,)))
    assert terms(seated(champion="KS")).min_bet == 4 * plain.min_bet
    assert terms(seated(champion="JD")).power_cost == plain.power_cost + 2
    run, _ = play("TS TD 6C 7D", "stand", champion="JC")
    assert (plain.tribute, terms(run).tribute) == (45000, 46300)


def test_the_changeling_silences_the_oldest_boon():
    boons = held("mirror", "prism")
    assert standing(seated(champion="QD", boons=boons)).silenced
    assert net("TS TD KC 7D", champion="QD", boons=boons) == net("TS TD KC 7D", boon="prism")


def test_valkia_overrules_a_boon_and_the_result_says_why():
    run, events = play("TS TD 7C 7D", "stand", champion="QH", boon="brass-collar")
    settled = next(event for event in events if isinstance(event, Settled))
    assert reason_text(settled, picture_of(events), run.round.rules) == "Level on 17, and ties lose"


@pytest.mark.parametrize("god", God)
def test_each_god_sends_one_champion_and_the_rival_the_last(god):
    met = set()
    for seed in range(40):
        cards = [champion.id for champion in start(god, 1, str(seed)).champions]
        assert sorted(CARDS[card].suit for card in cards) == sorted(each.suit for each in God)
        assert CHAMPIONS[cards[-1]].god is god.rival
        met.update(cards)
    assert len(met) == 12


def test_only_the_players_cards_of_the_patrons_suit_earn_favour():
    assert play("2H TH 3S 7H 4H", "hit")[0].favour == 2
    assert fault(play("2H TH 3S 7H")[0], UsePower()) == "your power needs 4 favour, and you have 1"


def test_khorne_raises_and_fights_on():
    assert net("5S TD 4C 7D 2S 9S", "power hit hit stand", favour=4) == 35
    assert play("5S TD 4C 7D", "power", favour=4, bet=70)[0].purse == 0


def test_nurgle_is_offered_after_a_bust():
    state = {"god": God.NURGLE, "favour": 2}
    assert "when you bust" in fault(play(BUST, **state)[0], UsePower())
    run, _ = play(BUST, "hit", **state)
    assert awaits_rescue(run) and moves(run) == (Move.STAND,) and previewed(run).win == ()
    assert net(BUST, "hit stand", **state) == -10
    assert net(f"{BUST} 4S", "hit power hit stand", **state) == 20
    assert play(BUST, "hit", god=God.NURGLE, favour=1)[0].stage is Stage.RESULT


def test_a_bust_split_hand_waits_before_the_next_is_dealt():
    run, _ = play("8H TD 8S 7D 7H KH", "split hit", god=God.NURGLE, favour=2)
    assert awaits_rescue(run) and len(run.round.seats[0].hands[1].cards) == 1


def test_slaanesh_passes_21_at_a_price():
    state = {"god": God.SLAANESH, "favour": 5}
    assert net("TH TD 4H AD KH", "power stand", **state) == 25
    assert net("TH TD 5H 7D KH", "power", **state) == -20


def test_tzeentch_sees_and_changes_the_next_card():
    state = {"god": God.TZEENTCH, "favour": 4}
    run, events = play("TH TD 6H 7D 6S 4S", "power", **state)
    assert picture_of(events).foreseen == IN_DECK["6S"]
    five, seven = map(IN_DECK["6S"].reranked, "57")
    assert twists(run) == (Twist(five), Twist(seven), Twist(None))
    run, _ = play("TH TD 6H 7D 6S 4S", [UsePower(), Twist(five), Move.HIT], **state)
    assert (run.purse, run.deck) == (11500, FULL_DECK)
    assert net("TH TD 6H 7D 6S 4S", [UsePower(), Twist(None), Move.HIT, Move.STAND], **state) == 10
    assert not twists(play("2H TD 6H 7D 6S", "power hit", **state)[0])
