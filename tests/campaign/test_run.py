"""Trials, the shrine, seeds, and progress."""

from datetime import date

import pytest
from campaign.kit import FULL_DECK, IN_DECK, faces, held, play, previewed, seated

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.hints import Hint, hint
from chaos_blackjack.campaign.legal import fault
from chaos_blackjack.campaign.progress import Progress, Unlocked, Win, cause
from chaos_blackjack.campaign.run import Act, Alter, Change, Stage, Take
from chaos_blackjack.campaign.seeds import daily_seed, parse_seed
from chaos_blackjack.campaign.shrine import CHANGE_COSTS, SKIP_SPOILS
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.campaign.trials import PURSE, TRIBUTES, champion, upcoming_champion
from chaos_blackjack.engine.cards import Suit
from chaos_blackjack.engine.commands import Bet, Move, Twist
from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError
from chaos_blackjack.gods import God
from chaos_blackjack.simulation.policies import POLICIES, play_run
from chaos_blackjack.words.runs import cause_text, summary, unlocked_lines
from chaos_blackjack.words.tally import line_text

WIN, LOSS = "TS TD KC 7D", "TS TD 6C 7D"
KING = IN_DECK["KS"]


def test_meeting_the_tribute_leads_to_the_shrine_with_spoils():
    run, _ = play(WIN, "stand", bet=100)
    assert (run.stage, cause_text(run, cause(run))) == (Stage.PASSED, "The tribute of 200 is met.")
    run, _ = step(run, Act.CONTINUE)
    assert (run.stage, run.trial, run.purse, run.spoils) == (Stage.SHRINE, 2, PURSE, 7)
    assert len(set(run.offers)) == 3 and BOONS[run.offers[0].id].god is run.god
    assert play(WIN, "stand", bet=99)[0].stage is Stage.RESULT


def test_a_champion_is_known_a_trial_ahead():
    run = start(God.NURGLE, 1, "x")
    assert champion(run) is None
    assert upcoming_champion(run) == (2, champion(run._replace(trial=2)))


@pytest.mark.parametrize(
    ("state", "why"), [({"bet": 96}, "smallest bet"), ({"played": 19}, "ran out at 90 of 200")]
)
def test_one_failed_trial_is_forgiven(state, why):
    run, _ = play(LOSS, "stand", **state)
    assert run.stage is Stage.FORGIVEN and why in cause_text(run, cause(run))
    run, _ = step(run, Act.CONTINUE)
    assert (run.trial, run.played, run.purse, run.reprieves, run.offers) == (1, 0, PURSE, 0, ())
    run, _ = play(LOSS, "stand", reprieves=0, **state)
    assert summary(run).title == "Chaos spawn" and fault(run, Act.CONTINUE) == "the run is over"


def test_the_eighth_tribute_is_daemonhood_and_unlocks_more():
    run, _ = play(
        WIN, "stand", trial=8, purse=TRIBUTES[-1] - 100, champions=(CHAMPIONS["KH"].bend,) * 4
    )
    assert run.won and summary(run).title == "Daemonhood"
    assert ("Trials passed", "8 of 8") in summary(run).facts
    assert unlocked_lines(Progress().unlocked_by(Win(run.god, run.tier))) == [
        "New boon: Brass Throne. Wins pay ×2.5 when you bet the table's maximum.",
        "New tier: Marked. 16 rounds a trial, 5 boons, and 1 failed trial is forgiven.",
    ]
    assert Progress().after(run).unlocked_by(Win(run.god, run.tier)) == Unlocked()
    progress = Progress().after(run)
    assert (progress.after(run), progress.unlocks) == (progress, ("brass-throne",))
    assert progress.after(run._replace(tier=4)).top_tier == 4
    assert Progress().after(seated()) == Progress()


def test_abandoning_in_mid_hand():
    run, _ = play(WIN, "abandon")
    assert (run.stage, cause_text(run, cause(run))) == (Stage.SPAWN, "The run was abandoned.")


def test_locked_boons_and_other_patrons_powers_are_never_offered():
    def offered(unlocks):
        return {b.id for n in range(300) for b in start(God.KHORNE, 1, str(n), unlocks).offers}

    fit = {
        b.id
        for b in BOONS.values()
        if not b.unlock_tier and (b.god is God.KHORNE or not b.patron_only)
    }
    assert offered(()) == fit
    assert offered(("sleight",)) == fit | {"sleight"}


