"""What the game is, and whose names it borrows."""

from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.widgets import Art, Label, column, row

_NOTICES = (
    "A free game, played offline for pretend chips.",
    "This is an unofficial fan work. Warhammer and the names of its gods and characters belong "
    "to Games Workshop, which has not endorsed it. The art, sound and words are our own.",
    "The game is under the MIT licence. It uses Qt and PySide6 under the GNU LGPL version 3, "
    "and the Cinzel typeface under the SIL Open Font Licence 1.1.",
)


class AboutDialog(Sheet):
    def __init__(self, version: str) -> None:
        super().__init__(f"Chaos Blackjack {version}", 680)
        words = column(*(Label(notice, wrap=True) for notice in _NOTICES))
        self.fill(row(Art("icon", 150), (words, 1), gap=22))
        self.add_button("Close", self.accept, "primary")
