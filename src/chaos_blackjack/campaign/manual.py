"""Ascension's page of the rules, written from the figures that it is played by."""

from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.deck import FEWEST_CARDS, STARTING_SIZE
from chaos_blackjack.campaign.powers import MOST_FAVOUR, POWERS
from chaos_blackjack.campaign.shrine import CHANGE_COSTS, SKIP_SPOILS
from chaos_blackjack.campaign.trials import ASCENSION, MAX_BET, MIN_BET, PURSE, TIERS, TRIBUTES
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.words.rulebook import Section


def sections() -> list[Section]:
    costs = ", ".join(f"{change} {cost}" for change, cost in CHANGE_COSTS.items())
    return [
        ("The climb", [
            "Pass eight trials for daemonhood. Fail, and you end as a Chaos spawn. A run has its "
            "own chips, and may be left at any time and continued from the lobby.",
            f"Each trial starts with {chips_text(PURSE)} chips. Raise them to the tribute before "
            f"the rounds run out: {'; '.join(map(chips_text, TRIBUTES))}.",
            f"Bets are from {chips_text(MIN_BET)} to {chips_text(MAX_BET)}. A purse below the "
            f"smallest bet loses the trial.",
        ]),
        ("A round", [
            f"Any 21 is a Blackjack and pays {ASCENSION.blackjack_pays}. The dealer draws to "
            f"{ASCENSION.dealer_stands_on} and does not peek. Double on any two cards. Split "
            f"equal values, into {ASCENSION.max_hands} hands at most.",
            f"You and the dealer draw from the run's deck, of {STARTING_SIZE} cards at first. It "
            f"is shuffled before every round.",
            "A payout is the table's own win, then every “+ stakes”, then every “×”. The order of "
            "your boons changes nothing.",
        ]),
        ("Favour and powers", [
            f"Each card of your patron's suit dealt to you earns 1 favour, up to {MOST_FAVOUR}. "
            f"Favour lasts between trials, and pays for your patron's power, once a round.",
            *(f"{god.label}: {p.name}, for {p.cost} favour. {p.text}" for god, p in POWERS.items()),
        ]),
        ("The shrine", [
            f"Before each trial take one of three boons, or skip them for {SKIP_SPOILS} spoils. "
            f"With every slot full, a new boon replaces an old one.",
            f"Passing a trial earns spoils. They buy rerolls, and changes to one card of the deck "
            f"({costs}). The deck keeps at least {FEWEST_CARDS} cards.",
        ]),
        ("Champions", [
            "One deals every second trial, and is announced a trial ahead.",
            *(f"{champion.name}: {champion.text}" for champion in CHAMPIONS.values()),
        ]),
        ("Tiers", [
            "A win opens the next tier.",
            *(f"{tier.name}: {tier.text}" for tier in TIERS.values()),
        ]),
    ]  # fmt: skip
