"""A trial in words: what is asked of the player, and how a round or the trial has ended."""

from chaos_blackjack.campaign.legal import bet_limits
from chaos_blackjack.campaign.progress import Cause
from chaos_blackjack.campaign.run import Run, Stage
from chaos_blackjack.campaign.shrine import spoils_earned
from chaos_blackjack.campaign.trials import rounds_left, terms
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.money import chips_text, signed_text
from chaos_blackjack.engine.payout import Preview
from chaos_blackjack.engine.picture import Picture
from chaos_blackjack.engine.rules import ASCENSION, Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import N_, _
from chaos_blackjack.words import narration
from chaos_blackjack.words.bends import bend_name
from chaos_blackjack.words.runs import cause_text, spoils_lines

_ONWARD = {
    Stage.RESULT: N_("Next round"),
    Stage.PASSED: N_("To the shrine"),
    Stage.FORGIVEN: N_("Try again"),
    Stage.DAEMON: N_("Ascend"),
    Stage.SPAWN: N_("Face the verdict"),
}


def bet_text(run: Run) -> str:
    least, most = bet_limits(run)
    if rounds_left(run) > 1:
        text = _("Round {round}: bet {least} to {most}. You need {chips} more.")
    else:
        text = _("Last round: bet {least} to {most}. You need {chips} more.")
    return text.format(
        round=run.played + 1,
        least=chips_text(least),
        most=chips_text(most),
        chips=chips_text(terms(run).tribute - run.purse),
    )


def turn_text(picture: Picture, seen: Sight, stakes: Preview) -> str:
    assert seen.trial
    if seen.hand.status is Status.BUST:
        text = _rescue_text(seen, seen.trial.standing.power.id, stakes)
    else:
        if seen.rules.bust_over > ASCENSION.bust_over:
            form = _("Your {ours} against {theirs}, limit {limit}: win {win}, lose {loss}.")
        else:
            form = _("Your {ours} against {theirs}: win {win}, lose {loss}.")
        text = form.format(
            ours=narration.held_text(seen.hand, seen.rules),
            theirs=narration.hand_text(picture.dealer, seen.rules),
            limit=seen.rules.bust_over,
            win=signed_text(stakes.win[-1].total),
            loss=signed_text(stakes.loss[-1].total),
        )
    if seen.hands == 1:
        return text
    return " · ".join((_("Hand {number}").format(number=len(seen.trial.earlier) + 1), text))


def _rescue_text(seen: Sight, power: str, stakes: Preview) -> str:
    return _("Bust on {total}. {power} back to {back}, or accept {loss}?").format(
        total=seen.hand.total,
        power=bend_name(power),
        back=narration.held_text(seen.hand.rescued(), seen.rules),
        loss=signed_text(stakes.loss[-1].total),
    )


def outcome_text(picture: Picture, rules: Rules) -> str:
    seat = picture.seats[0]
    if len(seat.hands) == 1:
        return narration.seat_result_text(seat, picture, rules)
    return _("Dealer has {hand}. In all, {amount}").format(
        hand=narration.hand_text(picture.dealer, rules), amount=narration.net_text(seat.net)
    )


def onward_text(run: Run) -> str:
    """What follows a round that is over."""
    return _(_ONWARD[run.stage])


def end_title(run: Run) -> str:
    if run.tribute_met:
        text = _("Trial {trial} passed")
    elif run.stage is Stage.FORGIVEN:
        text = _("Trial {trial} failed, and forgiven")
    else:
        text = _("Trial {trial} failed")
    return text.format(trial=run.trial)


def end_text(run: Run, cause: Cause) -> str:
    sentences = [cause_text(run, cause)]
    if run.stage is Stage.PASSED:
        earned = (f"{why} +{gain}" for why, gain in spoils_lines(spoils_earned(run)))
        sentences.append(_("Spoils: {spoils}").format(spoils=" · ".join(earned)))
    elif run.stage is Stage.FORGIVEN:
        again = _(
            "You keep your boons and play it again from {chips} chips. "
            "The next failure ends the run."
        )
        sentences.append(again.format(chips=chips_text(terms(run).purse)))
    return " ".join(sentences)
