"""Kills the real game at random moments, and checks the save after each death.

python tests/soak/kills.py --kills 150 --seed 1 [--areas exam endless]
"""

import argparse
import multiprocessing
import random
import sys
import tempfile
from collections import Counter
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from time import monotonic

sys.path.insert(0, str(Path(__file__).parents[1]))

from driver import seat_people
from soak import victim, wanderer
from soak.clock import window_modules
from soak.twin import Twin

from chaos_blackjack.controllers.settings_file import save_settings
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.money import STARTING_PURSE, is_ruined
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.rules import PURSE_TABLES
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.records.settings import Settings, Speed
from chaos_blackjack.storage import backups, history, soundness
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.storage.profiles import Profiles

_PATIENCE_SECONDS = 120
_KILLS_A_SAVE = 10
_MOST_EVENTS = 90
_TABLES = [table.value for table in PURSE_TABLES]
AREAS = (*_TABLES, *wanderer.AREAS)


def run(scratch, kills, seed, fault=None, areas=AREAS):
    """Gives counts of what happened. Raises AssertionError at the first thing that is wrong.

    The kills are shared among the areas.
    """
    counts = Counter()
    # Forking from a process that has done the imports spares a third of each life.
    forks = "forkserver" in multiprocessing.get_all_start_methods()
    processes = multiprocessing.get_context("forkserver" if forks else "spawn")
    modules = [module.__name__ for module in window_modules()]
    processes.set_forkserver_preload(["PySide6.QtTest", "chaos_blackjack.cli.play", *modules])
    for area in areas:
        dice, share = random.Random(f"{seed}/{area}"), kills // len(areas)
        for first in range(0, share, _KILLS_A_SAVE):
            folders = find_folders(scratch / f"{area}-{first}")
            with _books(folders, area, dice, counts) as books:
                for _kill in range(min(_KILLS_A_SAVE, share - first)):
                    books.check(_live_and_die(processes, folders, area, dice, fault))
                    _check_backups(folders, counts)
                    counts["kills"] += 1
    return counts


def _books(folders, area, dice, counts):
    """Makes the save, and gives what will check it."""
    if area in _TABLES:
        seat_people(folders, *["Ann", "Bo", "Cy"][: dice.choice([2, 3])], bots=True)
        return nullcontext(_Ledger(folders, counts))
    wanderer.prepare(folders, area, dice)
    return closing(Twin(folders, counts))


def _live_and_die(processes, folders, area, dice, fault):
    speed = dice.choice([Speed.INSTANT, Speed.INSTANT, Speed.NORMAL])
    settings = Settings(speed=speed, muted=True, window_width=960, window_height=600)
    save_settings(folders.settings, settings)
    ours, theirs = processes.Pipe(duplex=False)
    live = victim.live if area in _TABLES else wanderer.live
    game = processes.Process(target=live, args=(folders, area, dice.getrandbits(32), theirs, fault))
    game.start()
    theirs.close()
    with closing(ours):
        return _watch_and_kill(game, ours, dice)


def _check_backups(folders, counts):
    counts["killed in a backup"] += any(folders.backups.glob("*.draft"))
    for path in backups.newest_first(folders)[:1]:
        with closing(Database.look_at(path, still=True)) as backup:
            soundness.check(backup)


def _watch_and_kill(game, pipe, dice):
    """The moment is some events into play and then some milliseconds on, or within the launch."""
    messages, in_launch = [], dice.random() < 0.08
    events, delay = dice.randrange(_MOST_EVENTS), dice.uniform(0, 0.6 if in_launch else 0.06)
    try:
        while not in_launch and (("ready", None) not in messages or len(messages) < events):
            assert pipe.poll(_PATIENCE_SECONDS), f"play has stopped after {messages[-3:]}"
            messages.append(pipe.recv())
            assert messages[-1][0] != "fault", messages[-1][1]
        end = monotonic() + delay
        while pipe.poll(max(0, end - monotonic())) and monotonic() < end:
            messages.append(pipe.recv())
            if messages[-1][0] == "move":  # a commit is brief, so it has to be aimed at
                end = min(end, monotonic() + delay / 20)
        assert game.is_alive(), "the game ended by itself"
    finally:
        game.kill()
        game.join()
        game.close()
    with suppress(EOFError, OSError):
        while True:
            messages.append(pipe.recv())
    return messages


