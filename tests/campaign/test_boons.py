"""Each boon against its own sentence, whose numbers are `f`. The dealer mostly has 17."""

from collections import Counter

import pytest
from campaign.kit import (
    FULL_DECK,
    IN_DECK,
    faces,
    figures,
    first_card,
    held,
    marked,
    marks_after,
    play,
    seated,
    stakes,
    taking,
)

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.legal import fault, moves, twists
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine import effects as fx
from chaos_blackjack.engine.commands import Move, Twist, UsePower
from chaos_blackjack.engine.measures import BoonsOf, Fact
from chaos_blackjack.engine.visibility import sight
from chaos_blackjack.gods import God

TWENTY = "TS TD KC 7D"
NINETEEN = "TS TD 9C 7D"
LOSS = "TS TD 6C 7D"
BUST = "TS TD 6C 7D KS"
THREE = f"{LOSS} 4S", "hit stand"
FOUR = "2S TD 3C 7D 5S KS", "hit hit stand"
FIVE = "2S TD 3C 7D 4S 5S 6S", "hit hit hit stand"
DOUBLED = "5S TD 6C 7D 9S", "double"
CHECKS = {}


def check(function):
    CHECKS[function.__name__.replace("_", "-")] = function
    return function


def counted(cards, words="stand", **state):
    return play(cards, words, **state)[0].boons[0].counted


def favour(cards, words="stand", **state):
    return play(cards, words, **state)[0].favour


def seen(cards, words="", **state):
    return sight(play(cards, words, **state)[0].round)


def cheaper(boon, god=God.KHORNE):
    return terms(seated(god=god)).power_cost - terms(seated(boon, god=god)).power_cost


def powered(god, **state):
    """What the power alone makes of the same hand."""
    return {"god": god, "favour": 9, **state}


def added_marks(boon):
    return Counter(card.mark for card in taking(boon).deck if card.mark)


@check
def skull_tally(boon, f):
    assert stakes(TWENTY, boon=boon, counted=5) == 1 + 5 * f.stakes
    assert (counted(*DOUBLED, boon=boon), counted(TWENTY, boon=boon)) == (1, 0)


@check
def chainaxe(boon, f):
    assert stakes(FOUR[0], "hit double", boon=boon) == 2 * f.times
    assert stakes(TWENTY, boon=boon) == 1


@check
def twin_axes(boon, f):
    assert stakes("TS TD 9C 7D KS QS", "split stand stand", boon=boon) == 2
    assert stakes(TWENTY, boon=boon) == 1
    assert Move.SPLIT not in moves(play("TS TD 9C 7D 5S", "split", boon=boon)[0])


@check
def gore_feast(boon, f):
    assert (favour(*DOUBLED, boon=boon), favour(TWENTY, boon=boon)) == (f.favour, 0)
    assert marks_after(*DOUBLED, boon=boon) == {"9S": "blood"}
    assert marks_after(TWENTY, boon=boon) == {}


@check
def flesh_hound(boon, f):
    assert (stakes(*THREE, boon=boon), stakes(*FOUR, boon=boon)) == (f.times, 1)


@check
def wrath_unbound(boon, f):
    run, _ = play(TWENTY, "power " * f.power_uses, boon=boon, favour=9)
    assert run.round.seats[0].hands[0].stake == 1000 * 2**f.power_uses
    assert "spent" in fault(run, UsePower()) and cheaper(boon) == f.power_cost


@check
def crimson_rain(boon, f):
    assert added_marks(boon) == {"blood": f.count}
    blood = figures("mark-blood").times
    assert stakes(TWENTY, boon=boon, deck=marked(KC="blood")) == (1 + f.stakes) * blood


@check
def juggernaut(boon, f):
    assert moves(play(BUST, "double", boon=boon)[0])
    assert not moves(play(BUST, "hit", boon=boon)[0])
    assert not moves(play(f"{BUST} QS", "double hit", boon=boon)[0])
    assert (stakes(*DOUBLED, boon=boon), stakes(TWENTY, boon=boon)) == (2 * f.times, 1)


@check
def bloodlust(boon, f):
    assert stakes(TWENTY, boon=boon, counted=2) == 1 + 2 * f.stakes
    assert [counted(cards, boon=boon, counted=2) for cards in (TWENTY, LOSS)] == [3, 0]


@check
def blood_tithe(boon, f):
    assert [stakes(cards, boon=boon) for cards in ("TH TD KH 7D", TWENTY)] == [1 + 2 * f.stakes, 1]


