"""What may be done in a run now, and why not. Within a round the engine has the last word."""

from chaos_blackjack.campaign import shrine
from chaos_blackjack.campaign.deck import changed, deck_fault, swap_fault, swapped
from chaos_blackjack.campaign.gifts import chosen, offered, outcome_fault, without
from chaos_blackjack.campaign.offerings import MOST_OFFERINGS
from chaos_blackjack.campaign.reach import out_of_reach
from chaos_blackjack.campaign.run import (
    Act,
    Alter,
    Buy,
    Choose,
    Enter,
    Run,
    RunCommand,
    Stage,
    Take,
)
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine import legal
from chaos_blackjack.engine.commands import Bet, Move, Offer, Twist, UsePower
from chaos_blackjack.engine.effects import Change, Forfeits
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.money import largest_bet
from chaos_blackjack.engine.state import Round
from chaos_blackjack.language import N_, _

Acquiring = Take | Buy | Choose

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
    if command is Act.GO_ON:
        return None if run.stage is Stage.DAEMON else _("only a run that has just won can go on")
    if run.over:
        return _("the run is over")
    match command:
        case Act.ABANDON:
            return None
        case Act.CONTINUE:
            return None if run.stage in BETWEEN_ROUNDS else _("no round has just ended")
        case Act.CONCEDE if run.stage is not Stage.RESULT:
            return _("no round has just ended")
        case Act.CONCEDE:
            return None if out_of_reach(run) else _("the tribute is still within reach")
        case Buy(replacing=str(old)) | Choose(replacing=str(old)) if without(run, old) == run:
            return _("you do not carry that offering")
        case Bet():
            return legal.fault(run.round, command) if run.round else _("the bets are closed")
        case Twist():
            return None if command in twists(run) else _("the next card cannot be changed so")
        case Move() if run.round and run.stage is Stage.HAND:
            return _move_fault(run.round, command)
        case Offer(offering) if run.stage is Stage.BETTING:
            return _offer_fault(run, offering)
        case UsePower() | Offer() if run.round:
            return legal.fault(run.round, command)
        case Move() | UsePower() | Offer():
            return _("no hand is in play")
        case Enter():
            return None if run.stage is Stage.DOORS else _("there is no door before you")
        case Choose(choice, replacing):
            return _choice_fault(without(run, replacing), choice)
    if run.stage is not Stage.SHRINE:
        return _("that is done at the shrine")
    if command is Act.BEGIN:
        return _("take a boon or skip them first") if run.offers else None
    return _shrine_fault(run, command) or outcome_fault(run, shrine.after(run, command))


def ways_to(run: Run, command: Acquiring) -> list[Acquiring]:
    """The command itself if there is room for what it brings, and else each way to make room."""
    if isinstance(command, Take):
        held = run.boons if len(run.boons) >= terms(run).slots else ()
    elif isinstance(command, Buy):
        carried = without(run, command.offering) != run  # and would be bought for nothing
        held = run.offerings if len(run.offerings) >= MOST_OFFERINGS and not carried else ()
    else:
        brought = chosen(run._replace(offerings=()), command.choice).offerings
        twins = tuple(each for each in run.offerings if each.id in (new.id for new in brought))
        held = twins or (run.offerings if len(run.offerings + brought) > MOST_OFFERINGS else ())
    return [command._replace(replacing=each.id) for each in held] or [command]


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
    card = run.round.shoe.cards[run.round.shoe.dealt]
    return tuple(
        twist
        for twist in legal.twists(run.round)
        if not (twist.into and terms(run).twists_last and swap_fault(run.deck, card, twist.into))
    )


def _move_fault(state: Round, move: Move) -> str | None:
    hand = state.hand_in_play
    if move in state.moves:
        return None
    if hand.status is Status.BUST:
        return _("the hand has bust: save it, or stand to accept it")
    if move is Move.STAND:
        return _("you cannot stand on less than {total}").format(total=state.rules.stand_from)
    if move in _UNAFFORDABLE and state.seats[0].purse < hand.stake:
        return _(_UNAFFORDABLE[move])
    return _(_UNFIT[move]) if move in _UNFIT else _("that move has no place in a trial")


def _offer_fault(run: Run, name: str) -> str | None:
    offering = next((each for each in run.offerings if each.id == name), None)
    if offering is None:
        return _("you do not carry that offering")
    if offering.acts_on_a_hand:
        return _("that is offered once the cards are dealt")
    return outcome_fault(run, offered(run, name))


def _choice_fault(run: Run, name: str) -> str | None:
    choices = run.door.bends if run.door and run.stage is Stage.ENCOUNTER else ()
    choice = next((each for each in choices if each.id == name), None)
    if choice is None:
        return _("that choice is not before you")
    if not run.boons and any(isinstance(effect, Forfeits) for effect in choice.effects):
        return _("you have no boon to give up")
    return outcome_fault(run, chosen(run, name))


def _shrine_fault(run: Run, command: shrine.ShrineCommand) -> str | None:
    """Whatever it would cost."""
    match command:
        case Alter():
            return _alter_fault(run, command)
        case Buy(offering):
            on_sale = offering in (ware.id for ware in run.stock.wares)
            return None if on_sale else _("that offering is not for sale")
        case Act.SEAL:
            return None if run.stock.pact else _("no pact is on offer")
        case Act.BIND if run.stock.captive:
            return deck_fault(swapped(run.deck, *shrine.captive_card(run)))
        case Act.BIND:
            return _("no beaten champion is at your mercy")
        case Act.PURIFY:
            return None if run.corruption else _("you carry no corruption")
        case Act.UNDO:
            return _undo_fault(run)
    if not run.offers:
        return _("no boons are on offer")
    return _take_fault(run, command) if isinstance(command, Take) else None


def _take_fault(run: Run, command: Take) -> str | None:
    if command.boon not in [offer.id for offer in run.offers]:
        return _("that boon is not on offer")
    if command.replacing is None and len(run.boons) >= terms(run).slots:
        return _("every slot is full: choose a boon to give up")
    if command.replacing not in [None, *(boon.id for boon in run.boons)]:
        return _("you do not hold that boon")
    return None


def _alter_fault(run: Run, command: Alter) -> str | None:
    change, card, suit, mark = command
    if card not in run.deck:
        return _("the deck holds no {card}").format(card=card.name)
    if change not in shrine.CHANGE_COSTS or (change is Change.MARK and mark not in run.stock.marks):
        return _("this shrine cannot do that to a card")
    if change is Change.RESUIT and suit in (None, card.suit):
        return _("choose another suit for the card")
    return swap_fault(run.deck, *changed(run, card, change, mark, suit))


def _undo_fault(run: Run) -> str | None:
    if not run.stock.edits:
        return _("the deck has not been changed at this shrine")
    old, new, _price = run.stock.edits[-1]
    if new and new not in run.deck:
        return _("a gift of the gods has changed that card since")
    return deck_fault(swapped(run.deck, new, old))
