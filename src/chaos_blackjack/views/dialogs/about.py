"""What the game is, and whose names it borrows."""

from chaos_blackjack.language import N_, _
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.widgets import Art, Label, column, row

_NOTICES = (
    N_("A free game, played offline for pretend chips."),
    N_(
        "This is an unofficial fan work. Warhammer and the names of its gods and characters belong "
        "to Games Workshop, which has not endorsed it. The art, sound and words are our own."
    ),
    N_(
        "The game is under the MIT licence. It uses Qt and PySide6 under the GNU LGPL version 3, "
        "and the Cinzel and Lato typefaces under the SIL Open Font Licence 1.1."
    ),
)


class AboutDialog(Sheet):
    def __init__(self, version: str) -> None:
        super().__init__(_("Chaos Blackjack {version}").format(version=version), 680)
        words = column(*(Label(_(notice), wrap=True) for notice in _NOTICES))
        self.fill(row(Art("icon", 150), (words, 1), gap=22))
        self.add_button(_("Close"), self.accept, "primary")
