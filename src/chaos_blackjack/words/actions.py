"""All that a key can do. Bindings, key caps, the menu, the help and the manual read this."""

from enum import Enum, Flag, StrEnum, auto, unique

from chaos_blackjack.engine.commands import Move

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
    RUN = TRIAL | TWIST | OFFERS | DECK
    ANYWHERE = MOVES | RUN | ENDING | REPLAY | DIALOG


class Topic(StrEnum):
    TABLE = "At a table"
    ANYWHERE = "Anywhere"
    ASCENSION = "In Ascension"
    DRILLS = "In the drills"
    CHRONICLE = "In the Chronicle"


@unique
class Action(Enum):
    PROCEED = "Place the bet shown, or go on", "Enter", Topic.TABLE, Place.ANYWHERE
    NUMBER = "Type a bet or a count", DIGITS, Topic.TABLE, Place.TABLE | Place.TRIAL | Place.DRILLS
    HIT = "Hit", "H", Topic.TABLE, Place.MOVES
    STAND = "Stand or stick", "S", Topic.TABLE, Place.MOVES
    DOUBLE = "Double", "D", Topic.TABLE, Place.MOVES
    SPLIT = "Split", "P", Topic.TABLE, Place.MOVES
    SURRENDER = "Surrender", "R", Topic.TABLE, Place.MOVES
    YES = "Answer yes, or insure", "Y", Topic.TABLE, Place.MOVES | Place.DIALOG
    NO = "Answer no, or decline insurance", "N", Topic.TABLE, Place.MOVES | Place.DIALOG
    SIT_OUT = "Sit out, after cancelling the bet", "O", Topic.TABLE, Place.HAND
    HURRY = "Finish the running animation", "Space", Topic.TABLE, Place.HAND
    COACH = "Coach", "C", Topic.TABLE, Place.HAND
    LOG = "Log of the round", "L", Topic.TABLE, Place.HAND | Place.REPLAY

    BACK = "Close, decline or go back", "Esc", Topic.ANYWHERE, Place.ANYWHERE
    NEXT_CONTROL = "Move between controls", "Tab", Topic.ANYWHERE, Place.ANYWHERE
    RULES = "Rules and keys", "F1", Topic.ANYWHERE, Place.ANYWHERE
    MENU = "Menu", "F10", Topic.ANYWHERE, Place.ANYWHERE
    SETTINGS = "Settings", "Ctrl+,", Topic.ANYWHERE, Place.ANYWHERE
    MUTE = "Mute", "M", Topic.ANYWHERE, Place.ANYWHERE
    FULL_SCREEN = "Full screen", "F11", Topic.ANYWHERE, Place.ANYWHERE
    QUIT = "Quit", "Ctrl+Q", Topic.ANYWHERE, Place.ANYWHERE

    POWER = "Use your power", "F", Topic.ASCENSION, Place.TRIAL | Place.TWIST
    BOONS = "Read your boons", "B", Topic.ASCENSION, Place.RUN
    DECK = "View the deck", "V", Topic.ASCENSION, Place.RUN
    CHOICE_1 = "Select the first choice", "1", Topic.ASCENSION, Place.OFFERS | Place.TWIST
    CHOICE_2 = "Select the second choice", "2", Topic.ASCENSION, Place.OFFERS | Place.TWIST
    CHOICE_3 = "Select the third choice", "3", Topic.ASCENSION, Place.OFFERS | Place.TWIST
    CHOICE_4 = "Select the fourth choice", "4", Topic.ASCENSION, Place.OFFERS | Place.TWIST
    CHOICE_5 = "Select the fifth choice", "5", Topic.ASCENSION, Place.OFFERS | Place.TWIST
    REROLL = "Select a reroll of the boons", "R", Topic.ASCENSION, Place.OFFERS
    SKIP_BOONS = "Select skipping the boons", "K", Topic.ASCENSION, Place.OFFERS
    REMOVE_CARD = "Select removing the card", "X", Topic.ASCENSION, Place.DECK
    COPY_CARD = "Select copying the card", "Y", Topic.ASCENSION, Place.DECK
    TO_SPADES = "Select re-suiting to spades", "S", Topic.ASCENSION, Place.DECK
    TO_HEARTS = "Select re-suiting to hearts", "H", Topic.ASCENSION, Place.DECK
    TO_DIAMONDS = "Select re-suiting to diamonds", "D", Topic.ASCENSION, Place.DECK
    TO_CLUBS = "Select re-suiting to clubs", "C", Topic.ASCENSION, Place.DECK
    # Live all through a run, so that it can never be given a key that the table makes a habit.
    CONFIRM = "Confirm what is selected", "T", Topic.ASCENSION, Place.RUN
    AGAIN = "Go again, when a run has ended", "A", Topic.ASCENSION, Place.RUN | Place.ENDING

    DRILL_HARD = "Drill hard hands", "Ctrl+1", Topic.DRILLS, Place.DRILLS
    DRILL_SOFT = "Drill soft hands", "Ctrl+2", Topic.DRILLS, Place.DRILLS
    DRILL_PAIRS = "Drill pairs", "Ctrl+3", Topic.DRILLS, Place.DRILLS
    DRILL_COUNT = "Drill the count", "Ctrl+4", Topic.DRILLS, Place.DRILLS
    DRILL_MISTAKES = "Drill your mistakes", "Ctrl+5", Topic.DRILLS, Place.DRILLS
    CHART = "Show the chart", "C", Topic.DRILLS, Place.DRILLS
    COUNT_UP = "Raise the count", "Up", Topic.DRILLS, Place.DRILLS
    COUNT_DOWN = "Lower the count", "Down", Topic.DRILLS, Place.DRILLS

    COPY_ROUND = "Copy the round as a command", "Ctrl+C", Topic.CHRONICLE, Place.REPLAY
    PLAY = "Play or pause a replay", "Space", Topic.CHRONICLE, Place.REPLAY
    STEP_BACK = "Step back", "Left", Topic.CHRONICLE, Place.REPLAY
    STEP_ON = "Step on", "Right", Topic.CHRONICLE, Place.REPLAY
    TO_START = "Go to the start", "Home", Topic.CHRONICLE, Place.REPLAY
    TO_END = "Go to the end", "End", Topic.CHRONICLE, Place.REPLAY

    def __init__(self, caption: str, default: str, topic: Topic, places: Place) -> None:
        self.caption, self.default, self.topic, self.places = caption, default, topic, places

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
CHOICES = (Action.CHOICE_1, Action.CHOICE_2, Action.CHOICE_3, Action.CHOICE_4, Action.CHOICE_5)
DRILLS = (
    Action.DRILL_HARD,
    Action.DRILL_SOFT,
    Action.DRILL_PAIRS,
    Action.DRILL_COUNT,
    Action.DRILL_MISTAKES,
)
