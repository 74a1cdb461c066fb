"""The tour's stops at the start screen, the collection and every kind of ending."""

from contextlib import closing

from PySide6.QtWidgets import QScrollArea
from run_driver import at_shrine, longest

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.bound import BOUND
from chaos_blackjack.campaign.champions import endless_champions
from chaos_blackjack.campaign.deck import starting_deck, with_marks
from chaos_blackjack.campaign.doors import PERILS
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.feats.runs import FEATS
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.progress import Best, Finished, Progress, Unlocked, Win, cause
from chaos_blackjack.campaign.run import Earning, Record, Stage, Way
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import TRIALS
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.runs import Runs, SavedRun
from chaos_blackjack.words.collection import RelicShelf, relics


def veteran(share=1):
    """One who has found so much of everything."""
    things = [
        each.id
        for each in relics(Progress())
        if each.shelf not in (RelicShelf.FEATS, RelicShelf.BACKS)
    ]
    found = tuple(name for place, name in enumerate(things) if place * 0.618 % 1 < share)
    wins = (Win(God.KHORNE, len(TIERS) - 3), Win(God.TZEENTCH, len(TIERS) - 2))
    bests = (Best(God.TZEENTCH, TRIALS + 4, 2),)
    feats = [feat for place, feat in enumerate(FEATS.values()) if place * 0.618 % 1 < share]
    feats += [FEATS[name] for name in ("prince-of-khorne", "high-seat")]
    return Progress(wins, found=found, won_with=found[::3], bests=bests).with_feats(feats)


def long_run(god, **state):
    held = longest(BOONS, "name", 5)
    pact, bound = (
        PACTS[longest({id: p.gift for id, p in PACTS.items()}, "name")[0]],
        BOUND["bound-KC"],
    )
    deck = tuple(
        card.marked(list(Mark)[card.id % 8]) if card.id % 7 == 0 else card
        for card in starting_deck(God(god))
    )
    earnings = [Earning(boon, 123_456 * CHIP // 3**place) for place, boon in enumerate(held[:3])]
    earnings += [Earning(held[3], acts=17), Earning(pact.mutation.id, -4_321 * CHIP)]
    route = (
        (3, Way.PERILOUS, longest(PERILS, "name")[0]),
        (5, Way.ENCOUNTER, longest(ENCOUNTERS, "name")[0]),
    )
    record = Record(112, 58, 45_678 * CHIP, 21, (*held, "mirror"), tuple(earnings), route)
    gifts = (pact.gift.bend, pact.mutation.bend, bound.bend)
    run = with_marks(at_shrine(god, held, deck=deck, record=record, gifts=gifts, **state))
    return run._replace(champions=endless_champions(run))


def reasons(tour):
    folders = tour.new_save("Ann")
    feats = ("giant-killer", "halfway", "gaoler", "prince-of-nurgle")
    endings = {
        "won": (
            long_run("nurgle", trial=TRIALS, stage=Stage.DAEMON),
            Unlocked(("rebirth",), 2, feats, (2, 3, 4, 5)),
        ),
        "endless": (long_run("khorne", trial=TRIALS + 4, stage=Stage.SPAWN), Unlocked(best=True)),
        "corrupted": (
            long_run("slaanesh", trial=6, stage=Stage.SPAWN, corruption=SPAWNING),
            Unlocked(feats=("too-many-gifts",), counts=(7,)),
        ),
        "early": (at_shrine("tzeentch", stage=Stage.SPAWN), Unlocked()),
    }
    with closing(Database.open(folders.save)) as database:
        runs = Runs(database, 1)
        for run, unlocked in reversed(endings.values()):
            runs.record(Finished(run, cause(run), unlocked), 1_700_000_000)
    with tour.playing(folders) as game:
        runs, navigator = Runs(game.context.database, 1), game.app.navigator
        navigator.show_ascension()
        tour.stop("newcomers-start")
        for name, progress in {"part": veteran(0.55), "whole": veteran()}.items():
            runs.save_progress(progress)
            navigator.show_ascension()
            if name == "part":
                game.click(game.page.rungs[5])
                game.click(game.page.patrons.tiles[God.TZEENTCH])
                tour.stop("veterans-start")
            game.click(_("Collection"))
            page = game.page
            for shelf, tile in page.shelves.items():
                game.click(tile)
                texts = [len(each.text) for each in page.case.relics]
                page.case.setCurrentRow(texts.index(max(texts)))
                tour.stop(f"collection-{name}-{shelf.name.lower()}")
        page.search.setText("?!")
        tour.stop("collection-nothing")
        runs.save_progress(veteran(0.55))
        for name, (run, unlocked) in endings.items():
            runs.save(SavedRun(run, unlocked=unlocked))
            navigator.show_ascension()
            tour.stop(f"ending-{name}")
            bar = game.page.findChild(QScrollArea).verticalScrollBar()
            if bar.maximum():
                bar.setValue(bar.maximum())
                tour.stop(f"ending-{name}-foot")
        navigator.show_chronicle()
        game.click(_("Ascension"))
        tour.stop("past-run-reckoning")
