"""Nothing on the table is clipped or overlaps, at any size."""

from itertools import combinations

import pytest
from driver import seat_people
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QWidget

from chaos_blackjack.views import theme
from chaos_blackjack.views.table.layout import Head, Layout
from chaos_blackjack.views.table.lettering import amount_forms
from chaos_blackjack.views.table.plates import Pile

# The room for the table in windows from 960×600 to 4K, with and without the side panel.
ROOMS = [
    (700, 470),
    (960, 470),
    (1076, 624),
    (1366, 624),
    (1920, 864),
    (3840, 1728),
    (960, 1500),
    (3000, 470),
]


def around(spots):
    box = QRectF()
    for spot in spots:
        box = box.united(spot.rect)
    return box


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize(
    "hands", [[1], [4], [1, 2], [1] * 4, [1] * 7, [1, 4, 1, 2, 1, 3, 1], [4] * 7]
)
@pytest.mark.parametrize("cards", [2, 5, 10])
def test_nothing_overlaps_and_every_index_shows(room, hands, cards):
    layout = Layout(*room, len(hands), 0.9)
    dealer = layout.fan(layout.dealer, cards)
    things = [around(dealer), layout.dealer_plate(dealer)]
    things += [Pile.around(spot.rect, layout.unit, True) for spot in (layout.shoe, layout.tray)]
    for seat in layout.seats(hands):
        things.append(seat.plaque)
        for hand in seat.hands:
            spots = layout.fan(hand.cards, cards)
            things += [around(spots), hand.plate, hand.chips]
            for under, over in combinations(spots, 2):
                index = QRectF(under.rect.topLeft(), under.rect.size() * 0.26)
                index.setHeight(under.height * 0.33)
                assert not index.intersects(over.rect)
    assert all(QRectF(0, 0, *room).contains(thing) for thing in things)
    assert not [pair for pair in combinations(things, 2) if pair[0].intersects(pair[1])]


@pytest.mark.parametrize("room", [(640, 370), (900, 370), *ROOMS])
@pytest.mark.parametrize("hands", [[1], [4], [1] * 4, [1] * 7, [1, 4, 1, 2, 1, 3, 1]])
@pytest.mark.parametrize("count", [2, 10])
def test_neither_the_figure_nor_any_words_cover_a_card(room, hands, count):
    check_the_head(room, hands, count)


@pytest.mark.parametrize("hands", [[1], [4]])
def test_nor_in_the_narrowest_trial(hands):
    check_the_head((460, 370), hands, 5)


def check_the_head(room, hands, count):
    for head, tray in (Head.SERVANT, True), (Head.SERVANT, False), (Head.CHAMPION, False):
        layout = Layout(*room, len(hands), 0.9, head, tray=tray)
        dealer, piles = layout.dealer_fan(count), [layout.shoe, layout.tray][: 1 + tray]
        cards = [around(dealer), *(pile.rect for pile in piles)]
        seated = [hand for seat in layout.seats(hands) for hand in seat.hands]
        cards += [around(layout.fan(hand.cards, count)) for hand in seated]
        for place in filter(QRectF.isValid, (layout.figure, layout.speech, layout.aside)):
            assert QRectF(0, 0, *room).contains(place)
            assert not [card for card in cards if card.intersects(place)]
        if layout.figure.isValid():
            things = [around(dealer), layout.dealer_plate(dealer)]
            things += [Pile.around(pile.rect, layout.unit, tray) for pile in piles]
            assert all(QRectF(0, 0, *room).contains(thing) for thing in things)
            assert not [pair for pair in combinations(things, 2) if pair[0].intersects(pair[1])]


@pytest.mark.parametrize("room", [(460, 370), (878, 596), (1300, 864)])
def test_a_servant_costs_the_cards_nothing_and_a_champion_is_larger(room):
    nobody, servant, champion = (Layout(*room, 1, 0.9, head, tray=False) for head in Head)
    assert servant.card_height == nobody.card_height
    assert champion.figure.height() > servant.figure.height() > 0
    assert champion.figure.height() > 1.4 * champion.card_height


def test_a_servant_gives_way_in_a_narrow_room():
    assert Layout(460, 370, 1, 0.9, Head.SERVANT, tray=True).figure.isEmpty()


def test_cards_grow_when_few_seats_are_taken():
    assert Layout(1366, 624, 1, 1).card_height > 1.25 * Layout(1366, 624, 7, 1).card_height


def test_a_shortened_amount_is_never_rounded_up():
    assert amount_forms(199_999_999_900) == ("1,999,999,999", "1.9B", "1B")
    assert amount_forms(-125_000) == ("−1,250", "−1.2K", "−1K")


@pytest.mark.parametrize("ground", [theme.NIGHT, theme.STONE, theme.RAISED])
def test_text_has_contrast(ground):
    def luminance(name):
        parts = QColor(name).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    inks = [theme.BONE, theme.ASH, theme.GOLD, theme.BRASS, theme.WIN, theme.LOSS]
    for ink in (*inks, *theme.GOD_COLOURS.values()):
        assert luminance(ink) / luminance(ground) >= 4.5


@pytest.mark.parametrize("size", [(960, 600), (1366, 768), (2560, 1440)])
@pytest.mark.parametrize(
    "route",
    [
        [],
        ["Gallery"],
        ["Settings"],
        ["Casino options"],
        ["Profiles…"],
        ["Profiles…", "New profile…"],
        ["Sit down at the Casino table"],
        ["Sit down at the Casino table", "All in", "Place bet"],
        ["Sit down at the Casino table", "Place bet", "Hit"],
        ["Sit down at the Casino table", "Rules"],
    ],
    ids=" > ".join,
)
def test_every_control_is_whole_and_named(open_game, folders, size, route):
    seat_people(folders, "W" * 32, purse=10**9, bots=True)
    game = open_game(cards="TS 2D 2C 2H 3S 3D 3C 9D 9H")
    game.window.resize(*size)
    game.settle()
    for name in route:
        game.click(name)
    for widget in (game.window.dialog or game.page).findChildren(QWidget):
        if widget.isVisible() and widget.focusPolicy().value & 1 and not widget.focusProxy():
            words = widget.text() if isinstance(widget, QAbstractButton) else ""
            assert widget.accessibleName() or words, widget
            assert widget.visibleRegion().boundingRect().size() == widget.size() or not words
            assert widget.width() >= widget.minimumSizeHint().width() or not words, words


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("cards", range(2, 12))
def test_no_card_hides_the_badge_of_a_mark(room, cards):
    layout = Layout(*room, 1, 0.9)
    for area in (layout.dealer, *(hand.cards for hand in layout.seats([4])[0].hands)):
        for under, over in combinations(layout.fan(area, cards, marked=True), 2):
            corner = QRectF(under.rect.topLeft(), under.rect.size() * 0.26)
            corner.setHeight(under.height * 376 / 700)  # the foot of the badge's plaque
            assert not corner.intersects(over.rect)
