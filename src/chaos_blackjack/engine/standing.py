"""Where a player stands in a trial: all that bends its round, and all of it in plain view."""

from collections.abc import Iterator
from typing import NamedTuple

from chaos_blackjack.engine.cards import Card, Suit
from chaos_blackjack.engine.effects import Bend, Deed, Does, Grants, Rule, Term, holds
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.measures import Scene
from chaos_blackjack.language import _

MOST_FAVOUR = 9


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


class Standing(NamedTuple):
    trial: int
    terms: Terms
    suit: Suit
    """The patron's."""
    power: Bend
    boons: tuple[Bend, ...]
    """Oldest first."""
    champion: Bend | None
    silenced: bool
    """Whether the oldest boon does nothing."""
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

    @property
    def bends(self) -> tuple[Bend, ...]:
        """Those in force. Where two set the same thing, the later prevails."""
        boons = self.boons[1:] if self.silenced else self.boons
        return (self.power, *boons, self.champion) if self.champion else (self.power, *boons)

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

    def with_card(self, card: Card) -> "Standing":
        """Each card of the patron's suit that is dealt to the player earns 1 favour."""
        return self.with_favour(1) if card.suit is self.suit else self

    def with_count(self, source: str, counted: int) -> "Standing":
        boons = (b._replace(counted=counted) if b.id == source else b for b in self.boons)
        return self._replace(boons=tuple(boons))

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
