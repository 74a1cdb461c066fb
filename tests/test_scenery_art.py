import re
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from chaos_blackjack import assets
from chaos_blackjack.records.lesson import Chapter

GODS = ["khorne", "nurgle", "slaanesh", "tzeentch"]
CHIPS = [1, 5, 25, 100, 500, 1000, 5000, 25000, 100000, 1000000]
BACKDROPS = [*(f"tables/{god}" for god in GODS), "scenes/title", "scenes/hall"]
SIZES = {
    **dict.fromkeys(BACKDROPS, (1600, 900)),
    **{f"scenes/{god}": (400, 560) for god in GODS},
    **{f"chips/{worth}": (100, 100) for worth in CHIPS},
    **{f"flourishes/{god}": (64, 64) for god in GODS},
    "icon": (256, 256),
}
FREQUENT = ["greeting", "blackjack", "win", "dealer_bust", "loss", "bust", "push"]
RARE = [
    "trick",
    "big_win",
    "big_loss",
    "all_in",
    "win_streak",
    "loss_streak",
    "double",
    "split",
    "surrender",
]
VERDICTS = ["ruin", "rout", "loss", "even", "gain", "triumph"]


def pixels(name):
    """The picture at its own size, as rows of red, green, blue and alpha from 0 to 1."""
    renderer = QSvgRenderer(str(assets.ROOT / f"{name}.svg"))
    image = QImage(renderer.viewBox().size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter)
    image.convertTo(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4) / np.float32(255)


def contrast_with_bone(colours):
    def luminance(rgb):
        linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
        return linear @ [0.2126, 0.7152, 0.0722]

    bone = np.array([0xEC, 0xE0, 0xC4]) / 255
    return (luminance(bone) + 0.05) / (luminance(colours[..., :3]) + 0.05)


@pytest.mark.parametrize("name", SIZES)
def test_a_picture_draws_at_its_size_with_only_what_qt_supports(qapp, name):
    source = (assets.ROOT / f"{name}.svg").read_text(encoding="utf-8")
    assert not re.search(r"<(text|filter|mask|clipPath|image)|rgba\(|hsl\(", source)
    assert set(re.findall(r"url\(#(.+?)\)", source)) <= set(re.findall(r' id="(.+?)"', source))
    image = pixels(name)
    assert image.shape[1::-1] == SIZES[name]
    assert image[..., :3].std() > 0.02
    if name.startswith(("tables", "scenes")):
        assert image[..., 3].min() == 1
    else:
        assert image[0, 0, 3] == 0


@pytest.mark.parametrize("god", GODS)
def test_bone_lettering_is_readable_on_a_table_away_from_the_candle_flames(qapp, god):
    readable = contrast_with_bone(pixels(f"tables/{god}")) >= 4.5
    for x, y in [(236, 48), (272, 88), (84, 188), (50, 248), (116, 258)]:
        for wick in (x, 1600 - x):
            readable[y - 40 : y + 14, wick - 26 : wick + 26] = True
    assert readable.all()


def test_bone_lettering_is_readable_anywhere_in_the_hall(qapp):
    assert contrast_with_bone(pixels("scenes/hall")).min() >= 7


def test_the_generator_draws_the_same_pictures_every_time(tmp_path):
    drawn = []
    for folder in (tmp_path / "first", tmp_path / "second"):
        script = assets.ROOT.parent / "scripts/art/scenery"
        subprocess.run([sys.executable, script, folder], check=True)
        drawn.append({name: (folder / f"{name}.svg").read_bytes() for name in SIZES})
    assert drawn[0] == drawn[1]


@pytest.mark.parametrize("god", GODS)
def test_a_god_has_enough_short_lines_for_every_occasion(god):
    voice = assets.text("voices")[god]
    needs = dict.fromkeys(FREQUENT, (8, 70)) | dict.fromkeys(RARE, (5, 70))
    needs |= {f"servant_{mood}": (5, 60) for mood in ("greeting", "gloats", "beaten", "routed")}
    needs |= dict.fromkeys(("bot_win", "bot_loss"), (5, 45))
    needs |= {f"verdict_{grade}": (3, 160) for grade in VERDICTS}
    needs |= {f"lesson_{chapter}": (1, 70) for chapter in (*Chapter, "over")}
    assert voice.keys() == needs.keys()
    for occasion, (fewest, longest) in needs.items():
        lines = voice[occasion]
        assert len(set(lines)) == len(lines) >= fewest, occasion
        assert [line for line in lines if len(line) > longest or "{" in line] == []


def test_every_god_and_face_card_has_its_lore():
    lore = assets.text("lore")
    assert list(lore["gods"]) == GODS
    assert set(lore["cards"]) == {rank + suit for rank in "KQJ" for suit in "HCSD"}
    for kind, keys in (("gods", {"title", "of", "lore"}), ("cards", {"name", "title", "lore"})):
        for entry in lore[kind].values():
            assert entry.keys() == keys
            assert 2 <= entry["lore"].count(".") <= 3
