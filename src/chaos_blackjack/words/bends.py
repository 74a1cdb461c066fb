"""Whatever bends a run, in words. Every number in them is read from their effects."""

from collections import Counter
from collections.abc import Iterator, Sequence
from string import Formatter

from chaos_blackjack.campaign.bound import BOUND, champion_of
from chaos_blackjack.campaign.catalogue import entry_of
from chaos_blackjack.campaign.champions import CHAMPIONS, champion_id
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.engine import effects as fx
from chaos_blackjack.engine import measures as ms
from chaos_blackjack.engine.cards import CARDS, Card, rank_name
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.language import _, localised, ngettext
from chaos_blackjack.words.former_bends import FORMER_TEXTS

SUIT_SIGNS = dict(zip("SHDC", "♠♥♦♣", strict=True))


def short_name(card: Card) -> str:
    return card.rank.replace("T", "10") + SUIT_SIGNS[card.suit]


def bend_name(source: str) -> str:
    if entry := entry_of(source):
        return _(entry.name)
    return _("Forgotten champion") if source in CARDS else _("Forgotten boon")


def bend_art(source: str) -> str:
    """The name of its picture among the resources."""
    card = champion_id(champion_of(source))
    if card in CARDS or card in CHAMPIONS:  # a champion is known by its card
        return f"cards/{card}"
    if (encounter := source.partition("/")[0]) in ENCOUNTERS:
        return f"boons/encounter-{encounter}"
    if not entry_of(source):
        return "emblems/star"
    if source.startswith("mark-"):
        return f"marks/{source.removeprefix('mark-')}"
    return "boons/tier" if source.startswith("tier-") else f"boons/{source}"


def bend_text(bend: Bend) -> str:
    """With the numbers that this run holds, which a later release may have retuned."""
    entry, fields = entry_of(bend.id), fields_of(bend.effects)
    if entry and _outline(entry.effects) == _outline(bend.effects):
        text = _(entry.text).format_map(fields)
    elif bend.id in FORMER_TEXTS and _named_in(FORMER_TEXTS[bend.id]) <= set(fields):
        text = _(FORMER_TEXTS[bend.id]).format_map(fields)
    else:
        return _("The gods no longer grant this, but it works as it did.")
    if bend.id not in BOUND:
        return text
    leads = _("This is your first card in the last of every {round} rounds.")
    return f"{text} {leads.format(round=fields['round'])}"


def count_text(bend: Bend) -> str:
    """Such as "Skulls: 4", or nothing for a boon that gathers nothing."""
    entry = entry_of(bend.id)
    if entry and entry.counter:
        return _(entry.counter).format(count=bend.counted)
    return _("Gathered: {count}").format(count=bend.counted) if bend.counted else ""


def stakes_text(stakes: float) -> str:
    # A fraction takes the plural, as 2 does.
    number = int(stakes) if stakes == int(stakes) else 2
    return ngettext("{stakes} stake", "{stakes} stakes", number).format(
        stakes=localised(f"{stakes:g}")
    )


def goods_text(goods: fx.Goods, amount: int) -> str:
    """With its noun, where that has a plural."""
    if goods is fx.Goods.SPOILS:
        return ngettext("{count} spoil", "{count} spoils", amount).format(count=amount)
    if goods is fx.Goods.REPRIEVES:
        return ngettext("{count} reprieve", "{count} reprieves", amount).format(count=amount)
    return str(amount)


def fields_of(effects: Sequence[fx.Effect]) -> dict[str, str]:
    """What a sentence may name. A second field of one name is `stakes2`, and so on."""
    found = [field for effect in effects for field in _of_effect(effect)]
    found += dict.fromkeys(field for each in _measures(effects) for field in _of_measure(each))
    fields, seen = {}, Counter[str]()
    for name, text in found:
        seen[name] += 1
        fields[name if seen[name] == 1 else f"{name}{seen[name]}"] = text
    return fields


def _measures(effects: Sequence[fx.Effect]) -> Iterator[ms.Measure]:
    for effect in effects:
        match effect:
            case fx.Leads(card=measure) | fx.Edits(among=measure) if measure is not None:
                yield measure
        yield from fx.measures_of(effect)


def _named_in(text: str) -> set[str]:
    return {name for _text, name, _form, _conversion in Formatter().parse(text) if name}


def _of_effect(effect: fx.Effect) -> Iterator[tuple[str, str]]:
    match effect:
        case fx.Pays(stakes, times) | fx.Costs(stakes, times):
            if stakes:
                yield "stakes", stakes_text(stakes)
            if times != 1:
                yield "times", localised(f"{times:g}")
        case fx.Earns(amount=amount, goods=goods) | fx.Gains(goods, amount):
            yield goods, goods_text(goods, abs(amount))
        case fx.Edits(cards=cards):
            yield "count", str(cards)
        case fx.Carries(offering):
            yield "offering", bend_name(offering)
        case fx.Grants(limit=limit) if limit:
            yield "limit", str(limit)
        case fx.Rule(name, to):
            yield name, str(to)
        case fx.Term(name, to, plus, times, percent):
            yield name, localised(str(to or abs(plus) or abs(percent - 100) or times))
        case fx.RaisesTribute(percent):
            yield "percent", str(percent)


def _of_measure(measure: ms.Measure) -> Iterator[tuple[str, str]]:
    match measure:
        case ms.Fact() | ms.Marked() | ms.Against() | ms.Serves() | ms.BoonsOf():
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
    parts = (*effects, *_measures(effects))
    kinds = [part if isinstance(part, ms.Fact) else type(part) for part in parts]
    return [*kinds, *fields_of(effects)]
