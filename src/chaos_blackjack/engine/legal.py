"""The one statement of what may be done in a round, and why not."""

from chaos_blackjack.engine.cards import RANK_VALUES, Card
from chaos_blackjack.engine.commands import Bet, Command, Move, Offer, Twist, UsePower
from chaos_blackjack.engine.effects import Deed, deed_of
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.money import CHIP, chips_text, largest_bet
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.standing import Standing, Terms
from chaos_blackjack.engine.state import Phase, Round
from chaos_blackjack.language import _

_RANKS_BY_VALUE = "A23456789T"


def fault(state: Round, command: Command) -> str | None:
    """Why the command is not allowed now, or None if it is."""
    if command is Move.SURRENDER and not state.rules.hole_card:
        return "cannot surrender where there is no hole card"
    if isinstance(command, Move):
        return None if command in state.moves else f"cannot {command} now: {_expected(state)}"
    match command:
        case Bet() if state.phase is not Phase.BETTING:
            return _("the bets are closed")
        case Bet(amount):
            limits = _limits_fault(amount, state.standing.terms) if state.standing else None
            return limits or bet_fault(amount, state.seats[state.seat].purse, state.rules)
        case Twist():
            return None if command in twists(state) else _("the next card cannot be changed so")
        case UsePower() if state.standing and state.phase is Phase.PLAYERS:
            return state.standing.power_fault(state.hand_in_play)
        case Offer(offering) if state.standing and state.phase is Phase.PLAYERS:
            return _offer_fault(state, state.standing, offering)
    return _("no hand is in play")


def bet_range(purse: int, rules: Rules) -> tuple[int, int]:
    """The smallest and largest first bets. A purse below the table's smallest may bet it all."""
    most = min(largest_bet(purse), rules.max_bet or purse)
    return max(min(rules.min_bet, most), CHIP), most


def bet_fault(amount: int, purse: int, rules: Rules) -> str | None:
    least, most = bet_range(purse, rules)
    if amount < least and least > CHIP:
        return _("the smallest bet is {chips}").format(chips=chips_text(least))
    if amount < CHIP:
        return _("the smallest bet is 1 chip")
    if amount % CHIP:
        return _("a bet is a whole number of chips")
    if amount > most == rules.max_bet:
        return _("the largest bet is {chips}").format(chips=chips_text(most))
    if amount > most:
        return _("the purse covers {chips} at most").format(chips=chips_text(most))
    return None


def hand_moves(hand: Hand, rules: Rules, purse: int, hands: int) -> tuple[Move, ...]:
    """The legal moves for an open hand, which is one of `hands` at its seat."""
    may_split = room_to_split(hand, rules, purse, hands)
    if hand.split_ace and rules.resplit_aces:
        return (Move.STAND, Move.SPLIT) if may_split else (Move.STAND,)
    moves = [Move.HIT, Move.STAND] if hand.total >= rules.stand_from else [Move.HIT]
    if len(hand.cards) == 2:
        may_double = rules.double and (rules.double_after_split or not hand.split)
        if may_double and purse >= hand.stake and rules.doubles(hand.total, hand.soft):
            moves.append(Move.DOUBLE)
        if may_split and (hand.cards[0].value == hand.cards[1].value or rules.split_any_cards):
            moves.append(Move.SPLIT)
        if rules.surrender and not hand.split:
            moves.append(Move.SURRENDER)
    elif rules.double and rules.double_any_cards and purse >= hand.stake:
        moves.append(Move.DOUBLE)
    return tuple(moves)


def room_to_split(hand: Hand, rules: Rules, purse: int, hands: int) -> bool:
    return hands < rules.max_hands and purse >= hand.stake


def twists(state: Round) -> tuple[Twist, ...]:
    """The changes open to the foreseen card. Making any move instead leaves it as it is."""
    if not (state.standing and state.standing.may_twist):
        return ()
    card = state.shoe.cards[state.shoe.dealt]
    return (*map(Twist, twisted(card, state.standing.terms.twist_reach)), Twist(None))


def twisted(card: Card, reach: int) -> list[Card]:
    """What a card may become, lowest first. Values run in a ring: an Ace follows 10."""
    return [
        card.reranked(_RANKS_BY_VALUE[(RANK_VALUES[card.rank] - 1 + shift) % len(_RANKS_BY_VALUE)])
        for shift in range(-reach, reach + 1)
        if shift
    ]


def _offer_fault(state: Round, standing: Standing, name: str) -> str | None:
    offering = standing.offering(name)
    if offering is None:
        return _("you do not carry that offering")
    if not offering.acts_on_a_hand:
        return _("that is offered before you bet")
    deed, bust = deed_of(offering), state.hand_in_play.status is Status.BUST
    if (deed is Deed.RESCUE) != bust:
        return _("the hand has bust") if bust else _("that is offered when you bust")
    if (deed is Deed.FORESEE and state.known.next) or (deed is Deed.SHOW_HOLE and state.known.hole):
        return _("you can see that card already")
    return None


def _limits_fault(amount: int, terms: Terms) -> str | None:
    if amount < terms.min_bet:
        return _("the smallest bet in this trial is {chips}").format(
            chips=chips_text(terms.min_bet)
        )
    if amount > terms.max_bet:
        return _("the largest bet in this trial is {chips}").format(chips=chips_text(terms.max_bet))
    return None


def _expected(state: Round) -> str:
    """For `deal` and the API alone, since the window offers no illegal move."""
    if state.phase is Phase.OVER:
        return "the round is over"
    if state.phase is Phase.BETTING:
        return f"seat {state.seat + 1} must bet"
    return f"seat {state.seat + 1} may {' or '.join(state.moves)}"
