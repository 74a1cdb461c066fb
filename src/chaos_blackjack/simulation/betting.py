"""How the sensible policy bets, and when it makes an offering before the bet."""

import numpy as np

from chaos_blackjack.campaign.gifts import offered
from chaos_blackjack.campaign.legal import fault
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import rules, standing
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Bet, Offer
from chaos_blackjack.engine.effects import Bend, Gains, Goods
from chaos_blackjack.engine.measures import Fact
from chaos_blackjack.engine.money import CHIP, largest_bet
from chaos_blackjack.simulation.imagined import imagine
from chaos_blackjack.simulation.outlook import SHARES, outlook
from chaos_blackjack.simulation.returns import Returns, payers


def before_the_deal(run: Run) -> Bet | Offer:
    assert run.round
    first = run.round.shoe.cards[0] if run.round.known.next else None
    worth, bet = best_bet(run, first)
    for each in run.offerings:
        if each.acts_on_a_hand or fault(run, Offer(each.id)):
            continue
        if _due(run, each) or best_bet(offered(run, each.id))[0] > worth + keeping(run, worth):
            return Offer(each.id)
    return Bet(bet)


def keeping(run: Run, worth: float) -> float:
    """What an offering must add to a trial of this worth, or else be kept for a better moment."""
    if run.trial < len(run.course):
        return 0.07
    return 0.25 * worth * (1 - worth)


def best_bet(run: Run, first: Card | None = None) -> tuple[float, int]:
    """With what the trial is then worth. `first` is the first card, if that is shown."""
    now = standing(run)
    terms, ahead = now.terms, outlook(run, now)
    least, most = terms.min_bet, min(terms.max_bet, largest_bet(run.purse))
    rounds = imagine(run.deck, rules(run), now, first)

    def best_of(bets: list[float], at_the_limit: bool) -> tuple[float, int]:
        betting = now._replace(bet=terms.max_bet * at_the_limit)
        nets, chances = Returns(rounds, betting, usual=False).spread()
        if not at_the_limit:  # just enough to meet the tribute with a win of each likely size
            bets += list((terms.tribute - run.purse) * 1.1 / nets[(nets > 0) & (chances > 0.03)])
        whole = np.unique(np.clip(np.ceil(np.array(bets) / CHIP) * CHIP, least, most))
        left = terms.rounds - run.played - 1
        worths = ahead.of(run.purse + whole[:, None] * nets, left) @ chances
        return float(worths.max()), int(whole[worths.round(9).argmax()])

    best = best_of(list(run.purse * SHARES), False)
    if most == terms.max_bet and any(effect.when is Fact.MAX_BET for effect, _ in payers(now)):
        return max(best, best_of([most], True))
    return best


def _due(run: Run, offering: Bend) -> bool:
    """Whether it gives goods that outlast the round, and all of them are of use now."""
    match offering.effects[0]:
        case Gains(Goods.FAVOUR):
            return run.favour <= 1
        case Gains(Goods.CORRUPTION, amount):
            return run.corruption >= -amount
        case Gains(Goods.GATHERED):
            return offered(run, offering.id).boons != run.boons
    return False
