"""The lettered things on the table. Each is a value that can paint itself into a rectangle."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPen

from chaos_blackjack.engine.picture import ShoePicture
from chaos_blackjack.gods import God
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.art import CARD_SHAPE
from chaos_blackjack.views.table.lettering import least_width, write

CUT_CARD = "#e03a2c"
_ROOM_FOR_EMBLEM = 105


def slab(painter: QPainter, rect: QRectF, unit: float, edge: str, active: bool = False) -> None:
    fill = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    fill.setColorAt(0, QColor("#f3dc9a" if active else theme.RAISED))
    fill.setColorAt(1, QColor("#c9a355" if active else theme.NIGHT))
    painter.setBrush(fill)
    painter.setPen(QPen(QColor(theme.BONE if active else edge), 1.2 * unit))
    painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 6 * unit, 6 * unit)


def _lines(rect: QRectF, share: float) -> tuple[QRectF, QRectF]:
    split = rect.height() * share
    return rect.adjusted(0, 0, 0, split - rect.height()), rect.adjusted(0, split, 0, 0)


class Plate(NamedTuple):
    """A total or a result. Texts come in forms from the fullest to the shortest."""

    headline: tuple[str, ...]
    detail: tuple[str, ...] = ()
    colour: str = theme.BONE
    active: bool = False

    def paint(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        slab(
            painter,
            rect,
            unit,
            theme.BRASS if self.colour == theme.BONE else self.colour,
            self.active,
        )
        inner = rect.adjusted(3 * unit, 2 * unit, -3 * unit, -3 * unit)
        ink = theme.NIGHT if self.active else self.colour
        if self.detail and rect.height() > 30 * unit:
            top, bottom = _lines(inner, 0.58)
            write(painter, top, self.headline, 19 * unit, ink, bold=True)
            write(
                painter, bottom, self.detail, 13 * unit, theme.NIGHT if self.active else theme.BONE
            )
        else:
            write(painter, inner, self.headline, 22 * unit, ink, bold=True)


class Plaque(NamedTuple):
    name: tuple[str, ...]
    god: God
    purse: tuple[str, ...]
    note: str
    active: bool

    def paint(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        slab(painter, rect, unit, theme.EDGE, self.active)
        words = rect.adjusted(4 * unit, 4 * unit, -4 * unit, -4 * unit)
        if rect.width() > _ROOM_FOR_EMBLEM * unit:
            side = int(min(words.height(), rect.width() * 0.22))
            emblem = art.badge(f"emblems/{self.god}", side, painter.device().devicePixelRatioF())
            corner = QPointF(round(words.left()), round(rect.center().y() - side / 2))
            painter.drawPixmap(corner, emblem)
            words.adjust(side + 4 * unit, 0, -2 * unit, 0)
        top, bottom = _lines(words, 0.5)
        ink, gold, ash = (theme.NIGHT,) * 3 if self.active else (theme.BONE, theme.GOLD, theme.ASH)
        shortest = self.name[-1]
        fits_only_plain = least_width(shortest) <= top.width() < least_width(shortest, bold=True)
        write(painter, top, self.name, 14 * unit, ink, bold=not fits_only_plain, left=True)
        small = theme.body_font(12 * unit)
        note = QFontMetricsF(small).horizontalAdvance(self.note)
        purse = QFontMetricsF(theme.body_font(14 * unit)).horizontalAdvance(self.purse[-1])
        if self.note and note + purse + 6 * unit < bottom.width():
            painter.setFont(small)
            painter.setPen(QColor(ash))
            painter.drawText(
                bottom, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, self.note
            )
            bottom.adjust(0, 0, -note - 6 * unit, 0)
        write(painter, bottom, self.purse, 14 * unit, gold, left=True)


class Spotlight(NamedTuple):
    """Frames the hand whose turn it is."""

    god: God

    def paint(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        light, rim = QColor(theme.GOD_COLOURS[self.god]), QColor(theme.GOLD)
        fill = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        edge = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        for place, strength in ((0, 0.0), (0.5, 0.55), (1, 1.0)):
            light.setAlphaF(0.38 * strength)
            rim.setAlphaF(strength)
            fill.setColorAt(place, light)
            edge.setColorAt(place, rim)
        painter.setBrush(fill)
        painter.setPen(QPen(edge, 2 * unit))
        painter.drawRoundedRect(rect.adjusted(unit, unit, -unit, -unit), 9 * unit, 9 * unit)


class Pile(NamedTuple):
    """The shoe or the discard tray: cards on a brass stand, with a gauge of how many."""

    shoe: ShoePicture
    tray: bool

    def paint(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        size, left, discarded, cut_card = self.shoe
        count = discarded if self.tray else left
        slab(painter, rect, unit, theme.BRASS)
        width = rect.width() - 14 * unit
        card = QRectF(7 * unit, 7 * unit, width, width / CARD_SHAPE)
        gauge = QRectF(7 * unit, card.bottom() + 6 * unit, width, 7 * unit)
        painter.setPen(QPen(QColor(theme.EDGE), 1))
        painter.setBrush(QColor(theme.NIGHT))
        painter.drawRoundedRect(card, 4 * unit, 4 * unit)
        painter.drawRect(gauge)
        if size:
            filled = QRectF(gauge.topLeft(), gauge.size())
            filled.setWidth(gauge.width() * count / size)
            painter.fillRect(filled, QColor(theme.BONE))
        line = QRectF(2 * unit, gauge.bottom() + 2 * unit, rect.width() - 4 * unit, 15 * unit)
        if self.tray:
            forms = [
                ngettext("{count} discard", "{count} discards", count),
                ngettext("{count} used", "{count} used", count),
            ]
        else:
            forms = [ngettext("{count} left", "{count} left", count)]
        forms = [form.format(count=count) for form in forms]
        write(painter, line, forms, 12 * unit, theme.BONE)
        if cut_card and not self.tray:
            x = gauge.left() + gauge.width() * (size - cut_card) / size
            marker = QRectF(x - 1.5 * unit, gauge.top() - 2 * unit, 3 * unit, 11 * unit)
            painter.fillRect(marker, QColor(CUT_CARD))
            to_cut = left - (size - cut_card)
            if to_cut > 0:
                forms = [_("cut card in {count}"), _("cut in {count}"), _("cut {count}")]
            else:
                forms = [_("last round"), _("last")]
            forms = [form.format(count=to_cut) for form in forms]
            write(painter, line.translated(0, 13 * unit), forms, 11 * unit, theme.ASH)

    @staticmethod
    def around(card: QRectF, unit: float, cut_card: bool) -> QRectF:
        return card.adjusted(-7 * unit, -7 * unit, 7 * unit, (46 if cut_card else 33) * unit)
