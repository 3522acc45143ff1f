"""The order of choices when the score is known, for throws, for lays and for the review.

1. The chance of winning.
2. Among level chances, the chance of escaping or giving a skunk, and then a double skunk.
3. Among those still level, points.

Each chance is that of a race. To escape a skunk is to reach 91 before the opponent reaches 121,
which is the game itself with a start of 30 holes. So whatever values the game values a skunk too.
"""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Protocol, Self, TypeVar

from crib_counter.coach.chances import GAME, Score, percent
from crib_counter.rules import SKUNK_LINES

LAST_STREET = 30  # within this many holes of the game, the board may matter more than points
SURE = 1.0  # a chance is this only when it has been proved; see sure.py
NEARLY_SURE = 1 - 1e-9  # the most that an estimate can be
_LEVEL = 3  # chances that are within this many in 1,000 are level


class Race(NamedTuple):
    """What the player hopes for: to win, or to escape or give a skunk."""

    score: Score  # the pegs, moved on so that whoever reaches 121 first has won the race
    skunk: int = 0  # 1 for a skunk, 2 for a double skunk, and 0 for the game itself
    escaping: bool = False  # whether it is the player who may be skunked, and not the opponent

    @property
    def needs(self) -> tuple[int, int]:
        """The points that the player needs to win the race, and then those the opponent needs."""
        return GAME - self.score[0], GAME - self.score[1]


Chances = Mapping[Race, float]  # the player's chance in the game, and then in each skunk at stake
NO_CHANCES: Chances = MappingProxyType({})  # without the score, an option has none


class Rated(Protocol):
    """A throw or a lay, with its net points and its chances."""

    @property
    def net(self) -> float: ...
    @property
    def chances(self) -> Chances: ...
    def _replace(self, *, chances: Chances) -> Self: ...


R = TypeVar("R", bound=Rated)


def is_last_street(score: Score) -> bool:
    return GAME - max(score) <= LAST_STREET


def races_at(score: Score) -> list[Race]:
    """Return the game and, in its last street, a race for each skunk line yet to be passed."""
    races = [Race(score)]
    if not is_last_street(score):
        return races
    ours, theirs = score
    for skunk, line in enumerate(SKUNK_LINES[GAME], 1):
        start = GAME - (line + 1)
        if ours <= line:
            races.append(Race((ours + start, theirs), skunk, escaping=True))
        if theirs <= line:
            races.append(Race((ours, theirs + start), skunk))
    return races


def by_the_board(
    by_points: Sequence[R], score: Score, chances_in: Callable[[Race], list[float]]
) -> list[R]:
    """Return the options with their chances filled in, the best first.

    They are given with the best for points first. `chances_in` gives each one's chance in a race.
    """
    game, *skunks = races_at(score)
    found = {game: chances_in(game)}
    for race in skunks:
        chances = chances_in(race)
        if _is_at_stake(chances, wins=found[game]):
            found[race] = chances
    return best_first(
        [
            option._replace(chances={race: chances[at] for race, chances in found.items()})
            for at, option in enumerate(by_points)
        ]
    )


def best_first(by_points: Sequence[R]) -> list[R]:
    """Return options that have their chances, in the order of choices."""
    left, ranked = list(by_points), []
    while left:
        (best, *_), _ = narrow(left)
        ranked.append(best)
        left.remove(best)
    return ranked


def narrow(options: Sequence[R]) -> tuple[list[R], dict[Race, list[R]]]:
    """Return the options that only points can tell apart, and those that each race ruled out.

    Each race in turn keeps the options that are level with the likeliest of those still in.
    """
    left, ruled_out = list(options), {}
    for race in options[0].chances:
        likeliest = max(each.chances[race] for each in left)
        if worse := [each for each in left if not is_level(each.chances[race], likeliest)]:
            ruled_out[race] = worse
            left = [each for each in left if each not in worse]
    return left, ruled_out


def is_level(one: float, other: float) -> bool:
    """Return whether two chances are too close to tell apart. A sure one is above any other."""
    if SURE in (one, other):
        return one == other
    return abs(round(1000 * one) - round(1000 * other)) <= _LEVEL or is_settled([one, other])


def is_settled(chances: Sequence[float]) -> bool:
    """Return whether these chances all show as under 1%, or all as over 99%."""
    return set(map(percent, chances)) in ({percent(0)}, {percent(1)})


def _is_at_stake(skunk: Sequence[float], wins: Sequence[float]) -> bool:
    """Return whether a skunk is in doubt, given each option's chance in its race and in the game.

    Once the game is settled, points are worth nothing, so it is worth making sure of the skunk's
    race however small the doubt.
    """
    if not is_settled(skunk):
        return True
    return is_settled(wins) and not is_level(min(skunk), max(skunk))
