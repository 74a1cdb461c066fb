"""A trial in words: what is asked of the player, and how a round or the trial has ended."""

from collections.abc import Collection

from chaos_blackjack.campaign.bound import bound_id
from chaos_blackjack.campaign.legal import bet_limits
from chaos_blackjack.campaign.progress import Cause
from chaos_blackjack.campaign.run import Run, Stage
from chaos_blackjack.campaign.shrine import (
    MOST_SPOILS,
    OVERSHOOT_FOR_A_SPOIL,
    ROUNDS_FOR_A_SPOIL,
    spoils_earned,
)
from chaos_blackjack.campaign.trials import rounds_left, tactics, terms
from chaos_blackjack.campaign.wagers import after_plain_win, enough, spoiler
from chaos_blackjack.engine.bending import mark_id
from chaos_blackjack.engine.cards import Card, Mark
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.effects import Deed, Goods, deed_of
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.money import chips_text, signed_text
from chaos_blackjack.engine.payout import Preview
from chaos_blackjack.engine.picture import Picture
from chaos_blackjack.engine.rules import ASCENSION, Rules
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import N_, _, ngettext
from chaos_blackjack.words import narration
from chaos_blackjack.words.bends import bend_name, bend_text, goods_text
from chaos_blackjack.words.runs import cause_text

_ONWARD = {
    Stage.RESULT: N_("Next round"),
    Stage.PASSED: N_("To the shrine"),
    Stage.FORGIVEN: N_("Try again"),
    Stage.DAEMON: N_("Ascend"),
    Stage.SPAWN: N_("Face the verdict"),
}


def bet_text(run: Run) -> str:
    least, most = bet_limits(run)
    if run.purse >= terms(run).tribute:  # by an offering
        text = _("Round {round}: bet {least} to {most}. Keep the tribute through it.")
    elif rounds_left(run) > 1:
        text = _("Round {round}: bet {least} to {most}. You need {chips} more.")
    else:
        text = _("Last round: bet {least} to {most}. You need {chips} more.")
    return text.format(
        round=run.played + 1,
        least=chips_text(least),
        most=chips_text(most),
        chips=chips_text(terms(run).tribute - run.purse),
    )


def prospect_text(run: Run, bet: int) -> str:
    """What a plain win of that bet would do for the tribute."""
    after = after_plain_win(run, bet)
    if (short := terms(run).tribute - after.purse) > 0:
        return _("A plain win leaves {chips} to go.").format(chips=chips_text(short))
    if cut := spoiler(run):
        return _("{name} may cut a win.").format(name=bend_name(cut.id))
    if spoils := spoils_earned(after).overshoot:
        text = _("A plain win overshoots, for {spoils} more.")
        return text.format(spoils=goods_text(Goods.SPOILS, spoils))
    return _("A plain win meets the tribute.")


def forecast_note(run: Run) -> str:
    if enough(run) is None:
        return _("Whatever depends on the cards is added once they are dealt.")
    beyond = _("Each {percent}% beyond the tribute earns a spoil, up to {most}.")
    return beyond.format(percent=OVERSHOOT_FOR_A_SPOIL, most=MOST_SPOILS.overshoot)


