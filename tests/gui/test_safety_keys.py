"""Dead ends that the monkey found."""

import pytest


@pytest.mark.parametrize(("key", "rounds"), [("Y", 1), ("N", 0)])
def test_a_prompt_takes_its_keys_wherever_the_focus_has_gone(open_game, key, rounds):
    game = open_game("chaos", "2S 9D 3H 9C", show_log=True)
    game.press("Return", "S")
    game.page.log.text.setFocus()
    game.press("F1", key)
    assert game.page.dialog, "a key went past the dialog in front"
    game.press("Esc")
    game.page.log.text.setFocus()
    game.press(key)
    assert (game.dialog, len(game.history())) == (None, rounds)
