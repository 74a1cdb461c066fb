"""A game that makes the victim's every move and is never killed, nor reads a move back.

The victim's save must be the twin's, and all that the victim shows must be what the twin holds.
So a move that was lost, half stored or shown too soon is found, and so is another card on resuming.
"""

import shutil
from contextlib import closing

from chaos_blackjack.game.drills.mistakes import Mistakes
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.game.training import TrainingGame
from chaos_blackjack.records.planner import PlannerChoices
from chaos_blackjack.storage import soundness
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.notebooks import Notebook
from chaos_blackjack.storage.planner import KeptChoices
from chaos_blackjack.storage.runs import Runs

PROFILE = 1
# Without the times, the coach's judgements and the hints, which do not follow from the moves.
_RECORDS = {
    "snapshots": "SELECT name, value FROM snapshots"
    " WHERE name NOT GLOB 'hints/*' AND name NOT GLOB 'regrading/*' ORDER BY name",
    "profiles": "SELECT * FROM profiles",
    "scores": "SELECT * FROM scores",
    "rounds": "SELECT * FROM rounds",
    "results": "SELECT round, profile, bet, net, purse FROM results",
    "decisions": "SELECT profile, round, position, sight, move FROM decisions",
    "runs": "SELECT profile, summary, last_round FROM runs",
}


class Twin:
    def __init__(self, folders, counts):
        self.folders, self.counts = folders, counts
        self.database = Database.open(
            shutil.copyfile(folders.save, folders.data.with_suffix(".twin"))
        )
        self.database.rows("PRAGMA synchronous = OFF")
        self.game = RunGame.resume(self.database, PROFILE)
        self.notebook = Notebook(self.database, PROFILE)

    def close(self):
        self.database.close()

    def check(self, messages):
        with closing(Database.look_at(self.folders.save, still=False)) as database:
            soundness.check(database)
            stored = _records(database)
        place = "the launch"
        for number, (kind, what) in enumerate(messages, 1):
            assert kind != "fault", what
            if kind == "at":
                place = what
            elif kind == "move" and number == len(messages):
                self.counts["killed while saving"] += 1
                if stored != _records(self.database):  # then all of it must be there
                    self._move(*what)
            elif kind == "move":
                self._move(*what)
            elif kind in _SHOWN:
                assert _SHOWN[kind](self, what), f"what was shown is not in the save: {kind} {what}"
                self.counts[f"shown: {kind}"] += 1
        expected = _records(self.database)
        differing = [name for name in _RECORDS if stored[name] != expected[name]]
        assert not differing, f"what was played is not in the save: its {differing} differ"
        self.counts[f"killed in {place}"] += 1
        self.counts["killed with an endless best"] += bool(
            Runs(self.database, PROFILE).progress().bests
        )

    def _move(self, kind, name, values):
        if name in ("begin", "set_paper"):
            self.game = getattr(kind, name)(self.database, *values)
        elif issubclass(kind, RunGame | TrainingGame):
            getattr(self.game, name)(*values)
        elif kind is Mistakes:
            mistakes = Mistakes(self.database, PROFILE)
            mistakes._queue.extend(values)
            mistakes.mend()
        else:
            mover = self.notebook if kind is Notebook else kind(self.database, PROFILE)
            getattr(mover, name)(*values)
        told = _name_of(*values) if kind is RunGame and name == "play" else name
        self.counts[f"move: {kind.__name__} {told}"] += 1

    def _has_events(self, events):
        """Named tuples of different kinds can be equal."""
        held = self.game.events[: len(events)]
        return [(type(each), each) for each in events] == [(type(each), each) for each in held]

    def _has_ending(self, shown):
        runs = Runs(self.database, PROFILE)
        return shown == (self.game.ending(), runs.progress()) and runs.finished()

    def _has_feats(self, feats):
        held = Runs(self.database, PROFILE).progress().feats
        return all(feat in held for feat in feats)

    def _has_plan(self, shown):
        kept = KeptChoices(self.database, PROFILE).get() or PlannerChoices()
        ramp, *choices = shown
        wanted = [kept.system, kept.play, kept.others, kept.bankroll, kept.rounds_an_hour]
        return choices == wanted and (ramp is None or ramp in [each.ramp for each in kept.ramps])


_SHOWN = {
    "events": Twin._has_events,
    "resumed round": lambda twin, events: events == twin.game.events,
    "run": lambda twin, run: run == twin.game.run,
    "ending": Twin._has_ending,
    "feats": Twin._has_feats,
    "count checked": lambda twin, entries: entries == twin.game.paper.entries,
    "drill score": lambda twin, shown: twin.notebook.record(*shown[:2]) == shown[2],
    "plan": Twin._has_plan,
}


def _records(database):
    return {name: database.rows(query) for name, query in _RECORDS.items()}


def _name_of(command):
    return command.value if isinstance(command, str) else type(command).__name__
