from collections import defaultdict

import pytest
from PySide6.QtCore import QSize
from PySide6.QtSvg import QSvgRenderer

from chaos_blackjack import assets
from chaos_blackjack.campaign.catalogue import entries
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.words.bends import bend_art


def file_of(picture):
    return assets.ROOT / f"{picture}.svg"


def family(source):
    """A champion's forms share a picture, as do the tiers and an encounter's choices."""
    if source.startswith("tier-"):
        return "tier"
    return source.removeprefix("bound-").removesuffix("-enraged").partition("/")[0]


def test_every_entry_has_a_picture_that_only_its_family_shares():
    families = defaultdict(set)
    for entry in entries():
        families[file_of(bend_art(entry.id)).read_bytes()].add(family(entry.id))
    assert [shared for shared in families.values() if len(shared) > 1] == []
    assert file_of("emblems/star").read_bytes() not in families


@pytest.mark.parametrize(
    ("source", "picture"),
    [
        ("war-horn", "boons/war-horn"),
        ("mark-rot", "marks/rot"),
        ("bound-KH", "cards/KH"),
        ("belakor-enraged", "cards/belakor"),
        ("tier-8", "boons/tier"),
        ("pit/1", "boons/encounter-pit"),
        ("dropped", "emblems/star"),
        ("dropped/1", "emblems/star"),
        ("mark-dropped", "emblems/star"),
        ("power-dropped", "emblems/star"),
    ],
)
def test_each_kind_is_pictured_in_its_own_way(source, picture):
    assert bend_art(source) == picture


def test_qt_reads_every_icon_door_and_scene_at_its_shape(qapp):
    icons = {bend_art(entry.id) for entry in entries()} | {"boons/corruption", "boons/spoils"}
    sizes = {icon: QSize(100, 100) for icon in icons if icon.startswith("boons/")}
    sizes |= {f"doors/{way}": QSize(400, 600) for way in ("plain", "perilous", "encounter")}
    sizes |= {f"encounters/{name}": QSize(600, 400) for name in ENCOUNTERS}
    assert {each: QSvgRenderer(str(file_of(each))).viewBox().size() for each in sizes} == sizes
