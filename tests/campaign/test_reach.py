"""When a tribute is out of reach, and conceding it."""

import pytest
from campaign.kit import COURSE, play

from chaos_blackjack.campaign.legal import fault
from chaos_blackjack.campaign.progress import Cause, cause
from chaos_blackjack.campaign.reach import out_of_reach
from chaos_blackjack.campaign.run import Act, Stage
from chaos_blackjack.campaign.steps import step
from chaos_blackjack.engine.effects import Bend, Counts, Deed, Grants, Pays, Term
from chaos_blackjack.engine.measures import Fact, Is, UpTo
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.result import Result

BEST_ROUND = 300
"""A Blackjack on the largest bet, doubled."""


def after_a_round(short, left=1, **state):
    run = play("KS TD 8H QS", "stand")[0]
    course = (COURSE[0]._replace(tribute=(1000 + short) * CHIP),)
    fields = {"course": course * 8, "purse": 1000 * CHIP, "played": COURSE[0].rounds - left}
    return run._replace(**fields | {"power": Bend("power", (Grants(Deed.FORESEE),))} | state)


def having(*effects):
    return (Bend("flawless", effects),)


@pytest.mark.parametrize(
    ("rounds", "left", "state"),
    [
        (1, 1, {}),
        (3, 3, {}),
        (2, 1, {"power": Bend("power", (Grants(Deed.RAISE),))}),
        (5, 1, {"boons": having(Pays(times=5, when=Is(Fact.CARDS, 3)))}),
        (2, 1, {"boons": having(Pays(times=2, when=Fact.POWERED))}),
        (5, 2, {"boons": having(Pays(times=4, when=UpTo(Fact.ROUNDS_LEFT, 1)))}),
        (6, 3, {"boons": having(Pays(stakes=1.5, per=Fact.COUNTED), Counts(Result.WIN))}),
        (5, 1, {"offerings": having(Term("rounds", plus=4))}),
    ],
)
def test_the_reach_counts_all_that_could_help(rounds, left, state):
    assert not out_of_reach(after_a_round(rounds * BEST_ROUND, left, **state))
    assert out_of_reach(after_a_round(rounds * BEST_ROUND + 1, left, **state))


def test_a_trial_within_reach_cannot_be_conceded():
    assert fault(after_a_round(BEST_ROUND), Act.CONCEDE) == "the tribute is still within reach"


@pytest.mark.parametrize(("reprieves", "stage"), [(1, Stage.FORGIVEN), (0, Stage.SPAWN)])
def test_conceding_is_running_out_of_rounds(reprieves, stage):
    run = after_a_round(10**6, left=3, reprieves=reprieves)
    conceded = step(run, Act.CONCEDE)[0]
    assert (conceded.stage, cause(conceded)) == (stage, Cause.OUT_OF_ROUNDS)
    assert conceded.record == run.record
    assert fault(step(run, Act.CONTINUE)[0], Act.CONCEDE) == "no round has just ended"
