"""The doors and the encounters, by keys and clicks."""

import pytest
from driver import seat_people
from run_driver import (
    at_doors,
    at_encounter,
    at_shrine,
    carrying,
    give,
    put_run,
    saved_run,
    stocked,
    turn_to,
)

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.gifts import chosen
from chaos_blackjack.campaign.run import Choose, Enter, Stage, Way
from chaos_blackjack.campaign.shrine import offering_cost, spoils_earned
from chaos_blackjack.campaign.steps import step
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine.effects import Edits, Forfeits
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.views.ascension.encounter import EncounterScreen
from chaos_blackjack.views.ascension.shrine import ShrineScreen, Step
from chaos_blackjack.views.ascension.trial import TrialScreen
from chaos_blackjack.words.bends import bend_name, bend_text

HELD = tuple(BOONS)[:2]


@pytest.fixture
def resumed(open_game, folders):
    def resumed(run):
        seat_people(folders, "Ann")
        put_run(folders, run)
        game = open_game()
        game.click("Continue")
        return game

    return resumed


def a_choice(fits):
    """The first in any encounter whose outcome `fits`: the run, its place and its bend."""
    for name in ENCOUNTERS:
        run = at_encounter(name, boons=HELD, spoils=20)
        for place, choice in enumerate(run.door.bends):
            if fits(choice, chosen(run, choice.id)):
                return run, place, choice
    raise AssertionError("no encounter has such a choice")


def having(kind):
    return lambda choice, after: any(isinstance(effect, kind) for effect in choice.effects)


@pytest.mark.parametrize("way", [Way.PLAIN, Way.PERILOUS])
def test_a_door_states_the_terms_and_spoils_of_the_trial_behind_it(resumed, way):
    game = resumed(run := at_doors())
    told = game.page.tiles[list(Way).index(way)].accessibleDescription()
    give(game, Enter(way))
    behind = saved_run(game)
    assert isinstance(game.page, TrialScreen)
    assert behind == step(run, Enter(way))[0]
    now = terms(behind)
    assert f"Raise {chips_text(behind.purse)} chips to {chips_text(now.tribute)} in " in told
    assert f"{now.rounds} rounds, betting {chips_text(now.min_bet)} to " in told
    least = sum(spoils_earned(behind._replace(played=now.rounds, purse=now.tribute)))
    most = sum(spoils_earned(behind._replace(purse=100 * now.tribute)))
    assert f"{least} to {most} spoils" in told
    assert all(bend_text(peril) in told for peril in behind.door.bends)


def test_an_encounter_is_named_on_its_door_waits_in_the_lobby_and_leads_to_the_shrine(resumed):
    game = resumed(run := at_doors(boons=HELD, spoils=20))
    name = ENCOUNTERS[run.doors[2].id].name
    assert name in game.text()
    game.press("Esc")
    assert "Khorne, at the doors" in game.text()
    game.click("Continue")
    game.click(f"An encounter · {name}")
    game.press("Esc")
    assert "Khorne, in an encounter" in game.text()
    game.click("Continue")
    assert isinstance(game.page, EncounterScreen)
    give(game, Choose(run.doors[2].bends[0].id))
    assert isinstance(game.page, ShrineScreen)
    assert saved_run(game).trial == run.trial + 1


@pytest.mark.parametrize("run", [at_doors(), at_encounter(next(iter(ENCOUNTERS)))])
def test_no_habit_of_the_table_or_the_shrine_makes_a_choice(resumed, run):
    game = resumed(run)
    game.press("T", "Return", "Return", "Space", "1", "0", "Return", "H", "S", "2", "Return")
    assert saved_run(game) == run
    game.press("Right", "Return")
    assert saved_run(game).stage is not run.stage


