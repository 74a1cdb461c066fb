"""Which changes to the deck the sensible policy would buy at a shrine."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from chaos_blackjack.campaign import shrine
from chaos_blackjack.campaign.deck import changed, swap_fault, with_swap
from chaos_blackjack.campaign.legal import fault
from chaos_blackjack.campaign.run import Alter, Run
from chaos_blackjack.engine.cards import Card, Mark
from chaos_blackjack.engine.effects import Change
from chaos_blackjack.simulation.hands import NO_CARD, code_of
from chaos_blackjack.simulation.worth import at_the_last_table, returns_of, worth

_BATCH = 3
"""A change is tried on several cards at once, since on one it is lost in the noise."""
_TRUST = {Change.REMOVE: 0.7, Change.COPY: 0.7}
"""The cards are picked on the same rounds that judge them, which flatters these."""
_CURES = (Mark.ROT, Mark.MIRROR, Mark.FLUX, Mark.EYE)
"""Marks for a poor card. The others only pay, and go on a card that wins."""
_SPREADING = 2.5


def best_change(run: Run, before: Run) -> tuple[float, Alter] | None:
    """That is allowed now, with what it would have added to the run `before` any change."""
    copied = [edit.new.look for edit in run.stock.edits if edit.new and not edit.old]
    for gain, alter in _changes(before):
        done = alter.change is Change.COPY and alter.card.look in copied
        if alter.card in run.deck and not done and not fault(run._replace(spoils=99), alter):
            return gain, alter
    return None


@lru_cache(maxsize=2)
def _changes(run: Run) -> list[tuple[float, Alter]]:
    """The best for their price first."""
    now, found = worth(run, drifting=False), []
    for batch in _batches(run):
        after, made = run, []
        for alter in batch[:_BATCH]:
            swap = changed(after, alter.card, alter.change, alter.mark, alter.suit)
            if not swap_fault(after.deck, *swap):
                after = with_swap(after, *swap)
                made.append(alter)
        if made:
            gain = (worth(after, drifting=False) - now) / len(made) * _TRUST.get(made[0].change, 1)
            if made[0].mark is Mark.SPORE and run.trial < len(run.course) - 1:
                gain *= 1 + _SPREADING / (1 + sum(card.mark == Mark.SPORE for card in run.deck))
            found += [(gain, alter) for alter in made]
    return sorted(found, key=lambda each: -each[0] / (2 + shrine.CHANGE_COSTS[each[1].change]))


def _batches(run: Run) -> Iterator[Sequence[Alter]]:
    cards = [card for card in _best_first(run) if card.mark != Mark.BOUND]
    plain = [card for card in cards if not card.mark]
    yield [Alter(Change.COPY, card) for card in cards]
    yield [Alter(Change.REMOVE, card) for card in reversed(cards)]
    suit = run.god.suit
    yield [Alter(Change.RESUIT, card, suit) for card in cards if card.suit is not suit]
    for mark in run.stock.marks:
        order = plain[::-1] if mark in _CURES else plain
        if mark is Mark.FLUX:
            order.sort(key=lambda card: card.value < 7)
        yield [Alter(Change.MARK, card, mark=mark) for card in order]


def _best_first(run: Run) -> list[Card]:
    """By how the rounds go in which each card, and others of its rank, come early."""
    returns = returns_of(at_the_last_table(run))
    (pays, costs), rounds = returns.nets(), returns.rounds
    growth = rounds.win * np.log1p(pays / 4) - rounds.lose * costs / 3
    codes, gains = rounds.first.ravel(), np.tile(growth - growth.mean(), len(rounds.first))
    by_look = np.bincount(codes, gains, NO_CARD) / (np.bincount(codes, None, NO_CARD) + 100)
    by_rank = np.bincount(codes % 13, gains, 13) / (np.bincount(codes % 13, None, 13) + 100)
    return sorted(run.deck, key=lambda card: -by_look[code_of(card)] - by_rank[code_of(card) % 13])
