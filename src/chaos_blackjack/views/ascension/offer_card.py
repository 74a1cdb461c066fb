"""Something on offer at the shrine, as a tall card lit in its god's colour."""

from collections.abc import Iterable
from textwrap import fill

from PySide6.QtCore import QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent, QPen, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from chaos_blackjack.engine.effects import Rarity
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.deck import CardStrip
from chaos_blackjack.views.ascension.key_tag import KeyTag
from chaos_blackjack.views.ascension.parts import faded
from chaos_blackjack.views.ascension.star import glow
from chaos_blackjack.views.widgets import STRETCH, Art, Frame, Label, Line, Tile, column, row
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.shrine import Aside, Tone, spoken

_TONES = {
    Tone.PLAIN: theme.ASH,
    Tone.GOOD: theme.WIN,
    Tone.BAD: theme.LOSS,
    Tone.CORRUPT: theme.TAINT,
}
_METALS = {Rarity.COMMON: theme.ASH, Rarity.UNCOMMON: "#d5e2ea", Rarity.RARE: theme.GOLD}
ROOMY = 400
"""From this height on, a card has its sentence in large type, and pictures what it changes."""
_MOST_ASIDES = 10
_LEAST_ICON = 36
_TIP_LETTERS = 60


class Asides(Frame):
    """A line for each, in the colour of its tone, under a picture of any cards that they name."""

    def __init__(self) -> None:
        self._labels = [Label(role="note", wrap=True, centred=True) for _ in range(_MOST_ASIDES)]
        self._cards = CardStrip()
        self.count, self._all = 0, ""
        super().__init__(column(self._cards, *self._labels, gap=0))

    def say(self, asides: list[Aside]) -> None:
        self.count = len(asides)
        self._all = "\n".join(fill(aside.text, _TIP_LETTERS) for aside in asides)
        self._cards.show_cards([card for aside in asides for card in aside.cards])
        for label, aside in zip(self._labels, asides, strict=False):
            label.tint(_TONES[aside.tone]).setText(aside.text)

    def show_first(self, count: int, *, pictured: bool) -> None:
        """Those that are left out show under the pointer."""
        if holder := self.parentWidget():
            holder.setToolTip(self._all if count < self.count else "")
        self._cards.setVisible(pictured and bool(self._cards.cards))
        for place, label in enumerate(self._labels):
            label.setVisible(place < count)

    def height_at(self, width: int) -> int:
        """At once, where the layout would only know after the next event."""
        lines = sum(label.heightForWidth(width) for label in self._labels if not label.isHidden())
        return lines + (0 if self._cards.isHidden() else self._cards.sizeHint().height())


class OfferCard(Tile):
    def __init__(self, key: Action, *, terse: bool = False) -> None:
        """One that is `terse` has little to say, and gives its picture more room."""
        self._share = 0.38 if terse else 0.56
        self._colour, self._rarity = theme.BRASS, Rarity.COMMON
        self._musts = 0
        self._icon = Art("emblems/star")
        self._kind = Line(role="quiet", centred=True)
        self._name = Line(role="heading", centred=True)
        self._text = Label(wrap=True, centred=True)
        self._asides = Asides()
        self._take = KeyTag(boxed=True)
        self._words = Frame(
            column(self._name, self._text, STRETCH, self._asides, gap=2, margin=(0, 2))
        )
        parts = column(
            self._kind,
            (row(STRETCH, (self._icon, 5), STRETCH), 1),
            self._words,
            self._take,
            gap=3,
            margin=12,
        )
        super().__init__("", parts, None, key)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_cap(self, text: str) -> None:
        self._take.show_cap(text, self._selected)

    def show_face(
        self, kind: str, picture: str, name: str, colour: str, rarity: Rarity = Rarity.COMMON
    ) -> None:
        self._colour, self._rarity = colour, rarity
        self._kind.tint(_METALS[rarity]).setText(kind)
        self._icon.show_picture(picture)
        self._name.tint(colour).setText(name)
        self.update()

    def show_words(
        self, text: str, deed: str, musts: Iterable[Aside] = (), advice: Iterable[Aside] = ()
    ) -> str:
        """The last of the `advice` gives way on a small card. Gives all of it, to be spoken."""
        asides = [*musts]
        self._musts = len(asides)
        asides += advice
        self._text.setText(text)
        self._asides.say(asides)
        self._take.show_deed(deed)
        self._fit()
        return spoken(f"{self._kind.text()}.", text, *asides)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        light_card(self, self._icon, self._colour, self._rarity)

    def _fit(self) -> None:
        roomy = self.height() >= theme.px(ROOMY)
        self._text.setProperty("role", "status" if roomy else "note")
        self._text.tint(theme.BONE)  # which also has it read its role again
        self.ensurePolished()
        width = self.width() - 2 * theme.px(12)
        fixed = self._kind.sizeHint().height() + self._take.heightForWidth(width) + theme.px(36)
        room = self.height() - fixed
        said = self._name.sizeHint().height() + self._text.heightForWidth(width) + theme.px(12)
        for count in range(self._asides.count, self._musts - 1, -1):
            self._asides.show_first(count, pictured=roomy)
            if (need := said + self._asides.height_at(width)) <= room - theme.px(_LEAST_ICON):
                break
        # Alike on most cards, so that their pictures and names line up.
        self._words.setFixedHeight(max(need, round(room * (self._share + (0 if roomy else 0.1)))))


def light_card(card: QWidget, picture: QWidget, colour: str, rarity: Rarity) -> None:
    """A wash from the top, a glow behind the picture, and a rim that is richer for rarer things."""
    inset = theme.px(6)
    room = QRectF(card.rect()).adjusted(inset, inset, -inset, -inset)
    strength = 1 if card.isEnabled() else 0.35
    wash = QLinearGradient(room.topLeft(), room.bottomLeft())
    wash.setColorAt(0, faded(colour, 0.14 * strength))
    wash.setColorAt(0.6, faded(colour, 0))
    plain = rarity is Rarity.COMMON
    with QPainter(card) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rim = faded(colour if plain else _METALS[rarity], (0.7 if plain else 0.9) * strength)
        painter.setPen(QPen(rim, 3 if rarity is Rarity.RARE else 1))
        painter.setBrush(wash)
        painter.drawRoundedRect(room, inset, inset)
        if not plain:
            painter.setBrush(rim)
            for corner in (room.topLeft(), room.topRight(), room.bottomLeft(), room.bottomRight()):
                painter.save()
                painter.translate(corner + (room.center() - corner) * 0.008)
                painter.rotate(45)
                painter.drawRect(QRectF(-inset / 2, -inset / 2, inset, inset))
                painter.restore()
        painter.setClipRect(room)
        centre = QRectF(picture.geometry()).center()
        glow(painter, centre, min(room.width(), room.height()) / 2, faded(colour, 0.55 * strength))