def test_rerolls_bring_new_boons_and_cost_more_each_time():
    first = start(God.KHORNE, 1, "x")._replace(spoils=6)
    second, _ = step(first, Act.REROLL)
    assert len(set(first.offers + second.offers)) == 6
    assert fault(second, Act.REROLL) == "that needs 4 in spoils, and you have 3"
    assert step(second, Act.SKIP)[0].spoils == 3 + SKIP_SPOILS


def test_full_slots_force_a_choice():
    run = seated(boons=held(*list(BOONS)[:5]), offers=held("prism"))
    assert "full" in fault(run, Take("prism"))
    assert (
        fault(run, Act.BEGIN) and fault(run, Take("prism", "mirror")) and fault(run, Take("mirror"))
    )
    run, _ = step(run, Take("prism", "chainaxe"))
    assert (
        len(run.boons) == 5 and run.boons[-1] == BOONS["prism"].bend and not fault(run, Act.BEGIN)
    )


@pytest.mark.parametrize(
    ("change", "spades", "hearts"),
    [(Change.REMOVE, 0, 1), (Change.COPY, 2, 1), (Change.RESUIT, 0, 2)],
)
def test_changing_the_deck(change, spades, hearts):
    run, _ = step(seated(spoils=5), Alter(change, KING, Suit.HEARTS))
    assert (faces(run.deck).count("KS"), faces(run.deck).count("KH")) == (spades, hearts)
    assert run.spoils == 5 - CHANGE_COSTS[change]


@pytest.mark.parametrize(
    ("run", "command", "why"),
    [
        (seated(spoils=9, deck=FULL_DECK[:30]), Alter(Change.REMOVE, KING), "keep 30 cards"),
        (seated(spoils=9, deck=FULL_DECK[13:]), Alter(Change.COPY, KING), "no King of spades"),
        (seated(spoils=9), Alter(Change.RESUIT, KING), "another suit"),
        (seated(), Move.HIT, "no hand"),
        (seated(), Bet(1000), "closed"),
        (seated(), Act.SKIP, "no boons"),
        (step(seated(), Act.BEGIN)[0], Bet(400), "smallest bet in this trial is 5"),
        (step(seated(), Act.BEGIN)[0], Bet(550), "whole number"),
        (step(seated(purse=15000), Act.BEGIN)[0], Bet(10100), "largest bet in this trial is 100"),
        (step(seated(purse=5000), Act.BEGIN)[0], Bet(5100), "covers 50"),
        (play(WIN, bet=60)[0], Move.DOUBLE, "cannot cover"),
        (play(WIN)[0], Act.REROLL, "between trials"),
        (play(WIN)[0], Twist(None), "cannot be changed"),
    ],
)
def test_an_illegal_command_says_why(run, command, why):
    with pytest.raises(IllegalMoveError, match=why):
        step(run, command)


def test_additions_come_before_factors_whatever_the_slot():
    run, _ = play(WIN, boons=held("mirror", "headsman"))
    assert [(line_text(line, run.round.rules), line.total) for line in previewed(run).win] == [
        ("Win at 1:1", 1000),
        ("Headsman +1.25 stakes", 2250),
        ("Mirror ×3", 6750),
    ]


def test_each_hint_comes_once():
    run, _ = play(WIN, favour=4)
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
        start(God.KHORNE, 5, "x")


def test_a_seed_gives_the_same_run_everywhere():
    run = start(God.KHORNE, 1, "PINNED")
    top = step(step(run, Act.SKIP)[0], Act.BEGIN)[0].round.shoe.cards[:4]
    champions, offers = (tuple(bend.id for bend in bends) for bends in (run.champions, run.offers))
    assert (champions, offers, " ".join(map(str, top))) == (
        ("JD", "KC", "KH", "QS"),
        ("red-mist", "just-as-planned", "ninefold-path"),
        "6C 8H 9C 9S",
    )


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("god", God)
def test_a_policy_finishes_a_run_and_repeats_it(god, policy):
    run = play_run(god, policy, 7)
    assert run.over and run == play_run(god, policy, 7)
    assert policy != "no-boons" or not run.record.taken


@pytest.mark.parametrize(
    ("god", "seed", "ending"),
    [
        ("khorne", 3, (1, 0, 36)),
        ("nurgle", 3, (8, 854500, 103)),
        ("slaanesh", 3, (8, 1257799, 93)),
        ("tzeentch", 3, (8, 961250, 77)),
    ],
)
def test_a_seed_gives_the_sensible_policy_the_run_that_it_has_always_had(god, seed, ending):
    run = play_run(God(god), "sensible", seed)
    assert (run.trial, run.purse, run.record.rounds) == ending
