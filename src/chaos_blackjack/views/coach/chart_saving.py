"""The chart dialog's button that saves it as a page."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _
from chaos_blackjack.views.coach.chart_dialog import ChartDialog
from chaos_blackjack.views.coach.chart_page import ChartPage
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.dialogs.picker import documents, pick_file
from chaos_blackjack.views.overlays import open_sheet, toast

_FORMS = {".pdf": ChartPage.as_pdf, ".png": ChartPage.as_png}


class ChartSaving(QObject):
    """The page holds what the dialog shows, with its indices or without."""

    page_drawn = Signal(object, object)
    """Gives the path and the file's bytes."""

    def __init__(self, dialog: ChartDialog, rules: Rules, title: str) -> None:
        super().__init__(dialog)
        self._dialog, self._rules, self._title = dialog, rules, title
        dialog.add_tool(_("Save…"), self._pick)

    def tell_saved(self, path: Path) -> None:
        toast(self._dialog, _("Saved the chart as {path}").format(path=path))

    def tell_failed(self, reason: object) -> None:
        text = _("The chart was not saved: {reason}.").format(reason=reason)
        open_sheet(self._dialog, Notice(_("Not saved"), text))

    def _pick(self) -> None:
        if not self._dialog.is_whole:
            toast(self._dialog, _("The chart is not ready yet."))
            return
        start, kinds = documents() / "blackjack-chart.pdf", "PDF (*.pdf);;PNG (*.png)"
        pick_file(self._dialog, _("Save the chart as"), start, kinds, self._draw, saving=True)

    def _draw(self, path: Path) -> None:
        dialog, form = self._dialog, _FORMS.get(path.suffix.lower())
        if form is None:
            self.tell_failed(_("its name must end in .pdf or .png"))
            return
        assert dialog.chart.chart
        shown = dialog.chart.chart, dialog.chart.indices, dialog.system
        self.page_drawn.emit(path, form(ChartPage(self._title, dialog.terms, self._rules, *shown)))
