"""Brings each translation up to date with the game's messages, and compiles it.

    python scripts/messages.py

New messages are added to po/CODE.po untranslated, and those that have gone are dropped.
What is left to translate or to mend is listed, and then the exit status is 1.
"""

import io
import sys
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from chaos_blackjack.language import ENGLISH, LANGUAGES

ROOT = Path(__file__).parents[1]
FUNCTIONS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same messages make the same files


def extract() -> Catalog:
    catalog = Catalog(project="Chaos Blackjack")
    for file, _line, message, _comments, context in extract_from_dir(
        ROOT / "src" / "chaos_blackjack", keywords=FUNCTIONS
    ):
        catalog.add(message, locations=[(Path(file).as_posix(), None)], context=context)
    for path in sorted((ROOT / "resources" / "text").glob("*.toml")):
        for key, text in _texts(tomllib.loads(path.read_text(encoding="utf-8"))):
            place = path.relative_to(ROOT).as_posix()
            catalog.add(text, locations=[(place, None)], auto_comments=[".".join(key)])
    return catalog


def _texts(value: object, *key: str) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each string with its key, which tells a translator who says it and when."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each, *key)
    elif isinstance(value, dict):
        for name, each in value.items():
            yield from _texts(each, *key, name)


def source_of(code: str) -> Path:
    return ROOT / "po" / f"{code}.po"


def read(code: str) -> Catalog:
    if not source_of(code).exists():
        return Catalog(
            code, header_comment="# Chaos Blackjack. See docs/developing/translating.md."
        )
    with source_of(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def merged(old: Catalog, template: Catalog) -> Catalog:
    new = Catalog(
        old.locale,
        header_comment=old.header_comment,
        project=template.project,
        version="1",
        msgid_bugs_address=" ",
        creation_date=_UNDATED,
        revision_date=_UNDATED,
        last_translator=old.last_translator,
        language_team=" ",
        fuzzy=False,
    )
    for wanted in _messages(template):
        message = new[wanted.id] = wanted.clone()
        message.flags = set()
        if had := _counterpart(wanted, old):
            message.string, message.user_comments = had.string, had.user_comments
            message.flags = had.flags & {"fuzzy"}
    return new


def compiled(catalog: Catalog) -> bytes:
    write_mo(file := io.BytesIO(), catalog)
    return file.getvalue()


def faults(catalog: Catalog, template: Catalog) -> list[str]:
    found = [f"obsolete: {message.id!r}" for message in catalog.obsolete.values()]
    found += [f"obsolete: {m.id!r}" for m in _messages(catalog) if not _counterpart(m, template)]
    for wanted in _messages(template):
        if fault := _fault(_counterpart(wanted, catalog), catalog.num_plurals):
            found.append(f"{fault}: {wanted.id!r}")
    return found


def _fault(message: Message | None, plurals: int) -> str:
    if message is None or not all(_forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    english, forms = _forms(message.id), _forms(message.string)
    if len(forms) != (plurals if message.pluralizable else 1):
        return "wrong number of plural forms"
    # The singular may spell its number out, or show it where English does not.
    always, ever = _fields(english[0]) & _fields(english[-1]), _fields("".join(english))
    try:
        sound = all(always <= _fields(form) <= ever for form in forms)
    except ValueError:
        return "unpaired brace"
    return "" if sound and _fields(forms[-1]) >= _fields(english[-1]) else "other fields"


def _messages(catalog: Catalog) -> list[Message]:
    return [message for message in catalog if message.id]


def _counterpart(message: Message, catalog: Catalog) -> Message | None:
    found = catalog.get(_forms(message.id)[0], message.context)
    return found if found and _forms(found.id) == _forms(message.id) else None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _fields(text: str) -> set[tuple[str, str | None]]:
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def main() -> bool:
    template, found = extract(), []
    for code in TRANSLATED:
        catalog = merged(read(code), template)
        with source_of(code).open("wb") as file:
            write_po(file, catalog, width=100, include_lineno=False)
        (ROOT / "resources" / "languages" / f"{code}.mo").write_bytes(compiled(read(code)))
        found += [f"{code}: {fault}" for fault in faults(catalog, template)]
    print(*found, f"{len(found)} to translate or mend", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
