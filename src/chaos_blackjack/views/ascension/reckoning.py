"""All that a finished run has to show, for its ending and for the Chronicle."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.feats.runs import FEATS
from chaos_blackjack.campaign.progress import Finished
from chaos_blackjack.campaign.run import Run, Way
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.deck import deck_text
from chaos_blackjack.views.ascension.medals import RelicPicture
from chaos_blackjack.views.ascension.parts import Painted, bend_colour, faded, stamp, write_figure
from chaos_blackjack.views.ascension.spread import DeckSpread
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.widgets import STRETCH, Art, Box, Frame, Label, Line, column, row
from chaos_blackjack.words import reckoning, runs
from chaos_blackjack.words.bends import bend_art
from chaos_blackjack.words.collection import RelicShelf
from chaos_blackjack.words.feats import feat_text, unlocks_text
from chaos_blackjack.words.reckoning import Account, Stop


class _AccountBar(Painted):
    def __init__(self, account: Account, most: int) -> None:
        super().__init__(account.name, 28)
        self._account, self._share = account, abs(account.chips) / most
        self.setAccessibleDescription(f"{account.figure} · {account.text}")
        self.setToolTip(account.text)

    def paint(self, painter: QPainter, room: QRectF) -> None:
        source, name, _text, chips, figure = self._account
        stamp(painter, bend_art(source), QRectF(0, 0, room.height(), room.height()))
        track = room.adjusted(room.height() + theme.px(5), 1, 0, -1)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme.RAISED, 0.7))
        painter.drawRoundedRect(track, 4, 4)
        painter.setBrush(faded(theme.LOSS if chips < 0 else bend_colour(source), 0.3))
        painter.drawRoundedRect(track.adjusted(0, 0, -track.width() * (1 - self._share), 0), 4, 4)
        box = track.adjusted(theme.px(7), 0, -theme.px(7), 0)
        box = write_figure(painter, box, figure, theme.px(13), theme.net_colour(chips))
        forms = [name, name.split(" · ")[0]]
        write(painter, box, forms, theme.px(13), theme.BONE, left=True)


class _Milestone(Painted):
    """A stop on the route, with the road to either side of it."""

    def __init__(self, stop: Stop, run: Run) -> None:
        super().__init__(f"{runs.trial_title(stop.trial)} · {stop.name}", 44)
        self._stop, self._last, self._god = stop, stop.trial == run.trial, run.god
        self.setAccessibleDescription(_("Passed") if stop.passed else _("Not passed"))

    def paint(self, painter: QPainter, room: QRectF) -> None:
        stop, centre, radius = self._stop, room.center(), room.height() / 2 - 2
        painter.setPen(QPen(QColor(theme.BRASS), 2))
        left, right = (
            centre.x() if stop.trial == 1 else 0,
            centre.x() if self._last else room.right(),
        )
        painter.drawLine(QPointF(left, centre.y()), QPointF(right, centre.y()))
        window = QPainterPath()
        window.addEllipse(centre, radius, radius)
        painter.fillPath(window, QColor(theme.NIGHT))
        painter.save()
        painter.setClipPath(window)
        face, side = self._face(), round(2.35 * radius)  # so that its own frame falls outside
        painter.setOpacity(1 if stop.passed else 0.55)
        stamp(painter, face, QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side))
        painter.restore()
        painter.strokePath(window, QPen(QColor(theme.GOLD if stop.passed else theme.LOSS), 2))

    def _face(self) -> str:
        _trial, way, name, *_rest = self._stop
        if way is Way.PLAIN:
            return f"emblems/{self._god}"
        return f"portraits/{name}" if name in CHAMPIONS else bend_art(name)


def verdict(finished: Finished) -> Box:
    """The patron's words, and what ended the run."""
    run = finished.run
    said = _("“{verdict}” —\u00a0{god}").format(
        verdict=runs.summary(run).verdict, god=run.god.label
    )
    ended = f"{runs.trial_title(run.trial)} · {runs.cause_text(run, finished.cause)}"
    words = Label(said, "voice", wrap=True).tint(theme.GOD_COLOURS[run.god])
    return column(words, Label(ended, "note", wrap=True), gap=5)


