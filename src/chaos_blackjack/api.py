"""Playing a round and asking for odds. The solver is imported late, since it loads numpy."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from numbers import Number
from typing import Any

from chaos_blackjack.engine.cards import parse_cards, parse_faces, spaced
from chaos_blackjack.engine.commands import parse_moves
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import parse_bet
from chaos_blackjack.engine.option import Value
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.referee import referee
from chaos_blackjack.engine.report import round_report
from chaos_blackjack.engine.rules import CASINO_OPTIONS, DEFAULT_RULES, Rules, Table, casino
from chaos_blackjack.engine.shoe import fresh_seed

Cards = str | int | Iterable[str | int]


def play_round(
    table: str,
    bets: int | Iterable[int],
    moves: str | Iterable[str] = (),
    *,
    cards: Cards = "",
    seed: int | None = None,
    **options: Value,
) -> dict[str, Any]:
    """Referee one round, a seat for each bet. Gives what `deal --json` prints."""
    rules = _rules(table, options)
    with _argument("bets"):
        if isinstance(bets, str):
            raise InvalidInputError("bets are numbers or lists of them, like [10, 25], not text")
        stakes = [parse_bet(word) for word in _items(bets) or [""]]
    with _argument("moves"):
        script = parse_moves(" ".join(_items(moves)))
    with _argument("cards"):
        stacked = parse_cards(" ".join(_items(cards)))
    if not isinstance(seed, Number | str | None):
        raise InvalidInputError(f"seed: a seed is a whole number, not {seed!r}")
    events = referee(rules, fresh_seed() if seed is None else seed, stacked, stakes, script)
    return round_report(picture_of(events))


def hand_odds(
    table: str, hand: Cards, up: Cards, *, seen: Cards = "", **options: Value
) -> dict[str, Any]:
    """The best move and the value of each. Gives what `odds --hand --json` prints."""
    from chaos_blackjack.odds import report, situation, solver

    rules, held = _rules(table, options), _faces("hand", spaced(" ".join(_items(hand))))
    sight = situation.situation(rules, held, _faces("up", up), _faces("seen", seen))
    return report.advice_report(solver.advise(sight))


def table_return(table: str, *, seen: Cards = "", **options: Value) -> float:
    """The expected profit of a round with best play, for a unit bet."""
    from chaos_blackjack.odds import report, solver

    return report.rounded(solver.table_return(_rules(table, options), _faces("seen", seen)))


@contextmanager
def _argument(name: str) -> Iterator[None]:
    """Name the argument in whatever is found wrong with it."""
    try:
        yield
    except ValueError as error:
        raise InvalidInputError(f"{name}: {error}") from None


def _items(given: Any) -> list[str]:
    """One value, several or none, each as text. A data frame gives 10 as 10.0."""
    if given is None:
        return []
    items = [given]
    if not isinstance(given, str | bytes | bytearray | Mapping):
        with suppress(TypeError):
            items = list(given)
    return [str(item).removesuffix(".0") for item in items]


def _faces(name: str, cards: Cards) -> str:
    """Cards whose suits are optional, as the text that the solver reads."""
    with _argument(name):
        text = " ".join(_items(cards))
        parse_faces(text)
    return text


def _rules(name: str, options: Mapping[str, Value]) -> Rules:
    tables = {table.value: rules for table, rules in DEFAULT_RULES.items()}
    if (rules := tables.get(str(name).strip().lower())) is None:
        raise InvalidInputError(f"{name!r} is not a table: use {', '.join(tables)}")
    if rules.table is Table.CASINO:
        return _casino(options)
    if options:
        raise InvalidInputError(f"{', '.join(options)}: only the casino table has options")
    return rules


def _casino(options: Mapping[str, Value]) -> Rules:
    read = {}
    for option in CASINO_OPTIONS:
        if option.name in options:
            with _argument(option.name):
                read[option.name] = option.read(options[option.name])
    rules = casino(**options)
    if read.get("surrender") and not rules.hole_card:
        raise InvalidInputError("surrender: nobody may surrender where there is no hole card")
    return rules
