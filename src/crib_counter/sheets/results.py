"""A sheet of results, a game to a row."""

from collections.abc import Container, Sequence
from datetime import date, datetime
from itertools import islice
from typing import NamedTuple

from crib_counter.display.terminal import named_lines
from crib_counter.errors import Ambiguous, CribError, FileProblem, Unreadable
from crib_counter.files import Lines
from crib_counter.notation.dates import UnclearOrder, is_date, is_day_first, read_date
from crib_counter.notation.names import Partners, folded, partners_in
from crib_counter.record.grammar import seat_names
from crib_counter.rules import TARGETS, Rules
from crib_counter.sheets.columns import LAYOUTS, ColumnRoles, is_header, layout_of
from crib_counter.sheets.rows import Cells, Row, label, read_sheet
from crib_counter.sheets.scorelines import (
    Result,
    behind,
    checked_result,
    is_score,
    read_score,
    read_scores,
    winner_highest,
)
from crib_counter.text import listed, pattern, quoted

ROW_LIMIT = 100_000
_TOTALS = pattern(r"(\w+ )?(sub)?totals?( \d+| points| scores?| wins)?|sum|average|avg|mean|wins")
_NO_SCORE = ("", "-", "--", "x", "n/a")


class SheetGame(NamedTuple):
    result: Result
    date: datetime | None


class ColumnUse(NamedTuple):
    heading: str
    taken_as: str


class ResultSheet(NamedTuple):
    name: str
    columns: list[ColumnUse]
    games: list[SheetGame]  # oldest first
    faults: list[str]  # one for each bad row
    left_out: list[str]
    notes: list[str]


def read_result_file(
    file: str,
    *,
    target: int,
    today: date,
    day_first: bool | None,
    known: Container[str],
    me: str | None = None,
    ignore: Sequence[str] = (),
    tab: str | None = None,
) -> ResultSheet:
    with named_lines(file) as (lines, name):
        return read_results(lines, name, target, today, day_first, known)


def read_results(
    lines: Lines, name: str, target: int, today: date, day_first: bool | None, known: Container[str]
) -> ResultSheet:
    """`known` has the folded names of the book's players."""
    sheet = read_sheet(lines, name, is_header)
    if sheet is None:
        raise FileProblem(f"{name} has no row of headings over its results. {LAYOUTS}")
    header, rows = sheet.header.cells, list(islice(sheet.rows, ROW_LIMIT + 1))
    if len(rows) > ROW_LIMIT:
        raise FileProblem(f"{name} is over the limit of {ROW_LIMIT:,} rows. Split it.")
    totals = {row.number for row in rows if _says_total(row.cells)}
    body = [row for row in rows if row.number not in totals]
    if not body:
        raise FileProblem(f"{name} has no games under its headings. Check the file.")
    try:
        layout = layout_of(header, [row.cells for row in body], known)
        if day_first is None and layout.date is not None:
            day_first = is_day_first(row.cells[layout.date] for row in body)
    except CribError as error:
        raise FileProblem(f"{name}: {error}") from None
    if _adds_up(body, layout):
        totals.add(body.pop().number)
    read = ResultSheet(
        name, [], [], [], [f"the title {quoted(text)}" for _, text in sheet.titles], []
    )
    read.left_out.extend(_unused_columns(header, body, layout))
    read.left_out.extend(f"the totals in row {number}" for number in sorted(totals))
    dated = layout.date is not None and any(row.cells[layout.date] for row in body)
    when, undated = None, []
    for number, cells in body:
        if not any(cells[at] for at in layout.game_columns):
            read.left_out.append(f"row {number}, which has no game")
            continue
        try:
            if layout.date is not None and cells[layout.date]:
                when = datetime.min  # so that a bad date is only its own row's fault
                when = read_date(cells[layout.date], today, day_first)
            elif when:
                undated.append(number)
            elif dated:
                raise Unreadable("It has no date, and no row above it has. Give it one.")
            read.games.append(SheetGame(_result(cells, layout, target), when))
        except CribError as error:
            flags = (
                " Or give --day-first or --month-first." if isinstance(error, UnclearOrder) else ""
            )
            read.faults.append(f"{name}, row {number}: {error}{flags}")
    if undated:
        read.notes.append(f"With no date, these rows took the one above: {listed(undated)}.")
    dates = [game.date.replace(tzinfo=None) for game in read.games if game.date]
    if dates and dates[0] > dates[-1]:
        read.games.reverse()
    return read


