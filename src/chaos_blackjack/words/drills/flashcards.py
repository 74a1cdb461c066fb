"""An index's flashcard in words."""

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import _
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index
from chaos_blackjack.records.drills import Coverage
from chaos_blackjack.words import coach
from chaos_blackjack.words.drills.progress import coverage_text, paragraphs
from chaos_blackjack.words.indices import SYSTEM_NAMES


def note(system: System, coverage: Coverage) -> str:
    text = _(
        "An index is the count from which one move takes the place of another. "
        "These are the {system} indices that you have chosen to learn for this game."
    )
    return paragraphs(text.format(system=_(SYSTEM_NAMES[system])), coverage_text(coverage))


def play_question(seen: Sight, count: int, system: System) -> str:
    text = _("You have {situation}, at a running count of {count}. {first} or {second}?")
    if system.balanced:
        text = _("You have {situation}, at a true count of {count}. {first} or {second}?")
    # In a fixed order, which does not hint at the answer.
    first, second = (coach.move_text(move, seen) for move in Move if move in seen.moves)
    situation = coach.situation_text(seen)
    return text.format(
        situation=situation, count=coach.count_text(count), first=first, second=second
    )


def index_question(index: Index, seen: Sight, system: System) -> str:
    text = _("{situation}: from what running count does {move} replace {other}?")
    if system.balanced:
        text = _("{situation}: from what true count does {move} replace {other}?")
    return _filled(text, index, seen)


def answer(index: Index, seen: Sight) -> str:
    return _filled(_("{situation}: {move} from {count} up, and {other} below."), index, seen)


def _filled(text: str, index: Index, seen: Sight) -> str:
    situation = _("Any hand against an Ace")
    if index.line:
        situation = coach.situation_text(seen, heading=True)
    return text.format(
        situation=situation,
        move=coach.move_text(index.move, seen),
        other=coach.move_text(index.otherwise, seen),
        count=coach.count_text(index.count),
    )
