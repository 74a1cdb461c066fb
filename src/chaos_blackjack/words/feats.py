"""Feats and card backs in words."""

from collections.abc import Sequence
from typing import Any

from chaos_blackjack.campaign.feats import Feat
from chaos_blackjack.language import N_, _, ngettext
from chaos_blackjack.records.honours import BACK_AT, FEATS_FOR_BACK, Honour, next_back
from chaos_blackjack.records.settings import CardBack

_BACKS = {
    CardBack.CHAOS: N_("The Eightfold Star"),
    CardBack.BRASS: N_("Blood and Brass"),
    CardBack.ROT: N_("The Garden Bell"),
    CardBack.SILK: N_("Serpent Silk"),
    CardBack.FLAME: N_("The Burning Eye"),
    CardBack.SHADOW: N_("The First Shadow"),
    CardBack.STAR: N_("The Golden Star"),
}


def back_name(back: CardBack) -> str:
    return _(_BACKS[back])


def feat_text(feat: Feat[Any]) -> str:
    return _(feat.text).format_map(feat.numbers)


def unlocks_text(content: str) -> str:
    # Here, since a table's feats unlock none of this, and must not load the catalogue.
    from chaos_blackjack.campaign.encounters import ENCOUNTERS
    from chaos_blackjack.campaign.offerings import OFFERINGS
    from chaos_blackjack.campaign.pacts import PACTS
    from chaos_blackjack.words.bends import bend_name

    if content in ENCOUNTERS:
        return _("Unlocks the encounter {name}.").format(name=_(ENCOUNTERS[content].name))
    if content in PACTS:
        text = _("Unlocks the {name}.")
    elif content in OFFERINGS:
        text = _("Unlocks the offering {name}.")
    else:
        text = _("Unlocks the boon {name}.")
    return text.format(name=bend_name(content))


def back_text(feats: int) -> str:
    """The back that this many feats have just unlocked, or nothing."""
    text = _("Unlocks the card back {name}.")
    return text.format(name=back_name(BACK_AT[feats])) if feats in BACK_AT else ""


def next_back_text(feats: int) -> str:
    if not (back := next_back(feats)):
        return _("Every card back is yours.")
    more = FEATS_FOR_BACK[back] - feats
    return ngettext(
        "{more} more feat unlocks the card back {name}.",
        "{more} more feats unlock the card back {name}.",
        more,
    ).format(more=more, name=back_name(back))


def honours_text(honours: Sequence[Honour]) -> str:
    lines = []
    for feat, place, who in honours:
        title = _("★ A feat for {who}: {name}") if who else _("★ Feat: {name}")
        prizes = [unlocks_text(feat.prize) if feat.prize else "", back_text(place)]
        leads_to = [*filter(None, prizes)] or [next_back_text(place)]
        lines += [title.format(who=who, name=_(feat.name)), " ".join((feat_text(feat), *leads_to))]
    return "\n".join(lines)
