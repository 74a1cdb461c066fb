"""Pins the stored shapes, and makes the fixture save of the present format if there is none.

    python tests/saves/make.py [--anew]

A released format's fixture stands for the players' saves, and is never made again. `--anew` is
for a format that is not yet released, or a change of shape that comes with a migration.
"""

import argparse
import sys
import tempfile
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import past
from driver import seat_people
from saves import shapes
from saving import play_rounds

from chaos_blackjack.campaign.legal import bet_limits
from chaos_blackjack.campaign.run import Act, Stage, Take
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.gods import God
from chaos_blackjack.storage import schema
from chaos_blackjack.storage.copying import copy_save
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.folders import find_folders


def make_save(target):
    """Six rounds and a run are over. Zoë is in mid-hand in a run, and has split casino eights."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = find_folders(Path(scratch))
        seat_people(folders, "Zoë")
        with closing(Database.open(folders.save)) as database:
            roster = Roster(database)
            for rules in (CHAOS, PONTOON, CASINO):
                play_rounds(database, 2, rules).leave()
            past.judge(database)
            start_run(database, roster.host().id)
            roster.profiles.set_purse(roster.host().id, 500 * CHIP)
            cards = parse_cards("8S 6D 8H TC 3D KS QH 9C")
            game = TableGame.sit_down(database, CASINO, roster.players_for(CASINO), 1, cards)
            game.play(Bet(25 * CHIP))
            game.play(Move.SPLIT)
        copy_save(folders.save, target, still=True)


def start_run(database, profile):
    abandoned = RunGame.begin(database, profile, God.KHORNE, 1, "OLD")
    abandoned.play(Act.ABANDON)
    abandoned.close()
    game = RunGame.begin(database, profile, God.NURGLE, 1, "FIXTURE")
    if game.run.offers:
        game.play(Take(game.run.offers[0].id))
    game.play(Act.BEGIN)
    game.play(Bet(bet_limits(game.run)[0]))
    assert game.run.stage is Stage.HAND, "this seed no longer leaves a hand to play"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--anew", action="store_true")
    anew = parser.parse_args().anew
    present = shapes.present()
    if not anew and (breaches := shapes.breaches(shapes.pinned(), present)):
        sys.exit("\n".join(["Old saves would not read:", *breaches]))
    shapes.pin(present)
    fixture = Path(__file__).with_name(f"format-{len(schema.MIGRATIONS)}.sqlite3")
    if anew or not fixture.exists():
        make_save(fixture)


if __name__ == "__main__":
    main()
