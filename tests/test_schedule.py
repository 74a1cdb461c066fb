"""Spaced repetition, within a sitting and from day to day."""

from collections import Counter, defaultdict
from itertools import pairwise
from random import Random

import pytest

from chaos_blackjack.game.drills.schedule import Schedule
from chaos_blackjack.records.drills import DrillRecord
from chaos_blackjack.records.recall import Mastery, Recall

DAY = 740_000


def sit(recalls, answers, *, size=200, today=DAY, seed=1):
    """The questions of one sitting, given these answers in turn."""
    schedule = Schedule(dict.fromkeys(range(size), 1), recalls.__getitem__, Random(seed))
    asked = []
    for right in answers:
        asked.append(item := schedule.next(today))
        recalls[item] = recalls[item].after(right, 1.0, today)
        schedule.answered(item)
    return asked


def after(*answers, seconds=1.0):
    recall = Recall()
    for right in answers:
        recall = recall.after(right, seconds, DAY)
    return recall


@pytest.mark.parametrize("seed", range(5))
def test_a_miss_comes_back_after_three_others_and_again_after_eight(seed):
    asked = sit(defaultdict(Recall), [False] + [True] * 13, seed=seed)
    assert [turn for turn, item in enumerate(asked) if item == asked[0]] == [0, 4, 13]


def test_a_miss_that_is_missed_again_starts_over():
    asked = sit(defaultdict(Recall), [False, True, True, True, False, True, True, True, True])
    assert [turn for turn, item in enumerate(asked) if item == asked[0]] == [0, 4, 8]


def test_a_miss_left_unmended_opens_the_next_sitting():
    recalls = defaultdict(Recall)
    missed = sit(recalls, [True] * 5 + [False])[-1]
    assert sit(recalls, [True], seed=2) == [missed]


def test_a_mended_miss_is_due_tomorrow_and_comes_before_what_was_known():
    recalls = defaultdict(Recall)
    missed, *others = sit(recalls, [False] + [True] * 13)
    assert [item for item, recall in recalls.items() if recall.is_due(DAY + 1)] == [missed]
    first, *rest = sit(recalls, [True] * 5, today=DAY + 30, seed=2)
    assert first == missed
    assert set(rest) <= set(others)


def test_the_days_between_grow_while_it_is_right_and_a_miss_undoes_them():
    recall, gaps = after(False, True), []
    for _sitting in range(6):
        today = recall.due
        recall = recall.after(True, 1.0, today)
        gaps.append(recall.due - today)
    assert gaps == [1, 3, 7, 21, 60, 60]
    assert recall.after(False, 1.0, DAY + 100).is_due(DAY + 100)


def test_a_miss_can_be_mended_after_the_calendar_is_put_back():
    recalls = {0: after(False)}
    sit(recalls, [True] * 3, size=1, today=DAY - 1)
    assert recalls[0].mastery is Mastery.MASTERED


def test_cramming_does_not_put_off_the_day():
    assert after(*[True] * 9).due == after(True).due == DAY + 3


@pytest.mark.parametrize(
    ("recall", "mastery"),
    [
        (after(), Mastery.UNASKED),
        (after(True, True), Mastery.LEARNING),
        (after(True, True, True), Mastery.MASTERED),
        (after(True, True, True, seconds=3.5), Mastery.LEARNING),
        (after(True, True, True, False), Mastery.MISSED),
        (after(False, True), Mastery.MISSED),
        (after(False, True, True), Mastery.LEARNING),
    ],
)
def test_mastery_takes_accuracy_and_speed(recall, mastery):
    assert recall.mastery is mastery


def test_speed_is_that_of_the_right_answers():
    recall = Recall().after(False, 20, DAY).after(True, 4, DAY).after(True, 2, DAY)
    assert (recall.right, recall.asked, recall.seconds) == (2, 3, 3.0)


@pytest.mark.parametrize("size", [1, 2, 3])
def test_a_short_list_never_runs_dry_or_repeats_needlessly(size):
    asked = sit(defaultdict(Recall), [False, True, False] * 10, size=size)
    assert set(asked) == set(range(size))
    assert size == 1 or all(one != other for one, other in pairwise(asked))


def test_what_is_mastered_is_asked_less():
    recalls = [after(True, True, True)] * 10 + [Recall()] * 10
    schedule = Schedule(dict.fromkeys(range(20), 1), recalls.__getitem__, Random(1))
    asked = Counter(recalls[schedule.next(DAY)].mastery for _turn in range(900))
    assert 0 < asked[Mastery.MASTERED] < asked[Mastery.UNASKED] / 4


def test_a_new_day_has_a_new_score_and_keeps_the_old():
    record = DrillRecord().on(DAY).plus(True, 2.0).plus(False, 9.0)
    assert record.on(DAY).daily == record.ever == (1, 2, 0, 2.0)
    assert (record.on(DAY + 1).daily.asked, record.on(DAY + 1).ever) == (0, record.ever)
