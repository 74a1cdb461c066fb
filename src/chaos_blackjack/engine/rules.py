"""The tables, as data. The round machine reads these fields and never asks which table it is."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import CHIP, Ratio, chips_text
from chaos_blackjack.engine.option import Alternative, NumberOption, Option, Value
from chaos_blackjack.language import N_, _, localised, ngettext

MOST_SEATS = 7
SEATS_BY_DECKS = {1: 2, 2: 5, 4: MOST_SEATS, 6: MOST_SEATS, 8: MOST_SEATS}
"""With these limits the casino shoe and its discards always last a round."""
_LIMITS = range(1, 1_000_001)
INSURANCE_PAYS = Ratio(2, 1)
HALF = Ratio(1, 2)
"""The price of insurance, and of surrender, as a share of the bet."""


class Table(StrEnum):
    CHAOS = "chaos"
    PONTOON = "pontoon"
    CASINO = "casino"
    ASCENSION = "ascension"
    TRAINING = "training"
    """Where training rounds are filed. Their rules are the casino's, so no `Rules` names it."""


@dataclass(frozen=True, slots=True)
class Rules:
    table: Table
    seats: int = MOST_SEATS
    decks: int = 1
    cut_percent: int = 0
    """How much of the shoe is dealt between shuffles; 0 shuffles before every round."""
    blackjack_pays: Ratio = Ratio(3, 2)  # noqa: RUF009 (a Ratio is immutable)
    any_21_is_blackjack: bool = False
    natural_beats_21: bool = False
    ends_turn_on_21: bool = True
    trick_cards: int = 0
    """This many cards without busting win at once; 0 for no tricks."""
    trick_pays: Ratio = Ratio(3, 1)  # noqa: RUF009
    tie_breaks: bool = False
    dealer_stands_on: int = 17
    dealer_hits_soft_17: bool = False
    dealer_chases: bool = False
    peek: bool = False
    """Under an Ace or a ten, the dealer checks for a natural."""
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
    double_totals: tuple[int, ...] = ()
    """The only hard totals that may be doubled; empty for any two cards."""
    resplit_aces: bool = False
    hole_card: bool = True
    """Without one, the dealer's second card comes after the seats have played."""
    min_bet: int = 0
    max_bet: int = 0
    """The limits on a first bet; 0 for none."""

    @property
    def insurance(self) -> bool:
        """Whether it is offered under an Ace."""
        return self.peek or not self.hole_card

    def doubles(self, total: int, soft: bool) -> bool:
        """Whether two cards of this total may be doubled, where doubling is allowed at all."""
        return not self.double_totals or (total in self.double_totals and not soft)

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
CASINO_OPTIONS: tuple[Option | NumberOption, ...] = (
    Option("decks", "--decks", N_("Number of decks"), 6, lambda: {
        decks: Alternative(
            {"decks": decks, "seats": seats},
            ngettext("One deck", "{decks} decks", decks).format(decks=decks),
            ngettext(
                "Up to {seats} seats. The shoe holds one deck.",
                "Up to {seats} seats. The shoe holds {decks} decks.",
                decks,
            ).format(seats=seats, decks=decks),
            entry=ngettext(
                "{decks} (up to {seats} seat)", "{decks} (up to {seats} seats)", seats
            ).format(decks=decks, seats=seats),
        )
        for decks, seats in SEATS_BY_DECKS.items()
    }),
    Option("hits_soft_17", "--h17", N_("Dealer hits soft 17"), False, lambda: {
        False: Alternative(
            {"dealer_hits_soft_17": False},
            _("dealer stands on soft 17"),
            _("The dealer draws to 17 and stands on soft 17."),
        ),
        True: Alternative(
            {"dealer_hits_soft_17": True},
            _("dealer hits soft 17"),
            _("The dealer draws to 17 and hits soft 17."),
        ),
    }),
    Option("blackjack_pays", "--blackjack-pays", N_("Payout for a natural"), "3:2", lambda: {
        str(pays): Alternative(
            {"blackjack_pays": pays},
            _("Blackjack pays {pays}").format(pays=pays),
            _("A Blackjack pays {pays}. Other wins pay 1:1.").format(pays=pays),
        )
        for pays in (Ratio(3, 2), Ratio(6, 5))
    }),
    Option("double_after_split", "--no-das", N_("Double after split"), True, lambda: {
        True: Alternative(
            {"double_after_split": True}, _("double after split"), _("A split hand may be doubled.")
        ),
        False: Alternative(
            {"double_after_split": False},
            _("no double after split"),
            _("A split hand may not be doubled."),
        ),
    }),
    Option("surrender", "--no-surrender", N_("Late surrender"), True, lambda: {
        True: Alternative(
            {"surrender": True},
            _("late surrender"),
            _("Surrender your first two cards, never after a split, for half the bet."),
        ),
        False: Alternative({"surrender": False}, _("no surrender"), _("There is no surrender.")),
    }),
    Option("max_hands", "--max-hands", N_("Hands after splitting"), 4, lambda: {
        hands: Alternative(
            {"max_hands": hands},
            ngettext("split to {hands} hand", "split to {hands} hands", hands).format(hands=hands),
            ngettext(
                "Split into {hands} hand at most.", "Split into {hands} hands at most.", hands
            ).format(hands=hands),
        )
        for hands in (2, 3, 4)
    }),
    Option("double", "--double", N_("Doubling rule"), "any", lambda: {
        "any": Alternative(
            {"double_totals": ()},
            _("double on any two cards"),
            _("Any two cards may be doubled."),
            entry=_("Any two cards"),
        ),
        "9-11": Alternative(
            {"double_totals": (9, 10, 11)},
            _("double on 9 to 11"),
            _("Only a hard 9, 10 or 11 may be doubled."),
            entry=_("Hard 9 to 11"),
        ),
        "10-11": Alternative(
            {"double_totals": (10, 11)},
            _("double on 10 or 11"),
            _("Only a hard 10 or 11 may be doubled."),
            entry=_("Hard 10 or 11"),
        ),
    }),
    Option("resplit_aces", "--resplit-aces", N_("Split Aces again"), False, lambda: {
        False: Alternative(
            {"resplit_aces": False}, _("Aces split once"), _("Aces may be split only once.")
        ),
        True: Alternative(
            {"resplit_aces": True},
            _("Aces split again"),
            _("A split Ace that draws an Ace may split again, if there is room for another hand."),
        ),
    }),
    Option("hole_card", "--no-hole-card", N_("Hole card"), True, lambda: {
        True: Alternative(
            {"hole_card": True, "peek": True},
            _("dealer peeks"),
            _(
                "Under an Ace or a ten the dealer peeks. A Blackjack there ends the round, pushing "
                "other Blackjacks and beating the rest."
            ),
        ),
        False: Alternative(
            {"hole_card": False, "peek": False, "surrender": False},
            _("no hole card"),
            _(
                "The dealer has no hole card, and takes a second card after the seats have played. "
                "A Blackjack then pushes other Blackjacks and takes every other stake whole, "
                "doubled and split ones too."
            ),
        ),
    }),
    NumberOption(
        "penetration", "--penetration", N_("Penetration"), 75, range(50, 91), "cut_percent", 1,
        lambda percent: (
            _("{percent}% dealt").format(percent=percent),
            _(
                "The shoe lasts until the cut card, at {percent}%. If it empties in mid-round, the "
                "discards are dealt on."
            ).format(percent=percent),
            localised(f"{percent}%"),
        ) if percent else (
            _("a shuffle every round"),
            _("The shoe is shuffled before every round."),
            _("Shuffle every round"),
        ),
        sign="%",
    ),
    NumberOption(
        "min_bet", "--min-bet", N_("Smallest bet"), 0, _LIMITS, "min_bet", CHIP,
        lambda chips: (
            _("bets from {chips}").format(chips=chips_text(chips * CHIP)),
            _(
                "The smallest bet is {chips}. A purse that holds less may bet all that it has."
            ).format(chips=chips_text(chips * CHIP)),
        ) if chips else (_("no minimum"), _("The table sets no smallest bet.")),
    ),
    NumberOption(
        "max_bet", "--max-bet", N_("Largest bet"), 0, _LIMITS, "max_bet", CHIP,
        lambda chips: (
            _("bets up to {chips}").format(chips=chips_text(chips * CHIP)),
            _(
                "The largest bet is {chips}. Doubles, splits and insurance may go beyond it."
            ).format(chips=chips_text(chips * CHIP)),
        ) if chips else (_("no maximum"), _("The table sets no largest bet.")),
    ),
)  # fmt: skip
"""The one list that the flags, the API, the settings, their dialog and the rules page follow."""


