"""The standings, and the figures behind them. Each table has a row for each player."""

from collections.abc import Iterator, Sequence

from crib_counter.book.listing import as_text
from crib_counter.book.standings import Mean, Player, Results, Stats
from crib_counter.book.summary import USUAL
from crib_counter.display.lines import BLANK, Line, clipped, columns, indented, line, width_of
from crib_counter.notation.names import folded
from crib_counter.text import counted, in_words

_TABLE_SIZES = (2, 3, 4)
_MOST_LISTED = 10  # rivalries, and best hands


def stats_lines(stats: Stats, width: int) -> list[Line]:
    unfinished = f", and {stats.unfinished:,} unfinished" if stats.unfinished else ""
    lines = [
        line("Standings: ", counted(stats.finished, "finished game"), unfinished, style="strong")
    ]
    ranked = stats.standings
    if ranked:
        digits = len(str(ranked[-1][0]))
        rows = [[f"{rank:{digits}} {each.name}", *_results(each)] for rank, each in ranked]
        heading = ["", *"Played Won Points Spread Lost Skunks Skunked Streak Best".split()]
        lines += _table([heading], rows, width)
    lines += _rivals_lines(stats)
    players = [stats.players[folded(results.name)] for _, results in ranked]
    players += [player for player in stats.players.values() if not player.results.won]
    for size in _TABLE_SIZES:
        lines += _means_lines(players, size, width)
    rows = [
        [player.results.name, _shown(player.luck, "+.2f"), str(player.missed)]
        for player in players
        if player.luck.count or player.missed
    ]
    if rows:
        lines += [
            BLANK,
            *_table([["", "Luck of", "Points"], ["", "the cut", "missed"]], rows, width),
        ]
    return lines + _best_lines(players)


def _table(headings: list[list[str]], rows: list[list[str]], width: int) -> list[Line]:
    """Names, and figures. Columns that don't fit go on in a second table below."""
    rows = [[clipped(name, width // 3), *cells] for name, *cells in (*headings, *rows)]
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    parts = [[0, 1]]
    for column in range(2, len(widths)):
        if sum(widths[at] + 2 for at in parts[-1]) + widths[column] > width:
            parts.append([0])
        parts[-1].append(column)
    lines: list[Line] = []
    for part in parts:
        cells, align = [[row[at] for at in part] for row in rows], "<".ljust(len(part), ">")
        table = columns(cells, align)
        heads = [tuple(("heading", text) for _, text in each) for each in table[: len(headings)]]
        lines += [BLANK, *heads, *table[len(headings) :]]
    return lines[1:]


def _results(results: Results) -> list[str]:
    streaks = results.streaks
    return [
        *map(str, (len(results.won), results.wins, results.game_points)),
        f"{results.spread:+}",
        *map(str, (results.won.count(False), results.skunks, results.skunked)),
        f"{'W' if streaks[-1] > 0 else 'L'}{abs(streaks[-1])}",
        f"W{max(streaks)}" if results.wins else "-",
    ]


def _shown(mean: Mean, form: str) -> str:
    return "-" if mean.value is None else format(mean.value, form)


def _means_lines(players: Sequence[Player], size: int, width: int) -> list[Line]:
    rows = [
        [player.results.name, *(_shown(player.means[size, key], ".1f") for key in USUAL)]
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
    lines = [line(_rivalry(sides)) for sides in rivals[:_MOST_LISTED]]
    if more := len(rivals[_MOST_LISTED:]):
        lines.append(line(f"For one of the {more:,} others, name its players.", style="quiet"))
    return [BLANK, line("Head to head", style="strong"), *indented(lines)] if lines else []


def _rivalry(sides: list[Results]) -> str:
    sides.sort(key=lambda side: -side.wins)
    wins = ", ".join(f"{side.name} {side.wins}" for side in sides)
    points = "-".join(str(side.game_points) for side in sides)
    return f"{wins} (game points {points}, spread {sides[0].spread:+})"


def _best_lines(players: Sequence[Player]) -> list[Line]:
    best = [(player.results.name, hand) for player in players for hand in player.best]
    best.sort(key=lambda each: -each[1].total)
    rows = [
        (clipped(name, 10), str(hand.total), hand.faces, "crib" if hand.crib else "")
        for name, hand in best[:_MOST_LISTED]
    ]
    title = line("Best hands", style="strong")
    return [BLANK, title, *indented(columns(rows, "<><<"))] if rows else []


def standings_rows(stats: Stats) -> list[Sequence[object]]:
    """For a spreadsheet."""
    rows: list[Sequence[object]] = [("Rank", "Name", "Played", "Wins", "Game points", "Spread")]
    for each in _standings_json(stats):
        rows.append([as_text(cell) if isinstance(cell, str) else cell for cell in each.values()])
    return rows


def stats_json(stats: Stats) -> dict[str, object]:
    players = sorted(stats.players.values(), key=lambda p: (-len(p.results.won), p.results.name))
    return {
        "games": stats.finished,
        "unfinished": stats.unfinished,
        "standings": list(_standings_json(stats)),
        "players": list(map(_player_json, players)),
        "head_to_head": [
            {"sides": list(map(_results_json, sides.values()))} for sides in stats.rivals.values()
        ],
        "usual": USUAL,
    }


def _standings_json(stats: Stats) -> Iterator[dict[str, object]]:
    for rank, results in stats.standings:
        yield {
            "rank": rank,
            "name": results.name,
            "played": len(results.won),
            "wins": results.wins,
            "game_points": results.game_points,
            "spread": results.spread,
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


def _mean_json(mean: Mean) -> dict[str, object]:
    return {"mean": None if mean.value is None else round(mean.value, 4), "count": mean.count}


def _player_json(player: Player) -> dict[str, object]:
    two, three, four = (
        {key: _mean_json(player.means[size, key]) for key in USUAL} for size in _TABLE_SIZES
    )
    return {
        **_results_json(player.results),
        **two,
        "three_players": three,
        "four_players": four,
        "luck_of_the_cut": _mean_json(player.luck),
        "points_missed": player.missed,
        "best_hands": [
            {"hand": best.hand, "starter": best.starter, "crib": best.crib, "total": best.total}
            for best in player.best
        ],
    }
