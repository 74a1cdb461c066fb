"""Before a run: the patron, the tier and the seed."""

from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.progress import Progress
from chaos_blackjack.campaign.seeds import daily_seed, parse_seed
from chaos_blackjack.campaign.steps import start
from chaos_blackjack.campaign.trials import TIERS, terms
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import ASCENSION
from chaos_blackjack.gods import God
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.parts import Gate, suit_text
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.patrons import PatronChoice
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Button,
    Frame,
    Label,
    Line,
    Tabs,
    column,
    row,
    sentence,
)
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_art, bend_text
from chaos_blackjack.words.runs import tier_text

_AIM = "Eight trials stand between you and daemonhood. Choose whose power you will climb with."


class StartScreen(Screen):
    begun = Signal(object, int, object)
    """Gives the patron, the tier and the seed, which is empty for a random one."""

    rules = ASCENSION

    def __init__(self, title: str, progress: Progress, god: God, tier: int) -> None:
        super().__init__(title)
        self._progress, self._tier = progress, tier
        self.patrons = PatronChoice(self, god, large=False)
        self.tiers = Tabs(self, {n: f"{n} · {t.name}" for n, t in TIERS.items()}, self._choose_tier)
        self._terms, self.prize = Line(role="quiet"), Line()
        self.seed = QLineEdit(placeholderText="Random")
        self.seed.setAccessibleName("Seed")
        self.seed.setMaxLength(200)
        self._fault = Line(role="error")
        daily = Button("Daily seed", lambda: self.seed.setText(daily_seed(date.today())))
        begin = Button("Begin the climb", self._begin, "primary", key=Action.PROCEED, large=True)
        self._begin_gate = Gate(begin)
        for number, tab in self.tiers.tabs.items():
            if number > progress.top_tier:
                tab.set_label(f"{number} · Locked")
                Gate(tab).set_fault(f"win a run at tier {number - 1} to open {TIERS[number].name}")
        choices = row(
            Label("Tier", "subheading"),
            self.tiers.row,
            STRETCH,
            Label("Seed", "subheading"),
            (self.seed, 3),
            daily,
        )
        words = column(self._terms, self.prize, self._fault, gap=2)
        footer = column(choices, row((words, 1), begin), margin=(14, 10))
        self.body.add(
            column(
                Label(_AIM, "status", centred=True),
                (self.patrons.row, 1),
                row(*((self._power(each), 1) for each in God)),
                Frame(footer, "panel"),
                margin=10,
            )
        )
        self.first = self.patrons.tiles[god]
        for tile in self.patrons.tiles.values():
            tile.setAutoDefault(False)  # so that Enter reaches the screen, and begins
        self.patrons.buttonToggled.connect(self._show_prize)
        self.seed.textChanged.connect(self._check_seed)
        self.tiers.choose(tier)
        self._check_seed()
        on_key(self, Action.PROCEED, self._begin_gate.press)

    def _power(self, god: God) -> Frame:
        power, best = POWERS[god], self._progress.best_tier(god)
        name = Line(power.name, "subheading").tint(theme.GOD_COLOURS[god])
        cost = Line(
            f"{terms(start(god, 1, 'any')).power_cost} favour, from {suit_text(god)}", "quiet"
        )
        text = Label(bend_text(power.bend), "note", wrap=True)
        text.setAlignment(Qt.AlignmentFlag.AlignTop)
        record = Line(f"★ Won as {TIERS[best].name}" if best else "Not yet won", "quiet")
        self.patrons.tiles[god].setAccessibleDescription(f"{power.name}: {bend_text(power.bend)}")
        heading = row(Art(bend_art(power.id), 34), (column(name, cost, gap=0), 1), gap=6)
        return Frame(column(heading, (text, 1), record, gap=4, margin=8), "panel")

    def _choose_tier(self, tier: int) -> None:
        self._tier = tier
        self._terms.setText(f"{TIERS[tier].name}: {tier_text(tier)}")
        self._show_prize()

    def _show_prize(self) -> None:
        if not self.patrons.checkedButton():
            return
        god, tier, progress = self.patrons.god(), self._tier, self._progress
        prizes = [
            f"the boon {boon.name}"
            for boon in BOONS.values()
            if boon.god is god and progress.best_tier(god) < boon.unlock_tier <= tier
        ]
        if tier == progress.top_tier < len(TIERS):
            prizes.append(f"the tier {TIERS[tier + 1].name}")
        self.prize.setText(
            f"A win with {god.label} unlocks {' and '.join(prizes) or 'nothing new'}."
        )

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
        self.begun.emit(self.patrons.god(), self._tier, self.seed.text().strip())
