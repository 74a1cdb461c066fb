"""How runs begin and end, the feats and the collection, by keys and clicks."""

from datetime import date
from itertools import count

import pytest
from driver import seat_people
from PySide6.QtWidgets import QLabel
from run_driver import at_shrine, give, near_tribute, put_run, runs_of, saved_run, stack, stocked

from chaos_blackjack.campaign.deck import starting_deck
from chaos_blackjack.campaign.feats.runs import FEATS
from chaos_blackjack.campaign.progress import Progress, Win
from chaos_blackjack.campaign.run import Act, Stage
from chaos_blackjack.campaign.seeds import daily_seed
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import TRIALS, terms
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.effects import Bend, Earns, Goods, Pays
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.gods import God
from chaos_blackjack.records.honours import FEATS_FOR_BACK
from chaos_blackjack.records.settings import CardBack, Speed
from chaos_blackjack.simulation import policies
from chaos_blackjack.views import cards
from chaos_blackjack.views.ascension.ending import EndingScreen
from chaos_blackjack.views.ascension.parts import Painted
from chaos_blackjack.views.ascension.spread import DeckSpread
from chaos_blackjack.views.sound import Sound
from chaos_blackjack.words.collection import RelicShelf
from chaos_blackjack.words.runs import tier_name, tier_text

WIN, LOSS, DOUBLE = "KS 9S QS 8S", "KS 9S 7S QS", "5S 9S 6S 8S 9D"


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr("chaos_blackjack.controllers.burst_guard.monotonic", count().__next__)


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(Sound, "play", lambda sound, name: names.append(name))
    return names


@pytest.fixture
def lobby(open_game, folders):
    seat_people(folders, "Ann")
    return open_game()


@pytest.fixture
def resumed(open_game, folders):
    def resumed(run):
        seat_people(folders, "Ann")
        put_run(folders, run)
        game = open_game()
        game.click("Continue")
        return game

    return resumed


@pytest.fixture
def betting(resumed, monkeypatch):
    """At the first decision, with the least bet."""

    def betting(cards, run):
        stack(monkeypatch, cards)
        game = resumed(run)
        give(game, Act.BEGIN)
        give(game, Bet(terms(run).min_bet))
        return game

    return betting


def go_on_to_the_ending(game):
    for _press in range(3):
        if not isinstance(game.page, EndingScreen):
            game.press("Return")
    assert isinstance(game.page, EndingScreen)


def drawn(game):
    return {
        each.accessibleName(): each.accessibleDescription()
        for each in game.page.findChildren(Painted)
    }


def toast(game):
    labels = game.window.findChildren(QLabel)
    return "".join(x.text() for x in labels if x.parent() is game.window and x.isVisible())


def test_a_run_is_begun_with_a_patron_and_a_seed_and_played_into_its_second_trial(lobby):
    game = lobby
    game.click("Begin")
    game.press("Right")
    assert "A win with Nurgle earns Prince of Flies. Unlocks the boon Rebirth." in game.text()
    assert f"Opens tier 2, {tier_name(2)}." in game.text()
    assert set(game.page.deck.cards) == set(starting_deck(God.NURGLE))
    game.click(game.page.rungs[2])
    assert toast(game) == f"Win a run at tier 1 to open {tier_name(2)}."
    game.click(game.page.seed)
    game.type("x" * 33)
    game.press("Return")
    assert "A seed has 32 characters at most." in game.text()
    assert saved_run(game) is None
    game.click("Daily seed")
    assert game.page.seed.text() == daily_seed(date.today())
    assert "follows your local date" in game.text()
    game.click(game.page.seed)
    game.press("Ctrl+A")
    game.type(" s1")
    game.click("Collection")
    game.press("Esc", "Return")
    run = start(God.NURGLE, 1, "S1")
    while not run.over and run.trial < 2:
        assert saved_run(game) == run
        give(game, command := policies.sensible(run))
        run, _ = step(run, command)
    assert saved_run(game) == run


def test_a_failed_trial_is_forgiven_once_and_then_the_run_ends(betting):
    run = at_shrine(reprieves=1)
    run = run._replace(course=tuple(each._replace(rounds=1) for each in run.course))
    game = betting(LOSS, run)
    give(game, Move.STAND)
    assert "Khorne forgives you, this once." in game.text()
    for command in (Act.CONTINUE, Act.BEGIN, Bet(terms(run).min_bet), Move.STAND):
        give(game, command)
    go_on_to_the_ending(game)
    assert "Forsaken" in game.text()
    assert "Weak. I did not even learn your name." in game.text()


def test_every_rule_in_force_is_ticked_and_tiers_are_chosen_by_key(lobby):
    game = lobby
    runs_of(game).save_progress(Progress((Win(God.NURGLE, 2),)))
    game.click("Begin")
    game.press("Tab", "Down", "Down")
    assert [tier for tier, rung in game.page.rungs.items() if rung.tick.text()] == [1, 2, 3]
    assert all(tier_text(tier) in game.text() for tier in TIERS)
    game.press("Return")
    assert saved_run(game).tier == 3


def test_a_tables_feat_waits_for_its_cards_and_is_told_once(open_game, folders, qtbot, heard):
    seat_people(folders, "Ann")
    game = open_game("casino", DOUBLE, prompts=False)
    game.press("Return")
    game.context.settings.change(speed=Speed.QUICK)
    early = []
    game.round.model.happened.connect(lambda event: early.append((type(event), toast(game))))
    game.press("D")
    assert runs_of(game).progress().feats == ("twice-as-sure",)
    qtbot.waitUntil(lambda: not game.round.playback.busy, timeout=20_000)
    assert (ev.Settled, "") in early and not any(text for _event, text in early)
    assert toast(game).startswith("★ Feat: Twice as Sure\nAt the casino table, double and win.")
    assert "unlocks the card back" in toast(game)
    game.press("Return", "Space")
    assert heard.count("feat") == 1


