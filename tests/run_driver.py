"""Plays Ascension in the real window: each command becomes the keys or clicks that give it."""

from contextlib import closing

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.bound import BOUND, bound_id
from chaos_blackjack.campaign.champions import tactics_of
from chaos_blackjack.campaign.deck import numbered, with_marks
from chaos_blackjack.campaign.doors import doors
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.legal import twists
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.offers import stock
from chaos_blackjack.campaign.run import Act, Alter, Buy, Choose, Door, Enter, Stage, Take, Way
from chaos_blackjack.campaign.steps import start
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine.cards import DECK, parse_cards
from chaos_blackjack.engine.commands import Bet, Move, Offer, Twist, UsePower
from chaos_blackjack.engine.effects import Bend, Change
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.gods import God
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.runs import Runs, SavedRun
from chaos_blackjack.views.ascension.shrine import Step
from chaos_blackjack.views.ascension.twist import TwistDialog
from chaos_blackjack.views.dialogs.prompt import PromptDialog
from chaos_blackjack.words.actions import MOVE_ACTIONS

_KEYS = {move: action.default for move, action in MOVE_ACTIONS.items()}
_KEYS |= {UsePower(): "F", Act.CONTINUE: "Return"}
_SELECTING = {Change.REMOVE: "X", Change.COPY: "Y"}
_AT_SHRINE = {
    Act.SKIP: (Step.BOONS, "K"),
    Act.REROLL: (Step.BOONS, "R"),
    Act.SEAL: (Step.PACTS, "1"),
    Act.BIND: (Step.PACTS, "2"),
    Act.UNDO: (Step.DECK, "U"),
    Act.BEGIN: (None, "Return"),
}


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


def stocked(run, captive=None, **goods):
    """With all that a later shrine has for sale, and this champion beaten."""
    beaten = captive and BOUND[bound_id(captive)].bend
    return run._replace(stock=stock(run)._replace(captive=beaten, **goods))


def longest(entries, field, many=1):
    """The ids of the boons or champions that have most to say."""
    return tuple(sorted(entries, key=lambda id: -len(getattr(entries[id], field)))[:many])


def made_boon(*effects, name="flawless"):
    """With effects of a test's own, which no retuning of the catalogue can move."""
    return Bend(name, effects)


def carrying(run, *offerings):
    return run._replace(offerings=tuple(OFFERINGS[each].bend for each in offerings))


def with_marked(run, **marks):
    deck = tuple(card.marked(marks.get(str(card), card.mark)) for card in run.deck)
    return with_marks(run._replace(deck=deck))


def near_tribute(run):
    return run._replace(purse=terms(run).tribute - CHIP)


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
    spot = deck.mapTo(game.window, deck.place(card).center().toPoint())
    QTest.mouseClick(game.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)


def turn_to(game, step):
    if game.page.step is not step:
        game.click(game.page.steps.tabs[step])


def give(game, command):
    run = saved_run(game)
    match command:
        case Bet(amount):
            game.press(*str(amount // CHIP), "Return")
        case Enter(way):
            game.press(str([door.way for door in run.doors].index(way) + 1), "T")
        case Choose(choice):
            game.press(str([each.id for each in run.door.bends].index(choice) + 1), "T")
        case Offer(offering):
            [button] = [b for b in game.page.offerings.buttons if b.offering.id == offering]
            game.press(button.key.default, "T")
        case Twist():
            game.press(str(twists(run).index(command) + 1), "T")
        case Take() | Alter() | Buy() | Act() if run.stage is Stage.SHRINE:
            _give_at_shrine(game, run, command)
        case _:
            if isinstance(game.dialog, TwistDialog):
                game.press("Return")
            game.press(_KEYS[command])
            if isinstance(command, Move) and isinstance(game.dialog, PromptDialog):
                game.press("Y")


def _give_at_shrine(game, run, command):
    match command:
        case Take(boon, replacing):
            turn_to(game, Step.BOONS)
            game.click(game.page.cards[[offer.id for offer in run.offers].index(boon)])
            if replacing:
                game.click(game.dialog.tiles[[held.id for held in run.boons].index(replacing)])
        case Alter(Change.MARK, card, mark=mark):
            turn_to(game, Step.MARKS)
            click_card(game, card)
            game.press(str(run.stock.marks.index(mark) + 1), "T")
        case Alter(change, card, suit):
            turn_to(game, Step.DECK)
            click_card(game, card)
            game.press(suit.value if change is Change.RESUIT else _SELECTING[change], "T")
        case Buy() | Act.PURIFY:
            turn_to(game, Step.OFFERINGS)
            commands = game.page.altar.commands
            game.click(next(button for button in commands if commands[button] == command))
        case _:
            step, key = _AT_SHRINE[command]
            turn_to(game, step or game.page.step)
            game.page.take_focus()
            game.press(key, "T")
