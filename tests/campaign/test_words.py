"""A sentence takes every number from its effects, and the manual takes its tables from both."""

import re
import runpy
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest

from chaos_blackjack import assets
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.engine.effects import Bend, Pays
from chaos_blackjack.engine.measures import Fact, Is
from chaos_blackjack.words.bends import bend_art, bend_text, fields_of

ENTRIES = [*BOONS.values(), *CHAMPIONS.values(), *POWERS.values()]
NUMBERS = re.compile(
    r"\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|twice|thrice|half|triple)\b", re.I
)
SWITCHES = {"True", "ties", "twists_last"}
"""Not amounts, and so told in words."""


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.id)
def test_a_sentence_states_every_number_of_its_effects_and_none_of_its_own(entry):
    parts = list(Formatter().parse(entry.text))
    assert not NUMBERS.search(" ".join(words for words, *_ in parts))
    numbers = {
        name
        for name, text in fields_of(entry.effects).items()
        if not {name, text} & SWITCHES and text != "0"
    }
    if entry in POWERS.values():
        numbers.remove("power_cost")  # it is shown beside the sentence
    assert {name for _, name, *_ in parts if name} == numbers
    assert entry.text.endswith(".") and ". " not in entry.text


@pytest.mark.parametrize(
    ("boon", "text"),
    [
        ("headsman", "Wins pay +1.25 stakes for each Jack, Queen or King in the hand."),
        ("blood-tithe", "Wins pay +1 stake for each ♥ in the hand."),
        ("exquisite-pain", "Wins pay ×2, but losses cost ×1.5."),
        ("bloat", "4 cards without busting win at once, at 3:1."),
        ("sacred-six", "Each 6 in the hand earns 2 favour, and pays +3 stakes in a win."),
    ],
)
def test_sentences(boon, text):
    assert bend_text(BOONS[boon].bend) == text


def test_a_held_boon_is_told_with_its_own_numbers_and_never_with_a_sentence_that_is_untrue():
    older = Bend("flesh-hound", (Pays(times=50, when=Is(Fact.CARDS, 9)),))
    assert bend_text(older) == "Wins with exactly 9 cards pay ×50."
    for other in (Pays(times=2, when=Is(Fact.TOTAL, 3)), Pays(stakes=2, when=Is(Fact.CARDS, 3))):
        assert "no longer grant" in bend_text(older._replace(effects=(other,)))


def test_each_boon_and_power_has_its_own_icon():
    ids = [*BOONS, *(power.id for power in POWERS.values())]
    icons = {(assets.ROOT / f"{bend_art(each)}.svg").read_text("utf-8") for each in ids}
    assert len(icons) == len(ids)
    for icon in icons:
        assert ElementTree.fromstring(icon).get("viewBox") == "0 0 100 100"
        assert "<text" not in icon


def test_the_manuals_tables_are_as_the_script_writes_them():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "ascension_tables.py"))
    manual = script["MANUAL"].read_text("utf-8")
    assert script["rewritten"](manual) == manual, "run scripts/ascension_tables.py"
    assert script["rewritten"](manual.replace("×2.5", "×50")) != manual.replace("×2.5", "×50")
