"""Choosing a patron."""

from PySide6.QtWidgets import QButtonGroup, QWidget

from chaos_blackjack import assets
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.widgets import Art, Label, Tile, column, row


class PatronChoice(QButtonGroup):
    """The four gods' windows in a `row`; the arrow keys move the choice."""

    def __init__(self, parent: QWidget, chosen: God, *, large: bool) -> None:
        super().__init__(parent)
        self.row = row(gap=14 if large else 8)
        self.tiles: dict[God, Tile] = {}
        for god in God:
            domain = _(assets.text("lore")["gods"][god]["of"])
            name = Label(god.label, "heading" if large else "subheading", centred=True)
            mark = Label(centred=True)
            parts = column(
                (Art(f"scenes/{god}"), 1), name.tint(theme.GOD_COLOURS[god]), gap=3, margin=8
            )
            if large:
                parts.add(Label(domain, "quiet", wrap=True, centred=True))
            spoken = _("{god}: {domain}").format(god=god.label, domain=domain)
            tile = self.tiles[god] = Tile(spoken, parts.add(mark), None)
            tile.setCheckable(True)
            tile.toggled.connect(
                lambda down, mark=mark: mark.setText(_("◆ Your patron") if down else "")
            )
            self.addButton(tile)
            self.row.add((tile, 1))
        self.tiles[chosen].setChecked(True)

    def god(self) -> God:
        return next(god for god, tile in self.tiles.items() if tile.isChecked())
