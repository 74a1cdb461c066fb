"""Choosing which boon to give up, when every slot is full."""

from collections.abc import Callable
from functools import partial

from chaos_blackjack.campaign.affinity import Affinity, affinity
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import standing
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.language import _
from chaos_blackjack.views.ascension.boons import described
from chaos_blackjack.views.ascension.key_tag import KeyTag
from chaos_blackjack.views.ascension.selection import Selector, numbered
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.widgets import (
    Tile,
    column,
    row,
)
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_name, bend_text
from chaos_blackjack.words.holdings import note_on


class _HeldBoon(Tile):
    def __init__(self, boon: Bend, note: str, action: Callable[[], object], key: Action | None):
        self._give_up = KeyTag(_("Give up"))
        face = row((described(boon, note, side=40), 1), self._give_up, margin=(8, 3))
        super().__init__(_("Give up {boon}").format(boon=bend_name(boon.id)), face, action, key)
        self.setAccessibleDescription(f"{bend_text(boon)} {note}".strip())

    def show_cap(self, text: str) -> None:
        self._give_up.show_cap(text, self._selected)


def _note(run: Run, boon: Bend, suits: Affinity) -> str:
    """What giving it up would lose."""
    chips = run.record.earning(boon.id).chips
    notes = (
        note_on(boon, standing(run)),
        _("Has earned {chips}").format(chips=chips_text(chips)) if chips else "",
        _("Goes well with it") if boon.id in suits.allies else "",
        _("Clashes with it") if boon.id in suits.clashes else "",
    )
    return " · ".join(filter(None, notes))


class ReplaceDialog(Sheet):
    def __init__(self, run: Run, new: Bend, give_up: Callable[[str], object]) -> None:
        super().__init__(_("Every slot is full"), 860)
        self._give_up = give_up
        self.setAccessibleDescription(
            _("Choose a boon to give up for {boon}.").format(boon=bend_name(new.id))
        )
        suits = affinity(run, new)
        self.tiles = tiles = [
            _HeldBoon(boon, _note(run, boon, suits), partial(self._choose, boon.id), key)
            for boon, key in numbered(run.boons)
        ]
        newcomer = described(new, _("It takes the place of the one that you give up."))
        self.fill(newcomer, column(*tiles, gap=4))
        Selector(self, tiles)
        self.add_button(_("Cancel"), self.reject, "primary")

    def _choose(self, boon: str) -> None:
        self.accept()
        self._give_up(boon)