@check
def headsman(boon, f):
    assert [stakes(cards, boon=boon) for cards in (TWENTY, NINETEEN)] == [1 + f.stakes, 1]
    assert set(FULL_DECK) - set(play(*FOUR, boon=boon)[0].deck) == {IN_DECK["2S"]}
    assert play(TWENTY, "stand", boon=boon)[0].deck == FULL_DECK


@check
def brass_collar(boon, f):
    ties = "TS TD 7C 7D", "TS TD KC KD"
    assert [stakes(cards, boon=boon) for cards in ties] == [1 + f.stakes, 1]


@check
def first_blood(boon, f):
    last, next_one = {"played": f.round - 1, "boon": boon}, {"played": f.round, "boon": boon}
    assert (stakes(TWENTY, **last), stakes(TWENTY, **next_one)) == (1 + f.stakes, 1)
    assert first_card(**last).rank in "JQK" and first_card(**next_one) is None


@check
def red_mist(boon, f):
    assert stakes(TWENTY, boon=boon) == f.times
    assert fault(play(LOSS, boon=boon)[0], Move.STAND) == "you cannot stand on less than 17"


@check
def brass_forge(boon, f):
    assert marks_after("9S TD AC 7D", boon=boon) == {"AC": "brass"}
    assert marks_after("TS TD 8C 7D", boon=boon) == {}
    assert (stakes(TWENTY, boon=boon), stakes("TS TD 8C 7D", boon=boon)) == (1 + f.stakes, 1)


@check
def war_banner(boon, f):
    assert stakes(TWENTY, boons=held(boon, "augury")) == f.times
    assert stakes(TWENTY, boons=held(boon, "juggernaut")) == round(f.times**2, 2)


@check
def gangrene(boon, f):
    assert (stakes(BUST, "double", boon=boon), stakes(LOSS, boon=boon)) == (-2 * f.times, -1)
    assert marks_after(BUST, "double", boon=boon) == {"KS": "rot"}


@check
def warp_axe(boon, f):
    assert seen(DOUBLED[0], boon=boon).next == IN_DECK["9S"] and not seen(TWENTY, boon=boon).next
    assert stakes(*DOUBLED, boon=boon) == 2 + 2 * f.stakes


@check
def brass_throne(boon, f):
    assert [stakes(TWENTY, boon=boon, bet=bet) for bet in (100, 99)] == [f.times, 1]


@check
def last_stand(boon, f):
    first = 20 - f.rounds_left
    assert [stakes(TWENTY, boon=boon, played=n) for n in (first, first - 1)] == [f.times, 1]


@check
def cloud_of_flies(boon, f):
    assert (stakes(*FOUR, boon=boon), stakes(TWENTY, boon=boon)) == (1 + 2 * f.stakes, 1)


@check
def nurglings(boon, f):
    assert stakes(*FOUR, boon=boon) == 1 + 3 * f.stakes
    assert faces(play(*FIVE, boon=boon)[0].deck).count("2S") == 2
    assert play(*THREE, boon=boon)[0].deck == FULL_DECK


@check
def bloat(boon, f):
    assert stakes("2S TD 3C KD 4S 5S 2C", "hit " * (f.trick_cards - 2), boon=boon) == f.trick_pays
    assert stakes("TS 2D KC 3D 4D 2H 6D", boon=boon) == 1, "the dealer's cards are no trick"


@check
def sevenfold_pox(boon, f):
    assert [stakes(cards, boon=boon) for cards in ("AS TD 7C 7D", TWENTY)] == [f.times, 1]
    assert first_card(boon=boon, played=f.round - 1).rank == "7" and not first_card(boon=boon)


@check
def spore_cloud(boon, f):
    assert [stakes(cards, boon=boon) for cards in ("9S TD 9C 7D", NINETEEN)] == [f.times, 1]


@check
def contagion(boon, f):
    assert stakes("TS TD KH 7D", boon=boon) == 1 + f.stakes
    deck = play(TWENTY, "stand", boon=boon)[0].deck
    assert (faces(deck).count("TH"), faces(deck).count("TS")) == (2, 0)
    assert play(LOSS, "stand", boon=boon)[0].deck == FULL_DECK


@check
def garden(boon, f):
    assert added_marks(boon) == {"spore": f.count}
    assert stakes(TWENTY, boon=boon, deck=marked(AS="rot", AC="eye")) == 1 + 2 * f.stakes


@check
def lethargy(boon, f):
    assert stakes("TS TD 8C 6D 5S", boon=boon) == 1 + f.stakes
    assert stakes("TS TD 8C 6D 5S") == -1


@check
def fester(boon, f):
    assert stakes(TWENTY, boon=boon, counted=2) == 1 + 2 * f.stakes
    assert [counted(cards, boon=boon, counted=2) for cards in (TWENTY, LOSS)] == [0, 3]


