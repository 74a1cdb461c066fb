"""`history`: list what was played."""

import argparse
import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing

from chaos_blackjack.cli import options, output
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import PURSE_TABLES, Rules, Table
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.records.grading import PERFECT_PLAY, Playbook
from chaos_blackjack.records.people import isolated
from chaos_blackjack.storage import export, history, lineage
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.detail import Detail
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.storage.methods import Methods

_FORMATS = ("table", "json", "csv")


def add_arguments(parser: options.Parser) -> None:
    options.add_data_dir(parser)
    parser.add_argument(
        "--detail",
        action="store_true",
        help="add the rules, the count, and each move with its cost",
    )
    parser.add_argument("--format", **options.one_of(_FORMATS), default="table")
    parser.add_argument(
        "--json", dest="format", action="store_const", const="json", help="as --format json"
    )
    parser.add_argument(
        "--all", action="store_true", help="list Ascension's and training rounds too"
    )


def run(args: argparse.Namespace) -> int:
    save = options.folders_from(args).save
    if args.format == "csv" and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    if lineage.has_stray_log(save):
        output.complain(
            f"{options.PROGRAM}: {save} was copied over another save, whose log is left out"
        )
    try:
        with closing(Database.for_reading(save)) as database:
            tables = tuple(Table) if args.all else PURSE_TABLES
            entries = (_detailed if args.detail else history.entries)(database, tables)
            if args.format == "table":
                output.write(export.as_table(map(_for_a_terminal, entries), tables))
            elif args.format == "csv":
                output.write(export.as_csv(entries, args.detail))
            else:
                output.write(export.as_json(entries))
    except StorageError as error:
        raise InvalidInputError(f"{save}: {error}") from error
    return 0


def _detailed(database: Database, tables: Sequence[Table]) -> Iterator[export.Entry]:
    from chaos_blackjack.odds import solver  # late: numpy is slow to import

    def playbook(profile: int, rules: Rules) -> Playbook:
        method = Methods(database).get(profile)
        if method.standard_at(rules) is Standard.PERFECT:
            return PERFECT_PLAY
        chart = solver.strategy_chart(rules)
        if method.standard_at(rules) is Standard.INDICES:
            indices = method.in_force(rules, solver.indices(rules, method.system))
            return Playbook(Standard.INDICES, chart, indices, method.system)
        return Playbook(Standard.CHART, chart, system=method.system)

    return Detail(database, playbook, solver.advise).entries(tables)


def _for_a_terminal(entry: export.Entry) -> export.Entry:
    """Letters that the encoding lacks are escaped, and the name cannot reorder its row."""
    encoding = sys.stdout.encoding or "utf-8"
    name = entry["player"].encode(encoding, "backslashreplace").decode(encoding)
    # Padded here, since the isolating marks have length but no width.
    return entry | {"player": isolated(name) + " " * (export.NAME_WIDTH - len(name))}
