"""Pacts: a great gift, with a mutation that lasts the run and a price in corruption."""

from typing import NamedTuple

from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.campaign.run import Pact
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.effects import (
    Change,
    Costs,
    Deed,
    Does,
    Earns,
    Edits,
    Gains,
    Goods,
    Leads,
    Pays,
    Rule,
    Term,
)
from chaos_blackjack.engine.measures import AtLeast, Every, Fact, Is, Ranks, UpTo
from chaos_blackjack.engine.money import Ratio
from chaos_blackjack.engine.result import Result
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_


class PactEntry(NamedTuple):
    gift: Entry
    mutation: Entry
    corruption: int = 3

    @property
    def pact(self) -> Pact:
        """What a shrine keeps of it."""
        return Pact(self.gift.bend, self.mutation.bend, self.corruption)


_ALL = (
    PactEntry(
        Entry(
            "pact-of-fury",
            God.KHORNE,
            N_("Pact of Fury"),
            N_("Wins pay ×{times}."),
            [Pays(times=1.35)],
        ),
        Entry(
            "horns",
            God.KHORNE,
            N_("Horns"),
            N_("You cannot stand on less than {stand_from}."),
            [Rule("stand_from", 17)],
        ),
    ),
    PactEntry(
        Entry(
            "pact-of-brass",
            God.KHORNE,
            N_("Pact of Brass"),
            N_("Plates up to {count} of your {ranks} cards in brass."),
            [Edits(Change.MARK, 16, Ranks("789TJQKA"), Mark.BRASS)],
        ),
        Entry(
            "iron-fists",
            God.KHORNE,
            N_("Iron Fists"),
            N_("The smallest bet is {min_bet} times as large."),
            [Term("min_bet", times=2)],
        ),
    ),
    PactEntry(
        Entry(
            "pact-of-skulls",
            God.KHORNE,
            N_("Pact of Skulls"),
            N_(
                "Your power costs {power_cost} less, and wins pay +{stakes} in a round in which "
                "you used it."
            ),
            [Term("power_cost", plus=-1), Pays(stakes=2, when=Fact.POWERED)],
        ),
        Entry(
            "bloodthirst",
            God.KHORNE,
            N_("Bloodthirst"),
            N_("Each push with {cards} cards or more adds {corruption} corruption."),
            [Earns(1, on=Result.PUSH, when=AtLeast(Fact.CARDS, 4), goods=Goods.CORRUPTION)],
        ),
    ),
    PactEntry(
        Entry(
            "pact-of-endurance",
            God.NURGLE,
            N_("Pact of Endurance"),
            N_("Trials last {rounds} more rounds."),
            [Term("rounds", plus=6)],
        ),
        Entry(
            "swollen-gut",
            God.NURGLE,
            N_("Swollen Gut"),
            N_("Wins with only {cards} cards pay ×{times}."),
            [Pays(times=0.75, when=Is(Fact.CARDS, 2))],
        ),
    ),
    PactEntry(
        Entry(
            "pact-of-rebirth",
            God.NURGLE,
            N_("Pact of Rebirth"),
            N_("You gain {reprieves}."),
            [Gains(Goods.REPRIEVES, 1)],
        ),
        Entry(
            "weeping-sores",
            God.NURGLE,
            N_("Weeping Sores"),
            N_("Losses cost ×{times}."),
            [Costs(times=1.2)],
        ),
    ),
    PactEntry(
        Entry(
            "pact-of-plenty",
            God.NURGLE,
            N_("Pact of Plenty"),
            N_(
                "Boons that gather anything gather {gathering} more at a time, each gathers "
                "{gathered} at once, and wins pay +{stakes}."
            ),
            [Term("gathering", plus=1), Gains(Goods.GATHERED, 5), Pays(stakes=1)],
        ),
        Entry(
            "flyblown",
            God.NURGLE,
            N_("Flyblown"),
            N_("Everything at the shrine costs {surcharge} more."),
            [Term("surcharge", plus=1)],
        ),
    ),
    PactEntry(
        Entry(
            "pact-of-gold",
            God.SLAANESH,
            N_("Pact of Gold"),
            N_("You gain {spoils}."),
            [Gains(Goods.SPOILS, 25)],
        ),
        Entry(
            "forked-tongue",
            God.SLAANESH,
            N_("Forked Tongue"),
            N_("Tributes are {tribute}% higher."),
            [Term("tribute", percent=120)],
        ),
    ),
    PactEntry(
        Entry(
            "pact-of-appetite",
            God.SLAANESH,
            N_("Pact of Appetite"),
            N_("You start each trial with {purse} times the chips, and may bet {max_bet}% more."),
            [Term("purse", times=2), Term("max_bet", percent=125)],
        ),
        Entry(
            "crab-claw",
            God.SLAANESH,
            N_("Crab Claw"),
            N_("You cannot double."),
            [Rule("double", False)],
        ),
        corruption=4,
    ),
    PactEntry(
        Entry(
            "pact-of-perfection",
            God.SLAANESH,
            N_("Pact of Perfection"),
            N_("A Blackjack pays {blackjack_pays}."),
            [Rule("blackjack_pays", Ratio(8, 1))],
            locked=True,
        ),
        Entry(
            "jaded-nerves",
            God.SLAANESH,
            N_("Jaded Nerves"),
            N_("Wins on {total} or less pay ×{times}."),
            [Pays(times=0.7, when=UpTo(Fact.TOTAL, 18))],
        ),
    ),
    PactEntry(
        Entry(
            "pact-of-sight",
            God.TZEENTCH,
            N_("Pact of Sight"),
            N_("The dealer's hole card is shown before you decide, and wins pay +{stakes}."),
            [Does(Deed.SHOW_HOLE, once=True), Pays(stakes=1.5)],
        ),
        Entry(
            "eye-stalks",
            God.TZEENTCH,
            N_("Eye Stalks"),
            N_("The dealer wins ties, whatever your boons say."),
            [Rule("ties", -1)],
        ),
    ),
    PactEntry(
        Entry(
            "pact-of-change",
            God.TZEENTCH,
            N_("Pact of Change"),
            N_("Your slots for boons grow by {slots}."),
            [Term("slots", plus=1)],
        ),
        Entry(
            "beak",
            God.TZEENTCH,
            N_("Beak"),
            N_("Trials are {rounds} rounds shorter."),
            [Term("rounds", plus=-2)],
        ),
    ),
    PactEntry(
        Entry(
            "pact-of-fate",
            God.TZEENTCH,
            N_("Pact of Fate"),
            N_(
                "In the last of every {round} rounds you are dealt an {ranks} first, "
                "and wins pay ×{times}."
            ),
            [
                Leads(Ranks("A"), when=Every(Fact.ROUND, 2)),
                Pays(times=1.25, when=Every(Fact.ROUND, 2)),
            ],
            locked=True,
        ),
        Entry(
            "moulting",
            God.TZEENTCH,
            N_("Moulting"),
            N_("Each bust on a hand of {cards} cards or more adds {corruption} corruption."),
            [Earns(1, per=Fact.BUST, when=AtLeast(Fact.CARDS, 5), goods=Goods.CORRUPTION)],
        ),
    ),
)
PACTS = {each.gift.id: each for each in _ALL}
MUTATIONS = {each.mutation.id for each in _ALL}
