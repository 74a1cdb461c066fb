"""Each table's rules in plain words, written from the same data that the engine plays by."""

from chaos_blackjack.engine.ceiling import CEILING
from chaos_blackjack.engine.money import STARTING_PURSE, chips_text
from chaos_blackjack.engine.option import NumberOption, Option
from chaos_blackjack.engine.rules import CASINO_OPTIONS, INSURANCE_PAYS, Rules, Table
from chaos_blackjack.language import _, ngettext

Section = tuple[str, list[str]]


def summary(rules: Rules) -> str:
    if rules.table is Table.ASCENSION:
        return _("Face eight trials, while the gods bend the rules.")
    if rules.table is Table.PONTOON:
        text = _("You against a dealer who chases. Five cards pay {odds}.")
        return text.format(odds=rules.trick_pays)
    if rules.table is Table.CASINO:
        decks = ngettext("{decks} deck.", "{decks} decks.", rules.decks).format(decks=rules.decks)
        shoe = _("One deck.") if rules.decks == 1 else decks
        if rules.surrender:
            return " ".join([shoe, _("Double, split, insure and surrender.")])
        return " ".join([shoe, _("Double, split and insure.")])
    text = _("Hit or stand. Any 21 is a Blackjack, and pays {odds}.")
    return text.format(odds=rules.blackjack_pays)


def terms(rules: Rules) -> str:
    """A casino table's options on one line. A limit that is not set goes unsaid."""
    said = (option for option in CASINO_OPTIONS if not _is_unset(option, rules))
    return " · ".join(option.choice_in(rules).term for option in said)


def _is_unset(option: Option | NumberOption, rules: Rules) -> bool:
    return isinstance(option, NumberOption) and option.value_in(rules) == option.default == 0


def sections(rules: Rules) -> list[Section]:
    own = {Table.CHAOS: _chaos, Table.PONTOON: _pontoon, Table.CASINO: _casino}[rules.table]
    return [*own(rules), _everywhere()]


def _everywhere() -> Section:
    return _("At every table"), [
        _("You play the dealer, never another seat. Come closer to 21 without going over."),
        _(
            "Number cards count their number and faces 10. An Ace counts 11 unless that would "
            "bust the hand, then 1. A total is soft while an Ace counts 11."
        ),
        _("Seat 1 is at the dealer's left, on the right of the screen. Play goes clockwise."),
        _(
            "A bet is a whole number of chips, from 1 to your purse. Payouts are exact: 5 at 3:2 "
            "wins 7.5. A push returns the stake."
        ),
        _(
            "One purse serves all three tables; training has a bankroll of its own. With under 1 "
            "chip you are ruined, and may start again with {purse}. No win takes a purse past "
            "{ceiling} chips."
        ).format(purse=chips_text(STARTING_PURSE), ceiling=chips_text(CEILING)),
    ]


def _chaos(rules: Rules) -> list[Section]:
    turn = [
        _("Up to {seats} seats. One deck, shuffled before every round.").format(seats=rules.seats),
        _(
            "Hit as often as you like, or stand. Over 21 is bust, and loses even if the dealer "
            "busts later."
        ),
        _(
            "Any 21 is a Blackjack, with any number of cards. It ends your turn and pays {odds}, "
            "unless the dealer also ends on 21, which is a push."
        ).format(odds=rules.blackjack_pays),
    ]
    dealer = [
        _(
            "The dealer does not peek. Unless every seat has bust, the dealer draws to {total} "
            "and stands on soft 17."
        ).format(total=rules.dealer_stands_on),
        _(
            "If the dealer busts, every seat still standing wins. Otherwise the higher total wins "
            "1:1, and equal totals push."
        ),
    ]
    return [(_("Your turn"), turn), (_("The dealer"), dealer)]


def _pontoon(rules: Rules) -> list[Section]:
    turn = [
        _("One seat. One deck, shuffled before every round."),
        _("Hit, three times at most, or stick. 21 does not end your turn."),
        _(
            "A bust loses at once. Five cards totalling 21 or less are a five-card trick, and win "
            "at once. Both hold for the dealer too, whose trick beats your 21."
        ),
    ]
    dealer = [
        _("The dealer hits while under {total} or under your total, and otherwise sticks.").format(
            total=rules.dealer_stands_on
        ),
        _(
            "Then the first difference decides: the higher total, more cards, the highest single "
            "card (the Ace is highest, even when it counts 1). Otherwise it is a draw."
        ),
        _("A win pays 1:1, a winning two-card 21 pays {blackjack}, and a trick {trick}.").format(
            blackjack=rules.blackjack_pays, trick=rules.trick_pays
        ),
    ]
    return [(_("Your turn"), turn), (_("The dealer"), dealer)]


def _casino(rules: Rules) -> list[Section]:
    turn = [
        _("Only a first two cards totalling 21 are a Blackjack. Any 21 ends the hand's turn."),
        _("Double on two cards: the stake doubles and the hand takes exactly one card."),
        _("Split two cards of equal value. Split Aces take only one card each."),
        _("A move that your purse cannot cover is not offered."),
    ]
    options = [option.choice_in(rules).rule for option in CASINO_OPTIONS]
    dealer = [
        _(
            "Under an Ace you may insure for half your bet, which pays {odds} if the dealer has "
            "Blackjack."
        ).format(odds=INSURANCE_PAYS)
    ]
    if rules.even_money:
        dealer.append(_("Insuring a Blackjack of your own is called even money."))
    return [(_("Your turn"), turn), (_("The options in force"), options), (_("The dealer"), dealer)]
