"""Each boon against its own sentence. The bet is 10, and the dealer mostly has 17."""

from collections import Counter

import pytest
from campaign.kit import FULL_DECK, IN_DECK, faces, net, play, seated

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.legal import fault, moves, twists
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine.commands import Move, Twist, UsePower
from chaos_blackjack.engine.visibility import sight
from chaos_blackjack.gods import God

TWENTY = "TS TD KC 7D"
NINETEEN = "TS TD 9C 7D"
LOSS = "TS TD 6C 7D"
BUST = "TS TD 6C 7D KS"
CHECKS = {}


def check(function):
    CHECKS[function.__name__.replace("_", "-")] = function
    return function


def counted(cards, words="stand", **state):
    return play(cards, words, **state)[0].boons[0].counted


@check
def skull_tally(boon):
    assert net(TWENTY, boon=boon, counted=5) == 20
    assert counted("5S TD 6C 7D 9S", "double", boon=boon) == 1
    assert counted(TWENTY, boon=boon) == 0


@check
def chainaxe(boon):
    assert net("2S TD 3C 7D 5S KS", "hit double", boon=boon) == 50
    assert net(TWENTY, boon=boon) == 10


@check
def twin_axes(boon):
    assert net("TS TD 9C 7D KS QS", "split stand stand", boon=boon) == 20
    assert Move.SPLIT not in moves(play("TS TD 9C 7D 5S", "split", boon=boon)[0])


@check
def gore_feast(boon):
    assert net(TWENTY, boon=boon) == 15
    assert [play(cards, "stand", boon=boon)[0].favour for cards in (TWENTY, LOSS)] == [2, 0]


@check
def wrath_unbound(boon):
    run, _ = play(TWENTY, "power power", boon=boon, favour=5)
    assert (run.favour, run.round.seats[0].hands[0].stake) == (1, 4000)
    assert "spent" in fault(run, UsePower())


@check
def bloodlust(boon):
    assert net(TWENTY, boon=boon, counted=2) == 30
    assert [counted(cards, boon=boon, counted=2) for cards in (TWENTY, LOSS)] == [3, 0]


@check
def blood_tithe(boon):
    assert [net(cards, boon=boon) for cards in ("TH TD KH 7D", TWENTY)] == [30, 10]


@check
def headsman(boon):
    assert [net(cards, boon=boon) for cards in (TWENTY, NINETEEN)] == [22.5, 10]


@check
def brass_collar(boon):
    assert [net(cards, boon=boon) for cards in ("TS TD 7C 7D", "TS TD KC KD")] == [30, 10]


@check
def red_mist(boon):
    assert net(TWENTY, boon=boon) == 16
    assert fault(play(LOSS, boon=boon)[0], Move.STAND) == "you cannot stand on less than 17"


@check
def brass_throne(boon):
    assert [net(TWENTY, boon=boon, bet=bet) for bet in (100, 99)] == [250, 99]


@check
def last_stand(boon):
    assert [net(TWENTY, boon=boon, played=played) for played in (16, 15)] == [30, 10]


@check
def cloud_of_flies(boon):
    assert net("2S TD 3C 7D 5S KS", "hit hit stand", boon=boon) == 30
    assert net(TWENTY, boon=boon) == 10


@check
def nurglings(boon):
    assert net("2S TD 6C 7D 5S 7S", "hit hit stand", boon=boon) == 30


@check
def bloat(boon):
    assert net("2S TD 3C KD 4S 5S", "hit hit", boon=boon) == 30
    assert net("TS 2D KC 3D 4D 8D", boon=boon) == 10, "the dealer's four cards are no trick"


@check
def sevenfold_pox(boon):
    assert [net(cards, boon=boon) for cards in ("AS TD 7C 7D", TWENTY)] == [25, 10]


@check
def contagion(boon):
    assert net("TS TD KH 7D", boon=boon) == 12.5
    deck = play(TWENTY, "stand", boon=boon)[0].deck
    assert (faces(deck).count("TH"), faces(deck).count("TS")) == (2, 0)
    assert play(LOSS, "stand", boon=boon)[0].deck == FULL_DECK