def fury_text(run: Run) -> str:
    """The tactics that this trial's champion has yet to take up, or nothing."""
    dealer, now = tactics(run), terms(run)
    if not dealer or not dealer.enraged or run.enraged or run.tribute_met:
        return ""
    return _("From {chips} chips, instead: {rule}").format(
        chips=chips_text(now.tribute * now.temper // 100), rule=bend_text(dealer.enraged)
    )


def mercy_text(run: Run) -> str:
    spare = run.reprieves - (run.stage is Stage.FORGIVEN)
    if not spare:
        return _("No second chance")
    return ngettext("You may fail once", "You may fail {times} times", spare).format(times=spare)


def marked_text(card: Card, standing: Standing) -> str:
    """The sentence of its mark, or nothing for a plain card."""
    source = bound_id(str(card)) if card.mark == Mark.BOUND else mark_id(card.mark)
    bend = next((gift for gift in standing.gifts if gift.id == source), None)
    return f"{bend_name(source)}: {bend_text(bend)}" if bend else ""


def turn_text(picture: Picture, seen: Sight, stakes: Preview, moves: Collection[Move]) -> str:
    assert seen.trial
    if seen.hand.status is Status.BUST:
        text = _rescue_text(seen, seen.trial.standing, stakes)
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
    if Move.SPLIT in moves and any(card.rank == "A" for card in seen.hand.cards):
        text = " ".join((text, _("A split Ace gets only one card.")))
    if seen.hands == 1:
        return text
    return " · ".join((_("Hand {number}").format(number=len(seen.trial.earlier) + 1), text))


def _rescue_text(seen: Sight, standing: Standing, stakes: Preview) -> str:
    offerings = [each.id for each in standing.offerings if deed_of(each) is Deed.RESCUE]
    if not offerings:
        text = _("Bust on {total}. {power} back to {back}, or accept {loss}?")
    elif standing.power_fault(seen.hand):
        text = _("Bust on {total}. Offer the {offering} to go back to {back}, or accept {loss}?")
    else:
        text = _("Bust on {total}. {power} or the {offering} restores {back}, or accept {loss}?")
    return text.format(
        total=seen.hand.total,
        power=bend_name(standing.power.id),
        offering=bend_name(offerings[0]) if offerings else "",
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


def reach_text(run: Run) -> str:
    left = rounds_left(run)
    return ngettext(
        "Even a fine hand, doubled at the largest bet, would fall short in the last round.",
        "Even fine hands, doubled at the largest bet, would fall short in {rounds} more rounds.",
        left,
    ).format(rounds=left)


def conceding_text(run: Run) -> str:
    if run.reprieves:
        return _("Its last rounds go unplayed. That uses a reprieve, and you try it again.")
    return _("Its last rounds go unplayed. You have no reprieve, so the run ends.")


def end_title(run: Run, cause: Cause) -> str:
    if cause is Cause.CORRUPTED:
        text = _("Corrupted in trial {trial}")
    elif run.tribute_met:
        text = _("Trial {trial} passed")
    elif run.stage is Stage.FORGIVEN:
        text = _("Trial {trial} failed, and forgiven")
    else:
        text = _("Trial {trial} failed")
    return text.format(trial=run.trial)


def end_text(run: Run, cause: Cause) -> str:
    sentences, dealer = [cause_text(run, cause)], tactics(run)
    if run.tribute_met and dealer and dealer.enraged and not run.enraged:
        felled = _("{champion} fell before changing tactics.")
        sentences = [felled.format(champion=bend_name(dealer.calm.id))]
    if run.stage is Stage.PASSED:
        spoils = goods_text(Goods.SPOILS, sum(spoils_earned(run)))
        sentences.append(_("You earn {spoils}.").format(spoils=spoils))
    elif run.stage is Stage.FORGIVEN:
        again = _("You keep your boons and play it again from {chips} chips.")
        purse = terms(run._replace(offered=(), enraged=False)).purse
        sentences.append(again.format(chips=chips_text(purse)))
        if run.reprieves == 1:
            sentences.append(_("The next failure ends the run."))
    return " ".join(sentences)


def spoils_earnings(run: Run) -> list[tuple[str, str]]:
    """Each figure, with its cap if it could have been more, and what it is for."""
    earned, capped = spoils_earned(run), _("+{spoils} of {most}")
    fixed = (
        (earned.tribute, _("Tribute met")),
        (earned.champion, _("Champion beaten")),
        (earned.peril, _("Peril braved")),
    )
    return [
        *((f"+{spoils}", why) for spoils, why in fixed if spoils),
        (
            capped.format(spoils=earned.rounds_to_spare, most=MOST_SPOILS.rounds_to_spare),
            _("One per {rounds} rounds to spare").format(rounds=ROUNDS_FOR_A_SPOIL),
        ),
        (
            capped.format(spoils=earned.overshoot, most=MOST_SPOILS.overshoot),
            _("One per {percent}% beyond the tribute").format(percent=OVERSHOOT_FOR_A_SPOIL),
        ),
    ]