def casino(**chosen: object) -> Rules:
    """The casino table with the options chosen, by name. A later option overrules an earlier."""
    fields: dict[str, Any] = {}
    for option in CASINO_OPTIONS:
        fields |= option.choice(option.read(chosen.pop(option.name, option.default))).fields
    if chosen:
        names = ", ".join(option.name for option in CASINO_OPTIONS)
        raise InvalidInputError(f"{next(iter(chosen))!r} is not an option: use {names}")
    rules = Rules(Table.CASINO, natural_beats_21=True, double=True, **fields)
    if 0 < rules.max_bet < rules.min_bet:
        raise InvalidInputError(
            _("the smallest bet, {least}, is above the largest, {most}").format(
                least=chips_text(rules.min_bet), most=chips_text(rules.max_bet)
            )
        )
    return rules


def options_of(rules: Rules) -> dict[str, Value]:
    """What `casino` takes to make these rules."""
    return {option.name: option.value_in(rules) for option in CASINO_OPTIONS}


CASINO = casino()
ASCENSION = Rules(
    Table.ASCENSION,
    seats=1,
    any_21_is_blackjack=True,
    dealer_tricks=False,
    double=True,
    double_after_split=True,
    max_hands=3,
)
"""A trial, before anything has bent it."""
DEFAULT_RULES = {rules.table: rules for rules in (CHAOS, PONTOON, CASINO)}
PURSE_TABLES = tuple(DEFAULT_RULES)
"""The tables that are played from a profile's purse."""
