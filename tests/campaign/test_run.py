"""Trials, the shrine, seeds, progress, and the manual."""

from datetime import date
from pathlib import Path

import pytest
from campaign.kit import play, seated

from chaos_blackjack import campaign as c
from chaos_blackjack.campaign import Act, Alter, Change, Held, Stage, Take, fault, start, step
from chaos_blackjack.campaign.policies import POLICIES, play_run
from chaos_blackjack.engine.cards import CARDS, DECK, Suit
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.gods import God

WIN, LOSS = "TS TD KC 7D", "TS TD 6C 7D"
KING = CARDS["KS"]


def test_meeting_the_tribute_leads_to_the_shrine_with_spoils():
    run, _ = play(WIN, "stand", bet=100)
    assert (run.stage, c.trial_text(run)) == (Stage.PASSED, "The tribute of 200 is met.")
    run, _ = step(run, Act.CONTINUE)
    assert (run.stage, run.trial, run.purse, run.spoils) == (Stage.SHRINE, 2, c.PURSE, 7)
    assert len(set(run.offers)) == 3 and c.BOONS[run.offers[0]].god is run.god
    assert play(WIN, "stand", bet=99)[0].stage is Stage.RESULT


def test_a_champion_is_known_a_trial_ahead():
    run = start(God.NURGLE, 1, "x")
    assert c.champion(run) is None
    assert c.upcoming_champion(run) == (2, c.champion(run._replace(trial=2)))


@pytest.mark.parametrize(
    ("state", "why"), [({"bet": 96}, "smallest bet"), ({"played": 19}, "ran out at 90 of 200")]
)
def test_one_failed_trial_is_forgiven(state, why):
    run, _ = play(LOSS, "stand", **state)
    assert run.stage is Stage.FORGIVEN and why in c.trial_text(run)
    run, _ = step(run, Act.CONTINUE)
    assert (run.trial, run.played, run.purse, run.reprieves, run.offers) == (1, 0, c.PURSE, 0, ())
    run, _ = play(LOSS, "stand", reprieves=0, **state)
    assert c.summary(run).title == "Chaos spawn" and fault(run, Act.CONTINUE) == "the run is over"


def test_the_eighth_tribute_is_daemonhood_and_unlocks_more():
    run, _ = play(WIN, "stand", trial=8, purse=c.TRIBUTES[-1] - 100, champions=("KH",) * 4)
    assert run.won and c.summary(run).title == "Daemonhood"
    assert {("Trials passed", "8 of 8"), ("Seed", "TEST")} <= set(c.summary(run).facts)
    assert c.Progress().news(run) == (
        f"New boon: Brass Throne. {c.BOONS['brass-throne'].text}",
        f"New tier: Marked. {c.TIERS[2].text}",
    )
    progress = c.Progress().after(run)
    assert (progress.after(run), progress.unlocks) == (progress, ("brass-throne",))
    assert progress.after(run._replace(tier=4)).top_tier == 4
    assert c.Progress().after(seated()) == c.Progress()


def test_abandoning_in_mid_hand():
    run, _ = play(WIN, "abandon")
    assert (run.stage, c.trial_text(run)) == (Stage.SPAWN, "The run was abandoned.")


def test_locked_boons_and_other_patrons_powers_are_never_offered():
    def offered(unlocks):
        return {b for n in range(300) for b in start(God.KHORNE, 1, str(n), unlocks).offers}

    fit = {
        b.id
        for b in c.BOONS.values()
        if not b.unlock_tier and (b.god is God.KHORNE or not b.patron_only)
    }
    assert offered(()) == fit
    assert offered(("sleight",)) == fit | {"sleight"}


def test_rerolls_bring_new_boons_and_cost_more_each_time():
    first = start(God.KHORNE, 1, "x")._replace(spoils=6)
    second, _ = step(first, Act.REROLL)
    assert len(set(first.offers + second.offers)) == 6
    assert fault(second, Act.REROLL) == "that needs 4 in spoils, and you have 3"
    assert step(second, Act.SKIP)[0].spoils == 3 + c.SKIP_SPOILS