class _Ledger:
    """What has been shown, set against what is stored. It only ever reads the save."""

    def __init__(self, folders, counts):
        self.folders, self.counts = folders, counts
        self.rounds = 0
        self.purses = {}
        self.scores = Counter()
        self.unfinished = None

    def check(self, messages):
        assert not [message for message in messages if message[0] == "fault"], messages[-1]
        with closing(Database.look_at(self.folders.save, still=False)) as database:
            soundness.check(database)
            numbers = database.rows("SELECT id FROM rounds WHERE id > ? ORDER BY id", self.rounds)
            finished = [history.load(database, number) for (number,) in numbers]
            game = TableGame.resume(database)
            stored = [played.events for played in finished] + ([game.events] if game else [])
            self._check_resumption(messages, stored)
            self._check_shown(messages, stored)
            self._check_chips(Profiles(database), finished, game)
        self.rounds += len(finished)
        self.unfinished = game and game._sitting
        self.counts["rounds"] += len(finished)
        started = ("ready", None) in messages
        where = f"in a {game.rules.table} round" if game else "between rounds"
        self.counts[f"killed {where if started else 'in the launch'}"] += 1

    def _check_resumption(self, messages, stored):
        if not self.unfinished:
            return
        before = self.unfinished.events
        if messages:
            assert messages[0] == ("resumed", before), "the round did not resume as it was"
            self.counts["resumed"] += 1
        assert stored, "an unfinished round has vanished"
        assert stored[0][: len(before)] == before, "an unfinished round has changed"
        shoe = self.unfinished.round.shoe
        waiting = iter(shoe.cards[shoe.dealt :])
        hole = self.unfinished.round.dealer.cards[1:2]
        for event in stored[0][len(before) :]:
            match event:
                case ev.Refilled():
                    break
                case ev.HoleDealt():
                    hole = (next(waiting),)
                case ev.HoleTurned(card):
                    assert (card,) == hole, "other cards came after resuming"
                case ev.CardDealt(card=card) | ev.DealerDrew(card=card):
                    assert card == next(waiting), "other cards came after resuming"

    def _check_shown(self, messages, stored):
        shown = []
        for kind, what in messages:
            if kind == "resumed":
                shown.append(what)
            elif kind == "shown":
                shown += [(what,)] if isinstance(what, ev.Opened) else [(*shown.pop(), what)]
        # People sit first, so any bet at all means that a person's chips are at stake.
        staked = [events for events in shown if any(isinstance(e, ev.BetPlaced) for e in events)]
        assert len(staked) <= len(stored), "a round that was shown is not in the save"
        for events, kept in zip(staked, stored, strict=False):
            assert _same(kept[: len(events)], events), "what was shown is not in the save"
        self.counts["results shown"] += sum(
            kind == "shown" and isinstance(what, ev.Settled) for kind, what in messages
        )

    def _check_chips(self, profiles, finished, game):
        for played in finished:
            for who, opening, seat in _people(played):
                assert opening == self._next_purse(who), "a round opened with the wrong chips"
                assert seat.purse == opening + seat.net, "a round's chips do not add up"
                self.purses[who] = seat.purse
                for hand in seat.hands:
                    self.scores[who, played.rules.table, hand.settled.result] += 1
        staking = {}
        for who, opening, seat in _people(game) if game else ():
            assert opening == self._next_purse(who), "a round opened with the wrong chips"
            staking[who] = {seat.purse}
        for who, _, _, purse, *_ in profiles.all():
            resting = {self.purses.get(who, STARTING_PURSE), self._next_purse(who)}
            assert purse in staking.get(who, resting), "the chips in a purse do not add up"
            for table in PURSE_TABLES:
                expected = tuple(self.scores[who, table, result] for result in Result)
                assert profiles.score(who, table) == expected, "a score does not add up"

    def _next_purse(self, who):
        purse = self.purses.get(who, STARTING_PURSE)
        return STARTING_PURSE if is_ruined(purse) else purse


def _people(played):
    """Each person's profile, opening purse and seat."""
    seats = zip(
        played.players, played.events[0].purses, picture_of(played.events).seats, strict=True
    )
    return [(player.profile, purse, seat) for player, purse, seat in seats if player.human]


def _same(some, others):
    """Named tuples of different kinds can be equal."""
    return [(type(each), each) for each in some] == [(type(each), each) for each in others]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plant", choices=victim.FAULTS, help="a fault that it must catch")
    parser.add_argument("--areas", nargs="+", choices=AREAS, default=AREAS)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        counts = run(Path(scratch), args.kills, args.seed, args.plant, args.areas)
    for name, count in sorted(counts.items()):
        print(f"{count:8,} {name}")


if __name__ == "__main__":
    main()
