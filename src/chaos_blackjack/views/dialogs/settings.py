"""The settings. Each change but the language takes effect at once."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider

from chaos_blackjack.language import LANGUAGES, _, localised
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.records.settings import SYSTEM_LANGUAGE, Deck, Speed
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.dialogs.faces_folder import FacesFolder
from chaos_blackjack.views.widgets import (
    STRETCH,
    Box,
    Button,
    Choice,
    Label,
    Switch,
    announce,
    column,
    row,
    show_checked,
)
from chaos_blackjack.words.coach import mode_names

_TEXT_SIZES = (90, 100, 110, 125, 150, 175, 200)


class SettingsDialog(Sheet):
    keys_wanted = Signal()

    def __init__(self, model: SettingsModel) -> None:
        super().__init__(_("Settings"), 820)
        self.model = model
        self.switches: dict[str, Switch] = {}
        self.choices: dict[str, Choice] = {}
        self.sliders: dict[str, QSlider] = {}
        model.changed.connect(self.follow_model)
        text_sizes = sorted({*_TEXT_SIZES, model.value.text_size})
        speeds = {
            Speed.RELAXED: _("Relaxed"),
            Speed.NORMAL: _("Normal"),
            Speed.QUICK: _("Quick"),
            Speed.INSTANT: _("Instant"),
        }
        decks = {Deck.CHAOS: _("Chaos"), Deck.PLAIN: _("Plain")}
        left = column(
            Label(_("“Are you sure?”"), "subheading"),
            self.switch("prompts", _("Ask before a doubtful move")),
            self.switch("stand_prompt", _("Standing on 10 or less")),
            self.switch("hit_prompt", _("Hitting on 18 or more")),
            Label(_("Coach"), "subheading"),
            self.choice("coach", _("Advice"), mode_names()),
            self.switch("show_count", _("Show the count at the casino table")),
            Label(_("Text"), "subheading"),
            self.choice(
                "text_size", _("Text size"), {size: localised(f"{size}%") for size in text_sizes}
            ),
            self.choice("language", _("Language"), {SYSTEM_LANGUAGE: _("System"), **LANGUAGES}),
            STRETCH,
            gap=6,
        )
        right = column(
            Label(_("Cards and motion"), "subheading"),
            self.choice("deck", _("Deck"), decks),
            self.choice("speed", _("Speed"), speeds),
            self.switch("reduced_motion", _("Reduced motion")),
            Label(_("Sound and words"), "subheading"),
            self.slider("volume", _("Volume")),
            self.slider("ambience", _("Ambience")),
            self.switch("muted", _("Mute")),
            self.switch("voices", _("The gods' remarks")),
            self.switch("show_log", _("Log of the round")),
            STRETCH,
            gap=6,
        )
        self.fill(
            row((left, 1), (right, 1), gap=36),
            FacesFolder(model),
        )
        self.buttons.insertWidget(0, Button(_("Keys…"), self.keys_wanted.emit))
        self.later = Label(
            _("The language changes when you next start the game."), "quiet", wrap=True
        )
        self.later.hide()
        self.buttons.insertWidget(1, self.later, 100)
        self.choices["language"].when_chosen(self._tell_when)
        self.add_button(_("Done"), self.accept, "primary")
        self.follow_model()

    def switch(self, name: str, text: str) -> Switch:
        box = self.switches[name] = Switch(text)
        box.toggled.connect(lambda on: self.model.change(**{name: on}))
        return box

    def choice(self, name: str, text: str, options: Mapping[Any, str]) -> Box:
        choice = self.choices[name] = Choice(text, options, getattr(self.model.value, name))
        choice.when_chosen(lambda value: self.model.change(**{name: value}))
        return row((Label(text), 1), (choice, 1))

    def slider(self, name: str, text: str) -> Box:
        slider = self.sliders[name] = QSlider(Qt.Orientation.Horizontal)
        slider.setAccessibleName(text)
        slider.setRange(0, 100)
        slider.setSingleStep(5)
        slider.setValue(getattr(self.model.value, name))
        slider.valueChanged.connect(lambda value: self.model.change(**{name: value}))
        return row((Label(text), 1), (slider, 1))

    def _tell_when(self, language: str) -> None:
        self.later.show()
        announce(self, self.later.text())

    def follow_model(self) -> None:
        for name, box in self.switches.items():
            show_checked(box, getattr(self.model.value, name))
        for name in ("stand_prompt", "hit_prompt"):
            self.switches[name].setEnabled(self.model.value.prompts)
