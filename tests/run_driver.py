"""Plays Ascension in the real window: each command becomes the keys or clicks that give it."""

from contextlib import closing

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.champions import tactics_of
from chaos_blackjack.campaign.deck import numbered, with_marks
from chaos_blackjack.campaign.doors import doors
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.legal import twists
from chaos_blackjack.campaign.run import Act, Alter, Choose, Door, Enter, Stage, Take, Way
from chaos_blackjack.campaign.steps import start
from chaos_blackjack.engine.cards import DECK, parse_cards
from chaos_blackjack.engine.commands import Bet, Move, Twist, UsePower
from chaos_blackjack.engine.effects import Change
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.gods import God
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.runs import Runs, SavedRun
from chaos_blackjack.views.ascension.twist import TwistDialog
from chaos_blackjack.views.dialogs.prompt import PromptDialog
from chaos_blackjack.words.actions import MOVE_ACTIONS

_KEYS = {move: action.default for move, action in MOVE_ACTIONS.items()}
_KEYS |= {UsePower(): "F", Act.CONTINUE: "Return"}
_SELECTING = {Act.SKIP: "K", Act.REROLL: "R", Act.BEGIN: "Return"}
_SELECTING |= {Change.REMOVE: "X", Change.COPY: "Y"}


def stack(monkeypatch, cards):
    """Every round is dealt: yours, the dealer's, yours, the hole card, and then the rest."""
    top = parse_cards(cards)

    def stacked(deck, seed):
        by_face = {card.face: card for card in deck}
        first = [by_face.get(card, card) for card in top]
        return (*first, *(card for card in deck if card not in first))

    monkeypatch.setattr("chaos_blackjack.campaign.rounds.shuffled", stacked)


def at_shrine(god="khorne", boons=(), champion=None, offers=(), **state):
    """A run with a full deck, and its boon already chosen."""
    held = tuple(BOONS[boon].bend for boon in boons)
    fields = {"deck": numbered(DECK), "cards_made": len(DECK), "boons": held}
    fields["offers"] = tuple(BOONS[boon].bend for boon in offers)
    if champion:
        fields |= {"trial": 2, "champions": (tactics_of(champion),) * 4}
    return with_marks(start(God(god), 1, "test")._replace(**fields | state))


def longest(entries, field, many=1):
    """The ids of the boons or champions that have most to say."""
    return tuple(sorted(entries, key=lambda id: -len(getattr(entries[id], field)))[:many])


def at_doors(god="khorne", **state):
    run = at_shrine(god, **{"trial": 3, "stage": Stage.DOORS} | state)
    return run._replace(doors=doors(run))


def at_encounter(name, **state):
    door = Door(Way.ENCOUNTER, name, tuple(choice.bend for choice in ENCOUNTERS[name].choices))
    return at_shrine(**{"trial": 3, "stage": Stage.ENCOUNTER, "door": door, "owed": None} | state)


def put_run(folders, run, events=(), profile=1):
    with closing(Database.open(folders.save)) as database:
        Runs(database, profile).save(SavedRun(run, tuple(events)))


def runs_of(game):
    return Runs(game.context.database, game.context.roster.host().id)


def saved_run(game):
    saved = runs_of(game).saved()
    return saved and saved.run


def click_card(game, card):
    deck = game.page.deck
    spot = deck.mapTo(game.window, deck.place(card.face).center().toPoint())
    QTest.mouseClick(game.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)


def give(game, command):
    run = saved_run(game)
    match command:
        case Bet(amount):
            game.press(*str(amount // CHIP), "Return")
        case Enter(way):
            game.press(str([door.way for door in run.doors].index(way) + 1), "T")
        case Choose(choice):
            game.press(str([each.id for each in run.door.bends].index(choice) + 1), "T")
        case Twist():
            game.press(str(twists(run).index(command) + 1), "T")
        case Take(boon, replacing):
            game.click(game.page.cards[[offer.id for offer in run.offers].index(boon)])
            if replacing:
                game.press(str([held.id for held in run.boons].index(replacing) + 1), "T")
        case Alter(change, card, suit):
            click_card(game, card)
            game.press(suit.value if change is Change.RESUIT else _SELECTING[change], "T")
        case Act() if command in _SELECTING:
            game.press(_SELECTING[command], "T")
        case _:
            if isinstance(game.dialog, TwistDialog):
                game.press("Return")
            game.press(_KEYS[command])
            if isinstance(command, Move) and isinstance(game.dialog, PromptDialog):
                game.press("Y")
