"""The planner's verdict and its four figures, for one game or two side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QFocusEvent, QFontMetricsF, QPainter, QPaintEvent

from chaos_blackjack.language import _
from chaos_blackjack.records.planner import Footing, GameFigures
from chaos_blackjack.views import theme
from chaos_blackjack.views.planner.charts import SIDE_COLOURS
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.widgets import STRETCH, Frame, Label, Line, Readout, column, row
from chaos_blackjack.words import planner as words

_NAME_WIDTH, _VALUE_WIDTH = 114, 144


class _Inked(Line):
    """Is restyled only when its colour changes, since that is slow."""

    def say(self, text: str, colour: str) -> None:
        self.setText(text)
        if self.palette().color(self.foregroundRole()) != QColor(colour):
            self.tint(colour)


class _Value(Label):
    """A figure and its sampling error."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self._colour = name, theme.BONE
        self.value = self.error = ""

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(_VALUE_WIDTH), theme.px(30))

    def display(self, value: str, error: str = "", colour: str = theme.FADED) -> None:
        self.value, self.error, self._colour = value, error, colour
        self.setText(_("{label}: {value}").format(label=self._name, value=f"{value} {error}"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        split, gap = 0.55 * self.width(), theme.px(5)
        size, width = theme.px(20), _width_of(self.value, theme.px(20))
        with QPainter(self) as painter:
            left = max(0, split - width)
            write(
                painter,
                QRectF(left, 0, split - left, self.height()),
                [self.value],
                size,
                self._colour,
                bold=True,
            )
            rest = QRectF(
                split + gap, theme.px(2), self.width() - split - gap, self.height() - theme.px(2)
            )
            write(painter, rest, [self.error], theme.px(13), theme.ASH, left=True)


def _width_of(text: str, size: int) -> float:
    return QFontMetricsF(theme.body_font(size, True)).horizontalAdvance(text) + 1


class FigureTable(Readout):
    def __init__(self) -> None:
        self.verdicts = [_Inked(role="status") for _side in SIDE_COLOURS]
        self.fault = Line(role="status", lines=2).tint(theme.LOSS)
        self.footing = _Inked(role="quiet")
        self.values = [[_Value(_(name)) for name, _text in words.MEASURES] for _side in range(2)]
        self.sentences = [Line(role="note", lines=2) for _measure in words.MEASURES]
        self._headings = [Line(role="note", centred=True).tint(c) for c in SIDE_COLOURS]
        named = (Frame(column(heading), width=_VALUE_WIDTH) for heading in self._headings)
        self._header = Frame(row(Frame(column(), width=_NAME_WIDTH), *named, STRETCH, gap=6))
        lines = (
            row(
                Frame(column(Line(_(name)).tint(theme.GOLD)), width=_NAME_WIDTH),
                *values,
                (sentence, 1),
                gap=6,
            )
            for (name, _text), sentence, *values in zip(
                words.MEASURES, self.sentences, *self.values, strict=True
            )
        )
        ruled = ((Frame(line, "ruled"), 1) for line in lines)
        said = (*self.verdicts, self.fault, self.footing)
        parts = column(*said, self._header, *ruled, gap=2, margin=(14, 6))
        super().__init__(_("The figures"), parts)

    @property
    def spoken(self) -> str:
        said = (self.fault, *self.verdicts, self.footing)
        return " ".join(line.text() for line in said if not line.isHidden())

    def focusInEvent(self, event: QFocusEvent) -> None:
        lines = [self.spoken]
        for sentence, *values in zip(self.sentences, *self.values, strict=True):
            lines += [*(value.text() for value in values if value.isVisible()), sentence.text()]
        self.setAccessibleDescription("\n".join(lines))
        super().focusInEvent(event)

    def show_figures(self, names: Sequence[str], sides: Sequence[GameFigures | None]) -> None:
        """A side is None until its first figures come."""
        comparing = len(sides) > 1
        self._arrange(names, refused=False)
        sentences = [_(text) for _name, text in words.MEASURES]
        for side, figures in enumerate(sides):
            verdict, colour = _("Dealing the first rounds…"), theme.ASH
            if figures:
                verdict = words.verdict_text(figures)
                colour = theme.net_colour(words.outcome(figures.forecast))
                measures = words.measures(figures)
                ink = SIDE_COLOURS[side] if comparing else theme.BONE
                for value, measure in zip(self.values[side], measures, strict=True):
                    value.display(measure.value, measure.error, ink)
                if not comparing:
                    sentences = [measure.sentence for measure in measures]
            else:
                self._blank(side)
            self.verdicts[side].say(f"{names[side]} · {verdict}" if comparing else verdict, colour)
        for line, sentence in zip(self.sentences, sentences, strict=True):
            line.setText(sentence)
        self._show_footing([figures for figures in sides if figures])

    def show_fault(self, names: Sequence[str], text: str) -> None:
        self._arrange(names, refused=True)
        self.fault.setText(text)
        for side in range(len(names)):
            self._blank(side)
        for line, (_name, meaning) in zip(self.sentences, words.MEASURES, strict=True):
            line.setText(_(meaning))
        self.footing.clear()

    def _arrange(self, names: Sequence[str], *, refused: bool) -> None:
        comparing = len(names) > 1
        self.fault.setVisible(refused)
        self.footing.setVisible(comparing or not refused)
        self._header.setVisible(comparing)
        for side, verdict in enumerate(self.verdicts):
            verdict.setVisible(side < len(names) and not refused)
        for value in self.values[1]:
            value.setVisible(comparing)
        for heading, name in zip(self._headings, names, strict=False):
            heading.setText(name)

    def _blank(self, side: int) -> None:
        for value in self.values[side]:
            value.display("–")

    def _show_footing(self, sides: Sequence[GameFigures]) -> None:
        """The side that is least sure speaks for both."""
        if sides:
            footing, rounds = min((each.footing, each.forecast.rounds) for each in sides)
            colour = theme.GOLD if footing < Footing.SHARPENING else theme.ASH
            self.footing.say(words.footing_text(footing, rounds), colour)
        else:
            self.footing.clear()
