"""A trial's gauges, boons and tally. They follow a table's model alone, in play or in a replay."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QResizeEvent

from chaos_blackjack.campaign.champions import champion_id
from chaos_blackjack.campaign.doors import PERILS
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.effects import Bend, Goods
from chaos_blackjack.engine.payout import Preview, first_line
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.language import _
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.banner import Banner
from chaos_blackjack.views.ascension.boons import Slots
from chaos_blackjack.views.ascension.caption import MarkReader
from chaos_blackjack.views.ascension.gauges import (
    CorruptionGauge,
    FavourGauge,
    SpoilsFigure,
    TributeGauge,
)
from chaos_blackjack.views.ascension.notice import ThreatNotice
from chaos_blackjack.views.ascension.parts import figure_text
from chaos_blackjack.views.ascension.tally import Tally, TallyPanel
from chaos_blackjack.views.ascension.tokens import Tokens
from chaos_blackjack.views.screens.table import WatchingScreen
from chaos_blackjack.views.widgets import STRETCH, Box, Frame, Label, column, row
from chaos_blackjack.views.widgets.reading import read_out
from chaos_blackjack.words.bends import bend_art, bend_name, short_name
from chaos_blackjack.words.holdings import lasting_gifts
from chaos_blackjack.words.runs import trial_title
from chaos_blackjack.words.tally import effect_text, gain_figure

_ROOM_FOR_BOTH = 560
"""In a lower ledger, a replay's tally takes the place of the boons."""


