"""A run in words: hints, tiers, how a trial ended, and the summary with its verdict."""

from typing import NamedTuple

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.feats.runs import FEATS, unlocked_by
from chaos_blackjack.campaign.hints import Hint
from chaos_blackjack.campaign.progress import Cause, Finished, Progress, Unlocked, Win
from chaos_blackjack.campaign.run import Run, Stage
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import TRIALS, passed, terms
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.engine.money import CHIP, chips_text
from chaos_blackjack.engine.standing import SPAWNING, Standing
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_, _
from chaos_blackjack.records.honours import BACK_AT
from chaos_blackjack.records.settings import CardBack
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text
from chaos_blackjack.words.feats import back_name, next_back_text, unlocks_text

_HINTS = {
    Hint.BOON: N_(
        "A boon stays with you, and bends every round. A stake is what you bet: on a bet "
        "of 10, “+2 stakes” wins 20 more chips."
    ),
    Hint.BET: N_(
        "Raise your purse to the tribute before the rounds run out. If it falls below the "
        "smallest bet, the trial is lost."
    ),
    Hint.HAND: N_(
        "The tally shows what this hand pays if it wins. Each card of your patron's suit "
        "that you draw earns 1 favour."
    ),
    Hint.POWER: N_(
        "You have the favour for your patron's power. Spend it now, or keep it for a bigger bet."
    ),
    Hint.RESCUE: N_("This hand can still be saved. Accept the bust, and you spend nothing."),
    Hint.TWIST: N_(
        "This is the next card. Change it, or just play on. If you stand, it is the dealer's next."
    ),
    Hint.SPOILS: N_(
        "Spoils buy offerings and changes to your deck, which the dealer draws from too. Until "
        "you leave, a change can be undone."
    ),
    Hint.CHAMPION: N_("A champion deals, with a rule of their own. Read it before you bet."),
    Hint.FULL: N_("Your slots are full. A new boon replaces an old one, or skip them for spoils."),
    Hint.MARK: N_("That card is marked. A mark acts in whichever hand draws it, the dealer's too."),
    Hint.MARKING: N_("Choose a card, and then its mark. A mark acts for the dealer too."),
    Hint.RIVAL: N_("Your patron is jealous: a boon of the rival god brings corruption with it."),
    Hint.PACT: N_(
        "A pact is a great gift, with a mutation that lasts the run and a price in corruption. "
        "You need not seal it."
    ),
    Hint.CORRUPTION: N_(
        "If your corruption ever fills, the run ends at once. Some foes add to it, and the "
        "shrine can purify you."
    ),
    Hint.BIND: N_("Bind the champion that you beat, and that face card serves you from now on."),
    Hint.DOORS: N_(
        "A table earns a boon and spoils, and a perilous one a rare boon. An encounter risks no "
        "trial, and earns only what you choose there."
    ),
    Hint.ENCOUNTER: N_("Each choice shows all that it does. Take one, and go on to the shrine."),
    Hint.OFFERING: N_("You can use an offering now. It works once, and is gone."),
    Hint.ENRAGED: N_("You are near the tribute, so the champion has changed tactics. Read anew."),
    Hint.LEAD: N_("The card before you will be your first. Bet accordingly."),
    Hint.OVERSHOOT: N_("The tribute is near. Chips beyond it are paid back as spoils."),
    Hint.ENDLESS: N_("Your win is safe. From here tributes grow and trials shorten: see how far."),
}

_VERDICTS = {
    God.KHORNE: (
        N_("Weak. I did not even learn your name."),
        N_("You bled well. Now crawl, and bleed for ever."),
        N_("Eight trials. Eight skulls. Rise, and take up the axe."),
    ),
    God.NURGLE: (
        N_("Wilted so soon, little one? Never mind. The garden needs mulch."),
        N_("So nearly ripe! Lie down by the path, my dear, and let the moss finish the job."),
        N_("Look how you have grown! Come in, my dear. You need never be well again."),
    ),
    God.SLAANESH: (
        N_("Oh. Was that all of it?"),
        N_("You were almost interesting. I shall keep what is left as a footstool."),
        N_("Exquisite. Take your wings, darling, and do it all again, but more."),
    ),
    God.TZEENTCH: (
        N_("What ends before it begins? You have just been the answer."),
        N_("In eight futures you rose. I have always preferred the ninth."),
        N_("You think that you chose each card. Keep that thought, prince. It was a gift."),
    ),
}
_GLUTTED = {
    God.KHORNE: N_("Nine arms, and not one can hold an axe. Get out of my sight."),
    God.NURGLE: N_("You took every present at once, greedy thing! Now you are mostly present."),
    God.SLAANESH: N_("I did say that there was no such thing as too much. I do say things."),
    God.TZEENTCH: N_("You asked to be changed. You forgot to ask for it to stop."),
}
"""For a spawn by corruption."""


class Summary(NamedTuple):
    title: str
    verdict: str
    facts: tuple[tuple[str, str], ...]
    """Label and value."""


def hint_text(hint: Hint) -> str:
    return _(_HINTS[hint])


def trial_title(trial: int) -> str:
    text = _("Trial {trial}, without end") if trial > TRIALS else _("Trial {trial} of {trials}")
    return text.format(trial=trial, trials=TRIALS)


def tier_name(tier: int) -> str:
    return _(TIERS[tier].name)


def tier_text(number: int) -> str:
    """The rule that it adds."""
    return bend_text(TIERS[number].bend)


