"""Where a player stands in a trial: all that bends its round, and all of it in plain view."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chaos_blackjack.engine.cards import Card, Suit
from chaos_blackjack.engine.effects import (
    Bend,
    Deed,
    Does,
    Goods,
    Grants,
    Pays,
    Rule,
    Term,
    deed_of,
    holds,
)
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.measures import Scene
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.language import _

MOST_FAVOUR = 9
SPAWNING = 10
"""This much corruption makes a spawn."""


class Terms(NamedTuple):
    """The terms of a trial, once the tier, the boons and the champion have had their say."""

    tribute: int
    rounds: int
    min_bet: int
    max_bet: int
    slots: int
    power_cost: int = 0
    power_uses: int = 1
    twist_reach: int = 0
    twists_last: int = 0
    """1 if a twist changes the card for good."""
    purse: int = 100 * CHIP
    """What the trial starts with."""
    gathering: int = 1
    """What a boon that gathers gains at a time."""
    temper: int = 50
    """The percentage of the tribute at which a champion changes tactics."""
    offers: int = 3
    surcharge: int = 0
    """On every price at the shrine."""
    bounty: int = 0
    """Spoils for meeting the tribute, beyond the usual."""


class Standing(NamedTuple):
    trial: int
    terms: Terms
    suit: Suit
    """The patron's."""
    power: Bend
    boons: tuple[Bend, ...]
    """Oldest first."""
    champion: Bend | None
    silenced: str
    """The boon that does nothing, if there is one."""
    favour: int
    played: int
    """The rounds of this trial that came before this one."""
    deck: int
    """How many cards the deck holds."""
    bet: int = 0
    powers: int = 0
    """How often the power has been used in this round."""
    spent: tuple[str, ...] = ()
    """The bends that act once a round, and have."""
    may_twist: bool = False
    gifts: tuple[Bend, ...] = ()
    """All else that the run holds: marks, bound champions, pacts and mutations."""
    laws: tuple[Bend, ...] = ()
    """The tier's rules, and a harder table's."""
    offerings: tuple[Bend, ...] = ()
    offered: tuple[Bend, ...] = ()
    """Those that are carried, and those that have been used and still act."""
    corruption: int = 0
    spoils: int = 0
    marked: int = 0
    """How many of the deck's cards carry a mark."""
    dealers_marks: tuple[str, ...] = ()
    """On the dealer's cards that lie face up."""

    @property
    def bends(self) -> tuple[Bend, ...]:
        """Those in force. Where two set the same thing, the later prevails."""
        bends = (self.power, *self.boons_in_force, *self.gifts, *self.laws, *self.offered)
        return (*bends, self.champion) if self.champion else bends

    @property
    def boons_in_force(self) -> tuple[Bend, ...]:
        if not self.silenced:
            return self.boons
        return tuple(boon for boon in self.boons if boon.id != self.silenced)

    @property
    def multipliers(self) -> int:
        return sum(
            any(isinstance(effect, Pays) and effect.times > 1 for effect in boon.effects)
            for boon in self.boons_in_force
        )

    @property
    def grants(self) -> Grants:
        return next(effect for effect in self.power.effects if isinstance(effect, Grants))

    def setter_of(self, name: str) -> str:
        """The id of the bend that sets a rule or a term; empty if none does."""
        for bend in reversed(self.bends):
            if any(isinstance(e, Rule | Term) and e.name == name for e in bend.effects):
                return bend.id
        return ""

    def with_favour(self, change: int) -> "Standing":
        return self._replace(favour=max(0, min(self.favour + change, MOST_FAVOUR)))

    def with_goods(self, goods: Goods, change: int) -> "Standing":
        if goods is Goods.CORRUPTION:
            return self._replace(corruption=max(0, min(self.corruption + change, SPAWNING)))
        if goods is Goods.SPOILS:
            return self._replace(spoils=max(0, self.spoils + change))
        return self.with_favour(change)

    def facing(self, shown: Iterable[Card]) -> "Standing":
        return self._replace(dealers_marks=tuple(card.mark for card in shown if card.mark))

    def offering(self, name: str) -> Bend | None:
        return next((each for each in self.offerings if each.id == name), None)

    def with_offered(self, name: str) -> "Standing":
        used = tuple(each for each in self.offerings if each.id == name)
        kept = tuple(each for each in self.offerings if each.id != name)
        return self._replace(offerings=kept, offered=self.offered + used)

    def with_card(self, card: Card) -> "Standing":
        """Each card of the patron's suit that is dealt to the player earns 1 favour."""
        return self.with_favour(1) if card.suit is self.suit else self

    def with_count(self, source: str, counted: int) -> "Standing":
        boons, gifts = (
            tuple(b._replace(counted=counted) if b.id == source else b for b in bends)
            for bends in (self.boons, self.gifts)
        )
        return self._replace(boons=boons, gifts=gifts)

    def with_power_used(self) -> "Standing":
        paid = self.with_favour(-self.terms.power_cost)
        return paid._replace(powers=self.powers + 1, may_twist=bool(self.terms.twist_reach))

    def with_deed_done(self, source: str, does: Does) -> "Standing":
        return self._replace(spent=(*self.spent, source)) if does.once else self

    def triggered(self, hand: Hand) -> Iterator[tuple[str, Does]]:
        """What is done unasked to a hand that has just bust, or is about to be played."""
        bust = hand.status is Status.BUST
        for bend in self.bends:
            for effect in bend.effects:
                if (
                    isinstance(effect, Does)
                    and (effect.deed is Deed.RESCUE) == bust
                    and bend.id not in self.spent
                    and holds(effect.when, Scene(self, hand, bend.counted))
                ):
                    yield bend.id, effect

    def can_rescue(self, hand: Hand) -> bool:
        """Whether the player may save a bust hand, by the power or an offering."""
        return not self.power_fault(hand) or Deed.RESCUE in map(deed_of, self.offerings)

    def power_fault(self, hand: Hand) -> str | None:
        """Why the power cannot be used on this hand, or None if it can."""
        if self.powers >= self.terms.power_uses:
            return _("your power is spent for this round")
        if self.favour < self.terms.power_cost:
            return _("your power needs {cost} favour, and you have {favour}").format(
                cost=self.terms.power_cost, favour=self.favour
            )
        bust = hand.status is Status.BUST
        if (self.grants.deed is Deed.RESCUE) != bust:
            return _("the hand has bust") if bust else _("your power is offered when you bust")
        return None
