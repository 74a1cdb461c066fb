"""Ascension, the campaign, as pure values: `start` a run, then `step` it.

`fault` says what is legal. The events are the engine's, and fold into its picture.
"""

from chaos_blackjack.campaign.bend import Bend, Boon, Champion, Terms
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.climb import start, step
from chaos_blackjack.campaign.guide import (
    HINTS,
    SOURCES,
    Moment,
    Summary,
    coach_caveats,
    count_text,
    hint,
    power_text,
    summary,
    trial_text,
)
from chaos_blackjack.campaign.legal import awaits_rescue, bet_limits, fault, moves, twists
from chaos_blackjack.campaign.payout import Preview, forecast, preview
from chaos_blackjack.campaign.powers import MOST_FAVOUR, POWERS
from chaos_blackjack.campaign.progress import Finished, Progress
from chaos_blackjack.campaign.run import Act, Alter, Change, Command, Held, Run, Stage, Take, Twist
from chaos_blackjack.campaign.seeds import daily_seed, parse_seed, random_seed
from chaos_blackjack.campaign.shrine import CHANGE_COSTS, SKIP_SPOILS, reroll_cost, spoils_earned
from chaos_blackjack.campaign.trials import (
    PURSE,
    TIERS,
    TRIALS,
    TRIBUTES,
    champion,
    rounds_left,
    rules,
    silenced,
    terms,
    upcoming_champion,
)

__all__ = [
    "BOONS",
    "CHAMPIONS",
    "CHANGE_COSTS",
    "HINTS",
    "MOST_FAVOUR",
    "POWERS",
    "PURSE",
    "SKIP_SPOILS",
    "SOURCES",
    "TIERS",
    "TRIALS",
    "TRIBUTES",
    "Act",
    "Alter",
    "Bend",
    "Boon",
    "Champion",
    "Change",
    "Command",
    "Finished",
    "Held",
    "Moment",
    "Preview",
    "Progress",
    "Run",
    "Stage",
    "Summary",
    "Take",
    "Terms",
    "Twist",
    "awaits_rescue",
    "bet_limits",
    "champion",
    "coach_caveats",
    "count_text",
    "daily_seed",
    "fault",
    "forecast",
    "hint",
    "moves",
    "parse_seed",
    "power_text",
    "preview",
    "random_seed",
    "reroll_cost",
    "rounds_left",
    "rules",
    "silenced",
    "spoils_earned",
    "start",
    "step",
    "summary",
    "terms",
    "trial_text",
    "twists",
    "upcoming_champion",
]
