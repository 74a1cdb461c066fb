"""What a player chooses before training at a named game."""

from contextlib import suppress
from typing import NamedTuple

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import CHIP, chips_text, parse_bet
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.records.games import NamedGame

LARGEST_BANKROLL = 100_000_000 * CHIP


class Training(NamedTuple):
    game: NamedGame
    bankroll: int = 5_000 * CHIP
    bots: int = 0
    quick: bool = False
    """One key bets again and deals."""
    chart: Chart | None = None
    """What the bots play by. It is stored, so that a round resumes without the solver."""


def smallest_bet(rules: Rules) -> int:
    return max(rules.min_bet, CHIP)


def parse_bankroll(text: str, rules: Rules) -> int:
    least = smallest_bet(rules)
    with suppress(InvalidInputError):
        if least <= (amount := parse_bet(text)) <= LARGEST_BANKROLL:
            return amount
    raise InvalidInputError(
        _("a bankroll for this game is a whole number of chips from {least} to {most}").format(
            least=chips_text(least), most=chips_text(LARGEST_BANKROLL)
        )
    )
