"""Spans of rounds as the points of a plot, and the words that the pages share."""

from collections.abc import Iterator, Sequence
from math import floor

from chaos_blackjack.engine.money import CHIP, chips_text, signed_text
from chaos_blackjack.language import _, localised, ngettext
from chaos_blackjack.models.dates import days_text, moment_text
from chaos_blackjack.models.history import mistakes_text
from chaos_blackjack.records.chronicle import Span
from chaos_blackjack.views.chronicle.plot import Point


def cost_text(cost: float) -> str:
    """A value given up, which may be less than the smallest coin."""
    if 0 < cost < 1:
        return _("under 0.01 chips")
    return _("1 chip") if round(cost) == CHIP else _chips(round(cost))


def _chips(amount: int) -> str:
    return _("{chips} chips").format(chips=chips_text(amount))


def accuracy_text(span: Span) -> str:
    """Rounded down, so that 100% means no mistake at all."""
    return localised(f"{floor(1000 * (span.judged - span.mistakes) / span.judged) / 10:g}%")


def purse_points(spans: Sequence[Span]) -> list[Point]:
    opening = spans[0].opening
    points = [Point(0, opening / CHIP, (_chips(opening), _("At the start")))]
    for last, span, where in _numbered(spans):
        lines = [_chips(span.purse), where, _("Net {amount}").format(amount=signed_text(span.net))]
        reach = None
        if span.rounds > 1:
            reach = (span.lowest / CHIP, span.highest / CHIP)
            low, high = chips_text(span.lowest), chips_text(span.highest)
            lines.append(_("Between {low} and {high}").format(low=low, high=high))
        if span.ruins:
            ruins = ngettext("× {count:,} ruin", "× {count:,} ruins", span.ruins)
            lines.append(ruins.format(count=span.ruins))
        afresh = None
        if span.opening / CHIP != points[-1].value:
            afresh = span.opening / CHIP
            lines.append(_("Began with {chips}").format(chips=chips_text(span.opening)))
        points.append(Point(last, span.purse / CHIP, tuple(lines), reach, bool(span.ruins), afresh))
    return points


def accuracy_points(spans: Sequence[Span]) -> list[Point]:
    points = []
    for last, span, where in _numbered(spans):
        if span.accuracy is not None:
            mistakes = ngettext(
                "{mistakes} in {count:,} decision", "{mistakes} in {count:,} decisions", span.judged
            ).format(mistakes=mistakes_text(span.mistakes), count=span.judged)
            lines = (_("{share} right moves").format(share=accuracy_text(span)), where, mistakes)
            points.append(Point(last, 100 * span.accuracy, lines))
    return points


def _numbered(spans: Sequence[Span]) -> Iterator[tuple[int, Span, str]]:
    """Each span with the number of its last round, and a line on where it lies."""
    last = 0
    for span in spans:
        first, last = last + 1, last + span.rounds
        text = _("Round {last:,} · {time}")
        time = moment_text(span.latest)
        if first < last:
            text = _("Rounds {first:,} to {last:,} · {time}")
            time = days_text(span.earliest, span.latest)
        yield last, span, text.format(first=first, last=last, time=time)