def facts(run: Run) -> Box:
    seed = Label(run.seed, "name", wrap=True)
    seed.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    pairs = [(name, Line(value, "name")) for name, value in runs.summary(run).facts]
    cells = [Frame(column(Line(name, "quiet"), value, gap=0)) for name, value in pairs]
    return column(_Columns(cells, 135), row(Label(_("Seed"), "quiet"), (seed, 1)), gap=3)


def reckoned(finished: Finished) -> Box:
    run, parts = finished.run, column(gap=5)
    if prizes := _prizes(finished):
        parts.add(_heading(_("Feats and prizes")), _Columns(prizes, 240))
    parts.add(_heading(_("The final deck"), deck_text(run.deck, run.god)))
    parts.add((DeckSpread(run.deck, 110, grows=True), 1))
    accounts = reckoning.accounts(run)
    most = max(abs(account.chips) for account in accounts)
    if bars := [_AccountBar(account, most) for account in accounts if account.chips]:
        parts.add(_heading(_("What each earned")), _Columns(bars, 300))
    if others := [_deeds(account) for account in accounts if not account.chips]:
        parts.add(_heading(_("What else you held")), _Columns(others, 270))
    stops = [_stop(stop, run) for stop in reckoning.stops(run)]
    return parts.add(_heading(_("The route")), _Columns(stops, 118, gap=0))


def _deeds(account: Account) -> QWidget:
    """Of something that paid no chips of its own."""
    text = " · ".join(filter(None, (account.figure, account.text)))
    return _prize(Art(bend_art(account.source), 32), account.name, text)


def _stop(stop: Stop, run: Run) -> QWidget:
    name = row(Line(stop.name, "quiet", centred=True, lines=2), margin=(4, 0))
    return Frame(column(_Milestone(stop, run), name, gap=1))


def _prizes(finished: Finished) -> list[QWidget]:
    shown = []
    for feat in (FEATS[name] for name in finished.unlocked.feats if name in FEATS):
        text = unlocks_text(feat.prize) if feat.prize else feat_text(feat)
        shown.append(_prize(RelicPicture(RelicShelf.FEATS, feat.id, 42), _(feat.name), text))
        shown[-1].setToolTip(feat_text(feat))
    for back in runs.backs_of(finished.unlocked):
        picture = RelicPicture(RelicShelf.BACKS, back, 42)
        shown.append(_prize(picture, *runs.back_news(back)))
    shown += (_prize(Art(face, 42), *news) for face, *news in runs.other_news(finished))
    return shown


def _prize(picture: QWidget, name: str, text: str) -> QWidget:
    title = Label(name, "name", wrap=True).tint(theme.GOLD)
    words = column(title, Label(text, "quiet", wrap=True), gap=0)
    return Frame(row(picture, (column(STRETCH, words, STRETCH, gap=0), 1), gap=6))


def _heading(title: str, note: str = "") -> Box:
    aside = Line(note, "quiet")
    aside.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return row(Label(title, "subheading"), (aside, 1))


class _Columns(QWidget):
    """Its cells in as many columns as have the `width` that each needs."""

    def __init__(self, cells: Sequence[QWidget], width: int, gap: int = 12) -> None:
        super().__init__()
        self._cells, self._width, self._gap, self._across = cells, width, gap, 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._arrange(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(max(1, self.width() // theme.px(self._width)))

    def _arrange(self, across: int) -> None:
        self._grid.setHorizontalSpacing(theme.px(self._gap))
        self._grid.setVerticalSpacing(theme.px(3))
        if across == self._across:
            return
        for along in range(max(across, self._across)):
            self._grid.setColumnStretch(along, along < across)
        self._across = across
        for place, cell in enumerate(self._cells):
            self._grid.removeWidget(cell)
            self._grid.addWidget(cell, *divmod(place, across))
