"""A profile's method: how they count, bet and play, and so what they are graded against."""

from collections.abc import Sequence
from typing import NamedTuple

from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index, Standard, has_indices, index_rules
from chaos_blackjack.records.ramp import Ramp

FIRST_TO_LEARN = 22
"""How many of the most valuable indices are in force until the player chooses."""
USUAL_RAMPS = {
    System.HI_LO: Ramp.parse("1:10 2:20 3:40 4:60 5:80"),
    System.KO: Ramp.parse("-4:10 -3:20 0:40 2:60 4:80"),
    System.ZEN: Ramp.parse("2:10 3:20 5:40 7:60 9:80"),
}


class IndexChoice(NamedTuple):
    """An index with the player's own count, and whether they play by it."""

    entry: Index
    learnt: bool


class IndexEdits(NamedTuple):
    rules: Rules
    system: System
    choices: tuple[IndexChoice, ...]
    """Only those that differ from the computed ones."""


class Method(NamedTuple):
    """Wherever `computed` is asked for, it is the solver's indices for the rules and `system`."""

    standard: Standard = Standard.CHART
    system: System = System.HI_LO
    ramp: Ramp = USUAL_RAMPS[System.HI_LO]
    edits: tuple[IndexEdits, ...] = ()

    def in_force(self, rules: Rules, computed: Sequence[Index]) -> tuple[Index, ...]:
        """The indices that the player has chosen to learn, as edited, most valuable first."""
        return tuple(entry for entry, learnt in self.choices(rules, computed) if learnt)

    def choices(self, rules: Rules, computed: Sequence[Index]) -> list[IndexChoice]:
        """One for each computed index."""
        edited = {
            choice.entry.play: choice
            for edits in self.edits
            if self._are_for(edits, rules)
            for choice in edits.choices
        }
        return [edited.get(usual.entry.play, usual) for usual in _usual_choices(computed)]

    def with_choices(
        self, rules: Rules, computed: Sequence[Index], choices: Sequence[IndexChoice]
    ) -> "Method":
        """With no `choices`, it goes back to the computed indices."""
        usual = _usual_choices(computed)
        edits = [each for each in self.edits if not self._are_for(each, rules)]
        if changed := tuple(choice for choice in choices if choice not in usual):
            edits.append(IndexEdits(index_rules(rules), self.system, changed))
        return self._replace(edits=tuple(edits))

    def standard_at(self, rules: Rules) -> Standard:
        """A trial has no chart, and only the casino's shoe has indices."""
        if rules.table is Table.ASCENSION:
            return Standard.PERFECT
        if self.standard is Standard.INDICES and not has_indices(rules):
            return Standard.CHART
        return self.standard

    def with_system(self, system: System) -> "Method":
        """A ramp that the player has not touched follows the system."""
        untouched = self.ramp == USUAL_RAMPS[self.system]
        return self._replace(system=system, ramp=USUAL_RAMPS[system] if untouched else self.ramp)

    def _are_for(self, edits: IndexEdits, rules: Rules) -> bool:
        return (edits.rules, edits.system) == (index_rules(rules), self.system)


def _usual_choices(computed: Sequence[Index]) -> list[IndexChoice]:
    return [IndexChoice(index, place < FIRST_TO_LEARN) for place, index in enumerate(computed)]
