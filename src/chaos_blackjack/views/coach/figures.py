"""One decision's figures: each move's value, the chances, and the reason."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Advice, DealerEnd, Ending, percent, why
from chaos_blackjack.views import theme
from chaos_blackjack.views.coach import words
from chaos_blackjack.views.widgets import CENTRE, Label, Line, Zooming, column

_ROW = 21
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Worth(NamedTuple):
    move: str
    chips: str
    value: float
    best: bool
    played: bool

    @property
    def tag(self) -> str:
        return ", ".join(["best"] * self.best + ["played"] * self.played)


class MoveValues(QWidget, Zooming):
    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[Worth] = ()
        self.setAccessibleName("Value of each move")

    def show_rows(self, rows: Sequence[Worth]) -> None:
        self.rows = rows
        spoken = (f"{worth.move} {worth.chips} chips {worth.tag}".strip() for worth in rows)
        self.setAccessibleDescription("; ".join(spoken))
        self.rezoom()
        self.update()

    def rezoom(self) -> None:
        self.setFixedHeight(theme.px(_ROW) * len(self.rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        height, pad = theme.px(_ROW), theme.px(7)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, worth in enumerate(self.rows):
                rect = QRectF(0.5, place * height + 1, self.width() - 1, height - 2)
                painter.setPen(QColor(theme.GOLD) if worth.best else Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.RAISED if worth.best else theme.STONE))
                painter.drawRoundedRect(rect, 4, 4)
                rect.adjust(pad, 0, -pad, 0)
                painter.setFont(theme.body_font(theme.px(14), worth.best))
                painter.setPen(QColor(theme.GOLD if worth.best else theme.BONE))
                painter.drawText(rect, _LEFT, worth.move)
                painter.setPen(QColor(theme.net_colour(worth.value)))
                painter.drawText(rect, _RIGHT, worth.chips)
                width = painter.fontMetrics().horizontalAdvance
                rect.adjust(width(worth.move) + pad, 0, -width(worth.chips) - pad, 0)
                painter.setFont(theme.body_font(theme.px(12)))
                painter.setPen(QColor(theme.GOLD if worth.best else theme.LOSS))
                fits = painter.fontMetrics().horizontalAdvance(worth.tag) <= rect.width()
                painter.drawText(rect, _LEFT, worth.tag if fits else worth.tag.split(",")[0])


class DealerBars(QWidget, Zooming):
    def __init__(self) -> None:
        super().__init__()
        self.ends: Sequence[DealerEnd] = ()
        self.setAccessibleName("How the dealer would finish")
        self.rezoom()

    def show_ends(self, ends: Sequence[DealerEnd]) -> None:
        self.ends = ends
        self.setAccessibleDescription(", ".join(f"{e.label}: {percent(e.chance)}" for e in ends))
        self.update()

    def rezoom(self) -> None:
        self.setFixedHeight(theme.px(60))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.ends:
            return
        width, line = self.width() / len(self.ends), theme.px(15)
        floor = self.height() - line
        scale = (floor - line) / (max(end.chance for end in self.ends) or 1)
        with QPainter(self) as painter:
            painter.setFont(theme.body_font(min(theme.px(12), width * 0.38)))
            painter.fillRect(QRectF(0, floor, self.width(), 1), QColor(theme.EDGE))
            for place, end in enumerate(self.ends):
                x, top = place * width, floor - max(1, round(end.chance * scale))
                colour = theme.WIN if end.ending is Ending.BUST else theme.BRASS
                bar = QRectF(x + width * 0.17, top, width * 0.66, floor - top)
                painter.fillRect(bar, QColor(colour))
                painter.setPen(QColor(theme.BONE))
                chance = percent(end.chance).replace("under ", "<").replace("over ", ">")
                painter.drawText(QRectF(x, top - line, width, line), CENTRE, chance)
                painter.setPen(QColor(theme.ASH))
                label = "BJ" if end.ending is Ending.NATURAL else end.label
                painter.drawText(QRectF(x, floor + 1, width, line), CENTRE, label)


class Figures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.situation = Line()
        self._units = Line(role="quiet")
        self.values = MoveValues()
        self.reason = Label(wrap=True, role="note")
        self._dealer_title = Line("Dealer ends on", "quiet")
        self.bust = Label(role="note")
        self.dealer = DealerBars()
        self.caveat = Label(role="quiet", wrap=True)
        self.setLayout(
            column(
                column(self.situation, self._units, gap=0),
                self.values,
                self.reason,
                column(self.bust, self._dealer_title, self.dealer, gap=2),
                self.caveat,
                gap=5,
            )
        )

    def show_advice(
        self, seen: Sight, advice: Advice, played: Move | None = None, lead: str = ""
    ) -> None:
        """`lead` says whose decision it is, or that it is past."""
        situation = words.situation_text(seen)
        self.situation.setText(
            f"{lead}: {situation}" if lead else situation[0].upper() + situation[1:]
        )
        stake = chips_text(seen.hand.stake)
        self._units.setText(f"Expected gain on {stake} {'chip' if stake == '1' else 'chips'}")
        self.values.show_rows(
            [
                Worth(
                    words.move_text(move, seen),
                    words.worth_text(value, seen),
                    value,
                    move is advice.best,
                    move is played,
                )
                for move, value in advice.values
            ]
        )
        self.reason.setText(why(seen, advice))
        self.bust.setText(f"Chance that a card busts you: {percent(advice.bust)}")
        said = f"busts you {percent(advice.bust)}" in self.reason.text()
        self.bust.setVisible(not (said or words.insuring(seen)))
        self._dealer_title.setText(
            "The dealer ends on"
            if words.insuring(seen)
            else f"If you {words.move_text(Move.STAND, seen).lower()}, the dealer ends on"
        )
        self.dealer.show_ends(advice.dealer)
        self.caveat.setText(advice.caveat)
        # Doubts about the play that follows touch both answers to insurance alike.
        self.caveat.setVisible(bool(advice.caveat) and not words.insuring(seen))

    def spoken(self) -> str:
        return f"{self.values.accessibleDescription()}. {self.reason.text()}"
