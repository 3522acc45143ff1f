"""How well the advice plays for the skunk lines: python -m tools.skunks

It is measured beside the simulation in reference.py. Here a game that outlasts its deal is played
on to its end, and judged by its final scores, so no table or race of the product's is used.
The whole run takes about a quarter of an hour. docs/performance.md has the results.
"""

from functools import cache
from itertools import islice
from operator import add
from random import Random
from statistics import fmean
from typing import NamedTuple

from crib_counter.cards import PACK
from crib_counter.coach.lay_options import rank_lays
from crib_counter.coach.order import best_first
from crib_counter.coach.throw_options import rank_throws
from tools import reference
from tools.chances import simulate
from tools.endgames import any_lay
from tools.players import DEALER, by_rule, two_ahead
from tools.reference import GAME
from tools.strength import interval

SEED, POSITIONS, DEALS = 3, 200, 3000
LINES = {1: 90, 2: 60}  # the highest losing score that is a skunk, and a double skunk
WIN = 2  # game points; each skunk line adds one more


class Outcome(NamedTuple):
    """How a game ends for us. Outcomes can be averaged, and the best has most game points."""

    game_points: float  # ours less the opponent's
    skunk: float  # 1 if the loser is skunked or double-skunked
    double_skunk: float

    def __add__(self, other):
        return Outcome(*map(add, self, other)) if other else self  # a sum starts from 0

    def __mul__(self, weight):
        return Outcome(*(weight * figure for figure in self))

    def __truediv__(self, weight):
        return self * (1 / weight)

    __radd__, __rmul__ = __add__, __mul__


def final_outcome(needs):
    """Return the outcome of a game that has ended, with each seat needing this many."""
    skunks = [GAME - max(needs) <= line for line in LINES.values()]
    game_points = WIN + sum(skunks)
    return Outcome(game_points if needs[0] <= 0 else -game_points, *skunks)


def played_on(deals, games):
    """Return a `worth` for the simulation, which plays on with this many games from these deals.

    Every score is given the same games, so that a point more is never worse by chance.
    """
    chance, pool = Random(SEED), simulate(deals, SEED, by_rule(two_ahead))
    futures = [chance.sample(pool, 12) for _ in range(games)]

    @cache
    def worth(needs, next_dealer):
        if min(needs) <= 0:
            return final_outcome(needs)
        ends = [_play_to_the_end(list(needs), next_dealer, future) for future in futures]
        return Outcome(*map(fmean, zip(*ends, strict=True)))

    return worth


def _play_to_the_end(needs, dealer, deals):
    for scores in deals:
        for role, points in scores:
            needs[dealer if role == DEALER else 1 - dealer] -= points
            if min(needs) <= 0:
                return final_outcome(needs)
        dealer = 1 - dealer
    raise AssertionError("The game outlasted its deals.")


def near_a_line(chance):
    """Return two scores: one within 16 of the game, and one within 20 of passing a skunk line."""
    line = chance.choice((LINES[1], LINES[1], LINES[2]))
    return tuple(chance.sample([chance.randrange(105, GAME), line - chance.randrange(20)], 2))


def throws(chance, worth, deals):
    """Yield each position's options as the advice ranks them, each with its simulated outcome."""
    while True:
        six, dealer = tuple(chance.sample(PACK, 6)), chance.random() < 0.5
        score = near_a_line(chance)
        outcomes = reference.throw_chances(six, dealer, score, deals, chance, worth)
        yield [(each, outcomes[each.throw]) for each in rank_throws(six, dealer, True, score)]


def lays(chance, worth, deals):
    """Yield the same for lays."""
    while True:
        if position := any_lay(chance, near_a_line):
            outcomes = reference.lay_chances(*position, deals, chance, worth)
            yield [(each, outcomes[each.card.rank]) for each in rank_lays(*position)]


def skunk_errors(position):
    """Yield how far each skunk's chance is from the simulation's, for the option advised."""
    option, outcome = position[0]
    for race, chance in option.chances.items():
        if race.skunk:
            stated = 1 - chance if race.escaping else chance
            yield abs(stated - (outcome.skunk if race.skunk == 1 else outcome.double_skunk))


def given_up(position, choose):
    """Return the game points by which the option that `choose` takes is behind the best."""
    chosen = choose([option for option, _ in position])
    points = next(outcome.game_points for option, outcome in position if option is chosen)
    return max(outcome.game_points for _, outcome in position) - points


def advised(options):
    return options[0]


def ignoring_skunks(options):
    """Return the choice by the chance of winning and then by points, for comparison."""
    game = next(iter(options[0].chances))
    by_points = sorted(options, key=lambda each: -each.net)
    wins_only = [each._replace(chances={game: each.chances[game]}) for each in by_points]
    return by_points[wins_only.index(best_first(wins_only)[0])]


if __name__ == "__main__":
    worth = played_on(deals=1500, games=1500)
    for kind, positions in (("throw", throws), ("lay", lays)):
        found = list(islice(positions(Random(SEED), worth, DEALS), POSITIONS))
        for choose in (ignoring_skunks, advised):
            mean, error = interval([given_up(position, choose) for position in found])
            print(f"A {kind}, {choose.__name__}, gives up {mean:.4f} +- {error:.4f} game points")
        errors = [100 * error for position in found for error in skunk_errors(position)]
        off = f"{fmean(errors):.1f} in 100 on average, and {max(errors):.1f} at most"
        print(f"The {len(errors)} chances of a skunk after a {kind} are off by {off}")
