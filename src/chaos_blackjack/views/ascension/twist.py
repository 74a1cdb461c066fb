"""Twist Fate's choices, each with what drawing its card would make of the hand, and pay."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from chaos_blackjack.campaign.prospects import prospect, prospects_unseen
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Twist
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.money import chips_text, signed_text
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.selection import Selector, numbered
from chaos_blackjack.views.dialogs.base import Dialog
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.widgets import STRETCH, Button, Line, column, row
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import short_name
from chaos_blackjack.words.narration import held_text


class TwistDialog(Dialog):
    def __init__(
        self, seen: Sight, twists: Sequence[Twist], then: Callable[[Twist], object]
    ) -> None:
        assert seen.next
        question = _("The next card is the {card}. If you were to draw:").format(
            card=seen.next.name
        )
        super().__init__(question)
        self._then = then
        choices, fates = row(STRETCH, gap=4, margin=(8, 0)), []
        for twist, key in numbered(twists):
            if twist.into:
                title = _("Make it {card}").format(card=short_name(twist.into))
                lines, share = (title, *_drawing(seen, twist.into)), 80
            else:
                lines, share = (_("Under the deck"), *_burying(seen)), 100
            fates.append(_FateButton(*lines, partial(self._choose, twist), key))
            choices.add((fates[-1], share))
        title = _("Leave it {card}").format(card=short_name(seen.next))
        self.first = _FateButton(title, *_drawing(seen, seen.next), self.reject, Action.PROCEED)
        choices.add((self.first, 100), STRETCH)
        self.setLayout(
            column(Line(question, "status", centred=True), choices, gap=3, margin=(0, 5))
        )
        self.selector = Selector(self, fates)

    def _choose(self, twist: Twist) -> None:
        self.accept()
        self._then(twist)


def _drawing(seen: Sight, card: Card) -> tuple[str, str, str]:
    """What it makes of the hand, what that pays, and the colour of that."""
    hand, net, rescued = prospect(seen, card)
    if hand.status is Status.BUST:
        return _("Busts"), _("Costs {chips}").format(chips=chips_text(-net)), theme.LOSS
    makes = _("Stays {total}") if rescued else _("Makes {total}")
    pays = _("Wins {amount}") if hand.status is Status.TRICK else _("A win pays {amount}")
    total = held_text(hand, seen.rules)
    return makes.format(total=total), pays.format(amount=signed_text(net)), theme.WIN


def _burying(seen: Sight) -> tuple[str, str, str]:
    wins, losses = prospects_unseen(seen)
    busts = ngettext("{busts} of {cards} busts", "{busts} of {cards} bust", len(losses)).format(
        busts=len(losses), cards=len(wins) + len(losses)
    )
    if wins:
        least, most = signed_text(wins[0]), signed_text(wins[-1])
        pays = _("A win pays {least}") if least == most else _("A win: {least} to {most}")
    else:
        least, most = chips_text(-losses[-1]), chips_text(-losses[0])
        pays = _("Costs {least}") if least == most else _("Costs {least} to {most}")
    return busts, pays.format(least=least, most=most), theme.WIN if wins else theme.LOSS


class _FateButton(Button):
    def __init__(
        self,
        title: str,
        makes: str,
        pays: str,
        colour: str,
        action: Callable[[], object],
        key: Action | None,
    ) -> None:
        super().__init__("", action, "move", key=key)
        self._title, self._makes, self._pays, self._colour = title, makes, pays, colour
        self.setAccessibleName(f"{title} · {makes} · {pays}")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMaximumWidth(theme.px(210))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(56))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = QRectF(self.rect()).adjusted(theme.px(8), theme.px(3), -theme.px(6), -theme.px(3))
        line = QRectF(room.x(), room.y(), room.width(), room.height() / 3)
        beside_cap = line.adjusted(0, 0, -theme.px(16 + 6 * len(self.cap)), 0)
        with QPainter(self) as painter:
            write(painter, line, [self._title], theme.px(14), theme.GOLD, bold=True, left=True)
            painter.translate(0, line.height())
            write(painter, beside_cap, [self._makes], theme.px(13), theme.BONE, left=True)
            painter.translate(0, line.height())
            write(painter, line, [self._pays], theme.px(13), self._colour, left=True)
