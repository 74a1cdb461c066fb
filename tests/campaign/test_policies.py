"""The players that measure the balance, and the imagined rounds on which they decide."""

import pytest
from campaign.kit import FULL_DECK, held, play, seated

from chaos_blackjack.campaign.catalogue import entries
from chaos_blackjack.campaign.champions import FOE, tactics_of
from chaos_blackjack.campaign.doors import doors
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.run import Act, Stage, Stock, Take, Way
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.campaign.trials import COURSE, rules, standing
from chaos_blackjack.engine.cards import Mark, Suit
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.effects import measures_of
from chaos_blackjack.engine.hand import Hand, Status, best_total
from chaos_blackjack.engine.measures import Against, Fact, Scene, subject_of
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.payout import supposing
from chaos_blackjack.gods import God
from chaos_blackjack.simulation.betting import best_bet
from chaos_blackjack.simulation.hands import LOOKS, NO_CARD
from chaos_blackjack.simulation.imagined import imagine
from chaos_blackjack.simulation.outlook import chance
from chaos_blackjack.simulation.policies import POLICIES, greedy, play_run, sensible
from chaos_blackjack.simulation.returns import Returns, of_the_hand
from chaos_blackjack.simulation.rough_odds import odds_for
from chaos_blackjack.simulation.worth import worth

MARKED = tuple(card.marked([*Mark, "", ""][n % 11]) for n, card in enumerate(FULL_DECK))


def as_the_engine_holds_them(hands, count=150):
    for n in range(count):
        cards = tuple(LOOKS[code] for code in hands.cards[:, n] if code != NO_CARD)
        status = Status.BUST if hands.flags[Fact.BUST][n] else Status.STOOD
        yield Hand(cards, *best_total(c.value for c in cards), status, int(hands.stake[n]) * CHIP)


@pytest.mark.parametrize("policy", POLICIES)
def test_a_policy_finishes_a_run_and_repeats_it(policy):
    god = list(God)[list(POLICIES).index(policy) % 4]
    run = play_run(god, policy, 7)
    assert run.over and run == play_run(god, policy, 7)
    assert policy != "no-boons" or not run.record.taken


def test_every_measure_reads_imagined_hands_as_it_reads_real_ones():
    run = seated(deck=MARKED, god=God.SLAANESH)
    now = standing(run)._replace(bet=CHIP)
    hands = imagine(run.deck, rules(run), now).hands
    real = list(as_the_engine_holds_them(hands))
    for entry in entries():
        for measure in (m for effect in entry.effects for m in measures_of(effect)):
            beyond_the_hand = isinstance(measure, Against) or subject_of(measure) is Fact.POWERED
            if of_the_hand(measure) and not beyond_the_hand:
                read = [measure.read(Scene(now, hand)) for hand in real]
                assert hands.read(measure)[: len(real)].tolist() == read, entry.id


def test_imagined_wins_pay_what_the_dealer_would():
    run = seated(boons=held("flawless", "headsman", "hall-of-mirrors", "prism"), god=God.NURGLE)
    now = standing(run)._replace(
        bet=CHIP, power=standing(run).power._replace(effects=run.power.effects[:2])
    )
    rounds = imagine(run.deck, rules(run), now)
    pays, _ = Returns(rounds, now).nets()
    for n, hand in enumerate(as_the_engine_holds_them(rounds.hands)):
        if hand.status is Status.STOOD:
            paid = supposing(now, rules(run), hand, 1, 0)[-1].total
            assert pays[n] * CHIP == pytest.approx(paid, abs=4)


def test_the_rough_odds_are_those_of_an_endless_deck():
    win = odds_for(FULL_DECK, rules(seated())).win
    assert win[[6, 10], 16] == pytest.approx([0.4232, 0.2121], abs=1e-4)  # the dealer's busts


def test_a_boon_is_drafted_for_the_deck():
    hearts = tuple(card.resuited(Suit.HEARTS) for card in FULL_DECK)
    offers = {"offers": held("prism", "silken-cord"), "god": God.TZEENTCH, "trial": 7}
    assert sensible(seated(**offers)) == Take("prism")
    assert sensible(seated(deck=hearts, **offers)) == Take("silken-cord")


def test_a_boon_is_drafted_for_the_other_boons():
    def gain(*boons):
        return worth(seated(boons=held(*boons, "hall-of-mirrors"))) - worth(
            seated(boons=held(*boons))
        )

    assert gain("flawless") > 0.02 and gain("augury") == pytest.approx(0)


def test_a_pact_is_refused_on_the_brink_of_spawning():
    offer = {"stock": Stock(pact=PACTS["pact-of-fury"].pact), "boons": held("prism", "flawless")}
    assert sensible(seated(**offer)) is Act.SEAL
    assert sensible(seated(corruption=6, **offer)) is Act.BEGIN


def test_a_boon_is_drafted_for_the_next_champion():
    def gain(champion):
        champions = tuple(map(tactics_of, (champion, "KC", "KS", FOE)))
        run = seated(course=COURSE, trial=2, champions=champions)
        return worth(run._replace(boons=held("brass-collar"))) - worth(run)

    assert gain("QH") < gain("QC") - 0.05  # Valkia wins ties, whatever the collar says


def test_only_a_strong_build_dares_the_perilous_door():
    def way(*boons):
        run = seated(trial=3, boons=held(*boons), stage=Stage.DOORS)
        return sensible(run._replace(doors=doors(run)[:2])).way

    assert way() is Way.PLAIN
    assert way("prism", "flawless", "siren-song", "third-eye", "leeches") is Way.PERILOUS


def test_the_bet_follows_the_round_and_the_first_card():
    run = seated("fickle-moon", course=COURSE, trial=3)
    assert best_bet(run._replace(played=2))[1] > best_bet(run._replace(played=1))[1]
    ace, six = (next(card for card in FULL_DECK if card.rank == rank) for rank in "A6")
    assert best_bet(run, ace)[1] > best_bet(run, six)[1]


def test_a_stronger_build_has_the_better_chance():
    bare = seated(course=COURSE, trial=3)
    assert 0 < chance(bare) < chance(bare._replace(boons=held("prism", "flawless", "red-mist"))) < 1


def test_a_hand_is_played_by_the_card_that_is_shown():
    def move(shown):
        return sensible(play(f"TS TD 6C 7D {shown}", boon="augury")[0])

    assert move("KS") is Move.STAND and move("5S") in (Move.HIT, Move.DOUBLE)


@pytest.mark.parametrize("god", God)
def test_no_choice_before_the_deal_depends_on_the_seed(god):
    run = start(god, 1, "one")._replace(spoils=20)
    while run.stage is not Stage.HAND:
        command = sensible(run)
        assert isinstance(command, Take | Act) or sensible(run._replace(seed="OTHER")) == command
        run, _ = step(run, command)


def test_greedy_takes_the_largest_factor_and_bets_a_quarter():
    offers = held("prism", "silken-cord", "mirror")
    assert greedy(seated(offers=offers)) == Take("silken-cord")
    assert greedy(step(seated(), Act.BEGIN)[0]) == Bet(25 * CHIP)
