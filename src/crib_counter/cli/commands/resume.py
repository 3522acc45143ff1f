"""The flags and help of `crib resume`."""

from typing import Annotated

from typer import Argument, Option

from crib_counter.book.games import GAME_HELP
from crib_counter.cli.app import read_command
from crib_counter.cli.options import ByKeys, Json
from crib_counter.record.folder import Book
from crib_counter.table.sitting import Sitting
from crib_counter.table.starting import resume_game


def resume(
    book: Book,
    game: Annotated[str | None, Argument(metavar="GAME", help=GAME_HELP)] = None,
    salvage: Annotated[
        bool, Option("--salvage", help="Go on from a damaged record's good part, in a new file.")
    ] = False,
    keys: ByKeys = False,
    json: Json = False,
) -> int:
    """Go on with the latest unfinished game.

    Examples:
      crib resume
      crib resume 1
      crib resume friday.crib
    """
    return resume_game(Sitting(book, read_command, json), game, salvage, keys)
