"""Format 1 kept only wins. Its runs give their feats, and begin the collection."""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from chaos_blackjack.storage import codec, snapshots
from chaos_blackjack.storage.formats.runs_of_format_1 import RUN

if TYPE_CHECKING:
    from chaos_blackjack.storage.database import Database

_BOONS = {
    "khorne": ("brass-throne", "last-stand"),
    "nurgle": ("rebirth", "slow-decay"),
    "slaanesh": ("courtesan", "brief-candle"),
    "tzeentch": ("sleight", "torn-pages"),
}
"""For a win with that god at the first tier, and at the second."""
_FOR_TRIALS = (
    (1, "first-tribute", "musk"),
    (2, "giant-killer", "pool"),
    (4, "halfway", "crossroads"),
)
_HIGH_SEAT = 4
_EVERY_RUN = """SELECT profile, summary FROM runs UNION ALL
    SELECT CAST(substr(name, 5) AS INTEGER), value FROM snapshots WHERE name GLOB 'run/*'"""

Json = Any


def carry_over(database: "Database") -> None:
    """Before the runs themselves are rewritten."""
    runs = defaultdict(list)
    for profile, text in database.rows(_EVERY_RUN):
        with suppress(*codec.MISSHAPEN):  # a garbled run must not cost the sound ones
            runs[profile].append(_gist(dict(zip(RUN, json.loads(text)[0], strict=True))))
    for profile in runs:
        if not database.rows("SELECT 1 FROM snapshots WHERE name = ?", f"progress/{profile}"):
            snapshots.write(database, f"progress/{profile}", "[[]]")
    for (name,) in database.rows("SELECT name FROM snapshots WHERE name GLOB 'progress/*'"):
        profile = int(name.removeprefix("progress/"))
        snapshots.rewrite(database, name, partial(_progress, runs[profile]))


def _gist(run: Json) -> tuple[int, list[str], list[str]]:
    """The trials that it passed, what it found, and what it won with."""
    passed = run["trial"] - (run["stage"] not in ("passed", "daemon"))
    held = [*(boon for boon, _count in run["boons"]), *run["champions"][: run["trial"] // 2]]
    found = [*held, *run["offers"], *run["record"][4]]
    return passed, found, held if run["stage"] == "daemon" else []


def _progress(runs: Json, old: Json) -> Json:
    [wins] = old
    passed = 8 if wins else max((trials for trials, _found, _won in runs), default=0)
    early = [(feat, prize) for trials, feat, prize in _FOR_TRIALS if passed >= trials]
    feats = _once([*(feat for feat, _prize in early), *(f"prince-of-{god}" for god, _ in wins)])
    if len({god for god, _tier in wins}) == len(_BOONS):
        feats.append("undivided")
    if any(tier >= _HIGH_SEAT for _god, tier in wins):
        feats.append("high-seat")
    boons = _once(boon for god, tier in wins for boon in _BOONS[god][:tier])
    return [
        wins,
        [*boons, *(prize for _feat, prize in early)],
        feats,
        _once(name for _trials, found, _won in runs for name in found),
        _once(name for _trials, _found, won in runs for name in won),
    ]


def _once(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
