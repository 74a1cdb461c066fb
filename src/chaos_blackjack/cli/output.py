"""Standard output and error, which may be closed, full, or in an encoding that lacks our signs."""

import codecs
import io
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from chaos_blackjack.engine.errors import InvalidInputError

_STAND_INS = str.maketrans("−–‘’“”·×", "--''\"\"-x", "\u200e\u2068\u2069") | {ord("±"): "+/-"}
_PLAINLY = "chaos-blackjack"
_REDRAW_SECONDS = 0.1


def prepare() -> None:
    """A sign that the encoding lacks gets its plain stand-in, and any other letter an escape."""
    codecs.register_error(_PLAINLY, _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_PLAINLY)


def say(line: str) -> None:
    write([line, "\n"])


def write(pieces: Iterable[str]) -> None:
    """Raises BrokenPipeError if the reader has left early, as `head` does."""
    if sys.stdout is None:
        raise InvalidInputError("the output cannot be written: it is closed")
    try:
        sys.stdout.writelines(pieces)
        sys.stdout.flush()
    except OSError as error:
        from chaos_blackjack.storage.errors import explained  # late: it loads SQLite

        with suppress(OSError):
            sys.stdout.close()  # or Python would try the same write again on exit
        if isinstance(error, BrokenPipeError):
            raise
        raise InvalidInputError(f"the output cannot be written: {explained(error)}") from error


def complain(line: str) -> None:
    if sys.stderr is None:
        return
    try:
        print(line, file=sys.stderr, flush=True)
    except OSError:
        with suppress(OSError):
            sys.stderr.close()


@contextmanager
def progress(total: int, unit: str) -> Iterator[Callable[[int], None]]:
    """A line that counts up on a terminal, and is wiped at the end. Elsewhere, nothing."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda done: None
        return
    width, due = 0, 0.0

    def show(done: int) -> None:
        nonlocal width, due
        if time.monotonic() >= due:
            line = f"{done:,} of {total:,} {unit} ({100 * done // total}%)"
            width, due = len(line), time.monotonic() + _REDRAW_SECONDS
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        show(0)
        yield show
    finally:
        blank = " " * (width + len("^C"))
        print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_STAND_INS)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end
