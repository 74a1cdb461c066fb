"""A payout line by line. The preview and the real thing are both `Reckoner.lines`."""

from collections.abc import Callable
from typing import NamedTuple, NoReturn, cast

from chaos_blackjack.campaign.bend import Pay, Scene
from chaos_blackjack.campaign.run import Run, Stage
from chaos_blackjack.campaign.trials import in_force, rules, terms
from chaos_blackjack.engine.events import Reason, Result, Tallied
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.settlement import outcome
from chaos_blackjack.engine.state import Round
from chaos_blackjack.words.narration import trick_name

_REASONS = {
    Status.TRICK: Reason.TRICK,
    Status.BUST: Reason.BUST,
    Status.SURRENDERED: Reason.SURRENDER,
}


class Preview(NamedTuple):
    """The last line's `total` is the gain. `win` is empty for a hand that has bust."""

    win: tuple[Tallied, ...]
    loss: tuple[Tallied, ...]


def round_of(run: Run) -> Round:
    assert run.round is not None, "no round has been dealt"
    return run.round


def hand_in_play(run: Run) -> Hand:
    state = round_of(run)
    return state.seats[0].hands[state.hand]


def preview(run: Run) -> Preview | None:
    """What the hand in play would pay or cost as it stands; None unless a move is awaited."""
    if run.stage is not Stage.HAND:
        return None
    state, hand = round_of(run), hand_in_play(run)
    reckoner = Reckoner(run, state.rules, state.seats[0].bet)
    win, loss = (tuple(reckoner.supposing(hand, lead, run.purse, state.hand)) for lead in (1, -1))
    return Preview(() if hand.status is Status.BUST else win, loss)


def forecast(run: Run, bet: int) -> Preview:
    """What a bet would win or lose, counting only what holds whichever cards are dealt."""
    reckoner, blind = Reckoner(run, rules(run), bet), cast(Hand, _Undealt(bet))

    def certain(modify: Callable[[Scene], Pay], counted: int, result: Result) -> bool:
        try:
            modify(Scene(run, reckoner.terms, blind, bet, counted, result))
        except _UndealtError:
            return False
        return True

    for result, modifiers in reckoner.modifiers.items():
        modifiers[:] = [each for each in modifiers if certain(*each[1:], result)]
    hand, purse = Hand(stake=bet), run.purse - bet
    return Preview(*(tuple(reckoner.supposing(hand, lead, purse)) for lead in (1, -1)))


class _UndealtError(Exception):
    pass


class _Undealt:
    """A hand of which only the stake is known."""

    def __init__(self, stake: int) -> None:
        self.stake = stake

    def __getattr__(self, name: str) -> NoReturn:
        raise _UndealtError


class Reckoner:
    def __init__(self, run: Run, rules: Rules, bet: int) -> None:
        self.run, self.rules, self.bet = run, rules, bet
        self.terms = terms(run)
        bends = in_force(run)
        self.modifiers = {
            Result.WIN: [(bend, bend.win, counted) for bend, counted in bends if bend.win],
            Result.LOSE: [(bend, bend.loss, counted) for bend, counted in bends if bend.loss],
            Result.PUSH: [],
        }

    def supposing(self, hand: Hand, lead: int, purse: int, index: int = 0) -> list[Tallied]:
        """The lines if the hand ends ahead of the dealer, or behind."""
        reason = _REASONS.get(hand.status, Reason.TOTAL)
        return self.lines(index, hand, *outcome(hand, lead, reason, self.rules), purse)

    def lines(
        self, index: int, hand: Hand, result: Result, reason: Reason, net: int, purse: int
    ) -> list[Tallied]:
        """The table's own payout, every addition, then every factor: slot order never matters."""
        lines = [Tallied(0, index, "", self._base_label(result, reason), net, net)]
        factors = []
        for bend, modify, counted in self.modifiers[result]:
            add, times = modify(Scene(self.run, self.terms, hand, self.bet, counted, result))
            if add:
                amount = hand.stake * add // 100 * (1 if result is Result.WIN else -1)
                net += amount
                label = f"{bend.name} +{add / 100:g} {'stake' if add == 100 else 'stakes'}"
                lines.append(Tallied(0, index, bend.id, label, amount, net))
            if times != 100:
                factors.append((bend, times))
        for bend, times in factors:
            amount = net * times // 100 - net
            net += amount
            lines.append(Tallied(0, index, bend.id, f"{bend.name} ×{times / 100:g}", amount, net))
        if (short := -net - hand.stake - purse) > 0:
            lines.append(Tallied(0, index, "", "Nothing more to lose", short, net + short))
        return lines

    def _base_label(self, result: Result, reason: Reason) -> str:
        if result is not Result.WIN:
            return "Surrender" if reason is Reason.SURRENDER else "Stake"
        if reason is Reason.TRICK:
            return f"{trick_name(self.rules)} at {self.rules.trick_pays}"
        return (
            f"Blackjack at {self.rules.blackjack_pays}"
            if reason is Reason.BLACKJACK
            else "Win at 1:1"
        )
