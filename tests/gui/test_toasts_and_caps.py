"""A toast hides nothing that matters, and a tile shows its key as a button does."""

import pytest
from driver import seat_people
from run_driver import at_doors, at_encounter, at_shrine, made_boon, put_run, saved_run, stocked
from trial_fixtures import toast

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine.effects import Term
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.key_tag import KeyTag
from chaos_blackjack.views.ascension.shrine import Step
from chaos_blackjack.views.widgets import Art
from chaos_blackjack.words.bends import bend_art

FEAT = "★ Feat: No Way Back\nPass trial 4. Unlocks the encounter The Shadow at the Crossroads."
HELD = tuple(BOONS)[:6]
OFFER = tuple(BOONS)[6:7]


@pytest.fixture
def visit(open_game, folders):
    def visit(run):
        seat_people(folders, "Ann")
        put_run(folders, run)
        game = open_game()
        game.click("Continue")
        return game

    return visit


@pytest.mark.parametrize("size", [(900, 500), (1366, 740)])
def test_a_toast_stays_in_the_bar(dealt, desktop, size):
    desktop(1920, 1080)
    game = dealt("TS 9D 7H 9C")
    game.window.resize(*size)
    game.settle()
    page, shown = game.page, game.window._toast
    for text in ("Sound off", "Your power is spent for this round.", FEAT):
        game.window.toast(text)
        assert page.bar.geometry().contains(shown.geometry())
        assert not shown.geometry().intersects(page.back.geometry())
        assert shown.heightForWidth(shown.width()) <= shown.height()
        assert text == FEAT or shown.geometry().right() <= page.title.geometry().right()


def test_toasts_that_come_together_are_shown_in_turn(open_game):
    game, seen = open_game("chaos"), []
    game.window.toast("One", "Two")
    for _turn in range(3):
        seen.append(toast(game))
        game.window._toast.timer.timeout.emit()
    assert seen == ["One", "Two", ""]


@pytest.mark.parametrize("run", [at_doors(), at_encounter("priestess"), at_shrine(offers=OFFER)])
def test_a_selected_tile_asks_for_its_own_confirmation(visit, run):
    game = visit(run)
    [tag] = [t for t in game.page.findChildren(KeyTag) if t.isVisible() and t.cap.text() == "1"]
    game.press("1")
    assert (tag.words.text(), tag.cap.text(), toast(game)) == ("Confirm", "T", "")


def test_a_sixth_boon_is_given_up_by_its_digit(visit):
    run = at_shrine(boons=HELD, offers=OFFER, gifts=(made_boon(Term("slots", plus=1)),))
    assert terms(run).slots == 6
    game = visit(run)
    game.press("1", "T", "6", "T")
    assert {boon.id for boon in saved_run(game).boons} == {*HELD[:5], *OFFER}


def test_the_shrine_pictures_a_pact_beside_a_captive_and_purification(visit):
    run = stocked(at_shrine(trial=3, spoils=99, corruption=1), "KC")
    game, pact = visit(run), run.stock.pact

    def pictures(step):
        game.click(game.page.steps.tabs[step])
        return {art._name for art in game.page.findChildren(Art) if art.isVisible()}

    assert {bend_art(pact.gift.id), bend_art(pact.mutation.id)} <= pictures(Step.PACTS)
    assert "boons/corruption" in pictures(Step.OFFERINGS)


def test_the_moves_stand_clear_of_the_edge(open_game):
    game = open_game("chaos", "TS 9D 7H 9C")
    game.press("Return")
    hit = game.button("Hit")
    assert game.window.height() - hit.mapTo(game.window, hit.rect().bottomLeft()).y() >= theme.px(
        10
    )
