"""Offerings for sale, those that are carried, and being purified."""

from itertools import zip_longest

from chaos_blackjack.campaign.offerings import MOST_OFFERINGS
from chaos_blackjack.campaign.run import Act, Buy, Run
from chaos_blackjack.campaign.shrine import after, offering_cost, purify_cost
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.altar import Altar, ShrinePage
from chaos_blackjack.views.ascension.offer_card import OfferCard
from chaos_blackjack.views.ascension.parts import bend_colour
from chaos_blackjack.views.widgets import STRETCH, Art, Frame, Label, column, row
from chaos_blackjack.words.actions import CHOICES
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text
from chaos_blackjack.words.shrine import consequences, price_text


class _Pocket(Frame):
    def __init__(self) -> None:
        self._icon = Art("emblems/star", 36)
        self._name, self._text = Label(role="name", wrap=True), Label(role="note", wrap=True)
        words = column(STRETCH, self._name, self._text, STRETCH, gap=0)
        super().__init__(row(self._icon, (words, 1), margin=(8, 4)), "panel", height=58, grows=True)

    def hold(self, offering: Bend | None) -> None:
        self._icon.setVisible(offering is not None)
        if offering:
            self._icon.show_picture(bend_art(offering.id))
            name = _("You carry: {offering}").format(offering=bend_name(offering.id))
            self._name.tint(bend_colour(offering.id)).setText(name)
            self._text.setText(bend_text(offering))
        else:
            self._name.tint(theme.ASH).setText(_("An empty pocket"))
            self._text.setText(_("An offering is carried into trials, and works once."))


class MarketPage(ShrinePage):
    def __init__(self, altar: Altar, run: Run) -> None:
        self._altar = altar
        # One that is sold keeps its place, so that a second click cannot buy its neighbour.
        self._wares = {
            ware: altar.add(OfferCard(key, terse=True))
            for ware, key in zip(run.stock.wares, CHOICES[:-1], strict=False)
        }
        self._purify = altar.add(OfferCard(CHOICES[len(self._wares)], terse=True))
        self._pockets = [_Pocket() for _ in range(MOST_OFFERINGS)]
        cards = row(*((card, 1) for card in (*self._wares.values(), self._purify)))
        super().__init__(column((cards, 1), row(*((each, 1) for each in self._pockets)), gap=6))

    def follow(self, run: Run) -> None:
        for ware, card in self._wares.items():
            self._offer(card, run, ware)
        self._offer_to_purify(run)
        for pocket, offering in zip_longest(self._pockets, run.offerings):
            pocket.hold(offering)

    def _offer(self, card: OfferCard, run: Run, ware: Bend) -> None:
        name, price = bend_name(ware.id), price_text(offering_cost(run))
        when = _("Used on a hand") if ware.acts_on_a_hand else _("Used before a bet")
        deed = _("Buy for {cost}").format(cost=price) if ware in run.stock.wares else _("Sold")
        card.show_face(when, bend_art(ware.id), name, bend_colour(ware.id))
        card.setAccessibleName(_("Buy {offering} for {cost}").format(offering=name, cost=price))
        self._altar.offer(card, Buy(ware.id), card.show_words(bend_text(ware), deed))

    def _offer_to_purify(self, run: Run) -> None:
        card, price = self._purify, price_text(purify_cost(run))
        text = _("Shed a point of corruption. At {most} you become a spawn.").format(most=SPAWNING)
        deed = _("Purify for {cost}").format(cost=price)
        card.show_face(_("Done at once"), "boons/corruption", _("Purification"), theme.BONE)
        card.setAccessibleName(deed)
        spoken = card.show_words(text, deed, consequences(run, after(run, Act.PURIFY)))
        self._altar.offer(card, Act.PURIFY, spoken)
