"""Marks, on the pixels of cards as the views draw them."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QGraphicsScene
from test_deck_art import luminance, overlap

from chaos_blackjack.engine.cards import CARDS
from chaos_blackjack.records.settings import Deck
from chaos_blackjack.views import cards
from chaos_blackjack.views.ascension.deck import DeckPicture
from chaos_blackjack.views.cards import MARKS, render_card
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.table.card_item import CardItem, Pose
from chaos_blackjack.views.table.faces.picture import read_face
from chaos_blackjack.views.table.layout import CardSpot
from chaos_blackjack.views.table.motion import Motion
from chaos_blackjack.views.table.props import Props

pytestmark = pytest.mark.usefixtures("qapp")


def marked(card, mark):
    return replace(CARDS[card], id=7, mark=mark)


def array(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4).astype(int)


def drawn(card, mark=""):
    return array(render_card(marked(card, mark), QSizeF(100, 140), 1))


def changed(first, second):
    return (np.abs(first - second).max(axis=2) > 20).mean()


@pytest.fixture(autouse=True, params=Deck)
def deck(request, monkeypatch):
    monkeypatch.setattr(cards, "_style", cards.Style(request.param))


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize("card", ["TH", "KD", "8C", "QS"])
def test_a_mark_changes_the_card_but_leaves_its_index_readable(card, mark):
    plain, picture = drawn(card), drawn(card, mark)
    assert changed(plain, picture) > 0.4
    assert not picture[[0, 0, -1, -1], [0, -1, 0, -1], 3].any()
    before, after = (luminance(each)[4:46, 3:25] for each in (plain, picture))
    assert overlap(before < 0.2, after < 0.2) > 0.8
    ink, ground = np.median(after[before < 0.2]), np.median(after[before > 0.6])
    assert (ground + 0.05) / (ink + 0.05) >= 4.5


@pytest.mark.parametrize("card", ["5H", "KS"])
def test_marks_differ_within_the_strip_that_a_fan_shows(card):
    strips = {mark: drawn(card, mark)[48:75, :27] for mark in ("", *MARKS)}
    assert [pair for pair in combinations(strips, 2) if changed(*map(strips.get, pair)) < 0.5] == []


@pytest.mark.parametrize("mark", ["from a later release", "../KH"])
def test_an_unknown_mark_is_a_plain_card(mark):
    assert (drawn("5H", mark) == drawn("5H")).all()


@pytest.fixture
def art():
    art = CardArt()
    art.use_size(140, 1)
    return art


def test_the_table_shows_a_mark_and_a_change_of_mark(art):
    scene, spot = QGraphicsScene(), CardSpot(0, 0, 140)
    props, seen = Props(scene, motion := Motion(scene), art, 1, 1), []
    for mark in ("", "rot", "brass"):
        props.place_card(1, marked("5H", mark), spot, 0, spot)
        motion.finish()
        seen.append(array(props.cards[1].pixmap()))
    assert all(changed(*pair) > 0.4 for pair in combinations(seen, 2))


def test_a_card_face_down_hides_its_mark(art):
    item = CardItem(art, 1, Pose(0, 0, 140))
    back = array(item.pixmap())
    item.card = marked("5H", "flux")
    item.take(Pose(0, 0, 140, face_up=0.4))
    assert (array(item.pixmap()) == back).all()


@pytest.mark.parametrize("whole", [False, True])
def test_a_players_own_picture_stays_under_the_mark(art, tmp_path, whole):
    image = QImage(50, 70, QImage.Format.Format_RGB32)
    image.fill(QColor("#00ff00"))
    image.save(str(tmp_path / "5H.png"))
    face = replace(read_face(tmp_path / "5H.png"), whole=whole, part=QRectF(0, 0, 1, 1))
    art.use_faces({CARDS["5H"]: face})
    plain, picture = (array(art.quick(marked("5H", mark), 140)[0]) for mark in ("", "brass"))
    assert changed(plain, picture) > 0.3
    red, green, *_ = picture[78, 58]
    assert green > red + 80


def test_the_deck_view_shows_the_mark_of_every_copy(qtbot):
    def shown(*marks):
        deck = [replace(marked("5H", mark), id=id) for id, mark in enumerate(marks)]
        view = DeckPicture(deck)
        qtbot.addWidget(view)
        view.resize(900, 400)
        return [array(view.grab(view.place(card).toRect())) for card in deck]

    plain, marks = shown("", "", ""), shown("", "flux", "rot")
    differences = [changed(one, other) for one, other in zip(plain, marks, strict=True)]
    assert differences[0] < 0.03 < 0.2 < min(differences[1:])
