"""The flags and help of `crib replay`."""

from typing import Annotated

from typer import Argument

from crib_counter.book.games import GAME_HELP
from crib_counter.book.opening import open_game
from crib_counter.cli.options import Json
from crib_counter.display import output
from crib_counter.record.folder import Book
from crib_counter.replay.scoresheet import replay_report


def replay(
    book: Book,
    game: Annotated[str | None, Argument(metavar="GAME", help=GAME_HELP)] = None,
    json: Json = False,
) -> int:
    """Read a game back, deal by deal.

    With no GAME, the latest. NAME:2 is the second game of a match.

    Examples:
      crib replay
      crib replay 1
      crib replay friday.crib
    """
    _, history = open_game(book, game)
    return replay_report(history, output.width(), json).send(json)
