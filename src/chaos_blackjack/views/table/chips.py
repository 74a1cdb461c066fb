"""A stake as stacks of chips."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.table.lettering import amount_forms, least_width, write

DENOMINATIONS = (1, 5, 25, 100, 500, 1000, 5000, 25000, 100000, 1000000)
_TALLEST = 6
_SMALLEST = 12


def stacks(amount: int) -> list[tuple[int, int]]:
    """(denomination, count), largest first."""
    left, piles = amount // CHIP, []
    for value in reversed(DENOMINATIONS):
        count, left = divmod(left, value)
        if count:
            piles.append((value, count))
    return piles


class Stake(NamedTuple):
    amount: int

    def paint(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        forms = amount_forms(self.amount)
        spare = rect.width() - least_width(forms[-1], bold=True) - 6
        side = int(min(rect.height() * 0.82, rect.width() * 0.46, spare))
        if side < _SMALLEST * unit:  # the figure matters more than the chips
            write(painter, rect, forms, 16 * unit, theme.BONE, bold=True)
            return
        piles = stacks(self.amount)
        if rect.width() < 4 * side:  # no room to spread out: one mixed stack
            columns = [[value for value, count in piles for _ in range(min(count, _TALLEST))]]
        else:
            columns = [[value] * min(count, _TALLEST) for value, count in piles[:2]]
        ratio = painter.device().devicePixelRatioF()
        rise = min(3 * unit, (rect.height() - side) / (_TALLEST - 1) * 1.6)
        x = rect.left() + 2
        for values in columns:
            y = rect.bottom() - side - 1
            for value in values[:_TALLEST]:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(0, 0, 0, 150))
                painter.drawEllipse(QRectF(x, y + 1, side, side))
                painter.drawPixmap(QPointF(x, y), art.badge(f"chips/{value}", side, ratio))
                y = max(rect.top(), y - rise)
            x += side * 0.72
        words = rect.adjusted(x - rect.left() + side * 0.28 + 3, 0, 0, 0)
        write(painter, words, forms, 16 * unit, theme.BONE, bold=True, left=True)
