"""Writes the tables of Ascension's pages from the values that the game is played by."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from chaos_blackjack.campaign import shrine
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.bound import BOUND, bound_id
from chaos_blackjack.campaign.champions import CHAMPIONS, tactics_of
from chaos_blackjack.campaign.deck import FEWEST_CARDS, FEWEST_PIPS, MOST_CARDS, starting_deck
from chaos_blackjack.campaign.doors import PERILS
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.entry import Boon, Entry
from chaos_blackjack.campaign.feats.runs import FEATS
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import COURSE
from chaos_blackjack.engine.cards import RANKS
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.gods import God
from chaos_blackjack.records.honours import FEATS_FOR_BACK
from chaos_blackjack.words.bends import bend_text, fields_of
from chaos_blackjack.words.feats import back_name, feat_text, unlocks_text

DOCS = Path(__file__).parents[1] / "docs"

Row = Sequence[object]
Tables = Mapping[Row, Iterable[Row]]
"""Each is found in its page by the first cell of its first row."""


def rules() -> Tables:
    most, beyond = shrine.MOST_SPOILS, shrine.OVERSHOOT_FOR_A_SPOIL
    columns = {"chips": "purse", "tribute": "tribute", "least bet": "min_bet", "most": "max_bet"}
    return {
        ("trial", *range(1, len(COURSE) + 1)): [
            *((name, *(chips_text(getattr(t, f)) for t in COURSE)) for name, f in columns.items()),
            ("rounds", *(trial.rounds for trial in COURSE)),
        ],
        ("patron", "suit", "power", "favour", "effect"): [
            (god.label, god.suit.name.lower(), p.name, fields_of(p.effects)["power_cost"], _text(p))
            for god, p in POWERS.items()
        ],
        ("deck", *RANKS, "marked"): map(_deck, God),
        ("mark", "god", "effect"): [(m.name, _god(m), _text(m)) for m in MARKS.values()],
        ("spoils", "for"): [
            (f"+{most.tribute}", "meeting a tribute"),
            (f"+{most.champion}, +{most.peril}", "a champion; a perilous table"),
            (
                "+1",
                f"every {shrine.ROUNDS_FOR_A_SPOIL} rounds to spare, up to +{most.rounds_to_spare}",
            ),
            (
                "+1",
                f"every {beyond}% beyond the tribute, up to +{most.overshoot}",
            ),
            (f"+{shrine.SKIP_SPOILS}", "skipping the boons"),
            (f"−{shrine.REROLL_COST}", "a reroll, and 1 more each time at that shrine"),
            (
                ", ".join(f"−{cost}" for cost in shrine.CHANGE_COSTS.values()),
                f"changing a card ({', '.join(shrine.CHANGE_COSTS)}), and 1 more for each change "
                f"already made at that shrine. The deck keeps {FEWEST_CARDS} to {MOST_CARDS} cards "
                f"and {FEWEST_PIPS} pips, each card counted at its least",
            ),
            (f"−{shrine.OFFERING_COST}", "an offering"),
        ],
        ("corruption", "for"): [
            (", ".join(f"+{n}" for n in sorted({p.corruption for p in PACTS.values()})), "a pact"),
            (f"+{shrine.RIVAL_CORRUPTION}", "a boon of your patron's rival"),
            (f"+{shrine.BINDING_CORRUPTION}", "binding a champion"),
            ("−1", f"{shrine.PURIFY_COST} spoils, and 1 more each time at that shrine"),
            (SPAWNING, "ends the run at once, whatever reprieves are left"),
        ],
        ("tier", "name", "adds"): [(n, tier.name, _text(tier)) for n, tier in TIERS.items()],
    }


def catalogue() -> Tables:
    return {
        **{
            (f"{god.label}'s boon", "kind", "effect"): [
                _boon(boon) for boon in BOONS.values() if boon.god is god and not boon.retired
            ]
            for god in God
        },
        ("champion", "at first", "enraged", "bound"): [
            (
                each.name,
                *(bend_text(rule) for rule in tactics_of(name) if rule),
                _text(BOUND[bound_id(name)]) if bound_id(name) in BOUND else "Cannot be bound.",
            )
            for name, each in CHAMPIONS.items()
        ],
        ("pact", "gift", "mutation"): [
            (_name(gift), _text(gift), f"{mutation.name}: {_text(mutation)}")
            for gift, mutation, _ in PACTS.values()
        ],
        ("offering", "used", "effect"): [
            (
                _name(each),
                "on a hand" if each.bend.acts_on_a_hand else "before the bet",
                _text(each),
            )
            for each in OFFERINGS.values()
        ],
        ("peril", "rule"): [(each.name, _text(each)) for each in PERILS.values()],
        ("encounter", "choices"): [
            (
                each.name + (", locked" if each.locked else ""),
                " ".join(f"**{choice.name}.** {_text(choice)}" for choice in each.choices),
            )
            for each in ENCOUNTERS.values()
        ],
    }


def feats() -> Tables:
    return {
        ("feat", "deed", "unlocks"): [
            (
                feat.name,
                feat_text(feat),
                feat.prize and unlocks_text(feat.prize).removeprefix("Unlocks ")[:-1],
            )
            for feat in FEATS.values()
        ],
        ("feats", "card back", "in `settings.ini`"): [
            (count, back_name(back), f"`{back}`") for back, count in FEATS_FOR_BACK.items()
        ],
    }


PAGES = {
    DOCS / "ascension.md": rules,
    DOCS / "ascension-catalogue.md": catalogue,
    DOCS / "feats.md": feats,
}


def _text(entry: Entry) -> str:
    return bend_text(entry.bend)


def _name(entry: Entry) -> str:
    return f"{entry.name}, locked" if entry.locked else entry.name


def _god(entry: Entry) -> str:
    return entry.god.label if entry.god else ""


def _deck(god: God) -> Row:
    deck = starting_deck(god)
    marked = ", ".join(f"{card} {card.mark}" for card in deck if card.mark)
    return god.label, *(sum(card.rank == rank for card in deck) for rank in RANKS), marked


def _boon(boon: Boon) -> Row:
    notes = [boon.build, boon.rarity.value]
    if boon.patron_only:
        notes.append("patron only")
    if boon.ally:
        notes.append(f"with {boon.ally.label}")
    return _name(boon), ", ".join(notes), _text(boon)


def rewritten(page: str, tables: Tables) -> str:
    for head, rows in tables.items():
        lines = [f"| {' | '.join(map(str, row))} |\n" for row in (head, ["---"] * len(head), *rows)]
        start = re.escape(f"| {head[0]} |")
        page, found = re.subn(rf"^{start}.*\n(\|.*\n)*", "".join(lines), page, count=1, flags=re.M)
        if not found:
            raise SystemExit(f"no table starts with {head[0]}")
    return page


if __name__ == "__main__":
    for path, tables in PAGES.items():
        path.write_text(rewritten(path.read_text(encoding="utf-8"), tables()), encoding="utf-8")
