"""What Twist Fate says that each choice would pay is what the dealer then pays."""

import pytest
from campaign.kit import held, play

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.legal import twists
from chaos_blackjack.campaign.prospects import prospect, prospects_unseen
from chaos_blackjack.campaign.run import Stage
from chaos_blackjack.campaign.steps import step
from chaos_blackjack.engine.commands import Move, Twist, UsePower
from chaos_blackjack.engine.events import Settled
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.visibility import sight
from chaos_blackjack.gods import God


def foreseeing(cards, *boons):
    return play(cards, [UsePower()], god=God.TZEENTCH, favour=9, boons=held(*dict.fromkeys(boons)))[
        0
    ]


def drawn_and_stood(run):
    """The hand and its settlement, or None if a boon forbids standing on it."""
    run, events = step(run, Move.HIT)
    if run.stage is Stage.HAND:
        if Move.STAND not in run.round.moves:
            return None
        run, events = step(run, Move.STAND)
    [settled] = [event for event in events if isinstance(event, Settled)]
    return run.round.seats[0].hands[0], settled


@pytest.mark.parametrize("boon", sorted(set(BOONS) - {"lethargy"}))  # its dealer would stand
@pytest.mark.parametrize("hand", ["KS 6C 3H QC 9D", "5D 6C 7D QC 4H"])
def test_each_choice_pays_what_it_says(boon, hand):
    run = foreseeing(f"{hand} KC", "mutation", boon)  # the dealer busts
    seen = sight(run.round)
    choices = [(twist.into, step(run, twist)[0]) for twist in twists(run) if twist.into]
    checked = 0
    for card, chosen in (*choices, (seen.next, run)):
        if played := drawn_and_stood(chosen):
            (made, settled), said = played, prospect(seen, card)
            assert (said.hand.cards, said.net) == (made.cards, settled.net)
            assert (said.hand.status is Status.BUST) == (settled.result is Result.LOSE)
            checked += 1
    assert checked >= 2


@pytest.mark.parametrize("boons", [("vanity", "prism"), ("rebirth",), ("thick-hide", "mirror")])
def test_burying_counts_what_every_unseen_card_would_pay(boons):
    run = foreseeing("KS 6C 3H QC 9D", *boons)
    said = prospects_unseen(sight(run.round))
    buried, _ = step(run, Twist(None))
    state, nets = buried.round, []
    ten, dealt = state.dealer.cards[1], state.shoe.cards[: state.shoe.dealt]
    for card in sight(state).trial.unseen:
        shoe = state.shoe._replace(cards=(*dealt, card, ten, ten))
        nets.append(drawn_and_stood(buried._replace(round=state._replace(shoe=shoe)))[1].net)
    assert len(nets) == 48
    assert said.losses + said.wins == sorted(nets)
    assert max(said.losses) < 0 < min(said.wins)
