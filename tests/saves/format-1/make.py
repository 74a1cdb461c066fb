"""Makes these saves with the release that wrote format 1, and notes how it played on from each.

    git worktree add OLD c6f8ae1
    PYTHONPATH=OLD/src:OLD/tests python tests/saves/format-1/make.py [FOLDER] [--repeat N]

There is a save for each patron. Its profiles hold a run each, which between them rest at every
stage, in every state of a hand, and with every boon and champion.
"""

import argparse
import json
import random
import tempfile
from contextlib import closing
from itertools import cycle
from pathlib import Path

import past

from chaos_blackjack import campaign as c
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.gods import God
from chaos_blackjack.records.people import Player
from chaos_blackjack.storage import history
from chaos_blackjack.storage.copying import copy_save
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.profiles import Profiles
from chaos_blackjack.storage.runs import Climb, Runs


def told(climb, words):
    return any(words in event.text for event in climb.events if isinstance(event, ev.Invoked))


def in_hand(test):
    return lambda climb: climb.run.stage is c.Stage.HAND and test(climb.run)


MOMENTS = {stage.value: lambda climb, stage=stage: climb.run.stage is stage for stage in c.Stage}
MOMENTS |= {
    "offered": lambda climb: climb.run.offers and climb.run.spoils,
    "split": in_hand(lambda run: len(run.round.seats[0].hands) > 1),
    "powered": in_hand(lambda run: run.turn.powers),
    "foreseen": in_hand(lambda run: run.turn.foreseen),
    "hole shown": in_hand(lambda run: run.turn.hole),
    "rescued": in_hand(lambda run: "rebirth" in run.turn.spent),
    "counted": lambda climb: told(climb, ": "),
    "converted": lambda climb: told(climb, "becomes"),
}
OWN_MOMENTS = {
    God.NURGLE: {"bust": in_hand(c.awaits_rescue)},
    God.TZEENTCH: {
        "may twist": in_hand(c.twists),
        "twisted": in_hand(lambda run: run.turn.powers and run.turn.foreseen and not c.twists(run)),
    },
}
NEEDED = {"foreseen": "augury", "hole shown": "third-eye", "rescued": "rebirth"}
NEEDED |= {"counted": "fester", "converted": "contagion"}


def any_command(run, rng):
    if run.stage is c.Stage.BETTING:
        return Bet(rng.choice([c.bet_limits(run)[0]] * 3 + [c.bet_limits(run)[1]]))
    old = run.boons[0].id if len(run.boons) >= c.terms(run).slots else None
    options = [c.Act.BEGIN, c.Act.CONTINUE, c.Act.POWER, *c.moves(run), *c.twists(run)]
    options += [c.Take(boon, old) for boon in run.offers]
    return rng.choice([option for option in options if not c.fault(run, option)])


def spelt(command):
    if isinstance(command, str):
        return command
    return " ".join([type(command).__name__, *(str(part) for part in command if part)])


def seen(run):
    hands = (run.round.dealer, *run.round.seats[0].hands) if run.round else ()
    cards = " | ".join(" ".join(map(str, hand.cards)) for hand in hands)
    counts = [held.counted for held in run.boons]
    return f"{run.stage} {run.purse} of {c.terms(run).tribute}, {run.favour}, {counts}: {cards}"


def reach(god, moment, test, boons, champion):
    """A run's first state, and the commands that bring it to the moment."""
    for attempt in range(10_000):
        rng = random.Random(f"{god}/{moment}/{boons}/{attempt}")
        trial = 8 if moment == "daemon" else rng.choice((2, 4))
        first = run = c.start(god, 1, f"OLD {rng.randrange(10**6)}")._replace(
            boons=tuple(map(c.Held, boons)),
            champions=(champion,) * 4,
            trial=trial,
            offers=(),
            purse=rng.choice((c.PURSE, c.TRIBUTES[trial - 1] - 1000)),
            favour=rng.randint(4, 9),
        )
        commands, events = [], []
        while not run.over and len(commands) < 80:
            commands.append(any_command(run, rng))
            run, more = c.step(run, commands[-1])
            events = more if more and isinstance(more[0], ev.Opened) else events + more
            if test(Climb(run, tuple(events) if run.round else ())):
                return first, commands
    raise AssertionError(f"no run came to {moment}")


def played_on(run):
    """To the end of the trial at most, since what a shrine offers next may change."""
    rng, steps = random.Random(run.seed), [["", seen(run)]]
    while not run.over and len(steps) < 25:
        command = any_command(run, rng)
        run, _ = c.step(run, command)
        steps.append([spelt(command), seen(run)])
        if command is c.Act.CONTINUE and run.stage is c.Stage.SHRINE:
            break
    return {"steps": steps, "deck": " ".join(map(str, run.deck))}


def fill(database, god, repeat):
    pool = [boon.id for boon in c.BOONS.values() if boon.god is god or not boon.patron_only]
    random.Random(god).shuffle(pool)
    pool, champions, runs = cycle(pool), cycle(c.CHAMPIONS), {}
    for number in range(repeat):
        for moment, test in (MOMENTS | OWN_MOMENTS.get(god, {})).items():
            boons = [next(pool) for _ in range(4)]
            boons = list(dict.fromkeys([*boons, NEEDED.get(moment, boons[0])]))[::-1]
            champion = next(each for each in champions if each != "QD" or moment not in NEEDED)
            first, commands = reach(god, moment, test, boons, champion)
            profile = Profiles(database).add(f"{moment[:8]} {number}", god).id
            game = RunGame(database, profile, Climb(first))
            for command in commands:
                game.hint()
                game.play(command)
            runs[profile] = {"moment": moment, **played_on(Runs(database, profile).saved().run)}
    people = [Player.of(profile) for profile in Profiles(database).all()[:2]]
    for rules in (CHAOS, PONTOON, CASINO):
        players = [people[0], Player("Bot", god), people[1]][: rules.seats]
        past.play(database, rules, players, range(1_700_000_000, 1_700_000_000 + 12 * repeat))
    past.judge(database, 40)
    Profiles(database).set_purse(1, 50_000)
    game = TableGame.sit_down(database, CASINO, people[:1], 1, parse_cards("8S 6D 8H TC 3D KS"))
    game.play(Bet(2500))
    game.play(Move.SPLIT)
    past.judge(database)
    return {"runs": runs, "history": list(history.entries(database))}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parent)
    parser.add_argument("--repeat", type=int, default=1)
    args = parser.parse_args()
    for god in God:
        with tempfile.TemporaryDirectory() as scratch:
            save = Path(scratch, "save.sqlite3")
            with closing(Database.open(save)) as database:
                database.rows("PRAGMA synchronous = OFF")
                notes = fill(database, god, args.repeat)
            copy_save(save, args.folder / f"{god}.sqlite3", still=True)
        (args.folder / f"{god}.json").write_text(json.dumps(notes) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
