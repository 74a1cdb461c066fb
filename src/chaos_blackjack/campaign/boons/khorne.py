"""Berserker boons grow the stake; Slaughter boons reward faces, hearts and streaks."""

from chaos_blackjack.campaign.entry import Boon
from chaos_blackjack.engine.cards import Suit
from chaos_blackjack.engine.effects import Counts, Earns, Pays, Rule, Term
from chaos_blackjack.engine.measures import Between, Fact, Is, Ranks, Suited, UpTo
from chaos_blackjack.engine.result import Result
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_

_BERSERKER, _SLAUGHTER = N_("Berserker"), N_("Slaughter")

BOONS = (
    Boon(
        "skull-tally",
        God.KHORNE,
        N_("Skull Tally"),
        N_(
            "Wins pay +{stakes} for each skull, and each win on a doubled or raised stake "
            "takes a skull."
        ),
        [Pays(stakes=0.2, per=Fact.COUNTED), Counts(Result.WIN, when=Fact.RAISED)],
        build=_BERSERKER,
        counter=N_("Skulls: {count}"),
    ),
    Boon(
        "chainaxe",
        God.KHORNE,
        N_("Chainaxe"),
        N_(
            "You may double on any number of cards, and wins on a doubled or raised stake pay "
            "×{times}."
        ),
        [Rule("double_any_cards", True), Pays(times=2.5, when=Fact.RAISED)],
        build=_BERSERKER,
    ),
    Boon(
        "twin-axes",
        God.KHORNE,
        N_("Twin Axes"),
        N_("You may split unlike cards too, but into {max_hands} hands at most."),
        [Rule("split_any_cards", True), Rule("max_hands", 2)],
        build=_BERSERKER,
    ),
    Boon(
        "gore-feast",
        God.KHORNE,
        N_("Gore Feast"),
        N_("Each win earns {favour} favour and pays +{stakes}."),
        [Pays(stakes=0.5), Earns(2, on=Result.WIN)],
        build=_BERSERKER,
    ),
    Boon(
        "flesh-hound",
        God.KHORNE,
        N_("Flesh Hound"),
        N_("Wins with exactly {cards} cards pay ×{times}."),
        [Pays(times=2, when=Is(Fact.CARDS, 3))],
        build=_BERSERKER,
    ),
    Boon(
        "wrath-unbound",
        God.KHORNE,
        N_("Wrath Unbound"),
        N_("Your power costs {power_cost} less and may be used {power_uses} times a round."),
        [Term("power_cost", plus=-2), Term("power_uses", to=2)],
        build=_BERSERKER,
        patron_only=True,
    ),
    Boon(
        "bloodlust",
        God.KHORNE,
        N_("Bloodlust"),
        N_("Wins pay +{stakes} for each hand won since your last loss."),
        [Pays(stakes=1, per=Fact.COUNTED), Counts(Result.WIN, reset_on=Result.LOSE)],
        build=_SLAUGHTER,
        counter=N_("Streak: {count}"),
    ),
    Boon(
        "blood-tithe",
        God.KHORNE,
        N_("Blood Tithe"),
        N_("Wins pay +{stakes} for each {suit} in the hand."),
        [Pays(stakes=1, per=Suited(Suit.HEARTS))],
        build=_SLAUGHTER,
    ),
    Boon(
        "headsman",
        God.KHORNE,
        N_("Headsman"),
        N_("Wins pay +{stakes} for each {ranks} in the hand."),
        [Pays(stakes=1.25, per=Ranks("JQK"))],
        build=_SLAUGHTER,
    ),
    Boon(
        "brass-collar",
        God.KHORNE,
        N_("Brass Collar"),
        N_("You win ties, and wins on {least} to {most} pay +{stakes}."),
        [Rule("ties", 1), Pays(stakes=2, when=Between(Fact.TOTAL, 17, 18))],
        build=_SLAUGHTER,
    ),
    Boon(
        "first-blood",
        God.KHORNE,
        N_("First Blood"),
        N_("Wins pay ×{times} in the first {round} rounds of a trial."),
        [Pays(times=2.5, when=UpTo(Fact.ROUND, 5))],
        build=_SLAUGHTER,
    ),
    Boon(
        "red-mist",
        God.KHORNE,
        N_("Red Mist"),
        N_("Wins pay ×{times}, but you cannot stand on less than {stand_from}."),
        [Rule("stand_from", 17), Pays(times=1.6)],
        build=_SLAUGHTER,
    ),
    Boon(
        "brass-throne",
        God.KHORNE,
        N_("Brass Throne"),
        N_("Wins pay ×{times} when you bet the table's maximum."),
        [Pays(times=2.5, when=Fact.MAX_BET)],
        build=_BERSERKER,
        unlock_tier=1,
    ),
    Boon(
        "last-stand",
        God.KHORNE,
        N_("Last Stand"),
        N_("Wins pay ×{times} in the last {rounds_left} rounds of a trial."),
        [Pays(times=3, when=UpTo(Fact.ROUNDS_LEFT, 4))],
        build=_SLAUGHTER,
        unlock_tier=2,
    ),
)
