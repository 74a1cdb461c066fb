"""A few cards fanned out, as an ornament."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QSize, QSizeF
from PySide6.QtGui import QPaintEvent, QPixmap, QShowEvent

from chaos_blackjack import assets
from chaos_blackjack.engine.cards import CARDS
from chaos_blackjack.views.cards import Style, card_picture, style
from chaos_blackjack.views.rendering import Rendering
from chaos_blackjack.views.widgets import Art

# As a card is drawn.
_WIDTH, _HEIGHT = 500, 700
_SHADOW = '<rect x="-7" y="-3" width="510" height="713" rx="36" fill-opacity="0.43"/>'


class CardFan(Art):
    """Of cards such as "KH". Any other word lies face down.

    Each fan is begun as it is shown, and rendered while the rest of the screen is painted.
    """

    def __init__(self, cards: Sequence[str]) -> None:
        super().__init__("")
        self._cards, self._style = cards, style()
        self._begun: tuple[tuple[QSizeF, float, Style], Rendering] | None = None

    def showEvent(self, event: QShowEvent) -> None:
        if self._pixmap is None:
            size, ratio = QSizeF(self.size()), self.devicePixelRatioF()
            self._begun = (size, ratio, style()), self._begin(size, ratio)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._style != style():
            self._style, self._pixmap = style(), None
        super().paintEvent(event)

    def rendered(self, size: QSizeF, ratio: float) -> QPixmap:
        begun, self._begun = self._begun, None
        fits = begun and begun[0] == (size, ratio, style())
        rendering = begun[1] if begun and fits else self._begin(size, ratio)
        pixmap = QPixmap.fromImage(rendering.wait())
        pixmap.setDevicePixelRatio(ratio)
        return pixmap

    def _begin(self, size: QSizeF, ratio: float) -> Rendering:
        wide, high = (max(1, ceil(side * ratio)) for side in (size.width(), size.height()))
        height = min(high * 0.86, wide * 0.74)
        arm, last = height * 1.45, len(self._cards) - 1
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {wide} {high}">'
        for place, card in enumerate(self._cards):
            pose = (
                f"translate({wide / 2} {(high - height) / 2 + arm})"
                f" rotate({(place / last - 0.5) * min(26, 15 * last)}) translate(0 {-arm})"
                f" scale({height / _HEIGHT}) translate({-_WIDTH / 2})"
            )
            svg += f'<g transform="{pose}">{_SHADOW}{_as_group(card, f"c{place}")}</g>'
        return Rendering(f"{svg}</svg>".encode(), QSize(wide, high))


def _as_group(card: str, prefix: str) -> str:
    """Its ids take the prefix, since every card names its gradients alike."""
    svg = (assets.ROOT / f"{card_picture(CARDS.get(card))}.svg").read_text(encoding="utf-8")
    for naming in (' id="', "url(#"):
        svg = svg.replace(naming, naming + prefix)
    return svg.replace("<svg", "<g").replace("</svg>", "</g>")
