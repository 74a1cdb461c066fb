"""The doors and the encounters in words: all that lies behind a door, and all a choice does."""

from collections.abc import Sequence
from typing import NamedTuple

from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.run import Door, Run, Way
from chaos_blackjack.campaign.shrine import MOST_SPOILS, spoils_earned
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine.bending import mark_id
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.standing import Terms
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.words.bends import bend_name, bend_text, count_text

Swap = tuple[Card | None, Card | None]
"""A card as it is and as it would be, where None is out of the deck."""


class Behind(NamedTuple):
    """What lies behind a door."""

    kind: str
    name: str
    terms: str
    peril: str
    reward: str


def behind(run: Run, door: Door) -> Behind:
    if door.way is Way.ENCOUNTER:
        return Behind(
            _("An encounter"),
            encounter_name(door),
            _("It takes the place of trial {trial}, and cannot be failed.").format(trial=run.trial),
            "",
            _("Earns only what you choose there."),
        )
    run = run._replace(door=door)
    aim, earned = aim_text(terms(run)), spoils_earned(run)
    least = earned.tribute + earned.peril
    spoils = {"least": least, "most": least + MOST_SPOILS.rounds_to_spare + MOST_SPOILS.overshoot}
    if door.way is Way.PLAIN:
        reward = _("Earns a boon, and {least} to {most} spoils.").format_map(spoils)
        return Behind(_("A plain trial"), _("The Common Table"), aim, "", reward)
    reward = _("Earns a rare boon, and {least} to {most} spoils.").format_map(spoils)
    peril = " ".join(map(bend_text, door.bends))
    return Behind(_("A perilous trial"), bend_name(door.id), aim, peril, reward)


def encounter_name(door: Door) -> str:
    return _(ENCOUNTERS[door.id].name) if door.id in ENCOUNTERS else _("A stranger on the road")


def encounter_scene(door: Door) -> str:
    return _(ENCOUNTERS[door.id].scene) if door.id in ENCOUNTERS else ""


def swaps(before: Run, after: Run) -> list[Swap]:
    old, new = ({card.id: card for card in run.deck} for run in (before, after))
    pairs = ((old.get(number), new.get(number)) for number in old | new)
    return [(was, becomes) for was, becomes in pairs if was != becomes]


def swaps_text(changes: Sequence[Swap]) -> str:
    names = ", ".join(" → ".join(card.name for card in swap if card) for swap in changes)
    return _("The cards: {cards}.").format(cards=names) if names else ""


def figures_text(before: Run, after: Run) -> str:
    """Each figure that a choice would move, as it is and as it would be."""
    figures = {
        _("Corruption"): (before.corruption, after.corruption),
        _("Spoils"): (before.spoils, after.spoils),
        _("Favour"): (before.favour, after.favour),
        _("Reprieves"): (before.reprieves, after.reprieves),
        _("Cards"): (len(before.deck), len(after.deck)),
    }
    moved = [f"{name} {old} → {new}" for name, (old, new) in figures.items() if old != new]
    moved += (
        f"{bend_name(boon.id)} · {count_text(boon)}"
        for boon in after.boons
        if boon not in before.boons
    )
    return " · ".join(moved)


def bends_at_stake(before: Run, after: Run) -> list[tuple[Bend, str]]:
    """The boon that a choice would take and the mark or offering it would give, each explained."""
    kept = {boon.id for boon in after.boons}
    changes = ((old and old.mark, new and new.mark) for old, new in swaps(before, after))
    marks = {mark_id(mark) for was, mark in changes if mark and mark != was}
    lost = [boon for boon in before.boons if boon.id not in kept]
    given = [gift for gift in after.gifts if gift.id in marks]
    given += (each for each in after.offerings if each not in before.offerings)
    return [
        (bend, text.format(name=bend_name(bend.id), text=bend_text(bend)))
        for bends, text in ((lost, _("You lose {name}: {text}")), (given, _("{name}: {text}")))
        for bend in bends
    ]


def aim_text(now: Terms) -> str:
    return ngettext(
        "Raise {purse} chips to {tribute} in {rounds} round, betting {least} to {most}.",
        "Raise {purse} chips to {tribute} in {rounds} rounds, betting {least} to {most}.",
        now.rounds,
    ).format(
        purse=chips_text(now.purse),
        tribute=chips_text(now.tribute),
        rounds=now.rounds,
        least=chips_text(now.min_bet),
        most=chips_text(now.max_bet),
    )
