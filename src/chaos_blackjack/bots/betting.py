"""How each god's followers bet."""

from typing import NamedTuple

from chaos_blackjack.engine.legal import bet_range
from chaos_blackjack.engine.money import CHIP, largest_bet
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.gods import God


class Memory(NamedTuple):
    """A seat's own past at this table."""

    rounds: int = 0
    last_bet: int = 0
    last_net: int = 0
    net: int = 0
    streak: int = 0
    """Rounds won in a row, or, below zero, lost."""

    def after(self, bet: int, net: int) -> "Memory":
        streak = self.streak
        if net:
            streak = max(streak, 0) + 1 if net > 0 else min(streak, 0) - 1
        return Memory(self.rounds + 1, bet, net, self.net + net, streak)


def choose_bet(god: God, purse: int, memory: Memory, rules: Rules) -> int:
    match god:
        case God.KHORNE:
            wish = 2 * memory.last_bet if memory.last_net < 0 else 8 * CHIP
        case God.NURGLE:
            wish = 7 * CHIP
        case God.SLAANESH:
            wish = memory.last_bet + memory.last_net if memory.last_net > 0 else 6 * CHIP
        case God.TZEENTCH:
            wish = 9 * CHIP * (1 + (memory.rounds**2 + purse // CHIP) % 5)
    least, most = bet_range(purse, rules)
    return max(least, largest_bet(min(wish, most)))
