"""The collection: feats, all that has been found and won with, and the card backs."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from chaos_blackjack.campaign.progress import Progress
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.records.settings import CardBack
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.ascension.medals import RelicPicture, padlock, thumbnail
from chaos_blackjack.views.ascension.parts import faded
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Button,
    Frame,
    Label,
    Line,
    Tile,
    Zooming,
    announce,
    column,
    row,
    scrolling,
)
from chaos_blackjack.views.widgets.lists import follow_selection
from chaos_blackjack.words import runs
from chaos_blackjack.words.collection import Relic, RelicShelf, Renown, relics

_SHAPES = {RelicShelf.ENCOUNTERS: 0.66, RelicShelf.BACKS: 1.3}
_SHAPE = 0.74
"""A picture's height, over the width of its place."""
_ASPECTS = {RelicShelf.ENCOUNTERS: 3 / 2, RelicShelf.BACKS: art.CARD_SHAPE}
_NARROWEST, _WIDEST = 104, 230
_NAME_HEIGHT = 34


class _Niche(QStyledItemDelegate):
    """Only what is in view is ever drawn."""

    def __init__(self, case: "_Cabinet") -> None:
        super().__init__(case)
        self._case = case

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return self._case.gridSize()

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        relic, box = self._case.relics[index.row()], QRectF(option.rect).adjusted(2, 2, -2, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(QColor(theme.FOCUS if self._case.hasFocus() else theme.GOLD), 1.5))
            painter.setBrush(faded(theme.BRASS, 0.2))
            painter.drawRoundedRect(box, 7, 7)
        frame = box.adjusted(*map(theme.px, (5, 5, -5, -_NAME_HEIGHT)))
        size, ratio = frame.size().toSize(), self._case.devicePixelRatioF()
        shown = thumbnail(relic.shelf, relic.id, (size.width(), size.height()), ratio, relic.held)
        painter.drawPixmap(frame.topLeft().toPoint(), shown)
        if relic.renown is Renown.LOCKED:
            padlock(painter, frame.center(), theme.px(10))
        elif sign := "★" if relic.renown is Renown.WON else self._case.tick(relic):
            half = min(frame.width(), frame.height() * _ASPECTS.get(relic.shelf, 1)) / 2
            corner = QPointF(frame.center().x() + half - theme.px(6), frame.top() + theme.px(8))
            _seal(painter, corner, sign)
        box.setTop(frame.bottom())
        roomy = box.width() > theme.px(1.3 * _NARROWEST)
        painter.setFont(theme.body_font(theme.px(13 if roomy else theme.SMALLEST_TEXT)))
        painter.setPen(QColor(theme.BONE if relic.held else theme.ASH))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, relic.name)
        painter.restore()


def _seal(painter: QPainter, centre: QPointF, sign: str) -> None:
    radius = theme.px(11)
    painter.setPen(QPen(QColor(theme.NIGHT), 2))
    painter.setBrush(QColor(theme.GOLD))
    painter.drawEllipse(centre, radius, radius)
    box = QRectF(centre, centre).adjusted(-radius, -radius, radius, radius)
    write(painter, box, [sign], theme.px(13), theme.NIGHT)


