"""The small parts that every screen is built from."""

from chaos_blackjack.views.widgets.boxes import (
    STRETCH,
    Box,
    Frame,
    Part,
    Readout,
    SnugArea,
    Zooming,
    column,
    own_viewport,
    row,
    scrolling,
)
from chaos_blackjack.views.widgets.buttons import (
    Button,
    Choice,
    Latch,
    Switch,
    Tabs,
    Tile,
    show_checked,
)
from chaos_blackjack.views.widgets.picture import Art
from chaos_blackjack.views.widgets.text import CENTRE, Label, Line, announce, literal, sentence

__all__ = [
    "CENTRE",
    "STRETCH",
    "Art",
    "Box",
    "Button",
    "Choice",
    "Frame",
    "Label",
    "Latch",
    "Line",
    "Part",
    "Readout",
    "SnugArea",
    "Switch",
    "Tabs",
    "Tile",
    "Zooming",
    "announce",
    "column",
    "literal",
    "own_viewport",
    "row",
    "scrolling",
    "sentence",
    "show_checked",
]
