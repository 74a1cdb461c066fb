"""A trial's gauges, boons and tally. They follow a table's model alone, in play or in a replay."""

from PySide6.QtGui import QResizeEvent

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.payout import Preview, first_line
from chaos_blackjack.language import _
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.banner import Banner
from chaos_blackjack.views.ascension.boons import ChampionNotice, Slots
from chaos_blackjack.views.ascension.gauges import FavourGauge, TributeGauge
from chaos_blackjack.views.ascension.parts import short_name
from chaos_blackjack.views.ascension.tally import Tally, TallyPanel
from chaos_blackjack.views.screens.table import WatchingScreen
from chaos_blackjack.views.widgets import STRETCH, Box, Frame, Label, column, row
from chaos_blackjack.words.runs import trial_title
from chaos_blackjack.words.tally import effect_text

_ROOM_FOR_BOTH = 560
"""In a lower ledger, a replay's tally takes the place of the boons."""


class Ledger(Frame):
    """Credits each bend as it acts. Its owner finds a place for `tally`."""

    def __init__(self, table: TableModel, screen: WatchingScreen, heading: Box) -> None:
        self.tribute, self.favour = TributeGauge(), FavourGauge()
        self.slots, self.champion = Slots(screen, upright=True), ChampionNotice(48)
        self.tally, self.banner = TallyPanel(), Banner(screen.view)
        self.parts = column(heading, self.tribute, self.favour, self.slots, gap=4, margin=(8, 6))
        super().__init__(self.parts.add(STRETCH, self.champion), "wing", width=232)
        self._table, self._scene = table, screen.view.table
        table.happened.connect(self._on_event)
        table.jumped.connect(self._catch_up)
        table.caught_up.connect(self._catch_up)

    def show_preview(self, preview: Preview) -> None:
        win, loss = Tally(_("If it wins"), preview.win), Tally(_("If it loses"), preview.loss)
        self._show_unpaid([win, loss] if win.lines else [loss])

    def show_forecast(self, forecast: Preview) -> None:
        self._show_unpaid(
            [Tally(_("A plain win"), forecast.win), Tally(_("A plain loss"), forecast.loss)],
            _("Whatever depends on the cards is added once they are dealt."),
        )

    def _on_event(self, event: ev.Event) -> None:
        table, pace = self._table, self._scene.motion.pace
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
            case ev.CardChanged(source, old, new) if old and new:
                self._flash(source, pace)
                self.banner.credit(source, f"{short_name(old)} → {short_name(new)}", pace)
            case ev.TributeRaised(source, tribute):
                self._flash(source, pace)
                figure = _("Tribute {chips}").format(chips=chips_text(tribute))
                self.banner.credit(source, figure, pace)

    def _catch_up(self) -> None:
        self.banner.hide()
        self._show_standing(0)
        self._show_paid(0)

    def _flash(self, source: str, pace: float) -> None:
        self.slots.flash(source, pace)
        self.champion.flash(source, pace)

    def _show_standing(self, pace: float) -> None:
        standing, seat = self._table.picture.standing, self._table.picture.seats[0]
        assert standing
        staked = sum(hand.stake for hand in seat.hands if not hand.settled)
        self.tribute.display(seat.purse, staked, standing.terms.tribute, pace)
        self.favour.display(standing, pace)
        self.slots.show_standing(standing)
        if standing.champion:
            self.champion.show_champion(standing.champion)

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
            if isinstance(event, ev.CardChanged | ev.TributeRaised)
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


class ReplayLedger(Ledger):
    """Holds its own tally, since a replay's other side is the coach's."""

    def __init__(self, table: TableModel, screen: WatchingScreen) -> None:
        self._heading = Label(role="subheading")
        super().__init__(table, screen, row(self._heading))
        self.parts.insertWidget(self.parts.indexOf(self.slots) + 1, self.tally, 100)
        self.tally.changed.connect(self._make_room)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        if standing := self._table.picture.standing:
            paid = bool(self.tally.tallies)
            self._heading.setText(trial_title(standing.trial))
            self.tally.setVisible(paid)
            self.champion.setVisible(bool(standing.champion) and not paid)
            self.slots.setVisible(not paid or self.height() >= theme.px(_ROOM_FOR_BOTH))
