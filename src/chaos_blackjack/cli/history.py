"""`history`: list what was played."""

import argparse
import io
import sys
from contextlib import closing

from chaos_blackjack.cli import options, output
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.records.people import isolated
from chaos_blackjack.storage import export, history, lineage
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import StorageError


def add_arguments(parser: options.Parser) -> None:
    options.add_data_dir(parser)
    parser.add_argument("--format", type=str.lower, choices=export.FORMATS, default="table")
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
            entries = history.entries(database, tables)
            if args.format == "table":
                output.write(export.as_table(map(_for_a_terminal, entries), tables))
            else:
                output.write(export.FORMATS[args.format](entries))
    except StorageError as error:
        raise InvalidInputError(f"{save}: {error}") from error
    return 0


def _for_a_terminal(entry: export.Entry) -> export.Entry:
    """Letters that the encoding lacks are escaped, and the name cannot reorder its row."""
    encoding = sys.stdout.encoding or "utf-8"
    name = entry["player"].encode(encoding, "backslashreplace").decode(encoding)
    # Padded here, since the isolating marks have length but no width.
    return entry | {"player": isolated(name) + " " * (export.NAME_WIDTH - len(name))}
