"""Changing a profile's method."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.models.method import MethodModel
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index
from chaos_blackjack.records.method import IndexChoice, Method
from chaos_blackjack.views.study.method import MethodScreen


class MethodController(QObject):
    def __init__(
        self,
        model: MethodModel,
        screen: MethodScreen,
        rules: Rules,
        *,
        store: Callable[[Method], object],
        advisor: Advisor,
        saver: Saver,
    ) -> None:
        super().__init__(screen)
        self._model, self._screen, self._rules = model, screen, rules
        self._store, self._advisor, self._saver = store, advisor, saver
        self._system: System | None = None
        self._computed: Sequence[Index] = ()
        screen.standard_chosen.connect(lambda new: self._save(model.value._replace(standard=new)))
        screen.system_chosen.connect(lambda new: self._save(model.value.with_system(new)))
        screen.ramp_typed.connect(lambda new: self._save(model.value._replace(ramp=new)))
        screen.indices.edited.connect(self._on_edited)
        self._show()

    def _on_edited(self, choices: Sequence[IndexChoice]) -> None:
        self._save(self._model.value.with_choices(self._rules, self._computed, choices))

    def _save(self, method: Method) -> None:
        if method != self._model.value and self._saver.saved(partial(self._store, method)):
            self._model.set(method)
        self._show()

    def _show(self) -> None:
        method, indices = self._model.value, self._screen.indices
        self._screen.show_method(method)
        if method.system is not self._system:
            self._system, self._computed = method.system, ()
            indices.show_waiting()
            found = partial(self._on_computed, method.system)
            self._advisor.indices(self._rules, method.system, self, found, indices.show_fault)
        self._show_indices()

    def _on_computed(self, system: System, computed: Sequence[Index]) -> None:
        if system is self._system:
            self._computed = computed
            self._show_indices()

    def _show_indices(self) -> None:
        if self._computed:
            method = self._model.value
            choices = method.choices(self._rules, self._computed)
            self._screen.indices.show_choices(choices, self._computed, method.system)
