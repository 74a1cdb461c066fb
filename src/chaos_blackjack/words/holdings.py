"""All that bends a run, sorted by kind, each with a note of how it stands."""

from collections import Counter

from chaos_blackjack.campaign.bound import BOUND
from chaos_blackjack.campaign.pacts import MUTATIONS, PACTS
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import standing, upcoming_champion
from chaos_blackjack.engine.bending import mark_id
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.effects import Bend, Echoes
from chaos_blackjack.engine.payout import echoed
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.words.bends import bend_name, count_text

Noted = tuple[Bend, str]


def note_on(boon: Bend, now: Standing) -> str:
    if boon.id == now.silenced:
        return _("Silenced")
    if copied := echoed(now, boon):
        return _("Copies {boon}").format(boon=bend_name(copied.id))
    if any(isinstance(effect, Echoes) for effect in boon.effects):
        return _("Nothing to copy")
    return count_text(boon)


def holdings(run: Run) -> dict[str, list[Noted]]:
    """By heading. A kind of which the run has none is left out."""
    now = standing(run)
    power = (run.power, _("Your power, for {cost} favour").format(cost=now.terms.power_cost))
    cards = Counter(mark_id(card.mark) for card in run.deck if card.mark)
    in_deck = [gift for gift in run.gifts if gift.id in cards or gift.id in BOUND]
    sections = {
        _("Your power and boons"): [power, *((boon, note_on(boon, now)) for boon in run.boons)],
        _("Against you"): [
            *((peril, _("This trial's peril")) for peril in now.laws if peril not in run.laws),
            *_tactics(run, now),
        ],
        _("Offerings"): [
            *((each, when_offered(each)) for each in run.offerings),
            *((each, _("Offered, and in force")) for each in now.offered),
        ],
        _("In the deck"): [(gift, _note_in_deck(gift, cards[gift.id])) for gift in in_deck],
        _("Pacts and bargains"): [(gift, _kind(gift)) for gift in run.gifts if gift not in in_deck],
        _("The rules of your tier"): [(law, "") for law in run.laws],
    }
    return {heading: bends for heading, bends in sections.items() if bends}


def lasting_gifts(now: Standing) -> list[Noted]:
    """Those that still act, but for the marks, which show on their cards. Mutations come first."""
    marks = set(map(mark_id, Mark))
    gifts = [gift for gift in now.gifts if gift.id not in marks and not gift.acts_once]
    gifts.sort(key=lambda gift: gift.id not in MUTATIONS)
    return [(gift, _note_in_deck(gift, 1) if gift.id in BOUND else _kind(gift)) for gift in gifts]


def _tactics(run: Run, now: Standing) -> list[Noted]:
    trial, (calm, enraged) = upcoming_champion(run)
    if enraged and run.enraged:
        return [(enraged, _("Enraged, for the rest of this trial"))]
    first = (calm, _("The champion of trial {trial}").format(trial=trial))
    later = _("Instead, from {percent}% of the tribute").format(percent=now.terms.temper)
    return [first, (enraged, later)] if enraged else [first]


def when_offered(offering: Bend) -> str:
    return _("Once, on a hand") if offering.acts_on_a_hand else _("Once, before you bet")


def _note_in_deck(gift: Bend, cards: int) -> str:
    if gift.id in BOUND:
        return " · ".join(filter(None, (_("Bound to you"), count_text(gift))))
    return ngettext("On {cards} card", "On {cards} cards", cards).format(cards=cards)


def _kind(gift: Bend) -> str:
    if gift.id in MUTATIONS:
        return _("A mutation")
    return _("A pact's gift") if gift.id in PACTS else _("A bargain")
