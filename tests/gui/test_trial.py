"""What a trial shows of offerings, marks, corruption, champions and the stakes."""

import pytest
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from run_driver import give, made_boon, saved_run
from trial_fixtures import TERMS, toast, watched

from chaos_blackjack import assets
from chaos_blackjack.campaign.bound import BOUND
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.doors import PERILS
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.run import Act, Door, Record, Stage, Way
from chaos_blackjack.campaign.shrine import MOST_SPOILS, OVERSHOOT_FOR_A_SPOIL
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import TRIALS
from chaos_blackjack.engine import effects as fx
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.commands import Bet, Move, Offer
from chaos_blackjack.engine.effects import Bend, Change, Deed, Goods, Pick
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.models.coach import CoachModel
from chaos_blackjack.views.ascension.ending import EndingScreen
from chaos_blackjack.views.ascension.parts import figure_text
from chaos_blackjack.views.ascension.shrine import ShrineScreen
from chaos_blackjack.views.table.log import LogPanel
from chaos_blackjack.words.bends import bend_name, bend_text

WIN, LOSS = "KS 9S QS 8S", "KS TD 8H QS"
_IDS = list(OFFERINGS)
HORN = Bend(_IDS[0], (fx.Pays(times=2),))
INVITATION = Bend(_IDS[1], (fx.Term("max_bet", times=2),))
DRAUGHT = Bend(_IDS[2], (fx.Grants(Deed.RESCUE),))
VOICES = assets.text("champions")


@pytest.fixture
def sounds(monkeypatch):
    heard = []
    monkeypatch.setattr(
        "chaos_blackjack.views.sound.Sound.play", lambda sound, name: heard.append(name)
    )
    return heard


def point_at(game, item):
    view = game.page.view
    spot = view.mapTo(game.window, item.sceneBoundingRect().center().toPoint())
    QTest.mouseMove(game.window.windowHandle(), spot)
    game.settle()


def test_an_offering_before_the_bet_opens_the_round_again_on_its_terms(seated):
    game = seated(WIN, offerings=(HORN, INVITATION), purse=300 * CHIP)
    game.press("Q", "T")
    assert toast(game) == "That is offered once the cards are dealt."
    game.press("W", "W", "Space")
    assert saved_run(game).offerings == (HORN, INVITATION)
    assert bend_text(INVITATION) in game.text()
    game.press("T")
    assert "Round 1: bet 5 to 200." in game.text()
    assert f"You offer the {bend_name(INVITATION.id)}." in game.round.model.log()
    assert [button.isVisible() for button in game.page.offerings.buttons] == [True, False]


def test_the_log_tells_once_of_a_round_opened_again_and_of_a_hole_card_shown_early(seated):
    sight = PACTS["pact-of-sight"].gift.bend
    game = seated(WIN, offerings=(INVITATION,), gifts=(sight,))
    game.press("Q", "T", "Return", "S", "L")
    log = game.page.findChild(LogPanel).text.toPlainText()
    told = ("A new round.", "You offer", "The hole card is the 8 of spades: 17.", "Dealer turns")
    assert [log.count(words) for words in told] == [1, 1, 1, 1]


def test_an_offering_keeps_its_key_and_a_click_offers_it_in_mid_hand(seated):
    game = seated(WIN, offerings=(INVITATION, HORN))
    give(game, Offer(INVITATION.id))
    game.press("Return", "Q", "T")
    assert game.status == "Your 20 against 9: win +10, lose −10."
    game.click(f"Offer the {bend_name(HORN.id)}")
    assert game.status == "Your 20 against 9: win +20, lose −10."
    game.press("S")
    assert f"{bend_name(HORN.id)} ×2: +20." in game.page.ledger.tally.area.accessibleDescription()


def test_a_selected_offering_is_forgotten_once_the_table_moves_on(dealt):
    game = dealt("2S 9S 3S 8S 4S", offerings=(HORN,))
    game.press("Q", "H", "T")
    assert saved_run(game).offerings == (HORN,)


