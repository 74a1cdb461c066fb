"""`odds`: the exact value of each move, or of a whole round."""

import argparse
import json

from chaos_blackjack.cli import options, output
from chaos_blackjack.engine.cards import spaced
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.advice import Advice
from chaos_blackjack.odds.report import advice_report, rounded
from chaos_blackjack.odds.situation import situation
from chaos_blackjack.records.grading import Grade
from chaos_blackjack.words import narration
from chaos_blackjack.words.coach import caveat_text, end_name, percent, signed_percent
from chaos_blackjack.words.reasons import explain


def add_arguments(parser: options.Parser) -> None:
    options.add_table(parser)
    parser.add_list("--hand", 'the cards held, like "T 6"; suits are optional')
    parser.add_argument("--up", metavar="CARD", help="the dealer's up card")
    parser.add_list("--seen", 'other cards out of the shoe, like "5 5 K"', default="")
    options.add_json(parser)
    options.add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules = options.rules_from(args)
    if args.hand is None and args.up is None:
        ev = solver.table_return(rules, args.seen)
        text = f"Best play returns {signed_percent(ev, 4)} of the bet a round."
        output.say(json.dumps({"ev": rounded(ev)}) if args.json else text)
        return 0
    if args.up is None:
        raise InvalidInputError("--hand needs --up, the dealer's up card")
    if args.hand is None:
        raise InvalidInputError("--up needs --hand, the cards held")
    sight = situation(rules, spaced(args.hand), args.up, args.seen)
    advice = solver.advise(sight)
    output.say(json.dumps(advice_report(advice)) if args.json else _for_people(sight, advice))
    return 0


def _for_people(sight: Sight, advice: Advice) -> str:
    total = narration.held_text(sight.hand, sight.rules)
    held = " ".join(card.rank for card in sight.hand.cards)
    lines = [f"{held} ({total}) against {sight.up.rank}. Expected profit, as a share of the bet:"]
    for move, value in sorted(advice.values, key=lambda entry: -entry.value):
        name = narration.move_name(move, sight.rules)
        mark = "  best" if move is advice.best else ""
        lines.append(f"  {name:10}{signed_percent(value, 4):>11}{mark}")
    if Move.HIT in sight.moves:
        lines.append(f"Chance of busting on a hit: {percent(advice.bust)}")
    ends = ", ".join(f"{end_name(end).lower()} ({percent(end.chance)})" for end in advice.dealer)
    reason = explain(Grade.of(sight, advice))
    lines += [f"Dealer's finish: {ends}" if ends else "", reason, caveat_text(advice)]
    return "\n".join(filter(None, lines))
