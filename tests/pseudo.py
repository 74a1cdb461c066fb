"""A made-up language, and a reader who notices any English that is left in the window."""

import re
import runpy
import string
from contextlib import ExitStack, contextmanager
from functools import cache
from gettext import NullTranslations
from math import ceil
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QFontMetrics, QFontMetricsF, QPainter, QPainterPath
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QCalendarWidget,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QTableView,
    QTextEdit,
    QToolButton,
    QWidget,
)

from chaos_blackjack import __version__, language
from chaos_blackjack.words.keymap import Keymap

_ACCENTED = "áḃçđéḟğĥíĵķļṁñöṗǫŕšţüṽŵẋýž"
_ACCENTS = str.maketrans(string.ascii_letters, _ACCENTED + _ACCENTED.upper())
_FIELD = re.compile(r"(\{[^{}]*\})")
_LONGER_BY = 0.3
_MARKS = {
    "between the cards of a pair": "+",
    "thousands mark": "’",
    "decimal mark": "‚",
    "after a percentage": "\N{HAIR SPACE}%",
}
_ENGLISH = re.compile(r"[A-Za-z]+|\d[.,]\d+|\d%")
_NUMBERS = (
    r"(?<=\d)\s[AP]M\b",
    re.escape(__version__),
    r"\b(English|Deutsch)\b",  # a language has its own name in every other
    r"\b[AKQJT]\b",  # a rank, as the cards themselves print it
)
_PATHS = (r"(?<![\w\]])(/|[A-Z]:[/\\])\S+", r"[\w-]+\.(sqlite3|ini|png|csv|json|txt)\b")
_ROLES = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.ToolTipRole,
    Qt.ItemDataRole.AccessibleTextRole,
    Qt.ItemDataRole.AccessibleDescriptionRole,
)


@cache
def catalog():
    return runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "messages.py"))["extract"]()


def disguised(message, lengthened=True):
    """Accented, bracketed, and 30% longer by doubling letters here and there. Fields are kept."""
    parts = _FIELD.split(re.sub(r"(?<=\d)[.,](?=\d)", "‚", message))
    parts[::2] = [part.replace("%", _MARKS["after a percentage"]) for part in parts[::2]]
    if not lengthened:  # an initial is one letter in any language
        return "".join(part if _FIELD.match(part) else part.translate(_ACCENTS) for part in parts)
    words = "".join(parts[::2])
    letters = sum(map(str.isalpha, words))
    extra = max(0, ceil(len(words) * _LONGER_BY) - len("[]"))
    times = (1 + (n + 1) * extra // letters - n * extra // letters for n in range(letters))
    for place in range(0, len(parts), 2):
        longer = "".join(sign * next(times) if sign.isalpha() else sign for sign in parts[place])
        parts[place] = longer.translate(_ACCENTS)
    return f"[{''.join(parts)}]"


class Pseudo(NullTranslations):
    """Knows only the messages that a translator would have been given."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        if not catalog().get(message, context):
            return message
        if context in _MARKS:
            return _MARKS[context]
        return disguised(message, lengthened=context not in ("initial", "key"))

    def ngettext(self, one, many, number):
        known, message = catalog().get(one), one if number == 1 else many
        return disguised(message) if known and known.id == (one, many) else message


class Proofreader:
    """While it is `reading`, the game speaks Pseudo, which has none of the letters A to Z."""

    def __init__(self, own):
        """The player's `own` texts are in no language."""
        names = [rf"\b{re.escape(text)}\b" for text in own]
        self._exempt = re.compile("|".join([*_PATHS, *names, *_NUMBERS]))
        self._met, self._read, self._elided = set(), set(), set()

    @contextmanager
    def reading(self):
        """Painting is watched all along, since much of it is done once and cached."""
        cap = Keymap._cap
        with ExitStack() as stack:
            for owner, name, stand_in in (
                (language, "_translations", Pseudo()),
                # So a key's cap is exempt, and the same letter written by hand is not.
                (Keymap, "_cap", lambda keymap, key: cap(keymap, key).translate(_ACCENTS)),
                (QPainter, "drawText", self._noting(QPainter.drawText)),
                (QPainterPath, "addText", self._noting(QPainterPath.addText)),
                (QFontMetrics, "elidedText", self._eliding(QFontMetrics.elidedText)),
                (QFontMetricsF, "elidedText", self._eliding(QFontMetricsF.elidedText)),
                (QAccessible, "isActive", lambda: True),
                (QAccessible, "updateAccessibility", self._hear),
            ):
                stack.enter_context(patch.object(owner, name, stand_in))
            yield self

    def english(self, front):
        """A line for each new such text: in `front`, or painted or announced on the way."""
        texts = sorted({*_texts_in(front), *self._met} - self._read)
        self._read.update(texts)
        return [
            f"{text[:200]!r} is not translated: {' '.join(words[:6])}"
            for text in texts
            if (words := _ENGLISH.findall(self._exempt.sub("", text)))
        ]

    def _hear(self, announcement):
        self._met.add(announcement.message())

    def _noting(self, paint):
        def noted(*arguments):
            self._met |= {each for each in arguments if isinstance(each, str)} - self._elided
            return paint(*arguments)

        return noted

    def _eliding(self, elide):
        def elided(metrics, text, *more):
            """The whole is read, since half of a player's name could not be recognised."""
            self._met.add(text)
            if (short := elide(metrics, text, *more)) != text:
                self._elided.add(short)
            return short

        return elided


def _texts_in(front):
    if isinstance(front, QFileDialog):  # the rest of its words are Qt's, and Qt translates them
        yield front.windowTitle()
        yield from (kind.partition("(*")[0] for kind in front.nameFilters())
        yield from (tool.text() for tool in front.findChildren(QToolButton) if tool.isVisible())
        return
    calendars = front.findChildren(QCalendarWidget)  # their words are the system's locale's
    dates = {part for calendar in calendars for part in calendar.findChildren(QWidget)}
    for widget in {front, *front.findChildren(QWidget)} - dates:
        yield from _texts_of(widget)


def _texts_of(widget):
    yield from (widget.accessibleName(), widget.accessibleDescription())
    yield from (widget.toolTip(), widget.windowTitle())
    yield from (action.text() for action in widget.actions())
    if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
        yield widget.text()
    if isinstance(widget, QLineEdit | QTextEdit | QComboBox):
        yield widget.placeholderText()
    if isinstance(widget, QTextEdit):
        yield from widget.toPlainText().splitlines()
    if isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QAbstractItemView):
        yield from (cell for cell in _cells(widget) if isinstance(cell, str))


def _cells(view):
    model = view.model()
    columns = range(model.columnCount() if isinstance(view, QTableView) else 1)
    for role in _ROLES:
        for column in columns:
            yield model.headerData(column, Qt.Orientation.Horizontal, role)
            yield from (model.index(row, column).data(role) for row in range(model.rowCount()))
