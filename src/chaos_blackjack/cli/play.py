"""No subcommand: open the game."""

import argparse
import gc

from chaos_blackjack import __version__, preflight
from chaos_blackjack.cli import options
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import DEFAULT_RULES, SEATS_BY_DECKS, Table, casino
from chaos_blackjack.engine.shoe import new_shoe
from chaos_blackjack.launch import Launch


def add_arguments(parser: options.Parser) -> None:
    options.add_table(parser, required=False)
    options.add_seed(parser)
    parser.add_list("--cards", "stack the top of the deck, for practice; nothing is stored")
    options.add_data_dir(parser)
    parser.add_argument("--version", action="version", version=f"{options.PROGRAM} {__version__}")


def run(args: argparse.Namespace) -> int:
    folders = options.folders_from(args)
    try:
        str(folders.data).encode()
    except UnicodeEncodeError:
        raise InvalidInputError(f"{folders.data}: the window needs a path in UTF-8") from None
    table = Table(args.table) if args.table else None
    stacked = None if args.cards is None else parse_cards(args.cards)
    if stacked:
        # The casino's own shoe is in the settings, which only Qt can read.
        largest = casino(decks=max(SEATS_BY_DECKS))
        new_shoe(
            DEFAULT_RULES[table] if table and table is not Table.CASINO else largest, 0, stacked
        )
    if obstacle := preflight.obstacle():
        raise InvalidInputError(obstacle)
    gc.disable()  # until the first paint: a launch makes many objects and next to no garbage
    try:
        from chaos_blackjack.app import application
    except ImportError as error:
        raise InvalidInputError(
            f"Qt cannot be loaded ({error}): install what it names, or reinstall the game"
        ) from error
    return application.run(Launch(folders, table, args.seed, stacked))
