"""The boons on offer at the shrine."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.parts import bend_colour, faded
from chaos_blackjack.views.ascension.star import glow
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Frame,
    Label,
    Tile,
    column,
    row,
)
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text

_LONGEST_IN_LARGE_TYPE = 130


class BoonCard(Tile):
    """A boon on offer."""

    def __init__(self, key: Action, action: Callable[[], object]) -> None:
        self._colour = theme.BRASS
        self._icon = Art("emblems/star")
        self._kind = Label(role="quiet", wrap=True, centred=True)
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
        self._take.setText(_("Take it (key {key})").format(key=text))

    def offer(self, boon: Bend, held: Sequence[Bend]) -> None:
        name, entry = bend_name(boon.id), BOONS.get(boon.id)
        self._colour = bend_colour(boon.id)
        self._icon.show_picture(bend_art(boon.id))
        kind = _("{god} · {build} build")
        self._kind.setText(kind.format(god=entry.god.label, build=_(entry.build)) if entry else "")
        self._name.tint(self._colour).setText(name)
        text = bend_text(boon)
        self._text.setText(text)
        self._text.setProperty("role", "status" if len(text) <= _LONGEST_IN_LARGE_TYPE else "")
        self._text.tint(theme.BONE)  # which also has it read its role again
        self._allies.setText(_allies_text(entry.build, held) if entry else "")
        self._allies.setVisible(bool(self._allies.text()))
        self.setAccessibleName(_("Take {boon}").format(boon=name))
        self.setAccessibleDescription(text)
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


def _allies_text(build: str, held: Sequence[Bend]) -> str:
    allies = [boon.id for boon in held if boon.id in BOONS and BOONS[boon.id].build == build]
    if not allies:
        return ""
    more = len(allies) - 1
    text = _("Goes well with {boon} and {more} more") if more else _("Goes well with {boon}")
    return text.format(boon=bend_name(allies[0]), more=more)
