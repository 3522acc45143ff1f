"""The flags and help of `crib rename`."""

from typing import Annotated

from typer import Argument

from crib_counter.book.renaming import rename_player
from crib_counter.cli.options import Json
from crib_counter.record.folder import Book


def rename(
    book: Book,
    old: Annotated[str, Argument(metavar="OLD", help="A player in the book.")],
    new: Annotated[str, Argument(metavar="NAME", help="A new name, or another player's.")],
    json: Json = False,
) -> int:
    """Change a player's name in every record.

    Examples:
      crib rename Di Diana
    """
    return rename_player(book, old, new).send(json)
