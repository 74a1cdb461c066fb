"""Every feat, earned and narrowly missed, and what a run adds to the collection."""

import pytest
from campaign.kit import COURSE, FULL_DECK, held, marked, play, seated

from chaos_blackjack import assets
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.bound import BOUND
from chaos_blackjack.campaign.catalogue import entries
from chaos_blackjack.campaign.collection import with_finds, with_winners
from chaos_blackjack.campaign.doors import doors
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.feats import done
from chaos_blackjack.campaign.feats.runs import FEATS, advanced, unlocked_by
from chaos_blackjack.campaign.feats.tables import TABLE_FEATS, Showing
from chaos_blackjack.campaign.offers import stock
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.progress import Best, Progress, Unlocked, Win
from chaos_blackjack.campaign.run import Act, Enter, Record, Stage, Stock, Way
from chaos_blackjack.campaign.steps import step
from chaos_blackjack.engine import round as machine
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.effects import Bend, Earns, Goods, Pays
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON
from chaos_blackjack.engine.shoe import new_shoe
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.gods import God
from chaos_blackjack.records.honours import FEATS_FOR_BACK
from chaos_blackjack.records.settings import CardBack
from chaos_blackjack.words.collection import RelicShelf, Renown, relics
from chaos_blackjack.words.feats import feat_text

WIN, LOSS = "KS 9S QS 8S", "KS 9S 7S QS"


def number(feat):
    [only] = FEATS[feat].numbers.values()
    return only


def after_round(cards=WIN, words="stand", progress=None, **state):
    run, events = play(cards, words, **state)
    return advanced(progress or Progress(), run, *picture_of(events).seats)


def meeting(trial=1, short=0, **state):
    """A win of 10 chips meets the tribute exactly, unless the purse is `short`."""
    purse = COURSE[min(trial, len(COURSE)) - 1].tribute - 10 * CHIP - short
    if trial > len(COURSE):
        purse = COURSE[-1].tribute * 1000 * (not short) + 100 * CHIP
    plain = seated(champion="JD").champions  # whose rule touches no payout
    return after_round(**{"trial": trial, "purse": purse, "champions": plain} | state)


def sealing(pacts):
    run = seated()
    for pact in list(PACTS.values())[:pacts]:
        offered = Stock(pact=pact.pact._replace(corruption=0))
        run, _ = step(run._replace(stock=offered), Act.SEAL)
    return advanced(Progress(), run._replace(stock=stock(run)))


def binding(champions):
    run = seated()
    for captive in list(BOUND.values())[:champions]:
        run, _ = step(run._replace(stock=Stock(captive=captive.bend)), Act.BIND)
    return advanced(Progress(), run)


def paying(*effects):
    return (Bend("flawless", effects),)


def drawing(cards, marks=0):
    """A hand of so many cards, against a dealer who holds a mark too, and busts."""
    first, second, *more = own = ["2S", "2H", "2D", "2C", "3S", "3H"][:cards]
    deck = marked(**dict.fromkeys((*own[:marks], "KS"), "gilt"))
    dealt = " ".join((first, "KS", second, "6S", *more, "QS"))
    return after_round(dealt, "hit " * len(more) + "stand", deck=deck)


def perils(short):
    trials = range(3, 3 + 2 * number("daredevil"), 2)
    route = tuple((trial, Way.PERILOUS, "") for trial in trials)
    return meeting(trials[-1], short, record=Record(route=route))


def holding(gods):
    boons = (next(boon.id for boon in BOONS.values() if boon.god is god) for god in gods)
    return advanced(Progress(), seated(boons=held(*boons)))


def winning(god=God.KHORNE, tier=1, earlier=(), short=0):
    progress = Progress(tuple(Win(each, 1) for each in earlier))
    return meeting(len(COURSE), short, god=god, tier=tier, progress=progress)


def finding(boons):
    *known, new = list(BOONS)[:boons]
    return advanced(Progress(found=tuple(known)), seated(offers=held(new)))


def at_table(rules, cards, words, streak=0):
    state, events = machine.begin(rules, new_shoe(rules, 1, parse_cards(cards)), [100 * CHIP])
    for command in (Bet(10 * CHIP), *map(Move, words.split())):
        state, more = machine.step(state, command)
        events += more
    [seat] = picture_of(events).seats
    assert all(hand.settled for hand in seat.hands)
    return Progress().with_feats(done(TABLE_FEATS[rules.table], Showing(seat, streak)))


