"""Before a run: the patron, the tier and the seed."""

from datetime import date

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup, QLineEdit

from chaos_blackjack.campaign.deck import starting_deck
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.progress import Progress, Win
from chaos_blackjack.campaign.seeds import daily_seed, parse_seed
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import ASCENSION
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.deck import deck_text
from chaos_blackjack.views.ascension.medals import padlock
from chaos_blackjack.views.ascension.parts import Gate, Painted, suit_text
from chaos_blackjack.views.ascension.spread import DeckSpread
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.patrons import PatronChoice
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import (
    Art,
    Box,
    Button,
    Frame,
    Label,
    Line,
    Tile,
    column,
    row,
    sentence,
)
from chaos_blackjack.words import runs
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text, fields_of
from chaos_blackjack.words.runs import tier_name, tier_text


class _Padlock(Painted):
    def paint(self, painter: QPainter, room: QRectF) -> None:
        padlock(painter, room.center(), theme.px(6))


class _TierRow(Tile):
    """A tier, and the rule that it adds to those before it."""

    def __init__(self, tier: int, locked: bool) -> None:
        name = f"{tier} · {tier_name(tier)}"
        self._locked = locked
        self._name, self._rule = Line(name, "name"), Line(tier_text(tier), "note", lines=2)
        self.tick = Line(role="name", centred=True).tint(theme.GOLD)
        sign = _Padlock(_("Locked"), 20) if locked else self.tick
        words = row((self._name, 7), (self._rule, 15), (sign, 1), gap=5, margin=(8, 0))
        super().__init__(name, words, None)
        self.setAccessibleDescription(tier_text(tier))
        self.setCheckable(True)
        self.setAutoDefault(False)
        if locked:
            fault = _("win a run at tier {tier} to open {name}")
            Gate(self).set_fault(fault.format(tier=tier - 1, name=tier_name(tier)))

    def set_in_force(self, in_force: bool) -> None:
        dim = theme.FADED if self._locked else theme.ASH
        self._name.tint(theme.GOLD if in_force else dim)
        self._rule.tint(theme.BONE if in_force else dim)
        self.tick.setText("✓" if in_force else "")


