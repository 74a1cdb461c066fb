"""Ascension's page of the rules, written from the figures that it is played by."""

from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.deck import FEWEST_CARDS, starting_deck
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.shrine import CHANGE_COSTS, SKIP_SPOILS
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import COURSE
from chaos_blackjack.engine.effects import Change
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.rules import ASCENSION
from chaos_blackjack.engine.standing import MOST_FAVOUR
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.words.bends import bend_name, bend_text, fields_of
from chaos_blackjack.words.rulebook import Section
from chaos_blackjack.words.runs import tier_name, tier_text


def sections() -> list[Section]:
    return [
        (_("A run"), [
            _("Pass eight trials for daemonhood. Fail, and you end as a Chaos spawn. A run has its "
              "own chips, and may be left at any time and continued from the lobby."),
            _("Each trial starts with {purse} chips. Raise them to the tribute before the rounds "
              "run out: {tributes}.").format(
                purse=chips_text(COURSE[0].purse),
                tributes="; ".join(chips_text(each.tribute) for each in COURSE)
            ),
            _("Bets are from {least} to {most}. A purse below the smallest bet loses the trial."
              ).format(least=chips_text(COURSE[0].min_bet), most=chips_text(COURSE[0].max_bet)),
        ]),
        (_("A round"), [
            _("Any 21 is a Blackjack and pays {odds}. The dealer draws to {total} and does not "
              "peek. Double on any two cards. Split equal values, into {hands} hands at most."
              ).format(
                odds=ASCENSION.blackjack_pays,
                total=ASCENSION.dealer_stands_on,
                hands=ASCENSION.max_hands,
            ),
            _("You and the dealer draw from the run's deck, of {cards} cards at first. It is "
              "shuffled before every round.").format(cards=len(starting_deck(God.KHORNE))),
            _("A payout is the table's own win, then every “+ stakes”, then every “×”. The order "
              "of your boons changes nothing."),
        ]),
        (_("Favour and powers"), [
            _("Each card of your patron's suit dealt to you earns 1 favour, up to {most}. Favour "
              "lasts between trials, and pays for your patron's power, once a round."
              ).format(most=MOST_FAVOUR),
            *map(_power, POWERS),
        ]),
        (_("The shrine"), [
            _("Before each trial take one of three boons, or skip them for {spoils} spoils. With "
              "every slot full, a new boon replaces an old one.").format(spoils=SKIP_SPOILS),
            _("Passing a trial earns spoils. They buy rerolls, and changes to one card of the "
              "deck (remove {remove}, copy {copy}, re-suit {resuit}). The deck keeps at least "
              "{cards} cards.").format(
                remove=CHANGE_COSTS[Change.REMOVE],
                copy=CHANGE_COSTS[Change.COPY],
                resuit=CHANGE_COSTS[Change.RESUIT],
                cards=FEWEST_CARDS,
            ),
        ]),
        (_("Champions"), [
            _("One deals every second trial, and is announced a trial ahead."),
            *(f"{bend_name(each.id)}: {bend_text(each.bend)}" for each in CHAMPIONS.values()),
        ]),
        (_("Tiers"), [
            _("A win opens the next tier."),
            *(f"{tier_name(tier)}: {tier_text(tier)}" for tier in TIERS),
        ]),
    ]  # fmt: skip


def _power(god: God) -> str:
    power = POWERS[god]
    return _("{god}: {power}, for {cost} favour. {text}").format(
        god=god.label,
        power=bend_name(power.id),
        cost=fields_of(power.effects)["power_cost"],
        text=bend_text(power.bend),
    )
