"""Writes the tables of docs/ascension.md from the values that the game is played by."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from chaos_blackjack.campaign import shrine
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.deck import FEWEST_CARDS, FEWEST_PIPS
from chaos_blackjack.campaign.entry import Boon
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.trials import TIERS, TRIALS, TRIBUTES
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.gods import God
from chaos_blackjack.words.bends import bend_text, fields_of
from chaos_blackjack.words.runs import tier_text

MANUAL = Path(__file__).parents[1] / "docs" / "ascension.md"

Row = Sequence[object]


def tables() -> dict[Row, Iterable[Row]]:
    """Each is found in the manual by its first row."""
    most, spare = shrine.MOST_SPOILS, shrine.ROUNDS_FOR_A_SPOIL
    return {
        ("trial", *range(1, TRIALS + 1)): [("tribute", *map(chips_text, TRIBUTES))],
        ("patron", "suit", "power", "favour", "effect"): [
            (
                god.label,
                god.suit.name.lower(),
                p.name,
                fields_of(p.effects)["power_cost"],
                bend_text(p.bend),
            )
            for god, p in POWERS.items()
        ],
        ("spoils", "for"): [
            (f"+{most.tribute}", f"meeting a tribute, and +{most.champion} more for a champion"),
            ("+1", f"every {spare} rounds to spare, up to +{most.rounds_to_spare}"),
            (f"+{shrine.SKIP_SPOILS}", "skipping the boons"),
            (f"−{shrine.REROLL_COST}", "a reroll, and 1 more each time at that shrine"),
            (
                ", ".join(f"−{cost}" for cost in shrine.CHANGE_COSTS.values()),
                f"changing a card: {', '.join(shrine.CHANGE_COSTS)}. "
                f"The deck keeps {FEWEST_CARDS} cards and {FEWEST_PIPS} pips",
            ),
        ],
        ("champion", "god", "rule"): [
            (each.name, each.god.label, bend_text(each.bend)) for each in CHAMPIONS.values()
        ],
        ("tier", "name", "terms"): [(n, tier.name, tier_text(n)) for n, tier in TIERS.items()],
        **{
            (f"{god.label}'s boon", "build", "effect"): [
                _boon(boon) for boon in BOONS.values() if boon.god is god and not boon.retired
            ]
            for god in God
        },
    }


def _boon(boon: Boon) -> Row:
    notes = [boon.build]
    if boon.patron_only:
        notes.append("patron only")
    if boon.unlock_tier:
        notes.append(f"unlocked at tier {boon.unlock_tier}")
    return boon.name, ", ".join(notes), bend_text(boon.bend)


def rewritten(manual: str) -> str:
    for head, rows in tables().items():
        lines = [f"| {' | '.join(map(str, row))} |\n" for row in (head, ["---"] * len(head), *rows)]
        start = re.escape(f"| {head[0]} |")
        manual, found = re.subn(
            rf"^{start}.*\n(\|.*\n)*", "".join(lines), manual, count=1, flags=re.M
        )
        if not found:
            raise SystemExit(f"{MANUAL.name} has no table that starts with {head[0]}")
    return manual


if __name__ == "__main__":
    MANUAL.write_text(rewritten(MANUAL.read_text(encoding="utf-8")), encoding="utf-8")
