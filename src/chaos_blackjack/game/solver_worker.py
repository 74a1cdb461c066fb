"""The process that keeps the solver, and numpy, away from the window."""

import sys
from contextlib import suppress

COMMAND = "solver-worker"
"""How a frozen game, which has no Python to run this module with, starts it."""


def serve() -> int:
    """Answer until the game closes the pipe, which happens however the game ends."""
    # Nothing is shuffled here, so hashlib can do without OpenSSL and its 4 MB.
    sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
    from chaos_blackjack.game.questions import reply_to

    # By number, since a windowed program on Windows has no sys.stdin or sys.stdout.
    with suppress(OSError, KeyboardInterrupt), open(0, "rb") as asked, open(1, "wb") as told:
        for line in asked:
            told.write(reply_to(line))
            told.flush()
    return 0


if __name__ == "__main__":
    raise SystemExit(serve())
