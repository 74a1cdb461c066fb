"""The shrine before a trial, a step at a time: a boon, a pact, the deck, marks and offerings."""

from enum import Enum

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from chaos_blackjack.campaign.hints import Hint
from chaos_blackjack.campaign.run import Act, Run, RunCommand, Take
from chaos_blackjack.campaign.shrine import after
from chaos_blackjack.campaign.trials import rules, standing
from chaos_blackjack.language import N_, _
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.views.ascension.ahead import Ahead
from chaos_blackjack.views.ascension.altar import Altar, ShrinePage
from chaos_blackjack.views.ascension.boons import Slots
from chaos_blackjack.views.ascension.gauges import CorruptionGauge
from chaos_blackjack.views.ascension.market import MarketPage
from chaos_blackjack.views.ascension.offers import OffersPage
from chaos_blackjack.views.ascension.parts import HintLabel
from chaos_blackjack.views.ascension.replace import make_room
from chaos_blackjack.views.ascension.selection import Selector, choices_text
from chaos_blackjack.views.ascension.temptation import TemptationPage
from chaos_blackjack.views.ascension.workshop import DeckPage
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.overlays import toast
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import (
    STRETCH,
    Button,
    Frame,
    Label,
    Line,
    Tabs,
    announce,
    column,
    row,
)
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.shrine import done_text


class Step(Enum):
    """Each with its title, and the hints that belong to it."""

    BOONS = N_("Boons"), Hint.BOON, Hint.FULL, Hint.RIVAL, Hint.ENDLESS
    PACTS = N_("Pacts"), Hint.PACT, Hint.BIND
    DECK = N_("Deck"), Hint.SPOILS, Hint.ENDLESS
    MARKS = N_("Marks"), Hint.MARKING
    OFFERINGS = N_("Offerings"), Hint.CORRUPTION

    def __init__(self, title: str, *hints: Hint) -> None:
        self.title, self.hints = title, hints


def open_steps(run: Run) -> list[Step]:
    """A first shrine has only its boons, and then a look at the deck."""
    stock = run.stock
    has = {
        Step.BOONS: run.offers,
        Step.PACTS: stock.pact or stock.captive,
        Step.DECK: stock.marks or run.spoils or not run.offers,
        Step.MARKS: stock.marks,
        Step.OFFERINGS: stock.marks or stock.wares or (run.corruption and run.spoils),
    }
    return [step for step in Step if has[step]]


