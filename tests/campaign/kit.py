"""Rounds of a run with the cards stacked: yours, the dealer's, yours, the hole card, the rest."""

import json
import re
from types import SimpleNamespace

import pytest

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.catalogue import entry_of
from chaos_blackjack.campaign.champions import tactics_of
from chaos_blackjack.campaign.deck import numbered, with_marks
from chaos_blackjack.campaign.run import Act, Take
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.engine.cards import DECK, parse_cards
from chaos_blackjack.engine.commands import Bet, Move, UsePower
from chaos_blackjack.engine.events import Settled
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.payout import preview
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.standing import Terms
from chaos_blackjack.gods import God
from chaos_blackjack.words.bends import fields_of

WORDS = {word.value: word for word in (*Move, *Act)} | {"power": UsePower()}
FULL_DECK = numbered(DECK)
IN_DECK = {str(card): card for card in FULL_DECK}


COURSE = tuple(
    Terms(chips * CHIP, rounds=20, min_bet=5 * CHIP, max_bet=100 * CHIP, slots=5)
    for chips in (200, 450, 1000, 1900, 3200, 4800, 7000, 9500)
)
"""So that retuning the trials changes no test."""


def figures(source):
    """The numbers that its sentence shows, by name."""
    fields = fields_of(entry_of(source).effects).items()
    numbers = ((name, re.match(r"[\d.]+", text)) for name, text in fields)
    return SimpleNamespace(**{name: json.loads(found[0]) for name, found in numbers if found})


def marked(**marks):
    """The full deck with some cards marked, as in `marked(KS="brass")`."""
    return tuple(card.marked(marks.get(str(card), "")) for card in FULL_DECK)


def held(*boons):
    return tuple(BOONS[boon].bend for boon in boons)


def faces(cards):
    return [str(card) for card in cards]


def seated(boon=None, counted=0, champion=None, god=God.KHORNE, **state):
    """A run at the shrine with a full deck and no favour."""
    fields = {"offers": (), "deck": FULL_DECK, "cards_made": len(DECK), "favour": 0}
    fields |= {"course": COURSE, "purse": 100 * CHIP, "reprieves": 1}
    if boon:
        fields["boons"] = (BOONS[boon].bend._replace(counted=counted),)
    if champion:
        fields |= {"trial": 2, "champions": (tactics_of(champion),) * 4}
    return with_marks(start(god, 1, "test")._replace(**fields | state))


def play(cards, words="", bet=10, **state):
    run, events = step(seated(**state), Act.BEGIN)
    by_face = {card.face: card for card in run.deck}
    top = [by_face.get(card, card) for card in parse_cards(cards)]
    shoe = run.round.shoe._replace(cards=(*top, *(card for card in run.deck if card not in top)))
    run = run._replace(round=run.round._replace(shoe=shoe))
    commands = [WORDS[word] for word in words.split()] if isinstance(words, str) else words
    for command in (Bet(bet * CHIP), *commands):
        run, more = step(run, command)
        events += more
    return run, events


def previewed(run):
    state = run.round
    return preview(state.standing, state.rules, state.hand_in_play, run.purse)


def net(cards, words="stand", **state):
    """The chips won by a round that these words finish."""
    settled = [event for event in play(cards, words, **state)[1] if isinstance(event, Settled)]
    assert settled, "the round is not over"
    return sum(event.net for event in settled) / CHIP


def stakes(cards, words="stand", bet=10, **state):
    """The same in bets, to the hundredth to which a tally rounds."""
    return pytest.approx(net(cards, words, bet=bet, **state) / bet, abs=0.011)


def marks_after(cards, words="stand", **state):
    return {str(card): card.mark for card in play(cards, words, **state)[0].deck if card.mark}


def first_card(**state):
    """The one that is shown before the bet, if any."""
    run, events = step(seated(**state), Act.BEGIN)
    shown = picture_of(events).foreseen
    assert shown is None or step(run, Bet(1000))[0].round.seats[0].hands[0].cards[0] == shown
    return shown


def taking(boon, **state):
    return step(seated(offers=held(boon), **state), Take(boon))[0]
