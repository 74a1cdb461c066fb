"""`deal`: referee one round."""

import argparse
import json
import re

from chaos_blackjack.cli import options, output
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import parse_move
from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError
from chaos_blackjack.engine.money import parse_bet
from chaos_blackjack.engine.picture import HandPicture, Picture, picture_of
from chaos_blackjack.engine.referee import referee
from chaos_blackjack.engine.report import round_report
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.shoe import fresh_seed
from chaos_blackjack.words import narration


def add_arguments(parser: options.Parser) -> None:
    options.add_table(parser)
    parser.add_argument("--bets", required=True, help='one bet a seat, like "10 25"')
    parser.add_argument("--moves", default="", help='each decision in order, like "hit stand"')
    parser.add_argument("--cards", default="", help='the top of the shoe, like "AS 9D KH"')
    options.add_seed(parser)
    options.add_json(parser)
    options.add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules = options.rules_from(args)
    seed = fresh_seed() if args.seed is None else args.seed
    cards = parse_cards(args.cards)
    bets = [parse_bet(word) for word in _words(args.bets) or [""]]
    moves = [parse_move(word) for word in _words(args.moves)]
    try:
        events = referee(rules, seed, cards, bets, moves)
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


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _for_people(picture: Picture, rules: Rules) -> str:
    def held(hand: HandPicture) -> str:
        return f"{' '.join(map(str, hand.cards))} ({narration.hand_text(hand, rules)})"

    lines = [f"Dealer: {held(picture.dealer)}"]
    for number, seat in enumerate(picture.seats, 1):
        result = narration.seat_result_text(seat, picture, rules)
        lines.append(f"Seat {number}: {' and '.join(map(held, seat.hands))}. {result}.")
    return "\n".join(lines)
