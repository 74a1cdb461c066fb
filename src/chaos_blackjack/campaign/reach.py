"""Whether a trial's tribute can still be met, short of a miracle."""

from chaos_blackjack.campaign.affinity import plain_hands
from chaos_blackjack.campaign.gifts import offered
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import rules, standing
from chaos_blackjack.engine.effects import Counts, Deed, deed_of
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.payout import supposing
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.standing import Standing


def out_of_reach(run: Run) -> bool:
    """Between rounds: it would fall short even with the deck's best hand in every round left.

    That hand is the best of a sample. It wins the largest bet, doubled, with the power and every
    offering, and no champion cuts the win. A rarer hand or a split could still pay more.
    """
    for offering in run.offerings:
        run = offered(run, offering.id)
    now, table = standing(run)._replace(champion=None, silenced="", powers=1), rules(run)
    hands = (hand for hand in plain_hands(run.deck, table) if hand.status is not Status.BUST)
    return not any(_reaches(now, table, hand, run.purse) for hand in hands)


def _reaches(now: Standing, table: Rules, hand: Hand, purse: int) -> bool:
    raises = 1 + sum(deed_of(bend) is Deed.RAISE for bend in now.bends)
    gathering = [bend for bend in now.bends if any(isinstance(e, Counts) for e in bend.effects)]
    for wins, played in enumerate(range(now.played, now.terms.rounds)):
        for bend in gathering:
            now = now.with_count(bend.id, bend.counted + wins * now.terms.gathering)
        bet = min(purse, now.terms.max_bet)
        staked = hand._replace(stake=min(purse, bet * 2**raises))
        purse += supposing(now._replace(played=played, bet=bet), table, staked, 1, purse)[-1].total
        if purse >= now.terms.tribute:
            return True
    return False
