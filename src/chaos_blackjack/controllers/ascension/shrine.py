"""The shrine: boons, rerolls and changes to the deck."""

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.run import Act, Alter, Change, RunCommand, Stage, Take
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.controllers.context import Context
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.views.ascension.dialogs import ReplaceDialog
from chaos_blackjack.views.ascension.shrine import ShrineScreen
from chaos_blackjack.views.widgets import announce
from chaos_blackjack.words.bends import bend_name
from chaos_blackjack.words.runs import hint_text


class ShrineController(QObject):
    left = Signal()
    """The trial has begun."""

    def __init__(self, context: Context, game: RunGame, title: str) -> None:
        self.screen = screen = ShrineScreen(f"{title} · the shrine", game.run)
        super().__init__(screen)
        self._context, self.game = context, game
        screen.commanded.connect(self._send)
        screen.offer_chosen.connect(self._take)
        screen.deck.chosen_changed.connect(self._set_gates)
        self._refresh()

    def _take(self, place: int) -> None:
        run = self.game.run
        boon = run.offers[place]
        if len(run.boons) < terms(run).slots:
            self._send(Take(boon.id))
        else:
            dialog = ReplaceDialog(run, boon, lambda old: self._send(Take(boon.id, old)))
            self._context.window.open_dialog(dialog)

    def _send(self, command: RunCommand) -> None:
        context = self._context
        if not context.saved(lambda: self.game.play(command)):
            return
        if self.game.run.stage is not Stage.SHRINE:
            self.left.emit()
            return
        self._refresh()
        if isinstance(command, Take):
            entry = BOONS.get(command.boon)
            context.sound.play(entry.god if entry else self.game.run.god)
            self.screen.slots.flash(command.boon, 0 if context.settings.value.reduced_motion else 1)
            announce(self.screen, f"You take {bend_name(command.boon)}.")
        elif isinstance(command, Alter):
            context.sound.play("flip")
            announce(self.screen, _altered(command))
        else:
            context.sound.play("shuffle" if command is Act.REROLL else "chips")

    def _refresh(self) -> None:
        self.screen.show_run(self.game.run)
        hint = self.game.hint()
        self.screen.hint.say(hint_text(hint) if hint else "")
        self._set_gates()

    def _set_gates(self) -> None:
        for choice, gate in self.screen.gates.items():
            gate.set_fault(self.game.fault(self.screen.command_for(choice)))


def _altered(command: Alter) -> str:
    change, card, suit = command
    if suit:
        return f"The {card.name} becomes the {Card(card.rank, suit).name}."
    return f"The {card.name} is {'removed' if change is Change.REMOVE else 'copied'}."
