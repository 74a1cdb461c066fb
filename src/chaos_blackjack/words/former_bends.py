"""Sentences for boons that have been reworked, as runs begun before that still hold them."""

from chaos_blackjack.language import N_

FORMER_TEXTS = {
    "gore-feast": N_("Each win earns {favour} favour and pays +{stakes}."),
    "headsman": N_("Wins pay +{stakes} for each {ranks} in the hand."),
    "first-blood": N_("Wins pay ×{times} in the first {round} rounds of a trial."),
    "nurglings": N_("Wins pay +{stakes} for each {ranks} in the hand."),
    "sevenfold-pox": N_("Wins pay ×{times} when the hand holds any {ranks}."),
    "grandfathers-love": N_(
        "Your power may be used {power_uses} times a round, and wins pay ×{times} in a round "
        "in which you used it."
    ),
    "lepers-bell": N_("Wins on {total} or less pay ×{times}."),
    "mirror": N_("Wins pay ×{times} when the hand holds a pair of the same value."),
    "denial": N_("Wins with only {cards} cards pay ×{times}."),
    "one-more-cup": N_(
        "You bust only above {bust_over}, and wins on exactly {total} pay ×{times}."
    ),
    "siren-song": N_("The dealer must draw to {dealer_stands_on}."),
    "craving": N_("Wins pay ×{times}, but each costs {favour} favour."),
    "familiar": N_("Every hand earns {favour} favour, and wins pay +{stakes}."),
    "mutation": N_(
        "Your power costs {power_cost} less, moves a card's value by up to {twist_reach}, and "
        "changes the card for good."
    ),
    "sleight": N_("You may surrender a hand as it is dealt, and it costs nothing."),
    "ninefold-path": N_(
        "Wins pay +{stakes} for each {ranks} in the hand, and +{stakes2} on a total of {total}."
    ),
    "grimoire": N_("Wins pay +{stakes} for each {ranks} in the hand."),
}
