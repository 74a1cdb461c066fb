"""What the coach says: the solver's answers as plain values, and the reason in words."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.cards import RANK_VALUES, RANKS, Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import IllegalMoveError
from chaos_blackjack.engine.hand import add_value, best_total
from chaos_blackjack.engine.rules import INSURANCE_PAYS, Rules
from chaos_blackjack.engine.visibility import Sight, next_card_chances
from chaos_blackjack.words import narration


class MoveValue(NamedTuple):
    move: Move
    value: float
    """The expected profit for a unit of the hand's stake, with best play afterwards."""


class Ending(StrEnum):
    TOTAL = "total"
    NATURAL = "natural"
    TRICK = "trick"
    BUST = "bust"


class DealerEnd(NamedTuple):
    ending: Ending
    total: int
    """0 for a bust or a trick."""
    chance: float

    @property
    def label(self) -> str:
        if self.ending is Ending.TOTAL:
            return str(self.total)
        return "Blackjack" if self.ending is Ending.NATURAL else self.ending.capitalize()


class Advice(NamedTuple):
    values: tuple[MoveValue, ...]
    """One for each legal move, in the order of `Sight.moves`."""
    best: Move
    bust: float
    """The chance that one more card busts the hand."""
    dealer: tuple[DealerEnd, ...]
    """How the dealer would finish if the hand stood now."""
    stand_wins: float
    stand_loses: float
    caveat: str = ""
    """A sentence on why some value is an estimate; empty if all are exact."""

    @property
    def exact(self) -> bool:
        return not self.caveat

    def value(self, move: Move) -> float:
        for entry in self.values:
            if entry.move == move:
                return entry.value
        raise IllegalMoveError(f"cannot {move} here, so it has no value")

    def dealer_chance(self, ending: Ending) -> float:
        return sum(end.chance for end in self.dealer if end.ending is ending)


def cost(advice: Advice, move: Move) -> float:
    """What `move` gives up against the best, for a unit of the hand's stake."""
    return max(advice.value(advice.best) - advice.value(move), 0.0)


def percent(chance: float) -> str:
    """A whole percentage, which never rounds a possibility to nothing or to a certainty."""
    if 1e-9 < chance < 0.005:
        return "under 1%"
    if 0.995 <= chance < 1 - 1e-9:
        return "over 99%"
    return f"{abs(chance):.0%}"


def signed_percent(value: float, places: int = 2) -> str:
    return f"{value:+z.{places}%}".replace("-", "−")


def why(sight: Sight, advice: Advice) -> str:
    """One sentence on why the best move is best, made only of figures from the advice."""
    best = advice.best
    if best in (Move.INSURE, Move.DECLINE):
        return _why_insurance(sight, advice)
    if len(advice.values) == 1 and best is Move.HIT:
        return f"You may not stand on less than {sight.rules.stand_from}."
    if len(advice.values) == 1:
        return f"21 ends the turn, and this one wins {percent(advice.stand_wins)} of the time."
    second = max((v for v in advice.values if v.move is not best), key=lambda v: v.value).move
    reason = {
        Move.STAND: _why_stand,
        Move.HIT: _why_hit,
        Move.DOUBLE: _why_double,
        Move.SPLIT: _why_split,
        Move.SURRENDER: _why_surrender,
    }[best](sight, advice)
    return f"{reason}: {_comparison(sight, advice, second)}."


def _comparison(sight: Sight, advice: Advice, second: Move) -> str:
    ours, theirs = advice.value(advice.best), advice.value(second)
    best, other = _doing(advice.best, sight), _doing(second, sight)
    if ours - theirs < 1e-9:
        return f"{best} and {other} are worth the same"
    # As many decimals as it takes to tell the two apart, and each from nothing.
    figures = {round(ours, 9), round(theirs, 9), 0.0}
    places = next(
        (n for n in range(4) if len({round(v, n + 2) for v in figures}) == len(figures)), 4
    )
    verb, other_verb = ("loses" if value < 0 else "gains" for value in (ours, theirs))
    return (
        f"on average {best} {verb} {abs(ours):.{places}%} of the stake "
        f"and {other} {other_verb} {abs(theirs):.{places}%}"
    )


def _doing(move: Move, sight: Sight) -> str:
    name = narration.move_name(move, sight.rules).lower()
    return name + "ting" if name.endswith("it") else name.removesuffix("e") + "ing"


def _stood(sight: Sight, advice: Advice) -> str:
    total = narration.held_text(sight.hand, sight.rules)
    if advice.stand_wins < 1e-9:
        return f"{total} cannot win as it is"
    only = "only " if 0.005 <= advice.stand_wins < 0.5 and advice.best is not Move.STAND else ""
    return f"{total} wins {only}{percent(advice.stand_wins)} of the time as it is"


def _why_stand(sight: Sight, advice: Advice) -> str:
    if not advice.bust:
        return f"No card can bust you, but {_stood(sight, advice)}"
    risk = f"A card busts you {percent(advice.bust)} of the time"
    dealer_busts = advice.dealer_chance(Ending.BUST)
    if dealer_busts and advice.stand_loses + dealer_busts > 1 - 1e-9:
        return f"{risk}, so wait on the {percent(dealer_busts)} chance that the dealer busts"
    return f"{risk}, and {_stood(sight, advice)}"


