"""Boons in their slots, and any bend with its sentence in full."""

from collections.abc import Callable, Mapping
from itertools import zip_longest

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.caption import Caption, Where
from chaos_blackjack.views.ascension.parts import Pulse, bend_colour, faded, stamp
from chaos_blackjack.views.table.lettering import least_width, write
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Box,
    Button,
    Label,
    column,
    row,
)
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text
from chaos_blackjack.words.holdings import note_on

LIGHT_MS = 900
_TWO_LINES = 30


def described(bend: Bend, note: str = "", side: int = 44) -> Box:
    """Its picture, its name and its exact sentence."""
    name = Label(bend_name(bend.id), "subheading").tint(bend_colour(bend.id))
    words = column(
        row(name, Label(note, "quiet"), STRETCH, gap=10), Label(bend_text(bend), wrap=True), gap=0
    )
    return row(Art(bend_art(bend.id), side), (words, 1), gap=12)


class Holder(Button):
    """Lights when what it holds acts, and explains that under the pointer or the focus."""

    def __init__(self, action: Callable[[], object], caption: Caption) -> None:
        super().__init__("", action, "tile")
        self.lit = False
        self.pulse = Pulse(self, LIGHT_MS)
        self._caption = caption

    def explain(self) -> None:
        raise NotImplementedError

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn) and self.isEnabled():
            self.explain()
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._caption.hide()
        return super().event(event)


class Slot(Holder):
    """A held boon."""

    def __init__(self, action: Callable[[], object], caption: Caption, beside: bool) -> None:
        super().__init__(action, caption)
        self.boon: Bend | None = None
        self.note = self.effect = ""
        self.silenced, self._beside = False, beside
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    @property
    def source(self) -> str | None:
        return self.boon.id if self.boon else None

    def hold(self, boon: Bend | None, note: str = "") -> None:
        self.boon, self.note = boon, note
        self.setEnabled(boon is not None)
        self.setAccessibleName(bend_name(boon.id) if boon else _("Empty slot"))
        self.setAccessibleDescription(f"{bend_text(boon)} {note}".strip() if boon else "")
        self.setToolTip("" if boon else _("An empty slot. Boons are taken at the shrine."))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(50))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(20))

    def explain(self) -> None:
        if self.boon:
            self._explain(self.boon)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.boon is None:
                write(painter, room, [_("Empty slot")], theme.px(12), theme.FADED)
                return
            if self.lit or self.pulse.level:
                paint_light(painter, room, self.pulse.level)
            if self.silenced:
                painter.fillRect(room, QBrush(faded(theme.LOSS, 0.3), Qt.BrushStyle.BDiagPattern))
            self._paint_boon(painter, room, self.boon)

    def _paint_boon(self, painter: QPainter, room: QRectF, boon: Bend) -> None:
        gap, name = theme.px(3), bend_name(boon.id)
        side = min(room.height() - 2 * gap, room.width() / 4.6)
        words = room.adjusted(2 * gap, 0, -gap, 0)
        if least_width(name) + side + 2 * gap <= words.width():
            icon = QRectF(2 * gap, room.center().y() - side / 2, side, side)
            stamp(painter, bend_art(boon.id), icon)
            words.adjust(side + 2 * gap, 0, 0, 0)
        names = [name]
        under = " · ".join(filter(None, (self.effect, self.note)))
        if under and room.height() < theme.px(_TWO_LINES):
            names = [f"{name} · {under}", f"{name} · {self.note or self.effect}", name]
        elif under and least_width(name) <= words.width():
            line = min(words.height() / 2, theme.px(18))
            lower = QRectF(words.x(), words.center().y(), words.width(), line)
            colour = theme.GOLD if self.effect else theme.ASH
            write(
                painter,
                lower,
                [under, self.note or self.effect, ""],
                theme.px(12),
                colour,
                left=True,
            )
            words = lower.translated(0, -line)
        elif least_width(name) > words.width():
            painter.setFont(theme.body_font(theme.px(12)))
            painter.setPen(QColor(theme.BONE))
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, name)
            return
        write(painter, words, names, theme.px(14), theme.BONE, left=True)

    def _explain(self, boon: Bend) -> None:
        text = f"{bend_name(boon.id)}: {self.accessibleDescription()}"
        self._caption.explain(
            text, self, self.rect(), Where.BESIDE if self._beside else Where.ABOVE
        )


class Slots(QWidget):
    opened = Signal()

    def __init__(self, screen: QWidget, *, upright: bool) -> None:
        super().__init__()
        self.caption = Caption(screen)
        self.slots: list[Slot] = []
        self._upright, self._box = upright, column(gap=3) if upright else row(gap=3)
        self.setLayout(self._box)

    def show_standing(self, standing: Standing) -> None:
        while len(self.slots) < standing.terms.slots:
            self.slots.append(Slot(self.opened.emit, self.caption, self._upright))
            self._box.add((self.slots[-1], 1))
        for slot, boon in zip_longest(self.slots, standing.boons):
            slot.silenced = boon is not None and boon.id == standing.silenced
            slot.hold(boon, note_on(boon, standing) if boon else "")

    def holds(self, source: str) -> bool:
        return any(slot.source == source for slot in self.slots)

    def show_effects(self, effects: Mapping[str, str]) -> None:
        """Light the boons that have a line in the payout, by id."""
        for slot in self.slots:
            slot.lit = slot.source in effects
            slot.effect = effects[slot.source] if slot.source and slot.lit else ""
            slot.update()

    def flash(self, source: str, pace: float) -> None:
        for slot in self.slots:
            if slot.source == source:
                slot.pulse.beat(pace)


def paint_light(painter: QPainter, room: QRectF, level: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.GOLD), 1 + 2 * level))
    painter.setBrush(faded(theme.GOLD, 0.1 + 0.5 * level))
    painter.drawRoundedRect(room, theme.px(7), theme.px(7))
