"""The shoe at each bet: as it is stored in play, and as it is worked out for a format 1 save."""

import json
from contextlib import closing
from dataclasses import replace

import past
import pytest

from chaos_blackjack.engine.events import Refilled
from chaos_blackjack.engine.rules import CHAOS, casino
from chaos_blackjack.engine.visibility import rank_counts
from chaos_blackjack.game import table_game
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.gods import God
from chaos_blackjack.records.stakes import PlacedBet, pooled, read_stakes, stakes_text
from chaos_blackjack.storage import history, spans
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.formats.shoes_of_format_1 import ShoeFinder, sum_up_again

TWO_DECKS = casino(decks=2)


@pytest.fixture
def database():
    with closing(Database.in_memory()) as database:
        Roster(database).join("Ann", God.KHORNE, 0)
        yield database


def play(database, rules, rounds, **how):
    past.play(database, rules, Roster(database).players_for(rules), range(rounds), **how)


def shoes(database):
    return dict(database.rows("SELECT round, shoe FROM results"))


def test_each_bet_keeps_the_shoe_that_it_was_dealt_from_even_if_that_ran_out(database, monkeypatch):
    opened, begin = [], table_game.begin

    def noting(*given):
        state, events = begin(*given)
        opened.append(list(rank_counts(state.shoe.cards[state.shoe.dealt :])))
        return state, events

    monkeypatch.setattr(table_game, "begin", noting)
    play(database, replace(casino(decks=1), cut_percent=97), 60)
    assert [json.loads(shoe) for shoe in shoes(database).values()] == opened
    events = [
        event for number in shoes(database) for event in history.load(database, number).events
    ]
    assert any(isinstance(event, Refilled) for event in events)


def test_a_table_that_shuffles_every_round_keeps_no_shoe(database):
    play(database, CHAOS, 3)
    assert set(shoes(database).values()) == {None}


def test_shoes_that_were_not_kept_are_worked_out_and_summed_up_again(database, monkeypatch):
    monkeypatch.setattr(spans, "SIZE", 16)
    for seed, rules in enumerate((TWO_DECKS, CHAOS, TWO_DECKS)):
        play(database, rules, 50, seed=seed, reckless=0)
    kept, summed = shoes(database), database.rows("SELECT * FROM spans")
    database.write("UPDATE results SET shoe = NULL")
    database.write("UPDATE spans SET stakes = '' WHERE table_name <> 'chaos'")
    database.write("DELETE FROM decisions")
    ShoeFinder(database).fill_in(1, 150)
    list(sum_up_again(database))
    assert shoes(database) == kept
    assert database.rows("SELECT * FROM spans") == summed


@pytest.mark.parametrize(("decisions_kept", "least_known"), [(True, 0.9), (False, 0.2)])
def test_after_a_round_sat_out_a_shoe_is_right_or_unknown(database, decisions_kept, least_known):
    Roster(database).toggle_bots()
    play(database, TWO_DECKS, 200, reckless=0.3)
    kept = shoes(database)
    database.write("UPDATE results SET shoe = NULL")
    if not decisions_kept:
        database.write("DELETE FROM decisions")
    ShoeFinder(database).fill_in(1, 200)
    found = {number: shoe for number, shoe in shoes(database).items() if shoe}
    assert found.items() < kept.items()
    assert len(found) > least_known * len(kept)


def test_pooled_bets_have_the_mean_shoe_by_the_bet_and_unknown_shoes_stay_apart():
    stakes = [
        PlacedBet(1, 100, (1, 1)),
        PlacedBet(1, 300, (9, 1)),
        PlacedBet(1, 50),
        PlacedBet(2, 7),
    ]
    known, *others = read_stakes(stakes_text(pooled(stakes)))
    assert (known.bet, known.shoe[0] / sum(known.shoe)) == (400, 0.8)
    assert others == stakes[2:]
