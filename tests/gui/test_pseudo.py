"""The reader of the made-up language notices English wherever it is, and nothing else."""

import pytest
from pseudo import Proofreader
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QListWidget, QMenu, QTextBrowser, QWidget
from tour import Tour

from chaos_blackjack.language import _, localised, ngettext
from chaos_blackjack.views import theme
from chaos_blackjack.views.keys import cap
from chaos_blackjack.views.table.lettering import inscription, write
from chaos_blackjack.views.widgets import Button, Choice, Label, announce
from chaos_blackjack.words.actions import Action


def _painting(paint):
    def show(front, text):
        pixmap = QPixmap(900, 100)
        with QPainter(pixmap) as painter:
            paint(painter, text)

    return show


PLACES = {
    "label": lambda front, text: Label(text).setParent(front),
    "button": lambda front, text: Button(text).setParent(front),
    "menu": lambda front, text: QMenu(front).addAction(text),
    "list": lambda front, text: QListWidget(front).addItem(text),
    "drop-down": lambda front, text: Choice("", {1: "1", 2: text}).setParent(front),
    "page": lambda front, text: QTextBrowser(front).setHtml(f"<p>{text}</p>"),
    "placeholder": lambda front, text: QLineEdit(front).setPlaceholderText(text),
    "tooltip": QWidget.setToolTip,
    "name": QWidget.setAccessibleName,
    "description": QWidget.setAccessibleDescription,
    "announcement": lambda front, text: (front.show(), announce(front, text), QTest.qWait(1)),
    "painting": _painting(lambda painter, text: painter.drawText(0, 20, text)),
    "elided": _painting(lambda p, text: write(p, QRectF(0, 0, 9, 20), [text], 14, theme.BONE)),
    "lettering": _painting(lambda p, text: inscription((text, ""), 450, lambda x: 0, 1)),
}


@pytest.fixture
def english(qtbot):
    reader = Proofreader(["Ann"])

    def english(text, show=PLACES["label"]):
        qtbot.addWidget(front := QWidget())
        show(front, text)
        return reader.english(front)

    with reader.reading():
        yield english


@pytest.mark.parametrize("place", PLACES)
def test_english_is_noticed_in_each_place(english, place):
    assert not english(_("Settings"), PLACES[place])
    assert english("Settings", PLACES[place])


def test_english_is_noticed_in_a_field_and_in_what_was_never_extracted(english):
    assert english(_("{rank} of {suit}").format(rank=2, suit="clubs"))
    assert english(_("A message that the game does not have"))
    assert english(ngettext("One deck", "Some decks", 2))
    assert english("H")


def test_own_text_numbers_paths_and_caps_are_in_no_language(english, tmp_path):
    chips = localised("1,250.5")
    assert not english(f"Ann · {chips} · 3:2 · {tmp_path / 'backups'} · {cap(Action.HIT)}")
    assert all(map(english, ("1,250", "0.5", "12%", "2M")))
    assert english("Annual")


@pytest.mark.parametrize(
    ("word", "fault"), [(lambda text: text, "not translated"), (lambda text: _(text) * 9, "needs")]
)
def test_the_tour_fails_on_a_dialog_left_in_english_or_overfilled(
    qapp, desktop, tmp_path, monkeypatch, word, fault
):
    theme.install(qapp)
    desktop(940, 540)
    monkeypatch.setattr("chaos_blackjack.views.dialogs.saves._", word)
    found = Tour(tmp_path, (900, 500), pseudo=True).walk("mishaps")
    assert fault in " ".join(found["obstacle"])
