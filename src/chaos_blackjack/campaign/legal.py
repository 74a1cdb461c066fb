"""The one statement of what may be done now, and why not."""

from chaos_blackjack.campaign import shrine
from chaos_blackjack.campaign.deck import deck_fault, exchanged
from chaos_blackjack.campaign.payout import hand_in_play, round_of
from chaos_blackjack.campaign.powers import POWERS, twisted
from chaos_blackjack.campaign.run import Act, Alter, Change, Command, Run, Stage, Take, Twist
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.money import chips_text, largest_bet
from chaos_blackjack.engine.state import bet_fault

BETWEEN_ROUNDS = (Stage.RESULT, Stage.PASSED, Stage.FORGIVEN)


def fault(run: Run, command: Command) -> str | None:
    """Why the command is not allowed now, or None if it is."""
    if run.over:
        return "the run is over"
    match command:
        case Act.ABANDON:
            return None
        case Act.CONTINUE:
            return None if run.stage in BETWEEN_ROUNDS else "no round has just ended"
        case Bet(amount):
            return _bet_fault(run, amount)
        case Twist():
            return None if command in twists(run) else "the next card cannot be changed so"
        case Move() | Act.POWER if run.stage is not Stage.HAND:
            return "no hand is in play"
        case Move():
            return _move_fault(run, command)
        case Act.POWER:
            return power_fault(run, hand_in_play(run).status is Status.BUST)
    return (
        _shrine_fault(run, command) if run.stage is Stage.SHRINE else "that is done between trials"
    )


def bet_limits(run: Run) -> tuple[int, int]:
    """The least and the most that may be bet from the purse as it is."""
    now = terms(run)
    return now.min_bet, min(now.max_bet, largest_bet(run.purse))


def moves(run: Run) -> tuple[Move, ...]:
    return round_of(run).moves if run.stage is Stage.HAND else ()


def awaits_rescue(run: Run) -> bool:
    """The hand has bust: the power saves it, and Move.STAND accepts the bust."""
    return run.stage is Stage.HAND and hand_in_play(run).status is Status.BUST


def twists(run: Run) -> tuple[Twist, ...]:
    """The changes open to the foreseen card. Making any move instead leaves it as it is."""
    card = run.turn.foreseen
    if not (run.stage is Stage.HAND and run.turn.may_twist and card):
        return ()
    now = terms(run)
    options = [
        new
        for new in twisted(card, now.twist_reach)
        if not (now.twists_last and deck_fault(exchanged(run.deck, card, new)))
    ]
    return (*map(Twist, options), Twist(None))


def power_fault(run: Run, bust: bool) -> str | None:
    now = terms(run)
    if run.turn.powers >= now.power_uses:
        return "your power is spent for this round"
    if run.favour < now.power_cost:
        return f"your power needs {now.power_cost} favour, and you have {run.favour}"
    if POWERS[run.god].after_bust != bust:
        return "the hand has bust" if bust else "your power is offered when you bust"
    return None


def _bet_fault(run: Run, amount: int) -> str | None:
    if run.stage is not Stage.BETTING:
        return "the bets are closed"
    now = terms(run)
    if amount < now.min_bet:
        return f"the smallest bet in this trial is {chips_text(now.min_bet)}"
    if amount > now.max_bet:
        return f"the largest bet in this trial is {chips_text(now.max_bet)}"
    return bet_fault(amount, run.purse)


def _move_fault(run: Run, move: Move) -> str | None:
    state, hand = round_of(run), hand_in_play(run)
    if move in state.moves:
        return None
    if hand.status is Status.BUST:
        return "the hand has bust: use your power, or stand to accept it"
    if move is Move.STAND:
        return f"you cannot stand on less than {state.rules.stand_from}"
    if move in (Move.DOUBLE, Move.SPLIT) and run.purse < hand.stake:
        return f"the purse cannot cover a {move}"
    return f"this hand cannot {move}"


def _shrine_fault(run: Run, command: Command) -> str | None:
    if command is Act.BEGIN:
        return "take a boon or skip them first" if run.offers else None
    if isinstance(command, Alter):
        return _alter_fault(run, command)
    if not run.offers:
        return "no boons are on offer"
    if isinstance(command, Take):
        return _take_fault(run, command)
    return _spoils_fault(run, shrine.reroll_cost(run)) if command is Act.REROLL else None


def _take_fault(run: Run, command: Take) -> str | None:
    if command.boon not in run.offers:
        return "that boon is not on offer"
    if command.replacing is None:
        return (
            "every slot is full: choose a boon to give up"
            if len(run.boons) >= terms(run).slots
            else None
        )
    return (
        None
        if any(held.id == command.replacing for held in run.boons)
        else "you do not hold that boon"
    )


def _alter_fault(run: Run, command: Alter) -> str | None:
    if command.card not in run.deck:
        return f"the deck holds no {command.card.name}"
    if command.change is Change.RESUIT and command.suit in (None, command.card.suit):
        return "choose another suit for the card"
    return _spoils_fault(run, shrine.CHANGE_COSTS[command.change]) or deck_fault(
        shrine.alter(run, command).deck
    )


def _spoils_fault(run: Run, cost: int) -> str | None:
    return f"that needs {cost} in spoils, and you have {run.spoils}" if run.spoils < cost else None
