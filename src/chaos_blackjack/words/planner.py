"""A plan's figures in plain words."""

from math import ceil, floor, log10
from typing import NamedTuple

from chaos_blackjack.engine.money import CHIP, chips_text
from chaos_blackjack.language import N_, _, localised
from chaos_blackjack.records.forecast import CountForecast, Estimate, Forecast
from chaos_blackjack.records.outlook import Outlook
from chaos_blackjack.records.planner import Footing, GameFigures
from chaos_blackjack.words.coach import count_text, signed_percent

MEASURES = (
    (N_("Win an hour"), N_("The chips that an hour wins on average.")),
    (N_("Spread an hour"), N_("Two hours in three end this near the average.")),
    (N_("N0, in rounds"), N_("After so many, five players in six are ahead.")),
    (N_("Risk of ruin"), N_("The chance of ever losing the whole bankroll.")),
)
"""Each one's name, and what it means in any game."""
_FOOTINGS = {
    Footing.CHART: N_("By the chart for now: your indices are being worked out…"),
    Footing.OTHER_SEATING: N_("Rough for now: other rounds are being watched…"),
    Footing.SHARPENING: N_("Sharpening: {millions} million rounds… ± is the sampling error."),
    Footing.FINAL: N_("From {millions} million rounds. ± is the sampling error."),
}
_LEAST_CHANCE = 0.001
_SHORTENED = {1e12: N_("{number}T"), 1e9: N_("{number}B"), 1e6: N_("{number}M")}


class Measure(NamedTuple):
    value: str
    error: str
    sentence: str


def measures(figures: GameFigures) -> list[Measure]:
    """In the order of MEASURES."""
    return [_win(figures), _spread(figures.forecast), _n0(figures), _ruin(figures)]


def outcome(found: Forecast) -> int:
    """1 for a plan that wins, −1 for one that loses, and 0 if it is too close to call."""
    return found.settled * (1 if found.ev.value > 0 else -1)


def verdict_text(figures: GameFigures) -> str:
    found, chips = figures.forecast, _known_chips(figures.forecast.per_hour)
    if not found.average_bet:
        return _("This plan never bets: its counts do not come up.")
    if not outcome(found):
        if figures.footing is Footing.FINAL:
            return _("This plan about breaks even.")
        return _("It is too soon to tell whether this plan wins.")
    if outcome(found) > 0:
        return _("This plan wins about {chips} chips an hour.").format(chips=chips)
    if not figures.game.rules.cut_percent:
        return _("This plan loses: with a shuffle every round, there is no count.")
    return _("This plan loses about {chips} chips an hour.").format(chips=chips)


def footing_text(footing: Footing, rounds: int) -> str:
    return _(_FOOTINGS[footing]).format(
        millions=localised(f"{round(rounds / 1e6, 1 if rounds < 1e6 else 0):g}")
    )


def no_figures_text(reason: str) -> str:
    return _("The plan cannot be worked out: {reason}.").format(reason=reason)


def suggested_text(found: Forecast) -> str:
    assert found.risk_of_ruin
    return _("It wins {chips} {error} chips an hour, at a risk of ruin of {risk}.").format(
        chips=_known_chips(found.per_hour),
        error=_error(found.per_hour.error / CHIP),
        risk=chance_text(found.risk_of_ruin.value),
    )


def no_ramp_text(enough: int | None, watching: bool) -> str:
    if enough is None:
        text = _("No ramp with this spread wins at this game, whatever the bankroll.")
    else:
        step = CHIP * 10 ** max(0, floor(log10(enough / CHIP)) - 1)
        text = _(
            "No ramp meets this risk: even from the smallest bet, it takes a bankroll of about "
            "{chips}."
        ).format(chips=chips_text(ceil(enough / step) * step))
    return text if watching else " ".join([text, _("Watching poor counts may help.")])


def chance_text(chance: float) -> str:
    if 0 < chance < _LEAST_CHANCE:
        return localised("<0.1%")
    if 1 - _LEAST_CHANCE < chance < 1:
        return localised(">99.9%")
    return localised(f"{chance:.1%}" if 0 < chance < 1 else f"{chance:.0%}")


def count_lines(row: CountForecast) -> list[str]:
    edge = _("Edge {edge} ± {error:.2%}").format(
        edge=signed_percent(row.edge.value), error=row.edge.error
    )
    share = _("{share} of rounds, bet {chips}") if row.bet else _("{share} of rounds, watched")
    return [edge, share.format(share=chance_text(row.share), chips=chips_text(row.bet))]


