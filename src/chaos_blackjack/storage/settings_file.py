"""The settings file: `name = value` lines, read leniently because people edit it."""

import codecs
import re
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from chaos_blackjack.settings import CHOICES, Settings
from chaos_blackjack.storage.errors import SaveError

_SWITCHES = dict.fromkeys(("yes", "true", "on", "1"), True) | dict.fromkeys(
    ("no", "false", "off", "0"), False
)
_LINE = re.compile(r"\s*([\w -]+?)\s*[=:]\s*(.*?)\s*")


def load_settings(path: Path) -> tuple[Settings, list[str]]:
    """The settings, and a complaint for each line that was passed over."""
    settings = Settings()
    complaints = []
    try:
        lines = _decoded(path.read_bytes()).splitlines()
    except FileNotFoundError:
        return settings, []
    except OSError as error:
        return settings, [f"{path.name} cannot be read: {error.strerror}"]
    kinds = {field.name: field.type for field in fields(Settings)}
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.lstrip().startswith(("#", ";", "[")):
            continue
        match = _LINE.fullmatch(line)
        name = re.sub("[ -]", "_", match[1].lower()) if match else ""
        if not match or name not in kinds:
            complaints.append(f"{path.name}, line {number}: {line.strip()[:40]!r} is no setting")
            continue
        try:
            settings = replace(settings, **{name: _value(name, kinds[name], match[2])})
        except (ValueError, KeyError):
            complaints.append(f"{path.name}, line {number}: {name} cannot be {match[2][:40]!r}")
    return settings, complaints


def save_settings(path: Path, settings: Settings) -> None:
    lines = ["[chaos-blackjack]"]
    for field in fields(settings):
        value = getattr(settings, field.name)
        text = ("yes" if value else "no") if isinstance(value, bool) else value
        lines.append(f"{field.name} = {text}".rstrip())
    draft = path.with_suffix(".new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text("\n".join(lines) + "\n", encoding="utf-8", errors="replace")
        draft.replace(path)
    except OSError as error:
        raise SaveError(f"{path} cannot be written: {error.strerror}") from error


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _value(name: str, kind: Any, text: str) -> Any:
    if kind is str and name not in CHOICES:
        return text.strip("\"'")  # a path keeps its case, and may hold a #
    word = re.split(r"\s[#;]", text)[0].strip("\"' \t").lower().replace("_", " ")
    value = _SWITCHES[word] if kind is bool else kind(word)
    if name in CHOICES and value not in CHOICES[name]:
        raise ValueError(value)
    return value
