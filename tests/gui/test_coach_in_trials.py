"""What the coach says in a trial, where boons show cards and change payouts."""

import pytest
from campaign.kit import play

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.effects import Bend, Rule
from chaos_blackjack.engine.visibility import sight
from chaos_blackjack.gods import God
from chaos_blackjack.odds.solver import advise
from chaos_blackjack.records.grading import Grade
from chaos_blackjack.views.chronicle.replay import JudgementPanel
from chaos_blackjack.views.coach.figures import Figures
from chaos_blackjack.views.widgets import Label
from chaos_blackjack.words.reasons import explain


def decision(cards, words="", **state):
    seen = sight(play(cards, words, **state)[0].round)
    return seen, advise(seen)


def text_of(widget):
    labels = widget.findChildren(Label)
    return "\n".join(label.text() for label in labels if label.isVisibleTo(widget))


FOUR_CARDS_WIN = Bend("bloat", (Rule("trick_cards", 4),))


@pytest.fixture
def told(qtbot):
    def told(cards, words="", **state):
        figures = Figures()
        qtbot.addWidget(figures)
        figures.show_grade(Grade.of(*decision(cards, words, **state)))
        return text_of(figures)

    return told


@pytest.mark.parametrize(
    ("cards", "words", "state", "said", "unsaid"),
    [
        (
            "TS 9D 6H 9C KS",
            "",
            {"boon": "augury"},
            ["The next card is the King of spades, which busts you", "for the whole round"],
            ["a card busts you", "estimate", "power"],
        ),
        ("TS 9D 6H 9C 5S", "", {"boon": "augury"}, ["5 of spades, which makes 21"], ["busts you"]),
        (
            "TS TD 8H KC",
            "",
            {"boon": "third-eye"},
            ["18 against the dealer's 20", "18 is sure to lose as it is"],
            ["18 wins"],
        ),
        ("TS AD 8H 6C", "", {"boon": "third-eye"}, ["against the dealer's soft 17"], []),
        ("TS 6D 5H 9C", "", {"champion": "KH"}, ["You may not stand on 15"], ["wins", "you stand"]),
        ("TS 9D 6H 9C", "", {"boon": "twin-axes"}, ["16 against 9", "estimates"], ["10,6"]),
        ("8S 9D 8H 9C TS", "split", {}, ["chips more than", "estimates"], ["of the stake"]),
        (
            "2S 9D 3H 9C 4S",
            "hit",
            {"boons": (FOUR_CARDS_WIN,)},
            ["makes a 4-card trick"],
            ["paying"],
        ),
        ("TS 9D 9H 9C", "", {"favour": 9}, ["The figures leave your power unused."], ["Counting"]),
        ("TS 9D 9H 9C", "", {"god": God.NURGLE, "favour": 9}, ["leave your power unused"], []),
    ],
)
def test_its_words_are_true_of_what_the_player_knows(told, cards, words, state, said, unsaid):
    text = told(cards, words, **state)
    assert [each for each in said if each not in text] == []
    assert [each for each in unsaid if each in text] == []


def test_counting_on_a_rescue_is_a_remark_and_no_mistake(qtbot):
    seen, advice = decision("TS 6D 5H 9C", god=God.NURGLE, favour=9)
    assert (advice.best, advice.daring[0]) == (Move.STAND, Move.DOUBLE)
    panel, remark = JudgementPanel(), "Counting on your power to save a bust, Double is best."
    qtbot.addWidget(panel)
    for move in (Move.STAND, Move.DOUBLE):
        panel.show_verdict("", Grade.of(seen, advice), move)
        assert text_of(panel).count(remark) == 1
        assert "was better" not in text_of(panel)
    assert "Double was best" not in text_of(panel)


def test_a_move_that_a_rescue_excuses_is_still_compared_by_its_own_figure():
    seen, advice = decision("TS 6D 5H 9C", god=God.NURGLE, favour=9)
    assert Move.HIT in advice.daring
    said = explain(Grade.of(seen, advice))
    assert "under 0.01" not in said and "the same" not in said
