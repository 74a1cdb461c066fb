"""What the table says about each hand and seat, and which cards decided the round."""

from chaos_blackjack.engine.events import Reason, Result
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.money import chips_text, signed_text
from chaos_blackjack.engine.picture import HandPicture, Picture
from chaos_blackjack.engine.rules import INSURANCE_PAYS, Rules
from chaos_blackjack.engine.settlement import highest_card
from chaos_blackjack.models.table import SeatModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.table.lettering import amount_forms
from chaos_blackjack.views.table.plates import Plaque, Plate
from chaos_blackjack.words import narration

_RESULTS = {Result.WIN: "Win", Result.LOSE: "Lose", Result.PUSH: "Push"}
_SHORT_REASONS = {Reason.MORE_CARDS: "More cards", Reason.HIGH_CARD: "Highest card"}


def table_lettering(rules: Rules) -> tuple[str, str]:
    """The payouts, and the dealer's rule."""
    name = "Any 21" if rules.any_21_is_blackjack else narration.blackjack_name(rules)
    payouts = [f"{name} pays {rules.blackjack_pays}"]
    if rules.trick_cards:
        payouts.append(f"{narration.trick_name(rules)} pays {rules.trick_pays}")
    if rules.peek:
        payouts.append(f"Insurance pays {INSURANCE_PAYS}")
    dealer = f"Dealer draws to {rules.dealer_stands_on}"
    if rules.dealer_chases:
        dealer += " and chases your total"
    elif rules.dealer_bust_over > 21:
        dealer += f" and busts only above {rules.dealer_bust_over}"
    elif rules.ties:
        dealer += f" and {'loses' if rules.ties > 0 else 'wins'} ties"
    elif rules.dealer_stands_on == 17:
        dealer += f" and {'hits' if rules.dealer_hits_soft_17 else 'stands on'} soft 17"
    return "  ·  ".join(payouts), dealer


def total_plate(hand: HandPicture, rules: Rules, active: bool = False, owner: str = "") -> Plate:
    total = str(hand.total)
    if hand.status is Status.BUST:
        return Plate((total,), ("bust",), theme.LOSS)
    if hand.status is Status.TRICK:
        return Plate((total,), ("trick",), theme.GOLD)
    if hand.status is Status.SURRENDERED:
        return Plate((total,), ("surrendered", "gave up"))
    if hand.blackjack and rules.ends_turn_on_21:
        return Plate((total,), (narration.blackjack_name(rules), "BJ"), theme.GOLD)
    held = narration.held_text(hand, rules)
    forms = (held, held.replace("soft ", "s"))
    return Plate(forms, (owner,) if owner else (), active=active)


def result_plate(hand: HandPicture, picture: Picture, rules: Rules) -> Plate | None:
    if hand.settled is None:
        return None
    _, _, result, reason, net = hand.settled
    word = _RESULTS[result]
    nets = [("+" if net > 0 else "") + form for form in amount_forms(net)] if net else [""]
    headline = (
        *(f"{hand.total} · {word} {form}".strip() for form in nets),
        *(f"{hand.total} · {form or word}" for form in nets),
        nets[-1] or word,
    )
    why = narration.reason_text(hand.settled, picture, rules)
    short = _SHORT_REASONS.get(reason, reason.capitalize())
    if reason is Reason.TOTAL or (reason is Reason.BUST and result is Result.WIN):
        short = f"Dealer {picture.dealer.total}"
    return Plate(headline, (why, short, short.replace("Dealer", "v")), theme.net_colour(net))


def plaque(seat: SeatModel) -> Plaque:
    shown, score = seat.picture, seat.score
    if shown.insurance:
        note = f"Insured {chips_text(shown.insurance)}"
    elif shown.insurance_net:
        note = f"Insurance {signed_text(shown.insurance_net)}"
    elif shown.sitting_out:
        note = "Sitting out"
    elif score:
        note = f"W{score.wins} L{score.losses} D{score.draws}"
    else:
        note = "" if seat.player.human else "Bot"
    forms = amount_forms(shown.purse)
    name = seat.player.label
    names = (name,) if seat.player.human else (name, name.split()[-1])
    return Plaque(names, seat.player.patron, forms[:2], note, seat.active_hand is not None)


def deciding_cards(picture: Picture) -> set[int]:
    """The serials of the cards to light: the winning hand, or the one card that settled it."""
    lit = set()
    for hand in (hand for seat in picture.seats for hand in seat.hands):
        if hand.settled is None or hand.settled.result is Result.PUSH:
            continue
        won = hand.settled.result is Result.WIN
        winner, loser = (hand, picture.dealer) if won else (picture.dealer, hand)
        if hand.settled.reason is Reason.BUST:
            lit.add(loser.laid[-1].serial)
        elif hand.settled.reason is Reason.HIGH_CARD:
            lit.add(winner.laid[winner.cards.index(highest_card(winner.cards))].serial)
        elif hand.settled.reason is not Reason.SURRENDER:
            lit.update(laid.serial for laid in winner.laid)
    return lit
