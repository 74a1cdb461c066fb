"""The feats of the three tables, two at each."""

from typing import NamedTuple

from chaos_blackjack.campaign.feats import Feat
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.picture import HandPicture, SeatPicture
from chaos_blackjack.engine.result import Reason, Result
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.language import N_


class Showing(NamedTuple):
    """How a person did in a round that has just ended."""

    seat: SeatPicture
    streak: int = 0
    """Rounds won in a row, with this one."""

    @property
    def won(self) -> list[HandPicture]:
        return [h for h in self.seat.hands if h.settled and h.settled.result is Result.WIN]


_TIE_BREAKS = (Reason.MORE_CARDS, Reason.HIGH_CARD)

TABLE_FEATS: dict[Table, tuple[Feat[Showing], ...]] = {
    Table.CHAOS: (
        Feat(
            "long-way",
            N_("The Long Way Round"),
            N_("At the Chaos table, win with a Blackjack of {cards} cards or more."),
            "boons/ninefold-path",
            lambda did, cards: any(hand.blackjack and len(hand.cards) >= cards for hand in did.won),
            {"cards": 4},
        ),
        Feat(
            "favoured",
            N_("Favoured"),
            N_("At the Chaos table, win {rounds} rounds without a loss between them."),
            "boons/bloodlust",
            lambda did, rounds: did.streak >= rounds,
            {"rounds": 5},
        ),
    ),
    Table.PONTOON: (
        Feat(
            "full-hand",
            N_("A Full Hand"),
            N_("At Pontoon, win with a five-card trick."),
            "boons/fester",
            lambda did: any(hand.status is Status.TRICK for hand in did.won),
        ),
        Feat(
            "by-a-whisker",
            N_("By a Whisker"),
            N_("At Pontoon, match the dealer's total and win the tie."),
            "boons/crooked-scales",
            lambda did: any(hand.settled.reason in _TIE_BREAKS for hand in did.won),
        ),
    ),
    Table.CASINO: (
        Feat(
            "twice-as-sure",
            N_("Twice as Sure"),
            N_("At the casino table, double and win."),
            "boons/twin-axes",
            lambda did: any(hand.stake > did.seat.bet for hand in did.won),
        ),
        Feat(
            "many-headed",
            N_("Many-Headed"),
            N_("At the casino table, split and win every hand."),
            "boons/nurglings",
            lambda did: len(did.won) == len(did.seat.hands) > 1,
        ),
    ),
}
