"""The settings file: `name = value` lines, read leniently because people edit it."""

import codecs
import re
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from chaos_blackjack.records.settings import CHOICES, Settings
from chaos_blackjack.storage import files
from chaos_blackjack.storage.errors import SaveError, explaining

_SWITCHES = dict.fromkeys(("yes", "true", "on", "1"), True) | dict.fromkeys(
    ("no", "false", "off", "0"), False
)
_LINE = re.compile(r"([^=:]+)[=:](.*)")
_QUOTED = re.compile(r"""["'“‘](.*)["'”’]""")
_INVISIBLE = dict.fromkeys(map(ord, "\0\x1a\ufeff\u200b"))


def load_settings(path: Path) -> tuple[Settings, list[str]]:
    """The settings, and a complaint for each line that was passed over."""
    settings = Settings()
    complaints = []
    try:
        text = _decoded(path.read_bytes()).translate(_INVISIBLE)
    except (FileNotFoundError, NotADirectoryError):
        return settings, []
    except OSError as error:
        return settings, [f"{path.name} cannot be read: {error.strerror}"]
    kinds = {field.name: field.type for field in fields(Settings)}
    for number, line in enumerate(map(str.strip, re.split("\r\n|\r|\n", text)), 1):
        if not line or line.startswith(("#", ";", "[")):
            continue
        where = f"{path.name}, line {number}"
        match = _LINE.fullmatch(line)
        name = _words(match[1]).replace(" ", "_") if match else ""
        if not match or name not in kinds:
            complaints.append(f"{where}: {line[:40]!r} is no setting")
            continue
        given = match[2].strip()
        try:
            settings = replace(settings, **{name: _value(name, kinds[name], given)})
        except (ValueError, KeyError):
            allowed = _allowed(name, kinds[name])
            complaints.append(f"{where}: {name} cannot be {given[:40]!r}: use {allowed}")
    return settings, complaints


def save_settings(path: Path, settings: Settings) -> None:
    lines = ["[chaos-blackjack]"]
    for field in fields(settings):
        value = getattr(settings, field.name)
        text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        lines.append(f"{field.name} = {_protected(text)}".rstrip())
    try:
        with explaining():
            path.parent.mkdir(parents=True, exist_ok=True)
        with files.drafting(path) as draft:
            draft.write_text("\n".join(lines) + "\n", encoding="utf-8", errors="replace")
    except SaveError as error:
        raise SaveError(f"{path} cannot be written: {error}") from error


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data[:2].count(0) == 1:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def _value(name: str, kind: Any, text: str) -> Any:
    if kind is str and name not in CHOICES:
        return _unquoted(text)  # a path keeps its case, and may hold a #
    word = _unquoted(re.split("[#;]", text)[0].strip())
    if kind is int:
        value = int(word.removesuffix("%"))
    else:
        value = _SWITCHES[_words(word)] if kind is bool else kind(_words(word))
    if name in CHOICES and value not in CHOICES[name]:
        raise ValueError(value)
    return value


def _allowed(name: str, kind: Any) -> str:
    choices = CHOICES.get(name) or {bool: ("yes", "no"), int: ("a whole number",)}.get(kind, kind)
    if isinstance(choices, range):
        return f"{choices[0]} to {choices[-1]}"
    *most, last = map(str, choices)
    return f"{', '.join(most)} or {last}" if most else last


def _words(text: str) -> str:
    return " ".join(re.split(r"[\s_-]+", text.strip().lower()))


def _unquoted(text: str) -> str:
    return match[1] if (match := _QUOTED.fullmatch(text)) else text


def _protected(text: str) -> str:
    return text if _unquoted(text.strip()) == text else f'"{text}"'
