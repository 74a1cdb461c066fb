"""Trials, doors, encounters, tiers and seeds."""

from datetime import date

import pytest
from campaign.kit import figures, held, play, previewed, seated

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.doors import doors
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.hints import Hint, hint
from chaos_blackjack.campaign.legal import fault
from chaos_blackjack.campaign.progress import Cause, cause
from chaos_blackjack.campaign.run import Act, Choose, Door, Earning, Enter, Stage, Way
from chaos_blackjack.campaign.seeds import daily_seed, parse_seed
from chaos_blackjack.campaign.shrine import MOST_SPOILS, OVERSHOOT_FOR_A_SPOIL, spoils_earned
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import (
    COURSE,
    champion,
    passed,
    tactics,
    terms,
    upcoming_champion,
)
from chaos_blackjack.engine.ceiling import CEILING
from chaos_blackjack.engine.commands import Bet, Move, Twist
from chaos_blackjack.engine.effects import Bend, Pays, Rarity
from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.gods import God
from chaos_blackjack.words.runs import cause_text, summary
from chaos_blackjack.words.tally import line_text

WIN, LOSS = "TS TD KC 7D", "TS TD 6C 7D"
PURSE = 100 * CHIP


def test_meeting_the_tribute_leads_to_the_shrine_with_spoils():
    run, _ = play(WIN, "stand", bet=100)
    assert (run.stage, cause_text(run, cause(run))) == (Stage.PASSED, "The tribute of 200 is met.")
    run, _ = step(run, Act.CONTINUE)
    assert (run.stage, run.trial, run.purse) == (Stage.SHRINE, 2, PURSE)
    assert run.spoils == MOST_SPOILS.tribute + MOST_SPOILS.rounds_to_spare and not run.doors
    assert len(set(run.offers)) == 3 and BOONS[run.offers[0].id].god is run.god
    assert play(WIN, "stand", bet=99)[0].stage is Stage.RESULT


def test_a_champion_is_known_a_trial_ahead():
    run = start(God.NURGLE, 1, "x")
    assert champion(run) is None
    assert upcoming_champion(run) == (2, tactics(run._replace(trial=2)))


@pytest.mark.parametrize(
    ("state", "why"), [({"bet": 96}, "smallest bet"), ({"played": 19}, "ran out at 90 of 200")]
)
def test_one_failed_trial_is_forgiven(state, why):
    run, _ = play(LOSS, "stand", **state)
    assert run.stage is Stage.FORGIVEN and why in cause_text(run, cause(run))
    run, _ = step(run, Act.CONTINUE)
    assert (run.trial, run.played, run.purse, run.reprieves, run.offers) == (1, 0, PURSE, 0, ())
    run, _ = play(LOSS, "stand", reprieves=0, **state)
    assert summary(run).title == "Forsaken" and fault(run, Act.CONTINUE) == "the run is over"


def test_abandoning_in_mid_hand():
    run, _ = play(WIN, "abandon")
    assert (run.stage, cause_text(run, cause(run))) == (Stage.SPAWN, "The run was abandoned.")


@pytest.mark.parametrize(
    ("run", "command", "why"),
    [
        (seated(), Move.HIT, "no hand"),
        (seated(), Bet(1000), "closed"),
        (seated(), Act.SKIP, "no boons"),
        (step(seated(), Act.BEGIN)[0], Bet(400), "smallest bet in this trial is 5"),
        (step(seated(), Act.BEGIN)[0], Bet(550), "whole number"),
        (step(seated(purse=15000), Act.BEGIN)[0], Bet(10100), "largest bet in this trial is 100"),
        (step(seated(purse=5000), Act.BEGIN)[0], Bet(5100), "covers 50"),
        (play(WIN, bet=60)[0], Move.DOUBLE, "cannot cover"),
        (play(WIN)[0], Act.REROLL, "at the shrine"),
        (play(WIN)[0], Twist(None), "cannot be changed"),
    ],
)
def test_an_illegal_command_says_why(run, command, why):
    with pytest.raises(IllegalMoveError, match=why):
        step(run, command)


def test_additions_come_before_factors_whatever_the_slot():
    mirror, headsman = Bend("mirror", (Pays(times=3),)), Bend("headsman", (Pays(stakes=1.25),))
    run, _ = play(WIN, boons=(mirror, headsman))
    assert [(line_text(line, run.round.rules), line.total) for line in previewed(run).win] == [
        ("Win at 1:1", 1000),
        ("Headsman +1.25 stakes", 2250),
        ("Mirror ×3", 6750),
    ]


def test_each_hint_comes_once():
    run, _ = play(WIN, favour=9)
    assert hint(run) is Hint.HAND
    assert hint(run, {"hand"}) is Hint.POWER
    assert hint(run, {"hand", "power"}) is None


def test_seeds():
    assert start(God.KHORNE, 1, " blood  god ") == start(God.KHORNE, 1, "BLOOD GOD")
    assert parse_seed(daily_seed(date(2027, 1, 2))) == "DAILY 2027-01-02"
    for bad in (" ", "x" * 33, "a\0"):
        with pytest.raises(InvalidInputError, match="seed"):
            start(God.KHORNE, 1, bad)
    with pytest.raises(InvalidInputError, match="tiers"):
        start(God.KHORNE, 9, "x")


def after(run, *commands):
    for command in commands:
        run, _ = step(run, command)
    return run


def at_the_doors(**state):
    run, _ = play(WIN, "stand", champion="QH", purse=999 * CHIP, **state)
    return after(run, Act.CONTINUE, Act.SKIP, Act.BEGIN)


