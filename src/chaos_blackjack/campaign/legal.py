"""What may be done in a run now, and why not. Within a round the engine has the last word."""

from chaos_blackjack.campaign import shrine
from chaos_blackjack.campaign.deck import deck_fault, with_card
from chaos_blackjack.campaign.run import Act, Alter, Change, Run, RunCommand, Stage, Take
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine import legal
from chaos_blackjack.engine.commands import Bet, Move, Twist, UsePower
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.money import largest_bet
from chaos_blackjack.engine.state import Round
from chaos_blackjack.language import N_, _

BETWEEN_ROUNDS = (Stage.RESULT, Stage.PASSED, Stage.FORGIVEN)

_UNAFFORDABLE = {
    Move.DOUBLE: N_("the purse cannot cover a double"),
    Move.SPLIT: N_("the purse cannot cover a split"),
}
_UNFIT = {
    Move.DOUBLE: N_("this hand cannot double"),
    Move.SPLIT: N_("this hand cannot split"),
    Move.SURRENDER: N_("this hand cannot surrender"),
}


def fault(run: Run, command: RunCommand) -> str | None:
    """Why the command is not allowed now, or None if it is."""
    if run.over:
        return _("the run is over")
    match command:
        case Act.ABANDON:
            return None
        case Act.CONTINUE:
            return None if run.stage in BETWEEN_ROUNDS else _("no round has just ended")
        case Bet():
            return legal.fault(run.round, command) if run.round else _("the bets are closed")
        case Twist():
            return None if command in twists(run) else _("the next card cannot be changed so")
        case Move() if run.round and run.stage is Stage.HAND:
            return _move_fault(run.round, command)
        case UsePower() if run.round:
            return legal.fault(run.round, command)
        case Move() | UsePower():
            return _("no hand is in play")
    if run.stage is not Stage.SHRINE:
        return _("that is done between trials")
    return _shrine_fault(run, command)


def bet_limits(run: Run) -> tuple[int, int]:
    """The least and the most that may be bet from the purse as it is."""
    now = terms(run)
    return now.min_bet, min(now.max_bet, largest_bet(run.purse))


def moves(run: Run) -> tuple[Move, ...]:
    return run.round.moves if run.round and run.stage is Stage.HAND else ()


def awaits_rescue(run: Run) -> bool:
    """The hand has bust: the power saves it, and Move.STAND accepts the bust."""
    return bool(run.round and moves(run) and run.round.hand_in_play.status is Status.BUST)


def twists(run: Run) -> tuple[Twist, ...]:
    """Those that the round allows, but for any lasting one that would leave the deck too lean."""
    if not (run.round and moves(run)):
        return ()
    return tuple(
        twist
        for twist in legal.twists(run.round)
        if not (
            twist.into and terms(run).twists_last and deck_fault(with_card(run.deck, twist.into))
        )
    )


def _move_fault(state: Round, move: Move) -> str | None:
    hand = state.hand_in_play
    if move in state.moves:
        return None
    if hand.status is Status.BUST:
        return _("the hand has bust: use your power, or stand to accept it")
    if move is Move.STAND:
        return _("you cannot stand on less than {total}").format(total=state.rules.stand_from)
    if move in _UNAFFORDABLE and state.seats[0].purse < hand.stake:
        return _(_UNAFFORDABLE[move])
    return _(_UNFIT[move]) if move in _UNFIT else _("that move has no place in a trial")


def _shrine_fault(run: Run, command: RunCommand) -> str | None:
    if command is Act.BEGIN:
        return _("take a boon or skip them first") if run.offers else None
    if isinstance(command, Alter):
        return _alter_fault(run, command)
    if not run.offers:
        return _("no boons are on offer")
    if isinstance(command, Take):
        return _take_fault(run, command)
    return _spoils_fault(run, shrine.reroll_cost(run)) if command is Act.REROLL else None


def _take_fault(run: Run, command: Take) -> str | None:
    if command.boon not in [offer.id for offer in run.offers]:
        return _("that boon is not on offer")
    if command.replacing is None and len(run.boons) >= terms(run).slots:
        return _("every slot is full: choose a boon to give up")
    if command.replacing not in [None, *(boon.id for boon in run.boons)]:
        return _("you do not hold that boon")
    return None


def _alter_fault(run: Run, command: Alter) -> str | None:
    if command.card not in run.deck:
        return _("the deck holds no {card}").format(card=command.card.name)
    if command.change is Change.RESUIT and command.suit in (None, command.card.suit):
        return _("choose another suit for the card")
    return _spoils_fault(run, shrine.CHANGE_COSTS[command.change]) or deck_fault(
        shrine.alter(run, command).deck
    )


def _spoils_fault(run: Run, cost: int) -> str | None:
    if run.spoils >= cost:
        return None
    return _("that needs {cost} in spoils, and you have {spoils}").format(
        cost=cost, spoils=run.spoils
    )
