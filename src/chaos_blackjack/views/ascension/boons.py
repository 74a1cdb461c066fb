"""Boons and champions: in their slots, as cards on offer, and with their sentences in full."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import standing, terms, upcoming_champion
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.parts import Pulse, bend_colour, faded, stamp
from chaos_blackjack.views.ascension.star import glow
from chaos_blackjack.views.table.lettering import least_width, write
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Box,
    Button,
    Frame,
    Label,
    Tile,
    column,
    row,
)
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text, count_text

_LIGHT_MS = 900
_TWO_LINES = 30


def note_on(run: Run, held: Bend) -> str:
    return count_text(held) if held in standing(run).bends else "Silenced"


def described(bend: Bend, note: str = "", side: int = 44) -> Box:
    """Its picture, its name and its exact sentence."""
    name = Label(bend_name(bend.id), "subheading").tint(bend_colour(bend.id))
    words = column(
        row(name, Label(note, "quiet"), STRETCH, gap=10), Label(bend_text(bend), wrap=True), gap=0
    )
    return row(Art(bend_art(bend.id), side), (words, 1), gap=12)


class Slot(Button):
    """A held boon, whose sentence shows beside it under the pointer or the focus."""

    def __init__(self, action: Callable[[], object], caption: Label, beside: bool) -> None:
        super().__init__("", action, "tile")
        self.boon: Bend | None = None
        self.note = self.effect = ""
        self.pulse = Pulse(self, _LIGHT_MS)
        self._caption, self._beside = caption, beside
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def hold(self, boon: Bend | None, note: str = "") -> None:
        self.boon, self.note = boon, note
        self.setEnabled(boon is not None)
        self.setAccessibleName(bend_name(boon.id) if boon else "Empty slot")
        self.setAccessibleDescription(f"{bend_text(boon)} {note}".strip() if boon else "")
        self.setToolTip("" if boon else "An empty slot. Boons are taken at the shrine.")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.px(50))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(22))

    def event(self, event: QEvent) -> bool:
        kinds = QEvent.Type
        if event.type() in (kinds.Enter, kinds.FocusIn) and self.boon and self.isEnabled():
            self._explain(self.boon)
        elif event.type() in (kinds.Leave, kinds.FocusOut):
            self._caption.hide()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.boon is None:
                write(painter, room, ["Empty slot"], theme.px(12), theme.FADED)
                return
            if self.effect or self.pulse.level:
                painter.setPen(QPen(QColor(theme.GOLD), 1 + 2 * self.pulse.level))
                painter.setBrush(faded(theme.GOLD, 0.1 + 0.5 * self.pulse.level))
                painter.drawRoundedRect(room, theme.px(7), theme.px(7))
            self._paint_boon(painter, room, self.boon)

    def _paint_boon(self, painter: QPainter, room: QRectF, boon: Bend) -> None:
        gap = theme.px(3)
        side = min(room.height() - 2 * gap, room.width() / 4.6)
        words = room.adjusted(2 * gap, 0, -gap, 0)
        if least_width(bend_name(boon.id)) + side + 2 * gap <= words.width():
            stamp(
                painter,
                bend_art(boon.id),
                QRectF(2 * gap, room.center().y() - side / 2, side, side),
            )
            words.adjust(side + 2 * gap, 0, 0, 0)
        names = [bend_name(boon.id)]
        under = " · ".join(filter(None, (self.effect, self.note)))
        if under and room.height() < theme.px(_TWO_LINES):
            names[:0] = [
                f"{bend_name(boon.id)} · {under}",
                f"{bend_name(boon.id)} · {self.note or self.effect}",
            ]
        elif under:
            line = min(words.height() / 2, theme.px(18))
            lower = QRectF(words.x(), words.center().y(), words.width(), line)
            colour = theme.GOLD if self.effect else theme.ASH
            write(
                painter, lower, [under, self.note or self.effect], theme.px(12), colour, left=True
            )
            words = lower.translated(0, -line)
        write(painter, words, names, theme.px(14), theme.BONE, left=True)

    def _explain(self, boon: Bend) -> None:
        caption, screen = self._caption, self._caption.parentWidget()
        assert screen
        caption.setText(f"{bend_name(boon.id)}: {self.accessibleDescription()}")
        caption.ensurePolished()
        caption.resize(theme.px(300), caption.heightForWidth(theme.px(300)))
        beside, above = QPoint(self.width() + 6, 0), QPoint(0, -caption.height() - 6)
        spot = self.mapTo(screen, beside if self._beside else above)
        caption.move(min(spot.x(), screen.width() - caption.width() - 6), spot.y())
        caption.raise_()
        caption.show()


class Slots(QWidget):
    opened = Signal()

    def __init__(self, run: Run, screen: QWidget, *, upright: bool) -> None:
        super().__init__()
        self.caption = caption = Label(role="toast", wrap=True)
        caption.setParent(screen)
        caption.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        caption.hide()
        count = terms(run).slots
        self.slots = [Slot(self.opened.emit, caption, upright) for _ in range(count)]
        self.setLayout((column if upright else row)(*((slot, 1) for slot in self.slots), gap=3))
        self.show_run(run)

    def show_run(self, run: Run) -> None:
        for slot, held in zip(self.slots, run.boons, strict=False):
            slot.hold(held, note_on(run, held))
        for slot in self.slots[len(run.boons) :]:
            slot.hold(None)

    def show_effects(self, effects: dict[str, str]) -> None:
        """Light the boons that have a line in the payout, by id."""
        for slot in self.slots:
            slot.effect = effects.get(slot.boon.id, "") if slot.boon else ""
            slot.update()

    def flash(self, source: str, pace: float) -> None:
        for slot in self.slots:
            if slot.boon and slot.boon.id == source:
                slot.pulse.beat(pace)


class BoonCard(Tile):
    """A boon on offer."""

    def __init__(self, key: Action, action: Callable[[], object]) -> None:
        self._colour = theme.BRASS
        self._icon = Art("emblems/star")
        self._kind = Label(role="quiet", centred=True)
        self._name = Label(role="heading", wrap=True, centred=True)
        self._text = Label(role="status", wrap=True, centred=True)
        self._allies = Label(role="quiet", wrap=True, centred=True)
        self._take = Label(role="take", centred=True)
        parts = column(
            self._kind,
            (row(STRETCH, (self._icon, 5), STRETCH), 1),
            (Frame(column(self._name, (self._text, 1), self._allies, gap=2)), 1),
            self._take,
            gap=4,
            margin=12,
        )
        super().__init__("", parts, action, key)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_cap(self, text: str) -> None:
        self._take.setText(f"Take it (key {text})")

    def offer(self, boon: Bend, run: Run) -> None:
        self._colour, entry = bend_colour(boon.id), BOONS.get(boon.id)
        self._icon.show_picture(bend_art(boon.id))
        self._kind.setText(f"{entry.god.label} · {entry.build} build" if entry else "")
        self._name.tint(self._colour).setText(bend_name(boon.id))
        self._text.setText(bend_text(boon))
        allies = [
            bend_name(held.id)
            for held in run.boons
            if entry and held.id in BOONS and BOONS[held.id].build == entry.build
        ]
        more = f" and {len(allies) - 1} more" if len(allies) > 1 else ""
        self._allies.setText(f"Goes well with {allies[0]}{more}" if allies else "")
        self._allies.setVisible(bool(allies))
        self.setAccessibleName(f"Take {bend_name(boon.id)}")
        self.setAccessibleDescription(bend_text(boon))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        inset = theme.px(6)
        room = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        wash = QLinearGradient(room.topLeft(), room.bottomLeft())
        wash.setColorAt(0, faded(self._colour, 0.14))
        wash.setColorAt(0.6, faded(self._colour, 0))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(faded(self._colour, 0.7), 1))
            painter.setBrush(wash)
            painter.drawRoundedRect(room, inset, inset)
            painter.setClipRect(room)
            centre = QRectF(self._icon.geometry()).center()
            glow(painter, centre, room.width() * 0.5, faded(self._colour, 0.55))


class ChampionNotice(Frame):
    """Whoever deals this trial, or is announced for the next."""

    def __init__(self, run: Run, card: int) -> None:
        trial, self.champion = upcoming_champion(run)
        dealing = trial == run.trial
        when = Label("Deals this trial" if dealing else "Next champion", "quiet")
        name = Label(bend_name(self.champion.id), "name", wrap=True)
        name.tint(bend_colour(self.champion.id))
        face = Frame(row(Art(bend_art(self.champion.id))), width=card * 5 // 7, height=card)
        heading = row(face, (column(STRETCH, when, name, STRETCH, gap=1), 1))
        text = bend_text(self.champion)
        rule = Label(text if dealing else f"In trial {trial}: {text}", "note", wrap=True)
        super().__init__(column(heading, rule, gap=4, margin=7), "threat" if dealing else "panel")
