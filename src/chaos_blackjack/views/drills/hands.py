"""A hand to play, on the desk."""

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import _
from chaos_blackjack.records.drills import Coverage, Drill, Marking
from chaos_blackjack.records.grading import Grade
from chaos_blackjack.records.method import Method
from chaos_blackjack.views.coach.spread import CardRow
from chaos_blackjack.views.drills.desk import Desk
from chaos_blackjack.views.widgets import announce
from chaos_blackjack.words import coach
from chaos_blackjack.words.drills import hands, progress
from chaos_blackjack.words.narration import held_text


def ask_hand(desk: Desk, seen: Sight, drill: Drill, method: Method, coverage: Coverage) -> None:
    desk.say(_("Your move"), hands.hand_note(seen, drill, method, coverage))
    ask_move(desk, seen, hands.move_question(seen))


def mark_hand(desk: Desk, grade: Grade, move: Move, marking: Marking) -> None:
    _mark(desk, grade, move, marking.right, progress.marking_note(marking))


def ask_mistake(desk: Desk, grade: Grade, played: Move, method: Method) -> None:
    desk.say(_("Your move"), hands.mistake_note(grade, played, method))
    ask_move(desk, grade.seen, hands.move_question(grade.seen))


def mark_mistake(desk: Desk, grade: Grade, move: Move, marking: Marking, mended: bool) -> None:
    fate = _("This one is mended.") if mended else _("This one will come back.")
    _mark(
        desk, grade, move, marking.right, progress.paragraphs(progress.marking_note(marking), fate)
    )


def tell_nothing_to_mend(desk: Desk, method: Method) -> None:
    desk.say(_("Nothing to mend"), hands.nothing_to_mend_note(method))
    desk.offer(_("No mistakes are waiting."))
    desk.lay_out(CardRow((None, None, None)))


def ask_move(desk: Desk, seen: Sight, question: str) -> None:
    desk.offer(question, moves={move: coach.move_text(move, seen) for move in seen.moves})
    lay_hand(desk, seen)


def lay_hand(desk: Desk, seen: Sight) -> None:
    dealer = (seen.up, None) if seen.rules.hole_card else (seen.up,)
    held = _("You have {hand}").format(hand=held_text(seen.hand, seen.rules))
    desk.lay_out(CardRow(dealer, _("Dealer")), CardRow(seen.hand.cards, held))


def _mark(desk: Desk, grade: Grade, move: Move, right: bool, note: str) -> None:
    desk.mark(right, coach.verdict_text(grade, move), note)
    desk.figures.show_grade(grade, move)
    desk.figures.show()
    announce(desk, desk.figures.reason.text())
