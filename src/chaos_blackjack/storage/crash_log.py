"""The log of unexpected exceptions."""

import platform
import re
import traceback
from datetime import datetime
from pathlib import Path

from chaos_blackjack import __version__
from chaos_blackjack.language import in_english
from chaos_blackjack.storage.errors import explaining

LARGEST = 256 << 10
OLDER_KEPT = 3


def write(path: Path, error: BaseException) -> None:
    heading = (
        f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}  Chaos Blackjack {__version__},"
        f" Python {platform.python_version()}, {platform.system()} {platform.release()}"
    )
    with explaining():
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size >= LARGEST:
            _rotate(path)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{heading}\n{account(error)}\n")


def account(error: BaseException) -> str:
    """Its traceback, in English whatever the window's language."""
    text = "".join(traceback.format_exception(error))
    return re.sub(r"(?m)^(chaos_blackjack\S+: )(.+)", lambda at: at[1] + in_english(at[2]), text)


def _rotate(path: Path) -> None:
    logs = [path, *(path.with_suffix(f".{age}.log") for age in range(1, OLDER_KEPT + 1))]
    for age in reversed(range(OLDER_KEPT)):
        if logs[age].exists():
            logs[age].replace(logs[age + 1])
