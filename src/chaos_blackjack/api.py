"""Playing a round and asking for odds. The solver is imported late, since it loads numpy."""

from collections.abc import Sequence
from typing import Any, TypedDict, Unpack

from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import parse_move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import parse_bet
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.referee import referee
from chaos_blackjack.engine.report import round_report
from chaos_blackjack.engine.rules import DEFAULT_RULES, Rules, Table, casino
from chaos_blackjack.engine.shoe import fresh_seed


class _CasinoOptions(TypedDict, total=False):
    decks: int
    hits_soft_17: bool
    blackjack_pays: str
    double_after_split: bool
    surrender: bool
    max_hands: int


def play_round(
    table: str,
    bets: Sequence[int],
    moves: Sequence[str] = (),
    *,
    cards: str = "",
    seed: int | None = None,
    **options: Unpack[_CasinoOptions],
) -> dict[str, Any]:
    """Referee one round, a seat for each bet. Gives what `deal --json` prints."""
    if isinstance(bets, str) or isinstance(moves, str):
        raise InvalidInputError("bets and moves are lists, like [10, 25] and ['hit', 'stand']")
    events = referee(
        _rules(table, options),
        fresh_seed() if seed is None else seed,
        parse_cards(cards),
        [parse_bet(str(bet)) for bet in bets],
        [parse_move(move) for move in moves],
    )
    return round_report(picture_of(events))


def hand_odds(
    table: str, hand: str, up: str, *, seen: str = "", **options: Unpack[_CasinoOptions]
) -> dict[str, Any]:
    """The best move and the value of each. Gives what `odds --hand --json` prints."""
    from chaos_blackjack.odds import report, situation, solver

    sight = situation.situation(_rules(table, options), hand, up, seen)
    return report.advice_report(solver.advise(sight))


def table_return(table: str, *, seen: str = "", **options: Unpack[_CasinoOptions]) -> float:
    """The expected profit of a round with best play, for a unit bet."""
    from chaos_blackjack.odds import report, solver

    return report.rounded(solver.table_return(_rules(table, options), seen))


def _rules(name: str, options: _CasinoOptions) -> Rules:
    tables = {table.value: rules for table, rules in DEFAULT_RULES.items()}
    if (rules := tables.get(name.lower())) is None:
        raise InvalidInputError(f"{name!r} is not a table: use {', '.join(tables)}")
    if rules.table is Table.CASINO:
        return casino(**options)
    if options:
        raise InvalidInputError(f"{', '.join(options)}: only the casino table has options")
    return rules
