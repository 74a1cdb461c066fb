"""The `deal` command that plays a stored round again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.events import CardDealt, Event, Moved
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.money import in_chips
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.rules import CASINO_OPTIONS, Rules, Table

_NOT_OF_A_HAND = (Move.SIT_OUT, Move.INSURE, Move.DECLINE)


def deal_line(rules: Rules, events: Sequence[Event]) -> str:
    """Seats that sat out are left out. Double quotes suit every shell, Windows' too."""
    picture = picture_of(events)
    seats = [seat for seat in picture.seats if seat.bet]
    hands = [picture.dealer, *(hand for seat in seats for hand in seat.hands)]
    moves = list(_hand_moves(rules, events))
    if any(seat.bet < rules.min_bet for seat in seats):  # only a short purse may bet so
        rules = replace(rules, min_bet=0)
    if rules.insurance and picture.dealer.cards[0].value == 1:
        # `deal` has unlimited purses, so it also asks those who could not afford insurance.
        moves[:0] = [Move.INSURE if seat.insurance_net else Move.DECLINE for seat in seats]
    lists: dict[str, Sequence[object]] = {
        "--cards": [card for _, card in sorted(laid for hand in hands for laid in hand.laid)],
        "--bets": [in_chips(seat.bet) for seat in seats],
        "--moves": moves,
    }
    quoted = [f'{flag} "{" ".join(map(str, items))}"' for flag, items in lists.items() if items]
    return " ".join([f"chaos-blackjack deal --table {rules.table}", *_flags(rules), *quoted])


def _hand_moves(rules: Rules, events: Sequence[Event]) -> Iterator[Move]:
    """`deal` also asks a pair of split Aces whose purse could not split them again."""
    splits: Counter[int] = Counter()
    for event in events:
        match event:
            case Moved(seat, _, move) if move not in _NOT_OF_A_HAND:
                if move is Move.SPLIT:
                    splits[seat] += 1
                yield move
            case CardDealt(seat, total=12, soft=True, status=Status.STOOD):
                if rules.resplit_aces and splits[seat] + 1 < rules.max_hands:
                    yield Move.STAND


def _flags(rules: Rules) -> list[str]:
    flags = []
    for option in CASINO_OPTIONS if rules.table is Table.CASINO else ():
        if (value := option.value_in(rules)) != option.default:
            flags.append(option.flag if option.is_switch else f"{option.flag} {value}")
    return flags
