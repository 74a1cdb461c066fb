"""The rules of each table, and the keys."""

from collections.abc import Mapping, Sequence
from html import escape

from PySide6.QtWidgets import QTextBrowser

from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.keys import keymap
from chaos_blackjack.views.widgets import STRETCH, Tabs
from chaos_blackjack.words.rulebook import Section


class RulesDialog(Sheet):
    def __init__(self, pages: Mapping[str, Sequence[Section]], first: str) -> None:
        super().__init__(_("Rules and keys"), 820, 640)
        self._pages = {name: "".join(map(_section, page)) for name, page in pages.items()}
        self._pages[_("Keys")] = _keys()
        self.text = self.first = QTextBrowser()
        self.text.setAccessibleName(_("Rules"))
        self.text.document().setDocumentMargin(theme.px(14))
        self.text.document().setIndentWidth(theme.px(20))
        self.tabs = Tabs(self, {name: name for name in self._pages}, self._turn_to)
        self.fill(self.tabs.row.add(STRETCH), (self.text, 1))
        self.add_button(_("Close"), self.accept, "primary")
        self.tabs.choose(first)

    def _turn_to(self, name: str) -> None:
        self.text.setHtml(self._pages[name])


def _section(section: Section) -> str:
    title, points = section
    items = "".join(f'<li style="margin-bottom:5px">{escape(point)}</li>' for point in points)
    return f'<p style="color:{theme.GOLD}; font-weight:bold">{escape(title)}</p><ul>{items}</ul>'


def _keys() -> str:
    rows = []
    for topic, keys in keymap().listing().items():
        rows.append(f'<tr><td colspan="2" style="color:{theme.GOLD}"><b>{topic}</b></td></tr>')
        rows += [
            f'<tr><td align="right"><b>{escape(key)}</b></td><td>{escape(job)}</td></tr>'
            for key, job in keys
        ]
    return f'<table cellpadding="{theme.px(5)}">{"".join(rows)}</table>'
