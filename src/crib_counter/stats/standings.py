"""The long-run record. docs/commands.md says what counts towards each figure."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from crib_counter.coach.starters import luck_of_cut
from crib_counter.game.results import game_points, skunk, spread, worst_skunk
from crib_counter.game.state import Deal, State
from crib_counter.notation.names import folded
from crib_counter.rules import SIX_CARD
from crib_counter.scoring.show import HandScore
from crib_counter.stats.summary import SavedGame

# The means that are kept, each with the figure usual among good players.
USUAL = {
    "hand_as_dealer": 8.0,
    "hand_as_pone": 8.0,
    "crib": 4.7,
    "pegging_as_dealer": 3.5,
    "pegging_as_pone": 2.1,
}
_BEST_KEPT = 3


@dataclass(slots=True)
class Mean:
    total: float = 0.0
    count: int = 0

    def add(self, value: float) -> None:
        self.total += value
        self.count += 1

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

    def add(self, game: State, side: int) -> None:
        won = game.winner == side
        self.won.append(won)
        self.skunks += won and worst_skunk(game) > 0
        self.skunked += skunk(game, side) > 0
        self.game_points += game_points(game, side)
        self.spread += spread(game, side)

    @property
    def streaks(self) -> list[int]:
        """Runs of wins as positive numbers, and of losses as negative, oldest first."""
        return [len(list(run)) * (1 if won else -1) for won, run in groupby(self.won)]


@dataclass(slots=True)
class Player:
    results: Results
    means: dict[str, Mean] = field(default_factory=lambda: {key: Mean() for key in USUAL})
    luck: Mean = field(default_factory=Mean)
    missed: int = 0
    best: list[HandScore] = field(default_factory=list)


@dataclass(slots=True)
class Stats:
    finished: int = 0
    unfinished: int = 0
    players: dict[str, Player] = field(default_factory=dict)  # by folded name
    # For each set of sides that have met, each side's results in those games.
    rivals: dict[frozenset[str], dict[str, Results]] = field(
        default_factory=lambda: defaultdict(dict)
    )


def gather(games: Iterable[SavedGame], names: Sequence[str]) -> Stats:
    """Over the games in which all of `names` played."""
    stats, wanted = Stats(), set(map(folded, names))
    finished = []
    for saved in games:
        game = saved.game
        if not wanted <= set(map(folded, game.rules.players)):
            continue
        seats = [
            stats.players.setdefault(folded(name), Player(Results(name)))
            for name in game.rules.players
        ]
        for deal in game.all_deals:
            _add_highlights(seats, deal)
        for deal in _whole_deals(game):
            _add_means(seats, deal)
        if game.winner is None:
            stats.unfinished += 1
        else:
            finished.append(saved.result_only())
    for saved in sorted(finished, key=lambda saved: saved.when):
        _add_result(stats, saved.game)
    return stats


def _whole_deals(game: State) -> tuple[Deal, ...]:
    """The deals that the usual figures speak of: two players, six cards, not cut short."""
    if len(game.rules.players) != 2 or game.rules.variant != SIX_CARD:
        return ()
    ended_on_crib = any(count.crib for count in game.deal.counts)
    return game.all_deals if ended_on_crib else tuple(game.deals)


def _add_means(seats: list[Player], deal: Deal) -> None:
    def role(seat: int) -> str:
        return "dealer" if seat == deal.dealer else "pone"

    for count in deal.counts:
        key = "crib" if count.crib else f"hand_as_{role(count.seat)}"
        seats[count.seat].means[key].add(count.points)
    pegged = [award for award in deal.awards if award.source in ("play", "heels")]
    by_points = any(award.source == "play" for award in pegged) and any(
        not count.crib for count in deal.counts
    )
    if deal.play.over or by_points:
        for seat, player in enumerate(seats):
            points = sum(award.points for award in pegged if award.seat == seat)
            player.means[f"pegging_as_{role(seat)}"].add(points)


def _add_highlights(seats: list[Player], deal: Deal) -> None:
    for seat, claim in deal.claims:
        if claim.verdict == "under":
            seats[seat].missed += claim.difference
    for count in deal.counts:
        if (score := count.score) and score.starter:
            player = seats[count.seat]
            if len(player.best) < _BEST_KEPT or count.points > player.best[-1].total:
                player.best = sorted([*player.best, score], key=lambda s: -s.total)[:_BEST_KEPT]
            if not count.crib:
                player.luck.add(luck_of_cut(score, score.starter))


def _add_result(stats: Stats, game: State) -> None:
    rules = game.rules
    stats.finished += 1
    for seat, name in enumerate(rules.players):
        stats.players[folded(name)].results.add(game, rules.side_of(seat))
    keys = ["&".join(sorted(map(folded, rules.partners(side)))) for side in rules.sides]
    rivals = stats.rivals[frozenset(keys)]
    for side, key in enumerate(keys):
        rivals.setdefault(key, Results(rules.side_name(side))).add(game, side)