@check
def compost(boon, f):
    assert stakes(TWENTY, boon=boon, counted=4) == 1 + 4 * f.stakes
    assert (counted(BUST, "hit", boon=boon), counted(LOSS, boon=boon)) == (1, 0)


@check
def thick_hide(boon, f):
    assert (stakes(BUST, "hit", boon=boon), stakes(LOSS, boon=boon)) == (-f.times, -1)


@check
def lepers_bell(boon, f):
    assert [stakes(f"TS TD {card} 7D KD", boon=boon) for card in ("6C", "7C")] == [f.times, 1]


@check
def leeches(boon, f):
    assert (stakes(LOSS, boon=boon), favour(LOSS, boon=boon)) == (-f.times, f.favour)


@check
def maggots(boon, f):
    assert (marks_after(BUST, "hit", boon=boon), marks_after(LOSS, boon=boon)) == (
        {"KS": "rot"},
        {},
    )
    rotten = {"boon": boon, "deck": marked(QS="rot")}
    assert stakes(f"{TWENTY} QS", "hit stand", **rotten) == 1 + f.stakes


@check
def grandfathers_love(boon, f):
    hand = f"{BUST} QS 4S", "hit power hit power hit stand"
    plain = 1 + figures("power-nurgle").stakes
    assert stakes(*hand, **powered(God.NURGLE, boon=boon)) == plain * f.times


@check
def cauldron(boon, f):
    assert counted(TWENTY, boons=held("bloodlust", boon)) == f.gathering
    run = taking(boon, boons=held("fester", "prism"))
    assert [each.counted for each in run.boons] == [f.gathered, 0, 0]
    assert stakes(TWENTY, boon=boon) == 1 + f.stakes


@check
def sweet_rot(boon, f):
    assert stakes(f"{LOSS} 6S", "hit stand", boon=boon) == 1
    assert (stakes(*FOUR, boon=boon), stakes(*FIVE, boon=boon)) == (1, 1 + f.stakes)


@check
def rebirth(boon, f):
    assert stakes(f"{BUST} 4S", "hit hit stand", boon=boon) == 1
    assert stakes(f"{BUST} QS", "hit hit", boon=boon) == -1
    assert stakes(f"{LOSS} 9S", "hit", boon=boon) == -1


@check
def slow_decay(boon, f):
    assert terms(seated(boon)).rounds == terms(seated()).rounds + f.rounds
    assert stakes(TWENTY, boon=boon, played=7) == 1 + 7 * f.stakes


@check
def flawless(boon, f):
    assert (stakes(f"{LOSS} 5S", "hit", boon=boon), stakes(TWENTY, boon=boon)) == (1.5 * f.times, 1)


@check
def jewelled_crown(boon, f):
    assert stakes(TWENTY, boon=boon, counted=4) == 1 + 4 * f.stakes
    assert (counted("AS TD KC 7D", "", boon=boon), counted(TWENTY, boon=boon)) == (1, 0)


@check
def mirror(boon, f):
    assert [stakes(cards, boon=boon) for cards in (TWENTY, NINETEEN)] == [f.times, 1]
    assert added_marks(boon) == {"mirror": f.count}


@check
def silken_cord(boon, f):
    assert [stakes(cards, boon=boon) for cards in ("TS TD 9S 7D", NINETEEN)] == [f.times, 1]


@check
def denial(boon, f):
    assert (stakes(*THREE, boon=boon), stakes(TWENTY, boon=boon)) == (1, f.times)
    assert stakes(LOSS, "surrender", boon=boon) == -0.5


@check
def vanity(boon, f):
    assert stakes(TWENTY, boon=boon, favour=6) == 1 + 6 * f.stakes


@check
def avarice(boon, f):
    assert added_marks(boon) == {"gilt": f.count}
    assert stakes(TWENTY, boon=boon, spoils=8) == 1 + 8 * f.stakes


@check
def hall_of_mirrors(boon, f):
    pain, boons = figures("exquisite-pain"), held("exquisite-pain", "augury", boon)
    assert stakes(TWENTY, boons=boons) == pain.times**2
    assert stakes(LOSS, boons=boons) == -(pain.times2**2)
    assert stakes(TWENTY, boon=boon) == stakes(TWENTY, boons=held(boon, "stolen-spell")) == 1


@check
def exquisite_pain(boon, f):
    assert [stakes(cards, boon=boon) for cards in (TWENTY, LOSS)] == [f.times, -f.times2]
    assert stakes(LOSS, boon=boon, bet=100) == -1, "a purse cannot go below nothing"


