"""crib stats."""

from typing import Annotated

from typer import Argument

from crib_counter.cli.book import NO_GAMES, read_games
from crib_counter.cli.options import Json, Words
from crib_counter.cli.report import Report
from crib_counter.notation.names import names_in
from crib_counter.render import output
from crib_counter.render.lines import line
from crib_counter.render.stats import stats_json, stats_lines
from crib_counter.stats.standings import gather
from crib_counter.text import listed

GROUP = "Look back"


def stats(
    names: Annotated[Words, Argument(metavar="NAMES", help="Only these players' games.")] = None,
    json: Json = False,
) -> int:
    """Show who is ahead over the years.

    \b
    Examples:
      crib stats
      crib stats Ann Bob
    """
    wanted, damaged = names_in(names or []), list[str]()
    stats = gather(read_games(damaged), wanted)
    none = line(NO_GAMES.format(f" with {listed(wanted)}" if wanted else ""))
    lines = stats_lines(stats, output.width()) if stats.players else [none]
    return Report(lines, {**stats_json(stats), "damaged": damaged}).send(json)