def test_a_choice_names_the_very_cards_that_it_changes(resumed):
    run, place, choice = a_choice(having(Edits))
    game = resumed(run)
    told = game.page.tiles[place].accessibleDescription().split("The cards: ")[1]
    give(game, Choose(choice.id))
    ids = {card.id for card in set(run.deck) ^ set(saved_run(game).deck)}
    cards = (*run.deck, *saved_run(game).deck)
    swaps = (" → ".join(card.name for card in cards if card.id == each) for each in ids)
    assert sorted(told.rstrip(".").split(", ")) == sorted(swaps)


def test_a_choice_that_would_mark_no_card_says_so(resumed):
    def marks(choice, after):
        return any(isinstance(effect, Edits) and effect.mark for effect in choice.effects)

    run, place, _choice = a_choice(marks)
    game = resumed(run._replace(deck=tuple(card.marked("rot") for card in run.deck)))
    assert "No card of your deck would change." in game.page.tiles[place].accessibleDescription()


def test_a_choice_names_the_boon_that_it_takes(resumed):
    run, _place, choice = a_choice(having(Forfeits))
    game = resumed(run)
    told = game.text()
    give(game, Choose(choice.id))
    [lost] = set(run.boons) - set(saved_run(game).boons)
    assert f"You lose {bend_name(lost.id)}: {bend_text(lost)}" in told


def test_a_selected_choice_shows_its_corruption_on_the_gauge(resumed):
    run, place, _choice = a_choice(lambda choice, after: after.corruption > 0)
    game = resumed(run)
    game.press(str(place + 1))
    coming = game.page.corruption.coming
    game.press("T")
    assert coming == saved_run(game).corruption > 0


def test_a_choice_that_would_make_a_spawn_is_refused_and_says_so(resumed):
    run, place, _choice = a_choice(lambda choice, after: after.corruption > 0)
    game = resumed(run._replace(corruption=SPAWNING - 1))
    assert "That much corruption would make a spawn of you." in game.text()
    game.press(str(place + 1), "T")
    game.click(game.page.tiles[place])
    assert saved_run(game).stage is Stage.ENCOUNTER


@pytest.mark.parametrize(("reprieves", "told"), [(0, "No reprieve"), (2, "2 reprieves")])
def test_the_doors_show_the_coming_champion_and_the_reprieves(resumed, reprieves, told):
    game = resumed(run := at_doors(reprieves=reprieves))
    calm, enraged = run.champions[1]
    for words in (told, "at trial 4", bend_name(calm.id), bend_text(calm), bend_text(enraged)):
        assert words in game.text()


@pytest.mark.parametrize(
    ("carried", "kept"),
    [(("incense", "musk"), ["musk"]), (("musk", "war-horn"), ["musk"]), (("war-horn",), [])],
)
def test_the_pedlars_offering_takes_the_place_of_one_that_is_given_up(resumed, carried, kept):
    game = resumed(run := carrying(at_encounter("pedlar", spoils=5), *carried))
    assert "You must give up an offering for it." in game.text()
    game.press("1", "T", "Return")
    assert saved_run(game) == run
    game.press("1", "T", "1", "T")
    assert [each.id for each in saved_run(game).offerings] == [*kept, "war-horn"]


def test_an_offering_bought_with_full_pockets_takes_the_place_of_another(resumed):
    wares = carrying(at_shrine(), "war-horn", "musk").offerings
    run = carrying(stocked(at_shrine(trial=3, spoils=20), wares=wares), "incense", "musk")
    game = resumed(run)
    turn_to(game, Step.OFFERINGS)
    game.press("2", "T")
    assert not game.dialog and saved_run(game) == run
    game.press("1", "T", "2", "T")
    assert [each.id for each in saved_run(game).offerings] == ["incense", "war-horn"]
    assert saved_run(game).spoils == 20 - offering_cost(run)


@pytest.mark.parametrize(
    "where", [at_shrine, at_doors, lambda: at_encounter(next(iter(ENCOUNTERS)))]
)
def test_the_rules_open_at_ascensions_page(resumed, where):
    game = resumed(where())
    game.press("F1")
    assert "Pass eight trials" in game.dialog.text.toPlainText()