def _says_total(cells: Cells) -> bool:
    return any(_TOTALS.fullmatch(label(cell)) for cell in cells) and not any(map(is_date, cells))


def _adds_up(rows: Sequence[Row], layout: ColumnRoles) -> bool:
    """Whether the last row, with no word to say so, has the totals of those above."""
    *above, last = (row.cells for row in rows)
    if len(above) < 2 or (layout.date is not None and last[layout.date]):
        return False
    columns = [at for _, at in layout.sides if at is not None and last[at]]
    sums = [sum(read_score(row[at]) for row in above if is_score(row[at])) for at in columns]
    # With every score within a game's, it may be just one more game.
    return [last[at] for at in columns] == list(map(str, sums)) and max([0, *sums]) > max(TARGETS)


def _unused_columns(header: Cells, rows: Sequence[Row], layout: ColumnRoles) -> list[str]:
    used = {*layout.game_columns, layout.date, layout.margin, layout.target}
    unused = [
        f"the column {quoted(heading)}" if heading else f"column {at + 1}"
        for at, heading in enumerate(header)
        if at not in used and (heading or any(row.cells[at] for row in rows))
    ]
    beyond = any(len(row.cells) > len(header) for row in rows)
    return unused + (["what stands right of the last heading"] if beyond else [])


def _result(cells: Cells, layout: ColumnRoles, target: int) -> Result:
    def cell(at: int | None) -> str:
        return "" if at is None or cells[at].lower() in _NO_SCORE else cells[at]

    if cell(layout.target):
        target = Rules((), target=read_score(cell(layout.target))).checked().target
    sides, given = [], []
    for name, score in layout.sides:
        side = cells[name] if isinstance(name, int) else name if cell(score) else ""
        if side.strip("-"):
            sides.append(_partners(side))
            given.append(read_score(cell(score)) if cell(score) else None)
        elif cell(score):
            raise Unreadable(f"The score {quoted(cell(score))} has no name. Say whose it is.")
    if layout.winner == layout.sides[0].name and not cell(layout.winner):
        raise Unreadable("It has no winner. Name one.")
    if [len(side) for side in sides] == [1, 1, 1, 1]:
        sides, given = _in_pairs(sides, given)
    winner = _winner(cell(layout.winner), sides)
    scores = [score for score in given if score is not None]
    if cell(layout.scores):
        scores = read_scores(cell(layout.scores))
        if winner is not None and len(scores) == 1:
            raise Ambiguous(
                f"{scores[0]} may be the winner's score, the loser's or the margin. "
                f'Write {target}-98, or head its column "Loser score" or "Margin".'
            )
        scores = scores if winner is None else winner_highest(scores, winner)
    elif winner is not None:
        losers = [score for side, score in enumerate(given) if side != winner]
        if losers == [None] and cell(layout.margin):
            losers = [behind(target, read_score(cell(layout.margin).lstrip("+")))]
        known = [score for score in losers if score is not None]
        top = target if given[winner] is None else given[winner] or 0
        scores = [*known[:winner], top, *known[winner:]] if known or top < target else []
    result = checked_result(sides, scores, winner, target)
    seat_names(result.players)
    return result


def _partners(cell: str) -> Partners:
    """An apostrophe marks a cell as text, as `history --csv` writes it."""
    if not cell.startswith("'"):
        return partners_in(cell)
    return partners_in(cell[1:]) if cell[1:2] in "=+-@'" else (cell[1:].strip(),)


def _in_pairs(
    sides: list[Partners], scores: list[int | None]
) -> tuple[list[Partners], list[int | None]]:
    """Of four players with a column each, partners are those with the same score."""
    pairs: dict[int | None, Partners] = {}
    for side, score in zip(sides, scores, strict=True):
        pairs[score] = pairs.get(score, ()) + side
    return (list(pairs.values()), list(pairs)) if len(pairs) == 2 else (sides, scores)


def _winner(cell: str, sides: Sequence[Partners]) -> int | None:
    if not cell:
        return None
    wanted = set(map(folded, _partners(cell)))
    for at, side in enumerate(sides):
        if wanted <= set(map(folded, side)):
            return at
    raise Unreadable(f"The winner, {quoted(cell)}, didn't play in it. Mend a name.")
