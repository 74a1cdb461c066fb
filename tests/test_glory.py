import pytest

from chaos_blackjack.records.glory import Glory, win_grade


@pytest.mark.parametrize(
    ("net", "grade"),
    [
        (-100, Glory.NONE),
        (0, Glory.NONE),
        (1, Glory.PLAIN),
        (149, Glory.PLAIN),
        (150, Glory.FINE),
        (299, Glory.FINE),
        (300, Glory.GREAT),
        (999, Glory.GREAT),
        (1000, Glory.MIGHTY),
        (2999, Glory.MIGHTY),
        (3000, Glory.GODLIKE),
    ],
)
def test_a_win_is_graded_as_a_multiple_of_the_bet(net, grade):
    assert win_grade(net, 100) is grade
    assert win_grade(70 * net, 7000) is grade