@check
def fester(boon):
    assert net(TWENTY, boon=boon, counted=2) == 25
    assert [counted(cards, boon=boon, counted=2) for cards in (TWENTY, LOSS)] == [0, 3]


@check
def compost(boon):
    assert net(TWENTY, boon=boon, counted=4) == 20
    assert (counted(BUST, "hit", boon=boon), counted(LOSS, boon=boon)) == (1, 0)


@check
def thick_hide(boon):
    assert (net(BUST, "hit", boon=boon), net(LOSS, boon=boon)) == (-1, -10)


@check
def lepers_bell(boon):
    assert [net(f"TS TD {card} 6D KD", boon=boon) for card in ("6C", "7C")] == [30, 10]


@check
def grandfathers_love(boon):
    words = "hit power hit power hit stand"
    assert net(f"{BUST} QS 4S", words, boon=boon, god=God.NURGLE, favour=4) == 35


@check
def rebirth(boon):
    assert net(f"{BUST} 4S", "hit hit stand", boon=boon) == 10
    assert net(f"{BUST} QS", "hit hit", boon=boon) == -10
    assert net(f"{LOSS} 9S", "hit", boon=boon) == -10


@check
def slow_decay(boon):
    assert terms(seated(boon)).rounds == terms(seated()).rounds + 3
    assert net(TWENTY, boon=boon, played=7) == 17


@check
def flawless(boon):
    assert (net(f"{LOSS} 5S", "hit", boon=boon), net(TWENTY, boon=boon)) == (45, 10)


@check
def jewelled_crown(boon):
    assert net(TWENTY, boon=boon, counted=4) == 20
    assert (counted("AS TD KC 7D", "", boon=boon), counted(TWENTY, boon=boon)) == (1, 0)


@check
def mirror(boon):
    assert [net(cards, boon=boon) for cards in (TWENTY, NINETEEN)] == [30, 10]


@check
def silken_cord(boon):
    assert [net(cards, boon=boon) for cards in ("TS TD 9S 7D", NINETEEN)] == [50, 10]


@check
def vanity(boon):
    assert net(TWENTY, boon=boon, favour=6) == 19


@check
def exquisite_pain(boon):
    assert [net(cards, boon=boon) for cards in (TWENTY, LOSS)] == [20, -15]
    assert net(LOSS, boon=boon, bet=90) == -100, "a purse cannot go below nothing"


@check
def one_more_cup(boon):
    assert net(f"{LOSS} 6S", "hit stand", boon=boon) == 30
    assert net(f"{LOSS} 7S", "hit", boon=boon) == -10
    assert net("TS TD KC 6D 6S", boon=boon) == 10, "the dealer still busts on 22"


@check
def sacred_six(boon):
    assert net(f"{LOSS} 4S", "hit stand", boon=boon) == 40
    assert play(LOSS, "stand", boon=boon)[0].favour == 2


@check
def siren_song(boon):
    assert [net(cards, boon=boon) for cards in ("TS TD 2C 9D 3S", "TS TD 2C KD")] == [10, -10]


@check
def rapture(boon):
    state = {"boon": boon, "god": God.SLAANESH, "favour": 5}
    assert net("TC TD 6C 7D 7C", "power stand", **state) == 80
    assert play("TC TD 6C 7D 7C", "power stand", **state)[0].favour == 1


@check
def courtesan(boon):
    assert [net(cards, boon=boon) for cards in ("QS TD QC 7D", TWENTY)] == [90, 10]


@check
def brief_candle(boon):
    assert terms(seated(boon)).rounds == terms(seated()).rounds - 5
    assert net(TWENTY, boon=boon) == 25


@check
def third_eye(boon):
    assert sight(play(TWENTY, boon=boon)[0].round).hole == IN_DECK["7D"]
    assert net(TWENTY, boon=boon) == 12.5


@check
def augury(boon):
    assert sight(play(BUST, boon=boon)[0].round).next == IN_DECK["KS"]
    assert sight(play(TWENTY, boon=boon)[0].round).next is None


