"""The command line. Only the game itself loads Qt."""

import importlib
import sys
from collections.abc import Sequence

from chaos_blackjack.cli import output
from chaos_blackjack.cli.options import PROGRAM, Parser
from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError
from chaos_blackjack.game import solver_worker
from chaos_blackjack.language import LANGUAGES

SUBCOMMANDS = {
    "deal": "referee one round",
    "odds": "give the exact value of each move",
    "chart": "print the strategy, and a counter's indices",
    "plan": "find what a counter can expect to win, and the risk",
    "simulate": "play many rounds, or whole campaign runs",
    "history": "list what was played",
}
BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Each subcommand is a module with `add_arguments` and `run`, loaded only when named."""
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == [solver_worker.COMMAND] and words[1:] in ([], *([code] for code in LANGUAGES)):
        return solver_worker.serve(*words[1:])
    output.prepare()
    try:
        if words and not words[0].startswith("-"):
            name = words.pop(0)
            if name not in SUBCOMMANDS:
                raise InvalidInputError(f"{name!r} is not a command: use {', '.join(SUBCOMMANDS)}")
            parser = Parser(f"{PROGRAM} {name}", f"{SUBCOMMANDS[name].capitalize()}.")
        else:
            name = "play"
            listing = "".join(f"\n  {word:10}{job}" for word, job in SUBCOMMANDS.items())
            parser = Parser(PROGRAM, f"Play Chaos Blackjack.\n\ncommands:{listing}")
        command = importlib.import_module(f"{__name__}.{name}")
        command.add_arguments(parser)
        args, others = parser.parse_known_args(words)
        if name == "play" and (late := [word for word in others if word in SUBCOMMANDS]):
            raise InvalidInputError(f"the command comes before its flags: {PROGRAM} {late[0]}")
        if others:
            raise InvalidInputError(f"unrecognized arguments: {' '.join(others)}")
        status: int = command.run(args)
    except (InvalidInputError, IllegalMoveError) as error:
        output.complain(f"{PROGRAM}: {' '.join(str(error).splitlines())}")
        return BAD_INPUT
    except ChildProcessError as error:
        output.complain(f"{PROGRAM}: {error}")
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return 1
    return status
