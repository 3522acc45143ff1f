"""crib review."""

from functools import partial
from typing import Annotated

from typer import Argument, Option

from crib_counter.book.games import GAME_HELP
from crib_counter.book.opening import open_game
from crib_counter.cli.options import Json
from crib_counter.coach.review import review_game
from crib_counter.coach.review_page import review_json, review_lines
from crib_counter.display import output
from crib_counter.display.output import Report
from crib_counter.game.entries import Rematch
from crib_counter.record.folder import Book

GROUP = "Learn and improve"


def review(
    book: Book,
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
    picked, history = open_game(book, game)
    state = history.state
    if state.number > 1 and isinstance(state.last_entry, Rematch):  # nothing is played of it yet
        state = open_game(book, f"{picked.path}:{state.number - 1}")[1].state
    found = review_game(state, partial(output.with_progress, label="Reviewing"))
    return Report(review_lines(found, every, output.width()), review_json(found)).send(json)