@check
def warpfire(boon):
    assert net(TWENTY, boon=boon, counted=10) == 20
    assert counted(TWENTY, "power stand", boon=boon, favour=4) == 1
    assert counted(TWENTY, boon=boon) == 0


@check
def just_as_planned(boon):
    state = {"boon": boon, "god": God.TZEENTCH, "favour": 4}
    assert [net(TWENTY, words, **state) for words in ("power stand", "stand")] == [20, 10]


@check
def mutation(boon):
    state = {"boon": boon, "god": God.TZEENTCH, "favour": 3}
    run, _ = play(BUST, "power", **state)
    assert [str(twist.into) for twist in twists(run)] == ["8S", "9S", "AS", "2S", "None"]
    deck = play(BUST, [UsePower(), Twist(IN_DECK["KS"].reranked("2"))], **state)[0].deck
    assert (faces(deck).count("2S"), faces(deck).count("KS")) == (2, 0)


@check
def ninefold_path(boon):
    assert [net(cards, boon=boon) for cards in (NINETEEN, "9S TD 9C 7D", TWENTY)] == [40, 50, 10]


@check
def grand_design(boon):
    assert [net(cards, boon=boon) for cards in (NINETEEN, TWENTY)] == [25, 10]
    assert net("AS TD 2C 6D KD", boon=boon) == 25


@check
def prism(boon):
    assert [net(cards, boon=boon) for cards in (TWENTY, "TS TD 9S 7D")] == [16, 10]


@check
def grimoire(boon):
    assert [net(cards, boon=boon) for cards in ("AS TD 9C 7D", TWENTY)] == [30, 10]


@check
def fickle_moon(boon):
    assert [net(TWENTY, boon=boon, played=played) for played in range(4)] == [10, 10, 25, 10]


@check
def sleight(boon):
    assert (net(LOSS, "surrender", boon=boon), net(LOSS, boon=boon)) == (0, -10)


@check
def torn_pages(boon):
    deck = tuple(card for card in FULL_DECK if card.rank not in "2345")
    assert (net(TWENTY, boon=boon, deck=deck), net(TWENTY, boon=boon)) == (22, 10)


@check
def flesh_hound(boon):
    assert (net(f"{LOSS} 4S", "hit stand", boon=boon), net(TWENTY, boon=boon)) == (20, 10)


@check
def first_blood(boon):
    assert [net(TWENTY, boon=boon, played=played) for played in (4, 5)] == [25, 10]


@check
def spore_cloud(boon):
    assert [net(cards, boon=boon) for cards in ("AS TD 9C 7D", NINETEEN)] == [25, 10]


@check
def leeches(boon):
    assert net(LOSS, boon=boon) == -6
    assert [play(cards, "stand", boon=boon)[0].favour for cards in (TWENTY, LOSS)] == [0, 1]


@check
def denial(boon):
    assert (net(f"{LOSS} 4S", "hit stand", boon=boon), net(TWENTY, boon=boon)) == (10, 20)


@check
def craving(boon):
    assert net(TWENTY, boon=boon) == 17.5
    assert [play(TWENTY, "stand", boon=boon, favour=held)[0].favour for held in (2, 0)] == [1, 0]


@check
def familiar(boon):
    assert (net(TWENTY, boon=boon), play(LOSS, "stand", boon=boon)[0].favour) == (12.5, 1)


@check
def crooked_scales(boon):
    assert [net(cards, boon=boon) for cards in (NINETEEN, TWENTY)] == [17.5, 10]


@pytest.mark.parametrize("boon", BOONS)
def test_boon(boon):
    CHECKS[boon](boon)


@pytest.mark.parametrize("god", God)
def test_each_god_starts_with_two_builds_and_has_more_to_unlock(god):
    own = [boon for boon in BOONS.values() if boon.god is god]
    builds = Counter(boon.build for boon in own if not boon.unlock_tier)
    assert len(builds) >= 2 and min(builds.values()) >= 4
    assert any(boon.unlock_tier for boon in own)
