"""Luck and skill apart: three bars laid end to end, and the net that they come to."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from chaos_blackjack.engine.money import signed_text
from chaos_blackjack.language import N_, _
from chaos_blackjack.records.chronicle import Fortune
from chaos_blackjack.views import theme
from chaos_blackjack.views.chronicle.series import cost_text
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.widgets import CENTRE

_NAMES = (
    N_("The bets were expected to return"),
    N_("Mistakes cost"),
    N_("The cards did"),
    N_("In all"),
)
_NOTES = (
    N_("With best play, on the shoe as it was"),
    N_("What worse moves gave up, on average"),
    N_("Luck: all that the other two leave"),
    N_("What was really won or lost"),
)


class FortuneBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.fortune: Fortune | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_fortune(self, fortune: Fortune) -> None:
        self.fortune = fortune
        amounts = zip(_NAMES, (*fortune, sum(fortune)), strict=True)
        text = _("{label}: {amount}.")
        sentences = (text.format(label=_(name), amount=signed_text(n)) for name, n in amounts)
        self.setAccessibleDescription(" ".join(sentences))
        self.update()

    def tell_working(self) -> None:
        self._show_words(_("Working out the odds…"))

    def tell_no_odds(self, mistakes_cost: float) -> None:
        text = _(
            "Boons change the odds from trial to trial, so Ascension has no expected return to "
            "measure luck against.\n\nMistakes cost {amount}."
        )
        self._show_words(text.format(amount=cost_text(mistakes_cost)))

    def tell_fault(self, reason: str) -> None:
        self._show_words(_("The odds cannot be worked out: {reason}.").format(reason=reason))

    def _show_words(self, text: str) -> None:
        self.fortune = None
        self.setAccessibleDescription(text)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(260), theme.px(130))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.fortune is None:
                painter.setPen(QColor(theme.ASH))
                flags = CENTRE | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, self.accessibleDescription())
            else:
                self._paint_bars(painter, self.fortune)

    def _paint_bars(self, painter: QPainter, fortune: Fortune) -> None:
        stops = [0, *accumulate(fortune)]
        low, reach = min(stops), max(stops) - min(stops) or 1
        pitch, text_height = self.height() / len(_NAMES), theme.px(22)
        note_height = theme.px(20) if pitch > theme.px(72) else 0
        thickness = min(theme.px(26), pitch - text_height - note_height - theme.px(14))

        def x(amount: int) -> float:
            return 3 + (amount - low) / reach * (self.width() - 6)

        bars = zip(map(_, _NAMES), (*pairwise(stops), (0, stops[-1])), strict=True)
        for number, (name, (start, end)) in enumerate(bars):
            last = number == len(_NAMES) - 1
            top = number * pitch + (pitch - text_height - thickness - note_height) / 2
            colour = QColor(theme.net_colour(end - start))
            self._write(painter, QRectF(0, top, self.width(), text_height), name, end - start, last)
            groove = QRectF(0.5, top + text_height, self.width() - 1, thickness)
            painter.setPen(QColor(theme.BRASS if last else theme.EDGE))
            painter.setBrush(QColor(theme.NIGHT))
            painter.drawRoundedRect(groove, 3, 3)
            if end != start:
                self._paint_arrow(painter, x(start), x(end), groove.adjusted(0, 2, 0, -2), colour)
            painter.setPen(QPen(QColor(theme.BONE), 1))
            painter.drawLine(QPointF(x(0), groove.top()), QPointF(x(0), groove.bottom()))
            if note_height:
                note = QRectF(0, groove.bottom(), self.width(), note_height)
                write(painter, note, [_(_NOTES[number])], theme.px(12), theme.ASH, left=True)

    def _write(self, painter: QPainter, rect: QRectF, name: str, amount: int, last: bool) -> None:
        text, align = signed_text(amount), Qt.AlignmentFlag
        painter.setFont(theme.body_font(theme.px(14), True))
        painter.setPen(QColor(theme.net_colour(amount)))
        painter.drawText(rect, align.AlignRight | align.AlignVCenter, text)
        room = self.width() - painter.fontMetrics().horizontalAdvance(text) - theme.px(6)
        rect.setWidth(room)
        colour = theme.GOLD if last else theme.BONE
        write(painter, rect, [name], theme.px(13), colour, bold=last, left=True)

    def _paint_arrow(
        self, painter: QPainter, start: float, end: float, lane: QRectF, colour: QColor
    ) -> None:
        """A blade that points the way that the chips went."""
        way = 1 if end > start else -1
        end = start + way * max(abs(end - start), 2)
        neck = end - way * min(abs(end - start) / 2, lane.height() * 0.6)
        sheen = QLinearGradient(lane.topLeft(), lane.bottomLeft())
        sheen.setColorAt(0, colour)
        sheen.setColorAt(1, colour.darker(190))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(sheen)
        top, middle, bottom = lane.top(), lane.center().y(), lane.bottom()
        corners = ((start, top), (neck, top), (end, middle), (neck, bottom), (start, bottom))
        painter.drawPolygon([QPointF(*corner) for corner in corners])
