"""How each god's followers play. Each lists its wishes, and the first legal one is taken."""

from collections.abc import Iterator

from chaos_blackjack.engine.cards import RANK_VALUES
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.visibility import Sight, bust_chance, next_card_chances
from chaos_blackjack.gods import God


def choose_move(god: God, seen: Sight) -> Move:
    wishes = (*_WISHES[god](seen), Move.STAND, Move.DECLINE)
    return next(move for move in wishes if move in seen.moves)


def _khorne(seen: Sight) -> Iterator[Move]:
    total, soft = seen.hand.total, seen.hand.soft
    if total != 20:
        yield Move.SPLIT
    if 9 <= total <= 11:
        yield Move.DOUBLE
    if total <= (18 if soft else 17):
        yield Move.HIT


def _nurgle(seen: Sight) -> Iterator[Move]:
    total, soft = seen.hand.total, seen.hand.soft
    yield Move.INSURE
    if total in (14, 15, 16) and not soft and _dealer_is_strong(seen):
        yield Move.SURRENDER
    if total <= (17 if soft else 11):
        yield Move.HIT


def _slaanesh(seen: Sight) -> Iterator[Move]:
    total, soft = seen.hand.total, seen.hand.soft
    if seen.hand.natural:
        yield Move.INSURE
    yield Move.SPLIT
    if total in (10, 11) or (soft and total <= 18):
        yield Move.DOUBLE
    if total <= (20 if soft else 15):
        yield Move.HIT


def _tzeentch(seen: Sight) -> Iterator[Move]:
    total, soft = seen.hand.total, seen.hand.soft
    strong = _dealer_is_strong(seen)
    tens = sum(odds for rank, odds in next_card_chances(seen).items() if RANK_VALUES[rank] == 10)
    pair = seen.hand.cards[0].value
    if tens > 1 / 3:
        yield Move.INSURE
    if pair in (1, 8) or (pair not in (4, 5, 10) and not strong):
        yield Move.SPLIT
    if total == 16 and not soft and seen.up.value in (1, 9, 10):
        yield Move.SURRENDER
    if total == 11 or (total in (9, 10) and not strong):
        yield Move.DOUBLE
    if total <= 17 if soft else bust_chance(seen) < (0.65 if strong else 0.3):
        yield Move.HIT


def _dealer_is_strong(seen: Sight) -> bool:
    return not 2 <= seen.up.value <= 6


_WISHES = {
    God.KHORNE: _khorne,
    God.NURGLE: _nurgle,
    God.SLAANESH: _slaanesh,
    God.TZEENTCH: _tzeentch,
}
