"""The process that keeps the solver, and numpy, away from the window."""

import sys
from contextlib import suppress

from chaos_blackjack.language import ENGLISH, speak, spoken

COMMAND = "solver-worker"
"""How a frozen game, which has no Python to run this module with, starts it."""


def arguments() -> list[str]:
    """Those of `serve`, for a process that is to speak as this one does."""
    return [spoken()]


def serve(language: str = ENGLISH) -> int:
    """Answer until the game closes the pipe, which happens however the game ends."""
    # Nothing is shuffled here, so hashlib can do without OpenSSL and its 4 MB.
    sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
    from chaos_blackjack import assets
    from chaos_blackjack.game.questions import reply_to

    speak(assets.catalogue(language))  # for its refusals

    # By number, since a windowed program on Windows has no sys.stdin or sys.stdout.
    with suppress(OSError, KeyboardInterrupt), open(0, "rb") as asked, open(1, "wb") as told:
        for line in asked:
            told.write(reply_to(line))
            told.flush()
    return 0


if __name__ == "__main__":
    raise SystemExit(serve(*sys.argv[1:]))
