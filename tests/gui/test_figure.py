"""Whoever stands at the head of the table."""

from collections import Counter
from itertools import pairwise
from unittest.mock import patch

import pytest
from driver import seat_people
from run_driver import at_shrine, put_run

from chaos_blackjack import assets
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import SeatPicture
from chaos_blackjack.game.voices import TableTalk
from chaos_blackjack.gods import God
from chaos_blackjack.records.glory import Glory
from chaos_blackjack.records.settings import Speed
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.table import timing
from chaos_blackjack.views.table.acclaim import SPLENDOURS, Ribbon
from chaos_blackjack.views.table.bubble import Bubble
from chaos_blackjack.views.table.figure import Look, Mood
from chaos_blackjack.views.table.layout import Head, Layout
from chaos_blackjack.views.table.view import TableView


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


@pytest.mark.parametrize(
    ("cards", "mood"),
    [("TS 9D QH 9C", "beaten"), ("TS TD 8H QC", "gloating")],
)
def test_the_servant_answers_the_result(open_game, qtbot, cards, mood):
    game = open_game("chaos", cards, prompts=False)
    figure, patron, dealing = (
        game.page.view.table.figure,
        game.round.model.patron,
        drawn(qtbot, game),
    )
    assert figure.words in assets.text("voices")[patron]["servant_greeting"]
    game.press("Return", "S")
    assert figure.look == Look(f"dealers/{patron}-{mood}")
    assert drawn(qtbot, game) != dealing
    game.press("Return")
    assert figure.look == Look(f"dealers/{patron}-dealing")


def test_every_servant_has_its_own_picture_for_every_mood():
    files = [assets.ROOT / "dealers" / f"{god}-{mood}.svg" for god in God for mood in Mood]
    assert len({file.read_bytes() for file in files}) == 12


def test_the_first_paint_does_not_wait_for_the_servant(open_game, qtbot, monkeypatch):
    order, render, paint = [], art.render, TableView.paintEvent
    monkeypatch.setattr(art, "render", lambda *a, **k: order.append(a[0]) or render(*a, **k))
    monkeypatch.setattr(TableView, "paintEvent", lambda *a: order.append("paint") or paint(*a))
    drawn(qtbot, open_game("chaos"))
    assert next(each for each in order if each.startswith(("paint", "dealers/"))) == "paint"


def test_without_the_voices_the_servant_is_dumb(open_game, qtbot):
    game = open_game("chaos", voices=False, prompts=False)
    drawn(qtbot, game)
    for _round in range(8):
        game.press("Return", "S", "Return")
        assert not game.page.view.table.figure.words


def test_with_reduced_motion_the_figure_and_the_banner_are_simply_there(open_game, qtbot):
    game = open_game("chaos", "AS 9D KH 9C", reduced_motion=True, speed=Speed.NORMAL)
    scene = game.page.view.table
    drawn(qtbot, game)
    game.press("Return", "Space", "S")
    qtbot.waitUntil(lambda: scene.acclaim is not None, timeout=9000)
    assert not scene.motion.busy
    assert scene.acclaim.banner.value == Ribbon(Glory.FINE, 15 * CHIP)
    assert scene.acclaim.banner.scale() == 1


def test_the_rules_give_way_to_a_banner_until_the_next_round(open_game):
    game = open_game("chaos", "AS 9D KH 9C", voices=False)
    scene = game.page.view.table
    game.press("Return", "S")
    assert scene.acclaim.banner.isVisible()
    assert not scene.lettering.isVisible()
    game.press("Return")
    assert scene.acclaim is None
    assert scene.lettering.isVisible()


def test_each_grade_is_more_splendid_than_the_last():
    for less, more in pairwise(SPLENDOURS[grade] for grade in Glory if grade > Glory.PLAIN):
        assert all(a < b for a, b in zip(less[1:], more[1:], strict=True))


def test_the_dealer_speaks_now_and_then_and_the_bots_rarely():
    lost = SeatPicture(0, 10, insurance_net=-10)
    talk = TableTalk()
    said = Counter(talk.after_round([lost], {3: lost}) for _ in range(600))
    assert said.keys() == {None, (None, "servant_gloats"), (3, "bot_loss")}
    assert 100 <= said[None, "servant_gloats"] <= 200
    assert 39 <= said[3, "bot_loss"] <= 75


@pytest.mark.parametrize("room", [(460, 370), (640, 370), (900, 370), (1366, 596)])
def test_every_line_fits_its_bubble(qapp, room):
    theme.install(qapp)
    layout = Layout(*room, 1 if room[0] < 500 else 7, theme.zoom(), Head.SERVANT, tray=False)
    for occasions in assets.text("voices").values():
        for occasion, lines in occasions.items():
            if occasion.startswith(("servant", "bot")):
                place = layout.speech if occasion.startswith("servant") else layout.aside
                for line in lines:
                    longer = f"{line} {line[: len(line) // 3]}"  # as a translation may be
                    _, body = Bubble(longer, "", None).fitted(place, layout.unit)
                    assert place.contains(body), line


def test_the_log_names_a_card_only_once_it_has_landed(open_game):
    game = open_game("chaos", "2S 9D 3H 9C 4D", speed=Speed.RELAXED, show_log=True)
    log, motion = game.page.log.text, game.page.view.table.motion
    game.press("Return", "Space")
    game.round.screen.moved.emit(Move.HIT)
    assert len(game.picture.seats[0].hands[0].laid) == 3
    motion.setCurrentTime(motion.currentTime() + timing.FLIGHT)
    assert "4 of diamonds" not in log.toPlainText()
    motion.setCurrentTime(motion.currentTime() + timing.FLIGHT)
    assert "4 of diamonds" in log.toPlainText()
