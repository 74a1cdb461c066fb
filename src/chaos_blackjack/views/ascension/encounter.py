"""An encounter: its scene, and each choice with the very cards and boons that it would touch."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from chaos_blackjack.campaign.gifts import chosen
from chaos_blackjack.campaign.legal import ways_to
from chaos_blackjack.campaign.run import Choose, Run
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.language import _
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.ascension.key_tag import KeyTag
from chaos_blackjack.views.ascension.parts import Gate, Painted, faded
from chaos_blackjack.views.ascension.replace import make_room
from chaos_blackjack.views.ascension.route import RouteScreen, WayTile
from chaos_blackjack.views.ascension.selection import numbered
from chaos_blackjack.views.cards import draw_card
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.widgets import STRETCH, Art, Frame, Label, Zooming, column, row, sentence
from chaos_blackjack.words import route as words
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text, short_name
from chaos_blackjack.words.shrine import idle_edits

_TALLEST_CARD = 150


class EncounterScreen(RouteScreen):
    def __init__(self, title: str, model: RunModel) -> None:
        run = model.run
        assert run.door
        name, scene = words.encounter_name(run.door), words.encounter_scene(run.door)
        super().__init__(" · ".join((title, _("an encounter"))), name, model)
        self.setAccessibleDescription(f"{name} · {scene}")
        tiles, choices = [], column(STRETCH)
        for choice, key in numbered(run.door.bends):
            command = Choose(choice.id)
            fault = model.fault(ways_to(run, command)[0])
            choose = partial(make_room, self, run, command, self.commanded.emit)
            tile = _ChoiceTile(run, choice, fault, choose, key)
            tile.regarded.connect(partial(self._preview, tile.after))
            tiles.append(tile)
            choices.add((tile, 5 if words.swaps(run, tile.after) else 2))
        picture = Art(f"encounters/{run.door.id}" if scene else "emblems/star")
        told = column((picture, 1), Label(scene, "verdict", wrap=True, centred=True), margin=12)
        self.offer(row((Frame(told, "panel"), 4), (choices.add(STRETCH), 5), gap=10), tiles)

    def _preview(self, after: Run, regarded: bool) -> None:
        self.corruption.display(self.corruption.level, after.corruption if regarded else None)


class _ChoiceTile(WayTile):
    def __init__(
        self,
        run: Run,
        choice: Bend,
        fault: str | None,
        action: Callable[[], object],
        key: Action | None,
    ) -> None:
        self.after = after = chosen(run, choice.id)
        name, text, tag = bend_name(choice.id), bend_text(choice), KeyTag()
        figures, at_stake = words.figures_text(run, after), words.bends_at_stake(run, after)
        title = Label(name, "heading", wrap=True).tint(theme.ASH if fault else theme.GOLD)
        parts = column(gap=3, margin=(14, 7))
        parts.add(STRETCH, row((title, 1), tag), Label(text, wrap=True))
        if fault:
            parts.add(Label(sentence(fault), "error", wrap=True).tint(theme.LOSS))
        elif figures:
            parts.add(Label(figures, "name", wrap=True))
        warnings = [] if fault else list(_warnings(run, after, choice))
        parts.add(*(Label(each, "note", wrap=True).tint(theme.LOSS) for each in warnings))
        for bend, about in at_stake:
            parts.add(row(Art(bend_art(bend.id), 32), (Label(about, "quiet", wrap=True), 1)))
        if swaps := words.swaps(run, after):
            parts.add((_Swaps(swaps), 100))
        super().__init__(name, parts.add(STRETCH), tag, action, key)
        stakes = (about for _bend, about in at_stake)
        spoken = (text, *warnings, figures, *stakes, words.swaps_text(swaps))
        self.setAccessibleDescription(" ".join(filter(None, spoken)))
        Gate(self).set_fault(fault)


def _warnings(run: Run, after: Run, choice: Bend) -> Iterator[str]:
    if ways_to(run, Choose(choice.id))[0].replacing:
        yield _("You must give up an offering for it.")
    yield from (aside.text for aside in idle_edits(run, after, choice))


class _Swaps(Painted, Zooming):
    """Cards as they would be: struck out if they leave the deck, and tagged if they are new."""

    def __init__(self, swaps: Sequence[words.Swap]) -> None:
        super().__init__(words.swaps_text(swaps), 56, grows=True)
        self.swaps = swaps
        self._pixmap = QPixmap()
        self.rezoom()

    def rezoom(self) -> None:
        self.setMaximumHeight(theme.px(_TALLEST_CARD))

    def paint(self, painter: QPainter, room: QRectF) -> None:
        if self._pixmap.deviceIndependentSize().toSize() != self.size():
            self._pixmap = art.blank(room.width(), room.height(), self.devicePixelRatioF())
            with art.painting(self._pixmap) as once:
                self._paint_cards(once, room)
        painter.drawPixmap(0, 0, self._pixmap)

    def _paint_cards(self, painter: QPainter, room: QRectF) -> None:
        gap = theme.px(5)
        width = min(room.height() * art.CARD_SHAPE, room.width() / len(self.swaps) - gap)
        box = QRectF(room.topLeft(), QSizeF(width, width / art.CARD_SHAPE))
        for old, new in self.swaps:
            draw_card(painter, new or old, box)
            if new is None:
                painter.fillRect(box, faded(theme.NIGHT, 0.3))
                painter.setPen(QPen(QColor(theme.LOSS).darker(150), width / 14))
                inner = box.adjusted(gap, gap, -gap, -gap)
                painter.drawLine(inner.bottomLeft(), inner.topRight())
            elif old is None or old.face != new.face:
                tag = box.adjusted(0, box.height() - theme.px(20), 0, 0)
                painter.fillRect(tag, QColor(theme.NIGHT))
                was = short_name(old) if old else ""
                forms = [_("Was {card}").format(card=was), was] if old else ["+1"]
                write(painter, tag, forms, theme.px(13), theme.BONE, bold=True)
            box.translate(width + gap, 0)
