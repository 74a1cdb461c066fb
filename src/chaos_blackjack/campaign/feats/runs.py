"""The feats of Ascension, and what a move adds to a player's progress."""

from itertools import chain
from typing import Any, NamedTuple

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.collection import with_finds
from chaos_blackjack.campaign.deck import FEWEST_CARDS
from chaos_blackjack.campaign.feats import Feat, done
from chaos_blackjack.campaign.feats.tables import TABLE_FEATS, Showing
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.progress import Cause, Progress, Unlocked, Win, cause
from chaos_blackjack.campaign.run import Run, Way
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import TRIALS, passed, rounds_left, tactics, terms
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.picture import SeatPicture
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_

_NO_ROUND = SeatPicture(0)


class Juncture(NamedTuple):
    """Just after a move."""

    run: Run
    seat: SeatPicture = _NO_ROUND
    """The player's, if the move ended a round."""

    @property
    def beat_champion(self) -> bool:
        return self.run.tribute_met and tactics(self.run) is not None

    @property
    def pacts(self) -> int:
        return sum(gift.id in PACTS for gift in self.run.gifts)


def _perils_passed(run: Run) -> int:
    return sum(way is Way.PERILOUS and trial <= passed(run) for trial, way, _ in run.record.route)


def _win_with(god: God, name: str, text: str, prize: str) -> Feat[Progress]:
    art = f"emblems/{god}"
    return Feat(f"prince-of-{god}", name, text, art, lambda past: past.best_tier(god), prize=prize)


def _win_at(name: str, title: str, art: str, tier: int) -> Feat[Progress]:
    def has_won(past: Progress, tier: int) -> bool:
        return any(win.tier >= tier for win in past.wins)

    return Feat(name, title, N_("Win a run at tier {tier}."), art, has_won, {"tier": tier})


