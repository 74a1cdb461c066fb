"""A sentence takes every number from its effects, and the manual takes its tables from both."""

import json
import re
import runpy
from pathlib import Path
from string import Formatter

import pytest
from campaign.kit import first_card, marked, play, seated

from chaos_blackjack import assets
from chaos_blackjack.campaign.bound import BOUND
from chaos_blackjack.campaign.catalogue import entries
from chaos_blackjack.campaign.deck import changed, with_swap
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.run import Stage
from chaos_blackjack.campaign.trials import standing
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.commands import Move, Offer
from chaos_blackjack.engine.effects import Bend, Change, Pays
from chaos_blackjack.engine.measures import Fact, Is
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.gods import God
from chaos_blackjack.storage.codec import decode
from chaos_blackjack.words.bends import bend_text, fields_of
from chaos_blackjack.words.reckoning import accounts
from chaos_blackjack.words.route import bends_at_stake
from chaos_blackjack.words.runs import brief_power_text, fate_text, summary
from chaos_blackjack.words.shrine import consequences, displaced_leads

NUMBERS = re.compile(
    r"\d|\b(two|three|four|five|six|seven|eight|nine|ten|twice|thrice|half|triple)\b", re.I
)
SWITCHES = {"True", "False", "ties", "twists_last"}
"""Not amounts, and so told in words."""


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.id)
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
    if entry in BOUND.values():
        numbers.remove("round")  # a sentence that they all share tells of it
    assert {name for _, name, *_ in parts if name} == numbers
    assert entry.text.endswith(".")


def test_what_a_run_of_the_first_release_holds_still_has_its_sentence():
    released = json.loads((assets.ROOT / "saves/bends-of-format-1.json").read_bytes())
    texts = {
        name: bend_text(decode(json.dumps([name, effects]), Bend))
        for name, (_suit, effects) in released.items()
    }
    assert not [name for name, text in texts.items() if "no longer grant" in text]
    assert texts["headsman"] == "Wins pay +1.25 stakes for each Jack, Queen or King in the hand."
    assert texts["blood-tithe"] == "Wins pay +1 stake for each ♥ in the hand."
    assert texts["craving"] == "Wins pay ×1.75, but each costs 1 favour."
    assert texts["bloat"] == "4 cards without busting win at once, at 3:1."


def test_a_held_boon_is_told_with_its_own_numbers_and_never_with_a_sentence_that_is_untrue():
    older = Bend("flesh-hound", (Pays(times=50, when=Is(Fact.CARDS, 9)),))
    assert bend_text(older) == "Wins with exactly 9 cards pay ×50."
    for other in (Pays(times=2, when=Is(Fact.TOTAL, 3)), Pays(stakes=2, when=Is(Fact.CARDS, 3))):
        assert "no longer grant" in bend_text(older._replace(effects=(other,)))


def test_the_manuals_tables_are_as_the_script_writes_them():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "ascension_tables.py"))
    for page, tables in script["PAGES"].items():
        manual = page.read_text("utf-8")
        assert script["rewritten"](manual, tables()) == manual, "run scripts/ascension_tables.py"
        wrong = manual.replace("| --- |\n", "| --- |\n| ×50 |\n")
        assert script["rewritten"](wrong, tables()) != wrong


def test_a_better_blackjack_is_credited_to_its_pact_and_any_other_gift_tells_what_it_does():
    perfection, beak = PACTS["pact-of-perfection"].gift.bend, PACTS["pact-of-change"].mutation.bend
    run = play("AS 9D KH 9C", gifts=(perfection, beak))[0]
    told = {account.source: account for account in accounts(run)}
    assert told[perfection.id].chips == run.purse - 100 * CHIP > 15 * CHIP
    assert (told[beak.id].figure, told[beak.id].text) == ("", "Trials are 2 rounds shorter.")


def test_nothing_is_blamed_for_more_than_the_purse_held():
    state = {"god": God.SLAANESH, "favour": 9}
    run = play("TH TD 5H 7D KH", "power", bet=70, **state)[0]
    assert (run.purse, run.record.earning("power-slaanesh").chips) == (0, -30 * CHIP)


def test_an_offering_is_credited_at_the_ending():
    horn = OFFERINGS["war-horn"].bend
    run = play("KS 9D QH 9C", [Offer(horn.id), Move.STAND], offerings=(horn,))[0]
    assert accounts(run)[0][1::2] == ("War Horn · Offering", 20 * CHIP)


def test_a_captive_says_whose_place_it_would_take():
    valkia, dechala = BOUND["bound-QH"].bend, BOUND["bound-QS"].bend
    assert not list(displaced_leads(seated(), dechala))
    [aside] = displaced_leads(seated(gifts=(valkia,)), dechala)
    assert aside.text.startswith("When both are due, it picks your first card in place of Valkia")
    deck = marked(QH="bound", QS="bound")
    assert str(first_card(gifts=(valkia, dechala), deck=deck, played=4)) == "QS"


def test_only_corruption_makes_a_spawn():
    lost = seated(stage=Stage.SPAWN, trial=3, corruption=SPAWNING - 1)
    assert (summary(lost).title, fate_text(lost)) == ("Forsaken", "Forsaken in trial 3")
    assert fate_text(lost._replace(corruption=SPAWNING)) == "Chaos spawn in trial 3"


def test_a_boon_that_cost_chips_also_tells_how_often_it_acted():
    run = play("KS 9D QH 9C 8S", "stand", boon="siren-song")[0]
    [song] = (account for account in accounts(run) if account.source == "siren-song")
    assert song.chips < 0 and song.name == "Siren Song · Acted 1 time"


def test_the_powers_brief_text_only_names_the_boons_that_change_it():
    now = standing(seated("encore", god=God.SLAANESH))
    assert brief_power_text(now).endswith("a loss costs ×2. See also Encore.")


def test_a_choice_explains_a_mark_that_it_gives_and_not_one_that_a_card_keeps():
    run = seated(deck=marked(KS="brass"))
    king, plain = (next(card for card in run.deck if str(card) == name) for name in ("KS", "QS"))

    def explained(*change):
        after = with_swap(run, *changed(run, *change))
        return [bend.id for bend, _text in bends_at_stake(run, after)]

    assert explained(king, Change.RESUIT) == []
    assert explained(plain, Change.MARK, Mark.BRASS) == ["mark-brass"]


@pytest.mark.parametrize(
    ("then", "said"), [(9, "Corruption: 7 → 9 of 10"), (10, "It would make a spawn of you.")]
)
def test_a_choice_says_why_too_much_corruption_bars_it(then, said):
    asides = consequences(seated(corruption=7), seated(corruption=then))
    assert [aside.text for aside in asides] == [said]
