"""Who the bots are."""

from chaos_blackjack.gods import God
from chaos_blackjack.records.people import Player

_NAMES = {
    God.KHORNE: ("Hrolf Redmaw", "Ulka Ironjaw", "Loud Brakk"),
    God.NURGLE: ("Mother Mildew", "Old Gullet", "Tobbin Blight"),
    God.SLAANESH: ("Lady Vespera", "Count Sarrazin", "Ismay Thorn"),
    God.TZEENTCH: ("Quillis Ninefold", "Sister Maybe", "Ozrin Inkeye"),
}
FOLLOWERS = {god: tuple(Player(name, god) for name in names) for god, names in _NAMES.items()}

HABITS = {
    God.KHORNE: "doubles the bet after a loss, and hates to stand",
    God.NURGLE: "bets seven every time, and never risks a bust",
    God.SLAANESH: "lets winnings ride, and chases 21",
    God.TZEENTCH: "bets in nines, and counts the cards",
}
