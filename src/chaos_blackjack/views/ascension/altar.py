"""What the shrine's pages share: buttons that stand for commands, and say why they are refused."""

from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from chaos_blackjack.campaign.legal import ways_to
from chaos_blackjack.campaign.run import Buy, Run, RunCommand, Take
from chaos_blackjack.campaign.shrine import ShrineCommand
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.views.ascension.parts import Gate
from chaos_blackjack.views.widgets import Button, Frame

B = TypeVar("B", bound=Button)

_ATTENTION = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)


class ShrinePage(Frame):
    """One step of the shrine."""

    def follow(self, run: Run) -> None:
        raise NotImplementedError


class Altar(QObject):
    commanded = Signal(object)
    considered = Signal(object)
    """The button under the pointer or the focus, or None."""

    def __init__(self, owner: QWidget, model: RunModel) -> None:
        super().__init__(owner)
        self._model = model
        self.commands: dict[Button, ShrineCommand] = {}
        self.gates: dict[Button, Gate] = {}

    def add(self, button: B) -> B:
        self.gates[button] = Gate(button)
        button.clicked.connect(self._send)
        button.installEventFilter(self)
        return button

    def offer(self, button: Button, command: ShrineCommand, description: str = "") -> None:
        """From now on the button stands for this."""
        self.commands[button] = command
        self.gates[button].set_fault(self._model.fault(_at_best(self._model.run, command)))
        if description:
            button.setAccessibleDescription(f"{button.toolTip()} {description}".strip())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ATTENTION:
            coming = event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn)
            self.considered.emit(watched if coming else None)
        return False

    def _send(self) -> None:
        button = self.sender()
        assert isinstance(button, Button)
        self.commanded.emit(self.commands[button])


def _at_best(run: Run, command: ShrineCommand) -> RunCommand:
    """A lack of room refuses nothing, since the player will be asked what to give up."""
    return ways_to(run, command)[0] if isinstance(command, Take | Buy) else command
