"""crib history."""

from crib_counter.cli.book import NO_GAMES, read_games
from crib_counter.cli.options import Json
from crib_counter.cli.report import Report
from crib_counter.record import folder
from crib_counter.render import output
from crib_counter.render.lines import line
from crib_counter.render.stats import history_json, history_lines

GROUP = "Look back"


def history(json: Json = False) -> int:
    """List past games, newest first.

    \b
    Examples:
      crib history
    """
    damaged: list[str] = []
    games = [saved.result_only() for saved in read_games(damaged)]
    games.sort(key=lambda saved: saved.when, reverse=True)
    lines = history_lines(games, str(folder.home()), output.width())
    report = {"games": history_json(games), **({"damaged": damaged} if damaged else {})}
    return Report(lines if games else [line(NO_GAMES.format(""))], report).send(json)
