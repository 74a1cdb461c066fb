"""Choosing which boon or offering to give up, when there is no room for another."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from chaos_blackjack.campaign.affinity import Affinity, affinity
from chaos_blackjack.campaign.gifts import chosen
from chaos_blackjack.campaign.legal import Acquiring, ways_to
from chaos_blackjack.campaign.run import Buy, Run, RunCommand, Take
from chaos_blackjack.campaign.trials import standing
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.language import _
from chaos_blackjack.views.ascension.boons import described
from chaos_blackjack.views.ascension.key_tag import KeyTag
from chaos_blackjack.views.ascension.selection import Selector, numbered
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.overlays import open_sheet
from chaos_blackjack.views.widgets import Tile, column, row
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import bend_name, bend_text
from chaos_blackjack.words.holdings import note_on, when_offered


def make_room(
    view: QWidget, run: Run, command: RunCommand, then: Callable[[RunCommand], object]
) -> None:
    """Hands the command on, but first asks what to give up if it needs the room."""
    ways = ways_to(run, command) if isinstance(command, Acquiring) else ()
    if ways and ways[0].replacing:
        open_sheet(view, ReplaceDialog(run, ways, then))
    else:
        then(command)


class _Held(Tile):
    def __init__(self, bend: Bend, note: str, action: Callable[[], object], key: Action | None):
        self._give_up = KeyTag(_("Give up"))
        face = row((described(bend, note, side=40), 1), self._give_up, margin=(8, 3))
        super().__init__(_("Give up {boon}").format(boon=bend_name(bend.id)), face, action, key)
        self.setAccessibleDescription(f"{bend_text(bend)} {note}".strip())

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


def _newcomer(run: Run, way: Acquiring) -> Bend:
    if isinstance(way, Take):
        return next(offer for offer in run.offers if offer.id == way.boon)
    if isinstance(way, Buy):
        return next(ware for ware in run.stock.wares if ware.id == way.offering)
    return chosen(run, way.choice).offerings[-1]


class ReplaceDialog(Sheet):
    def __init__(
        self, run: Run, ways: Sequence[Acquiring], then: Callable[[Acquiring], object]
    ) -> None:
        new = _newcomer(run, ways[0])
        if isinstance(ways[0], Take):
            title, ask = _("Every slot is full"), _("Choose a boon to give up for {boon}.")
            suits = affinity(run, new)
            held = {boon.id: (boon, _note(run, boon, suits)) for boon in run.boons}
        else:
            title, ask = _("Make room for it"), _("Choose an offering to give up for {boon}.")
            held = {each.id: (each, when_offered(each)) for each in run.offerings}
        super().__init__(title, 860)
        self.setAccessibleDescription(ask.format(boon=bend_name(new.id)))
        self.tiles: list[Tile] = [
            _Held(*held[way.replacing or ""], partial(self._choose, partial(then, way)), key)
            for way, key in numbered(ways)
        ]
        newcomer = described(new, _("It takes the place of the one that you give up."))
        self.fill(newcomer, column(*self.tiles, gap=4))
        Selector(self, self.tiles)
        self.add_button(_("Cancel"), self.reject, "primary")

    def _choose(self, replace: Callable[[], object]) -> None:
        self.accept()
        replace()
