"""The game's sound files, as samples from -1 to 1."""

import wave

import numpy as np

from chaos_blackjack.assets import ROOT

FOLDER = ROOT / "sounds"


def samples(path, rate):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, rate)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def clip(name, folder=FOLDER):
    return samples(folder / f"{name}.wav", 44100)


def loop(god, folder=FOLDER):
    return samples(folder / "ambience" / f"{god}.wav", 12000)
