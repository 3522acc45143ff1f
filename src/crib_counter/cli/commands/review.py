"""The flags and help of `crib review`."""

from functools import partial
from typing import Annotated

from typer import Argument, Option

from crib_counter.book.games import GAME_HELP
from crib_counter.book.opening import open_game
from crib_counter.cli.options import Json
from crib_counter.coach.review_page import review_report
from crib_counter.display import output
from crib_counter.record.folder import Book


def review(
    book: Book,
    game: Annotated[str | None, Argument(metavar="GAME", help=GAME_HELP)] = None,
    every: Annotated[bool, Option("--all", help="List every costly choice.")] = False,
    json: Json = False,
) -> int:
    """Show who played better, and who was lucky.

    For two players, six cards, to 121. The more cards were kept, the more it can tell.

    Examples:
      crib review
      crib review friday.crib --all
    """
    address, history = open_game(book, game)
    if history.state.number > 1 and not history.steps:  # a rematch, of which nothing is played yet
        _, history = open_game(book, f"{address.path}:{history.state.number - 1}")
    progress = partial(output.with_progress, label="Reviewing")
    return review_report(history, every, output.width(), progress).send(json)
