"""The doors between champions, each with all that lies behind it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from chaos_blackjack.campaign.run import Door, Enter, Run, Way
from chaos_blackjack.campaign.trials import upcoming_champion
from chaos_blackjack.language import _
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.key_tag import KeyTag
from chaos_blackjack.views.ascension.parts import bend_colour, faded
from chaos_blackjack.views.ascension.route import RouteScreen, WayTile
from chaos_blackjack.views.ascension.selection import numbered
from chaos_blackjack.views.ascension.star import glow
from chaos_blackjack.views.widgets import STRETCH, Art, Frame, Label, Line, column, row
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text
from chaos_blackjack.words.route import behind
from chaos_blackjack.words.shrine import fury_text

_COLOURS = {Way.PLAIN: theme.GOLD, Way.PERILOUS: theme.LOSS, Way.ENCOUNTER: theme.TAINT}
_WORDS_HEIGHT = 150
"""The same under each door, so that the doors stand level."""


class DoorsScreen(RouteScreen):
    def __init__(self, title: str, model: RunModel) -> None:
        super().__init__(" · ".join((title, _("the doors"))), _("Choose a door"), model)
        tiles = [
            _DoorTile(model.run, door, partial(self.commanded.emit, Enter(door.way)), key)
            for door, key in numbered(model.run.doors)
        ]
        doors = row(*((tile, 1) for tile in tiles), gap=10)
        self.offer(column((doors, 1), _Beyond(model.run)), tiles)


class _Beyond(Frame):
    """The champion who waits behind every door."""

    def __init__(self, run: Run) -> None:
        trial, (champion, _enraged) = upcoming_champion(run)
        when = _("Waits at trial {trial}").format(trial=trial)
        name = Label(bend_name(champion.id), "name").tint(bend_colour(champion.id))
        rules = (bend_text(champion), fury_text(run))
        parts = row(
            Frame(row(Art(bend_art(champion.id))), width=32, height=44),
            column(STRETCH, Label(when, "quiet"), name, STRETCH, gap=0),
            (Label(rules[0], "note", wrap=True), 2),
            (Label(rules[1], "note", wrap=True).tint(theme.LOSS), 3),
            gap=12,
            margin=(10, 3),
        )
        super().__init__(parts, "panel")
        self.setAccessibleName(f"{name.text()} · {when}")
        self.setAccessibleDescription(" ".join(rules))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)


class _DoorTile(WayTile):
    def __init__(
        self, run: Run, door: Door, action: Callable[[], object], key: Action | None
    ) -> None:
        words, self._colour = behind(run, door), _COLOURS[door.way]
        self._picture, tag = Art(f"doors/{door.way}"), KeyTag()
        peril = Label(words.peril, wrap=True, centred=True).tint(theme.LOSS)
        sentences = column(
            Line(words.name, "heading", centred=True).tint(self._colour),
            Label(words.terms, wrap=True, centred=True),
            peril,
            STRETCH,
            Label(words.reward, "take", wrap=True, centred=True),
            gap=3,
        )
        parts = column(
            row(Label(words.kind, "quiet"), STRETCH, tag),
            (self._picture, 1),
            Frame(sentences, height=_WORDS_HEIGHT, grows=True),
            gap=4,
            margin=(12, 10),
        )
        super().__init__(" · ".join(words[:2]), parts, tag, action, key)
        peril.setVisible(bool(words.peril))
        self.setAccessibleDescription(" ".join(filter(None, words[2:])))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            picture = QRectF(self._picture.geometry())
            light = faded(self._colour, 0.55 if self.underMouse() or self._selected else 0.3)
            glow(painter, picture.center(), min(picture.height() * 0.7, self.width() / 2), light)
