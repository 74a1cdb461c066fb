"""What the first lesson teaches, in plain words. The patrons' own lines are among their voices."""

from chaos_blackjack.language import N_, _
from chaos_blackjack.records.lesson import HANDS, Chapter, StagedHand

_TITLES = {
    Chapter.TOTALS: N_("Totals"),
    Chapter.HITTING: N_("Hit and stand"),
    Chapter.BUSTING: N_("Busting"),
    Chapter.ACE: N_("The Ace"),
    Chapter.BET: N_("The bet"),
}
_STEPS = {
    Chapter.TOTALS: (
        N_(
            "Come nearer to 21 than the dealer, without going over. A card counts its number, and "
            "a picture card 10. Your King and 9 make 19. That is good, so stand."
        ),
        N_("The dealer's hidden card made 18. Your 19 is higher, so you win."),
    ),
    Chapter.HITTING: (
        N_("You have only 9, which will not win. To hit is to take another card. Hit."),
        N_("Now you have 19. To stand is to take no more, and let the dealer play. Stand."),
        N_("The dealer has no choice: draw until 17 or more, and then stop. Your 19 beats 17."),
    ),
    Chapter.BUSTING: (
        N_(
            "Your 16 will probably lose to the dealer's King, so it is right to risk a card. But "
            "above 21 you bust, and lose at once. Hit."
        ),
        N_("25 is a bust: the right move can still lose. When the dealer busts instead, you win."),
    ),
    Chapter.ACE: (
        N_(
            "An Ace counts 11, or 1 if 11 would be too much. Yours makes a “soft” 16, which no "
            "card can bust. Hit."
        ),
        N_("The 8 would have made 24, so the Ace now counts 1, and you have 14. Hit again."),
        N_("At this table any 21 is a Blackjack, which wins one and a half times your bet."),
    ),
    Chapter.BET: (
        N_(
            "Each round starts with a bet. A win pays as much again, a loss takes it, and a tie "
            "gives it back. These chips are only for the lesson: bet what you like."
        ),
        N_(
            "Play this one yourself. As a rule, hit on 11 or less and stand on 17 or more. In "
            "between, stand if the dealer shows 2 to 6."
        ),
        N_("That is all that you need. At any table, the coach will tell you the best move."),
    ),
}


def title(hand: StagedHand) -> str:
    return _(_TITLES[hand.chapter])


def progress_text(hand: StagedHand) -> str:
    return _("Hand {number} of {hands}").format(number=HANDS.index(hand) + 1, hands=len(HANDS))


def teaching(hand: StagedHand, steps: int, over: bool) -> str:
    """For a hand in which this many steps have been taken, the bet included."""
    *decisions, result = _STEPS[hand.chapter]
    if over:
        return _(result)
    return _(decisions[steps - 1] if hand.moves else decisions[min(steps, 1)])
