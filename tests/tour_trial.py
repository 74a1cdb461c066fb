"""The tour's stops in Ascension's trials."""

from contextlib import contextmanager

import pytest
from run_driver import (
    at_shrine,
    carrying,
    longest,
    made_boon,
    near_tribute,
    put_run,
    stack,
    with_marked,
)

from chaos_blackjack import assets
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.bound import BOUND
from chaos_blackjack.campaign.champions import CHAMPIONS, FOE, FURIES, champion_id
from chaos_blackjack.campaign.doors import PERILS
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.run import Door, Record, Way
from chaos_blackjack.campaign.trials import TRIALS, terms
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.effects import Deed, Earns, Goods, Leads, Pays, Term, deed_of
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.language import _

BOONS_HELD = longest(BOONS, "name", 5)
WIN, LOSS = "KS 9S QH 8S 6S 2S", "KS TD 8H QS 6S 2S"


@contextmanager
def _seated(tour, cards, run):
    """Before the first bet."""
    folders = tour.new_save("Ann")
    put_run(folders, run)
    with tour.playing(folders, prompts=False) as game, pytest.MonkeyPatch.context() as monkey:
        stack(monkey, cards)
        game.app.navigator.show_ascension()
        game.press("Return", "T")
        yield game


def _paying(*effects):
    return tuple(made_boon(*effects, name=name) for name in BOONS_HELD)


def trials(tour):
    run = at_shrine("tzeentch", BOONS_HELD, favour=9, corruption=4, spoils=7)
    run = carrying(with_marked(run, KS=Mark.BRASS), *longest(OFFERINGS, "name", 2))
    pact = next(iter(PACTS.values()))
    gifts = (*run.gifts, pact.gift.bend, pact.mutation.bend, BOUND["bound-KH"].bend)
    gifts += (made_boon(Leads()),)
    peril = PERILS[longest(PERILS, "text")[0]]
    door, record = (
        Door(Way.PERILOUS, peril.id, (peril.bend,)),
        Record(route=((3, Way.ENCOUNTER, ""),)),
    )
    with _seated(tour, WIN, run._replace(trial=5, door=door, gifts=gifts, record=record)) as game:
        tour.stop("trial-bet")
        game.press("B")
        tour.dialog("trial-holdings")
        game.press("Return")
        tour.stop("trial-hand")
        game.press("F")
        tour.stop("twist")
        game.press("Esc", "C", "L")
        tour.stop("trial-panels")
        game.press("S")
        tour.stop("trial-panels-result")
    with _seated(tour, WIN, near_tribute(at_shrine(champion=FOE, trial=TRIALS))) as game:
        game.press("Return", "S")
        tour.stop("last-trial")
        game.dialog.accept()
        tour.stop("daemonhood")
    change = PACTS["pact-of-change"]
    full = at_shrine("slaanesh", longest(BOONS, "name", 6), FOE, trial=TRIALS, favour=9)
    full = full._replace(gifts=(change.gift.bend, change.mutation.bend, *gifts))
    with _seated(tour, WIN, full) as game:
        game.press("Return")
        tour.stop("six-boons")
        game.press("C")
        tour.stop("six-boons-coach")
    far = at_shrine(champion="QS", trial=TRIALS + 14)._replace(boons=_paying(Pays(times=5.5)))
    with _seated(tour, WIN, far._replace(purse=terms(far).tribute // 3)) as game:
        game.press("E")
        tour.stop("endless-bet")
        game.press("Return", "S")
        tour.stop("endless-enraged")


def champions(tour):
    both = {id: len(CHAMPIONS[champion_id(id)].text + FURIES[id].text) for id in FURIES}
    wordiest = champion_id(max(both, key=both.get))
    lines = [
        line for each in assets.text("champions").values() for n in each.values() for line in n
    ]
    for champion in dict.fromkeys((wordiest, champion_id(longest(FURIES, "text")[0]), "QD")):
        run = at_shrine("slaanesh", champion=champion)._replace(boons=_paying(Term("offers")))
        now = terms(run)
        run = run._replace(purse=now.tribute * now.temper // 100 - CHIP)
        with _seated(tour, WIN, carrying(run, *longest(OFFERINGS, "text", 2))) as game:
            game.page.view.say(max(map(_, lines), key=len))
            tour.stop(f"champion-{champion}")
            game.press("Return", "C")
            tour.stop(f"champion-{champion}-coach")
            game.press("S")
            tour.stop(f"champion-{champion}-enraged")
            game.press("Return")
            tour.stop(f"champion-{champion}-enraged-bet")
            game.app.navigator.show_chronicle()
            game.click(game.page.tabs.buttons()[2])
            game.page.rounds.view.list.setFocus()
            game.press("Return")
            tour.stop(f"champion-{champion}-replay")
            game.press("End")
            tour.stop(f"champion-{champion}-replay-end")


def tallies(tour):
    run = at_shrine(champion="JC", trial=4)._replace(boons=_paying(Pays(stakes=0.25, times=1.1)))
    with _seated(tour, "KS 9S KD 8S QS QD JS JD", run) as game:
        game.press("Return", "P", "P")
        tour.stop("three-hands")
        game.press("S", "S", "S")
        tour.stop("three-tallies")
    rescues = [id for id, each in OFFERINGS.items() if deed_of(each.bend) is Deed.RESCUE]
    run = carrying(at_shrine("nurgle", favour=9), rescues[0])
    with _seated(tour, "KS 9S 2H 8S 3D QS 4S", run) as game:
        game.press("Return", "H", "H", "Q")
        tour.stop("rescue")
    with _seated(tour, "AS 9S AH 8S", at_shrine()) as game:
        game.press("Return")
        tour.stop("aces")
    reach = (made_boon(Term("twist_reach", to=2)),)
    run = near_tribute(at_shrine("tzeentch", champion="QH", favour=9)._replace(boons=reach))
    with _seated(tour, "KS 9S 5H 8S 6S", run) as game:
        game.press("Return", "F")
        tour.stop("wide-twist")
        game.press("2", "T", "H", "S")
        tour.stop("trial-passed")
    run = at_shrine(champion="JC")
    with _seated(tour, LOSS, run._replace(purse=terms(run).min_bet)) as game:
        game.press("Return", "S")
        tour.stop("trial-forgiven")
    with _seated(tour, LOSS, at_shrine(trial=7, played=14, reprieves=1)) as game:
        game.press("Return", "S")
        tour.stop("out-of-reach")
        game.press("K")
        tour.dialog("concede")
    taint = (made_boon(Earns(1, goods=Goods.CORRUPTION)),)
    with _seated(tour, LOSS, at_shrine(corruption=SPAWNING - 1)._replace(boons=taint)) as game:
        game.press("Return", "S")
        tour.stop("corrupted")
