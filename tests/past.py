"""Giving a save a past: rounds really played, by people who choose partly at random."""

import random
from types import SimpleNamespace
from unittest.mock import patch

from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.records.grading import Grade, Playbook
from chaos_blackjack.storage import decisions, regrading
from chaos_blackjack.storage.methods import Methods


def carelessly(rng, seen):
    """Any legal move, and a split whenever there is one."""
    return Move.SPLIT if Move.SPLIT in seen.moves else rng.choice(seen.moves)


def fairly_well(rng, seen):
    return rng.choice(seen.moves) if rng.random() < 0.2 else solver.advise(seen).best


def play(database, rules, players, times, seed=1, choose=carelessly, reckless=0.1):
    """A round at each of `times`. `reckless` is how often people go all in, and sit out."""
    rng = random.Random(seed)
    game = TableGame.sit_down(database, rules, players, seed)
    for moment in times:
        clock = SimpleNamespace(time=lambda moment=moment: moment)
        with patch("chaos_blackjack.game.table_game.time", clock):
            if picture_of(game.events).phase is Phase.OVER:
                game.next_round()
            while asked := (picture := picture_of(game.events)).asked:
                most = picture.seats[asked.seat].purse // CHIP
                if not asked.betting:
                    game.play(choose(rng, game.sight()))
                elif asked.moves and rng.random() < reckless:
                    game.play(Move.SIT_OUT)
                else:
                    chips = most if rng.random() < reckless else rng.randint(1, min(most, 25))
                    game.play(Bet(chips * CHIP))
    game.leave()


def grade(database, decision):
    """By its profile's standard, as the game's judge would."""
    seen, method = decision.sight, Methods(database).get(decision.profile)
    assert method.standard is not Standard.INDICES
    chart = None if seen.trial else solver.strategy_chart(seen.rules)
    return Grade.of(seen, decision.advice or solver.advise(seen), Playbook(method.standard, chart))


def judge(database, most=-1):
    _, waiting = decisions.unjudged(database, 0, most)
    decisions.judge(database, [(each, grade(database, each)) for each in waiting])
    for work in regrading.begin(database):
        regrading.advance(database, work, work.last, [])
