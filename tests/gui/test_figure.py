"""Whoever stands at the head of the table."""

from unittest.mock import patch

import pytest
from driver import seat_people
from run_driver import at_shrine, put_run

from chaos_blackjack import assets
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.views.table.figure import Look


def drawn(qtbot, game):
    item = game.page.view.table.figure.item
    qtbot.waitUntil(lambda: not item.pixmap().isNull())
    return item.pixmap().toImage()


@pytest.mark.parametrize("champion", CHAMPIONS)
def test_every_champion_has_a_portrait(champion):
    assert (assets.ROOT / "portraits" / f"{champion}.svg").is_file()


def test_a_champion_sits_at_its_trial_and_can_be_enraged(open_game, folders, qtbot):
    seat_people(folders, "Ann")
    put_run(folders, at_shrine("khorne", (), "KC", trial=4))
    game = open_game()
    game.app.navigator.show_ascension()
    game.press("Return", "T")
    view, calm = game.page.view, drawn(qtbot, game)
    assert view.table.figure.look == Look("portraits/KC")
    with patch("chaos_blackjack.views.table.view.announce") as announce:
        view.show_champion("portraits/KC", "Ku'gath", enraged=True)
        view.say("Enough!")
    assert [call.args[1] for call in announce.mock_calls] == [
        "Ku'gath is enraged.",
        "Ku'gath: Enough!",
    ]
    assert drawn(qtbot, game) != calm
    assert view.table.figure.bubble.isVisible()
