"""What the table says about each hand and seat, and which cards decided the round."""

from collections.abc import Iterator

from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.money import chips_text, signed_text
from chaos_blackjack.engine.picture import HandPicture, Picture
from chaos_blackjack.engine.result import Reason, Result
from chaos_blackjack.engine.rules import INSURANCE_PAYS, Rules
from chaos_blackjack.engine.settlement import highest_card
from chaos_blackjack.language import N_, _, pgettext
from chaos_blackjack.models.table import SeatModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.table.lettering import amount_forms
from chaos_blackjack.views.table.plates import Plaque, Plate
from chaos_blackjack.words import narration

_RESULTS = {Result.WIN: N_("Win"), Result.LOSE: N_("Lose"), Result.PUSH: N_("Push")}
_PAID_RESULTS = {
    Result.WIN: N_("Win {amount}"),
    Result.LOSE: N_("Lose {amount}"),
    Result.PUSH: N_("Push {amount}"),
}
_SHORT_REASONS = {
    Reason.BUST: N_("Bust"),
    Reason.BLACKJACK: N_("Blackjack"),
    Reason.TRICK: N_("Trick"),
    Reason.SURRENDER: N_("Surrender"),
    Reason.MORE_CARDS: N_("More cards"),
    Reason.HIGH_CARD: N_("Highest card"),
}


def table_lettering(rules: Rules) -> tuple[str, str]:
    """The payouts and limits; the dealer's rule, and any house rule that is not the usual one."""
    name = _("Any 21") if rules.any_21_is_blackjack else narration.blackjack_name(rules)
    payouts = [narration.pays_text(name, rules.blackjack_pays)]
    if rules.trick_cards:
        payouts.append(narration.pays_text(narration.trick_name(rules), rules.trick_pays))
    if rules.insurance:
        payouts.append(_("Insurance pays {odds}").format(odds=INSURANCE_PAYS))
    dealer = _dealer_rule(rules).format(total=rules.dealer_stands_on, limit=rules.dealer_bust_over)
    return "  ·  ".join([*payouts, *_limits(rules)]), "  ·  ".join([dealer, *_house_rules(rules)])


def _limits(rules: Rules) -> Iterator[str]:
    least, most = chips_text(rules.min_bet), chips_text(rules.max_bet)
    if rules.min_bet and rules.max_bet:
        yield _("Bets {least} to {most}").format(least=least, most=most)
    elif rules.min_bet:
        yield _("Bets from {least}").format(least=least)
    elif rules.max_bet:
        yield _("Bets up to {most}").format(most=most)


def _house_rules(rules: Rules) -> Iterator[str]:
    if not rules.hole_card:
        yield _("No hole card")
    if totals := rules.double_totals:
        yield _("Double {least}–{most}").format(least=totals[0], most=totals[-1])
    if rules.resplit_aces:
        yield _("Resplit Aces")


def _dealer_rule(rules: Rules) -> str:
    if rules.dealer_chases:
        return _("Dealer draws to {total} and chases your total")
    if rules.dealer_bust_over > 21:
        return _("Dealer draws to {total} and busts only above {limit}")
    if rules.ties > 0:
        return _("Dealer draws to {total} and loses ties")
    if rules.ties < 0:
        return _("Dealer draws to {total} and wins ties")
    if rules.dealer_stands_on != 17:
        return _("Dealer draws to {total}")
    if rules.dealer_hits_soft_17:
        return _("Dealer draws to {total} and hits soft 17")
    return _("Dealer draws to {total} and stands on soft 17")


def total_plate(hand: HandPicture, rules: Rules, active: bool = False, owner: str = "") -> Plate:
    total = str(hand.total)
    if hand.status is Status.BUST:
        return Plate((total,), (_("bust"),), theme.LOSS)
    if hand.status is Status.TRICK:
        return Plate((total,), (_("trick"),), theme.GOLD)
    if hand.status is Status.SURRENDERED:
        return Plate((total,), (_("surrendered"), _("gave up")))
    if hand.blackjack and rules.ends_turn_on_21:
        return Plate((total,), (narration.blackjack_name(rules), _("BJ")), theme.GOLD)
    held = narration.held_text(hand, rules)
    short = (
        pgettext("initial", "s{total}").format(total=total)
        if narration.is_called_soft(hand, rules)
        else held
    )
    return Plate((held, short), (owner,) if owner else (), active=active)


def result_forms(result: Result, net: int) -> list[str]:
    if not net:
        return [_(_RESULTS[result])]
    amounts = [f"+{form}" if net > 0 else form for form in amount_forms(net)]
    return [*(_(_PAID_RESULTS[result]).format(amount=amount) for amount in amounts), *amounts]


def result_plate(hand: HandPicture, picture: Picture, rules: Rules) -> Plate | None:
    if hand.settled is None:
        return None
    result, reason, net = hand.settled.result, hand.settled.reason, hand.settled.net
    results = result_forms(result, net)
    headline = (*(f"{hand.total} · {each}" for each in results), results[-1])
    if reason is Reason.TOTAL or (reason is Reason.BUST and result is Result.WIN):
        forms = (_("Dealer {total}"), _("v {total}"))
        short = [form.format(total=picture.dealer.total) for form in forms]
    else:
        short = [_(_SHORT_REASONS[reason])]
    why = narration.reason_text(hand.settled, picture, rules)
    return Plate(headline, (why, *short), theme.net_colour(net))


def plaque(seat: SeatModel) -> Plaque:
    shown, score = seat.picture, seat.score
    if shown.insurance:
        note = _("Insured {chips}").format(chips=chips_text(shown.insurance))
    elif shown.insurance_net:
        note = _("Insurance {amount}").format(amount=signed_text(shown.insurance_net))
    elif shown.sitting_out:
        note = _("Sitting out")
    elif score:
        note = _("W{wins} L{losses} D{draws}").format(**score._asdict())
    else:
        note = "" if seat.player.human else _("Bot")
    forms = amount_forms(shown.purse)
    names = (seat.player.label, seat.player.short_label)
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
