"""Each table's rules in plain words, written from the same data that the engine plays by."""

from chaos_blackjack.engine.ceiling import CEILING
from chaos_blackjack.engine.money import STARTING_PURSE, chips_text
from chaos_blackjack.engine.rules import CASINO_OPTIONS, INSURANCE_PAYS, Rules, Table

Section = tuple[str, list[str]]


def summary(rules: Rules) -> str:
    if rules.table is Table.ASCENSION:
        return "Climb eight trials, while the gods bend the rules."
    if rules.table is Table.PONTOON:
        return f"You against a dealer who chases. Five cards pay {rules.trick_pays}."
    if rules.table is Table.CASINO:
        decks = "One deck" if rules.decks == 1 else f"{rules.decks} decks"
        last = ", insure and surrender" if rules.surrender else " and insure"
        return f"{decks}. Double, split{last}."
    return f"Hit or stand. Any 21 is a Blackjack, and pays {rules.blackjack_pays}."


def sections(rules: Rules) -> list[Section]:
    own = {Table.PONTOON: _pontoon, Table.CASINO: _casino}.get(rules.table, _chaos)
    return [*own(rules), _everywhere()]


def _everywhere() -> Section:
    return "At every table", [
        "You play the dealer, never another seat. Come closer to 21 without going over.",
        "Number cards count their number and faces 10. An Ace counts 11 unless that would bust "
        "the hand, then 1. A total is soft while an Ace counts 11.",
        "Seat 1 is at the dealer's left, on the right of the screen. Play goes clockwise.",
        "A bet is a whole number of chips, from 1 to your purse. Payouts are exact: 5 at 3:2 "
        "wins 7.5. A push returns the stake.",
        f"One purse serves all three tables. With under 1 chip you are ruined, and may start "
        f"again with {chips_text(STARTING_PURSE)}. "
        f"No win takes a purse past {chips_text(CEILING)} chips.",
    ]


def _chaos(rules: Rules) -> list[Section]:
    return [
        ("Your turn", [
            f"Up to {rules.seats} seats. One deck, shuffled before every round.",
            "Hit as often as you like, or stand. Over 21 is bust, and loses even if the dealer "
            "busts later.",
            f"Any 21 is a Blackjack, with any number of cards. It ends your turn and pays "
            f"{rules.blackjack_pays}, unless the dealer also ends on 21, which is a push.",
        ]),
        ("The dealer", [
            f"The dealer does not peek. Unless every seat has bust, the dealer draws to "
            f"{rules.dealer_stands_on} and stands on soft 17.",
            "If the dealer busts, every seat still standing wins. Otherwise the higher total wins "
            "1:1, and equal totals push.",
        ]),
    ]  # fmt: skip


def _pontoon(rules: Rules) -> list[Section]:
    return [
        ("Your turn", [
            "One seat. One deck, shuffled before every round.",
            "Hit, three times at most, or stick. 21 does not end your turn.",
            "A bust loses at once. Five cards totalling 21 or less are a five-card trick, and win "
            "at once. Both hold for the dealer too, whose trick beats your 21.",
        ]),
        ("The dealer", [
            f"The dealer hits while under {rules.dealer_stands_on} or under your total, and "
            f"otherwise sticks.",
            "Then the first difference decides: the higher total, more cards, the highest single "
            "card (the Ace is highest, even when it counts 1). Otherwise it is a draw.",
            f"A win pays 1:1, a winning two-card 21 pays {rules.blackjack_pays}, and a trick "
            f"{rules.trick_pays}.",
        ]),
    ]  # fmt: skip


def _casino(rules: Rules) -> list[Section]:
    insurance = [
        f"Under an Ace you may insure for half your bet, which pays {INSURANCE_PAYS} if the dealer "
        f"has Blackjack."
    ]
    if rules.even_money:
        insurance.append("Insuring a Blackjack of your own is called even money.")
    return [
        ("Your turn", [
            "Only a first two cards totalling 21 are a Blackjack. Any 21 ends the hand's turn.",
            "Double on any two cards: the stake doubles and the hand takes exactly one card.",
            "Split two cards of equal value. Split Aces take one card each and stop.",
            "A move that your purse cannot cover is not offered.",
        ]),
        ("The options in force", [option.choice_in(rules).rule for option in CASINO_OPTIONS]),
        ("The dealer", [
            *insurance,
            "Under an Ace or a ten the dealer peeks. A Blackjack there ends the round, pushing "
            "other Blackjacks and beating the rest.",
            f"The shoe lasts until the cut card, at {rules.cut_percent}%. If it empties in "
            f"mid-round, the discards are dealt on.",
        ]),
    ]  # fmt: skip
