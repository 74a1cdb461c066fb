"""Trials whose every figure is the tests' own, so that retuning the game moves no test."""

from PySide6.QtWidgets import QLabel
from run_driver import at_shrine, with_marked

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.entry import Boon
from chaos_blackjack.campaign.run import Tactics
from chaos_blackjack.engine import effects as fx
from chaos_blackjack.engine.effects import Change, Costs, Deed, Grants, Pays, Rule, Term
from chaos_blackjack.engine.measures import Above, Fact, Is, Ranks
from chaos_blackjack.engine.money import CHIP, Ratio
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.standing import Terms
from chaos_blackjack.gods import God
from chaos_blackjack.records.settings import Speed

TERMS = Terms(400 * CHIP, 18, 5 * CHIP, 100 * CHIP, 5)
_POWERED = {"when": Fact.POWERED}
_POWERS = {
    "khorne": (4, Grants(Deed.RAISE), Pays(stakes=0.75, **_POWERED)),
    "nurgle": (2, Grants(Deed.RESCUE), Pays(stakes=1, **_POWERED)),
    "slaanesh": (
        5,
        Grants(Deed.DRAW, limit=3),
        Pays(stakes=0.5, per=Above(Fact.TOTAL, 21), **_POWERED),
        Costs(times=2, **_POWERED),
    ),
    "tzeentch": (4, Grants(Deed.FORESEE), Term("twist_reach", to=1)),
}
_CHAMPIONS = {
    "KH": Rule("stand_from", 17),
    "QH": Rule("ties", -1),
    "KC": Rule("dealer_bust_over", 22),
    "JC": fx.RaisesTribute(3),
    "QS": Pays(times=0.5, when=Is(Fact.CARDS, 2)),
    "KD": Rule("dealer_chases", True),
    "QD": fx.Silences(),
}
_BOONS = {
    "denial": [Pays(times=2, when=Is(Fact.CARDS, 2))],
    "flawless": [Pays(times=3, when=Is(Fact.TOTAL, 21))],
    "headsman": [Pays(stakes=1.25, per=Ranks("JQK"), when=Is(Fact.TOTAL, 20))],
    "first-blood": [Pays(stakes=1.5)],
    "gore-feast": [Pays(stakes=0.1)],
    "craving": [Pays(stakes=0.2)],
    "crooked-scales": [Pays(stakes=0.75, when=Is(Fact.TOTAL, 19))],
    "bloodlust": [Pays(stakes=1, per=Fact.COUNTED), fx.Counts(Result.WIN)],
    "bloat": [Rule("trick_cards", 4), Rule("trick_pays", Ratio(3, 1))],
    "brass-collar": [Rule("ties", 1)],
    "contagion": [fx.Alters(Change.RESUIT, fx.Pick.FIRST, Result.WIN)],
    "mutation": [Term("twist_reach", to=2)],
    "sleight": [Rule("surrender", True), Costs(times=0)],
    "mirror": [fx.Echoes(fx.Which.OLDEST)],
}


def fixed_run(god="khorne", boons=(), champion=None, marks=None, **state):
    cost, *effects = _POWERS[god]
    run = at_shrine(god, boons, champion)
    fields = {
        "course": (TERMS,) * len(run.course),
        "power": run.power._replace(effects=(Term("power_cost", to=cost), *effects)),
        "favour": cost,
        "purse": TERMS.purse,
        "laws": (),
    }
    if champion:
        calm, enraged = run.champions[0]
        calm = calm._replace(effects=(_CHAMPIONS[champion],))
        enraged = enraged._replace(effects=(Rule("stand_from", 21),))
        fields["champions"] = (Tactics(calm, enraged),)
    return with_marked(run._replace(**fields | state), **marks or {})


def fix_the_boons(monkeypatch):
    """Each borrows the id, and so the picture, of one of the game's."""
    for name, effects in _BOONS.items():
        text = "Pays ×{times}." if name == "denial" else "A test's own."
        title, counter = name.replace("-", " ").title(), "Streak: {count}" * (name == "bloodlust")
        boon = Boon(name, God.KHORNE, title, text, effects, counter=counter, build="Test")
        monkeypatch.setitem(BOONS, name, boon)


def toast(game):
    labels = game.window.findChildren(QLabel)
    return "".join(x.text() for x in labels if x.parent() is game.window and x.isVisible())


def watched(game, qtbot, keys, look):
    """What `look` sees just after each event that the keys bring about, by the event's kind."""
    game.context.settings.change(speed=Speed.QUICK)
    seen = {}
    game.round.model.happened.connect(lambda event: seen.setdefault(type(event), look()))
    game.press(*keys)
    qtbot.waitUntil(lambda: not game.round.playback.busy, timeout=20_000)
    return seen
