"""The deck and the back follow the settings at once, wherever cards are shown."""

import pytest
from PySide6.QtCore import QSizeF

from chaos_blackjack.controllers.settings_file import load_settings
from chaos_blackjack.records.settings import CardBack, Deck
from chaos_blackjack.views import art, cards
from chaos_blackjack.views.card_fan import CardFan
from chaos_blackjack.views.cards import back_picture
from chaos_blackjack.views.table.view import TableView


@pytest.fixture(autouse=True)
def usual_style_afterwards():
    yield
    cards.set_style(cards.Style())


def shown(game):
    """The pictures on the table: those face up, and those face down."""
    items = game.page.findChild(TableView).scene().props.cards.values()
    return [
        [item.pixmap().toImage() for item in items if bool(item.card) is up] for up in (True, False)
    ]


def test_the_shoe_and_the_hole_card_follow_the_back_and_no_face_does(open_game):
    game = open_game("casino", cards="TS 9D 6H 8C")
    game.press("Return")
    faces, backs = shown(game)
    assert len(backs) >= 2
    game.context.settings.change(card_back=CardBack.STAR)
    new_faces, new_backs = shown(game)
    assert new_faces == faces
    assert len(new_backs) == len(backs)
    assert not any(back in backs for back in new_backs)


def test_the_plain_deck_is_chosen_in_settings_and_kept(open_game):
    game = open_game("casino", cards="TS 9D 6H 8C")
    game.press("Return")
    faces, _ = shown(game)
    game.app.navigator.open_settings()
    game.window.dialog.choices["deck"].setFocus()
    game.press("Down")
    plain, _ = shown(game)
    assert len(plain) == 3
    assert not any(face in faces for face in plain)
    game.close()
    assert open_game().context.settings.value.deck is Deck.PLAIN


def test_a_fan_follows_both(open_game, qtbot):
    game, fan = open_game(), CardFan(["KH", "back"])
    qtbot.addWidget(fan)
    seen = [fan.grab().toImage()]
    for change in {"deck": Deck.PLAIN}, {"card_back": CardBack.ROT}:
        game.context.settings.change(**change)
        picture = fan.grab().toImage()
        assert picture not in seen
        seen.append(picture)


def test_every_back_is_a_picture_of_its_own(qapp):
    backs = [art.render(back_picture(back), QSizeF(20, 28), 1).toImage() for back in CardBack]
    assert all(backs.count(back) == 1 for back in backs)


def test_an_unknown_back_gives_way_to_the_usual_one(tmp_path):
    (tmp_path / "settings.ini").write_text("card_back = tartan\ndeck = plain\n")
    settings, (complaint,), _ = load_settings(tmp_path / "settings.ini")
    assert (settings.card_back, settings.deck) == (CardBack.CHAOS, Deck.PLAIN)
    assert "tartan" in complaint
