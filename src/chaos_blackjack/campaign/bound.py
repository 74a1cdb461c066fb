"""What each champion's card does in the player's hand, once that champion is beaten and bound."""

from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.effects import (
    Alters,
    Change,
    Costs,
    Counts,
    Deed,
    Does,
    Earns,
    Effect,
    Leads,
    Pays,
    Pick,
)
from chaos_blackjack.engine.measures import Every, Fact, Is, Serves
from chaos_blackjack.engine.result import Result
from chaos_blackjack.language import N_

_PREFIX = "bound-"
LEADS_EVERY = {"K": 6, "Q": 5, "J": 4}
"""A bound champion is the player's first card in the last of every so many rounds."""


def bound_id(champion: str) -> str:
    return _PREFIX + champion


def champion_of(bound: str) -> str:
    return bound.removeprefix(_PREFIX)


def _bound(card: str, text: str, *effects: Effect, counter: str = "") -> Entry:
    champion = CHAMPIONS[card]
    leads = Leads(Serves(card), when=Every(Fact.ROUND, LEADS_EVERY[card[0]]))
    return Entry(
        bound_id(card), champion.god, champion.name, text, [*effects, leads], counter=counter
    )


_ALL = (
    _bound(
        "KH",
        N_("Wins with him pay ×{times}, but losses cost ×{times2}."),
        Pays(times=2.5, when=Serves("KH")),
        Costs(times=1.5, when=Serves("KH")),
    ),
    _bound(
        "QH",
        N_("Her shield cuts a loss to ×{times}, and her spear adds +{stakes} to a win."),
        Costs(times=0.25, when=Serves("QH")),
        Pays(stakes=1, when=Serves("QH")),
    ),
    _bound(
        "JH",
        N_("Each win with him takes a skull, and pays +{stakes} for each skull that he has."),
        Pays(stakes=0.75, per=Fact.COUNTED, when=Serves("JH")),
        Counts(Result.WIN, when=Serves("JH")),
        counter=N_("Skulls: {count}"),
    ),
    _bound(
        "KC",
        N_(
            "A win with him pays +{stakes} for each card, and sows spores on the hand's lowest "
            "plain card."
        ),
        Pays(stakes=0.75, per=Fact.CARDS, when=Serves("KC")),
        Alters(Change.MARK, Pick.LOWEST, Result.WIN, Serves("KC"), Mark.SPORE),
    ),
    _bound(
        "QC",
        N_(
            "Once a round, he draws out a card that busts his hand, and wins with him pay "
            "+{stakes}."
        ),
        Does(Deed.RESCUE, when=Serves("QC"), once=True),
        Pays(stakes=1.5, when=Serves("QC")),
    ),
    _bound(
        "JC",
        N_("He notes every hand that you lose, and wins with him pay +{stakes} for each."),
        Pays(stakes=0.2, per=Fact.COUNTED, when=Serves("JC")),
        Counts(Result.LOSE),
        counter=N_("Noted: {count}"),
    ),
    _bound(
        "KS",
        N_("Wins with N'Kari pay +{stakes} for each point of your corruption."),
        Pays(stakes=0.5, per=Fact.CORRUPTION, when=Serves("KS")),
    ),
    _bound(
        "QS",
        N_("Wins with her pay ×{times} for each card in the hand."),
        Pays(times=1.25, per=Fact.CARDS, when=Serves("QS")),
    ),
    _bound(
        "JS",
        N_(
            "He shares the stage with nobody: wins with him and only {cards} cards in all pay "
            "×{times}."
        ),
        Pays(times=2.5, per=Is(Fact.CARDS, 2), when=Serves("JS")),
    ),
    _bound(
        "KD",
        N_("While you hold him you see the next card, and wins with him pay ×{times}."),
        Does(Deed.FORESEE, when=Serves("KD")),
        Pays(times=1.5, when=Serves("KD")),
    ),
    _bound(
        "QD",
        N_("It apes your gifts: wins with it pay +{stakes} for each boon that you hold."),
        Pays(stakes=0.6, per=Fact.BOONS, when=Serves("QD")),
    ),
    _bound(
        "JD",
        N_("A hand with him earns {favour} favour, and its win pays +{stakes}."),
        Earns(4, when=Serves("JD")),
        Pays(stakes=1, when=Serves("JD")),
    ),
)
BOUND = {entry.id: entry for entry in _ALL}
