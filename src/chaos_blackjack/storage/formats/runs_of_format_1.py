"""Format 1's runs in format 2's JSON.

Format 1 named a run's boons, and left their numbers to the code. Those numbers are kept here and
in `saves/bends-of-format-1.json`, so that an old run plays on as it began.
"""

import json
import re
from collections import defaultdict
from functools import cache
from typing import Any

from chaos_blackjack import assets

RUN = (
    *("god", "tier", "seed", "unlocks", "champions", "deck", "purse", "favour", "reprieves"),
    *("stage", "trial", "played", "lost", "spoils", "boons", "offers", "rerolls", "round"),
    *("turn", "record"),
)
_TRIBUTES = (200, 450, 1000, 1900, 3200, 4800, 7000, 9500)
_TIERS = {1: (20, 5), 2: (16, 5), 3: (16, 5), 4: (16, 4)}
"""Rounds and slots."""
_TIER_NAMES = {"Marked": 2, "Chosen": 3, "Exalted": 4}
_SUITS = {"khorne": "H", "nurgle": "C", "slaanesh": "S", "tzeentch": "D"}
_CAUSES = {
    "The tribute": "tribute met",
    "The rounds": "out of rounds",
    "The purse": "out of chips",
    "The run": "abandoned",
}
_ITEMS = {
    r"\+([\d.]+) stake": "plus",
    r"×([\d.]+)": "times",
    r"^Nothing more": "spared",
    r"trick at": "trick",
    r"^Blackjack": "blackjack",
    r"^Win": "win",
    r"^Surrender": "surrender",
    r"^Stake": "stake",
}

Json = Any


def saved_run(saved: Json) -> Json:
    fields, events, last_bet, news = saved
    old = dict(zip(RUN, fields, strict=True))
    return [_run(old, events), _events(old, events), last_bet, _unlocked(news)]


def finished(summary: Json) -> Json:
    fields, cause, news = summary
    old = dict(zip(RUN, fields, strict=True))
    return [_run(old, []), _CAUSES[" ".join(cause.split()[:2])], _unlocked(news)]


def _run(old: Json, events: Json) -> Json:
    deck = [f"{card}#{number}" for number, card in enumerate(old["deck"], 1)]
    return [
        *(old["god"], old["tier"], old["seed"], old["unlocks"]),
        [_terms(old | {"trial": trial}, []) for trial in range(1, len(_TRIBUTES) + 1)],
        _bend(f"power-{old['god']}"),
        *([[_bend(champion)] for champion in old["champions"]], deck, len(deck)),
        *(old["purse"], old["favour"], old["reprieves"], old["stage"], old["trial"]),
        *(old["played"], old["lost"], old["spoils"], [_bend(*held) for held in old["boons"]]),
        *([_bend(offer) for offer in old["offers"]], old["rerolls"]),
        *(old["round"] and _round(old, events), old["record"]),
    ]


def _bend(name: str, counted: int = 0) -> Json:
    suit, effects = _effects()[name]
    return [name, effects, counted, suit]


@cache
def _effects() -> Json:
    return json.loads((assets.ROOT / "saves/bends-of-format-1.json").read_bytes())


def _round(old: Json, events: Json) -> Json:
    rules, shoe, [seat], dealer, *place = old["round"]
    powers, foreseen, hole, may_twist, spent = old["turn"]
    cards = _numbered(shoe[0], old["deck"])
    dealt = cards[: shoe[4]]
    for hand in (*seat[3], dealer):
        for index, face in enumerate(hand[0]):
            hand[0][index] = next(card for card in dealt if card.startswith(face))
            dealt.remove(hand[0][index])
    buried = sum(event[0] == "CardRemoved" or event == ["Foreseen", [None]] for event in events)
    known = [foreseen is not None, hole is not None, buried]
    standing = _standing(old, old["favour"], [seat[1], powers, spent, may_twist])
    return [rules, [cards, *shoe[1:]], [seat], dealer, *place, known, standing]


def _numbered(shoe: list[str], deck: list[str]) -> list[str]:
    """Each card takes the id of its like in the deck, or if it was changed, one left over."""
    free = defaultdict(list)
    for number, face in enumerate(deck, 1):
        free[face].append(number)
    ids = [free[face].pop() if free[face] else None for face in shoe]
    left = [number for numbers in free.values() for number in numbers]
    return [f"{face}#{number or left.pop()}" for face, number in zip(shoe, ids, strict=True)]


def _standing(old: Json, favour: int, turn: Json) -> Json:
    power, boons = _bend(f"power-{old['god']}"), [_bend(*held) for held in old["boons"]]
    champion = None if old["trial"] % 2 else _bend(old["champions"][old["trial"] // 2 - 1])
    silenced = boons[0][0] if boons and champion and champion[0] == "QD" else ""
    in_force = [power, *(b for b in boons if b[0] != silenced), *([champion] if champion else [])]
    played = old["played"] - (old["round"][4] == "over")
    terms, suit = _terms(old, in_force), _SUITS[old["god"]]
    return [
        old["trial"],
        terms,
        suit,
        power,
        boons,
        champion,
        silenced,
        favour,
        played,
        len(old["deck"]),
        *turn,
        *([], [], [], [], 0),  # no gifts, laws, offerings or corruption
        old["spoils"],
    ]


def _terms(old: Json, bends: Json) -> Json:
    tribute, (rounds, slots) = _TRIBUTES[old["trial"] - 1], _TIERS[old["tier"]]
    terms = {"tribute": 100 * tribute, "rounds": rounds, "min_bet": 500, "max_bet": 10_000}
    terms |= {"slots": slots, "power_cost": 0, "power_uses": 1, "twist_reach": 0, "twists_last": 0}
    for _, effects, *_ in bends:
        for effect in effects:
            match effect:
                case ["Term", [name, to, plus, times]]:
                    terms[name] = (terms[name] if to is None else to) * times + plus
                case ["RaisesTribute", [percent]]:
                    terms["tribute"] += 100 * (tribute * percent * old["lost"] // 100)
    return list(terms.values())


def _events(old: Json, events: Json) -> Json:
    """The round so far. The favour that it opened with was an event, and is now part of Opened."""
    if not events:
        return []
    (_, opened), *rest = events
    stated = next(event for event in rest if event[0] == "FavourChanged")
    rest.remove(stated)
    standing = _standing(old, stated[1][2], [0, 0, [], False])
    return [["Opened", [*opened, standing]], *map(_event, rest)]


def _event(event: Json) -> Json:
    match event:
        case ["Tallied", [seat, hand, source, label, amount, total]]:
            item, found = next((i, m) for key, i in _ITEMS.items() if (m := re.search(key, label)))
            figure = round(100 * float(found[1])) if found.groups() else 0
            return ["Tallied", [seat, hand, source, item, figure, amount, total]]
        case ["Invoked", [source, text]]:
            if count := re.search(r": (\d+)\.$", text):
                return ["Counted", [source, int(count[1])]]
            if named := re.findall(r"[Tt]he (\w+) of (\w)", text):
                cards = [(rank.replace("10", "T")[0] + suit).upper() for rank, suit in named]
                return ["CardChanged", [source, *cards]]
            return ["Invoked", [source]]
    return event


def _unlocked(news: list[str]) -> Json:
    names = [re.split(r": |\. ", line)[:2] for line in news]
    boons = [name.lower().replace(" ", "-") for kind, name in names if kind == "New boon"]
    return [boons, next((_TIER_NAMES[name] for kind, name in names if kind == "New tier"), None)]
