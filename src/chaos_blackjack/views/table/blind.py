"""What a blind table shows in place of totals and numbers of cards: only what a dealer calls."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.picture import HandPicture, Picture
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.table.captions import result_forms
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.table.plates import CUT_CARD, Plate, slab
from chaos_blackjack.words import blind


def status_plate(hand: HandPicture) -> Plate | None:
    if hand.status is Status.BUST:
        return Plate((_("Bust"),), colour=theme.LOSS)
    if hand.status is Status.SURRENDERED:
        return Plate((_("surrendered"), _("gave up")))
    if hand.blackjack:
        return Plate((_("Blackjack"), _("BJ")), colour=theme.GOLD)
    return None


def result_plate(hand: HandPicture, picture: Picture, rules: Rules) -> Plate | None:
    if (settled := hand.settled) is None:
        return None
    why = blind.reason_text(settled, picture, rules)
    forms = result_forms(settled.result, settled.net)
    return Plate(tuple(forms), (why, ""), theme.net_colour(settled.net))


class BlindShoe(NamedTuple):
    """The stand under the shoe's top card. The cut card lies on it once it has come out."""

    cut: bool

    def paint(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        slab(painter, rect, unit, theme.BRASS)
        line = rect.adjusted(3 * unit, rect.height() - 21 * unit, -3 * unit, -4 * unit)
        if self.cut:
            painter.fillRect(line, QColor(CUT_CARD).darker(140))
            write(painter, line, (_("last round"), _("last")), 12 * unit, theme.BONE)
        else:
            write(painter, line, (_("Shoe"),), 12 * unit, theme.ASH)

    @staticmethod
    def around(card: QRectF, unit: float) -> QRectF:
        return card.adjusted(-7 * unit, -7 * unit, 7 * unit, 24 * unit)
