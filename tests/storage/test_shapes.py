"""What is stored must stay readable: see tests/saves/make.py."""

from typing import NamedTuple

import pytest
from saves import shapes

from chaos_blackjack.storage import codec
from chaos_blackjack.storage.errors import DamagedSaveError


def test_every_stored_shape_is_as_pinned():
    present = shapes.present()
    assert shapes.breaches(shapes.pinned(), present) == [], "old saves would not read"
    assert present == shapes.pinned(), "the change is safe: pin it with tests/saves/make.py"


def bet(*fields, defaults=()):
    kind = NamedTuple("Bet", [(field, int) for field in fields])
    kind.__module__, kind.__new__.__defaults__ = "engine.commands", defaults
    return kind


@pytest.mark.parametrize(
    ("changed", "breach"),
    [
        (bet("amount", "seat"), "no longer has 'seat: int' at place 0"),
        (bet("seat", "stake"), "no longer has 'amount: int' at place 1"),
        (bet("seat"), "no longer has 'amount: int' at place 1"),
        (bet("seat", "amount", "side"), "needs a default for 'side: int'"),
    ],
)
def test_a_renamed_moved_or_required_field_is_a_breach(changed, breach):
    old = shapes.shapes_of({"Bet": bet("seat", "amount")})
    assert breach in shapes.breaches(old, shapes.shapes_of({"Bet": changed}))[0]


@pytest.mark.parametrize("name", ["enum engine.Move", "one of engine.Opened, …"])
def test_a_value_or_a_tag_may_be_added_but_not_renamed(name):
    old = shapes.pinned()
    assert not shapes.breaches(old, old | {name: ["new", *old[name]]})
    assert shapes.breaches(old, old | {name: ["new", *old[name][1:]]})


def test_a_field_with_a_default_may_be_appended():
    old, new = bet("seat", "amount"), bet("seat", "amount", "side", defaults=(7,))
    assert not shapes.breaches(shapes.shapes_of({"Bet": old}), shapes.shapes_of({"Bet": new}))
    assert codec.decode(codec.encode(old(1, 2), old), new) == (1, 2, 7)


@pytest.mark.parametrize("text", ["", "[1", "[1]", "[1,2,3]", '[1,"2"]', "null", 5])
def test_a_record_of_the_wrong_shape_is_damage(text):
    with pytest.raises(DamagedSaveError):
        codec.decode(text, bet("seat", "amount"))
