"""What a bend's effects bring about and what they thrive on, in terms that can be matched."""

from collections.abc import Hashable, Iterator

from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.engine import effects as fx
from chaos_blackjack.engine import measures as ms
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.effects import Bend, Change, Deed, Effect, Goods
from chaos_blackjack.engine.measures import Fact
from chaos_blackjack.engine.rules import ASCENSION
from chaos_blackjack.engine.standing import Standing

CHOSEN = frozenset((Fact.RAISED, Fact.POWERED, Fact.SPLIT, Fact.SURRENDERED, Fact.MAX_BET))
"""What the player decides, where the deal decides the rest."""
LIMIT = "limit"
"""Room for a total that would have bust."""
_LONG_HANDS = "long hands"

_BY_RULE: dict[str, Hashable] = {
    "double": Fact.RAISED,
    "double_any_cards": Fact.RAISED,
    "split_any_cards": Fact.SPLIT,
    "surrender": Fact.SURRENDERED,
    "trick_cards": _LONG_HANDS,
}
_BY_GOODS = {
    Goods.FAVOUR: (Fact.FAVOUR, Fact.POWERED),
    Goods.SPOILS: (Fact.SPOILS,),
    Goods.CORRUPTION: (Fact.CORRUPTION,),
    Goods.GATHERED: (Fact.COUNTED,),
}
_BY_MARK = {Mark.BLOOD: Fact.RAISED, Mark.MIRROR: Fact.PAIR}


def helps(effect: Effect) -> bool:
    match effect:
        case fx.Pays(stakes, times):
            return stakes > 0 or times > 1
        case fx.Costs(stakes, times):
            return stakes < 0 or times < 1
        case fx.Earns(amount=amount, goods=goods):
            return (amount > 0) != (goods is Goods.CORRUPTION)
    return True


def wanted(bend: Bend, now: Standing) -> set[Hashable]:
    """What it does better with more of."""
    own = {Fact.POWERED} if bend.id == now.power.id else set()
    return {need for effect in bend.effects if helps(effect) for need in _needs(effect)} | own


def feared(bend: Bend) -> set[Hashable]:
    """What it punishes."""
    return {need for effect in bend.effects if not helps(effect) for need in _needs(effect)}


def barred(bend: Bend) -> set[Hashable]:
    rules = (effect for effect in bend.effects if isinstance(effect, fx.Rule))
    return {_BY_RULE[name] for name, to in rules if name in _BY_RULE and not to}


def supplied(bend: Bend, now: Standing) -> set[Hashable]:
    found = {thing for effect in bend.effects for thing in _brought_about(effect, now)}
    for mark, entry in MARKS.items():
        if entry.id == bend.id:
            found |= set(_of_mark(mark)) - {Fact.MARKED_CARDS, Fact.MARKS_IN_DECK}
    if bend.id == now.power.id:
        found.add(Fact.POWERED)
    if bend.id in (boon.id for boon in now.boons):
        found.add((ms.BoonsOf.__name__, bend.suit))
        if any(isinstance(effect, fx.Pays) and effect.times > 1 for effect in bend.effects):
            found.add(Fact.MULTIPLIERS)
    return found


def _needs(effect: Effect) -> Iterator[Hashable]:
    for measure in fx.measures_of(effect):
        match measure:
            case ms.Above(Fact.TOTAL, number) if number >= ASCENSION.bust_over:
                yield LIMIT
            case Fact.CARDS | ms.Above(Fact.CARDS) | ms.AtLeast(Fact.CARDS):
                yield _LONG_HANDS
            case ms.Is(Fact.TOTAL, number) | ms.AtLeast(Fact.TOTAL, number):
                yield from (LIMIT,) if number > ASCENSION.bust_over else ()
            case _:
                yield from _terms_for(ms.subject_of(measure))


def _terms_for(subject: ms.Subject) -> Iterator[Hashable]:
    """With its type, since named tuples of equal fields are equal."""
    if isinstance(subject, Fact):
        yield subject
    elif isinstance(subject, ms.Ranks):
        yield from ((ms.Ranks.__name__, rank) for rank in subject.ranks)
    else:
        yield type(subject).__name__, *subject


def _brought_about(effect: Effect, now: Standing) -> Iterator[Hashable]:
    match effect:
        case fx.Alters(change, mark=mark) | fx.Edits(change, mark=mark):
            if mark:
                yield from _of_mark(mark)
            elif change is Change.RESUIT:
                yield from (
                    Fact.PATRONS_CARDS,
                    Fact.ONE_SUIT,
                    Fact.FAVOUR,
                    (ms.Suited.__name__, now.suit),
                )
            elif change is Change.REMOVE:
                yield Fact.DECK
        case fx.Earns(amount, goods=goods) | fx.Gains(goods, amount) if amount > 0:
            yield from _BY_GOODS.get(goods, ())
        case fx.Leads(card) if card is not None:
            yield from _terms_for(ms.subject_of(card))
        case fx.Grants(Deed.RAISE):
            yield Fact.RAISED
        case fx.Grants(limit=limit) if limit:
            yield LIMIT
        case fx.Rule("bust_over", int(to)) if to > ASCENSION.bust_over:
            yield LIMIT
        case fx.Rule(name, to) if to and name in _BY_RULE:
            yield _BY_RULE[name]
        case fx.Term("power_cost", plus=plus) if plus < 0:
            yield Fact.POWERED
        case fx.Term("power_uses" | "twist_reach"):
            yield Fact.POWERED
        case fx.Term("gathering"):
            yield Fact.COUNTED


def _of_mark(mark: Mark) -> Iterator[Hashable]:
    yield from ((ms.Marked.__name__, mark), Fact.MARKED_CARDS, Fact.MARKS_IN_DECK)
    if mark in _BY_MARK:
        yield _BY_MARK[mark]
