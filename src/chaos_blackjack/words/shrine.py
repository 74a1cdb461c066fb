"""The shrine in words: what a choice would do, what it did, and what comes next."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from chaos_blackjack.campaign.affinity import affinity, pays
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.bound import bound_id
from chaos_blackjack.campaign.deck import FEWEST_CARDS, FEWEST_PIPS, MOST_CARDS, pips
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.run import Act, Alter, Buy, Run, RunCommand, Take
from chaos_blackjack.campaign.shrine import corruption_for
from chaos_blackjack.campaign.trials import terms, upcoming_champion
from chaos_blackjack.engine.bending import mark_id
from chaos_blackjack.engine.cards import Card, Mark, count_marked
from chaos_blackjack.engine.effects import Alters, Bend, Echoes, Edits, Goods, Leads, Rarity
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_, _, ngettext
from chaos_blackjack.words.bends import bend_name, bend_text, goods_text, short_name
from chaos_blackjack.words.route import aim_text

_RARITIES = {
    Rarity.COMMON: N_("Common"),
    Rarity.UNCOMMON: N_("Uncommon"),
    Rarity.RARE: N_("Rare"),
}
_WHISPERS = {
    God.KHORNE: (
        N_("Take it. Flesh is cheap."),
        N_("Strength, now. Or stay small."),
        N_("You want it. Do not waste my time."),
    ),
    God.NURGLE: (
        N_("A present, my dear. It only itches at first."),
        N_("You look so thin. Let Grandfather help."),
        N_("I grew this one especially for you."),
    ),
    God.SLAANESH: (
        N_("You deserve it, darling. Everybody says so."),
        N_("Refuse, by all means. How very dull."),
        N_("Just this once. It is always just this once."),
    ),
    God.TZEENTCH: (
        N_("You have already said yes. I only came to watch."),
        N_("What is a shape, that you should keep it?"),
        N_("One of these is the gift. Guess which."),
    ),
}
_NAMED = 2


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()
    CORRUPT = auto()


class Aside(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    cards: tuple[Card, ...] = ()
    """Those that it speaks of, as they would be."""


def boon_kind(run: Run, boon: Bend) -> str:
    """Such as "Rare · Khorne"."""
    entry = BOONS.get(boon.id)
    if entry is None:
        return ""
    gods = _("{god}, the rival") if corruption_for(run, boon) else "{god}"
    gods = "{god} + {ally}" if entry.ally else gods
    ally = entry.ally.label if entry.ally else ""
    return " · ".join((_(_RARITIES[entry.rarity]), gods.format(god=entry.god.label, ally=ally)))


def advice(run: Run, boon: Bend) -> Iterator[Aside]:
    """How a boon on offer would suit the run, with what matters most first."""
    cards, share, allies, clashes, apart, copies = affinity(run, boon)
    if any(isinstance(effect, Echoes) for effect in boon.effects):
        if copies and pays(copies):
            yield Aside(_("Would copy {boon}.").format(boon=bend_name(copies.id)), Tone.GOOD)
        else:
            yield Aside(_("Would have nothing to copy yet."), Tone.BAD)
    if clashes:
        yield Aside(_("Clashes with {others}.").format(others=_listed(clashes)), Tone.BAD)
    if allies:
        yield Aside(_("Goes well with {others}.").format(others=_listed(allies)), Tone.GOOD)
    yield from new_marks(run, boon)
    if cards == 0:
        yield Aside(_("No card of your deck feeds it yet."), Tone.BAD)
    elif cards:
        text = ngettext("Feeds on {cards} of your cards.", "Feeds on {cards} of your cards.", cards)
        yield Aside(text.format(cards=cards))
    if share is not None and cards != 0:
        yield _share_aside(share)
    if apart:
        yield Aside(_("Acts on other hands than {others}.").format(others=_listed(apart)))


def _share_aside(share: float) -> Aside:
    if not (tenths := round(10 * share)):
        return Aside(_("Hardly a hand of your deck suits it."), Tone.BAD)
    text = ngettext(
        "Suits about {hands} hand in 10 from your deck.",
        "Suits about {hands} hands in 10 from your deck.",
        tenths,
    )
    return Aside(text.format(hands=tenths))


def _listed(sources: Sequence[str]) -> str:
    names = list(dict.fromkeys(map(_title, sources)))
    if len(names) > _NAMED:
        named = ", ".join(names[:_NAMED])
        return _("{names} and {more} more").format(names=named, more=len(names) - _NAMED)
    return _("{one} and {other}").format(one=names[0], other=names[1]) if names[1:] else names[0]


def _title(source: str) -> str:
    """A mark may share its name with a power."""
    is_mark = source in map(mark_id, Mark)
    return (_("your {mark} cards") if is_mark else "{mark}").format(mark=bend_name(source))


def corruption_text(before: Run, after: Run) -> str:
    if after.corrupted:
        return _("It would make a spawn of you.")
    text = _("Corruption: {now} → {then} of {most}")
    return text.format(now=before.corruption, then=after.corruption, most=SPAWNING)


def consequences(before: Run, after: Run) -> Iterator[Aside]:
    """What a choice does at once that its own sentence cannot tell."""
    old, new = ({card.id: card for card in run.deck} for run in (before, after))
    for text, ids in (
        (_("Changes {cards}."), [id for id in old if new.get(id, old[id]) != old[id]]),
        (_("Removes {cards}."), [id for id in old if id not in new]),
        (_("Adds {cards}."), [id for id in new if id not in old]),
    ):
        if ids:
            names = ", ".join(short_name(old.get(id) or new[id]) for id in ids)
            cards = tuple(new.get(id) or old[id] for id in ids)
            yield Aside(text.format(cards=names), Tone.PLAIN, cards)
    if after.corruption != before.corruption:
        yield Aside(corruption_text(before, after), Tone.CORRUPT)


def new_marks(run: Run, bend: Bend) -> Iterator[Aside]:
    """What each mark does that the bend would bring into a deck that has none of it."""
    brought = (effect.mark for effect in bend.effects if isinstance(effect, Edits | Alters))
    for mark in dict.fromkeys(brought):
        if mark in MARKS and not count_marked(run.deck, mark):
            yield Aside(_titled(MARKS[mark].bend))


def displaced_leads(run: Run, bend: Bend) -> Iterator[Aside]:
    """A hand has one first card, and the newest gift picks it."""

    def leads(each: Bend) -> bool:
        return any(isinstance(effect, Leads) and effect.card for effect in each.effects)

    if leads(bend) and (others := [each.id for each in (*run.boons, *run.gifts) if leads(each)]):
        text = _("When both are due, it picks your first card in place of {others}.")
        yield Aside(text.format(others=_listed(others)), Tone.BAD)


def idle_edits(before: Run, after: Run, bend: Bend) -> Iterator[Aside]:
    if before.deck == after.deck and any(isinstance(effect, Edits) for effect in bend.effects):
        yield Aside(_("No card of your deck would change."), Tone.BAD)


def spoken(*parts: str | Aside) -> str:
    """With cards named in full, since a screen reader makes little of a suit's sign."""
    said = []
    for text, _tone, cards in (Aside(part) if isinstance(part, str) else part for part in parts):
        names = ", ".join(card.name for card in cards)
        said += [text, _("In full: {cards}.").format(cards=names)] if cards else [text]
    return " ".join(said)