def test_an_offering_can_be_made_while_a_twist_waits(dealt):
    game = dealt("KS 9S 5H 8S 6S", god="tzeentch", offerings=(HORN,))
    game.press("F", "Q", "T")
    assert saved_run(game).offerings == ()
    assert game.button("Make it 5♠ · Makes 20 · A win pays +20")


@pytest.mark.parametrize(
    ("god", "question"),
    [
        ("khorne", "Bust on 25. Offer the {} to go back to 15, or accept −10?"),
        ("nurgle", "Bust on 25. Rot or the {} restores 15, or accept −10?"),
    ],
)
def test_a_rescuing_offering_is_offered_at_a_bust(dealt, god, question):
    game = dealt("KS 9S 5D 8S QS", god=god, offerings=(DRAUGHT,))
    game.press("H")
    assert game.status == question.format(bend_name(DRAUGHT.id))
    game.press("Q", "T")
    assert game.status.startswith("Your 15 against 9")


def test_a_marked_card_gives_its_sentence_when_pointed_at_and_is_logged(dealt):
    game = dealt(WIN, marks={"9S": Mark.FLUX})
    cards, sentence = game.page.view.table.props.cards, bend_text(MARKS[Mark.FLUX].bend)
    point_at(game, cards[1])
    assert sentence in game.text()
    point_at(game, cards[0])
    assert sentence not in game.text()
    assert "Dealer draws the 9 of spades (Flux): 9." in game.round.model.log()


def test_all_that_is_in_force_can_be_read_at_the_table(dealt):
    pact, peril, bound = (next(iter(each.values())) for each in (PACTS, PERILS, BOUND))
    gifts = (pact.gift.bend, pact.mutation.bend, bound.bend)
    door = Door(Way.PERILOUS, peril.id, (peril.bend,))
    laws = (TIERS[1].bend,)
    game = dealt(WIN, marks={"2C": Mark.ROT}, gifts=gifts, door=door, laws=laws, offerings=(HORN,))
    assert bend_text(peril.bend) in game.text()
    game.press("B")
    lines = game.text().splitlines()
    for bend in (*gifts, *laws, peril.bend, HORN, MARKS[Mark.ROT].bend):
        assert bend_text(bend) in lines
    assert {"A pact's gift", "A mutation", "On 1 card", "This trial's peril"} <= set(lines)


def test_the_first_card_lies_before_the_player_while_the_bet_is_asked(seated):
    game = seated(WIN, gifts=(made_boon(fx.Leads()),))
    scene = game.page.view.table
    card = scene.props.cards[0]
    assert str(card.card) == "KS"
    assert card.sceneBoundingRect().top() > scene.layout.dealer.bottom()
    assert "Your first card will be the King of spades." in game.dialog.accessibleDescription()
    game.press("Return")
    assert scene.props.cards[0] is card


@pytest.mark.parametrize(
    ("change", "figure"), [(Change.MARK, "Spore"), (Change.REMOVE, "Cut"), (Change.COPY, "Copied")]
)
def test_each_change_to_a_card_is_shown_and_heard(dealt, qtbot, sounds, change, figure):
    alters = fx.Alters(change, Pick.FIRST, Result.WIN, mark=Mark.SPORE)
    game = dealt(WIN, gifts=(made_boon(alters),))
    banner = game.page.ledger.banner
    seen = watched(game, qtbot, "S", lambda: (banner.figure, not banner.grab().isNull()))
    assert seen[ev.CardChanged] == (figure, True)
    assert "mark" in sounds
    assert "the King of spades" in game.page.ledger.tally.note.text()


def test_corruption_waits_for_its_turn_and_its_last_point_ends_the_run(dealt, qtbot):
    taint = made_boon(fx.Earns(1, goods=Goods.CORRUPTION))
    game = dealt(WIN, gifts=(taint,), corruption=SPAWNING - 1)
    ledger = game.page.ledger
    seen = watched(game, qtbot, "S", lambda: (ledger.corruption.level, ledger.banner.figure))
    assert (seen[ev.Settled][0], seen[ev.Gained]) == (SPAWNING - 1, (SPAWNING, "Corruption +1"))
    assert "Corrupted in trial 1" in game.text()
    game.press("Return")
    assert isinstance(game.page, EndingScreen)


