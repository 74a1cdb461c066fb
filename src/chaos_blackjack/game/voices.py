"""What the patrons, their dealers and their bots say, and when."""

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence

from chaos_blackjack import assets
from chaos_blackjack.engine.money import STARTING_PURSE, is_ruined
from chaos_blackjack.engine.picture import SeatPicture
from chaos_blackjack.engine.result import Reason, Result
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.records.chronicle import Span
from chaos_blackjack.records.glory import Glory, win_grade
from chaos_blackjack.words.narration import is_unpaid_win

_BIG_SHARE = 0.25
_NOTABLE_STREAK = 3
# The fewest and the most rounds between two remarks.
_DEALER_WAITS, _BOTS_WAIT = (3, 6), (8, 14)


class Voices:
    """Lines are dealt like cards, so none repeats until its fellows have been heard."""

    def __init__(self) -> None:
        self._unheard: dict[tuple[str, str], list[str]] = defaultdict(list)

    def line(self, god: God, occasion: str) -> str:
        return self._dealt("voices", god, occasion)

    def champion_line(self, champion: str, occasion: str) -> str:
        return self._dealt("champions", champion, occasion)

    def _dealt(self, book: str, speaker: str, occasion: str) -> str:
        unheard = self._unheard[speaker, occasion]
        if not unheard:
            unheard += assets.text(book)[speaker][occasion]
            random.shuffle(unheard)
        return _(unheard.pop())


class TableTalk:
    """Who speaks after a round: the dealer now and then, a bot rarely, and never both."""

    def __init__(self) -> None:
        self._dealer_waits = random.randint(1, _DEALER_WAITS[0])
        self._bots_wait = random.randint(1, _BOTS_WAIT[0])

    def after_round(
        self, people: Sequence[SeatPicture], bots: Mapping[int, SeatPicture]
    ) -> tuple[int | None, str] | None:
        """The seat that speaks, or None for the dealer, and the occasion."""
        self._dealer_waits -= 1
        self._bots_wait -= 1
        net = sum(seat.net for seat in people)
        if net and self._dealer_waits <= 0:
            self._dealer_waits = random.randint(*_DEALER_WAITS)
            if net < 0:
                return None, "servant_gloats"
            routed = any(win_grade(seat.net, seat.bet) > Glory.PLAIN for seat in people)
            return None, "servant_routed" if routed else "servant_beaten"
        moved = [number for number, seat in bots.items() if seat.net]
        if moved and self._bots_wait <= 0:
            self._bots_wait = random.randint(*_BOTS_WAIT)
            number = random.choice(moved)
            return number, "bot_win" if bots[number].net > 0 else "bot_loss"
        return None


def round_occasion(seat: SeatPicture, streak: int) -> str:
    """The most notable thing about a seat's finished round."""
    outcomes = {(hand.settled.result, hand.settled.reason) for hand in seat.hands if hand.settled}
    big = abs(seat.net) >= _BIG_SHARE * (seat.purse - seat.net)
    if seat.net > 0 or is_unpaid_win(seat):
        ranked = {
            "trick": (Result.WIN, Reason.TRICK) in outcomes,
            "blackjack": (Result.WIN, Reason.BLACKJACK) in outcomes,
            "big_win": big,
            "win_streak": streak >= _NOTABLE_STREAK,
            "dealer_bust": (Result.WIN, Reason.BUST) in outcomes,
            "win": True,
        }
    else:
        ranked = {
            "push": seat.net == 0,
            "surrender": (Result.LOSE, Reason.SURRENDER) in outcomes,
            "big_loss": big,
            "loss_streak": streak <= -_NOTABLE_STREAK,
            "bust": (Result.LOSE, Reason.BUST) in outcomes,
            "loss": True,
        }
    return next(occasion for occasion, fits in ranked.items() if fits)


def verdict_occasion(net: int, brought: int) -> str:
    """Graded by what was won or lost, as a share of the purse that was brought."""
    if net == 0:
        return "verdict_even"
    heavy = 2 * abs(net) >= brought
    if net > 0:
        return "verdict_triumph" if heavy else "verdict_gain"
    return "verdict_rout" if heavy else "verdict_loss"


def standing_verdict(god: God, rounds: Span) -> str:
    """The Chronicle's verdict, which stays the same until another round is played."""
    occasion = verdict_occasion(rounds.net, rounds.opening + rounds.ruins * STARTING_PURSE)
    lines = assets.text("voices")[god]["verdict_ruin" if is_ruined(rounds.purse) else occasion]
    return _(lines[rounds.rounds % len(lines)])
