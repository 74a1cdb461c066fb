"""A check of the count: what is right, and what was wrong with an answer."""

from collections.abc import Sequence
from typing import NamedTuple

from chaos_blackjack.engine.cards import DECK
from chaos_blackjack.odds import counting
from chaos_blackjack.records.exam import CheckMade, Miscount, Paper, Reckoning, Subject


class Drift(NamedTuple):
    """How far a player's reckoning is from the truth, in each of its steps."""

    running: int = 0
    cards: int = 0
    true: int = 0

    def counts(self, paper: Paper, unseen: Sequence[int]) -> set[int]:
        """The playing counts that a player who is this far out might fairly reach."""
        running = _running(paper, unseen) + self.running
        if not paper.system.balanced:
            return {running}
        left = max(sum(unseen) + self.cards, 1)
        return {count + self.true for count in counting.true_count_answers(running, left)}


def playing_count(paper: Paper, unseen: Sequence[int], drift: Drift | None = None) -> int:
    running, cards, true = drift or Drift()
    left = max(sum(unseen) + cards, 1)
    return counting.playing_count(_running(paper, unseen) + running, left, paper.system) + true


def right_reckoning(paper: Paper, unseen: Sequence[int]) -> Reckoning:
    """One whose true count follows from its own decks."""
    running, decks = _running(paper, unseen), max(counting.decks_answers(sum(unseen)))
    return Reckoning(running, decks, counting.true_count(running, _cards(decks)))


def miscounts(paper: Paper, check: CheckMade) -> list[tuple[Miscount, Drift]]:
    """A true count that follows from the player's own wrong figures is no second error."""
    said, right, left = check.said, right_reckoning(paper, check.unseen), sum(check.unseen)
    found = []
    if said.running != right.running:
        wrong = Miscount(check.round, Subject.RUNNING, said.running, right.running)
        found.append((wrong, Drift(running=said.running - right.running)))
    if not paper.system.balanced:
        return found
    if said.decks not in counting.decks_answers(left):
        wrong = Miscount(check.round, Subject.DECKS, said.decks, right.decks)
        found.append((wrong, Drift(cards=_cards(said.decks) - left)))
    own = counting.true_count(said.running, _cards(said.decks))
    fair = counting.true_count_answers(right.running, left)
    if said.true not in {own, *fair, *counting.true_count_answers(said.running, left)}:
        wrong = Miscount(check.round, Subject.TRUE, said.true, own)
        found.append((wrong, Drift(true=said.true - own)))
    return found


def _running(paper: Paper, unseen: Sequence[int]) -> int:
    return counting.running_count_left(unseen, paper.system, paper.rules.decks)


def _cards(decks: float) -> int:
    return round(decks * len(DECK))
