"""A payout's lines in words, and the log of whatever else bends do in a round."""

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.bending import mark_id
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.effects import Bend, Goods
from chaos_blackjack.engine.money import CHIP, chips_text, signed_text
from chaos_blackjack.engine.picture import Picture
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.language import N_, _, localised
from chaos_blackjack.words.bends import bend_name, bend_text, count_text, short_name, stakes_text
from chaos_blackjack.words.narration import total_text, trick_name

_GAINS = {
    (Goods.CORRUPTION, True): N_("{name}: corruption rises to {level}."),
    (Goods.CORRUPTION, False): N_("{name}: corruption falls to {level}."),
    (Goods.SPOILS, True): N_("{name}: your spoils rise to {level}."),
    (Goods.SPOILS, False): N_("{name}: your spoils fall to {level}."),
}


def effect_text(line: ev.Tallied, rules: Rules) -> str:
    """What the line does, such as "×2" or "Win at 1:1"."""
    match line.item:
        case ev.Item.PLUS:
            return f"+{stakes_text(line.figure / 100)}"
        case ev.Item.TIMES:
            return localised(f"×{line.figure / 100:g}")
        case ev.Item.WIN if line.source:
            return _("Tie won at 1:1")
        case ev.Item.STAKE if line.source:
            return _("Tie lost")
        case ev.Item.TRICK:
            return _("{trick} at {odds}").format(trick=trick_name(rules), odds=rules.trick_pays)
        case ev.Item.BLACKJACK:
            return _("Blackjack at {odds}").format(odds=rules.blackjack_pays)
    return {
        ev.Item.WIN: _("Win at 1:1"),
        ev.Item.PUSH: _("Push"),
        ev.Item.STAKE: _("Stake"),
        ev.Item.SURRENDER: _("Surrender"),
        ev.Item.SPARED: _("Nothing more to lose"),
    }[line.item]


def line_text(line: ev.Tallied, rules: Rules) -> str:
    """With the name of whatever is to thank for it."""
    effect = effect_text(line, rules)
    if not line.source:
        return effect
    between = " " if line.item in (ev.Item.PLUS, ev.Item.TIMES) else " · "
    return f"{bend_name(line.source)}{between}{effect}"


def change_text(event: ev.CardChanged) -> str:
    source, old, new = event
    if old and new and old.mark != new.mark:
        return _("{name} marks the {card}: {mark}.").format(
            name=bend_name(source), card=old.name, mark=bend_name(mark_id(new.mark))
        )
    if old and new:
        return _("{name} turns the {old} into the {new}.").format(
            name=bend_name(source), old=old.name, new=new.name
        )
    card = old or new
    assert card
    text = _("{name} cuts the {card} from the deck.") if old else _("{name} copies the {card}.")
    return text.format(name=bend_name(source), card=card.name)


def swap_figure(change: ev.CardChanged) -> str:
    """What became of the card, in a word or two."""
    _source, old, new = change
    if not (old and new):
        return _("Cut") if old else _("Copied")
    if old.mark != new.mark:
        return bend_name(mark_id(new.mark))
    return f"{short_name(old)} → {short_name(new)}"


def gain_figure(gained: ev.Gained) -> str:
    text = _("Corruption {change}") if gained.goods is Goods.CORRUPTION else _("Spoils {change}")
    return text.format(change=signed_text(gained.change * CHIP))


def bent_text(event: ev.Event, picture: Picture, rules: Rules, who: str) -> str:
    """One line of a trial's log, or nothing. `who` names the hand that the event is about."""
    match event:
        case ev.Invoked(source) if picture.standing and source == picture.standing.power.id:
            return _("Your patron grants {power}.").format(power=bend_name(source))
        case ev.Invoked(source):
            return _("{name} stirs.").format(name=bend_name(source))
        case ev.Counted(source, counted):
            return f"{bend_name(source)} · {count_text(Bend(source, (), counted)) or counted}."
        case ev.CardChanged():
            return change_text(event)
        case ev.Offered(source):
            return _("You offer the {name}.").format(name=bend_name(source))
        case ev.Enraged(tactics):
            return _("{name} changes tactics. {text}").format(
                name=bend_name(tactics.id), text=bend_text(tactics)
            )
        case ev.Gained(source, goods, change, level):
            text = _(_GAINS[goods, change > 0])
            return text.format(name=bend_name(source), level=level)
        case ev.TributeRaised(source, tribute):
            return _("{name} raises the tribute to {chips}.").format(
                name=bend_name(source), chips=chips_text(tribute)
            )
        case ev.FavourChanged(change=change, level=level):
            text = _("Favour rises to {level}.") if change > 0 else _("Favour falls to {level}.")
            return text.format(level=level)
        case ev.Raised(paid=paid):
            return _("{who} raises by {chips}.").format(who=who, chips=chips_text(paid))
        case ev.CardRemoved(card=card, total=total, soft=soft):
            return _("{who} is rid of the {card}: {total}.").format(
                who=who, card=card.name, total=total_text(total, soft)
            )
        case ev.LimitSet(bust_over):
            return _("A hand now busts only above {total}.").format(total=bust_over)
        case ev.HoleShown(card, total, soft):
            return _("The hole card is the {card}: {total}.").format(
                card=card.name, total=total_text(total, soft)
            )
        case ev.Foreseen(None):
            return _("The next card goes under the deck.")
        case ev.Foreseen(Card() as card) if picture.phase is Phase.BETTING:
            return _("Your first card will be the {card}.").format(card=card.name)
        case ev.Foreseen(Card() as card):
            return _("The next card is the {card}.").format(card=card.name)
        case ev.Tallied(amount=amount, total=total):
            return _("{line}: {amount}, making {total}.").format(
                line=line_text(event, rules), amount=signed_text(amount), total=signed_text(total)
            )
    return ""
