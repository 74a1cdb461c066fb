"""Berserker boons grow the stake; Slaughter boons reward faces, brass and streaks."""

from chaos_blackjack.campaign.entry import Boon
from chaos_blackjack.engine.cards import Mark, Suit
from chaos_blackjack.engine.effects import (
    Alters,
    Change,
    Costs,
    Counts,
    Deed,
    Does,
    Earns,
    Edits,
    Leads,
    Pays,
    Pick,
    Rarity,
    Rule,
    Term,
)
from chaos_blackjack.engine.measures import (
    AtLeast,
    Between,
    BoonsOf,
    Fact,
    Is,
    Marked,
    Ranks,
    Suited,
    UpTo,
)
from chaos_blackjack.engine.result import Result
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_

_BERSERKER, _SLAUGHTER = N_("Berserker"), N_("Slaughter")
_FACES = Ranks("JQK")

BOONS = (
    Boon(
        "skull-tally",
        God.KHORNE,
        N_("Skull Tally"),
        N_(
            "Wins pay +{stakes} for each skull, and each win on a doubled or raised stake takes a "
            "skull."
        ),
        [Pays(stakes=0.08, per=Fact.COUNTED), Counts(Result.WIN, when=Fact.RAISED)],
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
        [Rule("double_any_cards", True), Pays(times=1.4, when=Fact.RAISED)],
        build=_BERSERKER,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "twin-axes",
        God.KHORNE,
        N_("Twin Axes"),
        N_("You may split unlike cards too, but into {max_hands} hands at most."),
        [Rule("split_any_cards", True), Rule("max_hands", 2)],
        build=_BERSERKER,
        rarity=Rarity.RARE,
    ),
    Boon(
        "gore-feast",
        God.KHORNE,
        N_("Gore Feast"),
        N_(
            "Each win on a doubled or raised stake earns {favour} favour, and soaks the hand's "
            "highest plain card in blood."
        ),
        [
            Earns(3, on=Result.WIN, when=Fact.RAISED),
            Alters(Change.MARK, Pick.HIGHEST, Result.WIN, Fact.RAISED, Mark.BLOOD),
        ],
        build=_BERSERKER,
    ),
    Boon(
        "flesh-hound",
        God.KHORNE,
        N_("Flesh Hound"),
        N_("Wins with exactly {cards} cards pay ×{times}."),
        [Pays(times=2.5, when=Is(Fact.CARDS, 3))],
        build=_BERSERKER,
    ),
    Boon(
        "wrath-unbound",
        God.KHORNE,
        N_("Wrath Unbound"),
        N_("Your power costs {power_cost} less and may be used {power_uses} times a round."),
        [Term("power_cost", plus=-2), Term("power_uses", to=2)],
        build=_BERSERKER,
        rarity=Rarity.UNCOMMON,
        patron_only=True,
    ),
    Boon(
        "crimson-rain",
        God.KHORNE,
        N_("Crimson Rain"),
        N_(
            "Soaks up to {count} of your {ranks} cards in blood, and wins pay +{stakes} for "
            "each blood card in the hand."
        ),
        [
            Edits(Change.MARK, 4, Ranks("TJQKA"), Mark.BLOOD),
            Pays(stakes=1.25, per=Marked(Mark.BLOOD)),
        ],
        build=_BERSERKER,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "juggernaut",
        God.KHORNE,
        N_("Juggernaut"),
        N_(
            "Once a round, a card that busts a doubled or raised hand is trampled and you play on, "
            "and wins on such a stake pay ×{times}."
        ),
        [Does(Deed.RESCUE, when=Fact.RAISED, once=True), Pays(times=1.3, when=Fact.RAISED)],
        build=_BERSERKER,
        rarity=Rarity.RARE,
    ),
    Boon(
        "bloodlust",
        God.KHORNE,
        N_("Bloodlust"),
        N_("Wins pay +{stakes} for each hand won since your last loss."),
        [Pays(stakes=1, per=Fact.COUNTED), Counts(Result.WIN, reset_on=Result.LOSE)],
        build=_SLAUGHTER,
        rarity=Rarity.UNCOMMON,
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
        N_(
            "Wins pay +{stakes} for each {ranks} in the hand, and a win with {cards} cards or "
            "more cuts its lowest from the deck."
        ),
        [
            Pays(stakes=1, per=_FACES),
            Alters(Change.REMOVE, Pick.LOWEST, Result.WIN, AtLeast(Fact.CARDS, 4)),
        ],
        build=_SLAUGHTER,
    ),
    Boon(
        "brass-collar",
        God.KHORNE,
        N_("Brass Collar"),
        N_("You win ties, and wins on {least} to {most} pay +{stakes}."),
        [Rule("ties", 1), Pays(stakes=1, when=Between(Fact.TOTAL, 17, 18))],
        build=_SLAUGHTER,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "first-blood",
        God.KHORNE,
        N_("First Blood"),
        N_(
            "In the first {round} rounds of a trial you are dealt a {ranks} first, and wins pay "
            "+{stakes}."
        ),
        [Leads(_FACES, when=UpTo(Fact.ROUND, 3)), Pays(stakes=0.5, when=UpTo(Fact.ROUND, 3))],
        build=_SLAUGHTER,
    ),
    Boon(
        "red-mist",
        God.KHORNE,
        N_("Red Mist"),
        N_("Wins pay ×{times}, but you cannot stand on less than {stand_from}."),
        [Rule("stand_from", 17), Pays(times=1.5)],
        build=_SLAUGHTER,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "brass-forge",
        God.KHORNE,
        N_("Brass Forge"),
        N_(
            "Each win on {total} or more pays +{stakes}, and plates the hand's highest plain card "
            "in brass."
        ),
        [
            Alters(Change.MARK, Pick.HIGHEST, Result.WIN, AtLeast(Fact.TOTAL, 19), Mark.BRASS),
            Pays(stakes=0.75, when=AtLeast(Fact.TOTAL, 19)),
        ],
        build=_SLAUGHTER,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "war-banner",
        God.KHORNE,
        N_("War Banner"),
        N_("Wins pay ×{times} for each of Khorne's boons that you hold, this one too."),
        [Pays(times=1.08, per=BoonsOf(Suit.HEARTS))],
        build=_SLAUGHTER,
        rarity=Rarity.RARE,
    ),
    Boon(
        "gangrene",
        God.KHORNE,
        N_("Gangrene"),
        N_(
            "A loss on a doubled or raised stake costs only ×{times}, and rots the hand's last "
            "plain card."
        ),
        [
            Costs(times=0.7, when=Fact.RAISED),
            Alters(Change.MARK, Pick.LAST, Result.LOSE, Fact.RAISED, Mark.ROT),
        ],
        build=_BERSERKER,
        rarity=Rarity.UNCOMMON,
        ally=God.NURGLE,
    ),
    Boon(
        "warp-axe",
        God.KHORNE,
        N_("Warp Axe"),
        N_(
            "The next card is shown whenever you must decide on {least} to {most}, and wins on a "
            "doubled or raised stake pay +{stakes}."
        ),
        [Does(Deed.FORESEE, when=Between(Fact.TOTAL, 8, 12)), Pays(stakes=0.75, when=Fact.RAISED)],
        build=_BERSERKER,
        rarity=Rarity.UNCOMMON,
        ally=God.TZEENTCH,
    ),
    Boon(
        "brass-throne",
        God.KHORNE,
        N_("Brass Throne"),
        N_("Wins pay ×{times} when you bet the table's maximum."),
        [Pays(times=2.5, when=Fact.MAX_BET)],
        build=_BERSERKER,
        rarity=Rarity.UNCOMMON,
        locked=True,
    ),
    Boon(
        "last-stand",
        God.KHORNE,
        N_("Last Stand"),
        N_("Wins pay ×{times} in the last {rounds_left} rounds of a trial."),
        [Pays(times=4, when=UpTo(Fact.ROUNDS_LEFT, 4))],
        build=_SLAUGHTER,
        rarity=Rarity.UNCOMMON,
        locked=True,
    ),
)
