"""The windowed launcher. Windows gives it no console, so what it has to say goes in a box."""

import ctypes
import io
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout

from chaos_blackjack import cli

_MOST_LINES = 30
_ERROR, _INFORMATION, _IN_FRONT = 0x10, 0x40, 0x10000


def main() -> int:
    if sys.stdout is not None and sys.stderr is not None:
        return cli.main()
    output, errors = io.StringIO(), io.StringIO()
    try:
        with redirect_stdout(output), redirect_stderr(errors):
            status = cli.main()
    except SystemExit as ending:  # after --help or --version
        status = int(bool(ending.code))
    except Exception:
        _tell(f"The game cannot go on.\n\n{traceback.format_exc(limit=-5)}", _ERROR)
        return 1
    # The game explains any other failure in its own window.
    if status == cli.BAD_INPUT:
        _tell(errors.getvalue(), _ERROR)
    elif output.getvalue():
        _tell(output.getvalue(), _INFORMATION)
    return status


def _tell(text: str, icon: int) -> None:
    """Without Qt, which may be the very thing that failed."""
    last_lines = "\n".join(text.splitlines()[-_MOST_LINES:])
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, last_lines, "Chaos Blackjack", icon | _IN_FRONT)
