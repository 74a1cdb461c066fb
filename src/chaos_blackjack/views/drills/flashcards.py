"""An index's flashcard, on the desk."""

from chaos_blackjack.language import _
from chaos_blackjack.records.drills import Coverage, Flashcard, Marking
from chaos_blackjack.views.coach.spread import CardRow
from chaos_blackjack.views.drills.desk import Desk
from chaos_blackjack.views.drills.hands import ask_move, lay_hand
from chaos_blackjack.words.drills import flashcards, progress
from chaos_blackjack.words.drills.counts import playing_count_label
from chaos_blackjack.words.drills.numbers import Quantity


def ask_play(desk: Desk, card: Flashcard, count: int, coverage: Coverage) -> None:
    desk.say(playing_count_label(count, card.system), flashcards.note(card.system, coverage))
    ask_move(desk, card.seen, flashcards.play_question(card.seen, count, card.system))


def ask_index(desk: Desk, card: Flashcard, coverage: Coverage) -> None:
    desk.say(_("Name the index"), flashcards.note(card.system, coverage))
    desk.ask_number(flashcards.index_question(*card), Quantity.COUNT)
    lay_hand(desk, card.seen)


def mark_flashcard(desk: Desk, card: Flashcard, count: int | None, marking: Marking) -> None:
    """`count` is that at which the hand was played, if it was."""
    asked = "" if count is None else playing_count_label(count, card.system)
    note = progress.paragraphs(asked, progress.marking_note(marking))
    desk.mark(marking.right, flashcards.answer(card.entry, card.seen), note)


def tell_none_chosen(desk: Desk) -> None:
    desk.say(_("No indices"), _("Choose which indices to learn under Your method, in Study."))
    desk.offer(_("You have chosen no indices to learn for this game."))
    desk.lay_out(CardRow((None, None, None)))
