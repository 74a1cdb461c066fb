"""When to ask "are you sure?", and in what words."""

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.engine.visibility import Sight, bust_chance
from chaos_blackjack.language import _
from chaos_blackjack.records.settings import Settings
from chaos_blackjack.records.sitting import Prompt
from chaos_blackjack.words.narration import held_text, move_name

_SWITCHES = {Move.STAND: "stand_prompt", Move.HIT: "hit_prompt"}
_SOFT_HITS_ARE_USUAL = (Table.CASINO, Table.ASCENSION)


def prompt_for(move: Move, seen: Sight, settings: Settings) -> Prompt | None:
    total, soft = seen.hand.total, seen.hand.soft
    doubtful = {
        Move.STAND: total <= 10,
        Move.HIT: total >= 18 and not (soft and seen.rules.table in _SOFT_HITS_ARE_USUAL),
        Move.DOUBLE: total >= 18 and not soft,
    }
    switch = _SWITCHES.get(move)
    if not (doubtful.get(move) and settings.prompts) or (switch and not getattr(settings, switch)):
        return None
    if move is Move.STAND or soft:
        warning = _("The next card cannot bust this hand: the chance is 0%.")
    elif seen.next:
        if seen.hand.plus(seen.next, seen.rules).status is not Status.BUST:
            return None
        warning = _("The next card is the {card}, which busts this hand.").format(
            card=seen.next.name
        )
    else:
        warning = _("The chance that the next card busts this hand is {chance:.0%}.").format(
            chance=bust_chance(seen)
        )
    question = _("{move} on {hand}. Are you sure?").format(
        move=move_name(move, seen.rules), hand=held_text(seen.hand, seen.rules)
    )
    return Prompt(question, warning, switch)
