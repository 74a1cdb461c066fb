"""The widget that shows the scene, and speaks for it to screen readers."""

from PySide6.QtCore import QEvent, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGraphicsView

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.picture import HandPicture
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.people import Player
from chaos_blackjack.views import theme
from chaos_blackjack.views.overlays import after_painting
from chaos_blackjack.views.table import timing
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.table.figure import Look
from chaos_blackjack.views.table.scene import TableScene
from chaos_blackjack.views.widgets import Frame, announce, own_viewport, row
from chaos_blackjack.words import narration


class TableView(QGraphicsView):
    clicked = Signal()
    first_painted = Signal()

    def __init__(self, model: TableModel, settings: SettingsModel, card_art: CardArt) -> None:
        super().__init__()
        self.table = TableScene(model, card_art, self)
        self._model, self._settings = model, settings
        self._champion, self._shown_before = "", False
        self.last_result = ""
        """As it was spoken."""
        self.setScene(self.table)
        self.setAccessibleName(_("Card table"))
        self.setInteractive(False)
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        viewport = own_viewport(self)
        viewport.setAccessibleName(_("Cards"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after the viewport, which asks for clicks
        viewport.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.first_painted.connect(self.table.wake)
        self._ring = Frame(row(), "ring")
        self._ring.setParent(self)
        self._ring.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._ring.hide()
        self._settle = QTimer(self, singleShot=True)
        self._settle.timeout.connect(self._fit)
        settings.changed.connect(self._follow_settings)
        model.happened.connect(self._speak)
        model.jumped.connect(self._describe)
        self._follow_settings()

    def show_champion(self, picture: str, name: str, *, enraged: bool = False) -> None:
        """Put a portrait, such as "portraits/KH", in the dealer's place. `say` speaks for it."""
        self._champion = name
        old = self.table.figure.look
        if enraged and old and not old.enraged:
            announce(self, _("{name} is enraged.").format(name=name))
        self.table.show_champion(Look(picture, enraged))

    def say(self, line: str) -> None:
        """Have whoever deals speak, unless the voices are switched off."""
        unseen = self.table.layout.figure.isEmpty()
        self._utter(self._champion or _("Dealer"), self._model.patron, line, aside=unseen)

    def say_for(self, player: Player, line: str) -> None:
        self._utter(player.label, player.patron, line, aside=True)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._shown_before:
            self._shown_before = True
            after_painting(self, self.first_painted.emit)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._ring.resize(self.size())
        if self.isVisible():
            # While the window is dragged the old picture is stretched; a new one takes too long.
            old, room = self.table.sceneRect(), self.viewport().size()
            self.resetTransform()
            self.scale(room.width() / max(1, old.width()), room.height() / max(1, old.height()))
            self._settle.start(timing.RESIZE_SETTLES_MS)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._settle.start(0)
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # The focus rests here all through play, so it is ringed only when Tab brings it.
        reasons = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self._ring.setVisible(event.reason() in reasons and self.hasFocus())  # QDialog fakes one

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._ring.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def _utter(self, name: str, god: God, line: str, *, aside: bool) -> None:
        if self._settings.value.voices:
            named = _("{name}: {words}").format(name=name, words=line)
            self.table.figure.say(named if aside else line, theme.GOD_COLOURS[god], aside=aside)
            announce(self, named)

    def _fit(self) -> None:
        self.resetTransform()
        self.table.fit(QSizeF(self.viewport().size()), self.devicePixelRatioF())

    def _follow_settings(self) -> None:
        settings = self._settings.value
        if not settings.voices:
            self.table.figure.hush()
        self.table.motion.pace = 0 if settings.reduced_motion else timing.pace(settings.speed)

    def _speak(self, event: ev.Event) -> None:
        told = self._model.describe(event, self._model.picture)
        announce(self, told)
        if isinstance(event, ev.Settled):
            self.last_result = told
        if isinstance(event, ev.Asked | ev.Closed):
            self._describe()

    def _describe(self) -> None:
        model = self._model

        def held(owner: str, hand: HandPicture) -> str:
            cards = ", ".join(
                laid.card.name if laid.card else _("a card face down") for laid in hand.laid
            )
            text = _("{name}: {cards}.") if model.blind else _("{name}: {cards}: {hand}.")
            total = narration.hand_text(hand, model.rules)
            return text.format(name=owner, cards=cards, hand=total) if cards else ""

        lines = [held(_("Dealer"), model.picture.dealer)]
        lines += [held(s.player.label, hand) for s in model.seats for hand in s.picture.hands]
        if model.blind:
            from chaos_blackjack.views.table.tray import Tray

            lines.append(Tray(model.picture.shoe.discarded, model.rules.decks).description)
        elif model.rules.cut_percent:
            lines.append(_("Cards in the shoe: {left}.").format(left=model.picture.shoe.left))
        self.setAccessibleDescription(" ".join(filter(None, lines)))
