"""What stands against the player in a trial: a champion with both tactics, or a peril."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from chaos_blackjack.campaign.champions import champion_id
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.boons import LIGHT_MS, paint_light
from chaos_blackjack.views.ascension.parts import Pulse, bend_colour
from chaos_blackjack.views.widgets import Frame, Label, column
from chaos_blackjack.words.bends import bend_name, bend_text


class ThreatNotice(Frame):
    """It has no picture, since a champion sits at the head of the table."""

    def __init__(self) -> None:
        self._bend: Bend | None = None
        self._name, self.rule = Label(role="name", wrap=True), Label(role="note", wrap=True)
        self.later = Label(role="quiet", wrap=True)
        super().__init__(column(self._name, self.rule, self.later, gap=2, margin=(7, 5)), "threat")
        self.pulse = Pulse(self, LIGHT_MS)
        self.later.hide()

    def show_rule(self, bend: Bend, name: str = "") -> None:
        if bend != self._bend:
            self._bend = bend
            colour = bend_colour(bend.id)
            self._name.tint(theme.LOSS if colour == theme.ASH else colour)
            self.rule.setText(bend_text(bend))
        self._name.setText(name or bend_name(bend.id))

    def foretell(self, text: str) -> None:
        self.later.setText(text)
        self.later.setVisible(bool(text))

    def flash(self, source: str, pace: float) -> None:
        if self._bend and champion_id(self._bend.id) == champion_id(source):
            self.pulse.beat(pace)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.pulse.level:
            with QPainter(self) as painter:
                paint_light(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), self.pulse.level)
