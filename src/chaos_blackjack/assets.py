"""Finding the art, sound and text that ship with the game."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Any

from chaos_blackjack.language import ENGLISH

_PACKAGE = Path(__file__).parent
# An installed game carries the folder inside the package; a checkout keeps it at the top.
ROOT = (
    _PACKAGE / "resources"
    if (_PACKAGE / "resources").is_dir()
    else _PACKAGE.parents[1] / "resources"
)


def catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with (ROOT / "languages" / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


@cache
def text(name: str) -> dict[str, Any]:
    import tomllib  # late, as no text is needed for the first paint

    return tomllib.loads((ROOT / "text" / f"{name}.toml").read_text(encoding="utf-8"))
