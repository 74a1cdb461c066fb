"""Cards, chips and the plain results."""

import numpy as np
from instruments import (
    CHIME,
    CLAY,
    HARP,
    Chance,
    Signal,
    hertz,
    hiss,
    horn,
    in_hall,
    layer,
    strike,
    thump,
)


def card(chance: Chance) -> Signal:
    slide, landing = hiss(chance, 1400, 5500, 0.035, 0.016), hiss(chance, 350, 2600, 0.002, 0.009)
    return layer(0.14, (0, 0.4, slide), (0.055, 0.8, landing), (0.055, 0.9, thump(240, 140, 0.012)))


def flip(chance: Chance) -> Signal:
    return layer(
        0.13,
        (0, 0.5, hiss(chance, 2200, 7000, 0.002, 0.005)),
        (0.008, 0.25, hiss(chance, 700, 3000, 0.025, 0.012)),
        (0.05, 1, hiss(chance, 1100, 5000, 0.001, 0.007)),
        (0.05, 0.6, thump(380, 220, 0.009)),
    )


def shuffle(chance: Chance) -> Signal:
    riffle = [
        (
            0.5 * share**0.8 + chance.uniform(0, 0.006),
            (0.3 + np.sin(np.pi * share)) * chance.uniform(0.4, 0.8),
            hiss(chance, chance.uniform(900, 2000), 5500, 0.001, 0.003),
        )
        for share in np.linspace(0, 1, 34)
    ]
    bridge = (0.47, 0.25, hiss(chance, 700, 3600, 0.08, 0.04))
    return layer(0.88, *riffle, bridge, (0.66, 0.7, card(chance)), (0.72, 1, thump(260, 150, 0.02)))


def chips(chance: Chance) -> Signal:
    parts = []
    for start, gain in (
        (0, 1),
        (0.052, 0.7),
        (0.118, 0.9),
        (0.155, 0.5),
        (0.18, 0.3),
        (0.196, 0.2),
    ):
        parts.append((start, gain, strike(chance.uniform(2100, 2700), CLAY, 0.011, 0.0006)))
        parts.append((start, gain * 0.4, hiss(chance, 1500, 7000, 0.0006, 0.003)))
    return layer(0.28, *parts)


def sweep(chance: Chance) -> Signal:
    return layer(
        0.36,
        (0, 0.7, hiss(chance, 400, 1600, 0.1, 0.05)),
        (0.05, 0.6, hiss(chance, 1300, 4500, 0.13, 0.035)),
        (0.25, 0.8, thump(260, 160, 0.014)),
    )


def loss(chance: Chance) -> Signal:
    falling = [
        (0, 1, horn(hertz(51), 0.3, 0.03, 4)),
        (0.2, 1.1, horn(hertz(50), 0.6, 0.04, 3, -0.04)),
    ]
    return in_hall(chance, layer(0.9, *falling, (0.2, 0.9, thump(150, 70, 0.09))), 0.3)


def push(chance: Chance) -> Signal:
    note = strike(hertz(62), HARP, 0.08)
    return in_hall(chance, layer(0.48, (0, 1, note), (0.13, 0.8, note)), 0.25)


def prompt(chance: Chance) -> Signal:
    asking = [(0, 0.7, strike(hertz(74), CHIME, 0.06)), (0.09, 1, strike(hertz(81), CHIME, 0.08))]
    return in_hall(chance, layer(0.42, *asking), 0.25)