class StartScreen(Screen):
    run_wanted = Signal(object, int, object)
    """Gives the patron, the tier and the seed, which is empty for a random one."""

    rules = ASCENSION

    def __init__(self, title: str, progress: Progress, god: God, tier: int, seed: str) -> None:
        super().__init__(title)
        self._progress = progress
        self.patrons = PatronChoice(self, god, large=False)
        self.prize, self._fault = Line(role="note", lines=2), Line(role="error", lines=2)
        self.seed = QLineEdit(seed, placeholderText=_("Random"))
        self.seed.setAccessibleName(_("Seed"))
        self.seed.setMaxLength(200)
        begin = Button(_("Begin the run"), self._begin, "primary", key=Action.PROCEED, large=True)
        self._begin_gate = Gate(begin)
        words = column(self.prize, self._fault, self._seeding(), gap=4)
        records = row(*((self._record(each), 1) for each in God))
        aim = _("Choose a patron. Eight trials lead to daemonhood.")
        patron = column(
            Line(aim, "status", centred=True),
            (self.patrons.row, 5),
            records,
            (self._patrons_gifts(), 4),
            gap=6,
        )
        self.body.add(
            column(
                (row((patron, 1), self._ladder(tier)), 1),
                Frame(row((words, 1), begin, gap=14, margin=(14, 7)), "panel"),
                margin=10,
            )
        )
        self.first = self.patrons.tiles[god]
        for each, tile in self.patrons.tiles.items():
            tile.setAutoDefault(False)  # so that Enter reaches the screen, and begins
            power = POWERS[each].bend
            tile.setAccessibleDescription(f"{bend_name(power.id)}: {bend_text(power)}")
        self.patrons.buttonToggled.connect(self._show_choice)
        self.tiers.buttonToggled.connect(self._show_choice)
        for group in self.patrons, self.tiers:
            group.buttonClicked.connect(lambda tile: tile.setFocus())
        self.seed.textChanged.connect(self._check_seed)
        self._show_choice()
        self._check_seed()
        on_key(self, Action.PROCEED, self._begin_gate.press)

    @property
    def chosen(self) -> tuple[God, int, str]:
        return self.patrons.god(), self.tiers.checkedId(), self.seed.text().strip()

    def _record(self, god: God) -> Frame:
        won = Line(runs.best_tier_text(self._progress, god), "note", centred=True)
        won.tint(theme.GOLD if self._progress.best_tier(god) else theme.ASH)
        endless = Line(runs.endless_text(self._progress, god), "quiet", centred=True)
        return Frame(column(won, endless, gap=0, margin=3), "panel")

    def _patrons_gifts(self) -> Frame:
        self._emblem, self._power = Art("emblems/star", 46), Line(role="subheading")
        self._power_text, self._deck_text = Line(role="note", lines=2), Line(role="quiet")
        self.deck = DeckSpread(starting_deck(self.patrons.god()), 56, grows=True)
        power = row(self._emblem, (column(self._power, self._power_text, gap=0), 1))
        return Frame(column(power, (self.deck, 1), self._deck_text, gap=3, margin=8), "panel")

    def _ladder(self, chosen: int) -> Frame:
        self.tiers = QButtonGroup(self)
        self.rungs = {tier: _TierRow(tier, tier > self._progress.top_tier) for tier in TIERS}
        note = Line(_("Each adds its rule to those above it."), "quiet")
        ladder = column(row(Label(_("Tier"), "subheading"), (note, 1)), gap=3, margin=8)
        for tier, rung in self.rungs.items():
            self.tiers.addButton(rung, tier)
            ladder.add((rung, 1))
        self.rungs[chosen].setChecked(True)
        return Frame(ladder, "panel", width=400)

    def _seeding(self) -> Box:
        daily = Button(_("Daily seed"), lambda: self.seed.setText(daily_seed(date.today())))
        rule = _("The daily seed follows your local date, and leaves out all that feats unlock.")
        daily.setAccessibleDescription(rule)
        note = Line(rule, "quiet", lines=2)
        return row(Label(_("Seed"), "subheading"), (self.seed, 2), daily, (note, 4))

    def _show_choice(self) -> None:
        if not (self.patrons.checkedButton() and self.tiers.checkedButton()):
            return
        god, tier, _seed = self.chosen
        for number, rung in self.rungs.items():
            rung.set_in_force(number <= tier)
        power, deck = POWERS[god].bend, starting_deck(god)
        cost = _("{cost} favour, from {suit}").format(
            cost=fields_of(power.effects)["power_cost"], suit=suit_text(god.suit)
        )
        self._emblem.show_picture(bend_art(power.id))
        self._power.tint(theme.GOD_COLOURS[god]).setText(f"{bend_name(power.id)} · {cost}")
        self._power_text.setText(bend_text(power))
        self.deck.show_deck(deck)
        marks = [entry.bend for mark, entry in MARKS.items() if any(c.mark == mark for c in deck)]
        labels = (deck_text(deck, god), ", ".join(bend_name(mark.id) for mark in marks))
        self._deck_text.setText(" · ".join(labels))
        self.deck.setToolTip("\n".join(f"{bend_name(m.id)}: {bend_text(m)}" for m in marks))
        self.prize.setText(runs.prize_text(self._progress, Win(god, tier)))

    def _check_seed(self) -> None:
        fault = None
        try:
            if self.seed.text().strip():
                parse_seed(self.seed.text())
        except InvalidInputError as error:
            fault = str(error)
        self._fault.setText(sentence(fault or ""))
        self._fault.setVisible(bool(fault))
        self.prize.setVisible(not fault)
        self._begin_gate.set_fault(fault)

    def _begin(self) -> None:
        self.run_wanted.emit(*self.chosen)
