"""Past games, and the figures drawn from them."""

from collections.abc import Sequence

from crib_counter.game.results import worst_skunk
from crib_counter.render.hand import hand_cards
from crib_counter.render.lines import BLANK, Line, clipped, columns, fitted, indented, line
from crib_counter.render.outcome import standing_json
from crib_counter.stats.standings import USUAL, Mean, Player, Results, Stats
from crib_counter.stats.summary import SavedGame
from crib_counter.text import counted
from crib_counter.wording.game import SKUNKS, scores_text

_LABELS = 24  # the width of the figures' names and of the usual figures
_WIDE_CELL, _NARROW_CELL = 12, 8


def history_lines(games: Sequence[SavedGame], folder: str, width: int) -> list[Line]:
    rows = [("Date", "Score", "Result", "File")]
    for saved in games:
        game, result = saved.game, "unfinished"
        if game.winner is not None:
            worst = worst_skunk(game)
            result = f"{game.rules.side_name(game.winner)} won" + (
                f", {SKUNKS[worst]}" if worst else ""
            )
        file = saved.file.name if str(saved.file.parent) == folder else str(saved.file)
        rows.append((f"{saved.date:%Y-%m-%d}", scores_text(game.rules, game.pegs), result, file))
    table = fitted(rows, "<<<<", width, spare=(3,) if width < 70 else ())
    return [*table, line(f"Games are kept in {folder}", style="quiet")]


def history_json(games: Sequence[SavedGame]) -> list[dict[str, object]]:
    return [
        {**standing_json(saved.game), "file": str(saved.file), "date": saved.date.isoformat()}
        for saved in games
    ]


def stats_lines(stats: Stats, width: int) -> list[Line]:
    unfinished = f", and {stats.unfinished:,} unfinished" if stats.unfinished else ""
    lines = [line(counted(stats.finished, "finished game") + unfinished, style="strong")]
    players = _by_games(stats)
    cell = _WIDE_CELL if width >= _LABELS + 2 * _WIDE_CELL else _NARROW_CELL
    across = max(1, (width - _LABELS) // cell)
    for start in range(0, len(players), across):
        lines += [BLANK, *_players_table(players[start : start + across], cell)]
    if stats.rivals:
        lines += [BLANK, line("Head to head", style="strong")]
        lines += indented(line(_rivalry(list(sides.values()))) for sides in stats.rivals.values())
    best = [
        (
            clipped(player.results.name, 10),
            str(score.total),
            hand_cards(score),
            "crib" if score.crib else "",
        )
        for player in players
        for score in player.best
    ]
    if best:
        lines += [BLANK, line("Best hands", style="strong"), *indented(columns(best, "<><<"))]
    return lines


def _by_games(stats: Stats) -> list[Player]:
    return sorted(stats.players.values(), key=lambda p: (-len(p.results.won), p.results.name))


def _players_table(players: Sequence[Player], cell: int) -> list[Line]:
    figures = [_figures(player) for player in players]
    usual = {_label(key): f"{mean:.1f}" for key, mean in USUAL.items()}
    rows = [["", *(clipped(player.results.name, cell - 2) for player in players), "Usual"]]
    rows += [[key, *(each[key] for each in figures), usual.get(key, "")] for key in figures[0]]
    return columns(rows, "<" + ">" * (len(players) + 1), heading=True)


def _label(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _figures(player: Player) -> dict[str, str]:
    results, streaks = player.results, player.results.streaks

    def shown(mean: Mean, form: str) -> str:
        return "-" if mean.value is None else format(mean.value, form)

    return {
        "Won": str(sum(results.won)),
        "Lost": str(results.won.count(False)),
        "Skunks given": str(results.skunks),
        "Times skunked": str(results.skunked),
        "Game points": str(results.game_points),
        "Spread": f"{results.spread:+}",
        "Streak": f"{'won' if streaks[-1] > 0 else 'lost'} {abs(streaks[-1])}" if streaks else "-",
        "Best streak": str(max([0, *streaks])),
        **{_label(key): shown(mean, ".1f") for key, mean in player.means.items()},
        "Points missed": str(player.missed),
        "Luck of the cut": shown(player.luck, "+.2f"),
    }


def _rivalry(sides: list[Results]) -> str:
    sides.sort(key=lambda side: -sum(side.won))
    wins = ", ".join(f"{side.name} {sum(side.won)}" for side in sides)
    points = "-".join(str(side.game_points) for side in sides)
    return f"{wins} (game points {points}, spread {sides[0].spread:+})"


def stats_json(stats: Stats) -> dict[str, object]:
    return {
        "games": stats.finished,
        "unfinished": stats.unfinished,
        "players": [_player_json(player) for player in _by_games(stats)],
        "head_to_head": [
            {"sides": list(map(_results_json, sides.values()))} for sides in stats.rivals.values()
        ],
        "usual": USUAL,
    }


def _results_json(results: Results) -> dict[str, object]:
    return {
        "name": results.name,
        "wins": sum(results.won),
        "losses": results.won.count(False),
        "skunks": results.skunks,
        "skunked": results.skunked,
        "game_points": results.game_points,
        "spread": results.spread,
        "streak": results.streaks[-1] if results.won else 0,
        "best_streak": max([0, *results.streaks]),
    }


def _player_json(player: Player) -> dict[str, object]:
    def mean_json(mean: Mean) -> dict[str, object]:
        return {"mean": None if mean.value is None else round(mean.value, 4), "count": mean.count}

    return {
        **_results_json(player.results),
        **{key: mean_json(mean) for key, mean in player.means.items()},
        "luck_of_the_cut": mean_json(player.luck),
        "points_missed": player.missed,
        "best_hands": [
            {
                "hand": list(map(str, score.hand)),
                "starter": str(score.starter),
                "crib": score.crib,
                "total": score.total,
            }
            for score in player.best
        ],
    }
