"""The tour's leg through the shrine: the first, a usual one, and one with the most to say."""

from run_driver import at_shrine, give, longest, put_run, stocked, turn_to

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.bound import BOUND, champion_of
from chaos_blackjack.campaign.champions import FURIES, champion_id
from chaos_blackjack.campaign.doors import doors
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.offers import with_offers
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.run import Act, Take
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.gods import God
from chaos_blackjack.views.ascension.shrine import Step


def shrine(tour):
    first = start(God.SLAANESH, 1, "TEST")
    with _at(tour, first) as game:
        game.app.navigator.show_ascension()
        tour.stop("first-shrine")
        game.press("1", "T")
        tour.stop("first-shrine-deck")
    second = step(first, Take(first.offers[0].id))[0]._replace(trial=2, spoils=7)
    with _at(tour, with_offers(stocked(second))) as game:
        game.app.navigator.show_ascension()
        tour.stop("second-shrine")
        game.press("1", "T")
        tour.stop("second-shrine-pact")
        game.press("N")
        tour.stop("second-shrine-deck")
    with _at(tour, _wordiest()) as game:
        game.app.navigator.show_ascension()
        _through_every_step(tour, game)


def _through_every_step(tour, game):
    tour.stop("shrine")
    game.press("1")
    tour.stop("shrine-selected")
    for key, name in (("T", "replace"), ("B", "boons"), ("V", "deck")):
        game.press(key)
        tour.dialog(name)
    game.press("K", "T", "1")
    tour.stop("shrine-pacts")
    give(game, Act.BIND)
    turn_to(game, Step.DECK)
    tour.stop("shrine-deck")
    game.press("N")
    tour.stop("shrine-marks")
    game.press("N")
    tour.stop("shrine-offerings")


def _wordiest():
    offers = longest(BOONS, "text", 3)
    held = longest({id: BOONS[id] for id in BOONS if id not in offers}, "name", 5)
    champion = champion_id(longest(FURIES, "text")[0])
    wares = [OFFERINGS[id].bend for id in longest(OFFERINGS, "text", 4)]
    state = {"spoils": 12, "corruption": 3, "offerings": tuple(wares[2:])}
    run = at_shrine("khorne", held, champion, offers, **state)._replace(trial=3)
    pact = max(PACTS.values(), key=lambda each: len(each.gift.text + each.mutation.text)).pact
    captive = champion_of(longest(BOUND, "text")[0])
    goods = {"pact": pact, "wares": tuple(wares[:2]), "marks": longest(MARKS, "text", 3)}
    return stocked(run._replace(doors=doors(run)), captive, **goods)


def _at(tour, run):
    folders = tour.new_save("Ann")
    put_run(folders, run)
    return tour.playing(folders)
