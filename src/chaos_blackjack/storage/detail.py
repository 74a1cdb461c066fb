"""What `history --detail` adds to an entry: the rules, the count, and each move graded."""

import json
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cache
from itertools import starmap
from typing import Any

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.events import InsuranceSettled, Moved
from chaos_blackjack.engine.money import CHIP, in_chips
from chaos_blackjack.engine.rules import CASINO_OPTIONS, Rules, Table
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Advice
from chaos_blackjack.odds.counting import System, running_count_left, true_count
from chaos_blackjack.records.grading import Grade, Playbook
from chaos_blackjack.storage import codec, decisions, history
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.decisions import Decision
from chaos_blackjack.storage.methods import Methods

UNKNOWN = "unknown"
_PLACES = 4


class Detail:
    def __init__(
        self,
        database: Database,
        playbook: Callable[[int, Rules], Playbook],
        advise: Callable[[Sight], Advice | None] = lambda seen: None,
    ) -> None:
        """`playbook` gives a profile's. `advise` is for what the coach has not yet judged."""
        self._database, self._playbook, self._advise = database, cache(playbook), advise
        self._method = cache(Methods(database).get)

    def entries(self, tables: Sequence[Table]) -> Iterator[dict[str, Any]]:
        """As `history.entries`."""
        query = (
            "SELECT round, profile FROM results"
            " WHERE +table_name IN (SELECT value FROM json_each(?)) ORDER BY round, seat"
        )
        return starmap(self.entry, self._database.rows(query, json.dumps(tables)))

    def entry(self, number: int, profile: int) -> dict[str, Any]:
        [(time, seat, shoe)] = self._database.rows(
            "SELECT time, seat, shoe FROM results WHERE round = ? AND profile = ?", number, profile
        )
        rules, _players, events = history.load(self._database, number)
        paid = {e.move: e.paid for e in events if isinstance(e, Moved) and e.seat == seat}
        won = sum(e.net for e in events if isinstance(e, InsuranceSettled) and e.seat == seat)
        made = sorted(decisions.of_round(self._database, number).items())
        moves = [self._move(each, rules) for _place, each in made if each.profile == profile]
        costs = [move["cost"] for move in moves]
        with codec.reading():
            count = _count(rules, shoe and json.loads(shoe), self._method(profile).system)
        return history.entry(self._database, number, profile) | {
            "local_time": datetime.fromtimestamp(time).isoformat(" "),
            "rules": _terms(rules),
            **count,
            "insurance": in_chips(paid.get(Move.INSURE, 0)),
            "insurance_net": in_chips(won),
            "surrender": Move.SURRENDER in paid,
            "cost": UNKNOWN if UNKNOWN in costs else round(sum(costs), _PLACES),
            "moves": moves,
        }

    def _move(self, decision: Decision, rules: Rules) -> dict[str, Any]:
        seen, move = decision.sight, decision.move
        made = {"cards": [str(card.face) for card in seen.hand.cards], "move": move.value}
        advice = decision.advice or self._advise(seen)
        if advice is None:
            return made | {"right": UNKNOWN, "cost": UNKNOWN}
        grade = Grade.of(seen, advice, self._playbook(decision.profile, rules))
        cost = round(grade.cost(move) / CHIP, _PLACES) or 0
        return made | {"right": grade.right.value, "cost": cost}


def _count(rules: Rules, shoe: list[int] | None, system: System) -> dict[str, Any]:
    running: int | str | None = None
    true: int | str | None = None
    if shoe:
        running = running_count_left(shoe, system, rules.decks)
        true = true_count(running, sum(shoe))
    elif rules.cut_percent:
        running = true = UNKNOWN
    return {
        "system": system.value if rules.cut_percent else None,
        "running_count": running,
        "true_count": true if system.balanced else None,
    }


@cache
def _terms(rules: Rules) -> str:
    if rules.table is not Table.CASINO:
        return rules.table.value
    return ", ".join(option.choice_in(rules).term for option in CASINO_OPTIONS)
