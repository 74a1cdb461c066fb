"""What a tile does, with the cap of its key, as a button shows them."""

from chaos_blackjack.language import _
from chaos_blackjack.views.widgets import STRETCH, Frame, Label, column, row


class KeyTag(Frame):
    """While its tile is selected it asks to be confirmed, so that no toast need say so."""

    def __init__(self, deed: str = "", *, boxed: bool = False) -> None:
        self._deed, self._selected = deed, False
        self.words = Label(deed, "deed" if boxed else "quiet", wrap=boxed, centred=boxed)
        self.cap = Label(role="cap", centred=True)
        cap = column(STRETCH, self.cap, STRETCH, gap=0)
        parts = row((self.words, 1), cap, gap=6, margin=(8, 6) if boxed else 0)
        super().__init__(parts, "take" if boxed else "")
        self.cap.hide()

    def show_deed(self, deed: str) -> None:
        self._deed = deed
        self.words.setText(_("Confirm") if self._selected else deed)

    def show_cap(self, cap: str, selected: bool) -> None:
        self._selected = selected
        self.cap.setText(cap)
        self.cap.show()
        self.show_deed(self._deed)