class _Cabinet(QListWidget, Zooming):
    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self.relics: Sequence[Relic] = ()
        self._settings, self._shape = settings, _SHAPE
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Niche(self))
        follow_selection(self)
        settings.changed.connect(self.doItemsLayout)

    def tick(self, relic: Relic) -> str:
        in_use = relic.shelf is RelicShelf.BACKS and relic.id == self._settings.value.card_back
        return "✓" if in_use else ""

    def show_relics(self, name: str, shown: Sequence[Relic], shape: float) -> None:
        self.clear()
        self.relics, self._shape = shown, shape
        self.setAccessibleName(name)
        self.rezoom()
        for relic in shown:
            item = QListWidgetItem(relic.name, self)
            told = f"{relic.kind} · {relic.state} · {relic.text}"
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, told)
        self.setCurrentRow(0)

    def rezoom(self) -> None:
        """As large as lets all be seen at once, or else as small as can be read."""
        room, name = self.width() - theme.px(18), theme.px(_NAME_HEIGHT)
        most = max(1, room // theme.px(_NARROWEST))
        for across in range(min(most, room // theme.px(_WIDEST) + 1), most + 1):
            cell = QSize(room // across, round(room // across * self._shape) + name)
            if ceil(len(self.relics) / across) * cell.height() < self.height() - 4:
                break
        self.setGridSize(cell)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rezoom()
        super().resizeEvent(event)


class _Lectern(Frame):
    """All that is known of one thing."""

    def __init__(self, use: Button) -> None:
        self._picture = RelicPicture(RelicShelf.BACKS, CardBack.CHAOS)
        self._name = Line(role="subheading", centred=True)
        self._kind = Line(role="quiet", centred=True)
        self._state = Line(role="name", centred=True)
        self._texts = [Label(wrap=True) for _paragraph in range(5)]
        self._page = scrolling(_("Description"), column(*self._texts, STRETCH, gap=7))
        heading = column(self._name, self._kind, self._state, gap=2)
        parts = column((self._picture, 2), heading, (self._page, 3), use, margin=12)
        super().__init__(parts, "panel", width=290)

    def show_relic(self, relic: Relic | None) -> None:
        self._picture.setVisible(bool(relic))
        paragraphs = relic.text.split("\n", len(self._texts) - 1) if relic else []
        for place, label in enumerate(self._texts):
            label.setText("".join(paragraphs[place : place + 1]))
            label.setVisible(place < len(paragraphs))
        self._name.setText(relic.name if relic else _("Nothing fits"))
        self._kind.setText(relic.kind if relic else "")
        self._state.setText(relic.state if relic else "")
        if relic:
            self._picture.show_relic(relic.shelf, relic.id, lit=relic.held)
            self._kind.tint(theme.GOD_COLOURS[relic.god] if relic.god else theme.ASH)
            self._state.tint(theme.GOLD if relic.held else theme.ASH)


class CollectionScreen(Screen):
    def __init__(self, progress: Progress, settings: SettingsModel, back: str | None) -> None:
        super().__init__(_("Collection"), back=back)
        self._relics, self._settings = relics(progress), settings
        self.search = QLineEdit(placeholderText=_("Search"))
        self.search.setAccessibleName(_("Search the collection"))
        self.search.setMaxLength(100)
        self.case = _Cabinet(settings)
        self.use = Button(_("Use this back"), self._use, "primary")
        self._lectern = _Lectern(self.use)
        self._group = QButtonGroup(self)
        self.shelves = {shelf: self._shelf(shelf) for shelf in RelicShelf}
        index = column(self.search, *((tile, 1) for tile in self.shelves.values()), gap=4)
        shown = row(Frame(index, width=180), (self.case, 1), self._lectern)
        patrons = row(*((_record(progress, god), 1) for god in God))
        self.body.add(column((shown, 1), patrons, margin=10))
        self.first = self.shelves[RelicShelf.FEATS]
        self.case.currentRowChanged.connect(self._show_relic)
        self.case.itemActivated.connect(self._use)
        self.search.textChanged.connect(self._fill)
        self.search.returnPressed.connect(self.case.setFocus)
        self._group.buttonToggled.connect(self._turn_to_shelf)
        self._group.buttonClicked.connect(self.search.clear)
        self._group.buttonClicked.connect(lambda tile: tile.setFocus())
        settings.changed.connect(self._show_relic)
        self.shelves[RelicShelf.FEATS].setChecked(True)

    @property
    def relic(self) -> Relic | None:
        return self.case.relics[self.case.currentRow()] if self.case.currentRow() >= 0 else None

    def _shelf(self, shelf: RelicShelf) -> Tile:
        own = [relic for relic in self._relics if relic.shelf is shelf]
        count = _("{some} of {all}").format(some=sum(relic.held for relic in own), all=len(own))
        if won := sum(relic.renown is Renown.WON for relic in own):
            count = f"{count} · ★ {won}"
        words = column(Line(shelf.label, "subheading"), Line(count, "quiet"), gap=0, margin=(10, 2))
        tile = Tile(shelf.label, column(STRETCH, words, STRETCH, gap=0), None)
        tile.setAccessibleDescription(count)
        tile.setCheckable(True)
        self._group.addButton(tile)
        return tile

    def _turn_to_shelf(self, _tile: Tile, down: bool) -> None:
        if down:
            self.search.clear()
            self._fill()

    def _fill(self) -> None:
        """A search looks on every shelf."""
        if words := self.search.text().strip():
            fitting = [relic for relic in self._relics if relic.answers(words)]
            self.case.show_relics(_("What the search found"), fitting, _SHAPE)
            announce(self, _("Found: {count}").format(count=len(fitting)))
        else:
            shelf = next(shelf for shelf, tile in self.shelves.items() if tile.isChecked())
            own = [relic for relic in self._relics if relic.shelf is shelf]
            self.case.show_relics(shelf.label, own, _SHAPES.get(shelf, _SHAPE))
        self._show_relic()

    def _show_relic(self) -> None:
        relic = self.relic
        if relic and self.case.tick(relic):
            relic = relic._replace(state=_("✓ In use"))
        self._lectern.show_relic(relic)
        if self.use.hasFocus():
            self.case.setFocus()
        self.use.setVisible(self._may_use())

    def _may_use(self) -> bool:
        relic = self.relic
        return bool(
            relic and relic.shelf is RelicShelf.BACKS and relic.held and not self.case.tick(relic)
        )

    def _use(self) -> None:
        if self.relic and self._may_use():
            announce(self, _("{name} is now your card back.").format(name=self.relic.name))
            self._settings.change(card_back=CardBack(self.relic.id))


def _record(progress: Progress, god: God) -> Frame:
    won = Line(runs.best_tier_text(progress, god), "note")
    won.tint(theme.GOD_COLOURS[god] if progress.best_tier(god) else theme.ASH)
    words = column(won, Line(runs.endless_text(progress, god), "quiet"), gap=0)
    frame = Frame(row(Art(f"emblems/{god}", 36), (words, 1), margin=6), "panel")
    frame.setAccessibleName(god.label)
    return frame
