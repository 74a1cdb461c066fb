"""The value of standing, hitting and doubling, for a hand and every hand that it can become.

Values are carried times the chance that the peek finds no natural, and divided by it only at the
end. Cards can then be drawn as though the hole card were still in the shoe.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.settlement import awaits_dealer
from chaos_blackjack.odds.exact.catalogue import Catalogue
from chaos_blackjack.odds.exact.dealer import Endings
from chaos_blackjack.odds.exact.draws import Draws, Floats, Ints, draws_of
from chaos_blackjack.odds.exact.hands import Tree, dealer_aim, grown, likeness, pips

NO_CARDS = 1e60
"""The value of needing a card when none is left. It swamps every value that depends on it."""
_ROUNDING = 1e-11


class Values(NamedTuple):
    """What comes back for a unit staked, for each row of `tree`."""

    tree: Tree
    stand: Floats
    hit: Floats
    one_card: Floats
    """After taking exactly one card, as a double does."""
    clear: Floats
    """The chance that the peek finds nothing."""


class Position:
    """The dealer's known cards and the cards to come. `shoe` includes any unseen hole card."""

    def __init__(self, catalogue: Catalogue, dealer: Hand, shoe: Ints, discards: Ints) -> None:
        self.catalogue = catalogue
        self.rules = catalogue.rules
        self.kinds = catalogue.kinds
        self.dealer = dealer
        self.shoe = shoe
        self.discards = discards
        self.size = int(shoe.sum())
        self.hidden = self.rules.hole_card and len(dealer.cards) == 1
        self.known: dict[Endings, Floats] = {}
        """The dealer's chances after each of the first so many draws."""
        self._no_draws = draws_of(self.kinds, 0, 0)
        self._refills: dict[object, Position] = {}

    def without(self, cards: Ints) -> "Position":
        return Position(self.catalogue, self.dealer, self.shoe - cards, self.discards)

    def spare_pips(self, hand: Hand) -> int:
        """Above 0, the shoe is sure to outlast this hand and the dealer's."""
        rules = self.rules
        last_hit = (rules.bust_over if rules.dealer_chases else rules.dealer_stands_on) - 1
        dealer = max(10, last_hit - pips(self.dealer))
        return int(self.shoe @ self.kinds.values) - (rules.bust_over - pips(hand)) - dealer

    def clear(self, draws: Draws) -> Floats:
        if not (self.rules.peek and self.hidden and self.dealer.cards[0].value in (1, 10)):
            return np.ones(len(draws))
        return 1 - self.natural(draws)

    def natural(self, draws: Draws) -> Floats:
        """The chance that the dealer's second card makes one, under an Ace or a ten."""
        fits = (self.kinds.values == 11 - self.dealer.cards[0].value).astype(np.int64)
        naturals = np.maximum(self.shoe @ fits - draws.counts @ fits, 0)
        chances: Floats = naturals / np.maximum(self.size - draws.sizes, 1)
        return chances

    def natural_now(self) -> float:
        return float(self.natural(self._no_draws)[0])

    def clear_now(self) -> float:
        return float(self.clear(self._no_draws)[0])

    def solve(self, hand: Hand, stand: Floats | None = None) -> Values:
        """Sweep from the highest totals down, so that each hit finds its sequels valued."""
        tree = self.catalogue.tree(hand)
        draws = tree.draws
        short = self.spare_pips(hand) <= 0
        if stand is None:
            stand = self._stand(tree, short)
        chances = np.maximum(self.shoe - draws.counts, 0).astype(float)
        chances *= (tree.may_draw / np.maximum(self.size - draws.sizes, 1))[:, None]

        best = np.concatenate((stand, [0.0]))  # the last entry is the bust
        hit, one_card = np.zeros(len(draws)), np.zeros(len(draws))
        few = draws.few
        one_card[few] = np.vecdot(chances.take(few, 0), best.take(draws.after.take(few, 0)))
        if short:
            for row, refilled in self._draws_from_discards(hand, tree):
                chances[row] = 0
                hit[row], one_card[row] = refilled
        stand = stand * tree.may_stand
        for rows, after in draws.levels:
            level = hit[rows]
            level += np.vecdot(chances[rows], best.take(after))
            np.maximum(stand[rows], level, out=best[rows])
        return Values(tree, stand, hit, one_card, self.clear(draws))

    def payouts(self, tree: Tree, listed: bool) -> Iterator[tuple[Endings, Floats]]:
        """For each aim of the dealer's, the endings and what they pay the hands that set it."""
        for aim in tree.aims:
            endings = self.catalogue.endings(self.dealer, aim, listed)
            yield endings, self.catalogue.payouts(tree, endings)

    def dealer_ends(self, hand: Hand) -> list[tuple[Hand, float]]:
        """How the dealer would finish against this hand, peek or no peek."""
        short = self.spare_pips(hand) <= 0
        endings = self.catalogue.endings(self.dealer, dealer_aim(hand, self.rules), listed=short)
        chances = self._chances(endings, self._no_draws)[0]
        ends = list(zip(endings.hands, chances.tolist(), strict=True))
        if (unfinished := 1 - float(chances.sum())) > _ROUNDING and self.discards.any():
            sequel = self.refilled(self.shoe).dealer_ends(hand)
            ends += [(end, unfinished * chance) for end, chance in sequel]
        return ends

    def refilled(self, rest: Ints) -> "Position":
        """The position once the dealer holds `rest`, the last of the shoe."""
        dealer = grown(self.dealer, self.kinds.spell(rest), self.rules, dealer=True)
        key = likeness(dealer, self.rules)
        if key not in self._refills:
            self._refills[key] = Position(self.catalogue, dealer, self.discards, 0 * self.discards)
        return self._refills[key]

    def _chances(self, endings: Endings, draws: Draws) -> Floats:
        # Under a limit on cards, the draws for one hand are not the first rows of another's.
        if self.rules.trick_cards or len(self.known.get(endings, ())) < len(draws):
            self.known[endings] = endings.chances(self.shoe, draws.removals)
        return self.known[endings][: len(draws)]

    def _stand(self, tree: Tree, short: bool) -> Floats:
        draws = tree.draws
        stand = np.zeros(len(draws))
        for endings, payouts in self.payouts(tree, listed=short):
            chances = self._chances(endings, draws)
            stand += np.vecdot(chances, payouts.take(tree.sort, 0))
            if short:
                # A dealer who is not done has taken every card left, so that hand is known.
                unfinished = (1 - chances.sum(axis=1)) * tree.aims[endings.aim][tree.sort]
                for row in np.flatnonzero((unfinished > _ROUNDING) & self._possible(draws)):
                    sequel = self.refilled(self.shoe - draws.counts[row])
                    stand[row] += unfinished[row] * sequel._stood(tree.hands[tree.sort[row]])
        return stand

    def _stood(self, hand: Hand) -> float:
        """The value of one finished hand, with no discards to fall back on."""
        endings = self.catalogue.endings(self.dealer, dealer_aim(hand, self.rules), listed=True)
        payout = self.catalogue.payout(hand, endings)
        chances = self._chances(endings, self._no_draws)[0]
        if not awaits_dealer(hand, self.rules):  # only a second card, still to come, can matter
            return float(payout[0] + chances @ (payout - payout[0]))
        return NO_CARDS if chances.sum() < 1 - _ROUNDING else float(chances @ payout)

    def _possible(self, draws: Draws) -> NDArray[np.bool_]:
        enough = (draws.counts <= self.shoe).all(axis=1)
        return np.logical_and(enough, draws.sizes <= self.size - self.hidden)

    def _draws_from_discards(
        self, hand: Hand, tree: Tree
    ) -> Iterator[tuple[int, tuple[float, float]]]:
        """The hands that have emptied the shoe, with their values for `hit` and `one_card`.

        The one card not yet seen is then the hole card, where there is one.
        """
        draws = tree.draws
        emptied = self._possible(draws) & tree.may_draw & (draws.sizes == self.size - self.hidden)
        for row in np.flatnonzero(emptied).tolist():
            sequel = self.refilled(self.shoe - draws.counts[row])
            if self.rules.peek and sequel.dealer.natural:
                yield row, (0, 0)
            elif not sequel.size:
                yield row, (NO_CARDS, NO_CARDS)
            else:
                values = sequel.solve(grown(hand, self.kinds.spell(draws.counts[row]), self.rules))
                yield row, (values.hit[0], values.one_card[0])
