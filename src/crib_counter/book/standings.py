"""The long-run record: standings, rivalries and means."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from crib_counter.book.summary import BEST_KEPT, BestHand, Figures, Summary
from crib_counter.notation.names import folded


@dataclass(slots=True)
class Mean:
    total: float = 0.0
    count: int = 0

    def add(self, total: float, count: int) -> None:
        self.total += total
        self.count += count

    @property
    def value(self) -> float | None:
        return self.total / self.count if self.count else None


@dataclass(slots=True)
class Results:
    """One player's or one side's finished games."""

    name: str
    won: list[bool] = field(default_factory=list)  # oldest first
    skunks: int = 0
    skunked: int = 0
    game_points: int = 0
    spread: int = 0

    def add(self, game: Summary, side: int) -> None:
        won, own = game.winner == side, game.sides[side]
        self.won.append(won)
        self.skunks += won and any(each.skunk for each in game.sides)
        self.skunked += own.skunk > 0
        self.game_points += own.game_points
        self.spread += own.spread

    @property
    def wins(self) -> int:
        return sum(self.won)

    @property
    def merit(self) -> tuple[int, int, int]:
        """What the standings are ranked by."""
        return self.game_points, self.wins, self.spread

    @property
    def streaks(self) -> list[int]:
        """Runs of wins as positive numbers, and of losses as negative, oldest first."""
        return [len(list(run)) * (1 if won else -1) for won, run in groupby(self.won)]


@dataclass(slots=True)
class Player:
    results: Results
    # By the number of players at the table, and a key of USUAL.
    means: dict[tuple[int, str], Mean] = field(default_factory=lambda: defaultdict(Mean))
    luck: Mean = field(default_factory=Mean)
    missed: int = 0
    best: list[BestHand] = field(default_factory=list)

    def add(self, figures: Figures, players: int) -> None:
        for key, sums in figures.sums.items():
            self.means[players, key].add(*sums)
        self.luck.add(*figures.luck)
        self.missed += figures.missed
        self.best = sorted([*self.best, *figures.best], key=lambda hand: -hand.total)[:BEST_KEPT]


@dataclass(slots=True)
class Stats:
    finished: int = 0
    unfinished: int = 0
    players: dict[str, Player] = field(default_factory=dict)  # by folded name
    # For each set of sides that have met, each side's results in those games.
    rivals: dict[frozenset[str], dict[str, Results]] = field(default_factory=dict)

    @property
    def standings(self) -> list[tuple[int, Results]]:
        """Those who have finished a game, each with a rank. Players who are level share one."""
        played = [each.results for _, each in sorted(self.players.items()) if each.results.won]
        played.sort(key=lambda results: results.merit, reverse=True)
        ranks: dict[tuple[int, int, int], int] = {}
        return [(ranks.setdefault(each.merit, at), each) for at, each in enumerate(played, 1)]


def gather(games: Sequence[Summary]) -> Stats:
    """`games` are newest first. A name is spelt as it was last written."""
    stats = Stats()
    for game in games:
        for name, figures in zip(game.players, game.figures, strict=True):
            if folded(name) not in stats.players:
                stats.players[folded(name)] = Player(Results(name))
            stats.players[folded(name)].add(figures, len(game.players))
    for game in reversed(games):
        if game.winner is None:
            stats.unfinished += 1
        else:
            _add_result(stats, game)
    return stats


def _add_result(stats: Stats, game: Summary) -> None:
    stats.finished += 1
    keys = [",".join(sorted(map(folded, side.partners))) for side in game.sides]
    rivals = stats.rivals.setdefault(frozenset(keys), {})
    for at, (key, side) in enumerate(zip(keys, game.sides, strict=True)):
        partners = [stats.players[folded(name)].results for name in side.partners]
        if key not in rivals:
            rivals[key] = Results(" & ".join(results.name for results in partners))
        for results in (*partners, rivals[key]):
            results.add(game, at)
