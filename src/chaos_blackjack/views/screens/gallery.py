"""Each god and their three servants, with a little lore."""

from chaos_blackjack import assets
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Frame,
    Label,
    Line,
    Tabs,
    column,
    row,
    scrolling,
)

_COURT = "KQJ"


class _Exhibit(Frame):
    def __init__(self) -> None:
        self._art = Art("cards/back")
        self._name = Line(role="subheading", centred=True, lines=2)
        self._title = Line(role="voice", centred=True)
        self._lore = Label(role="quiet", wrap=True)
        self._page = scrolling(_("Lore"), column(self._lore, STRETCH))
        parts = column((self._art, 9), self._name, self._title, (self._page, 5), gap=2, margin=10)
        super().__init__(parts, "panel")

    def display(self, picture: str, name: str, lore: dict[str, str], god: God) -> None:
        title, story = _(lore["title"]), _(lore["lore"])
        self._art.show_picture(picture)
        self._name.setText(name)
        self._title.tint(theme.GOD_COLOURS[god]).setText(title)
        self._lore.setText(story)
        self._page.setAccessibleName(_("{name}, {title}").format(name=name, title=title))
        self._page.setAccessibleDescription(story)


class GalleryScreen(Screen):
    def __init__(self, god: God) -> None:
        super().__init__(_("Gallery"))
        self.tabs = Tabs(self, {each: each.label for each in God}, self._show)
        self.tools.add(self.tabs.row)
        self._exhibits = [_Exhibit() for _place in range(1 + len(_COURT))]
        self.body.add(row(*((exhibit, 1) for exhibit in self._exhibits), gap=10, margin=12))
        self.tabs.choose(god)
        self.first = self.tabs.tabs[god]

    def _show(self, god: God) -> None:
        lore = assets.text("lore")
        self._exhibits[0].display(f"scenes/{god}", god.label, lore["gods"][god], god)
        for exhibit, rank in zip(self._exhibits[1:], _COURT, strict=True):
            servant = lore["cards"][rank + god.suit]
            exhibit.display(f"cards/{rank}{god.suit}", _(servant["name"]), servant, god)
