"""Past games, as a list and as a sheet."""

import csv
import os
from collections.abc import Sequence
from io import StringIO

from crib_counter.book.summary import Side, Summary
from crib_counter.display.lines import Line, fitted
from crib_counter.notation.names import partners_in
from crib_counter.text import listed

Numbered = Sequence[tuple[int, Summary]]
_SKUNKS = ("", ", skunk", ", double skunk")


def history_lines(games: Numbered, folder: str, width: int | None) -> list[Line]:
    """With no `width`, every column is kept."""
    rows = [("#", "Date", "Score", "Result", "File")]
    for number, game in games:
        day = game.date.date().isoformat()
        file = game.file.removeprefix(folder + os.sep)
        rows.append((str(number), day, score_text(game), result_text(game), file))
    return fitted(rows, "><<<<", width or 0, spare=(4, 3) if width else ())


def score_text(game: Summary) -> str:
    if game.winner is not None and game.sides[game.winner].score is None:
        losers = (side.name for at, side in enumerate(game.sides) if at != game.winner)
        return f"{game.sides[game.winner].name} beat {listed(losers)}"
    return ", ".join(f"{side.name} {side.score}" for side in game.sides)


def result_text(game: Summary) -> str:
    if game.winner is None:
        return "unfinished"
    return f"{game.sides[game.winner].name} won{_SKUNKS[max(side.skunk for side in game.sides)]}"


def history_json(games: Numbered) -> list[dict[str, object]]:
    return [
        {**game.standing, "file": game.file, "date": game.date.isoformat(), "number": number}
        for number, game in games
    ]


def history_rows(games: Sequence[Summary]) -> list[list[object]]:
    """Finished games, oldest first, in a layout that `crib add --file` reads."""
    most = max((len(game.sides) for game in games), default=2)
    pairs = [f"{kind} {at + 1}" for at in range(most) for kind in ("Player", "Score")]
    rows: list[list[object]] = [["Date", *pairs, "Winner", "Target"]]
    for game in reversed(games):
        if game.winner is not None:
            when = game.date.replace(tzinfo=None).isoformat(" ", "seconds")
            cells = [cell for side in game.sides for cell in (_side_cell(side), side.score)]
            cells += [None] * (len(pairs) - len(cells))
            winner = _side_cell(game.sides[game.winner])
            rows.append([when.removesuffix(" 00:00:00"), *cells, winner, game.target])
    return rows


def _side_cell(side: Side) -> str:
    """A name that would be read as two is marked as text too, and so comes back whole."""
    return as_text(side.name) if list(partners_in(side.name)) == side.partners else f"'{side.name}"


def as_text(name: str) -> str:
    """A spreadsheet takes what follows an apostrophe as text, and never as a formula."""
    return f"'{name}" if name[0] in "=+-@'" else name


def csv_bytes(rows: Sequence[Sequence[object]]) -> bytes:
    """Excel reads UTF-8 only after a byte-order mark, which plain ASCII is better without."""
    sheet = StringIO()
    csv.writer(sheet).writerows(rows)
    text = sheet.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")
