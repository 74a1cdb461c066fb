from collections import Counter, defaultdict

import pytest

from chaos_blackjack.bots.betting import Memory, choose_bet
from chaos_blackjack.bots.followers import FOLLOWERS
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON, casino
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.game.voices import Voices, round_occasion, verdict_occasion
from chaos_blackjack.gods import God
from chaos_blackjack.records.people import Player
from chaos_blackjack.storage.database import Database

BOTS = [followers[0] for followers in FOLLOWERS.values()]


@pytest.fixture
def database():
    database = Database.in_memory()
    yield database
    database.close()


@pytest.fixture
def roster(database):
    roster = Roster(database)
    roster.join("Ana", God.KHORNE)
    roster.join("Ben", God.NURGLE, 1)
    return roster


def purses(roster):
    return [profile.purse // CHIP for profile in roster.profiles.all()]


def test_bots_use_every_move_and_each_god_plays_its_own_way(database):
    game = TableGame.sit_down(database, CASINO, BOTS, seed=5)
    moves, busts = defaultdict(set), Counter()
    for _ in range(300):
        for event in game.next_round():
            if isinstance(event, ev.Moved):
                moves[BOTS[event.seat].patron].add(event.move)
            elif isinstance(event, ev.CardDealt) and event.total > 21:
                busts[BOTS[event.seat].patron] += 1
    assert set().union(*moves.values()) == set(Move) - {Move.SIT_OUT}
    assert busts[God.NURGLE] == 0
    assert busts.most_common(1)[0][0] is God.KHORNE
    assert not moves[God.KHORNE] & {Move.SURRENDER, Move.INSURE}


def test_each_god_bets_its_own_way_within_the_purse():
    lost, won = Memory().after(20 * CHIP, -20 * CHIP), Memory().after(20 * CHIP, 30 * CHIP)
    assert [choose_bet(god, 500 * CHIP, lost, CASINO) // CHIP for god in God] == [40, 7, 6, 18]
    assert [choose_bet(god, 500 * CHIP, won, CASINO) // CHIP for god in God] == [8, 7, 50, 18]
    assert {choose_bet(god, 350, lost, CASINO) for god in God} == {300}
    limited = casino(min_bet=10, max_bet=25)
    assert [choose_bet(god, 500 * CHIP, lost, limited) // CHIP for god in God] == [25, 10, 10, 18]
    assert {choose_bet(god, 350, lost, limited) for god in God} == {300}


def test_leaving_before_the_deal_returns_the_bets(database, roster):
    game = TableGame.sit_down(database, CHAOS, roster.players_for(CHAOS), seed=1)
    game.play(Bet(100 * CHIP))
    assert purses(roster) == [400, 500]
    game.leave()
    assert purses(roster) == [500, 500]
    assert TableGame.resume(database) is None


def test_a_dealt_round_cannot_be_dodged(database, roster):
    players = roster.players_for(PONTOON)
    game = TableGame.sit_down(database, PONTOON, players, seed=1)
    game.play(Bet(100 * CHIP))
    for dodge in (
        game.leave,
        game.next_round,
        lambda: TableGame.sit_down(database, CHAOS, players, 2),
    ):
        with pytest.raises(IllegalMoveError):
            dodge()
    assert TableGame.resume(database).events == game.events


def test_someone_must_play_when_the_others_sit_out(database, roster):
    cards = parse_cards("TS 9D QH 9C")
    game = TableGame.sit_down(database, CHAOS, roster.players_for(CHAOS), 1, cards)
    game.play(Move.SIT_OUT)
    with pytest.raises(IllegalMoveError):
        game.play(Move.SIT_OUT)
    game.play(Bet(CHIP))
    game.play(Move.STAND)
    assert purses(roster) == [500, 501]
    assert [tuple(score) for score in game.scores().values()] == [(0, 0, 0), (1, 0, 0)]


def test_a_small_table_seats_the_host_and_people_before_bots(roster):
    roster.toggle_bots()
    roster.seat(6, Player.of(roster.profiles.all()[1]))
    roster.choose_host(roster.profiles.all()[1].id)
    assert [player.name for player in roster.players_for(PONTOON)] == ["Ben"]
    assert [player.name for player in roster.players_for(casino(decks=1))] == ["Ana", "Ben"]
    assert len(set(roster.players_for(CHAOS))) == 7


def test_the_party_follows_a_rename_and_survives_deleting_the_host(roster):
    ana, ben = roster.profiles.all()
    roster.profiles.edit(ben.id, "Bea", God.SLAANESH)
    roster.profiles.delete(ana.id)
    assert roster.host().name == "Bea"
    assert roster.players_for(CHAOS) == [Player("Bea", God.SLAANESH, ben.id)]


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" ", "blank"), ("\u200b", "blank"), ("ANA", "already"), ("x" * 33, "32"), ("a\nb", "line")],
)
def test_a_bad_name_is_refused_with_its_cause(roster, name, cause):
    with pytest.raises(InvalidInputError, match=cause):
        roster.join(name, God.KHORNE)
    assert len(roster.profiles.all()) == 2


@pytest.mark.parametrize(
    ("cards", "bet", "streak", "occasion"),
    [
        ("TS 9D QH 9C", 10, 1, "win"),
        ("TS 9D QH 9C", 10, 3, "win_streak"),
        ("TS 9D QH 9C", 200, 1, "big_win"),
        ("TS 9D QH 6C KD", 10, 1, "dealer_bust"),
        ("TS 9D 8H 9C", 10, 0, "push"),
        ("TS 9D 7H 9C", 10, -1, "loss"),
        ("TS 9D 7H 9C", 200, -1, "big_loss"),
    ],
)
def test_the_patron_answers_what_just_happened(database, roster, cards, bet, streak, occasion):
    game = TableGame.sit_down(database, CHAOS, roster.players_for(PONTOON), 1, parse_cards(cards))
    game.play(Bet(bet * CHIP))
    game.play(Move.STAND)
    assert round_occasion(picture_of(game.events).seats[0], streak) == occasion


def test_verdicts_are_graded_and_lines_seldom_repeat():
    grades = [verdict_occasion(net, 500).removeprefix("verdict_") for net in (-300, -5, 0, 5, 300)]
    assert grades == ["rout", "loss", "even", "gain", "triumph"]
    voices = Voices()
    assert len({voices.line(God.KHORNE, "win") for _ in range(8)}) == 8
