"""The table of an exam."""

from chaos_blackjack.engine.events import Closed, Event, Opened
from chaos_blackjack.engine.picture import Picture
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.words import blind


class BlindTableModel(TableModel):
    blind = True

    def describe(self, event: Event, picture: Picture) -> str:
        labels = [seat.player.label for seat in self.seats]
        return blind.event_text(event, picture, self.rules, labels)

    def sweep(self) -> None:
        """Show the round's cards in the tray, without the shuffle that may be due."""
        shoe, purses = self.picture.shoe, tuple(seat.purse for seat in self.picture.seats)
        swept = Opened(purses, shoe.size, shoe.size - shoe.left, shoe.cut_card)
        self.jump_to([swept, Closed()])
