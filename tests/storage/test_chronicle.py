"""The Chronicle's sums, against the same rounds counted one by one from their events."""

import json
import shlex
import time
from collections import Counter
from contextlib import closing
from datetime import date
from itertools import groupby

import past
import pytest

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.report import round_report
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON, casino
from chaos_blackjack.game.deal_line import deal_line
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.voices import standing_verdict
from chaos_blackjack.gods import God
from chaos_blackjack.odds.advice import chart_cell
from chaos_blackjack.records.chronicle import LOST, WON, Filter, Fortune, Leak
from chaos_blackjack.records.periods import Period, presets
from chaos_blackjack.storage import decisions, history, spans
from chaos_blackjack.storage.chronicle import Selection
from chaos_blackjack.storage.database import Database
from chaos_blackjack.views.coach.chart import spot_of

HARSH = casino(
    decks=1,
    hits_soft_17=True,
    blackjack_pays="6:5",
    double_after_split=False,
    surrender=False,
    max_hands=2,
)
SITTINGS = (
    (CHAOS, range(1000, 1060)),
    (CASINO, range(2000, 2130)),
    (PONTOON, range(3000, 3060)),
    (HARSH, range(1020, 1150)),  # the clock was put back
)
PLAYED = sorted({rules.table for rules, _ in SITTINGS})


@pytest.fixture(scope="module")
def save():
    """Two people among bots, in short spans. Half is judged before its span is sealed."""
    with closing(Database.in_memory()) as database, pytest.MonkeyPatch.context() as patch:
        patch.setattr(spans, "SIZE", 16)
        roster = Roster(database)
        roster.join("Ann", God.KHORNE, 0)
        roster.join("Bo", God.NURGLE, 2)
        roster.toggle_bots()
        for seed, (rules, times) in enumerate(SITTINGS):

            def choose(rng, seen):
                if rng.random() < 0.1:
                    past.judge(database)
                return past.carelessly(rng, seen)

            past.play(database, rules, roster.players_for(rules), times, seed, choose, 0.15)
        past.judge(database)
        yield database


def one_by_one(database, chosen):
    """Each chosen round's seat and decisions, with nothing taken from the stored sums."""
    for number, moment in database.rows("SELECT DISTINCT round, time FROM results ORDER BY round"):
        rules, players, events = history.load(database, number)
        for player, seat in zip(players, picture_of(events).seats, strict=True):
            wanted = chosen.table in (None, rules.table) and chosen.since <= moment < chosen.until
            if wanted and player.profile == chosen.profile and seat.bet:
                made = decisions.of_round(database, number).values()
                yield number, seat, [each for each in made if each.profile == chosen.profile]


@pytest.mark.parametrize(
    "chosen",
    [
        Filter(1),
        Filter(2),
        *(Filter(1, table) for table in PLAYED),
        Filter(1, None, 1030, 2050),
        Filter(2, CASINO.table, 1100, 2003),
    ],
)
def test_the_figures_are_those_of_the_rounds_counted_one_by_one(save, chosen, monkeypatch):
    numbers, seats, made = zip(*one_by_one(save, chosen), strict=True)
    made = [decision for each in made for decision in each]
    hands = [hand for seat in seats for hand in seat.hands]
    results = Counter(hand.settled.result for hand in hands)
    runs = [(won, len(list(run))) for won, run in groupby(s.net > 0 for s in seats if s.net)]
    selection = Selection(save, chosen)
    whole = selection.whole
    assert [selection.single(place).first for place in range(len(selection))] == list(numbers)
    assert (whole.wins, whole.losses, whole.draws) == tuple(results[each] for each in Result)
    assert whole.blackjacks == sum(hand.blackjack for hand in hands)
    assert whole.tricks == sum(hand.status == "trick" for hand in hands)
    assert whole.busts == sum(hand.total > 21 for hand in hands)
    assert whole.ruins == sum(seat.purse < 100 for seat in seats)
    assert whole.net == sum(seat.net for seat in seats)
    assert whole.biggest_win == max(seat.net for seat in seats)
    assert whole.bets.total() == sum(seat.bet for seat in seats)
    assert (whole.opening, whole.purse) == (seats[0].purse - seats[0].net, seats[-1].purse)
    assert whole.highest == max(seat.purse for seat in seats)
    assert whole.longest_streak(WON) == max(length for won, length in runs if won)
    assert whole.longest_streak(LOST) == max(length for won, length in runs if not won)
    assert whole.streak == runs[-1][1] * (1 if runs[-1][0] else -1)
    assert whole.judged == len(made)
    assert whole.mistakes == sum(each.cost > 0 for each in made) > 0
    assert whole.cost == pytest.approx(sum(each.cost for each in made))
    for most, singly in ((5, 0), (40, 0), (40, 1000), (1000, 1000)):
        monkeypatch.setattr("chaos_blackjack.storage.chronicle.MOST_READ_SINGLY", singly)
        points = selection.points(most)
        assert 1 < len(points) <= most
        assert "".join(point.outcomes for point in points) == whole.outcomes


def test_the_figures_agree_with_the_scores_and_the_count_of_ruins(save):
    profiles = Roster(save).profiles
    assert Selection(save, Filter(1)).whole.ruins == profiles.get(1).ruins > 0
    for table in PLAYED:
        whole = Selection(save, Filter(1, table)).whole
        assert (whole.wins, whole.losses, whole.draws) == profiles.score(1, table)


