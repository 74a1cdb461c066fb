"""The points in a round at which a trial's bends act. A plain table's round has none."""

from collections.abc import Iterator

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine import payout
from chaos_blackjack.engine.cards import Card, Mark
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.effects import (
    Bend,
    Counts,
    Deed,
    Earns,
    Goods,
    deed_of,
    holds,
    repeats,
)
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.measures import Scene
from chaos_blackjack.engine.result import Reason, Result
from chaos_blackjack.engine.rules import ASCENSION, Rules
from chaos_blackjack.engine.settlement import brass_lead
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.engine.state import Known


def mark_id(mark: str) -> str:
    """The id under which a mark is credited."""
    return f"mark-{mark}"


class Bending:
    """A working copy of the standing, for one step. Each bend is credited as it acts."""

    def __init__(self, standing: Standing, events: list[ev.Event]) -> None:
        self.standing, self._events = standing, events

    def on_bet(self, amount: int) -> None:
        self.standing = self.standing._replace(bet=amount)

    def on_move(self, move: Move, hand: Hand) -> None:
        self.standing = self.standing._replace(may_twist=False)
        if move is Move.DOUBLE and len(hand.cards) > 2:
            self._credit("double_any_cards")
        elif move is Move.SPLIT and hand.cards[0].value != hand.cards[1].value:
            self._credit("split_any_cards")
        elif move is Move.SURRENDER:
            self._credit("surrender")

    def on_card(self, hand: Hand) -> None:
        self._become(self.standing.with_card(hand.cards[-1]), "")
        self._credit_mark(hand)
        if hand.total > ASCENSION.bust_over and hand.status is not Status.BUST:
            self._credit("bust_over")

    def on_decision(self, hand: Hand, known: Known) -> Iterator[Deed]:
        """The deeds done to a hand that is about to be played, or has just bust."""
        needless = {Deed.FORESEE: known.next, Deed.SHOW_HOLE: known.hole}
        for source, does in self.standing.triggered(hand):
            if not needless.get(does.deed):
                needless[does.deed] = True
                self.standing = self.standing.with_deed_done(source, does)
                self._events.append(ev.Invoked(source))
                yield does.deed

    def on_power(self) -> None:
        self._events.append(ev.Invoked(self.standing.power.id))
        self._become(self.standing.with_power_used(), self.standing.power.id)

    def on_offer(self, name: str) -> Deed | None:
        self.standing = self.standing.with_offered(name)
        self._events.append(ev.Offered(name))
        return deed_of(self.standing.offered[-1])

    def on_twist(self, old: Card, new: Card | None) -> None:
        self.standing = self.standing._replace(may_twist=False)
        if new and self.standing.terms.twists_last:
            self._events.append(ev.CardChanged(self.standing.setter_of("twists_last"), old, new))

    def on_dealer_hits(self, dealer: Hand, rules: Rules) -> None:
        if dealer.total < rules.dealer_stands_on:
            if dealer.total >= ASCENSION.dealer_stands_on:
                self._credit("dealer_stands_on")
        elif rules.dealer_chases:
            self._credit("dealer_chases")
        else:
            self._invoke(mark_id(Mark.EYE))

    def on_dealer_shows(self, dealer: Hand) -> None:
        self.standing = self.standing.facing(dealer.cards)
        self._credit_mark(dealer)

    def on_dealer_done(self, dealer: Hand, played: bool) -> None:
        self.standing = self.standing.facing(dealer.cards)
        if played and dealer.total < ASCENSION.dealer_stands_on:
            self._credit("dealer_stands_on")
        if dealer.total > ASCENSION.dealer_bust_over and dealer.status is not Status.BUST:
            self._credit("dealer_bust_over")

    def on_settling(self, hand: Hand, dealer: Hand, settled: ev.Settled, purse: int) -> ev.Settled:
        """Counts the payout up, unless it is simply the table's own."""
        lines = payout.tally(self.standing, hand, settled, purse)
        by_totals = settled.reason in (Reason.TOTAL, Reason.BLACKJACK)
        if by_totals and hand.total == dealer.total:
            brass = mark_id(Mark.BRASS) if brass_lead(hand, dealer) else ""
            lines[0] = lines[0]._replace(source=brass or self.standing.setter_of("ties"))
        if len(lines) > 1 or lines[0].source:
            self._events += lines
        return settled._replace(net=lines[-1].total)

    def on_paid(self, hand: Hand, result: Result) -> None:
        """For each hand, only once all are paid, so that every preview holds."""
        for bend in self.standing.bends:
            scene = Scene(self.standing, hand, bend.counted)
            for effect in bend.effects:
                if isinstance(effect, Earns) and effect.on in (None, result):
                    earned = effect.amount * repeats(effect, scene)
                    self._become(self.standing.with_goods(effect.goods, earned), bend.id)
                elif isinstance(effect, Counts):
                    self._count(bend, effect, scene, result)

    def _count(self, bend: Bend, counts: Counts, scene: Scene, result: Result) -> None:
        counted = 0 if result is counts.reset_on else bend.counted
        if result is counts.on and holds(counts.when, scene):
            counted += self.standing.terms.gathering
        if counted != bend.counted:
            self.standing = self.standing.with_count(bend.id, counted)
            self._events.append(ev.Counted(bend.id, counted))

    def _become(self, standing: Standing, source: str) -> None:
        if change := standing.favour - self.standing.favour:
            self._events.append(ev.FavourChanged(source, change, standing.favour))
        if change := standing.corruption - self.standing.corruption:
            self._events.append(ev.Gained(source, Goods.CORRUPTION, change, standing.corruption))
        if change := standing.spoils - self.standing.spoils:
            self._events.append(ev.Gained(source, Goods.SPOILS, change, standing.spoils))
        self.standing = standing

    def _credit_mark(self, hand: Hand) -> None:
        """For a mark that has changed what the last card counts."""
        card = hand.cards[-1]
        mirrored = card.mark == Mark.MIRROR and len(hand.cards) > 1
        if mirrored or card.mark == Mark.ROT or (card.mark == Mark.FLUX and card.rank == "A"):
            self._invoke(mark_id(card.mark))

    def _credit(self, rule: str) -> None:
        self._invoke(self.standing.setter_of(rule))

    def _invoke(self, source: str) -> None:
        """Once in a step, however often it tells in it."""
        if source and ev.Invoked(source) not in self._events:
            self._events.append(ev.Invoked(source))