CAREER_FEATS: tuple[Feat[Progress], ...] = (
    Feat(
        "well-read",
        N_("Well Read"),
        N_("Find {boons} boons, over any number of runs."),
        "boons/grimoire",
        lambda past, boons: len(BOONS.keys() & past.found) >= boons,
        {"boons": 60},
    ),
    _win_with(God.KHORNE, N_("Prince of Skulls"), N_("Win a run with Khorne."), "brass-throne"),
    _win_with(God.NURGLE, N_("Prince of Flies"), N_("Win a run with Nurgle."), "rebirth"),
    _win_with(God.SLAANESH, N_("Prince of Silks"), N_("Win a run with Slaanesh."), "courtesan"),
    _win_with(God.TZEENTCH, N_("Prince of Lies"), N_("Win a run with Tzeentch."), "sleight"),
    Feat(
        "undivided",
        N_("Undivided"),
        N_("Win a run with every patron."),
        "emblems/star",
        lambda past: all(map(past.best_tier, God)),
    ),
    _win_at("high-seat", N_("The High Seat"), "boons/brass-throne", len(TIERS) // 2),
    _win_at("crowned", N_("Crowned"), "boons/jewelled-crown", len(TIERS)),
)
"""These look back over every run."""

RUN_FEATS: tuple[Feat[Juncture], ...] = (
    Feat(
        "first-tribute",
        N_("First Tribute"),
        N_("Meet a tribute."),
        "boons/blood-tithe",
        lambda now: now.run.tribute_met,
        prize="musk",
    ),
    Feat(
        "giant-killer",
        N_("Giant-Killer"),
        N_("Beat a champion."),
        "boons/headsman",
        lambda now: now.beat_champion,
        prize="pool",
    ),
    Feat(
        "signed",
        N_("Signed in Blood"),
        N_("Seal a pact."),
        "boons/first-blood",
        lambda now: now.pacts,
        prize="pact-of-perfection",
    ),
    Feat(
        "halfway",
        N_("No Way Back"),
        N_("Pass trial {trial}."),
        "boons/lepers-bell",
        lambda now, trial: passed(now.run) >= trial,
        {"trial": TRIALS // 2},
        "crossroads",
    ),
    Feat(
        "sold-out",
        N_("Nothing Left to Sell"),
        N_("Seal {pacts} pacts in one run."),
        "boons/craving",
        lambda now, pacts: now.pacts >= pacts,
        {"pacts": 3},
        "pact-of-fate",
    ),
    Feat(
        "last-breath",
        N_("Last Breath"),
        N_("Meet a tribute in the trial's last round."),
        "boons/last-stand",
        lambda now: now.run.tribute_met and rounds_left(now.run) <= 0,
        prize="last-stand",
    ),
    Feat(
        "swollen",
        N_("Swollen"),
        N_("In a trial, win with a hand of {cards} cards or more."),
        "boons/bloat",
        lambda now, cards: any(len(hand.cards) >= cards for hand in Showing(now.seat).won),
        {"cards": 6},
        "slow-decay",
    ),
    Feat(
        "short-work",
        N_("Short Work"),
        N_("Beat a champion in {rounds} rounds or fewer."),
        "boons/brief-candle",
        lambda now, rounds: now.beat_champion and now.run.played <= rounds,
        {"rounds": 3},
        "brief-candle",
    ),
    Feat(
        "to-the-bone",
        N_("To the Bone"),
        N_("Play a round with a deck of only {cards} cards."),
        "boons/torn-pages",
        lambda now, cards: now.seat.bet and len(now.run.deck) <= cards,
        {"cards": FEWEST_CARDS},
        "torn-pages",
    ),
    Feat(
        "marked-cards",
        N_("Marked Cards"),
        N_("Win with {cards} marked cards in one hand."),
        "boons/sleight",
        lambda now, cards: any(
            sum(bool(card.mark) for card in hand.cards) >= cards for hand in Showing(now.seat).won
        ),
        {"cards": 4},
        "sleeved-ace",
    ),
    Feat(
        "windfall",
        N_("Windfall"),
        N_("In a trial, win {times} times your bet in one round."),
        "boons/flawless",
        lambda now, times: now.seat.net >= times * now.seat.bet > 0,
        {"times": 50},
    ),
    Feat(
        "lavish",
        N_("Lavish"),
        N_("End a trial with {times} times its tribute."),
        "boons/one-more-cup",
        lambda now, times: now.run.tribute_met and now.run.purse >= times * terms(now.run).tribute,
        {"times": 3},
    ),
    Feat(
        "gaoler",
        N_("Gaoler"),
        N_("Bind {champions} champions in one run."),
        "boons/denial",
        lambda now, champions: sum(card.mark == Mark.BOUND for card in now.run.deck) >= champions,
        {"champions": 3},
    ),
    Feat(
        "daredevil",
        N_("Daredevil"),
        N_("Pass {tables} perilous tables in one run."),
        "boons/flesh-hound",
        lambda now, tables: _perils_passed(now.run) >= tables,
        {"tables": 3},
    ),
    Feat(
        "faithless",
        N_("Faithless"),
        N_("Hold a boon of every god at once."),
        "boons/prism",
        lambda now: {boon.suit for boon in now.run.boons} >= {god.suit for god in God},
    ),
    Feat(
        "brink",
        N_("On the Brink"),
        N_("Meet a tribute with {corruption} corruption."),
        "boons/warpfire",
        lambda now, corruption: now.run.tribute_met and now.run.corruption >= corruption,
        {"corruption": SPAWNING - 1},
    ),
    Feat(
        "too-many-gifts",
        N_("Too Many Gifts"),
        N_("Become a spawn by corruption."),
        "boons/mutation",
        lambda now: cause(now.run) is Cause.CORRUPTED,
    ),
    Feat(
        "beyond",
        N_("Beyond the Star"),
        N_("Go on after a win, and pass trial {trial}."),
        "boons/fickle-moon",
        lambda now, trial: passed(now.run) >= trial,
        {"trial": TRIALS + 2},
    ),
)
_ALL: tuple[Feat[Any], ...] = (*RUN_FEATS, *CAREER_FEATS, *chain(*TABLE_FEATS.values()))
FEATS = {feat.id: feat for feat in _ALL}


def advanced(progress: Progress, run: Run, seat: SeatPicture = _NO_ROUND) -> Progress:
    """After a move that has led to `run`, and to `seat` if it ended a round."""
    progress = with_finds(progress.after(run), run)
    progress = progress.with_feats(done(RUN_FEATS, Juncture(run, seat), progress.feats))
    return _honoured(progress)


def unlocked_by(progress: Progress, win: Win) -> Unlocked:
    """What the win itself would bring, whatever else is done on the way."""
    return _honoured(progress.with_win(win)).since(progress)


def _honoured(progress: Progress) -> Progress:
    return progress.with_feats(done(CAREER_FEATS, progress, progress.feats))
