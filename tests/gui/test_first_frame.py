"""Pictures that are rendered in threads: each once, and all in time for the first frame."""

import pytest
from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QImage

from chaos_blackjack.engine.cards import CARDS
from chaos_blackjack.gods import God
from chaos_blackjack.views import art
from chaos_blackjack.views.card_fan import CardFan
from chaos_blackjack.views.cards import draw_card
from chaos_blackjack.views.rendering import Rendering
from chaos_blackjack.views.table.layout import Layout
from chaos_blackjack.views.table.surface import Surface


@pytest.mark.parametrize("ratio", [1, 1.25])
@pytest.mark.parametrize("size", [(901, 333), (700, 555)])
def test_the_floor_covers_the_whole_table(qapp, size, ratio):
    pixmap = Surface(God.KHORNE, Layout(*size, 1, 1), ratio).pixmap
    image = pixmap.toImage()
    assert pixmap.size() == art.blank(*size, ratio).size()
    assert image.pixelColor(image.width() // 2, image.height() - 1).red() > 8
    image.reinterpretAsFormat(QImage.Format.Format_ARGB32)
    assert set(bytes(image.constBits())[3::4]) == {255}


def test_a_fan_that_is_begun_on_showing_is_not_rendered_again(qtbot, monkeypatch):
    begun = []
    monkeypatch.setattr(
        "chaos_blackjack.views.card_fan.Rendering",
        lambda svg, size: begun.append(size) or Rendering(svg, size),
    )
    fan = CardFan(["KH", "back"])
    qtbot.addWidget(fan)
    fan.resize(200, 180)
    fan.show()
    assert begun == [QSize(200, 180)]
    fan.grab()
    assert begun == [QSize(200, 180)]


def test_a_card_keeps_its_own_colours_in_a_fan(qapp):
    """The middle one of three stands upright. The cards' gradients all have the same ids."""
    fan = CardFan(["JC", "KH", "QS"]).rendered(QSizeF(1000, 500), 1).toImage()
    alone = art.blank(1000, 500, 1)
    with art.painting(alone) as painter:
        draw_card(painter, CARDS["KH"], QRectF(500 - 215 * 5 / 7, 35, 430 * 5 / 7, 430))
    alone = alone.toImage()
    for y in range(60, 440, 10):
        ours, theirs = (each.pixelColor(385, y).getRgb() for each in (fan, alone))
        assert ours == pytest.approx(theirs, abs=12)