def winning(run):
    """The trial that has begun, with the tribute in hand."""
    rich = run._replace(stage=Stage.RESULT, purse=min(2 * terms(run).tribute, CEILING))
    run = after(rich, Act.CONTINUE, Bet(terms(run).min_bet))
    while run.stage is Stage.HAND:
        run = after(run, Move.STAND if Move.STAND in run.round.moves else Move.HIT)
    return run


def test_limits_rise_with_the_tribute():
    for name in ("tribute", "min_bet", "max_bet"):
        column = [getattr(trial, name) for trial in COURSE]
        assert column == sorted(column) and column[-1] >= 4 * column[0]


def test_no_build_can_go_on_for_ever():
    far = terms(start(God.KHORNE, 1, "far")._replace(trial=99))
    assert far.rounds == 1 and far.tribute > 10**9 * far.purse


def test_overshooting_pays_up_to_a_cap():
    def overshoot(percent):
        return spoils_earned(seated(purse=2 * (100 + percent) * CHIP)).overshoot

    step_ = OVERSHOOT_FOR_A_SPOIL
    assert list(map(overshoot, (step_ - 1, step_, 9999))) == [0, 1, MOST_SPOILS.overshoot]


def test_after_a_champion_come_three_doors_and_peril_earns_a_rare_boon():
    run = at_the_doors()
    assert run.stage is Stage.DOORS and [door.way for door in run.doors] == list(Way)
    plain, perilous = (after(run, Enter(way)) for way in (Way.PLAIN, Way.PERILOUS))
    assert plain.stage is perilous.stage is Stage.BETTING
    assert terms(perilous).tribute > terms(plain).tribute == 1000 * CHIP
    assert (spoils_earned(plain).peril, spoils_earned(perilous).peril) == (0, MOST_SPOILS.peril)
    shrine = after(winning(perilous), Act.CONTINUE)
    assert BOONS[shrine.offers[0].id].rarity is BOONS[shrine.offers[-1].id].rarity is Rarity.RARE
    assert (shrine.trial, shrine.door, shrine.doors) == (4, None, ())


def test_no_encounter_comes_twice_in_a_run_and_all_are_met_in_some():
    run = seated(unlocks=tuple(ENCOUNTERS))
    met = [[doors(run._replace(seed=str(n), trial=t))[2].id for t in (3, 5, 7)] for n in range(60)]
    assert all(len(set(route)) == 3 for route in met)
    assert {name for route in met for name in route} == set(ENCOUNTERS) and len(ENCOUNTERS) >= 12


def meeting(name, **state):
    door = Door(Way.ENCOUNTER, name, tuple(each.bend for each in ENCOUNTERS[name].choices))
    return after(seated(trial=3, doors=(door,), **state), Act.BEGIN, Enter(Way.ENCOUNTER))


@pytest.mark.parametrize("name", ENCOUNTERS)
def test_an_encounter_takes_a_trials_place_and_each_choice_leads_somewhere_else(name):
    run = meeting(name, boons=held("compost", "prism"), spoils=9, corruption=3)
    ends = [after(run, Choose(choice.id)) for choice in run.door.bends]
    assert {(end.stage, end.trial, passed(end)) for end in ends} == {(Stage.SHRINE, 4, 3)}
    changed = ("deck", "boons", "gifts", "offers", "spoils", "corruption", "reprieves", "favour")
    assert len({tuple(getattr(each, part) for part in changed) for each in (run, *ends)}) > 2


@pytest.mark.parametrize("name", ENCOUNTERS)
def test_the_poorest_and_most_corrupt_run_still_has_a_choice(name):
    run = meeting(name, corruption=SPAWNING - 1)
    assert not all(fault(run, Choose(choice.id)) for choice in run.door.bends)


def test_corruption_makes_a_spawn_whatever_reprieves_are_left():
    state = {"champion": "belakor", "enraged": True}
    gain = figures("belakor-enraged").corruption
    assert play(LOSS, "stand", corruption=SPAWNING - gain - 1, **state)[0].stage is Stage.RESULT
    run, _ = play(LOSS, "stand", corruption=SPAWNING - gain, **state)
    assert (run.stage, cause(run), run.reprieves) == (Stage.SPAWN, Cause.CORRUPTED, 1)


def test_a_win_may_go_on_without_end_and_stays_won():
    won = winning(after(start(God.KHORNE, 1, "x")._replace(trial=8, offers=()), Act.BEGIN))
    assert won.stage is Stage.DAEMON and won.over and fault(seated(), Act.GO_ON)
    run = after(won, Act.GO_ON)
    assert (run.trial, run.over, run.won) == (9, False, True)
    assert terms(run).tribute > terms(won).tribute
    assert len({each.calm.id for each in run.champions}) == 13
    assert after(run, Act.ABANDON).won and fault(after(run, Act.ABANDON), Act.GO_ON)
    assert terms(run._replace(trial=999)).tribute == CEILING


def test_each_of_eight_tiers_adds_a_rule_that_tells():
    runs = [start(God.KHORNE, tier, "x") for tier in TIERS]
    assert [len(run.laws) for run in runs] == list(range(1, 9))
    assert len({(terms(r), r.reprieves, r.corruption, r.round) for r in runs}) == 8


def test_a_run_records_what_each_boon_earned_or_did():
    boons = (Bend("prism", (Pays(stakes=2),)), BOONS["augury"].bend)
    record = play(f"{LOSS} 4S", "hit stand", boons=boons)[0].record
    assert record.earning("prism") == Earning("prism", chips=20 * CHIP)
    assert record.earning("augury") == Earning("augury", acts=1)
