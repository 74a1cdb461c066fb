"""What a bet would do for the tribute, counting only what a win pays whatever is dealt."""

from bisect import bisect_left

from chaos_blackjack.campaign.legal import bet_limits
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import rules, standing, terms
from chaos_blackjack.engine.effects import Bend, Pays, measures_of
from chaos_blackjack.engine.measures import reads_the_hand
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.payout import forecast


def after_plain_win(run: Run, bet: int) -> Run:
    gain = forecast(standing(run), rules(run), bet, run.purse).win[-1].total
    return run._replace(purse=run.purse + gain, played=run.played + 1)


def spoiler(run: Run) -> Bend | None:
    """Whatever may yet cut a win down, by the cards that are dealt."""
    for bend in standing(run).bends:
        cuts = (each for each in bend.effects if isinstance(each, Pays) and each.times < 1)
        if any(reads_the_hand(measure) for cut in cuts for measure in measures_of(cut)):
            return bend
    return None


def enough(run: Run) -> int | None:
    """The smallest bet whose plain win meets the tribute, if there is one."""
    (least, most), tribute = bet_limits(run), terms(run).tribute

    def meets(bet: int) -> bool:
        return after_plain_win(run, bet).purse >= tribute

    bets = range(least, most + 1, CHIP)
    # A boon may favour the smallest bet. Past that, a larger one wins more.
    place = 0 if meets(least) else bisect_left(bets, True, key=meets)
    return bets[place] if place < len(bets) else None
