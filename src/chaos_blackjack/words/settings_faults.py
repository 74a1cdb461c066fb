"""What can be wrong with the settings file. Its names and values are the same in any language."""

from collections.abc import Sequence
from pathlib import Path

from chaos_blackjack.language import _


def unreadable(path: Path, error: OSError) -> str:
    return _("{path} cannot be read: {reason}").format(path=path, reason=error.strerror)


def unwritable(path: Path, reason: str) -> str:
    return _("{path} cannot be written: {reason}").format(path=path, reason=reason)


def not_text(path: Path) -> str:
    return _("{path} is not UTF-8 text").format(path=path)


def bad_line(path: Path, number: int, line: str) -> str:
    text = _("{path}, line {number}: {line} is not name = value")
    return text.format(path=path, number=number, line=_quoted(line))


def unknown(file: str, name: str) -> str:
    return _("{file}: {name} is no setting").format(file=file, name=_quoted(name))


def bad_value(file: str, name: str, given: str, allowed: Sequence[object], or_0: bool) -> str:
    """With nothing `allowed` by name, any whole number is."""
    facts = {"file": file, "name": name, "given": _quoted(given)}
    if not allowed:
        return _("{file}: {name} cannot be {given}: use a whole number").format(**facts)
    if isinstance(allowed, range):
        text = _("{file}: {name} cannot be {given}: use {least} to {most}")
        if or_0:
            text = _("{file}: {name} cannot be {given}: use {least} to {most}, or 0")
        return text.format(least=allowed[0], most=allowed[-1], **facts)
    *others, last = map(str, allowed)
    text = _("{file}: {name} cannot be {given}: use {others} or {last}")
    return text.format(others=", ".join(others), last=last, **facts)


def contradiction(file: str, why: str) -> str:
    return _("{file}: {why}").format(file=file, why=why)


def _quoted(text: str) -> str:
    return repr(text[:40])
