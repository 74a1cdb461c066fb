"""A save of each format there has been opens, and plays on."""

import shutil
from pathlib import Path
from threading import Event, Timer

import pytest
from saving import contents

from chaos_blackjack.game.restoring import holdings_of
from chaos_blackjack.storage import schema, soundness
from chaos_blackjack.storage.formats import format_1, format_2
from chaos_blackjack.storage.runs import Runs

SAVES = Path(__file__).parents[1] / "saves"


@pytest.fixture(params=range(1, len(schema.MIGRATIONS) + 1))
def game(request, open_game, folders, qtbot):
    folders.data.mkdir()
    shutil.copyfile(SAVES / f"format-{request.param}.sqlite3", folders.save)
    game = open_game()
    qtbot.waitUntil(lambda: game.context is not None)
    return game


@pytest.fixture
def updating(open_game, folders, monkeypatch, qtbot):
    """A game whose update of its save waits at two fifths."""
    go_on = Event()

    def slow(database):
        yield 0.4
        go_on.wait()
        yield from format_2.make(database)

    folders.data.mkdir()
    shutil.copyfile(SAVES / "format-1.sqlite3", folders.save)
    monkeypatch.setattr(schema, "MIGRATIONS", (format_1.make, slow))
    game = open_game()
    qtbot.waitUntil(lambda: game.dialog.bar.value() == 40)
    yield game, go_on
    go_on.set()


def test_an_update_shows_its_progress_and_enter_does_not_stop_it(updating, qtbot):
    game, go_on = updating
    game.press("Return")
    assert game.window.isVisible() and "Updating your save" in game.text()
    go_on.set()
    qtbot.waitUntil(lambda: game.context is not None)
    assert game.status.startswith("Zoë, hand 1 of 2")


def test_quitting_during_an_update_leaves_the_save_as_it_was(updating, folders):
    game, go_on = updating
    Timer(0.1, go_on.set).start()
    game.close()
    assert contents(folders.save) == contents(SAVES / "format-1.sqlite3")


def test_the_casino_round_in_progress_is_played_out(game):
    assert game.status == "Zoë, hand 1 of 2: 11 against the dealer's 6"
    assert game.purse() == 450
    game.press("D")
    game.click("Stand")
    *earlier, last = game.history()
    assert [entry["table"] for entry in earlier[::2]] == ["chaos", "pontoon", "casino"]
    assert [hand["cards"] for hand in last["hands"]] == [["8S", "3D", "KS"], ["8H", "QH"]]
    assert (last["dealer"]["cards"], last["net"], last["chips"]) == (["6D", "TC", "9C"], 75, 575)
    soundness.check(game.context.database)


def test_the_run_in_progress_is_played_on(game):
    runs = Runs(game.context.database, game.context.roster.host().id)
    assert [past.finished.run.god for past in runs.finished()] == ["khorne"]
    run = runs.saved().run
    assert (run.god, run.seed, run.record.rounds) == ("nurgle", "FIXTURE", 0)
    assert holdings_of(game.context.database, game.context.folders.save).run_unfinished
    game.app.navigator.show_ascension()
    game.settle()
    shown, held = game.picture.seats[0].hands[0].cards, run.round.seats[0].hands[0].cards
    assert list(map(str, shown)) == list(map(str, held))
    game.press("S", "Y")
    assert runs.saved().run.record.rounds == 1
