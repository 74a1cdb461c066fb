"""Who the bots are."""

from chaos_blackjack.gods import God
from chaos_blackjack.language import N_
from chaos_blackjack.records.people import Player

_NAMES = {
    God.KHORNE: (N_("Hrolf Redmaw"), N_("Ulka Ironjaw"), N_("Loud Brakk")),
    God.NURGLE: (N_("Mother Mildew"), N_("Old Gullet"), N_("Tobbin Blight")),
    God.SLAANESH: (N_("Lady Vespera"), N_("Count Sarrazin"), N_("Ismay Thorn")),
    God.TZEENTCH: (N_("Quillis Ninefold"), N_("Sister Maybe"), N_("Ozrin Inkeye")),
}
# Listed only so that translators are given each `Player.short_label`.
_SHORT_NAMES = (
    (N_("Redmaw"), N_("Ironjaw"), N_("Brakk")),
    (N_("Mildew"), N_("Gullet"), N_("Blight")),
    (N_("Vespera"), N_("Sarrazin"), N_("Thorn")),
    (N_("Ninefold"), N_("Maybe"), N_("Inkeye")),
)
FOLLOWERS = {god: tuple(Player(name, god) for name in names) for god, names in _NAMES.items()}

HABITS = {
    God.KHORNE: N_("A bot of Khorne: doubles the bet after a loss, and hates to stand"),
    God.NURGLE: N_("A bot of Nurgle: bets seven every time, and never risks a bust"),
    God.SLAANESH: N_("A bot of Slaanesh: lets winnings ride, and chases 21"),
    God.TZEENTCH: N_("A bot of Tzeentch: bets in nines, and counts the cards"),
}
