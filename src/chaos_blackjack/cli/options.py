"""Arguments that several commands share."""

import argparse
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from chaos_blackjack.cli import output
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import (
    CASINO_OPTIONS,
    DEFAULT_RULES,
    PURSE_TABLES,
    Rules,
    Table,
    casino,
)
from chaos_blackjack.engine.shoe import fresh_seed
from chaos_blackjack.language import ungrouped
from chaos_blackjack.storage.folders import Folders, find_folders

PROGRAM = "chaos-blackjack"


class Parser(argparse.ArgumentParser):
    """Reports bad arguments in one line. Abbreviations are off: a new flag could break them."""

    def __init__(self, prog: str, description: str) -> None:
        super().__init__(
            prog,
            description=description,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        self._negative_number_matcher = re.compile(r"-\.?\d")  # so that -4:10 is not a flag

    def error(self, message: str) -> NoReturn:
        raise InvalidInputError(message)

    def _print_message(self, message: str, file: object = None) -> None:
        """The help and the version. argparse's own would hide a failure to write."""
        output.write([message])

    def add_list(self, flag: str, about: str, **more: Any) -> None:
        """Its value is one text, whether or not its words were put in quotes."""
        self.add_argument(flag, nargs="+", action=_Joined, help=about, **more)


class _Joined(argparse.Action):
    def __call__(self, parser: object, namespace: object, words: Any, flag: object = None) -> None:
        setattr(namespace, self.dest, " ".join(words))


def one_of(members: Iterable[str]) -> dict[str, Any]:
    """What `add_argument` needs for a choice that may be typed in any case."""
    return {"type": str.lower, "choices": list(map(str, members))}


def add_table(parser: Parser, *, required: bool = True) -> None:
    parser.add_argument("--table", **one_of(PURSE_TABLES), required=required)


def add_rules(parser: Parser) -> None:
    group = parser.add_argument_group("casino options", argument_default=argparse.SUPPRESS)
    for option in CASINO_OPTIONS:
        if option.is_switch:
            turned = not option.default
            group.add_argument(
                option.flag,
                dest=option.name,
                action="store_const",
                const=turned,
                help=option.choices[turned].term,
            )
        else:
            group.add_argument(
                option.flag,
                dest=option.name,
                type=_number_or_text,
                metavar="N" if isinstance(option.default, int) else "CHOICE",
                help=f"{option.label.lower()}: {option.allowed} (default {option.default})",
            )


def _number_or_text(text: str) -> int | str:
    """The option itself judges it, and says what it allows."""
    with suppress(ValueError):
        return int(text)
    return text


def casino_flags_given(args: argparse.Namespace) -> list[str]:
    return [option.flag for option in CASINO_OPTIONS if option.name in args]


def rules_from(args: argparse.Namespace) -> Rules:
    table = Table(args.table)
    if table is Table.CASINO:
        return casino(**{o.name: getattr(args, o.name) for o in CASINO_OPTIONS if o.name in args})
    if flags := casino_flags_given(args):
        raise InvalidInputError(f"{flags[0]} is an option of the casino table, not of {table}")
    return DEFAULT_RULES[table]


def add_seed(parser: Parser) -> None:
    parser.add_argument("--seed", type=whole, metavar="N", help="make the shuffles repeatable")


def seed_from(args: argparse.Namespace) -> int:
    return fresh_seed() if args.seed is None else int(args.seed)


def add_jobs(parser: Parser) -> None:
    parser.add_argument("--jobs", type=positive, metavar="N", help="processes; default: one a core")


def whole(text: str) -> int:
    try:
        return int(ungrouped(text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be a whole number, not {text[:40]!r}") from None


def positive(text: str, most: int | None = None) -> int:
    """The type of an argument that counts something."""
    with suppress(ValueError):
        if 0 < (number := int(ungrouped(text))) <= (most or number):
            return number
    allowed = f"from 1 to {most:,}" if most else "from 1 up"
    raise argparse.ArgumentTypeError(f"must be a whole number {allowed}, not {text[:40]!r}")


def add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_data_dir(parser: Parser) -> None:
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="the folder for settings, saves and logs"
    )


def folders_from(args: argparse.Namespace) -> Folders:
    folders = find_folders(args.data_dir)
    try:
        is_folder = stat.S_ISDIR(folders.data.stat().st_mode)
    except (FileNotFoundError, NotADirectoryError):
        return folders
    except OSError as error:
        cause = str(error.strerror).lower()
        raise InvalidInputError(
            f"the data folder {folders.data} cannot be used: {cause}"
        ) from error
    if not is_folder:
        raise InvalidInputError(f"the data folder {folders.data} is a file, not a folder")
    return folders
