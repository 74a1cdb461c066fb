"""Draws the icons of Ascension into resources/boons/, with the deck's tools."""

import argparse
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "deck"))
sys.path.append(str(Path(__file__).resolve().parents[1] / "encounters"))

import frames
from relief import Relief
from scenes import close_up, scene_of
from tile import tile

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.doors import PERILS
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.gods import God

FOLDER = Path(__file__).resolve().parents[3] / "resources" / "boons"

Icon = tuple[Callable[[Relief], None], frames.Frame, list[str]]


def _icon(module: str, subject: str, frame: frames.Frame, *gods: God | str | None) -> Icon:
    draw = getattr(import_module(module), subject.replace("-", "_"))
    return draw, frame, [str(god) for god in gods if god] or ["none"]


def _icons() -> Iterator[tuple[str, Icon]]:
    for name, boon in BOONS.items():
        module = "alliances" if boon.ally else str(boon.god)
        yield name, _icon(module, name, frames.BOON, boon.god, boon.ally)
    for power in POWERS.values():
        yield power.id, _icon(str(power.god), "power", frames.POWER, power.god)
    for name, offering in OFFERINGS.items():
        yield name, _icon("offerings", name, frames.OFFERING, offering.god)
    for gift, mutation, _corruption in PACTS.values():
        yield gift.id, _icon("pacts", gift.id.removeprefix("pact-of-"), frames.PACT, gift.god)
        yield mutation.id, _icon("mutations", mutation.id, frames.MUTATION, mutation.god)
    for name in PERILS:
        yield name, _icon("perils", name.removeprefix("peril-"), frames.PERIL, "embers")
    for name in ENCOUNTERS:
        yield f"encounter-{name}", (close_up(name), frames.ENCOUNTER, [scene_of(name).GLASS])
    for name in "corruption", "spoils", "tier":
        yield name, _icon("tokens", name, frames.TOKEN)


def main() -> None:
    icons = dict(_icons())
    parser = argparse.ArgumentParser(prog="scripts/art/boons", description=__doc__)
    parser.add_argument("names", nargs="*", help="only these, such as red-mist or power-nurgle")
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in icons]:
        parser.error(f"no such icon: {', '.join(unknown)}")
    for name in names or icons:
        (FOLDER / f"{name}.svg").write_text(tile(*icons[name]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
