""" "Are you sure?", asked below the table so that the cards stay in view."""

from PySide6.QtWidgets import QCheckBox

from chaos_blackjack.language import _
from chaos_blackjack.views.dialogs.base import Dialog
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.widgets import STRETCH, Button, Label, column, row
from chaos_blackjack.words.actions import Action


class PromptDialog(Dialog):
    def __init__(self, question: str, warning: str, may_silence: bool) -> None:
        super().__init__(question)
        self.setAccessibleDescription(warning)
        self.silence = QCheckBox(_("Don't ask again"))
        no = self.first = Button(_("No"), self.reject, "primary", key=Action.NO, large=True)
        words = column(STRETCH, Label(question, "heading"), Label(warning), STRETCH, gap=2)
        yes = Button(_("Yes"), self.accept, key=Action.YES, large=True)
        self.setLayout(row(STRETCH, words, self.silence, yes, no, STRETCH, gap=16, margin=8))
        self.silence.setVisible(may_silence)
        no.setDefault(True)
        on_key(self, Action.YES, self.accept)
        on_key(self, Action.NO, self.reject)
