"""One decision's figures: each move's value, the chances, and the reason."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import N_, _
from chaos_blackjack.odds.advice import DealerEnd, Ending
from chaos_blackjack.records.grading import Grade, Ground
from chaos_blackjack.views import theme
from chaos_blackjack.views.widgets import CENTRE, Label, Line, Zooming, column
from chaos_blackjack.words import coach
from chaos_blackjack.words.narration import sticks
from chaos_blackjack.words.reasons import explain, tells_the_risk

_ROW = 21
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_TAGS = {Ground.CHART: N_("chart"), Ground.INDEX: N_("index"), Ground.CARDS: N_("best")}


class Worth(NamedTuple):
    move: str
    chips: str
    value: float
    best: bool
    played: bool
    costly: bool
    ground: Ground
    """What makes the right move right, where it is not the best of these values."""

    @property
    def tag(self) -> str:
        if self.best and self.played:
            return _("{tag}, played").format(tag=self.brief_tag)
        return self.brief_tag

    @property
    def brief_tag(self) -> str:
        if self.best:
            return _(_TAGS[self.ground])
        return _("played") if self.played else ""

    @property
    def spoken(self) -> str:
        text = _("{move} {chips} chips {remark}") if self.tag else _("{move} {chips} chips")
        return text.format(move=self.move, chips=self.chips, remark=self.tag)


class MoveValues(QWidget, Zooming):
    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[Worth] = ()
        self.setAccessibleName(_("Value of each move"))

    def show_rows(self, rows: Sequence[Worth]) -> None:
        self.rows = rows
        self.setAccessibleDescription("; ".join(worth.spoken for worth in rows))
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
                painter.setPen(QColor(theme.LOSS if worth.costly else theme.GOLD))
                fits = painter.fontMetrics().horizontalAdvance(worth.tag) <= rect.width()
                painter.drawText(rect, _LEFT, worth.tag if fits else worth.brief_tag)


class DealerBars(QWidget, Zooming):
    def __init__(self) -> None:
        super().__init__()
        self.ends: Sequence[DealerEnd] = ()
        self.setAccessibleName(_("How the dealer would finish"))
        self.rezoom()

    def show_ends(self, ends: Sequence[DealerEnd]) -> None:
        self.ends = ends
        chances = (f"{coach.end_name(end)}: {coach.percent(end.chance)}" for end in ends)
        self.setAccessibleDescription(", ".join(chances))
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
                chance = coach.percent(end.chance, brief=True)
                painter.drawText(QRectF(x, top - line, width, line), CENTRE, chance)
                painter.setPen(QColor(theme.ASH))
                label = _("BJ") if end.ending is Ending.NATURAL else coach.end_name(end)
                painter.drawText(QRectF(x, floor + 1, width, line), CENTRE, label)


class Figures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.situation = Line()
        self._units = Line(role="quiet")
        self.values = MoveValues()
        self.reason = Label(wrap=True, role="note")
        self.daring = Label(wrap=True, role="note").tint(theme.GOLD)
        self.power = Label(role="quiet", wrap=True)
        self._dealer_title = Line(role="quiet")
        self.bust = Label(role="note", wrap=True)
        self.dealer = DealerBars()
        self.caveat = Label(role="quiet", wrap=True)
        self.setLayout(
            column(
                column(self.situation, self._units, gap=0),
                self.values,
                self.reason,
                self.daring,
                self.power,
                column(self.bust, self._dealer_title, self.dealer, gap=2),
                self.caveat,
                gap=5,
            )
        )

    def show_grade(self, grade: Grade, played: Move | None = None, past: bool = False) -> None:
        seen, advice = grade.seen, grade.advice
        situation = coach.situation_text(seen, heading=not past)
        if past:
            situation = _("Last move: {situation}").format(situation=situation)
        self.situation.setText(situation)
        self._units.setText(coach.units_text(seen))
        self.values.show_rows(
            [
                Worth(
                    coach.move_text(move, seen),
                    coach.worth_text(value, seen),
                    value,
                    move is grade.right,
                    move is played,
                    grade.is_mistake(move),
                    grade.ruling.ground if grade.disputed else Ground.CARDS,
                )
                for move, value in advice.values
            ]
        )
        self.reason.setText(explain(grade, played))
        self.daring.setText(coach.daring_text(seen, advice))
        self.daring.setVisible(bool(advice.daring))
        self.power.setText(coach.unused_power_text(seen))
        self.power.setVisible(bool(self.power.text()))
        risk = coach.percent(advice.bust)
        self.bust.setText(_("Chance that a card busts you: {risk}").format(risk=risk))
        self.bust.setVisible(not (tells_the_risk(grade, played) or coach.insuring(seen)))
        self._dealer_title.setText(_dealer_title(seen))
        self.dealer.show_ends(advice.dealer)
        self.caveat.setText(coach.caveat_text(advice))
        # Doubts about the play that follows touch both answers to insurance alike.
        self.caveat.setVisible(bool(advice.caveat) and not coach.insuring(seen))

    def spoken(self) -> str:
        values, reason = self.values.accessibleDescription(), self.reason.text()
        advice = _("Coach: {values}. {reason}").format(values=values, reason=reason)
        return " ".join(filter(None, [advice, self.daring.text(), self.power.text()]))


def _dealer_title(seen: Sight) -> str:
    if Move.STAND not in seen.moves:
        return _("The dealer ends on")
    if sticks(seen.rules):
        return _("If you stick, the dealer ends on")
    return _("If you stand, the dealer ends on")