CASES = {
    "first-tribute": lambda miss: meeting(short=miss),
    "giant-killer": lambda miss: meeting(2 + miss),
    "signed": lambda miss: sealing(1 - miss),
    "halfway": lambda miss: meeting(number("halfway"), miss),
    "sold-out": lambda miss: sealing(number("sold-out") - miss),
    "last-breath": lambda miss: meeting(played=COURSE[0].rounds - 1 - miss),
    "swollen": lambda miss: drawing(number("swollen") - miss),
    "short-work": lambda miss: meeting(2, played=number("short-work") - 1 + miss),
    "to-the-bone": lambda miss: after_round(deck=FULL_DECK[: number("to-the-bone") + miss]),
    "marked-cards": lambda miss: drawing(number("marked-cards") + 1, number("marked-cards") - miss),
    "windfall": lambda miss: after_round(boons=paying(Pays(times=number("windfall") - miss / 10))),
    "lavish": lambda miss: meeting(purse=number("lavish") * COURSE[0].tribute - 10 * CHIP - miss),
    "gaoler": lambda miss: binding(number("gaoler") - miss),
    "daredevil": perils,
    "faithless": lambda miss: holding(list(God)[miss:]),
    "brink": lambda miss: meeting(corruption=number("brink") - miss),
    "too-many-gifts": lambda miss: after_round(
        LOSS,
        boons=paying(Earns(1, Result.LOSE, goods=Goods.CORRUPTION)),
        corruption=SPAWNING - 1 - miss,
        purse=10 * CHIP,
        reprieves=0,
    ),
    "beyond": lambda miss: meeting(number("beyond"), miss),
    "well-read": lambda miss: finding(number("well-read") - miss),
    **{
        f"prince-of-{god}": lambda miss, god=god: winning(god.rival if miss else god) for god in God
    },
    "undivided": lambda miss: winning(earlier=list(God)[1 + miss :]),
    "high-seat": lambda miss: winning(tier=number("high-seat") - miss),
    "crowned": lambda miss: winning(tier=number("crowned"), short=miss),
    "long-way": lambda miss: at_table(
        CHAOS, "5S 9S 6S 8S TD" if miss else "2S 9S 3S 8S 6D TD", "hit " * (2 - miss)
    ),
    "favoured": lambda miss: at_table(CHAOS, WIN, "stand", number("favoured") - miss),
    "full-hand": lambda miss: at_table(
        PONTOON, "2S 9S 3S 8S 4D 5D 6D TD TH", "hit hit stand" if miss else "hit hit hit"
    ),
    "by-a-whisker": lambda miss: at_table(
        PONTOON, "5S KS 6S QS TD TH" if miss else "5S KS 6S QS 9D TH", "hit stand"
    ),
    "twice-as-sure": lambda miss: at_table(
        CASINO, "5S 9S 6S 8S 9D", "hit stand" if miss else "double"
    ),
    "many-headed": lambda miss: at_table(
        CASINO, "8S 9S 8D 8H TD 9D" if miss else "8S 9S 8D 8H TD TH", "split stand stand"
    ),
}


@pytest.mark.parametrize("feat", FEATS)
def test_a_feat_is_earned_and_narrowly_missed(feat):
    earned, missed = CASES[feat](0), CASES[feat](1)
    assert feat in earned.feats and feat not in missed.feats
    if prize := FEATS[feat].prize:
        assert prize in earned.unlocks and prize not in missed.unlocks


@pytest.mark.parametrize("feat", FEATS.values(), ids=FEATS)
def test_a_feat_states_its_numbers_once_and_has_a_picture(feat):
    assert not any(map(str.isdigit, feat.text))
    assert all(str(each) in feat_text(feat) for each in feat.numbers.values())
    assert (assets.ROOT / f"{feat.art}.svg").is_file()


def test_all_that_is_locked_has_one_feat_and_the_last_back_needs_them_all():
    locked = [each.id for each in (*entries(), *ENCOUNTERS.values()) if each.locked]
    assert sorted(feat.prize for feat in FEATS.values() if feat.prize) == sorted(locked)
    assert set(FEATS_FOR_BACK) == set(CardBack)
    assert max(FEATS_FOR_BACK.values()) == len(FEATS) >= 24


def test_a_thin_deck_counts_only_once_it_cannot_be_undone():
    thin = seated(deck=FULL_DECK[: number("to-the-bone")])
    assert "to-the-bone" not in advanced(Progress(), thin).feats


def test_a_feat_is_earned_once():
    once = meeting()
    assert meeting(progress=once).since(once) == Unlocked()


def test_what_a_win_would_bring_is_what_it_brings():
    promised, brought = unlocked_by(Progress(), Win(God.NURGLE, 1)), winning(God.NURGLE)
    assert (promised.feats, promised.content, promised.tier) == (
        ("prince-of-nurgle",),
        ("rebirth",),
        2,
    )
    assert {*promised.feats} <= {*brought.feats} and brought.top_tier == promised.tier
    assert unlocked_by(brought, Win(God.NURGLE, 1)) == Unlocked()


def test_the_endless_best_is_a_patrons_furthest_trial_passed():
    def reaching(progress, trial, god=God.KHORNE):
        return progress.after(seated(god=god, trial=trial))

    first = len(COURSE) + 1
    assert reaching(Progress(), first).bests == ()
    progress = reaching(reaching(Progress(), first + 2), first + 1, God.NURGLE)
    assert reaching(progress, first + 1) == progress
    further = reaching(progress, first + 3)
    assert set(further.bests) == {Best(God.KHORNE, first + 2, 1), Best(God.NURGLE, first, 1)}


def test_what_is_offered_is_found_but_an_encounter_must_be_entered():
    run = seated(trial=3, offers=held("mirror"))
    run = run._replace(stock=stock(run), doors=doors(run))
    found, encounter = with_finds(Progress(), run).found, run.doors[-1].id
    assert {"mirror", run.stock.pact.gift.id, run.stock.wares[0].id} <= set(found)
    assert not {encounter, *(each.calm.id for each in run.champions)} & set(found)
    run, _ = step(run._replace(stage=Stage.DOORS), Enter(Way.ENCOUNTER))
    assert encounter in with_finds(Progress(), run).found


def test_the_collection_tells_of_each_thing_only_what_is_known():
    run = seated("mirror", deck=marked(KS="brass"), offers=held("prism"))
    progress = with_winners(with_finds(Progress(), run), run, ["war-horn"])
    shown = {each.id: each for each in relics(progress) if each.shelf is not RelicShelf.FEATS}
    for name in ("mirror", "mark-brass", "war-horn", run.champions[0].calm.id):
        assert shown[name].renown is Renown.WON
    assert (shown["prism"].renown, shown["prism"].name) == (Renown.FOUND, "Prism")
    assert (shown["vanity"].renown, shown["vanity"].answers("vanity")) == (Renown.UNFOUND, False)
    assert shown["rebirth"].renown is Renown.LOCKED and "Prince of Flies" in shown["rebirth"].text