def counts_summary(found: Forecast) -> str:
    """For a screen reader. The rarest counts are left out, since their edges are mostly luck."""
    rows = [row for row in found.by_count if row.share >= 2 * _LEAST_CHANCE]
    poor = max((row.count for row in rows if row.edge.value <= 0), default=rows[0].count - 1)
    if poor == rows[-1].count:
        return _("The house has the edge at every common count.")
    share = sum(row.share for row in found.by_count if row.count > poor)
    return _("You have the edge from {count} upwards, in {share} of rounds.").format(
        count=count_text(poor + 1), share=chance_text(share)
    )


def outlook_lines(outlook: Outlook, low: float, middle: float, high: float) -> list[str]:
    return [
        _("Median {middle} ({low} to {high})").format(
            middle=_whole(middle), low=_whole(low), high=_whole(high)
        ),
        _("{behind} behind, {ruined} ruined").format(
            behind=chance_text(outlook.behind), ruined=chance_text(outlook.ruined)
        ),
    ]


def _win(figures: GameFigures) -> Measure:
    win = figures.forecast.per_hour
    text = _("On average you lose {chips} chips an hour, betting {bet} a round.")
    if win.value >= 0:
        text = _("On average you win {chips} chips an hour, betting {bet} a round.")
    chips = _known_chips(win)
    sentence = text.format(chips=chips, bet=_rounded(figures.forecast.average_bet / CHIP, 3))
    return Measure(_sign(win.value) + chips, _error(win.error / CHIP), sentence)


def _spread(found: Forecast) -> Measure:
    spread = found.sd_per_hour
    ends = (found.per_hour.value + way * spread.value for way in (-1, 1))
    low, high = (_sign(end) + _whole(abs(end)) for end in ends)
    sentence = _("Two hours in three end between {low} and {high} chips.").format(
        low=low, high=high
    )
    return Measure(_known_chips(spread), _error(spread.error / CHIP), sentence)


def _n0(figures: GameFigures) -> Measure:
    if not (rounds := figures.forecast.n0):
        if not outcome(figures.forecast):
            return Measure("–", "", _("The rounds played show no edge to wait for."))
        return Measure(_("Never"), "", _("Without an edge, playing longer does not put you ahead."))
    sentence = _("After about {hours} hours, five players in six are ahead.").format(
        hours=_rounded(rounds.value / figures.rounds_an_hour, 2)
    )
    return Measure(_known(rounds), _error(rounds.error), sentence)


def _ruin(figures: GameFigures) -> Measure:
    risk = figures.forecast.risk_of_ruin
    assert risk
    if not figures.forecast.average_bet:
        return Measure(chance_text(0), "", _("Nothing is ever at stake."))
    text = _("The chance of ever losing all {chips} chips, if you keep to these bets.")
    if figures.forecast.n0:  # however small or large, it is then neither none nor certain
        risk = Estimate(min(max(risk.value, 1e-9), 1 - 1e-9), risk.error)
    elif outcome(figures.forecast):
        text = _("Play on long enough, and you are sure to lose all {chips} chips.")
    else:
        text = _("Without an edge, all {chips} chips would be lost in the end.")
    error = _("± {error}").format(error=chance_text(risk.error)) if risk.error else ""
    return Measure(chance_text(risk.value), error, text.format(chips=chips_text(figures.bankroll)))


def _sign(number: float) -> str:
    return "−" if number < 0 else "+" if number else ""


def _error(error: float) -> str:
    return _("± {error}").format(error=_rounded(error, 2))


def _known_chips(amount: Estimate) -> str:
    return _known(amount.times(1 / CHIP))


def _known(number: Estimate) -> str:
    """Its size, in three figures, or as far as its error is given if that is fewer."""
    size, error = abs(number.value), number.error
    sure = 2 + floor(log10(size)) - floor(log10(error)) if size and error else 3
    return _rounded(size, min(max(sure, 1), 3))


def _whole(amount: float) -> str:
    return _rounded(round(amount / CHIP), 3)


def _rounded(number: float, figures: int) -> str:
    """To so many significant figures, and never with an exponent."""
    for size, short in _SHORTENED.items():
        if number >= size:
            return _(short).format(number=_rounded(number / size, figures))
    places = min(figures - 1 - floor(log10(abs(number))), 3) if number else 0
    if isinstance(number, int) or number.is_integer():
        places = min(places, 0)
    return localised(f"{round(number, places):,.{max(places, 0)}f}")
