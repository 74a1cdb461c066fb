"""Arguments that several commands share."""

import argparse
from pathlib import Path
from typing import NoReturn

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import DEFAULT_RULES, PURSE_TABLES, Rules, Table, casino
from chaos_blackjack.storage.folders import Folders, find_folders

PROGRAM = "chaos-blackjack"
_CASINO_FLAGS = {
    "decks": "--decks",
    "hits_soft_17": "--h17",
    "blackjack_pays": "--blackjack-pays",
    "double_after_split": "--no-das",
    "surrender": "--no-surrender",
    "max_hands": "--max-hands",
}


class Parser(argparse.ArgumentParser):
    """Reports bad arguments in one line. Abbreviations are off: a new flag could break them."""

    def __init__(self, prog: str, description: str) -> None:
        super().__init__(
            prog,
            description=description,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    def error(self, message: str) -> NoReturn:
        raise InvalidInputError(message)


def add_table(parser: Parser, *, required: bool = True) -> None:
    choices = [table.value for table in PURSE_TABLES]
    parser.add_argument("--table", type=str.lower, choices=choices, required=required)


def add_rules(parser: Parser) -> None:
    group = parser.add_argument_group("casino options", argument_default=argparse.SUPPRESS)
    details: dict[str, dict[str, object]] = {
        "decks": {"type": int, "metavar": "N", "help": "1, 2, 4, 6 (default) or 8"},
        "hits_soft_17": {"action": "store_true", "help": "the dealer hits soft 17"},
        "blackjack_pays": {"metavar": "RATIO", "help": "3:2 (default) or 6:5"},
        "double_after_split": {"action": "store_false", "help": "no double after a split"},
        "surrender": {"action": "store_false", "help": "no late surrender"},
        "max_hands": {"type": int, "metavar": "N", "help": "hands after splitting, 2 to 4"},
    }
    for name, flag in _CASINO_FLAGS.items():
        group.add_argument(flag, dest=name, **details[name])  # type: ignore[arg-type]


def casino_flags_given(args: argparse.Namespace) -> list[str]:
    return [flag for name, flag in _CASINO_FLAGS.items() if name in args]


def rules_from(args: argparse.Namespace) -> Rules:
    table = Table(args.table)
    if table is Table.CASINO:
        return casino(**{name: getattr(args, name) for name in _CASINO_FLAGS if name in args})
    if flags := casino_flags_given(args):
        raise InvalidInputError(f"{flags[0]} is an option of the casino table, not of {table}")
    return DEFAULT_RULES[table]


def add_seed(parser: Parser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="make the shuffles repeatable")


def add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_data_dir(parser: Parser) -> None:
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="the folder for settings, saves and logs"
    )


def folders_from(args: argparse.Namespace) -> Folders:
    folders = find_folders(args.data_dir)
    if folders.data.exists() and not folders.data.is_dir():
        raise InvalidInputError(f"the data folder {folders.data} is a file, not a folder")
    return folders
