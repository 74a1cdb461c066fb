"""Before a run: the patron, the tier and the seed."""

from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit

from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.progress import Progress, Win
from chaos_blackjack.campaign.seeds import daily_seed, parse_seed
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import ASCENSION
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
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
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text, fields_of
from chaos_blackjack.words.runs import prize_text, tier_name, tier_text


class StartScreen(Screen):
    run_wanted = Signal(object, int, object)
    """Gives the patron, the tier and the seed, which is empty for a random one."""

    rules = ASCENSION

    def __init__(self, title: str, progress: Progress, god: God, tier: int) -> None:
        super().__init__(title)
        self._progress, self._tier = progress, tier
        self.patrons = PatronChoice(self, god, large=False)
        self.tiers = Tabs(self, {n: f"{n} · {tier_name(n)}" for n in TIERS}, self._choose_tier)
        self._terms, self.prize = Line(role="quiet"), Line()
        self.seed = QLineEdit(placeholderText=_("Random"))
        self.seed.setAccessibleName(_("Seed"))
        self.seed.setMaxLength(200)
        self._fault = Line(role="error")
        daily = Button(_("Daily seed"), lambda: self.seed.setText(daily_seed(date.today())))
        begin = Button(_("Begin the run"), self._begin, "primary", key=Action.PROCEED, large=True)
        self._begin_gate = Gate(begin)
        for number, tab in self.tiers.tabs.items():
            if number > progress.top_tier:
                tab.set_label(_("{tier} · Locked").format(tier=number))
                fault = _("win a run at tier {tier} to open {name}")
                Gate(tab).set_fault(fault.format(tier=number - 1, name=tier_name(number)))
        choices = row(
            Label(_("Tier"), "subheading"),
            self.tiers.row,
            STRETCH,
            Label(_("Seed"), "subheading"),
            (self.seed, 3),
            daily,
        )
        words = column(self._terms, self.prize, self._fault, gap=2)
        footer = column(choices, row((words, 1), begin), margin=(14, 10))
        aim = _("Eight trials stand between you and daemonhood. Choose whose power you will wield.")
        self.body.add(
            column(
                Label(aim, "status", centred=True),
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
        power, best = POWERS[god].bend, self._progress.best_tier(god)
        name = Line(bend_name(power.id), "subheading").tint(theme.GOD_COLOURS[god])
        cost = _("{cost} favour, from {suit}").format(
            cost=fields_of(power.effects)["power_cost"], suit=suit_text(god.suit)
        )
        text = Label(bend_text(power), "note", wrap=True)
        text.setAlignment(Qt.AlignmentFlag.AlignTop)
        won = _("★ Won as {tier}").format(tier=tier_name(best)) if best else _("Not yet won")
        record = Line(won, "quiet")
        self.patrons.tiles[god].setAccessibleDescription(f"{name.text()}: {text.text()}")
        words = column(name, Label(cost, "quiet", wrap=True), gap=0)
        heading = row(Art(bend_art(power.id), 34), (words, 1), gap=6)
        return Frame(column(heading, (text, 1), record, gap=4, margin=8), "panel")

    def _choose_tier(self, tier: int) -> None:
        self._tier = tier
        self._terms.setText(f"{tier_name(tier)}: {tier_text(tier)}")
        self._show_prize()

    def _show_prize(self) -> None:
        if self.patrons.checkedButton():
            god = self.patrons.god()
            self.prize.setText(prize_text(god, self._progress.unlocked_by(Win(god, self._tier))))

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
        self.run_wanted.emit(self.patrons.god(), self._tier, self.seed.text().strip())
