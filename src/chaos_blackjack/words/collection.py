"""The collection in words: every feat, and all that a run can find."""

from collections.abc import Iterator
from enum import Enum, IntEnum
from typing import NamedTuple

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.bound import BOUND, bound_id
from chaos_blackjack.campaign.champions import CHAMPIONS, tactics_of
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.entry import Boon, Entry
from chaos_blackjack.campaign.feats.runs import FEATS
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.progress import Progress
from chaos_blackjack.engine.effects import Rarity
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_, _, ngettext
from chaos_blackjack.records.honours import FEATS_FOR_BACK
from chaos_blackjack.words.bends import bend_name, bend_text
from chaos_blackjack.words.feats import back_name, feat_text, next_back_text, unlocks_text


class RelicShelf(Enum):
    FEATS = N_("Feats")
    BOONS = N_("Boons")
    MARKS = N_("Marks")
    PACTS = N_("Pacts")
    OFFERINGS = N_("Offerings")
    ENCOUNTERS = N_("Encounters")
    CHAMPIONS = N_("Champions")
    BACKS = N_("Card backs")

    @property
    def label(self) -> str:
        return _(self.value)


class Renown(IntEnum):
    LOCKED = 0
    UNFOUND = 1
    FOUND = 2
    """For a feat, earned; for a card back, unlocked."""
    WON = 3


class Relic(NamedTuple):
    """One thing in the collection. Its words give away nothing that is not yet found."""

    shelf: RelicShelf
    id: str
    renown: Renown
    name: str
    kind: str
    text: str
    state: str
    god: God | None = None

    @property
    def held(self) -> bool:
        return self.renown >= Renown.FOUND

    def answers(self, search: str) -> bool:
        words = " ".join((self.name, self.kind, self.text, self.state)).casefold()
        return all(word in words for word in search.casefold().split())


_RARITIES = {
    Rarity.COMMON: N_("Common boon"),
    Rarity.UNCOMMON: N_("Uncommon boon"),
    Rarity.RARE: N_("Rare boon"),
}


def relics(progress: Progress) -> list[Relic]:
    finds = (_as_known(relic, progress) for relic in _catalogue())
    return [*_feats(progress), *finds, *_backs(len(progress.feats))]


def _feats(progress: Progress) -> Iterator[Relic]:
    for feat in FEATS.values():
        earned = feat.id in progress.feats
        prize = [unlocks_text(feat.prize)] if feat.prize else []
        leads_to = (
            _("Every feat counts towards a card back."),
            next_back_text(len(progress.feats)),
        )
        yield Relic(
            RelicShelf.FEATS,
            feat.id,
            Renown.FOUND if earned else Renown.UNFOUND,
            _(feat.name),
            _("Feat"),
            "\n".join((feat_text(feat), *prize, " ".join(leads_to))),
            _("★ Earned") if earned else _("Not yet earned"),
        )


def _backs(feats: int) -> Iterator[Relic]:
    for back, needed in FEATS_FOR_BACK.items():
        price = ngettext("Unlocked by {feats} feat.", "Unlocked by {feats} feats.", needed)
        lack = _("Locked: you have {some} of {all} feats").format(some=feats, all=needed)
        yield Relic(
            RelicShelf.BACKS,
            back,
            Renown.FOUND if feats >= needed else Renown.LOCKED,
            back_name(back),
            _("Card back"),
            price.format(feats=needed) if needed else _("Yours from the start."),
            _("Unlocked") if feats >= needed else lack,
        )


def _catalogue() -> Iterator[Relic]:
    """As if all were found."""
    for boon in sorted(BOONS.values(), key=_boon_order):
        if not boon.retired:
            yield _found(RelicShelf.BOONS, boon, _(_RARITIES[boon.rarity]))
    for mark in MARKS.values():
        yield _found(RelicShelf.MARKS, mark, _("Mark"))
    for gift, mutation, corruption in PACTS.values():
        price = _("Mutation: {name}. {text}").format(
            name=bend_name(mutation.id), text=bend_text(mutation.bend)
        )
        taint = _("It brings {corruption} corruption.").format(corruption=corruption)
        yield _found(RelicShelf.PACTS, gift, _("Pact"), price, taint)
    for offering in OFFERINGS.values():
        yield _found(RelicShelf.OFFERINGS, offering, _("Offering"))
    for each in ENCOUNTERS.values():
        choices = (
            _("{name}: {text}").format(name=bend_name(choice.id), text=bend_text(choice.bend))
            for choice in each.choices
        )
        text = "\n".join((_(each.scene), *choices))
        yield Relic(
            RelicShelf.ENCOUNTERS, each.id, Renown.FOUND, _(each.name), _("Encounter"), text, ""
        )
    for champion in CHAMPIONS.values():
        enraged, bound = tactics_of(champion.id).enraged, BOUND.get(bound_id(champion.id))
        more = [_("Near the tribute: {text}").format(text=bend_text(enraged))] if enraged else []
        more += [_("Once bound: {text}").format(text=bend_text(bound.bend))] if bound else []
        yield _found(RelicShelf.CHAMPIONS, champion, _("Champion"), *more)


def _boon_order(boon: Boon) -> tuple[int, int]:
    return list(God).index(boon.god), list(Rarity).index(boon.rarity)


def _found(shelf: RelicShelf, entry: Entry, kind: str, *more: str) -> Relic:
    kind = f"{kind} · {entry.god.label}" if entry.god else kind
    text = "\n".join((bend_text(entry.bend), *more))
    return Relic(shelf, entry.id, Renown.FOUND, _(entry.name), kind, text, "", entry.god)


def _as_known(relic: Relic, progress: Progress) -> Relic:
    if relic.id in progress.won_with:
        won = _("★ Beaten in a won run") if relic.shelf is RelicShelf.CHAMPIONS else _("★ Won with")
        return relic._replace(renown=Renown.WON, state=won)
    feat = next((feat for feat in FEATS.values() if feat.prize == relic.id), None)
    if feat and relic.id not in progress.unlocks and relic.id not in progress.found:
        text = _("The feat {name} unlocks it: {deed}").format(
            name=_(feat.name), deed=feat_text(feat)
        )
        return relic._replace(renown=Renown.LOCKED, text=text, state=_("Locked"))
    if relic.id in progress.found:
        return relic._replace(state=_("Found, but not yet in a won run"))
    name = relic.name if feat else _("Unknown")
    text = _("It waits somewhere in Ascension.")
    return relic._replace(renown=Renown.UNFOUND, name=name, text=text, state=_("Not yet found"))
