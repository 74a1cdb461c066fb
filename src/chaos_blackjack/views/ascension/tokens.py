"""A run's pacts, mutations, bargains and bound champions, as small pictures under its boons."""

from collections.abc import Callable, Container, Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from chaos_blackjack.campaign.pacts import MUTATIONS
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.boons import Holder, paint_light
from chaos_blackjack.views.ascension.caption import Caption, Where
from chaos_blackjack.views.ascension.parts import stamp
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.widgets import Frame, row
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text
from chaos_blackjack.words.holdings import Noted

_PLACES, _SIDE = 8, 26


class Token(Holder):
    """The last in the row stands for all that have no place of their own."""

    def __init__(self, action: Callable[[], object], caption: Caption) -> None:
        super().__init__(action, caption)
        self.bends: list[Bend] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def hold(self, held: Sequence[Noted]) -> None:
        self.bends = [bend for bend, _note in held]
        self.setVisible(bool(held))
        if len(held) == 1:
            [(bend, note)] = held
            self.setAccessibleName(f"{bend_name(bend.id)} · {note}")
            self.setAccessibleDescription(bend_text(bend))
        else:
            self.setAccessibleName(_("Also in force"))
            self.setAccessibleDescription(", ".join(bend_name(bend.id) for bend in self.bends))
        self.update()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(_SIDE))

    def explain(self) -> None:
        text = f"{self.accessibleName()}: {self.accessibleDescription()}"
        self._caption.explain(text, self, self.rect(), Where.ABOVE)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if len(self.bends) == 1:
                stamp(painter, bend_art(self.bends[0].id), room.adjusted(1, 1, -1, -1))
            else:
                write(painter, room, [f"+{len(self.bends)}"], theme.px(12), theme.BONE, bold=True)
            if self.lit or self.pulse.level:
                paint_light(painter, room, self.pulse.level)
            elif any(bend.id in MUTATIONS for bend in self.bends) and not self.hasFocus():
                painter.setPen(QPen(QColor(theme.TAINT), 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(room, theme.px(5), theme.px(5))


class Tokens(Frame):
    """It takes no room while there are none."""

    opened = Signal()

    def __init__(self, caption: Caption) -> None:
        self._row = row(gap=1)
        super().__init__(self._row)
        self.tokens: list[Token] = []
        self._caption = caption
        self.hide()

    def show_gifts(self, gifts: Sequence[Noted]) -> None:
        self.setVisible(bool(gifts))
        while gifts and len(self.tokens) < _PLACES:
            self.tokens.append(Token(self.opened.emit, self._caption))
            self._row.add((self.tokens[-1], 1))
        shares = [*([gift] for gift in gifts[: _PLACES - 1]), gifts[_PLACES - 1 :]] if gifts else []
        for token, share in zip_longest(self.tokens, shares):
            token.hold(share or ())

    def light(self, sources: Container[str]) -> None:
        for token in self.tokens:
            token.lit = any(bend.id in sources for bend in token.bends)
            token.update()

    def flash(self, source: str, pace: float) -> None:
        for token in self.tokens:
            if any(bend.id == source for bend in token.bends):
                token.pulse.beat(pace)