def _why_hit(sight: Sight, advice: Advice) -> str:
    rules = sight.rules
    if len(sight.hand.cards) + 1 == rules.trick_cards and advice.bust < 1:
        trick = f"a {narration.trick_name(rules).lower()}, paying {rules.trick_pays}"
        if not advice.bust:
            return f"Any card makes {trick}"
        return f"One more card makes {trick}, {percent(1 - advice.bust)} of the time"
    if not advice.bust:
        return f"No card can bust you, and {_stood(sight, advice)}"
    return f"A card busts you {percent(advice.bust)} of the time, but {_stood(sight, advice)}"


def _why_double(sight: Sight, advice: Advice) -> str:
    strong = sum(
        chance
        for rank, chance in next_card_chances(sight).items()
        if 18 <= add_value(sight.hand.total, sight.hand.soft, RANK_VALUES[rank])[0] <= 21
    )
    return (
        f"The chance that one card makes 18 to 21 is {percent(strong)}, and {_dealer_busts(advice)}"
    )


def _why_split(sight: Sight, advice: Advice) -> str:
    first = sight.hand.cards[0]
    start = "an Ace" if first.value == 1 else str(first.value)
    total = narration.held_text(sight.hand, sight.rules)
    return (
        f"Two hands starting from {start} do better than one {total} when {_dealer_busts(advice)}"
    )


def _why_surrender(sight: Sight, advice: Advice) -> str:
    risk = f", and a card busts you {percent(advice.bust)} of the time" if advice.bust else ""
    return f"Your {_stood(sight, advice)}{risk}"


def _dealer_busts(advice: Advice) -> str:
    return f"the dealer busts {percent(advice.dealer_chance(Ending.BUST))} of the time"


def _why_insurance(sight: Sight, advice: Advice) -> str:
    tens = sum(n for rank, n in zip(RANKS, sight.unseen, strict=True) if RANK_VALUES[rank] == 10)
    unseen = sum(sight.unseen)
    one_in = (INSURANCE_PAYS.win + INSURANCE_PAYS.per) // INSURANCE_PAYS.per
    share = ("fewer than", "exactly", "more than")[
        (tens * one_in >= unseen) + (tens * one_in > unseen)
    ]
    count = f"{tens} of the {unseen} unseen cards would give the dealer Blackjack"
    if advice.best is Move.DECLINE and tens * one_in > unseen:
        return f"{count}, but insuring leaves too few chips to play the hand at its best."
    reason = f"{count}, {share} the 1 in {one_in} that insurance needs to break even"
    if not sight.hand.natural:
        return f"{reason}."
    insured, declined = advice.value(Move.INSURE), advice.value(Move.DECLINE)
    name = "even money" if sight.rules.even_money else "insuring"
    gains = f"{name} gains {insured:.1%} of the stake and declining {declined:.1%}"
    return f"{reason}: on average {gains}."


class Section(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


_LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


class Cell(NamedTuple):
    move: Move
    otherwise: Move | None = None
    """The best move when a double or surrender is not on offer. A pair that cannot be split is
    played by its total."""

    @property
    def notation(self) -> str:
        """As printed charts have it: H, S, P, or with the fallback in a small letter, as in Rp."""
        fallback = _LETTERS[self.otherwise].lower() if self.otherwise else ""
        return _LETTERS[self.move] + fallback


class ChartRow(NamedTuple):
    section: Section
    total: int
    """For a pair, the value of one card; an Ace is 1."""
    cards: int
    """The number of cards in the hand, where the rules make it matter; otherwise 0."""
    cells: tuple[Cell, ...]

    @property
    def label(self) -> str:
        if self.section is Section.PAIR:
            return f"{value_label(self.total)},{value_label(self.total)}"
        return str(self.total)


class Chart(NamedTuple):
    ups: tuple[int, ...]
    """The value of each column's up card; an Ace is 1."""
    rows: tuple[ChartRow, ...]


CHART_UPS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)


def value_label(value: int) -> str:
    return "A" if value == 1 else str(value)


def chart_lines(rules: Rules) -> list[tuple[Section, int, int]]:
    """The section, total and number of cards of each row of the chart."""
    top = 20 if rules.ends_turn_on_21 else 21
    lines = []
    for cards in range(2, rules.trick_cards) if rules.trick_cards else (0,):
        least = cards or 2
        # An Ace is hard only from 12 up, and two cards make hard 20 at most.
        hard = range(min(2 * least, 12), min(top, 10 * least) + 1)
        lines += [(Section.HARD, total, cards) for total in hard]
        lines += [(Section.SOFT, total, cards) for total in range(10 + least, top + 1)]
    if rules.max_hands > 1:
        lines += [(Section.PAIR, value, 0) for value in CHART_UPS]
    return lines


def chart_cell(
    rules: Rules, cards: Sequence[Card], up: Card, may_split: bool = True
) -> tuple[int, int] | None:
    """The row and column for a hand, or None for one that has no decision to make."""
    values = [card.value for card in cards]
    total, soft = best_total(values)
    line = (Section.SOFT if soft else Section.HARD, total, len(cards) if rules.trick_cards else 0)
    if may_split and rules.max_hands > 1 and len(values) == 2 and values[0] == values[1]:
        line = (Section.PAIR, values[0], 0)
    lines = chart_lines(rules)
    if len(cards) < 2 or line not in lines:
        return None
    return lines.index(line), CHART_UPS.index(up.value)
