"""What a finished run amounted to: what each of its gifts earned, and the road that it took."""

from collections.abc import Iterator
from typing import NamedTuple

from chaos_blackjack.campaign.bound import BOUND
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.pacts import MUTATIONS
from chaos_blackjack.campaign.run import Door, Earning, Run, Way
from chaos_blackjack.campaign.trials import passed, tactics
from chaos_blackjack.engine.bending import mark_id
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.engine.money import CHIP, signed_text
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.words.bends import bend_name, bend_text, count_text
from chaos_blackjack.words.route import encounter_name


class Account(NamedTuple):
    """What one boon, mark, pact or bound champion did."""

    source: str
    name: str
    text: str
    chips: int
    figure: str
    """Its chips, how often it acted, or nothing where only its sentence can tell."""


class Stop(NamedTuple):
    trial: int
    way: Way | None
    """None for a champion's trial."""
    id: str
    name: str
    passed: bool


def accounts(run: Run) -> list[Account]:
    """The richest first, with boons that were given up and offerings that were used."""
    held = (*run.boons, *run.gifts, run.power)
    lines = [_account(run, bend) for bend in held]
    gone = dict.fromkeys(run.record.taken, _("Given up"))
    gone |= {each.source: _("Offering") for each in run.record.earnings if each.source in OFFERINGS}
    for name, kind in gone.items():
        if name not in (bend.id for bend in held):
            earning = run.record.earning(name)
            label = f"{bend_name(name)} · {kind}"
            lines.append(Account(name, label, "", earning.chips, _figure(earning)))
    return sorted(lines, key=lambda line: -line.chips)


def stops(run: Run) -> Iterator[Stop]:
    opened = {trial: Door(way, name) for trial, way, name in run.record.route}
    for trial in range(1, run.trial + 1):
        door, done = opened.get(trial, Door(Way.PLAIN)), trial <= passed(run)
        if dealer := tactics(run._replace(trial=trial)):
            yield Stop(trial, None, dealer.calm.id, bend_name(dealer.calm.id), done)
        elif door.way is Way.PLAIN:
            yield Stop(trial, door.way, "", _("The Common Table"), done)
        else:
            name = encounter_name(door) if door.way is Way.ENCOUNTER else bend_name(door.id)
            yield Stop(trial, door.way, door.id, name, done)


def _account(run: Run, bend: Bend) -> Account:
    kind = _("Mutation") if bend.id in MUTATIONS else _("Bound") if bend.id in BOUND else ""
    earning = run.record.earning(bend.id)
    if bend is run.power:
        kind, earning = _("Your power"), earning._replace(acts=run.record.powers)
    # Chips alone would tell only the price of a boon that pays less for a better rule.
    deeds = _figure(earning._replace(chips=0)) if earning.chips < 0 else ""
    name = " · ".join(filter(None, (bend_name(bend.id), kind, count_text(bend), deeds)))
    figure = _figure(earning) or _uncounted(run, bend)
    return Account(bend.id, name, bend_text(bend), earning.chips, figure)


def _uncounted(run: Run, bend: Bend) -> str:
    """For what has left no line in any tally."""
    if cards := sum(mark_id(card.mark) == bend.id for card in run.deck):
        return ngettext("On {cards} card", "On {cards} cards", cards).format(cards=cards)
    return ""


def _figure(earning: Earning) -> str:
    if earning.chips:
        return signed_text(round(earning.chips / CHIP) * CHIP or earning.chips)
    acted = ngettext("Acted {times} time", "Acted {times} times", earning.acts)
    return acted.format(times=earning.acts) if earning.acts else ""
