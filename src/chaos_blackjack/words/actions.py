"""All that a key can do. Bindings, key caps, the menu, the help and the manual read this."""

from enum import Enum, Flag, auto, unique

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.language import N_, _

DIGITS = "0–9"
"""Stands for any of the ten."""


class Place(Flag):
    """Where an action is live. Two actions may share a key only if they share no place."""

    TABLE = auto()
    TRIAL = auto()
    TWIST = auto()
    DRILLS = auto()
    OFFERS = auto()
    DECK = auto()
    ENDING = auto()
    REPLAY = auto()
    DIALOG = auto()

    HAND = TABLE | TRIAL | TWIST
    MOVES = HAND | DRILLS
    TYPING = TABLE | TRIAL | DRILLS
    RUN = TRIAL | TWIST | OFFERS | DECK
    ANYWHERE = MOVES | RUN | ENDING | REPLAY | DIALOG


class Group(Enum):
    """Where an action is listed."""

    TABLE = N_("At a table")
    ANYWHERE = N_("Anywhere")
    ASCENSION = N_("In Ascension")
    DRILLS = N_("In the drills")
    CHRONICLE = N_("In the Chronicle")

    @property
    def heading(self) -> str:
        return _(self.value)


@unique
class Action(Enum):
    PROCEED = N_("Place the bet shown, or go on"), "Enter", Group.TABLE, Place.ANYWHERE
    NUMBER = N_("Type a bet or a count"), DIGITS, Group.TABLE, Place.TYPING
    HIT = N_("Hit"), "H", Group.TABLE, Place.MOVES
    STAND = N_("Stand or stick"), "S", Group.TABLE, Place.MOVES
    DOUBLE = N_("Double"), "D", Group.TABLE, Place.MOVES
    SPLIT = N_("Split"), "P", Group.TABLE, Place.MOVES
    SURRENDER = N_("Surrender"), "R", Group.TABLE, Place.MOVES
    YES = N_("Answer yes, or insure"), "Y", Group.TABLE, Place.MOVES | Place.DIALOG
    NO = N_("Answer no, or decline insurance"), "N", Group.TABLE, Place.MOVES | Place.DIALOG
    SIT_OUT = N_("Sit out, after cancelling the bet"), "O", Group.TABLE, Place.HAND
    HURRY = N_("Finish the running animation"), "Space", Group.TABLE, Place.HAND
    COACH = N_("Coach"), "C", Group.TABLE, Place.HAND
    LOG = N_("Log of the round"), "L", Group.TABLE, Place.HAND | Place.REPLAY

    BACK = N_("Close, decline or go back"), "Esc", Group.ANYWHERE, Place.ANYWHERE
    NEXT_CONTROL = N_("Move between controls"), "Tab", Group.ANYWHERE, Place.ANYWHERE
    RULES = N_("Rules and keys"), "F1", Group.ANYWHERE, Place.ANYWHERE
    MENU = N_("Menu"), "F10", Group.ANYWHERE, Place.ANYWHERE
    SETTINGS = N_("Settings"), "Ctrl+,", Group.ANYWHERE, Place.ANYWHERE
    MUTE = N_("Mute"), "M", Group.ANYWHERE, Place.ANYWHERE
    FULL_SCREEN = N_("Full screen"), "F11", Group.ANYWHERE, Place.ANYWHERE
    QUIT = N_("Quit"), "Ctrl+Q", Group.ANYWHERE, Place.ANYWHERE

    POWER = N_("Use your power"), "F", Group.ASCENSION, Place.TRIAL | Place.TWIST
    OFFER_1 = N_("Select the left offering"), "Q", Group.ASCENSION, Place.TRIAL | Place.TWIST
    OFFER_2 = N_("Select the right offering"), "W", Group.ASCENSION, Place.TRIAL | Place.TWIST
    ENOUGH = N_("Set the bet that would meet the tribute"), "E", Group.ASCENSION, Place.TRIAL
    CONCEDE = N_("Concede a hopeless trial"), "K", Group.ASCENSION, Place.TRIAL
    BOONS = N_("Read your boons"), "B", Group.ASCENSION, Place.RUN
    DECK = N_("View the deck"), "V", Group.ASCENSION, Place.RUN
    CHOICE_1 = N_("Select the first choice"), "1", Group.ASCENSION, Place.OFFERS | Place.TWIST
    CHOICE_2 = N_("Select the second choice"), "2", Group.ASCENSION, Place.OFFERS | Place.TWIST
    CHOICE_3 = N_("Select the third choice"), "3", Group.ASCENSION, Place.OFFERS | Place.TWIST
    CHOICE_4 = N_("Select the fourth choice"), "4", Group.ASCENSION, Place.OFFERS | Place.TWIST
    CHOICE_5 = N_("Select the fifth choice"), "5", Group.ASCENSION, Place.OFFERS | Place.TWIST
    CHOICE_6 = N_("Select the sixth choice"), "6", Group.ASCENSION, Place.OFFERS
    REROLL = N_("Select a reroll of the boons"), "R", Group.ASCENSION, Place.OFFERS
    SKIP_BOONS = N_("Select skipping the boons"), "K", Group.ASCENSION, Place.OFFERS
    NEXT_STEP = N_("Go to the shrine's next step"), "N", Group.ASCENSION, Place.OFFERS | Place.DECK
    UNDO = N_("Select undoing the last change"), "U", Group.ASCENSION, Place.OFFERS | Place.DECK
    REMOVE_CARD = N_("Select removing the card"), "X", Group.ASCENSION, Place.DECK
    COPY_CARD = N_("Select copying the card"), "Y", Group.ASCENSION, Place.DECK
    TO_SPADES = N_("Select re-suiting to spades"), "S", Group.ASCENSION, Place.DECK
    TO_HEARTS = N_("Select re-suiting to hearts"), "H", Group.ASCENSION, Place.DECK
    TO_DIAMONDS = N_("Select re-suiting to diamonds"), "D", Group.ASCENSION, Place.DECK
    TO_CLUBS = N_("Select re-suiting to clubs"), "C", Group.ASCENSION, Place.DECK
    # Live all through a run, so that it can never be given a key that the table makes a habit.
    CONFIRM = N_("Confirm what is selected"), "T", Group.ASCENSION, Place.RUN
    AGAIN = N_("Go again, when a run has ended"), "A", Group.ASCENSION, Place.RUN | Place.ENDING
    GO_ON = N_("Go on without end, after a win"), "G", Group.ASCENSION, Place.ENDING

    DRILL_CHART = N_("Drill the whole chart"), "Ctrl+0", Group.DRILLS, Place.DRILLS
    DRILL_HARD = N_("Drill hard hands"), "Ctrl+1", Group.DRILLS, Place.DRILLS
    DRILL_SOFT = N_("Drill soft hands"), "Ctrl+2", Group.DRILLS, Place.DRILLS
    DRILL_PAIRS = N_("Drill pairs"), "Ctrl+3", Group.DRILLS, Place.DRILLS
    DRILL_MISTAKES = N_("Drill your mistakes"), "Ctrl+4", Group.DRILLS, Place.DRILLS
    DRILL_COUNT = N_("Drill the count"), "Ctrl+5", Group.DRILLS, Place.DRILLS
    DRILL_COUNTDOWN = N_("Count down a deck"), "Ctrl+6", Group.DRILLS, Place.DRILLS
    DRILL_DECKS_LEFT = N_("Drill the decks left"), "Ctrl+7", Group.DRILLS, Place.DRILLS
    DRILL_TRUE_COUNT = N_("Drill the true count"), "Ctrl+8", Group.DRILLS, Place.DRILLS
    DRILL_INDICES = N_("Drill your indices"), "Ctrl+9", Group.DRILLS, Place.DRILLS
    CHART = N_("Show the chart"), "C", Group.DRILLS, Place.DRILLS
    COUNT_UP = N_("Raise the answer"), "Up", Group.DRILLS, Place.DRILLS
    COUNT_DOWN = N_("Lower the answer"), "Down", Group.DRILLS, Place.DRILLS

    COPY_ROUND = N_("Copy the round as a command"), "Ctrl+C", Group.CHRONICLE, Place.REPLAY
    PLAY = N_("Play or pause a replay"), "Space", Group.CHRONICLE, Place.REPLAY
    STEP_BACK = N_("Step back"), "Left", Group.CHRONICLE, Place.REPLAY
    STEP_ON = N_("Step on"), "Right", Group.CHRONICLE, Place.REPLAY
    TO_START = N_("Go to the start"), "Home", Group.CHRONICLE, Place.REPLAY
    TO_END = N_("Go to the end"), "End", Group.CHRONICLE, Place.REPLAY

    def __init__(self, caption: str, default: str, group: Group, places: Place) -> None:
        self._caption, self.default, self.group, self.places = caption, default, group, places

    @property
    def caption(self) -> str:
        return _(self._caption)

    @property
    def id(self) -> str:
        """Its name in the settings file."""
        return self.name.lower()


MAC_DEFAULTS = {Action.FULL_SCREEN: "Ctrl+Meta+F"}
"""There, Qt's Ctrl is the Command key and its Meta is Control."""

REPEATING = (Action.STEP_BACK, Action.STEP_ON)
"""For every other action a held key counts once."""

MOVE_ACTIONS = {
    Move.HIT: Action.HIT,
    Move.STAND: Action.STAND,
    Move.DOUBLE: Action.DOUBLE,
    Move.SPLIT: Action.SPLIT,
    Move.SURRENDER: Action.SURRENDER,
    Move.INSURE: Action.YES,
    Move.DECLINE: Action.NO,
    Move.SIT_OUT: Action.SIT_OUT,
}
OFFERING_KEYS = (Action.OFFER_1, Action.OFFER_2)
CHOICES = (
    Action.CHOICE_1,
    Action.CHOICE_2,
    Action.CHOICE_3,
    Action.CHOICE_4,
    Action.CHOICE_5,
    Action.CHOICE_6,
)
