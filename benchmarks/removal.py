"""How far the Chronicle's estimate of a used shoe's return is from the exact figure.

    python benchmarks/removal.py [--shoes 60]

Each shoe is shuffled and dealt to a random depth in front of its cut card.
"""

import argparse
import random
from functools import cache
from statistics import fmean

from chaos_blackjack.engine.cards import DECK
from chaos_blackjack.engine.rules import casino
from chaos_blackjack.engine.visibility import rank_counts
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.advice import Undealt
from chaos_blackjack.odds.removal import weighed

solved = cache(solver.shoe_return)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shoes", type=int, default=60)
    shoes, rng = parser.parse_args().shoes, random.Random(1)
    print("error, as % of the bet       mean   mean size   worst")
    for decks in (6, 2, 1):
        rules, cards = casino(decks=decks), DECK * decks
        errors = {"as if fresh": [], "by removal": []}
        for _ in range(shoes):
            dealt = rng.randrange(len(cards) * rules.cut_percent // 100)
            shoe = Undealt(rules, rank_counts(rng.sample(cards, len(cards) - dealt)))
            weights = weighed([(shoe, 1)], exactly=False)
            estimate = sum(weight * solved(each) for each, weight in weights.items())
            errors["as if fresh"].append(100 * (solved(Undealt(rules)) - solved(shoe)))
            errors["by removal"].append(100 * (estimate - solved(shoe)))
        for name, found in errors.items():
            sizes = list(map(abs, found))
            print(
                f"{decks} decks, {name:15}{fmean(found):+9.2f}{fmean(sizes):12.2f}{max(sizes):8.2f}"
            )


if __name__ == "__main__":
    main()