def test_a_silenced_boon_and_an_echo_say_so(dealt):
    game = dealt(WIN, boons=("denial", "headsman", "mirror"), champion="QD")
    notes = [slot.note for slot in game.page.slots.slots[:3]]
    assert notes == ["Silenced", "", "Copies Headsman"]


def test_a_split_of_aces_is_offered_with_its_rule(dealt):
    assert dealt("AS 9S AH 8S").status.endswith("A split Ace gets only one card.")


def test_the_bet_that_is_enough_is_the_least_that_meets_the_tribute(seated):
    game = seated(WIN, boons=("first-blood",), purse=TERMS.tribute - 101 * CHIP)
    game.press("4", "0")
    assert "A plain win leaves 1 to go." in game.text()
    game.press("E")
    assert game.dialog.amount == 41 * CHIP
    assert "A plain win meets the tribute." in game.text()
    game.press("Return", "S")
    assert saved_run(game).stage is Stage.PASSED


def test_no_bet_is_called_enough_that_is_not(seated):
    game = seated(WIN)
    game.press("E")
    assert toast(game) == "No plain win can meet the tribute yet."


def test_a_champion_who_may_cut_the_win_is_named_in_the_forecast(seated):
    game = seated(WIN, champion="QS", purse=TERMS.tribute - CHIP)
    assert "Dechala the Denied One may cut a win." in game.text()


def test_an_overshoot_is_forecast_and_then_listed_with_the_caps(seated):
    times = 1 + 2 * OVERSHOOT_FOR_A_SPOIL / 100 * TERMS.tribute / (10 * CHIP)
    boon, purse = made_boon(fx.Pays(times=times)), TERMS.tribute - 10 * CHIP
    game = seated(WIN, gifts=(boon,), purse=purse)
    assert "A plain win overshoots, for 2 spoils more." in game.text()
    game.press("Return", "S")
    told = game.text()
    assert f"+2 of {MOST_SPOILS.overshoot}" in told
    assert f" of {MOST_SPOILS.rounds_to_spare}" in told
    game.press("Return")
    assert f"You earn {saved_run(game).spoils} spoils." in told


def test_a_champion_shows_both_tactics_and_changes_them_at_the_mark(seated, sounds, open_game):
    game = seated(WIN, champion="KH", purse=190 * CHIP)
    run, figure, ledger = saved_run(game), game.page.view.table.figure, game.page.ledger
    calm, enraged = map(bend_text, run.champions[0])
    assert (ledger.threat.rule.text(), ledger.tribute.temper) == (calm, TERMS.temper)
    assert f"From 200 chips, instead: {enraged}" in game.text()
    assert figure.words in VOICES["KH"]["greeting"]
    game.press("Return", "S")
    assert figure.words in VOICES["KH"]["enraged"]
    assert sounds.count("enrage") == 1
    for _showing in ("at once", "after a restart"):
        ledger, look = game.page.ledger, game.page.view.table.figure.look
        assert look == ("portraits/KH", True)
        assert (ledger.threat.rule.text(), ledger.tribute.temper) == (enraged, 0)
        assert "instead" not in game.text()
        game.close()
        game = open_game()
        game.app.navigator.show_ascension()


@pytest.mark.parametrize(
    ("cards", "purse", "occasion"), [(WIN, 395, "beaten"), (LOSS, 5, "victorious")]
)
def test_a_champion_has_the_last_word(dealt, cards, purse, occasion):
    game = dealt(cards, champion="QH", purse=purse * CHIP)
    game.press("S")
    assert game.page.view.table.figure.words in VOICES["QH"][occasion]


