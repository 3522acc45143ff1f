"""Games that were saved outside the book's folder, and whose files have gone."""

import os
from collections.abc import Sequence
from pathlib import Path

from crib_counter.book.summaries import Summary
from crib_counter.display import output
from crib_counter.files import typed_path
from crib_counter.record.folder import ELSEWHERE, Book, elsewhere, elsewhere_line


def missing_files(book: Book, saved: Sequence[Summary]) -> list[str]:
    """Return the listed files that are gone, unless the book has their games from another place."""
    gone = {
        path: order for path, order in elsewhere(book.folder).items() if not os.path.exists(path)
    }
    if not gone:
        return []
    from crib_counter.book.kept import kept_games  # slow to import

    games = [*saved, *kept_games(book)]
    orders = {game.order for game in games}
    # A file that is listed with no order can be told only by its name in the book's own folder.
    names = {Path(game.file).stem for game in games if book.folder in Path(game.file).parents}
    return [
        path
        for path, order in gone.items()
        if (order not in orders if order else Path(path).stem not in names)
    ]


def report_missing(book: Book, path: str) -> None:
    output.complain(
        f"Not counted: {path} is missing. If it has moved, put it back in the book with "
        f"{book.command_line('resume')} and its new path. To forget it:",
        book.command_line("delete", path),
    )


def listed_as(book: Book, name: str) -> str | None:
    """Return the listed file that a path or a name means, if that file is gone."""
    typed = os.path.realpath(typed_path(name))
    for path in elsewhere(book.folder):
        is_meant = path == typed or name in (Path(path).name, Path(path).stem)
        if is_meant and not os.path.exists(path):
            return path
    return None


def forget(book: Book, path: str) -> None:
    """Take a file off the list of those that are kept elsewhere."""
    from crib_counter.record.file import write_whole  # slow to import

    listed = elsewhere(book.folder)
    if listed.pop(path, None) is not None:
        lines = (elsewhere_line(each, order) for each, order in listed.items())
        write_whole(book.folder / ELSEWHERE, b"".join(lines))
