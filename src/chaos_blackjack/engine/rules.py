"""The tables, as data. The round machine reads these fields and never asks which table it is."""

from dataclasses import dataclass, replace
from enum import StrEnum

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import Ratio

MOST_SEATS = 7
SEATS_BY_DECKS = {1: 2, 2: 5, 4: MOST_SEATS, 6: MOST_SEATS, 8: MOST_SEATS}
"""With these limits the casino shoe and its discards always last a round."""
BLACKJACK_PAYOUTS = (Ratio(3, 2), Ratio(6, 5))
HAND_LIMITS = (2, 3, 4)
INSURANCE_PAYS = Ratio(2, 1)
HALF = Ratio(1, 2)
"""The price of insurance, and of surrender, as a share of the bet."""


class Table(StrEnum):
    CHAOS = "chaos"
    PONTOON = "pontoon"
    CASINO = "casino"
    ASCENSION = "ascension"


PURSE_TABLES = (Table.CHAOS, Table.PONTOON, Table.CASINO)
"""The tables that are played from a profile's purse."""


@dataclass(frozen=True, slots=True)
class Rules:
    table: Table
    seats: int = MOST_SEATS
    decks: int = 1
    cut_percent: int = 0
    """How much of the shoe is dealt between shuffles; 0 shuffles before every round."""
    blackjack_pays: Ratio = BLACKJACK_PAYOUTS[0]
    any_21_is_blackjack: bool = False
    natural_beats_21: bool = False
    ends_turn_on_21: bool = True
    trick_cards: int = 0
    """This many cards without busting win at once; 0 for no tricks."""
    trick_pays: Ratio = Ratio(3, 1)  # noqa: RUF009 (a Ratio is immutable)
    tie_breaks: bool = False
    dealer_stands_on: int = 17
    dealer_hits_soft_17: bool = False
    dealer_chases: bool = False
    peek: bool = False
    """Insurance is offered under an Ace, and the dealer checks for a natural."""
    double: bool = False
    double_after_split: bool = False
    surrender: bool = False
    max_hands: int = 1
    bust_over: int = 21
    """A seat's limit. Raising it leaves Aces alone: they count 11 only up to 21."""
    dealer_bust_over: int = 21
    dealer_tricks: bool = True
    ties: int = 0
    """Above zero the seat wins level totals; below zero the dealer does."""
    stand_from: int = 0
    double_any_cards: bool = False
    split_any_cards: bool = False

    @property
    def even_money(self) -> bool:
        """Whether an insured natural wins exactly its stake, whatever the dealer holds."""
        return self.blackjack_pays == Ratio(3, 2)

    def dealer_hits(self, total: int, soft: bool, to_beat: int) -> bool:
        return (
            total < self.dealer_stands_on
            or (soft and total == 17 and self.dealer_hits_soft_17)
            or (self.dealer_chases and total < to_beat)
        )


CHAOS = Rules(Table.CHAOS, any_21_is_blackjack=True)
PONTOON = Rules(
    Table.PONTOON,
    seats=1,
    blackjack_pays=Ratio(2, 1),
    ends_turn_on_21=False,
    trick_cards=5,
    tie_breaks=True,
    dealer_stands_on=16,
    dealer_chases=True,
)
CASINO = Rules(
    Table.CASINO,
    decks=6,
    cut_percent=75,
    natural_beats_21=True,
    peek=True,
    double=True,
    double_after_split=True,
    surrender=True,
    max_hands=4,
)
DEFAULT_RULES = {rules.table: rules for rules in (CHAOS, PONTOON, CASINO)}


def casino(
    *,
    decks: int = CASINO.decks,
    hits_soft_17: bool = CASINO.dealer_hits_soft_17,
    blackjack_pays: str = str(CASINO.blackjack_pays),
    double_after_split: bool = CASINO.double_after_split,
    surrender: bool = CASINO.surrender,
    max_hands: int = CASINO.max_hands,
) -> Rules:
    """The casino table with the options chosen."""
    payouts = {str(ratio): ratio for ratio in BLACKJACK_PAYOUTS}
    for option, value, choices in (
        ("the number of decks", decks, tuple(SEATS_BY_DECKS)),
        ("the payout for a natural", blackjack_pays, tuple(payouts)),
        ("the number of hands after splitting", max_hands, HAND_LIMITS),
    ):
        if value not in choices:
            allowed = ", ".join(map(str, choices))
            raise InvalidInputError(f"{option} must be one of {allowed}, not {value!r}")
    return replace(
        CASINO,
        decks=decks,
        seats=SEATS_BY_DECKS[decks],
        dealer_hits_soft_17=hits_soft_17,
        blackjack_pays=payouts[blackjack_pays],
        double_after_split=double_after_split,
        surrender=surrender,
        max_hands=max_hands,
    )