@pytest.mark.parametrize(("cards", "occasion"), [(WIN, "stung"), (LOSS, "gloating")])
def test_a_champion_remarks_now_and_then_and_does_not_repeat_itself(seated, cards, occasion):
    game = seated(cards, champion="QH")
    figure, said = game.page.view.table.figure, []
    for _round in range(7):
        figure.hush()
        game.press("Return", "S")
        said.append(figure.words)
        game.press("Return")
    said = list(filter(None, said))
    assert len(set(said)) == len(said) == 2
    assert set(said) <= set(VOICES["QH"][occasion])


def test_a_champion_is_silent_with_the_voices_off(dealt):
    game = dealt(WIN, champion="KH", purse=190 * CHIP, settings={"voices": False})
    game.press("S")
    assert game.page.view.table.figure.words == ""


def test_every_champion_has_short_lines_of_its_own_for_every_occasion():
    occasions = {"greeting", "gloating", "stung", "enraged", "beaten", "victorious"}
    assert {id: set(each) for id, each in VOICES.items()} == dict.fromkeys(CHAMPIONS, occasions)
    lines = [line for each in VOICES.values() for some in each.values() for line in some]
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 60


def test_the_chronicle_replays_an_offering_a_gain_and_a_change_of_tactics(dealt):
    taint = made_boon(fx.Earns(1, goods=Goods.CORRUPTION))
    game = dealt(WIN, champion="KH", purse=190 * CHIP, gifts=(taint,), offerings=(HORN,))
    game.press("Q", "T", "S")
    log = game.round.model.log()
    game.app.navigator.show_chronicle()
    game.click("Rounds")
    game.click("Replay")
    ledger, figure, told = game.page.ledger, game.page.view.table.figure, []
    game.press("Home")
    for _step in log:
        told.append(game.page.status.text())
        game.press("Right")
    assert all(map(str.startswith, told[:-1], log))  # the last step gives the result
    assert sum("You offer" in line or "corruption rises" in line for line in told) == 2
    assert "Skarbrand changes tactics." in ledger.tally.note.text()
    assert (ledger.corruption.level, figure.look) == (1, ("portraits/KH", True))
    game.press("Home")
    assert (ledger.corruption.level, figure.look) == (0, ("portraits/KH", False))


def test_the_tally_and_the_champions_rule_stay_in_view_beside_the_coach(dealt):
    game = dealt(WIN, champion="KH")
    game.window.resize(900, 500)
    ledger = game.page.ledger
    for _coach in ("open", "shut"):
        game.press("L")
        assert ledger.tally.isVisible() and ledger.tally.height() > 80
        assert ledger.threat.isVisible()


def test_a_long_tally_fits_beside_the_coach_and_offerings_keep_their_names(dealt, monkeypatch):
    boons = ("denial", "headsman", "first-blood", "gore-feast", "craving")
    fury = PACTS["pact-of-fury"]
    gifts = (fury.gift.bend, fury.mutation.bend)
    game = dealt(WIN, champion="KH", boons=boons, gifts=gifts, offerings=(HORN, INVITATION))
    game.window.resize(900, 500)
    game.press("C")
    for _turn in range(3):
        game.settle()
    tally = game.page.ledger.tally
    assert [len(each.lines) for each in tally.tallies] == [7, 1]
    assert not tally.area.verticalScrollBar().maximum()
    written = []
    monkeypatch.setattr(QPainter, "drawText", lambda painter, *parts: written.append(parts[-1]))
    game.page.view.grab()
    assert {bend_name(HORN.id), bend_name(INVITATION.id)} <= set(written)


def test_pacts_and_mutations_show_at_the_table_and_light_when_they_pay(dealt):
    fury, gold = PACTS["pact-of-fury"], PACTS["pact-of-gold"]
    gifts = (fury.gift.bend, fury.mutation.bend, gold.gift.bend, BOUND["bound-KH"].bend)
    game = dealt(WIN, gifts=gifts, marks={"KS": Mark.BRASS})
    shown = [token for token in game.page.ledger.gifts.tokens if token.isVisible()]
    assert [(token.accessibleName(), token.lit) for token in shown] == [
        ("Horns · A mutation", False),
        ("Pact of Fury · A pact's gift", True),
        ("Skarbrand · Bound to you", False),
    ]
    shown[0].setFocus()
    assert bend_text(fury.mutation.bend) in game.page.slots.caption.text()
    game.click(shown[0])
    assert bend_text(gold.gift.bend) in game.text()