@check
def one_more_cup(boon, f):
    assert stakes(f"{LOSS} 6S", "hit stand", boon=boon) == 1
    assert stakes(f"{LOSS} 7S", "hit", boon=boon) == -f.times
    assert stakes("TS TD KC 6D 6S", boon=boon) == 1, "the dealer still busts on 22"


@check
def sacred_six(boon, f):
    assert (stakes(*THREE, boon=boon), favour(LOSS, boon=boon)) == (1 + f.stakes, f.favour)


@check
def siren_song(boon, f):
    assert stakes("TS TD 2C 8D 4S", boon=boon) == f.times
    assert stakes("TS TD 2C KD", boon=boon) == -1


@check
def craving(boon, f):
    assert stakes(TWENTY, boon=boon, corruption=4) == 1 + 4 * f.stakes


@check
def rapture(boon, f):
    hand, state = ("TC TD 6C 7D 7C", "power stand"), powered(God.SLAANESH)
    assert stakes(*hand, boon=boon, **state) == (1 + 2 * figures("power-slaanesh").stakes) * f.times
    assert favour(*hand, boon=boon, **state) == 9 - figures("power-slaanesh").power_cost + f.favour


@check
def encore(boon, f):
    hand, state = ("TC TD 6C 7D 4C", "power stand"), powered(God.SLAANESH)
    assert cheaper(boon, God.SLAANESH) == f.power_cost
    assert favour(*hand, boon=boon, **state) == favour(*hand, **state) + f.power_cost + f.favour
    assert stakes(*hand, boon=boon, **state) == 1 + f.stakes


@check
def second_skin(boon, f):
    assert moves(play(BUST, "power", **powered(God.SLAANESH, boon=boon))[0])
    assert not moves(play(BUST, "hit", boon=boon)[0])
    assert (
        stakes("TC TD 6C 7D 4C", "power stand", **powered(God.SLAANESH, boon=boon)) == 1 + f.stakes
    )


@check
def blood_wine(boon, f):
    assert added_marks(boon) == {"blood": f.count}
    assert stakes("5S TD 6C 7D KS", "double", boon=boon) == 2 * 1.5 * f.times
    assert (stakes("AS TD KC 7D", "", boon=boon), stakes(*DOUBLED, boon=boon)) == (1.5, 2)


@check
def masquerade(boon, f):
    masked = {"boon": boon, "played": f.round - 1}
    assert seen(TWENTY, **masked).hole == IN_DECK["7D"] and not seen(TWENTY, boon=boon).hole
    assert (stakes(TWENTY, **masked), stakes(TWENTY, boon=boon)) == (f.times, 1)


@check
def courtesan(boon, f):
    assert [stakes(cards, boon=boon) for cards in ("QS TD QC 7D", TWENTY)] == [f.times**2, 1]


@check
def brief_candle(boon, f):
    assert terms(seated(boon)).rounds == terms(seated()).rounds - f.rounds
    assert stakes(TWENTY, boon=boon) == f.times


@check
def third_eye(boon, f):
    assert seen(TWENTY, boon=boon).hole == IN_DECK["7D"]
    assert stakes(TWENTY, boon=boon) == 1 + f.stakes


@check
def augury(boon, f):
    assert seen(BUST, boon=boon).next == IN_DECK["KS"] and not seen(TWENTY, boon=boon).next


@check
def warpfire(boon, f):
    assert stakes(TWENTY, boon=boon, counted=5) == 1 + 5 * f.stakes
    state = powered(God.TZEENTCH, boon=boon)
    assert (counted(TWENTY, "power stand", **state), counted(TWENTY, **state)) == (1, 0)


@check
def just_as_planned(boon, f):
    state = powered(God.TZEENTCH, boon=boon)
    plain = stakes(TWENTY, "power stand", **powered(God.TZEENTCH)).expected
    assert (stakes(TWENTY, "power stand", **state), stakes(TWENTY, **state)) == (plain * f.times, 1)


@check
def familiar(boon, f):
    assert cheaper(boon) == f.power_cost
    assert (favour(TWENTY, boon=boon), favour(LOSS, boon=boon)) == (f.favour, 0)


@check
def mutation(boon, f):
    state, four = powered(God.TZEENTCH, boon=boon), IN_DECK["6S"].reranked("4")
    assert len(twists(play(f"{LOSS} 6S", "power", **state)[0])) == 2 * f.twist_reach + 1
    deck = play(f"{LOSS} 6S", [UsePower(), Twist(four)], **state)[0].deck
    assert set(deck) ^ set(FULL_DECK) == {IN_DECK["6S"], four}


