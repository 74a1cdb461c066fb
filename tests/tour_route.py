"""The tour's stops at the doors and in every encounter."""

from run_driver import at_doors, at_encounter, carrying, longest, put_run

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.doors import PERILS
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.run import Door, Way
from chaos_blackjack.engine.standing import SPAWNING


def route(tour):
    run, peril = at_doors(trial=7, corruption=3), PERILS[longest(PERILS, "text")[0]]
    plain, _peril, encounter = run.doors
    doors = (plain, Door(Way.PERILOUS, peril.id, (peril.bend,)), encounter)
    runs = {"doors": run._replace(doors=doors)}
    for place, name in enumerate(ENCOUNTERS):
        corruption = SPAWNING - 1 if place % 3 == 1 else 3
        runs[name] = at_encounter(name, boons=longest(BOONS, "text", 2), corruption=corruption)
    runs["full-pockets"] = carrying(
        at_encounter("pedlar", spoils=9), *longest(OFFERINGS, "text", 2)
    )
    folders = tour.new_save("Ann")
    with tour.playing(folders) as game:
        for name, run in runs.items():
            put_run(folders, run)
            game.app.navigator.show_ascension()
            game.press("1")
            tour.stop(f"route-{name}")
        game.press("T")
        tour.dialog("route-swap")