def test_practice_earns_nothing(open_game, folders, heard):
    seat_people(folders, "Ann")
    game = open_game("casino", practice=DOUBLE, prompts=False)
    game.press("Return", "D")
    assert game.picture.seats[0].net > 0
    assert (runs_of(game).progress().feats, toast(game), heard.count("feat")) == ((), "", 0)


def test_a_trials_feat_waits_for_its_cards(betting, qtbot, heard):
    game = betting(WIN, near_tribute(at_shrine()))
    game.context.settings.change(speed=Speed.QUICK)
    early = []
    game.round.model.happened.connect(lambda event: early.append(heard.count("feat")))
    game.press("S")
    qtbot.waitUntil(lambda: "feat" in heard, timeout=20_000)
    assert set(early) == {0} and not game.round.playback.busy
    assert "First Tribute" in toast(game) and "Unlocks the offering" in toast(game)


def test_a_feat_at_the_shrine_is_told_there(resumed, heard):
    game = resumed(stocked(at_shrine(trial=3)))
    give(game, Act.SEAL)
    game.settle()
    assert "Signed in Blood" in toast(game) and heard.count("feat") == 1


def test_a_spawn_by_corruption_has_its_own_verdict_and_keeps_its_feat(betting):
    taint = Bend("flawless", (Earns(1, Result.LOSE, goods=Goods.CORRUPTION),))
    game = betting(LOSS, at_shrine(corruption=SPAWNING - 1)._replace(boons=(taint,)))
    give(game, Move.STAND)
    go_on_to_the_ending(game)
    for words in ("Chaos spawn", "Corruption has consumed you.", "Nine arms", "Too Many Gifts"):
        assert words in game.text()
    game.press("G")
    assert saved_run(game) is None
    game.press("A")
    assert (saved_run(game).god, saved_run(game).stage) == (God.KHORNE, Stage.SHRINE)


@pytest.fixture
def won(betting):
    run = at_shrine(champion="JD", trial=TRIALS)._replace(boons=(Bend("mirror", (Pays(3),)),))
    game = betting(WIN, near_tribute(run))
    give(game, Move.STAND)
    return game


def test_a_win_is_reckoned_alike_at_its_ending_and_in_the_chronicle(won, open_game):
    earned = f"+{3 * terms(saved_run(won)).min_bet // 100:,}"
    won.close()
    game = open_game()
    game.click("See the verdict")

    def check():
        assert {"Daemonhood", "Prince of Skulls", "8 of 8", "TEST"} <= {*game.text().splitlines()}
        assert "Unlocks the boon Brass Throne." in game.text()
        assert f"New tier: {tier_name(2)}" in game.text()
        assert drawn(game)["Mirror"].startswith(earned)
        assert drawn(game)["Trial 8 of 8 · Vilitch the Curseling"] == "Passed"
        assert len(game.page.findChild(DeckSpread).cards) == 52

    check()
    game.click("Change patron, tier or seed")
    assert game.page.rungs[2].isEnabled() and saved_run(game) is None
    game.press("Esc")
    assert "Won with 1 of 4 patrons" in game.text()
    game.click("Chronicle")
    game.click("Ascension")
    assert "1 run, 1 won" in game.text()
    check()


def test_the_offer_to_go_on_waits_and_the_win_outlasts_an_abandon(won):
    game = won
    go_on_to_the_ending(game)
    game.press("Return", "Esc")
    assert "Won, and you may go on" in game.text()
    game.click("See the verdict")
    game.press("G")
    assert (saved_run(game).trial, saved_run(game).stage) == (TRIALS + 1, Stage.SHRINE)
    game.click("Abandon…")
    game.press("Y")
    assert {"Daemonhood", "Prince of Skulls"} <= set(game.text().splitlines())
    assert [past.finished.run.won for past in runs_of(game).finished()] == [True]


def test_the_collection_is_searched_and_only_an_unlocked_back_is_chosen(lobby):
    game = lobby
    feats = list(FEATS.values())[: FEATS_FOR_BACK[CardBack.BRASS]]
    runs_of(game).save_progress(Progress(found=("prism",)).with_feats(feats))
    game.click("Gallery")
    game.click("Collection")
    page = game.page
    game.click(page.search)
    game.type("PRISM")
    assert [relic.id for relic in page.case.relics] == ["prism"]
    assert "Found, but not yet in a won run" in game.text()
    game.press("Ctrl+A")
    game.type("vanity")
    assert "Nothing fits" in game.text()
    game.click(page.shelves[RelicShelf.BACKS])
    game.press("Tab", "Right", "Right", "Return")
    assert "Locked: you have" in game.text() and not page.use.isVisible()
    assert game.context.settings.value.card_back is CardBack.CHAOS
    game.press("Left", "Return")
    assert "✓ In use" in game.text() and cards.style().back is CardBack.BRASS
    game.press("Left")
    game.click("Use this back")
    assert cards.style().back is CardBack.CHAOS
    game.press("Esc")
    assert game.page.title.text() == "Gallery"


def test_abandoning_is_confirmed(resumed):
    game = resumed(at_shrine())
    game.click("Abandon…")
    game.press("Return")
    assert not runs_of(game).finished()
    game.press("Esc")
    game.click("Chronicle")
    game.click("Ascension")
    assert "No run has ended yet" in game.text()
    game.press("Esc")
    game.click("Continue")
    game.click("Abandon…")
    game.press("Y")
    assert "The run was abandoned" in game.text()
