"""crib review."""

from functools import partial
from typing import Annotated

from typer import Argument, Option

from crib_counter.cli.book import GAME_HELP
from crib_counter.cli.options import Json
from crib_counter.cli.picked import open_game
from crib_counter.cli.report import Report
from crib_counter.coach.review import review_game
from crib_counter.game.entries import Rematch
from crib_counter.render import output
from crib_counter.render.review import review_json, review_lines

GROUP = "Learn and improve"


def review(
    game: Annotated[str | None, Argument(metavar="GAME", help=GAME_HELP)] = None,
    every: Annotated[bool, Option("--all", help="List every costly choice.")] = False,
    json: Json = False,
) -> int:
    """Show who played better, and who was lucky.

    For two players, six cards, to 121. The more cards were kept, the more it can tell.

    \b
    Examples:
      crib review
      crib review friday.crib --all
    """
    picked, history = open_game(game)
    state = history.state
    if state.number > 1 and isinstance(state.last_entry, Rematch):  # nothing is played of it yet
        state = open_game(f"{picked.path}:{state.number - 1}")[1].state
    found = review_game(state, partial(output.with_progress, label="Reviewing"))
    return Report(review_lines(found, every, output.width()), review_json(found)).send(json)
