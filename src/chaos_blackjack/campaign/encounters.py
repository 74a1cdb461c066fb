"""Encounters. One takes the place of a trial, and of the boon and spoils that it would earn."""

from typing import NamedTuple

from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.effects import (
    Carries,
    Change,
    Edits,
    Effect,
    Forfeits,
    Gains,
    Goods,
    Owes,
    Pays,
    Rarity,
    Term,
    Which,
)
from chaos_blackjack.engine.measures import Fact, Marked, Ranks
from chaos_blackjack.language import N_

_Choice = tuple[str, str, list[Effect]]


class Encounter(NamedTuple):
    id: str
    name: str
    scene: str
    choices: tuple[Entry, ...]
    """One of them, at least, asks for nothing that a run may lack."""
    locked: bool = False


def _encounter(
    name: str, title: str, scene: str, *choices: _Choice, locked: bool = False
) -> Encounter:
    entries = (Entry(f"{name}/{n}", None, *choice) for n, choice in enumerate(choices, 1))
    return Encounter(name, title, scene, tuple(entries), locked)


_BOON, _RARE_BOON = Owes(Rarity.COMMON), Owes(Rarity.RARE)
_TENS = Ranks("TJQK")

_ALL = (
    _encounter(
        "priestess",
        N_("The Weeping Priestess"),
        N_(
            "A priestess of the dove kneels in the ash, a long way from any temple. She sees what "
            "you are becoming, and holds out her hands all the same."
        ),
        (N_("Kneel with her"), N_("Shed {corruption} corruption."), [Gains(Goods.CORRUPTION, -6)]),
        (
            N_("Rob her"),
            N_("Gain {spoils} and {corruption} corruption."),
            [Gains(Goods.SPOILS, 18), Gains(Goods.CORRUPTION, 2)],
        ),
    ),
    _encounter(
        "fallen-star",
        N_("The Fallen Star"),
        N_(
            "A green stone lies smoking in its crater. The grass around it has grown teeth, and "
            "your cards are straining towards it."
        ),
        (
            N_("Lay the deck on it"),
            N_(
                "Up to {count} of your {ranks} cards are put in flux, and each in a winning "
                "hand pays +{stakes} more. Gain {corruption} corruption."
            ),
            [
                Edits(Change.MARK, 5, Ranks("6789T"), Mark.FLUX),
                Pays(stakes=1, per=Marked(Mark.FLUX)),
                Gains(Goods.CORRUPTION, 1),
            ],
        ),
        (N_("Chip off a piece to sell"), N_("Gain {spoils}."), [Gains(Goods.SPOILS, 10)]),
    ),
    _encounter(
        "smith",
        N_("The Daemon Smith"),
        N_(
            "Something with a furnace for a belly looks up from its anvil. It has no use for "
            "coin, but it hates to see good cards go unarmoured."
        ),
        (
            N_("Have them plated"),
            N_("Up to {count} of your {ranks} cards are plated in brass."),
            [Edits(Change.MARK, 9, _TENS, Mark.BRASS)],
        ),
        (
            N_("Feed the furnace"),
            N_("Up to {count} of your {ranks} cards are burnt."),
            [Edits(Change.REMOVE, 6, Ranks("456"))],
        ),
    ),
    _encounter(
        "well",
        N_("The Overgrown Well"),
        N_(
            "The water is thick, warm and very much alive. A cheerful voice from the bottom "
            "promises that nobody who drinks here ever quite dies."
        ),
        (
            N_("Drink"),
            N_("Gain {reprieves} and {corruption} corruption."),
            [Gains(Goods.REPRIEVES, 1), Gains(Goods.CORRUPTION, 4)],
        ),
        (
            N_("Dip your cards"),
            N_("Up to {count} of your {ranks} cards sprout spores."),
            [Edits(Change.MARK, 10, Ranks("23456789"), Mark.SPORE)],
        ),
    ),
    _encounter(
        "feast",
        N_("The Endless Feast"),
        N_(
            "The dancers wore through their shoes a century ago. A place has been laid for you, "
            "with your name already on the silver."
        ),
        (
            N_("Join the dance"),
            N_("Choose a rare boon, but every trial is {rounds} rounds shorter."),
            [_RARE_BOON, Term("rounds", plus=-2)],
        ),
        (
            N_("Pocket the silver"),
            N_("Up to {count} of your {ranks} cards are gilded."),
            [Edits(Change.MARK, 6, Ranks("9TJQKA"), Mark.GILT)],
        ),
    ),
    _encounter(
        "library",
        N_("The Burning Library"),
        N_(
            "It has been on fire for nine hundred years, and is still acquiring books. There is "
            "time to read one, if you can forget something to make room."
        ),
        (
            N_("Read"),
            N_("Lose your oldest boon, choose a rare one, and gain {spoils}."),
            [Forfeits(Which.OLDEST), _RARE_BOON, Gains(Goods.SPOILS, 4)],
        ),
        (
            N_("Add to the blaze"),
            N_("Up to {count} of your {ranks} cards are burnt."),
            [Edits(Change.REMOVE, 6, Ranks("567"))],
        ),
    ),
    _encounter(
        "pedlar",
        N_("The Bone Pedlar"),
        N_(
            "His cart is drawn by something that used to be his partner. Everything on it is "
            "guaranteed, he says, until it is used."
        ),
        (
            N_("Buy the lot"),
            N_("Pay {spoils}, choose a boon, and carry the {offering}."),
            [Gains(Goods.SPOILS, -2), _BOON, Carries("war-horn")],
        ),
        (
            N_("Push his cart a while"),
            N_("Every tribute that you meet earns {bounty} more in spoils."),
            [Term("bounty", plus=4)],
        ),
    ),
    _encounter(
        "gallows",
        N_("The Hanged Gambler"),
        N_(
            "He was hanged for cheating, and with reason: his sleeves are still full. His eyes "
            "follow your hands with professional interest."
        ),
        (
            N_("Empty his sleeves"),
            N_(
                "Up to {count} of your {ranks} cards are copied. Gain {spoils} and {corruption} "
                "corruption."
            ),
            [
                Edits(Change.COPY, 4, Ranks("A")),
                Gains(Goods.SPOILS, 10),
                Gains(Goods.CORRUPTION, 1),
            ],
        ),
        (
            N_("Bury him"),
            N_("Shed {corruption} corruption, and gain {spoils}."),
            [Gains(Goods.CORRUPTION, -2), Gains(Goods.SPOILS, 7)],
        ),
    ),
    _encounter(
        "pit",
        N_("The Fighting Pit"),
        N_(
            "The sand is red to the depth of a spade. The crowd wants one more fighter, and the "
            "bookmakers want one more fool."
        ),
        (
            N_("Climb in"),
            N_(
                "Wins on a doubled or raised stake pay +{stakes} from now on. Gain {corruption} "
                "corruption."
            ),
            [Pays(stakes=2.5, when=Fact.RAISED), Gains(Goods.CORRUPTION, 2)],
        ),
        (
            N_("Sit in the front row"),
            N_("Up to {count} of your {ranks} cards are soaked in blood."),
            [Edits(Change.MARK, 7, Ranks("TJQKA"), Mark.BLOOD)],
        ),
    ),
    _encounter(
        "pool",
        N_("The Still Pool"),
        N_(
            "Your reflection is better dressed than you are, and holds better cards. It seems "
            "willing to trade."
        ),
        (
            N_("Reach in"),
            N_("Up to {count} of your {ranks} cards become mirrors."),
            [Edits(Change.MARK, 6, Ranks("456"), Mark.MIRROR)],
        ),
        (
            N_("Change places"),
            N_("Lose your newest boon, choose another, and gain {spoils}."),
            [Forfeits(Which.NEWEST), _BOON, Gains(Goods.SPOILS, 14)],
        ),
        locked=True,
    ),
    _encounter(
        "witch-hunter",
        N_("The Witch Hunter"),
        N_(
            "He has followed you over three borders, and has brought his own firewood. He is very "
            "tired, and would rather talk."
        ),
        (
            N_("Confess"),
            N_("Lose your newest boon, shed {corruption} corruption, and gain {spoils}."),
            [Forfeits(Which.NEWEST), Gains(Goods.CORRUPTION, -8), Gains(Goods.SPOILS, 14)],
        ),
        (
            N_("Leave him to the crows"),
            N_("Choose a boon, and gain {corruption} corruption."),
            [_BOON, Gains(Goods.CORRUPTION, 1)],
        ),
        (N_("Slip away"), N_("Gain {spoils}."), [Gains(Goods.SPOILS, 8)]),
    ),
    _encounter(
        "toll",
        N_("The Tallyman's Toll"),
        N_(
            "A one-eyed clerk bars the bridge with a ledger. He has lost count again, and would "
            "take almost anybody's word for the total."
        ),
        (
            N_("Round yours up"),
            N_("Each boon that gathers anything gathers {gathered} at once."),
            [Gains(Goods.GATHERED, 10)],
        ),
        (
            N_("Round theirs down"),
            N_("Tributes are {tribute}% lower from now on. Gain {corruption} corruption."),
            [Term("tribute", percent=50), Gains(Goods.CORRUPTION, 2)],
        ),
    ),
    _encounter(
        "herdstone",
        N_("The Herdstone"),
        N_(
            "A black monolith, hung with bones and wet with this morning's worship. The beastmen "
            "have left room on it for one more name."
        ),
        (
            N_("Carve your patron's"),
            N_("Up to {count} of your cards take your patron's suit."),
            [Edits(Change.RESUIT, 12)],
        ),
        (
            N_("Carve your own"),
            N_("Wins pay +{stakes} from now on, but your power costs {power_cost} more."),
            [Pays(stakes=1), Term("power_cost", plus=1)],
        ),
    ),
    _encounter(
        "crossroads",
        N_("The Shadow at the Crossroads"),
        N_(
            "Your shadow has arrived before you, and it has wings. It was the first of the gods' "
            "favourites, it says, and knows how they repay service."
        ),
        (
            N_("Hear it out"),
            N_("Choose a rare boon, and gain {corruption} corruption."),
            [_RARE_BOON, Gains(Goods.CORRUPTION, 2)],
        ),
        (
            N_("Walk on"),
            N_("Shed {corruption} corruption, and gain {favour} favour and {spoils}."),
            [Gains(Goods.CORRUPTION, -1), Gains(Goods.FAVOUR, 9), Gains(Goods.SPOILS, 10)],
        ),
        locked=True,
    ),
)
ENCOUNTERS = {encounter.id: encounter for encounter in _ALL}
