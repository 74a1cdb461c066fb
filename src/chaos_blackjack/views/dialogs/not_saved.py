"""Why a move or a change did not happen."""

from pathlib import Path

from chaos_blackjack.language import _
from chaos_blackjack.views.dialogs.base import Notice


class NotSavedNotice(Notice):
    def __init__(self, reason: str, folder: Path) -> None:
        text = _(
            "That could not be saved, so it has not happened: {reason}.\n\n"
            "Nothing is lost. Put it right and try again. The save is in {folder}"
        )
        super().__init__(_("Not saved"), text.format(reason=reason, folder=folder))
