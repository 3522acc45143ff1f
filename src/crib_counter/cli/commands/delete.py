"""The flags and help of `crib delete`."""

from typing import Annotated

from typer import Argument, Option

from crib_counter.book.deleting import delete_game
from crib_counter.book.games import GAME_HELP
from crib_counter.book.restoring import bring_back
from crib_counter.cli.options import Json
from crib_counter.display.output import offer
from crib_counter.record.folder import Book


def delete(
    book: Book,
    game: Annotated[str, Argument(metavar="GAME", help=GAME_HELP)],
    yes: Annotated[bool, Option("--yes", "-y", help="Don't ask.")] = False,
    undo: Annotated[bool, Option("--undo", help="Bring back what left the book, by name.")] = False,
    json: Json = False,
) -> int:
    """Take a game out of the book. It can be brought back.

    Examples:
      crib delete 1 --yes
      crib delete --undo friday.crib
    """
    report = bring_back(book, game, yes) if undo else delete_game(book, game, yes, json)
    report.send(json)
    if "undo" in report.json and not json:
        offer(str(report.json["undo"]))
    return report.status
