"""Spans of rounds as the points of a plot, and the words that the pages share."""

from collections.abc import Iterator, Sequence
from math import floor

from chaos_blackjack.engine.money import CHIP, chips_text, signed_text
from chaos_blackjack.models.dates import days_text, moment_text
from chaos_blackjack.records.chronicle import Span
from chaos_blackjack.views.chronicle.plot import Point
from chaos_blackjack.words.narration import counted


def cost_text(cost: float) -> str:
    """A value given up, which may be less than the smallest coin."""
    if 0 < cost < 1:
        return f"under {chips_text(1)} chips"
    return f"{chips_text(round(cost))} {'chip' if round(cost) == CHIP else 'chips'}"


def accuracy_text(span: Span) -> str:
    """Rounded down, so that 100% means no mistake at all."""
    return f"{floor(1000 * (span.judged - span.mistakes) / span.judged) / 10:g}%"


def purse_points(spans: Sequence[Span]) -> list[Point]:
    opening = spans[0].opening
    points = [Point(0, opening / CHIP, (f"{chips_text(opening)} chips", "At the start"))]
    for last, span, where in _numbered(spans):
        lines = [f"{chips_text(span.purse)} chips", where, f"Net {signed_text(span.net)}"]
        reach = None
        if span.rounds > 1:
            reach = (span.lowest / CHIP, span.highest / CHIP)
            lines.append(f"Between {chips_text(span.lowest)} and {chips_text(span.highest)}")
        if span.ruins:
            lines.append(f"× {counted(span.ruins, 'ruin')}")
        points.append(Point(last, span.purse / CHIP, tuple(lines), reach, bool(span.ruins)))
    return points


def accuracy_points(spans: Sequence[Span]) -> list[Point]:
    points = []
    for last, span, where in _numbered(spans):
        if span.accuracy is not None:
            mistakes = f"{counted(span.mistakes, 'mistake')} in {counted(span.judged, 'decision')}"
            lines = (f"{accuracy_text(span)} best moves", where, mistakes)
            points.append(Point(last, 100 * span.accuracy, lines))
    return points


def _numbered(spans: Sequence[Span]) -> Iterator[tuple[int, Span, str]]:
    """Each span with the number of its last round, and a line on where it lies."""
    last = 0
    for span in spans:
        first, last = last + 1, last + span.rounds
        if first == last:
            where = f"Round {last:,} · {moment_text(span.latest)}"
        else:
            where = f"Rounds {first:,} to {last:,} · {days_text(span.earliest, span.latest)}"
        yield last, span, where
