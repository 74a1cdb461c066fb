from collections import Counter
from itertools import permutations

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import DECK, parse_cards
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.round import begin, step
from chaos_blackjack.engine.rules import CASINO, CHAOS, casino
from chaos_blackjack.engine.shoe import Shoe, fresh_seed, new_shoe, shuffled
from chaos_blackjack.engine.state import Phase


def chi_squared(counts, cells, expected):
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_every_order_of_five_things_is_equally_likely():
    orders = list(permutations(range(5)))
    counts = Counter(shuffled(range(5), str(key)) for key in range(400 * len(orders)))
    assert 76 < chi_squared(counts, orders, 400) < 173  # the middle 99.8% at 119 degrees


def test_every_card_is_equally_likely_in_every_place():
    counts = Counter()
    for seed in range(52 * 100):
        counts.update(enumerate(new_shoe(CHAOS, seed).cards))
    cells = [(place, card) for place in range(52) for card in DECK]
    assert 2420 < chi_squared(counts, cells, 100) < 2890  # about 52 × 51, give or take 3 sigma


def test_a_seed_gives_this_order_in_every_release():
    assert " ".join(map(str, new_shoe(CHAOS, 1).cards[:8])) == "8H QD 9C KC 6D KD 2D 3S"
    assert fresh_seed() != fresh_seed()


def test_one_deck_is_shuffled_before_every_round():
    used = new_shoe(CHAOS, 1)._replace(dealt=4)
    again = used.for_next_round(CHAOS)
    assert (again.dealt, again.discarded) == (0, 0)
    assert again.cards != used.cards


def test_the_casino_shoe_lasts_until_the_cut_card():
    shoe = new_shoe(CASINO, 1)
    assert shoe._replace(dealt=233).for_next_round(CASINO)[:5] == (shoe.cards, 1, 0, 233, 233)
    assert shoe._replace(dealt=234).for_next_round(CASINO).dealt == 0


def test_an_emptied_shoe_deals_on_from_the_discards_and_is_then_shuffled():
    rules = casino(decks=1)
    last = parse_cards("2S 2H TD 2D 2C 7C AS AH AD AC 3S 3H 3D 3C")
    discards = tuple(card for card in DECK if card not in last)
    state, events = begin(rules, Shoe(discards + last, seed=1, dealt=38), [1000, 1000])
    while state.phase is not Phase.OVER:
        state, more = step(state, Bet(100) if state.phase is Phase.BETTING else Move.HIT)
        events += more
    assert [event.cards for event in events if isinstance(event, ev.Refilled)] == [38]
    dealt = [card for seat in state.seats for card in seat.hands[0].cards] + [*state.dealer.cards]
    assert len(set(dealt)) == len(dealt) > len(last)
    assert state.shoe.for_next_round(rules).dealt == 0
