"""The deck's pictures: what the table relies on, checked on the rendered pixels."""

import subprocess
import sys
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from chaos_blackjack.records.settings import CardBack
from chaos_blackjack.views.cards import MARKS, back_picture

ROOT = Path(__file__).resolve().parents[1]
RESOURCES = ROOT / "resources"
RANKS, SUITS = "A23456789TJQK", "SHDC"
CARDS = [rank + suit for rank in RANKS for suit in SUITS]
FACES = [card for card in CARDS if card[0] in "JQK"] + ["belakor"]
PLAIN = [f"plain/{card}" for card in CARDS]
EMBLEMS = ["khorne", "nurgle", "slaanesh", "tzeentch", "star"]
PICTURES = [f"cards/{name}" for name in [*CARDS, *PLAIN, "belakor"]]
PICTURES += [f"emblems/{name}" for name in EMBLEMS] + [back_picture(back) for back in CardBack]
PICTURES += [f"cards/marks/{mark}" for mark in MARKS]
CHEAP_ELEMENTS = {"svg", "g", "path", "rect", "circle", "linearGradient", "radialGradient", "stop"}

pytestmark = pytest.mark.usefixtures("qapp")


def pixels(picture, scale=1.0, element=None):
    renderer = QSvgRenderer(str(RESOURCES / f"{picture}.svg"))
    assert renderer.isValid()
    image = QImage(renderer.viewBox().size() * scale, QImage.Format.Format_RGBA8888)
    image.fill(0)
    painter = QPainter(image)
    if element:
        painter.scale(scale, scale)
        renderer.render(painter, element, renderer.boundsOnElement(element))
    else:
        renderer.render(painter, QRectF(image.rect()))
    painter.end()
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)


def luminance(image):
    value = image[..., :3] / 255
    linear = np.where(value <= 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def overlap(first, second):
    return (first & second).sum() / (first | second).sum()


@pytest.mark.parametrize("picture", PICTURES)
def test_a_picture_is_small_plain_and_fills_its_outline(picture):
    source = RESOURCES / f"{picture}.svg"
    root = ElementTree.parse(source).getroot()
    assert root.get("viewBox") == ("0 0 500 700" if "cards" in picture else "0 0 200 200")
    assert {node.tag.split("}")[1] for node in root.iter()} <= CHEAP_ELEMENTS
    assert source.stat().st_size < 90_000
    alpha = pixels(picture, 0.5)[..., 3]
    assert not alpha[[1, 1, -2, -2], [1, -2, 1, -2]].any()
    assert alpha[len(alpha) // 2, 2:-2].min() > 250


@pytest.mark.parametrize("card", CARDS + PLAIN)
def test_the_index_is_large_clear_and_inside_the_strip_that_a_fan_shows(card):
    light = luminance(pixels(f"cards/{card}"))
    for part in light[20:138, 8:130], light[138:232, 8:112]:
        ink = part < 0.3
        assert not ink[[0, -1]].any()
        assert not ink[:, [0, -1]].any()
        assert ink.any(axis=1).sum() >= 76
        assert (np.median(part[~ink]) + 0.05) / (np.median(part[ink]) + 0.05) >= 4.5


@pytest.mark.parametrize(
    ("cards", "rows"),
    [([f"{rank}S" for rank in RANKS], slice(3, 18)), ([f"2{s}" for s in SUITS], slice(18, 31))],
    ids=["ranks", "suits"],
)
def test_indices_differ_by_shape_on_a_card_90_pixels_tall(cards, rows):
    ink = {card: luminance(pixels(f"cards/{card}", 0.13))[rows, 1:17] < 0.4 for card in cards}
    assert [pair for pair in combinations(cards, 2) if overlap(*map(ink.get, pair)) > 0.85] == []


NUMBERS = [card for card in CARDS + PLAIN if card[-2] in "23456789T"]


@pytest.mark.parametrize("card", NUMBERS)
def test_pips_stand_well_clear_of_the_index(card):
    ink = luminance(pixels(f"cards/{card}", 0.5))[4:120] < 0.2
    assert not ink[:, 65:79].any()


@pytest.mark.parametrize("suit", SUITS)
def test_an_ace_has_no_pip(suit):
    """Whatever lies above the emblem is a thin ray, where a pip would be a broad blot."""
    ink = luminance(pixels(f"cards/A{suit}"))[45:165, 150:350] < 0.2
    assert not np.lib.stride_tricks.sliding_window_view(ink, 30, axis=1).all(axis=2).any()


@pytest.mark.parametrize("card", PLAIN)
def test_the_plain_deck_is_red_and_black(card):
    red, green, blue, _ = pixels(f"cards/{card}", 0.2)[37, 14]
    assert (red > 150, green < 40, blue < 40) == (card[-1] in "HD", True, True)


@pytest.mark.parametrize("card", NUMBERS)
def test_a_number_card_has_that_many_separate_pips(card):
    ink = luminance(pixels(f"cards/{card}", 0.3))[15:195, 39:111] < 0.2
    left = set(zip(*np.nonzero(ink), strict=True))
    pips = 0
    while left:
        blob = [left.pop()]
        for y, x in blob:
            touching = left & {(y + dy, x + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)}
            left -= touching
            blob.extend(touching)
        pips += len(blob) > 60
    assert pips == RANKS.index(card[-2]) + 1


def test_every_mark_has_a_badge_with_an_outline_of_its_own():
    assert {path.stem for path in (RESOURCES / "marks").iterdir()} == set(MARKS)
    shapes = {mark: pixels(f"marks/{mark}", 0.12)[..., 3] > 127 for mark in MARKS}
    assert [pair for pair in combinations(MARKS, 2) if overlap(*map(shapes.get, pair)) > 0.85] == []


def test_no_two_servants_share_an_outline():
    shapes = {card: pixels(f"cards/{card}", 1 / 7, "figure")[..., 3] > 127 for card in FACES}
    assert [pair for pair in combinations(FACES, 2) if overlap(*map(shapes.get, pair)) > 0.85] == []


def generate(*arguments):
    command = [sys.executable, ROOT / "scripts" / "art" / "deck", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_generator_draws_the_same_card_twice(tmp_path):
    roots = tmp_path / "first", tmp_path / "second"
    for root in roots:
        assert generate("JD", "--root", root).returncode == 0
    first, second = ((root / "resources" / "cards" / "JD.svg").read_bytes() for root in roots)
    assert first == second


def test_the_generator_names_an_unknown_picture_and_writes_nothing(tmp_path):
    result = generate("KH", "1X", "--root", tmp_path)
    assert result.returncode == 2
    assert "no such picture: 1X" in result.stderr
    assert not any(tmp_path.iterdir())