def _titled(bend: Bend) -> str:
    return _("{name}: {text}").format(name=bend_name(bend.id), text=bend_text(bend))


def whisper(god: God, trial: int) -> str:
    """What the god says in offering a pact."""
    lines = _WHISPERS[god]
    return _("“{line}”").format(line=_(lines[trial % len(lines)]))


def card_text(run: Run, card: Card) -> str:
    """What its mark does, or what a bound champion does."""
    source = bound_id(str(card)) if card.mark == Mark.BOUND else mark_id(card.mark)
    bend = next((gift for gift in run.gifts if gift.id == source), None)
    if bend is None:
        return _("A plain card. You and the dealer both draw from this deck.")
    return _titled(bend) if card.mark == Mark.BOUND else bend_text(bend)


def deck_limits(deck: Sequence[Card]) -> str:
    text = _("A deck keeps {fewest} to {most} cards, and at least {floor} pips: yours has {pips}.")
    return text.format(fewest=FEWEST_CARDS, most=MOST_CARDS, floor=FEWEST_PIPS, pips=pips(deck))


def price_text(cost: int) -> str:
    return goods_text(Goods.SPOILS, cost)


def ahead_text(run: Run) -> str:
    aim = aim_text(terms(run))
    return " ".join((_("Doors come next. At the plain table:"), aim)) if run.doors else aim


def reprieves_text(run: Run) -> str:
    if not run.reprieves:
        return _("No reprieve: fail, and the run ends.")
    return ngettext(
        "{count} reprieve: a failed trial is forgiven.",
        "{count} reprieves: a failed trial is forgiven.",
        run.reprieves,
    ).format(count=run.reprieves)


def fury_text(run: Run) -> str:
    """The coming champion's second tactic, if there is one."""
    trial, (_calm, enraged) = upcoming_champion(run)
    if enraged is None:
        return ""
    percent = terms(run._replace(trial=trial)).temper
    text = _("From {percent}% of the tribute, instead: {rule}")
    return text.format(percent=percent, rule=bend_text(enraged))


def done_text(before: Run, after: Run, command: RunCommand) -> str:
    match command:
        case Take(boon):
            return _("You take {boon}.").format(boon=bend_name(boon))
        case Buy(offering):
            return _("You buy {offering}.").format(offering=bend_name(offering))
        case Alter():
            return _edit_text(*after.stock.edits[-1][:2])
        case Act.UNDO:
            refund = price_text(after.spoils - before.spoils)
            return _("The change is undone, and you get back {spoils}.").format(spoils=refund)
        case Act.SEAL if pact := before.stock.pact:
            text = _("The pact is sealed. Your mutation: {mutation}.")
            return text.format(mutation=bend_name(pact.mutation.id))
        case Act.BIND if captive := before.stock.captive:
            return _("{champion} is bound to your deck.").format(champion=bend_name(captive.id))
        case Act.PURIFY:
            return corruption_text(before, after)
        case Act.REROLL:
            names = ", ".join(bend_name(offer.id) for offer in after.offers)
            return _("On offer now: {boons}.").format(boons=names)
    return _("Spoils: {spoils}").format(spoils=after.spoils)


def _edit_text(old: Card | None, new: Card | None) -> str:
    if old and new:
        return _("The {card} becomes the {new}.").format(card=old.name, new=new.name)
    card = old or new
    assert card
    text = _("The {card} is removed.") if old else _("The {card} is copied.")
    return text.format(card=card.name)