def test_gifts_beyond_the_row_share_its_last_place(seated):
    mutations = tuple(pact.mutation.bend for pact in PACTS.values())[:10]
    tokens = seated(WIN, gifts=mutations).page.ledger.gifts.tokens
    assert [len(token.bends) for token in tokens] == [1] * 7 + [3]
    assert bend_name(mutations[-1].id) in tokens[-1].accessibleDescription()


def test_a_trial_opens_without_a_word_of_the_last_ones_bets(seated):
    game = seated(WIN, purse=350 * CHIP)
    give(game, Bet(100 * CHIP))
    game.press("S", "Return", "K", "T")
    give(game, Act.BEGIN)
    assert game.dialog.field.text() == "10" and "all in" not in game.text()


def test_a_hopeless_trial_may_be_conceded_but_never_by_enter(dealt):
    course = (TERMS._replace(tribute=10**6 * CHIP),) * TRIALS
    game = dealt(LOSS, course=course, played=TERMS.rounds - 4, reprieves=1)
    game.press("S")
    assert "all but out of reach" in game.text() and "in 3 more rounds" in game.text()
    game.press("K", "Return")
    assert saved_run(game).stage is Stage.RESULT
    game.press("Return")
    assert saved_run(game).stage is Stage.BETTING
    game.press("Return", "S", "K")
    assert "uses a reprieve" in game.text()
    game.press("Y")
    assert "failed, and forgiven" in game.text()
    game.press("Return")
    assert isinstance(game.page, ShrineScreen) and not saved_run(game).reprieves


@pytest.mark.parametrize("enraged", [False, True])
def test_a_champion_felled_before_the_second_tactic_is_said_to_be(dealt, enraged):
    game = dealt("KS 9S QS 8S AS", champion="KH", purse=TERMS.tribute - CHIP, enraged=enraged)
    give(game, Move.HIT if enraged else Move.STAND)
    assert "Trial 2 passed" in game.text()
    assert ("Skarbrand fell before changing tactics." in game.text()) != enraged


def test_accepting_a_bust_does_not_turn_the_hit_into_a_stand(dealt):
    game = dealt("KS TD 6H 9S QS", god="nurgle")
    game.press("H", "S")
    assert game.picture.seats[0].hands[0].settled
    assert game.page.findChild(CoachModel).case.played is Move.HIT


def test_the_smallest_chips_give_way_before_one_that_can_be_bet(seated, monkeypatch):
    monkeypatch.setattr("chaos_blackjack.views.dialogs.bet._ROOM_FOR_DIGITS", 150)
    game = seated(
        WIN,
        purse=2000 * CHIP,
        course=(TERMS._replace(tribute=9000 * CHIP, max_bet=1000 * CHIP),) * TRIALS,
    )
    game.window.resize(900, 500)
    game.press("Esc", "Return")
    with pytest.raises(AssertionError, match="no button"):
        game.button("Add 1")
    game.click("Add 500")
    assert game.dialog.amount == 500 * CHIP


def test_the_star_tells_of_encounters_and_of_trials_without_end(seated):
    game = seated(WIN, trial=TRIALS + 3, record=Record(route=((3, Way.ENCOUNTER, "any"),)))
    told = f"Trials passed: {TRIALS + 2} · An encounter for trial 3"
    assert game.page.star.accessibleDescription() == told


@pytest.mark.parametrize(
    ("chips", "text"),
    [(12.5, "+12.5"), (-1234.56, "−1,234"), (9_999_999, "+9,999,999"), (61_440_000, "+61.4M")],
)
def test_a_large_figure_is_shortened(chips, text):
    assert figure_text(round(chips * CHIP), signed=True) == text
