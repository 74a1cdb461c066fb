"""`history`: list what was played."""

import argparse
import io
import sys
from contextlib import closing, suppress

from chaos_blackjack.cli import options
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.storage import export, history, lineage
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import StorageError, explained


def add_arguments(parser: options.Parser) -> None:
    options.add_data_dir(parser)
    parser.add_argument("--format", type=str.lower, choices=export.FORMATS, default="table")
    parser.add_argument(
        "--json", dest="format", action="store_const", const="json", help="as --format json"
    )


def run(args: argparse.Namespace) -> int:
    save = options.folders_from(args).save
    if args.format == "csv" and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    if lineage.has_stray_log(save):
        print(
            f"{options.PROGRAM}: {save} was copied over another save, whose log is left out",
            file=sys.stderr,
        )
    try:
        with closing(Database.for_reading(save)) as database:
            sys.stdout.writelines(export.FORMATS[args.format](history.entries(database)))
        sys.stdout.flush()
    except StorageError as error:
        raise InvalidInputError(f"{save}: {error}") from error
    except BrokenPipeError:
        raise
    except OSError as error:
        with suppress(OSError):
            sys.stdout.close()  # or Python would try the same write again on exit
        raise InvalidInputError(f"the output cannot be written: {explained(error)}") from error
    return 0
