"""`history`: list what was played."""

import argparse
import io
import sys
from contextlib import closing

from chaos_blackjack.cli import options
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.storage import export, history
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import StorageError

_WRITERS = {"table": export.write_table, "json": export.write_json, "csv": export.write_csv}


def add_arguments(parser: options.Parser) -> None:
    options.add_data_dir(parser)
    parser.add_argument("--format", type=str.lower, choices=_WRITERS, default="table")
    parser.add_argument(
        "--json", dest="format", action="store_const", const="json", help="as --format json"
    )


def run(args: argparse.Namespace) -> int:
    save = options.folders_from(args).save
    if args.format == "csv" and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    try:
        with closing(Database.for_reading(save)) as database:
            _WRITERS[args.format](history.entries(database), sys.stdout)
    except StorageError as error:
        raise InvalidInputError(f"{save}: {error}") from error
    return 0
