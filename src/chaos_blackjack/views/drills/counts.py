"""Cards to count and trays to judge, on the desk."""

from collections.abc import Sequence

from chaos_blackjack.engine.cards import DECK, Card
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.odds.counting import System, tag
from chaos_blackjack.views.coach.spread import CardRow
from chaos_blackjack.views.drills.desk import Desk
from chaos_blackjack.views.table.tray import Tray
from chaos_blackjack.words.coach import count_text
from chaos_blackjack.words.drills import counts
from chaos_blackjack.words.drills.numbers import Quantity
from chaos_blackjack.words.drills.progress import paragraphs, seconds_text
from chaos_blackjack.words.indices import SYSTEM_NAMES

_LONGEST_ROW = 4


def ask_running(desk: Desk, cards: Sequence[Card], system: System, start: int | None) -> None:
    """`start` is given for a fresh shoe."""
    habit = _("Carry the count from one lot to the next. More cards come while you keep it right.")
    desk.say(_(SYSTEM_NAMES[system]), paragraphs(counts.tags_text(system), habit))
    desk.ask_number(counts.running_question(start), Quantity.COUNT)
    desk.lay_out(*map(CardRow, _rows(cards)))


def mark_running(
    desk: Desk, cards: Sequence[Card], system: System, running: int, answer: float
) -> None:
    note = paragraphs(counts.tags_text(system), counts.change_text(cards, system, running))
    desk.mark(answer == running, counts.running_answer(running, answer), note)
    desk.lay_out(*(CardRow(part, tags=_tags(part, system)) for part in _rows(cards)))


def offer_countdown(desk: Desk, system: System, at_once: int, best: float | None) -> None:
    desk.say(_(SYSTEM_NAMES[system]), counts.countdown_note(system, best))
    desk.offer(_("Count down one deck from 0, against the clock."), _("Start"))
    desk.lay_out(CardRow((None,) * at_once))


def show_turned(desk: Desk, cards: Sequence[Card], left: int, seconds: float) -> None:
    desk.say(seconds_text(seconds), "")
    to_come = ngettext("{cards} card to come", "{cards} cards to come", left).format(cards=left)
    desk.lay_out(CardRow(cards))  # first, so that a screen reader need not be heard out
    desk.offer(to_come if left else _("That is the last."), _("Next"), hurried=True)


def show_clock(desk: Desk, seconds: float) -> None:
    desk.verdict.setText(seconds_text(seconds))


def ask_countdown(desk: Desk, held: int, seconds: float) -> None:
    desk.say(seconds_text(seconds), _("The time stands if your count is right."))
    desk.ask_number(_("What is the running count of the cards that you saw?"), Quantity.COUNT)
    desk.lay_out(CardRow((None,) * held, _("Held back")))


def mark_countdown(
    desk: Desk,
    held: Sequence[Card],
    system: System,
    running: int,
    answer: float,
    *,
    seconds: float,
    best: float | None,
) -> None:
    """`best` is the time to beat."""
    right = answer == running
    note = paragraphs(counts.time_text(right, seconds, best), counts.proof_text(held, system))
    desk.mark(right, counts.running_answer(running, answer), note)
    desk.lay_out(CardRow(held, tags=_tags(held, system)))


def ask_decks(desk: Desk, decks: int, unseen: int) -> None:
    desk.say(_("Decks left"), counts.tray_note())
    desk.ask_number(_("How many decks are left to deal, to the nearest half?"), Quantity.DECKS)
    desk.lay_tray(_tray(decks, unseen), counts.shoe_label(decks))


def mark_decks(desk: Desk, decks: int, unseen: int, answer: float, right: bool) -> None:
    desk.mark(right, counts.decks_answer(unseen, answer, right), counts.tray_working(decks, unseen))


def ask_true_count(desk: Desk, decks: int, running: int, unseen: int, *, given: bool) -> None:
    heading = _("Running count {count}").format(count=count_text(running))
    desk.say(heading, paragraphs(counts.true_count_note(), "" if given else counts.tray_note()))
    question = counts.true_count_question(running, unseen if given else None)
    desk.ask_number(question, Quantity.COUNT)
    desk.lay_tray(_tray(decks, unseen), counts.shoe_label(decks))


def mark_true_count(
    desk: Desk, decks: int, running: int, unseen: int, answer: float, right: bool
) -> None:
    note = paragraphs(
        counts.true_count_working(running, unseen), counts.tray_working(decks, unseen)
    )
    desk.mark(right, counts.true_count_answer(running, unseen, answer, right), note)


def tell_no_true_count(desk: Desk, decks: int) -> None:
    desk.say(_("Not needed in KO"), counts.no_true_count_note(decks))
    desk.offer(_("KO has no true count: its bets and indices go by the running count."))
    desk.lay_out(CardRow((None, None, None)))


def _rows(cards: Sequence[Card]) -> list[Sequence[Card]]:
    half = (len(cards) + 1) // 2
    return [cards[:half], cards[half:]] if len(cards) > _LONGEST_ROW else [cards]


def _tags(cards: Sequence[Card], system: System) -> list[str]:
    return [count_text(tag(card, system)) for card in cards]


def _tray(decks: int, unseen: int) -> Tray:
    return Tray(decks * len(DECK) - unseen, decks)
