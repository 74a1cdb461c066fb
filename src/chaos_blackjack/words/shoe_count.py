"""The count of a shoe in words."""

from collections.abc import Sequence

from chaos_blackjack.language import _
from chaos_blackjack.odds.counting import System, running_count_left, true_count
from chaos_blackjack.words.coach import count_text
from chaos_blackjack.words.indices import SYSTEM_NAMES


def shoe_count_text(unseen: Sequence[int], system: System, decks: int) -> str:
    return running_count_text(running_count_left(unseen, system, decks), sum(unseen), system)


def running_count_text(running: int, unseen: int, system: System) -> str:
    text = _("{system} {running} · true {true}") if system.balanced else _("{system} {running}")
    true = count_text(true_count(running, unseen))
    return text.format(system=_(SYSTEM_NAMES[system]), running=count_text(running), true=true)
