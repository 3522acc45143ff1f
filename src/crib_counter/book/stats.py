"""The long-run record: standings, rivalries and means, as tables, a sheet and JSON."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from crib_counter.book.listing import Export, Selection, as_text
from crib_counter.book.summaries import BEST_KEPT, USUAL, BestHand, Figures, Summary
from crib_counter.display import output
from crib_counter.display.lines import BLANK, Line, clipped, columns, fitted, indented, line
from crib_counter.notation.names import folded
from crib_counter.text import counted, in_words

_TABLE_SIZES = (2, 3, 4)
_STANDINGS = """rank name played wins game_points spread losses skunks skunked streak best_streak
    win_rate""".split()
_MOST_LISTED = 10  # rivalries, and best hands


@dataclass(slots=True)
class Mean:
    total: float = 0.0
    count: int = 0

    def add(self, total: float, count: int) -> None:
        self.total += total
        self.count += count

    def shown(self, form: str) -> str:
        return format(self.total / self.count, form) if self.count else "-"

    def json(self) -> dict[str, object]:
        mean = round(self.total / self.count, 4) if self.count else None
        return {"mean": mean, "count": self.count}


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
        if won and game.skunk:
            self.skunks += 1
        if own.skunk:
            self.skunked += 1
        self.game_points += own.game_points
        self.spread += own.spread

    @property
    def wins(self) -> int:
        return sum(self.won)

    @property
    def merit(self) -> tuple[int, int, int]:
        """The figures that the standings are ranked by."""
        return self.game_points, self.wins, self.spread

    @property
    def streaks(self) -> list[int]:
        """The runs of wins as positive numbers, and of losses as negative, oldest first."""
        return [len(list(run)) * (1 if won else -1) for won, run in groupby(self.won)]


@dataclass(slots=True)
class Player:
    results: Results
    # A mean's key is the number of players at the table, and a key of USUAL.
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
    # For each set of sides that have met, this has each side's results in those games.
    rivals: dict[frozenset[str], dict[str, Results]] = field(default_factory=dict)

    @property
    def standings(self) -> list[tuple[int, Results]]:
        """Each player who has finished a game, with a rank. Players who are level share one."""
        played = [each.results for _, each in sorted(self.players.items()) if each.results.won]
        played.sort(key=lambda results: results.merit, reverse=True)
        ranks: dict[tuple[int, int, int], int] = {}
        return [(ranks.setdefault(each.merit, at), each) for at, each in enumerate(played, 1)]


def gather(games: Sequence[Summary]) -> Stats:
    """Add up games that are given newest first. A name is spelt as it was last written."""
    stats = Stats()
    for game in games:
        for name, figures in zip(game.players, game.figures, strict=True):
            if folded(name) not in stats.players:
                stats.players[folded(name)] = Player(Results(name))
            stats.players[folded(name)].add(figures, len(game.players))
    finished = [game for game in reversed(games) if game.winner is not None]
    stats.finished, stats.unfinished = len(finished), len(games) - len(finished)
    for game in finished:
        keys = [",".join(sorted(map(folded, side.partners))) for side in game.sides]
        rivals = stats.rivals.setdefault(frozenset(keys), {})
        for at, (key, side) in enumerate(zip(keys, game.sides, strict=True)):
            partners = [stats.players[folded(name)].results for name in side.partners]
            if key not in rivals:
                rivals[key] = Results(" & ".join(results.name for results in partners))
            for results in (*partners, rivals[key]):
                results.add(game, at)
    return stats


def send_stats(selection: Selection, export: Export) -> int:
    """Write the statistics of the selected games, and return the exit status."""
    stats = gather([game for _, game in selection.games])
    if export.form == "csv":
        rows = [[*(row | {"name": as_text(row["name"])}).values()] for row in _standings(stats)]
        return export.send([[key.replace("_", " ").capitalize() for key in _STANDINGS], *rows])
    if export.form == "json":
        faults = {"damaged": selection.damaged, "missing": selection.missing}
        return export.send({**_stats_json(stats), **faults})
    lines = _stats_lines(stats, output.width()) if selection.games else [selection.if_none]
    return export.show(lines)


def _stats_lines(stats: Stats, width: int) -> list[Line]:
    unfinished = f", and {stats.unfinished:,} unfinished" if stats.unfinished else ""
    finished = counted(stats.finished, "finished game")
    lines = [line(f"Standings: {finished}{unfinished}", style="strong")]
    if ranked := stats.standings:
        digits = len(str(ranked[-1][0]))
        rows = [[f"{rank:{digits}} {each.name}", *_results(each)] for rank, each in ranked]
        heading = ["", *"Played Won Rate Points Spread Lost Skunks Skunked Streak Best".split()]
        lines += _table([heading], rows, width)
    lines += _rivals_lines(stats)
    players = [stats.players[folded(results.name)] for _, results in ranked]
    players += [player for player in stats.players.values() if not player.results.won]
    for size in _TABLE_SIZES:
        lines += _means_lines(players, size, width)
    rows = [
        [player.results.name, player.luck.shown("+.2f"), str(player.missed)]
        for player in players
        if player.luck.count or player.missed
    ]
    if rows:
        headings = [["", "Luck of", "Points"], ["", "the cut", "missed"]]
        lines += [BLANK, *_table(headings, rows, width)]
    return lines + _best_lines(players)


def _table(headings: list[list[str]], rows: list[list[str]], width: int) -> list[Line]:
    """Return a table of names and figures. Columns that don't fit go on in another below."""
    rows = [[clipped(name, width // 3), *cells] for name, *cells in (*headings, *rows)]
    align = "<".ljust(len(rows[0]), ">")
    return fitted(rows, align, width, heading=len(headings), continued=True)


def _results(results: Results) -> list[str]:
    streaks = results.streaks
    return [
        *map(str, (len(results.won), results.wins)),
        f"{results.wins / len(results.won):.0%}",
        str(results.game_points),
        f"{results.spread:+}",
        *map(str, (results.won.count(False), results.skunks, results.skunked)),
        f"{'W' if streaks[-1] > 0 else 'L'}{abs(streaks[-1])}",
        f"W{max(streaks)}" if results.wins else "-",
    ]


def _means_lines(players: Sequence[Player], size: int, width: int) -> list[Line]:
    rows = [
        [player.results.name, *(player.means[size, key].shown(".1f") for key in USUAL)]
        for player in players
        if any(player.means[size, key].count for key in USUAL)
    ]
    if not rows:
        return []
    if size == _TABLE_SIZES[0]:
        rows.append(["Usual", *(f"{mean:.1f}" for mean in USUAL.values())])
    kinds, _, roles = zip(*(key.partition("_as_") for key in USUAL), strict=True)
    title = line(f"Means a deal, with {in_words(size)} players", style="strong")
    return [BLANK, title, *_table([["", *map(str.capitalize, kinds)], ["", *roles]], rows, width)]


def _rivals_lines(stats: Stats) -> list[Line]:
    rivals = [list(sides.values()) for sides in stats.rivals.values()]
    rivals.sort(key=lambda sides: -len(sides[0].won))
    lines = []
    for sides in rivals[:_MOST_LISTED]:
        sides.sort(key=lambda side: -side.wins)
        wins = ", ".join(f"{side.name} {side.wins}" for side in sides)
        points = "-".join(str(side.game_points) for side in sides)
        lines.append(line(f"{wins} (game points {points}, spread {sides[0].spread:+})"))
    if more := len(rivals[_MOST_LISTED:]):
        lines.append(line(f"And {more:,} more. To see one, name its players.", style="quiet"))
    return [BLANK, line("Head to head", style="strong"), *indented(lines)] if lines else []


def _best_lines(players: Sequence[Player]) -> list[Line]:
    best = [(player.results.name, hand) for player in players for hand in player.best]
    best.sort(key=lambda each: -each[1].total)
    rows = [
        (clipped(name, 10), str(hand.total), hand.faces, "crib" if hand.crib else "")
        for name, hand in best[:_MOST_LISTED]
    ]
    title = line("Best hands", style="strong")
    return [BLANK, title, *indented(columns(rows, "<><<"))] if rows else []


def _standings(stats: Stats) -> Iterator[dict[str, Any]]:
    for rank, each in stats.standings:
        rate = round(each.wins / len(each.won), 4)
        row = {"rank": rank, "played": len(each.won), "win_rate": rate, **_results_json(each)}
        yield {key: row[key] for key in _STANDINGS}


def _stats_json(stats: Stats) -> dict[str, object]:
    players = sorted(stats.players.values(), key=lambda p: (-len(p.results.won), p.results.name))
    return {
        "games": stats.finished,
        "unfinished": stats.unfinished,
        "standings": list(_standings(stats)),
        "players": list(map(_player_json, players)),
        "head_to_head": [
            {"sides": list(map(_results_json, sides.values()))} for sides in stats.rivals.values()
        ],
        "usual": USUAL,
    }


def _results_json(results: Results) -> dict[str, object]:
    return {
        "name": results.name,
        "wins": results.wins,
        "losses": results.won.count(False),
        "skunks": results.skunks,
        "skunked": results.skunked,
        "game_points": results.game_points,
        "spread": results.spread,
        "streak": results.streaks[-1] if results.won else 0,
        "best_streak": max([0, *results.streaks]),
    }


def _player_json(player: Player) -> dict[str, object]:
    two, three, four = ({key: player.means[n, key].json() for key in USUAL} for n in _TABLE_SIZES)
    return {
        **_results_json(player.results),
        **two,
        "three_players": three,
        "four_players": four,
        "luck_of_the_cut": player.luck.json(),
        "points_missed": player.missed,
        "best_hands": [
            {"hand": best.hand, "starter": best.starter, "crib": best.crib, "total": best.total}
            for best in player.best
        ],
    }
