"""The settings file: INI, with names and values read leniently because people edit it."""

import configparser
import io
import re
from collections.abc import Sequence
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QByteArray, QTextStream

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.records.settings import CHOICES, MAY_BE_0, Settings
from chaos_blackjack.storage import files
from chaos_blackjack.storage.errors import SaveError, explaining
from chaos_blackjack.words import settings_faults

_MAIN, _KEYS = "chaos-blackjack", "keys"
_KINDS = {field.name: field.type for field in fields(Settings) if field.name != _KEYS}
_QUOTED = re.compile(r"""["'“‘](.*)["'”’]""")
_UNDECODED = "\N{REPLACEMENT CHARACTER}"


class Loaded(NamedTuple):
    settings: Settings
    complaints: list[str]
    readable: bool = True
    """If not, the file must never be written over."""


def load_settings(path: Path) -> Loaded:
    """The settings, and a complaint for each thing that was passed over."""
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return Loaded(Settings(), [])
    except OSError as error:
        return Loaded(Settings(), [settings_faults.unreadable(path, error)], readable=False)
    buffer = QByteArray(data + b"\n")  # or Qt would drop a bad last letter unnoticed
    text = QTextStream(buffer).readAll()
    if "\0" in text or (_UNDECODED in text and _UNDECODED.encode() not in data):
        return Loaded(Settings(), [settings_faults.not_text(path)], readable=False)
    # Stripped, or an indented line would continue the value above it.
    lines = [f"[{_MAIN}]", *map(str.strip, io.StringIO(text, newline=None))]
    parser, faults = _parser(), []
    try:
        parser.read_file(lines)
    except configparser.ParsingError as error:  # raised once the other lines are read
        faults = [
            settings_faults.bad_line(path, number - 1, lines[number - 1])
            for number, _ in error.errors
        ]
    settings, complaints = _settings_in(parser, path.name)
    return Loaded(settings, faults + complaints, readable=not faults)


def save_settings(path: Path, settings: Settings) -> None:
    parser, values = _parser(), asdict(settings)
    parser[_MAIN] = {name: _written(values[name]) for name in _KINDS}
    parser[_KEYS] = {action: _written(key) for action, key in settings.keys}
    try:
        with explaining():
            path.parent.mkdir(parents=True, exist_ok=True)
        with (
            files.drafting(path) as draft,
            draft.open("w", encoding="utf-8", errors="replace") as file,
        ):
            parser.write(file)
    except SaveError as error:
        raise SaveError(settings_faults.unwritable(path, str(error))) from error


def _parser() -> configparser.RawConfigParser:
    parser = configparser.RawConfigParser(strict=False, default_section="")
    parser.optionxform = str  # type: ignore[assignment, method-assign]
    return parser


def _settings_in(parser: configparser.RawConfigParser, file: str) -> tuple[Settings, list[str]]:
    values: dict[str, Any] = {}
    complaints = []
    for section in parser.sections():
        if _words(section) == _KEYS:
            keys = [(action, _unquoted(key)) for action, key in parser.items(section)]
            values[_KEYS] = (*values.get(_KEYS, ()), *keys)
            continue
        for typed, given in parser.items(section):
            name = _words(typed).replace(" ", "_")
            if name not in _KINDS:
                complaints.append(settings_faults.unknown(file, typed))
                continue
            try:
                values[name] = _value(name, _KINDS[name], given)
            except (ValueError, KeyError):
                allowed = _allowed(name, _KINDS[name])
                fault = settings_faults.bad_value(file, name, given, allowed, name in MAY_BE_0)
                complaints.append(fault)
    try:
        Settings(**values).rules(Table.CASINO)
    except InvalidInputError as error:  # only the limits can contradict each other
        complaints.append(settings_faults.contradiction(file, str(error)))
        del values["min_bet"], values["max_bet"]
    return Settings(**values), complaints


def _value(name: str, kind: Any, text: str) -> Any:
    if kind is str and name not in CHOICES:
        return _unquoted(text)  # a path keeps its case, and may hold a #
    word = _unquoted(re.split("[#;]", text)[0].strip())
    value: object
    if kind is int:
        value = int(word.removesuffix("%"))
    elif kind is bool:
        value = configparser.RawConfigParser.BOOLEAN_STATES[_words(word)]
    elif kind is str:
        value = {_words(str(choice)): choice for choice in CHOICES[name]}[_words(word)]
    else:
        value = kind(_words(word))
    if name in CHOICES and value not in CHOICES[name] and not (value == 0 and name in MAY_BE_0):
        raise ValueError(value)
    return value


def _allowed(name: str, kind: Any) -> Sequence[object]:
    if name in CHOICES:
        return CHOICES[name]
    if kind is int:
        return ()
    return ("yes", "no") if kind is bool else tuple(kind)


def _words(text: str) -> str:
    return " ".join(re.split(r"[\s_-]+", text.strip().lower()))


def _unquoted(text: str) -> str:
    return match[1] if (match := _QUOTED.fullmatch(text)) else text


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = re.sub("[\r\n]", "?", str(value))  # a value is one line
    return text if _unquoted(text.strip()) == text else f'"{text}"'