@check
def thousand_eyes(boon, f):
    assert added_marks(boon) == {"eye": f.count}
    paid = stakes(TWENTY, boon=boon, deck=marked(TS="flux", KC="eye"))
    assert paid == 1 + 2 * f.stakes + figures("mark-flux").stakes


@check
def omen(boon, f):
    assert first_card(boon=boon) and stakes(TWENTY, boon=boon) == 1 + f.stakes


@check
def ninefold_path(boon, f):
    assert stakes(NINETEEN, boon=boon) == 1 + f.stakes
    low = f.total - 10
    deck = play(f"TS TD {low}C 7D", "stand", boon=boon)[0].deck
    assert f"{low}C" not in faces(deck) and len(deck) == len(FULL_DECK)


@check
def grand_design(boon, f):
    hands = NINETEEN, "KS TD 9C 7D", "JS TD QC 7D"
    assert [stakes(cards, boon=boon) for cards in hands] == [f.times, 1, f.times]
    assert stakes("AS TD KC 7D", "", boon=boon) == 1.5 * f.times


@check
def prism(boon, f):
    assert [stakes(cards, boon=boon) for cards in (TWENTY, "TS TD KS 7D")] == [1 + f.stakes, 1]


@check
def grimoire(boon, f):
    assert [stakes(cards, boon=boon) for cards in ("AS TD 9C 7D", TWENTY)] == [1 + f.stakes, 1]
    assert added_marks(boon) == {"flux": f.count}


@check
def fickle_moon(boon, f):
    assert [stakes(TWENTY, boon=boon, played=n) for n in (f.round - 1, f.round)] == [f.times, 1]


@check
def crooked_scales(boon, f):
    assert [stakes(cards, boon=boon) for cards in (NINETEEN, TWENTY)] == [f.times, 1]


@check
def web_of_lies(boon, f):
    assert stakes(TWENTY, boons=held(boon, "augury", "juggernaut")) == 1 + 2 * f.stakes


@check
def stolen_spell(boon, f):
    times = figures("crooked-scales").times
    assert stakes(NINETEEN, boons=held("augury", "crooked-scales", boon)) == round(times**2, 3)
    assert stakes(NINETEEN, boons=held("crooked-scales", "augury", boon)) == times


@check
def fever_dream(boon, f):
    assert seen(FOUR[0], "hit", boon=boon).next == IN_DECK["KS"] and not seen(LOSS, boon=boon).next
    assert (stakes(*THREE, boon=boon), stakes(TWENTY, boon=boon)) == (1 + f.stakes, 1)


@check
def sleight(boon, f):
    assert (stakes(LOSS, "surrender", boon=boon), stakes(LOSS, boon=boon)) == (0, -1)
    assert (favour(LOSS, "surrender", boon=boon), favour(LOSS, boon=boon)) == (f.favour, 0)
    assert stakes(TWENTY, boon=boon) == 1 + f.stakes


@check
def torn_pages(boon, f):
    thin = tuple(card for card in FULL_DECK if card.rank not in "2345")
    assert stakes(TWENTY, boon=boon, deck=thin) == 1 + (f.deck - len(thin)) * f.stakes
    assert stakes(TWENTY, boon=boon) == 1


@pytest.mark.parametrize("boon", BOONS)
def test_boon(boon):
    CHECKS[boon](boon, figures(boon))


@pytest.mark.parametrize("god", God)
def test_each_god_starts_with_two_builds_and_every_rarity_and_has_more_to_unlock(god):
    own = [boon for boon in BOONS.values() if boon.god is god]
    builds = Counter(boon.build for boon in own if not boon.locked)
    assert len(builds) >= 2 and min(builds.values()) >= 6
    assert {boon.rarity for boon in own if not boon.locked} == set(fx.Rarity)
    assert any(boon.locked for boon in own)


def acts_on_boons(boon):
    read = [measure for effect in boon.effects for measure in fx.measures_of(effect)]
    return any(isinstance(each, BoonsOf) or each is Fact.GODS for each in read) or any(
        isinstance(effect, fx.Echoes) or getattr(effect, "name", "") == "gathering"
        for effect in boon.effects
    )


def test_most_boons_do_more_than_pay():
    changing = fx.Rule | fx.Term | fx.Does | fx.Alters | fx.Edits | fx.Leads
    boons = list(BOONS.values())
    more = [b for b in boons if acts_on_boons(b) or any(isinstance(e, changing) for e in b.effects)]
    assert len(boons) >= 72 and 2 * len(more) >= len(boons)
    assert sum(bool(boon.ally) or acts_on_boons(boon) for boon in boons) >= 8
