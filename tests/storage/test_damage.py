"""The short run of tests/soak/garble.py."""

import pytest
from soak import garble

from chaos_blackjack.storage import soundness


def test_cut_and_garbled_saves_are_refused_untouched_or_play_on(tmp_path):
    counts = garble.run(tmp_path, 80, seed=1)
    assert counts["found at launch"] > 10
    assert counts["found by the backup's check"] > 5


def test_the_harness_notices_a_check_that_passes_everything(tmp_path, monkeypatch):
    monkeypatch.setattr(soundness, "check", lambda database: None)
    with pytest.raises(AssertionError, match="passed the check"):
        garble.run(tmp_path, 80, seed=1)