def test_full_slots_force_a_choice():
    run = seated(boons=tuple(map(Held, list(c.BOONS)[:5])), offers=("prism",))
    assert "full" in fault(run, Take("prism"))
    assert (
        fault(run, Act.BEGIN) and fault(run, Take("prism", "mirror")) and fault(run, Take("mirror"))
    )
    run, _ = step(run, Take("prism", "chainaxe"))
    assert len(run.boons) == 5 and run.boons[-1] == Held("prism") and not fault(run, Act.BEGIN)


@pytest.mark.parametrize(
    ("change", "spades", "hearts"),
    [(Change.REMOVE, 0, 1), (Change.COPY, 2, 1), (Change.RESUIT, 0, 2)],
)
def test_changing_the_deck(change, spades, hearts):
    run, _ = step(seated(spoils=5), Alter(change, KING, Suit.HEARTS))
    assert (run.deck.count(KING), run.deck.count(CARDS["KH"])) == (spades, hearts)
    assert run.spoils == 5 - c.CHANGE_COSTS[change]


@pytest.mark.parametrize(
    ("run", "command", "why"),
    [
        (seated(spoils=9, deck=DECK[:30]), Alter(Change.REMOVE, KING), "keep 30 cards"),
        (seated(spoils=9, deck=DECK[13:]), Alter(Change.COPY, KING), "no King of spades"),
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
        (play(WIN)[0], c.Twist(None), "cannot be changed"),
    ],
)
def test_an_illegal_command_says_why(run, command, why):
    with pytest.raises(IllegalMoveError, match=why):
        step(run, command)


def test_additions_come_before_factors_whatever_the_slot():
    run, _ = play(WIN, boons=(Held("mirror"), Held("headsman")))
    assert [(line.label, line.total) for line in c.preview(run).win] == [
        ("Win at 1:1", 1000),
        ("Headsman +1.25 stakes", 2250),
        ("Mirror ×3", 6750),
    ]


def test_the_coach_is_told_what_bends_its_figures():
    assert c.coach_caveats(seated("wrath-unbound")) == ()
    assert c.coach_caveats(seated("mirror", champion="KD")) == ("Mirror", "Kairos Fateweaver")
    assert c.coach_caveats(play(WIN, "power", favour=4)[0]) == ("Blood Frenzy",)


def test_each_hint_comes_once():
    run, _ = play(WIN, favour=4)
    assert c.hint(run)[0] is c.Moment.HAND
    assert c.hint(run, {"hand"})[0] is c.Moment.POWER
    assert c.hint(run, {"hand", "power"}) is None


def test_seeds():
    assert start(God.KHORNE, 1, " blood  god ") == start(God.KHORNE, 1, "BLOOD GOD")
    assert c.parse_seed(c.daily_seed(date(2027, 1, 2))) == "DAILY 2027-01-02"
    assert c.random_seed() != c.random_seed()
    for bad in (" ", "x" * 33, "a\0"):
        with pytest.raises(InvalidInputError, match="seed"):
            start(God.KHORNE, 1, bad)
    with pytest.raises(InvalidInputError, match="tiers"):
        start(God.KHORNE, 5, "x")


def test_a_seed_gives_the_same_run_everywhere():
    run = start(God.KHORNE, 1, "PINNED")
    top = step(step(run, Act.SKIP)[0], Act.BEGIN)[0].round.shoe.cards[:4]
    assert (run.champions, run.offers, " ".join(map(str, top))) == (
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


def test_the_manual_is_true():
    manual = (Path(__file__).parents[2] / "docs" / "ascension.md").read_text("utf-8")
    for bend in c.SOURCES.values():
        assert any(bend.name in row and f"| {bend.text} |" in row for row in manual.split("\n")), (
            bend.id
        )
    for tier in c.TIERS.values():
        assert f"| {tier.name} | {tier.text} |" in manual
    for power in c.POWERS.values():
        assert f"| {power.name} | {power.cost} |" in manual
    assert " | ".join(map(chips_text, c.TRIBUTES)) in manual
