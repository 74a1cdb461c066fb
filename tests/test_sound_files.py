import subprocess
import sys
from itertools import combinations, pairwise

import numpy as np
import pytest
from listening import FOLDER, clip, loop

from chaos_blackjack.gods import God
from chaos_blackjack.records.settings import Settings

WINS = ["win", "win_fine", "win_great", "win_mighty", "win_godlike"]
NAMES = [
    *("card", "flip", "shuffle", "chips", "sweep", "loss", "push", "prompt"),
    *("pact", "door", "feat", "enrage", "mark"),
    *WINS,
    *God,
]


def levels(signal, rate):
    """Of each tenth of a second, in A-weighted decibels below full scale."""
    f = np.fft.rfftfreq(len(signal), 1 / rate)
    table = {31.5: -39.4, 63: -26.2, 125: -16.1, 250: -8.6, 500: -3.2, 1e3: 0, 2e3: 1.2, 8e3: -1.1}
    weights = np.interp(np.log(f + 1e-9), np.log(list(table)), list(table.values()))
    heard = np.fft.irfft(np.fft.rfft(signal) * 10 ** (weights / 20))
    return 20 * np.log10(np.resize(heard, (len(heard) * 10 // rate, rate // 10)).std(1))


def loudness(signal, rate):
    return 10 * np.log10(np.mean(10 ** (levels(signal, rate) / 10)))


def has_seam(signal):
    """A loop has nothing near the top of its range, which a jump or a kink at the join fills."""
    join = np.concatenate([signal[-128:], signal[:128]])
    return np.abs(np.fft.rfft(join * np.blackman(256))[-8:]).max() > 1e-3


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_audible_with_no_click_or_clipping(name):
    signal = clip(name)
    assert 0.1 < len(signal) / 44100 < (4 if name in WINS else 2)
    assert 0.1 < np.abs(signal).max() <= 0.5
    assert np.abs([*signal[:3], *signal[-50:], signal.mean()]).max() < 0.002


@pytest.mark.parametrize(("less", "more"), list(pairwise(WINS)))
def test_each_grade_of_win_is_longer_and_fuller_than_the_last(less, more):
    less, more = clip(less), clip(more)
    assert len(more) > 1.3 * len(less)
    assert more.std() > 1.1 * less.std()
    assert more @ more > 1.8 * (less @ less)


@pytest.mark.parametrize("god", God)
def test_a_loop_has_no_seam(god):
    signal = loop(god)
    assert not has_seam(signal)
    assert sum(has_seam(signal[:-cut]) for cut in range(1000, 11000, 1000)) >= 8
    level = levels(signal, 12000)
    assert abs(level[0] - level[-1]) < np.percentile(np.abs(np.diff(level)), 95)


@pytest.mark.parametrize("god", God)
def test_a_loop_is_even_and_lies_well_under_a_card(god):
    signal, level = loop(god), levels(loop(god), 12000)
    assert len(signal) >= 20 * 12000
    assert loudness(signal, 12000) == pytest.approx(-33, abs=0.5)
    assert -45 < level.min() < level.max() < -24
    as_played = signal * (Settings().ambience / 100) ** 2
    assert loudness(as_played, 12000) < levels(clip("card"), 44100).max() - 12
    assert np.abs(signal).max() < 0.5


def test_no_two_gods_share_a_loop():
    for one, other in combinations(God, 2):
        assert abs(np.corrcoef(levels(loop(one), 12000), levels(loop(other), 12000))[0, 1]) < 0.5


def test_the_sounds_are_what_the_generator_makes_and_under_five_megabytes(tmp_path):
    subprocess.run([sys.executable, FOLDER.parents[1] / "scripts/art/sounds", tmp_path], check=True)
    assert sorted(path.stem for path in FOLDER.glob("*.wav")) == sorted(NAMES)
    for read, names in ((clip, NAMES), (loop, God)):
        for name in names:
            assert np.abs(read(name) - read(name, tmp_path)).max() < 1e-4
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.wav")) < 5_000_000