class ShrineScreen(Screen):
    commanded = Signal(object)
    turned = Signal()
    """To another step."""

    claims_focus = True

    def __init__(self, title: str, model: RunModel, settings: SettingsModel) -> None:
        run = model.run
        super().__init__(" · ".join((title, _("the shrine"))), backdrop=f"tables/{run.god}")
        self.rules = rules(run)
        self._model, self._settings = model, settings
        self.step = open_steps(run)[0]
        self._met: set[Step] = set()
        self._refocused = False
        """The focus has just come back from a dialog, which has the choices read out anyway."""
        self.altar = Altar(self, model)
        self.hint, self.slots = HintLabel(), Slots(self, upright=False)
        self.corruption, self._ahead = CorruptionGauge(), Ahead(run)
        self.corruption.display(run.corruption)
        self._pages = self._made_pages(run)
        self._begin = self.altar.add(Button("", None, "primary", key=Action.PROCEED))
        pages = ((page, 1) for page in dict.fromkeys(self._pages.values()))
        main = column(self._heading(), self.hint, *pages, gap=6)
        held = row(
            Frame(row(self.corruption, margin=(5, 2)), "panel", width=172),
            (self.slots, 1),
            self._begin,
        )
        self.body.add(column((row(self._ahead, (main, 1)), 1), Frame(held, height=46), margin=8))
        self._selection = Selector(self, self.altar.gates)
        self._selection.changed.connect(self._preview)
        self.deck.chosen_changed.connect(self._selection.clear)
        self.altar.considered.connect(self._preview)
        self.altar.commanded.connect(self._command)
        on_key(self, Action.NEXT_STEP, self._step_on)
        model.changed.connect(self._follow_run)

    def settle_on(self, run: Run) -> None:
        """Before the run is shown: a step that has nothing left gives way to the next."""
        if self.step not in open_steps(run):
            self.step = self._step_after(run)

    def tell_done(self, before: Run, command: RunCommand) -> None:
        text = done_text(before, self._model.run, command)
        if isinstance(command, Take):
            self.slots.flash(command.boon, self._pace)
        if command in (Act.SEAL, Act.BIND, Act.UNDO):
            toast(self, text)
        else:
            announce(self, text)

    def take_focus(self) -> None:
        # Never a choice: an Enter left over from the table would make it.
        (self.deck if self.step in (Step.DECK, Step.MARKS) else self).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        buttons = self._pages[self.step].findChildren(Button)
        choices = [button for button in buttons if button.isVisible() and button.isEnabled()]
        if choices and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            choices[0].setFocus()
        else:
            super().keyPressEvent(event)

    @property
    def _pace(self) -> float:
        return 0 if self._settings.value.reduced_motion else 1

    def _made_pages(self, run: Run) -> dict[Step, ShrinePage]:
        offers, self._workshop = OffersPage(self.altar), DeckPage(self.altar, run)
        self.cards, self.deck = offers.cards, self._workshop.deck
        refuse = Button(_("Walk on"), self._step_on, key=Action.NEXT_STEP)
        voices = self._settings.value.voices
        return {
            Step.BOONS: offers,
            Step.PACTS: TemptationPage(self.altar, run, voices=voices, onward=refuse),
            Step.DECK: self._workshop,
            Step.MARKS: self._workshop,
            Step.OFFERINGS: MarketPage(self.altar, run),
        }

    def _heading(self) -> Frame:
        self.steps = Tabs(self, {step: _(step.title) for step in Step}, self._turn_to)
        for tab in self.steps.tabs.values():
            tab.setProperty("role", "step")
        self._sole, self._spoils = Line(role="heading"), Label(role="subheading")
        self._next = Button(_("Next"), self._step_on, "flat", key=Action.NEXT_STEP)
        parts = row((self._sole, 9), self.steps.row, self._next, STRETCH, self._spoils, gap=0)
        return Frame(row(parts, margin=(10, 0)), "panel", height=40)

    def _command(self, command: RunCommand) -> None:
        def send(way: RunCommand) -> None:
            self._refocused = way != command
            self.commanded.emit(way)
            self._refocused = False

        make_room(self, self._model.run, command, send)

    def _step_after(self, run: Run) -> Step:
        steps, order = open_steps(run), list(Step)
        return next((s for s in steps if order.index(s) > order.index(self.step)), steps[0])

    def _step_on(self) -> None:
        self._turn_to(self._step_after(self._model.run))

    def _turn_to(self, step: Step) -> None:
        if step is not self.step:
            self.step = step
            announce(self, _(step.title))
            self.turned.emit()

    def _follow_run(self) -> None:
        run, page = self._model.run, self._pages[self.step]
        was_here = self.hasFocus() and not self._refocused
        page.show()
        if not self.steps.tabs[self.step].hasFocus():
            self.take_focus()  # or a second Enter would press the same button, or its neighbour
        self._selection.clear()
        self._follow_steps(run)
        self._spoils.setText(_("Spoils: {spoils}").format(spoils=run.spoils))
        self.hint.say(self._model.hint)
        self.slots.show_standing(standing(run))
        self.corruption.display(run.corruption, pace=self._pace)
        onward = _("To the doors") if run.doors else _("Begin trial {trial}")
        self._begin.set_label(onward.format(trial=run.trial))
        self.altar.offer(self._begin, Act.BEGIN, self._ahead.follow(run))
        self._workshop.show_marks(self.step is Step.MARKS)
        page.follow(run)
        for other in self._pages.values():
            other.setVisible(other is page)
        choices = choices_text(b for b in page.findChildren(Button) if b.isVisibleTo(page))
        if was_here and choices != self.accessibleDescription():
            announce(self, choices)
        self.setAccessibleDescription(choices)

    def _follow_steps(self, run: Run) -> None:
        """One that is done keeps its place, so that the others do not move under the pointer."""
        steps = open_steps(run)
        several = len(steps) > 1
        self._met |= set(steps if several else ())
        self.steps.choose(self.step)
        for step, tab in self.steps.tabs.items():
            tab.setVisible(several and step in self._met)
            tab.setEnabled(step in steps)
        self._next.setVisible(several)
        self._sole.setVisible(not several)
        shaping = _("Shape your deck, or begin") if run.spoils else _("The trial awaits")
        self._sole.setText(_("Take one boon") if run.offers else shaping)

    def _preview(self, button: Button | None) -> None:
        """The corruption that a choice would bring."""
        run, button = self._model.run, button or self._selection.selected
        command = self.altar.commands.get(button) if button and button.isVisible() else None
        tainting = isinstance(command, Take) or command in (Act.SEAL, Act.BIND, Act.PURIFY)
        coming = after(run, command).corruption if command and tainting else None
        self.corruption.display(self.corruption.level, coming)
