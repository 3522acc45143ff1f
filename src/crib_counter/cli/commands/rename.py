"""The flags and help of `crib rename`."""

from typing import Annotated

from typer import Argument, Option

from crib_counter.book.renaming import rename_player, undo_rename
from crib_counter.cli.options import Json
from crib_counter.errors import Ambiguous, Unreadable
from crib_counter.record.folder import Book


def rename(
    book: Book,
    old: Annotated[str | None, Argument(metavar="OLD", help="A player in the book.")] = None,
    new: Annotated[
        str | None, Argument(metavar="NAME", help="A new name, or another player's.")
    ] = None,
    undo: Annotated[bool, Option("--undo", help="Take back the last rename.")] = False,
    json: Json = False,
) -> int:
    """Change a player's name in every record.

    Examples:
      crib rename Di Diana
      crib rename --undo
    """
    if undo:
        if old is not None:
            raise Ambiguous("--undo takes back the last rename. Give it with no names.")
        return undo_rename(book).send(json)
    if old is None or new is None:
        error = Unreadable("Give the player's name, and then the new one:")
        raise error.with_paste("crib rename Di Diana")
    return rename_player(book, old, new).send(json)
