"""`deal`: referee one round."""

import argparse
import json
import re

from chaos_blackjack.cli import options, output
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import parse_moves
from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError
from chaos_blackjack.engine.money import parse_bet
from chaos_blackjack.engine.picture import HandPicture, Picture, picture_of
from chaos_blackjack.engine.referee import referee
from chaos_blackjack.engine.report import round_report
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.words import narration


def add_arguments(parser: options.Parser) -> None:
    options.add_table(parser)
    parser.add_list("--bets", 'one bet a seat, like "10 25"', required=True)
    parser.add_list("--moves", 'each decision in order, like "hit stand"', default="")
    parser.add_list("--cards", 'the top of the shoe, like "AS 9D KH"', default="")
    options.add_seed(parser)
    options.add_json(parser)
    options.add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules = options.rules_from(args)
    cards = parse_cards(args.cards)
    bets = [parse_bet(word) for word in args.bets.replace(",", " ").split() or [""]]
    moves = parse_moves(args.moves)
    try:
        events = referee(rules, options.seed_from(args), cards, bets, moves)
    except (InvalidInputError, IllegalMoveError) as error:
        if thousands := re.search(r"\b\d{1,3}(,\d{3})+\b", args.bets):
            whole = thousands[0].replace(",", "")
            raise InvalidInputError(
                f"{error} (in --bets a comma separates seats: for one bet write {whole})"
            ) from error
        raise
    picture = picture_of(events)
    output.say(json.dumps(round_report(picture)) if args.json else _for_people(picture, rules))
    return 0


def _for_people(picture: Picture, rules: Rules) -> str:
    def held(hand: HandPicture) -> str:
        return f"{' '.join(map(str, hand.cards))} ({narration.hand_text(hand, rules)})"

    lines = [f"Dealer: {held(picture.dealer)}"]
    for number, seat in enumerate(picture.seats, 1):
        result = narration.seat_result_text(seat, picture, rules)
        lines.append(f"Seat {number}: {' and '.join(map(held, seat.hands))}. {result}.")
    return "\n".join(lines)
