"""The boons on offer at the shrine."""

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.run import Act, Run, Take
from chaos_blackjack.campaign.shrine import SKIP_SPOILS, after, reroll_cost
from chaos_blackjack.engine.effects import Bend, Rarity
from chaos_blackjack.language import _
from chaos_blackjack.views.ascension.altar import Altar, ShrinePage
from chaos_blackjack.views.ascension.offer_card import OfferCard
from chaos_blackjack.views.ascension.parts import bend_colour
from chaos_blackjack.views.widgets import STRETCH, Button, column, row
from chaos_blackjack.words.actions import CHOICES, Action
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text
from chaos_blackjack.words.shrine import advice, boon_kind, consequences, idle_edits, price_text


class OffersPage(ShrinePage):
    def __init__(self, altar: Altar) -> None:
        self._altar = altar
        self.cards = [altar.add(OfferCard(key)) for key in CHOICES[:4]]
        self._reroll = altar.add(Button("", key=Action.REROLL))
        gain = _("Skip, and gain {spoils}").format(spoils=price_text(SKIP_SPOILS))
        self._skip = altar.add(Button(gain, key=Action.SKIP_BOONS))
        cards = row(*((card, 1) for card in self.cards))
        super().__init__(column((cards, 1), row(STRETCH, self._reroll, self._skip, STRETCH), gap=6))

    def follow(self, run: Run) -> None:
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(run.offers))
        for card, boon in zip(self.cards, run.offers, strict=False):
            self._offer(card, run, boon)
        self._reroll.set_label(_("Reroll for {spoils}").format(spoils=price_text(reroll_cost(run))))
        self._altar.offer(self._reroll, Act.REROLL)
        self._altar.offer(self._skip, Act.SKIP)

    def _offer(self, card: OfferCard, run: Run, boon: Bend) -> None:
        name, take = bend_name(boon.id), Take(boon.id)
        rarity = BOONS[boon.id].rarity if boon.id in BOONS else Rarity.COMMON
        card.show_face(boon_kind(run, boon), bend_art(boon.id), name, bend_colour(boon.id), rarity)
        then = after(run, take)
        at_once = (*consequences(run, then), *idle_edits(run, then, boon))
        spoken = card.show_words(bend_text(boon), _("Take it"), at_once, advice(run, boon))
        card.setAccessibleName(_("Take {boon}").format(boon=name))
        self._altar.offer(card, take, spoken)
