"""The settings. Each change takes effect at once."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider

from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.records.settings import CoachMode, Speed
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.dialogs.faces_folder import FacesFolder
from chaos_blackjack.views.widgets import STRETCH, Box, Button, Choice, Label, Switch, column, row

_TEXT_SIZES = (90, 100, 110, 125, 150, 175, 200)


class SettingsSheet(Sheet):
    def __init__(self, title: str, width: int, model: SettingsModel) -> None:
        super().__init__(title, width)
        self.model = model
        self.switches: dict[str, Switch] = {}
        self.choices: dict[str, Choice] = {}
        model.changed.connect(self.follow_model)

    def switch(self, name: str, text: str) -> Switch:
        box = self.switches[name] = Switch(text)
        box.clicked.connect(lambda: self.model.change(**{name: box.isChecked()}))
        return box

    def choice(self, name: str, text: str, options: Mapping[Any, str]) -> Box:
        choice = self.choices[name] = Choice(text, options, getattr(self.model.value, name))
        choice.when_chosen(lambda value: self.model.change(**{name: value}))
        return row((Label(text), 1), (choice, 1))

    def finish(self) -> None:
        self.add_button("Done", self.accept, "primary")
        self.follow_model()

    def follow_model(self) -> None:
        for name, box in self.switches.items():
            box.setChecked(getattr(self.model.value, name))


class SettingsDialog(SettingsSheet):
    keys_wanted = Signal()

    def __init__(self, model: SettingsModel) -> None:
        super().__init__("Settings", 820, model)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setAccessibleName("Volume")
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        self.volume.setValue(model.value.volume)
        self.volume.valueChanged.connect(lambda volume: model.change(volume=volume))
        text_sizes = sorted({*_TEXT_SIZES, model.value.text_size})
        left = column(
            Label("“Are you sure?”", "subheading"),
            self.switch("prompts", "Ask before a doubtful move"),
            self.switch("stand_prompt", "Standing on 10 or less"),
            self.switch("hit_prompt", "Hitting on 18 or more"),
            Label("Coach", "subheading"),
            self.choice("coach", "Advice", {mode: mode.capitalize() for mode in CoachMode}),
            self.switch("show_count", "Hi-Lo count at the casino table"),
            Label("Text", "subheading"),
            self.choice("text_size", "Text size", {size: f"{size}%" for size in text_sizes}),
            STRETCH,
            gap=6,
        )
        right = column(
            Label("Motion", "subheading"),
            self.choice("speed", "Speed", {speed: speed.capitalize() for speed in Speed}),
            self.switch("reduced_motion", "Reduced motion"),
            Label("Sound and words", "subheading"),
            row((Label("Volume"), 1), (self.volume, 1)),
            self.switch("muted", "Mute"),
            self.switch("voices", "The gods' remarks"),
            self.switch("show_log", "Log of the round"),
            STRETCH,
            gap=6,
        )
        self.fill(
            row((left, 1), (right, 1), gap=36),
            FacesFolder(model),
        )
        self.buttons.insertWidget(0, Button("Keys…", self.keys_wanted.emit))
        self.finish()

    def follow_model(self) -> None:
        super().follow_model()
        for name in ("stand_prompt", "hit_prompt"):
            self.switches[name].setEnabled(self.model.value.prompts)
