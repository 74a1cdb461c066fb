"""Boons, powers and champions in words. Every number in them is read from their effects."""

from collections import Counter
from collections.abc import Iterator, Sequence

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.engine import effects as fx
from chaos_blackjack.engine import measures as ms
from chaos_blackjack.engine.cards import CARDS, rank_name
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.language import _, ngettext

SUIT_SIGNS = dict(zip("SHDC", "♠♥♦♣", strict=True))


def entry_of(source: str) -> Entry | None:
    """None if this release has dropped it. A run that holds it plays on all the same."""
    powers = {power.id: power for power in POWERS.values()}
    return BOONS.get(source) or CHAMPIONS.get(source) or powers.get(source)


def bend_name(source: str) -> str:
    if entry := entry_of(source):
        return _(entry.name)
    return _("Forgotten champion") if source in CARDS else _("Forgotten boon")


def bend_art(source: str) -> str:
    """The name of its picture among the resources."""
    if source in CARDS:  # a champion is known by its card
        return f"cards/{source}"
    return f"boons/{source}" if entry_of(source) else "emblems/star"


def bend_text(bend: Bend) -> str:
    """With the numbers that this run holds, which a later release may have retuned."""
    entry = entry_of(bend.id)
    if entry is None or _outline(entry.effects) != _outline(bend.effects):
        return _("The gods no longer grant this, but it works as it did.")
    return _(entry.text).format_map(fields_of(bend.effects))


def count_text(bend: Bend) -> str:
    """Such as "Skulls: 4", or nothing for a boon that gathers nothing."""
    boon = BOONS.get(bend.id)
    if boon and boon.counter:
        return _(boon.counter).format(count=bend.counted)
    return _("Gathered: {count}").format(count=bend.counted) if bend.counted else ""


def stakes_text(stakes: float) -> str:
    # A fraction takes the plural, as 2 does.
    number = int(stakes) if stakes == int(stakes) else 2
    return ngettext("{stakes} stake", "{stakes} stakes", number).format(stakes=f"{stakes:g}")


def fields_of(effects: Sequence[fx.Effect]) -> dict[str, str]:
    """What a sentence may name. A second field of one name is `stakes2`, and so on."""
    found = [field for effect in effects for field in _of_effect(effect)]
    measures = (measure for effect in effects for measure in fx.measures_of(effect))
    found += dict.fromkeys(field for measure in measures for field in _of_measure(measure))
    fields, seen = {}, Counter[str]()
    for name, text in found:
        seen[name] += 1
        fields[name if seen[name] == 1 else f"{name}{seen[name]}"] = text
    return fields


def _of_effect(effect: fx.Effect) -> Iterator[tuple[str, str]]:
    match effect:
        case fx.Pays(stakes, times) | fx.Costs(stakes, times):
            if stakes:
                yield "stakes", stakes_text(stakes)
            if times != 1:
                yield "times", f"{times:g}"
        case fx.Earns(favour):
            yield "favour", str(abs(favour))
        case fx.Grants(limit=limit) if limit:
            yield "limit", str(limit)
        case fx.Rule(name, to):
            yield name, str(to)
        case fx.Term(name, to, plus, times):
            yield name, str(int(to or abs(plus) or times))
        case fx.RaisesTribute(percent):
            yield "percent", str(percent)


def _of_measure(measure: ms.Measure) -> Iterator[tuple[str, str]]:
    match measure:
        case ms.Fact():
            pass
        case ms.Ranks(ranks) | ms.Lacks(ranks):
            yield "ranks", _any_of([rank_name(rank) for rank in ranks])
        case ms.Suited(suit):
            yield "suit", SUIT_SIGNS[suit]
        case ms.Between(least=least, most=most):
            yield "least", str(least)
            yield "most", str(most)
        case _:
            yield measure.fact, str(measure.number)


def _any_of(names: list[str]) -> str:
    if len(names) == 1:
        return names[0]
    return _("{others} or {last}").format(others=", ".join(names[:-1]), last=names[-1])


def _outline(effects: Sequence[fx.Effect]) -> list[object]:
    """All but the numbers. One sentence is true of any effects that are alike in this."""
    measures = [measure for effect in effects for measure in fx.measures_of(effect)]
    kinds = [part if isinstance(part, ms.Fact) else type(part) for part in (*effects, *measures)]
    return [*kinds, *fields_of(effects)]