def power_text(standing: Standing) -> str:
    """The power's sentence, followed by that of any boon that changes how it works."""
    changes = (f"{bend_name(bend.id)}: {bend_text(bend)}" for bend in _power_boons(standing))
    return " ".join((bend_text(standing.power), *changes))


def brief_power_text(standing: Standing) -> str:
    """With only the names of those boons, for where the tally needs the room."""
    names = ", ".join(bend_name(bend.id) for bend in _power_boons(standing))
    more = _("See also {boons}.").format(boons=names) if names else ""
    return f"{bend_text(standing.power)} {more}".strip()


def _power_boons(standing: Standing) -> list[Bend]:
    return [bend for bend in standing.bends if bend.id in BOONS and BOONS[bend.id].patron_only]


def cause_text(run: Run, cause: Cause) -> str:
    """How the trial was decided."""
    text = {
        Cause.TRIBUTE_MET: _("The tribute of {tribute} is met."),
        Cause.OUT_OF_ROUNDS: _("The rounds ran out at {purse} of {tribute}."),
        Cause.OUT_OF_CHIPS: _("The purse cannot cover the smallest bet."),
        Cause.ABANDONED: _("The run was abandoned."),
        Cause.CORRUPTED: _("Corruption has consumed you."),
    }[cause].format(tribute=chips_text(terms(run).tribute), purse=chips_text(run.purse))
    if run.stage is Stage.FORGIVEN:
        return " ".join((text, _("{god} forgives you, this once.").format(god=run.god.label)))
    return text


def backs_of(unlocked: Unlocked) -> list[CardBack]:
    return [BACK_AT[count] for count in unlocked.counts if count in BACK_AT]


def back_news(back: CardBack) -> tuple[str, str]:
    return back_name(back), _("A new card back, to choose in the collection.")


def other_news(finished: Finished) -> list[tuple[str, str, str]]:
    """What a run unlocked besides its feats: a picture, a name and a sentence for each."""
    run, _cause, unlocked = finished
    of_feats = {FEATS[feat].prize for feat in unlocked.feats if feat in FEATS}
    news = [
        (bend_art(name), bend_name(name), unlocks_text(name))
        for name in unlocked.content
        if name not in of_feats
    ]
    if tier := unlocked.tier:
        title = _("New tier: {name}").format(name=tier_name(tier))
        news.append(("emblems/star", title, tier_text(tier)))
    if unlocked.best:
        text = _("You passed trial {trial} with {god}.")
        furthest = text.format(trial=passed(run), god=run.god.label)
        news.append((f"emblems/{run.god}", _("A new endless best"), furthest))
    return news


def prize_text(progress: Progress, win: Win) -> str:
    """What the win would bring."""
    unlocked = unlocked_by(progress, win)
    if unlocked.feats:
        text = _("A win with {god} earns {feats}.")
    elif win.tier > progress.best_tier(win.god):
        text = _("A win would be your best tier with {god}.")
    else:
        text = _("A win with {god} unlocks nothing new, but you may go on for an endless best.")
    feats = ", ".join(_(FEATS[feat].name) for feat in unlocked.feats)
    told = [text.format(god=win.god.label, feats=feats), *map(unlocks_text, unlocked.content)]
    if tier := unlocked.tier:
        told.append(_("Opens tier {tier}, {name}.").format(tier=tier, name=tier_name(tier)))
    return " ".join(told)


def best_tier_text(progress: Progress, god: God) -> str:
    if best := progress.best_tier(god):
        return _("★ Tier {tier}, {name}").format(tier=best, name=tier_name(best))
    return _("Not yet won")


def endless_text(progress: Progress, god: God) -> str:
    if best := progress.endless_best(god):
        return _("Endless: trial {trial}").format(trial=best.trial)
    return _("No endless best")


def outlook_text(run: Run, progress: Progress) -> str:
    """Under an ending: what there is to play for next."""
    if run.stage is Stage.DAEMON:
        safe = _("Your win is safe. Go on, and see how far you get.")
        return f"{safe}\n{endless_text(progress, run.god)}"
    feats = _("Feats: {some} of {all}").format(some=len(progress.feats), all=len(FEATS))
    return f"{feats} · {next_back_text(len(progress.feats))}"


def fate_text(run: Run) -> str:
    if passed(run) > TRIALS:
        return _("Daemonhood, and on past trial {trial}").format(trial=passed(run))
    lost = _("Chaos spawn in trial {trial}") if run.corrupted else _("Forsaken in trial {trial}")
    return _("Daemonhood") if run.won else lost.format(trial=run.trial)


def summary(run: Run) -> Summary:
    grade = 2 if run.won else int(passed(run) >= TRIALS // 2)
    share = _("{some} of {all}")
    trials = share.format(some=passed(run), all=TRIALS) if passed(run) <= TRIALS else passed(run)
    facts = (
        (_("Tier"), f"{run.tier} · {tier_name(run.tier)}"),
        (_("Trials passed"), str(trials)),
        (_("Rounds won"), share.format(some=run.record.wins, all=run.record.rounds)),
        (_("Best round"), chips_text(run.record.best_win // CHIP * CHIP)),
        (_("Powers used"), str(run.record.powers)),
        (_("Corruption"), share.format(some=run.corruption, all=SPAWNING)),
    )
    if run.corrupted and not run.won:
        return Summary(_("Chaos spawn"), _(_GLUTTED[run.god]), facts)
    title = _("Daemonhood") if run.won else _("Forsaken")
    return Summary(title, _(_VERDICTS[run.god][grade]), facts)