class Ledger(Frame):
    """Credits each bend as it acts. Its owner finds a place for `tally` and `threat`."""

    _noted: tuple[type, ...] = (ev.CardChanged, ev.TributeRaised, ev.Gained)
    """What outlasts the round, and is told under its tally."""

    def __init__(self, table: TableModel, screen: WatchingScreen, heading: Box) -> None:
        self.tribute, self.favour = TributeGauge(), FavourGauge()
        self.corruption, self.spoils = CorruptionGauge(), SpoilsFigure()
        self.slots, self.threat = Slots(screen, upright=True), ThreatNotice()
        self.gifts = Tokens(self.slots.caption)
        self.gifts.opened.connect(self.slots.opened)
        self.marks = MarkReader(screen.view, table, screen)
        self.tally, self.banner = TallyPanel(), Banner(screen.view)
        self._gauges = column((self.favour, 2), (self.corruption, 3), gap=3)
        self.parts = column(heading, self.tribute, self._gauges, gap=3, margin=(8, 6))
        self.parts.add(self.spoils, self.slots, self.gifts, STRETCH)
        super().__init__(self.parts, "wing", width=232)
        self.setAccessibleName(_("How the trial stands"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._table, self._view = table, screen.view
        self._view.table.acclaimed.connect(self.banner.hide)
        table.happened.connect(self._on_event)
        table.jumped.connect(self._catch_up)
        table.caught_up.connect(self._catch_up)

    def pair_gauges(self, paired: bool) -> None:
        """Favour and corruption side by side, to leave the tally more room."""
        ways = self._gauges.Direction
        self._gauges.setDirection(ways.LeftToRight if paired else ways.TopToBottom)
        self._gauges.setSpacing(theme.px(9 if paired else 3))

    def show_preview(self, preview: Preview) -> None:
        win, loss = Tally(_("If it wins"), preview.win), Tally(_("If it loses"), preview.loss)
        self._show_unpaid([win, loss] if win.lines else [loss])

    def show_forecast(self, forecast: Preview, note: str) -> None:
        self._show_unpaid(
            [Tally(_("A plain win"), forecast.win), Tally(_("A plain loss"), forecast.loss)],
            note,
        )

    def focusInEvent(self, event: QFocusEvent) -> None:
        read_out(self)
        super().focusInEvent(event)

    def _on_event(self, event: ev.Event) -> None:
        table, pace = self._table, self._view.table.motion.pace
        if table.hurried:
            return
        if isinstance(event, ev.Opened):
            self._catch_up()
            return
        self._show_standing(pace)
        match event:
            case ev.Tallied(seat, hand, source):
                self._show_paid(pace)
                self._flash(source, pace)
                place = len(table.picture.seats[seat].hands[hand].tally) - 1
                self.banner.count(event, table.rules, place, pace)
            case ev.Settled() | ev.Closed():
                self._show_paid(0)
            case ev.Invoked(source):
                self._flash(source, pace)
                if not self.slots.holds(source):
                    self.banner.credit(source, "", pace)
            case ev.Counted(source) | ev.FavourChanged(source):
                self._flash(source, pace)
            case ev.CardChanged(source):
                self._flash(source, pace)
                self.banner.show_change(event, pace)
            case ev.Gained(source, goods):
                self._flash(source, pace)
                colour = theme.TAINT if goods is Goods.CORRUPTION else theme.GOLD
                figure = gain_figure(event)
                self.banner.proclaim(bend_art(source), bend_name(source), pace, colour, figure)
            case ev.Offered(source):
                self.banner.credit(source, _("Offered"), pace)
            case ev.Enraged(tactics):
                self._flash(tactics.id, 2 * pace)
                icon, name = bend_art(tactics.id), bend_name(tactics.id)
                self.banner.proclaim(icon, name, 1.3 * pace, theme.LOSS, _("Enraged!"))
            case ev.TributeRaised(source, tribute):
                self._flash(source, pace)
                figure = _("Tribute {chips}").format(chips=figure_text(tribute))
                self.banner.credit(source, figure, pace)

    def _catch_up(self) -> None:
        self.banner.hide()
        self._show_standing(0)
        self._show_paid(0)

    def _flash(self, source: str, pace: float) -> None:
        self.slots.flash(source, pace)
        self.gifts.flash(source, pace)
        self.threat.flash(source, pace)

    def _show_standing(self, pace: float) -> None:
        standing, seat = self._table.picture.standing, self._table.picture.seats[0]
        assert standing
        staked = sum(hand.stake for hand in seat.hands if not hand.settled)
        changed = (event.tactics for event in self._table.events if isinstance(event, ev.Enraged))
        champion = next(changed, standing.champion)
        calm = champion is not None and champion.id == champion_id(champion.id)
        temper = standing.terms.temper if calm else 0
        self.tribute.display(seat.purse, staked, standing.terms.tribute, temper, pace)
        self.favour.display(standing, pace)
        self.corruption.display(standing.corruption, pace=pace)
        self.spoils.display(standing.spoils)
        self.slots.show_standing(standing)
        self.gifts.show_gifts(lasting_gifts(standing))
        if champion:
            self._show_champion(champion, calm)
        for peril in _perils(standing):
            self.threat.show_rule(peril)

    def _show_champion(self, champion: Bend, calm: bool) -> None:
        name = bend_name(champion.id)
        self._view.show_champion(f"portraits/{champion_id(champion.id)}", name, enraged=not calm)
        self.threat.show_rule(champion, name if calm else _("{name}, enraged").format(name=name))
        if not calm:
            self.threat.foretell("")

    def _show_unpaid(self, tallies: list[Tally], note: str = "") -> None:
        self.tally.display(tallies, self._table.rules, note)
        self._light(tallies[:1])

    def _show_paid(self, pace: float) -> None:
        table = self._table
        hands, tallies = table.picture.seats[0].hands, []
        for number, hand in enumerate(hands, 1):
            lines = hand.tally or ([first_line(hand.settled)] if hand.settled else [])
            if lines and len(hands) > 1:
                title = _("Hand {number}").format(number=number)
                tallies.append(Tally(title, lines, " ".join(map(short_name, hand.cards))))
            elif lines:
                tallies.append(Tally(_("This round"), lines))
        lasting = [
            table.describe(event, table.picture)
            for event in table.events
            if isinstance(event, self._noted)
        ]
        self.tally.display(tallies, table.rules, " ".join(lasting), pace)
        self._light(tallies)

    def _light(self, tallies: list[Tally]) -> None:
        """A boon that does one thing to this hand and another to that is lit without a figure."""
        effects: dict[str, str] = {}
        for tally in tallies:
            for source, line in {line.source: line for line in tally.lines}.items():
                effect = effect_text(line, self._table.rules)
                effects[source] = effect if effects.get(source, effect) == effect else ""
        self.slots.show_effects(effects)
        self.gifts.light(effects)


def _perils(standing: Standing) -> list[Bend]:
    return [law for law in standing.laws if law.id in PERILS]


class ReplayLedger(Ledger):
    """Holds its own tally, since a replay's other side is the coach's."""

    _noted = (*Ledger._noted, ev.Enraged)  # by then the tally has the champion's place

    def __init__(self, table: TableModel, screen: WatchingScreen) -> None:
        self._heading = Label(role="subheading")
        super().__init__(table, screen, row(self._heading))
        self.parts.insertWidget(self.parts.indexOf(self.gifts) + 1, self.tally, 100)
        self.parts.add(self.threat)
        self.tally.changed.connect(self._make_room)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        if standing := self._table.picture.standing:
            paid = bool(self.tally.tallies)
            self._heading.setText(trial_title(standing.trial))
            self.tally.setVisible(paid)
            self.threat.setVisible(bool(standing.champion or _perils(standing)) and not paid)
            tall = self.height() >= theme.px(_ROOM_FOR_BOTH)
            self.slots.setVisible(tall or not paid)
            self.spoils.setVisible(tall or self.threat.isHidden())
