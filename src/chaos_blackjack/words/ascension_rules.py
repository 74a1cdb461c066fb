"""Ascension's page of the rules, written from the figures that it is played by."""

from collections.abc import Iterable

from chaos_blackjack.campaign import shrine
from chaos_blackjack.campaign.deck import FEWEST_CARDS, FEWEST_PIPS, MOST_CARDS
from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.offerings import MOST_OFFERINGS
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import COURSE
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.rules import ASCENSION
from chaos_blackjack.engine.standing import MOST_FAVOUR, SPAWNING
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.words.bends import bend_name, bend_text, fields_of
from chaos_blackjack.words.rulebook import Section


def sections() -> list[Section]:
    most = shrine.MOST_SPOILS
    return [
        (_("A run"), [
            _("Pass eight trials for daemonhood. Fail, and your patron forsakes you. A run has its "
              "own chips, and may be left at any time and continued from the lobby."),
            _("In each trial, raise your chips to the tribute before the rounds run out: "
              "{tributes}. The limits rise with it.").format(
                tributes="; ".join(chips_text(trial.tribute) for trial in COURSE)
            ),
            _("A purse below the smallest bet loses the trial. A reprieve lets you play a lost "
              "trial again."),
            _("After a win the run may go on without end. The daily seed follows your local date."),
        ]),
        (_("A round"), [
            _("Any 21 is a Blackjack and pays {odds}. The dealer draws to {total} and does not "
              "peek. Double on any two cards. Split equal values, into {hands} hands at most. "
              "Split Aces take one card each.").format(
                odds=ASCENSION.blackjack_pays,
                total=ASCENSION.dealer_stands_on,
                hands=ASCENSION.max_hands,
            ),
            _("You and the dealer draw from the run's deck. It is shuffled before every round."),
            _("A payout is the table's own win, then every “+ stakes”, then every “×”."),
            _("A boon that copies another never counts as one that multiplies."),
            _("Where two rules set the same thing, the later prevails: boons from the oldest, then "
              "pacts, the table's peril, an offering, and last the champion."),
        ]),
        (_("Favour and powers"), [
            _("Each card of your patron's suit dealt to you earns 1 favour, up to {most}. Favour "
              "lasts between trials, and pays for your patron's power, once a round."
              ).format(most=MOST_FAVOUR),
            *map(_power, POWERS),
        ]),
        (_("Marks"), [
            _("A card carries one mark at most, which acts in whichever hand draws it. A plain "
              "card has none."),
            *_listed(MARKS.values()),
        ]),
        (_("The shrine"), [
            _("Before each trial take a boon, or skip them for {spoils} spoils. With every slot "
              "full, a new boon replaces an old one.").format(spoils=shrine.SKIP_SPOILS),
            _("Meeting a tribute earns {tribute} spoils. You earn 1 more for every {rounds} rounds "
              "to spare, up to {spare}, and for every {percent}% beyond the tribute, up to "
              "{beyond}.").format(
                tribute=most.tribute,
                rounds=shrine.ROUNDS_FOR_A_SPOIL,
                spare=most.rounds_to_spare,
                percent=shrine.OVERSHOOT_FOR_A_SPOIL,
                beyond=most.overshoot,
            ),
            _("Each change to the deck costs 1 more than the last, and can be undone until you "
              "leave. The deck keeps {fewest} to {most} cards and {pips} pips, counting each card "
              "at its least.").format(fewest=FEWEST_CARDS, most=MOST_CARDS, pips=FEWEST_PIPS),
            _("You can carry {most} offerings, and swap one for another. Each is used once."
              ).format(most=MOST_OFFERINGS),
        ]),
        (_("Temptation"), [
            _("A pact is a great gift, with a mutation that lasts the run. It brings corruption, "
              "as do your rival's boons and binding a champion."),
            _("At {most} corruption you become a spawn, and the run ends. Spoils can purify you "
              "at the shrine.").format(most=SPAWNING),
        ]),
        (_("Champions and doors"), [
            _("A champion deals every second trial, and changes tactics once you are part of the "
              "way to the tribute. A beaten champion can be bound, and then serves in your deck."),
            _("After each champion, choose a door. A perilous table earns a rare boon. An "
              "encounter takes the place of a trial, and of its boon and spoils."),
        ]),
        (_("Tiers"), [
            _("A win opens the next tier, which adds its rule to those below it."),
            *_listed(TIERS.values()),
        ]),
    ]  # fmt: skip


def _listed(entries: Iterable[Entry]) -> list[str]:
    return [f"{bend_name(entry.id)}: {bend_text(entry.bend)}" for entry in entries]


def _power(god: God) -> str:
    power = POWERS[god]
    return _("{god}: {power}, for {cost} favour. {text}").format(
        god=god.label,
        power=bend_name(power.id),
        cost=fields_of(power.effects)["power_cost"],
        text=bend_text(power.bend),
    )
