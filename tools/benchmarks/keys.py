"""Keys a game, at one key a card and by points alone, over the same random games."""

from random import Random
from statistics import fmean

from helpers import keep_by_keys
from independent.referee import Game

from tools.benchmarks import row

GAMES = 200


def measure():
    for table in ("two", "three", "partners", "five-card"):
        ends = [list(keep_by_keys(table, seed))[-1][1] for seed in range(GAMES)]
        keys, deals = [len(end.pressed) for end in ends], [end.state.deal.number for end in ends]
        figure = f"{fmean(keys):.0f} a game, {sum(keys) / sum(deals):.1f} a deal"
        row(f"keys, {table}", figure, f"{fmean(deals):.1f} deals a game")
    row(
        "keys, two, by points alone (a8 Enter, n Enter)",
        f"{fmean(map(by_points, range(GAMES))):.0f} a game",
    )


def by_points(seed):
    deals = Game(("a", "b")).deals(Random(seed), styles=["points"])
    return sum(
        len(line.replace("next", "n").replace(" ", "")) + 1 for deal in deals for line in deal
    )
