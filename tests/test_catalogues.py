"""Each translation is whole and sound, and the game carries it as it stands."""

import io
import runpy
from pathlib import Path

import pytest
from babel.messages import Catalog
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po
from pseudo import catalog

from chaos_blackjack import assets

SCRIPT = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "messages.py"))
each_language = pytest.mark.parametrize("code", SCRIPT["TRANSLATED"])


def _entries(compiled):
    return {
        (each.context, str(each.id)): each.string
        for each in read_mo(io.BytesIO(compiled))
        if each.id
    }


@each_language
def test_every_message_is_translated(code):
    assert SCRIPT["faults"](SCRIPT["read"](code), catalog()) == [], "run scripts/messages.py"


@each_language
def test_the_compiled_catalogue_is_its_source(code):
    shipped = (assets.ROOT / "languages" / f"{code}.mo").read_bytes()
    fresh = SCRIPT["compiled"](SCRIPT["read"](code))
    assert _entries(shipped) == _entries(fresh), "run scripts/messages.py"
    assert assets.catalogue(code).info()["language"] == code


PLURAL = 'msgid "One deck"\nmsgid_plural "{decks:,} decks"\n'
SOUND = PLURAL + 'msgstr[0] "Ein Deck"\nmsgstr[1] "{decks:,} Decks"\n'


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        (SOUND, []),
        ("", ["missing"]),
        (PLURAL + 'msgstr[0] "Ein Deck"\nmsgstr[1] ""\n', ["missing"]),
        ("#, fuzzy\n" + SOUND, ["fuzzy"]),
        (SOUND + '\nmsgid "Gone"\nmsgstr "Weg"\n', ["obsolete"]),
        (SOUND + '\n#~ msgid "Gone"\n#~ msgstr "Weg"\n', ["obsolete"]),
        ('msgid "One deck"\nmsgstr "Ein Deck"\n', ["obsolete", "missing"]),
        (SOUND.replace("{decks:,} Decks", "Decks"), ["other fields"]),
        (SOUND.replace("{decks:,} Decks", "{decks} Decks"), ["other fields"]),
        (SOUND.replace("Ein Deck", "{eins} Deck"), ["other fields"]),
        (SOUND.replace("Ein Deck", "{ Deck"), ["unpaired brace"]),
    ],
)
def test_an_unsound_entry_is_noticed(text, faults):
    template = Catalog()
    template.add(("One deck", "{decks:,} decks"))
    found = SCRIPT["faults"](read_po(io.StringIO(text), "de"), template)
    assert [line.partition(":")[0] for line in found] == faults