def test_most_results_are_read_as_spans(save):
    assert len(spans.covering(save, Filter(1))) < len(Selection(save, Filter(1))) / 8


def test_luck_and_skill_add_up_to_the_net_with_each_bet_on_its_own_shoe(save):
    def worth(rules, unseen):
        """A straight line in the share of tens, on which the estimate is exact."""
        tens = sum(unseen[8:12]) / sum(unseen) if unseen else 4 / 13
        return {CASINO: -0.003, HARSH: -0.02}[rules] + (tens - 4 / 13) * rules.decks

    chosen = Filter(1, CASINO.table)
    selection = Selection(save, chosen)
    weights = selection.shoes_to_solve()
    fortune = Fortune.of(selection.whole, sum(n * worth(*shoe) for shoe, n in weights.items()))
    shoes = dict(save.rows("SELECT round, shoe FROM results"))
    expected = sum(
        seat.bet * worth(history.load(save, number).rules, json.loads(shoes[number]))
        for number, seat, _ in one_by_one(save, chosen)
    )
    assert len(weights) == 2 * 11
    assert fortune.expected == pytest.approx(expected, abs=2)
    assert fortune.mistakes == -round(selection.whole.cost)
    assert sum(fortune) == selection.whole.net


def test_mistakes_lie_in_their_cells_and_insurance_lies_in_none(save):
    chosen = Filter(1, CASINO.table, 1050, 2100)
    costs = Counter()
    for _, _, made in one_by_one(save, chosen):
        for seen, cost in ((each.sight, each.cost) for each in made if each.cost):
            cell = chart_cell(seen.rules, seen.hand.cards, seen.up, Move.SPLIT in seen.moves)
            costs[None if Move.INSURE in seen.moves else cell] += cost
    blunders = Selection(save, chosen).blunders(CASINO.table)
    assert {each.cell: each.cost for each in blunders} == pytest.approx(dict(costs))
    assert None in costs
    assert blunders[0].cost == pytest.approx(max(costs.values()))


@pytest.mark.parametrize("chosen", [Filter(1), Filter(2, CASINO.table, 1050, 2100)])
def test_mistakes_and_leaks_lead_to_their_rounds(save, chosen):
    selection, rounds = Selection(save, chosen), list(one_by_one(save, chosen))
    wrong = {number: [each.sight for each in made if each.cost] for number, _, made in rounds}
    assert selection.mistaken(None) == [number for number in wrong if wrong[number]]
    assert [selection.place_of(number) for number in wrong] == list(range(len(rounds)))
    for cell in (None, *(each.cell for each in selection.blunders(CASINO.table)[:5])):
        assert selection.mistaken(Leak(CASINO, cell)) == [
            number
            for number, sights in wrong.items()
            if any(seen.rules.table is CASINO.table and spot_of(seen) == cell for seen in sights)
        ]


def test_the_standing_verdict_holds_still_and_follows_the_net(save):
    whole = Selection(save, Filter(1)).whole._replace(purse=100, ruins=0)
    up, down = whole._replace(net=10**6), whole._replace(net=-(10**6))
    assert len({standing_verdict(God.NURGLE, up) for _ in range(9)}) == 1
    assert (
        len({standing_verdict(God.NURGLE, each) for each in (up, down, up._replace(purse=0))}) == 3
    )


def test_the_deal_line_of_every_stored_round_reproduces_it(save, run):
    met = Counter()
    for (number,) in save.rows("SELECT id FROM rounds"):
        rules, _, events = history.load(save, number)
        picture = picture_of(events)
        played = picture._replace(seats=tuple(seat for seat in picture.seats if seat.bet))
        program, *words = shlex.split(deal_line(rules, events))
        status, output, errors = run(*words, "--json")
        assert (program, status, errors) == ("chaos-blackjack", 0, "")
        assert json.loads(output) == round_report(played)
        moves = Counter(event.move for event in events if isinstance(event, ev.Moved))
        met += moves
        if rules.peek and picture.dealer.cards[0].value == 1:
            met["too poor"] += len(played.seats) - moves[Move.INSURE] - moves[Move.DECLINE]
    assert set(+met) == {*Move, "too poor"}


def test_the_deal_line_names_each_casino_option_that_is_not_the_default(save):
    lines = [deal_line(r, e) for r, _, e in (history.load(save, n) for n in (100, 360))]
    assert lines[0].startswith("chaos-blackjack deal --table casino --cards ")
    flags = "--decks 1 --h17 --blackjack-pays 6:5 --no-das --no-surrender --max-hands 2"
    assert lines[1].startswith(f"chaos-blackjack deal --table casino {flags} --cards ")


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be changed here")
def test_a_day_runs_between_local_midnights_even_when_the_clocks_change():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        since, until = Period(date(2027, 3, 14), date(2027, 3, 14)).seconds
    time.tzset()
    assert time.gmtime(since)[:4] == (2027, 3, 14, 5)
    assert until - since == 23 * 3600


def test_the_last_seven_days_include_today():
    day = date(2027, 1, 31)
    assert presets(day)[Period(date(2027, 1, 25), day)] == "Last 7 days"
