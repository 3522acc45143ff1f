"""Reads a file of results: a sheet with a game in each row, or lines in `crib add`'s own words."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from datetime import date, datetime
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from crib_counter.errors import Ambiguous, CribError, FileProblem, Unreadable
from crib_counter.files import Lines, lines_of, split_comment
from crib_counter.notation import dates
from crib_counter.notation.names import Partners, folded, partners_in
from crib_counter.record.grammar import seat_names
from crib_counter.rules import SKUNKS, TARGETS, Rules
from crib_counter.sheets import columns, scorelines
from crib_counter.sheets.columns import HEADINGS_ADVICE, Column, ColumnRoles
from crib_counter.sheets.rows import Cells, Row, Sheet, is_comment, label, open_sheet, read_sheet
from crib_counter.sheets.scorelines import Result, is_score, read_score
from crib_counter.text import check_length, listed, pattern, quoted

T = TypeVar("T")
ROW_LIMIT = 100_000
_MOST_NAMED = 10
_TOTALS = pattern(r"(\w+ )?(sub)?totals?( \d+| points| scores?| wins)?|sum|average|avg|mean|wins")
_NO_SCORE = ("", "-", "--", "x", "n/a")
_SKUNK_CELLS = {
    **dict.fromkeys(("", "-", "n", "no", "none", "0", "false"), 0),
    **dict.fromkeys(("y", "yes", "x", "1", "true", "s", "single", "skunk", "skunked", "✓", "✔"), 1),
    **dict.fromkeys(("2", "double", "double skunk", "double skunked"), 2),
}
_BEFORE_A_GAME = pattern(r"^\s*(?:#[0-9]+[.:]?|[0-9]+[.)]|crib add)\s")
_ARGUMENT = pattern(r"""["\u201c]([^"\u201d]*)["\u201d]|'([^']*)'(?!\w)|([^\s"]+)""")
_NO_HEADINGS = f"It has no row of headings. {HEADINGS_ADVICE} Or write lines like Ann 121 Bob 98."
_SAVE_AS_UNICODE = 'Import the workbook itself, or save it as "CSV UTF-8".'


class SheetGame(NamedTuple):
    result: Result
    date: datetime | None  # None only if the whole file has no dates


class ColumnUse(NamedTuple):
    heading: str
    taken_as: str  # such as "the date", "Ann's score" or "left out"


class ResultSheet(NamedTuple):
    """All that was read from a file. Its games are to be saved only if it has no faults."""

    name: str
    columns: list[ColumnUse]
    games: list[SheetGame]  # oldest first
    faults: list[str]  # a message for each bad row
    left_out: list[str]
    notes: list[str]


class _GameRow(NamedTuple):
    number: int
    date: str
    read: Callable[[], Result] | None  # None if the row has no game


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
    """Read a CSV file, a workbook, a list of results, or standard input for "-".

    `known` has the folded names of the book's players. `me` is whoever the sheet calls "me",
    `ignore` has the headings of columns to leave out, and `tab` picks one of a workbook's tabs.
    """
    with open_sheet(file, tab, whole=True) as (name, text, notes):
        found = ResultSheet(name, [], [], [], [], notes)
        try:
            if sheet := read_sheet(lines_of(text), name, columns.is_header):
                rows = list(_sheet_rows(sheet, found, target, known, me, ignore))
            elif ignore:
                raise Unreadable("It has no row of headings, so no columns. Leave out --ignore.")
            else:
                text.seek(0)
                rows = _within_limit(_listed_rows(lines_of(text), target, known))
            _read_games(rows, found, today, day_first)
            if not sheet and not found.games:
                first_fault = [f"Read that way, it fails: {fault}" for fault in found.faults[:1]]
                raise Unreadable(" ".join([_NO_HEADINGS, *first_fault]))
            if not found.games and not found.faults:
                raise Unreadable("It has no games under its headings. Check the file.")
        except CribError as error:
            # A FileProblem names the file already. The notes say which tab of a workbook is meant.
            message = error if isinstance(error, FileProblem) else f"{name}: {_with_flags(error)}"
            raise FileProblem(" ".join([str(message), *notes])) from None
    accented = {each for game in found.games for each in game.result.players if not each.isascii()}
    if accented and text.encoding and not text.encoding.lower().startswith("utf"):
        doubt = f"{name} isn't Unicode, so the accents in {_some(accented)} may be wrong."
        notes.append(f"{doubt} {_SAVE_AS_UNICODE}")
    return found


def _within_limit(rows: Iterable[T]) -> list[T]:
    first = list(islice(rows, ROW_LIMIT + 1))
    if len(first) > ROW_LIMIT:
        raise Unreadable(f"It is over the limit of {ROW_LIMIT:,} rows. Split it.")
    return first


def _with_flags(error: CribError) -> str:
    flags = " Or, if the year comes last, give --day-first or --month-first."
    return f"{error}{flags if isinstance(error, dates.UnclearOrder) else ''}"


def _read_games(
    rows: list[_GameRow], found: ResultSheet, today: date, day_first: bool | None
) -> None:
    """Add each row's game or fault to `found`. A row with no date takes the last one above it."""
    if day_first is None:
        dates.check_year_is_last((row.date for row in rows), today)
        day_first = dates.is_day_first(row.date for row in rows)
    has_dates = any(row.date and (row.read or dates.is_date(row.date)) for row in rows)
    unused = {row.number for row in rows if not row.read}
    faults: dict[int, CribError] = {}
    dated, undated = None, []
    for row in rows:
        dated = row if row.date and has_dates else dated
        if not row.read:
            continue
        when = None
        if dated:
            unused.discard(dated.number)
            undated += [row.number] if dated.read and dated is not row else []
            try:
                when = dates.read_played_date(dated.date, today, day_first)
            except CribError as error:
                faults[dated.number] = error
        elif has_dates:
            faults[row.number] = Unreadable("It has no date, and no row above it has. Give it one.")
        try:
            result = row.read()
            if "\ufffd" in "".join(seat_names(result.players)):
                raise Unreadable(f"A name has a letter that can't be read. {_SAVE_AS_UNICODE}")
            found.games.append(SheetGame(result, when))
        except CribError as error:
            faults.setdefault(row.number, error)
    found.faults.extend(f"{found.name}, row {n}: {_with_flags(faults[n])}" for n in sorted(faults))
    if unused:
        phrase = "rows {}, which have no game" if len(unused) > 1 else "row {}, which has no game"
        found.left_out.append(phrase.format(_some(unused)))
    if undated:
        found.notes.append(f"With no date, these rows took the one above: {_some(undated)}.")
    days = [game.date.replace(tzinfo=None) for game in found.games if game.date]
    if days and days[0] > days[-1]:
        found.games.reverse()


def _some(things: Iterable[int] | Iterable[str]) -> str:
    """Return numbers or names in order, as a phrase that is cut short if there are many."""
    ordered = sorted(things)
    more = len(ordered) - _MOST_NAMED
    return listed([*ordered[:_MOST_NAMED], f"{more:,} more"] if more > 0 else ordered)


def _listed_rows(lines: Lines, target: int, known: Container[str]) -> Iterator[_GameRow]:
    """Yield the lines of a plain list, each of which is a game, a date or a comment."""
    for number, line in lines:
        check_length(line)
        line = line if dates.is_date(line) else _BEFORE_A_GAME.sub("", line)
        said, comment = split_comment(line)
        if dates.is_date(said.rstrip(":")) or (comment and not said):
            yield _GameRow(number, said.rstrip(":"), None)
        elif said:
            typed = (line.partition("#")[0] if comment else line).strip(",; \t\x1a")
            words = ["".join(groups) for groups in _ARGUMENT.findall(typed)]
            yield _GameRow(number, "", partial(scorelines.read_result, words, target, known))


def _sheet_rows(
    sheet: Sheet,
    found: ResultSheet,
    target: int,
    known: Container[str],
    me: str | None,
    ignore: Sequence[str],
) -> Iterator[_GameRow]:
    """Yield a sheet's rows, and note in `found` how its columns were taken and what is left out."""
    rows = _within_limit(sheet.rows)
    totals = {row.number for row in rows if _says_total(row.cells)}
    rows = [row for row in rows if row.number not in totals]
    body = [row for row in rows if not is_comment(row.cells) and not _lone_date(row.cells)]
    if not body:
        return
    every = _columns_of(sheet.header.cells, body)
    titles = {folded(each.title) for each in every}
    if unknown := [quoted(title) for title in ignore if folded(title) not in titles]:
        choices = listed((quoted(each.title) for each in every), "or")
        raise Unreadable(f"It has no column {listed(unknown, 'or')}. Give --ignore {choices}.")
    kept = [each for each in every if folded(each.title) not in map(folded, ignore)]
    roles = columns.column_roles(kept, [row.cells for row in body], known, me)
    uses, day = roles.in_words(), roles.others.get("date")
    if _adds_up(body, roles):
        totals.add(body[-1].number)
        rows.remove(body[-1])
    for number, title in sheet.titles:
        if not day and dates.is_date(title):
            yield _GameRow(number, title, None)
        else:
            found.left_out.append(f"the title {quoted(title)}")
    for each in every:
        found.columns.append(ColumnUse(each.title, uses.get(each, "left out")))
        if each not in uses:
            found.left_out.append(
                f"the column {quoted(each.heading)}" if each.heading else each.title
            )
    found.left_out.extend(f"the totals in row {number}" for number in sorted(totals))
    in_game = [each for each in uses if each.kind not in ("target", "date") and each is not day]
    for number, cells in rows:
        if is_comment(cells) or _lone_date(cells):
            yield _GameRow(number, _lone_date(cells), None)
        else:
            has_game = any(_cell(cells, each) for each in in_game if each.kind != "skunk")
            read = partial(_row_result, cells, roles, target, known, me)
            when = cells[day.at] if day and day.at < len(cells) else ""
            yield _GameRow(number, when, read if has_game else None)


def _columns_of(header: Cells, rows: list[Row]) -> list[Column]:
    """Return each column that has a heading or anything in it."""
    filled: dict[int, list[str]] = {at: [] for at, heading in enumerate(header) if heading}
    for row in rows:
        for at, cell in enumerate(row.cells):
            if any(map(str.isalnum, cell)):
                filled.setdefault(at, []).append(cell)
    return [Column(at, "".join(header[at : at + 1]), filled[at]) for at in sorted(filled)]


def _lone_date(cells: Cells) -> str:
    """Return the date that is all that a row holds, or else an empty string."""
    filled = [cell for cell in cells if cell]
    return filled[0] if len(filled) == 1 and dates.is_date(filled[0]) else ""


def _says_total(cells: Cells) -> bool:
    says = any(_TOTALS.fullmatch(label(cell)) for cell in cells)
    return says and not any(map(dates.is_date, cells))


def _adds_up(rows: Sequence[Row], roles: ColumnRoles) -> bool:
    """Return whether the last row, with no word to say so, has the totals of those above it."""
    *above, last = (row.cells for row in rows)
    if len(above) < 2 or _cell(last, roles.others.get("date")):
        return False
    scored = [score.at for _, score in roles.sides if score and last[score.at]]
    sums = [sum(read_score(row[at]) for row in above if is_score(row[at])) for at in scored]
    # If no sum is more than a game's score, the row may be just one more game.
    return [last[at] for at in scored] == list(map(str, sums)) and max([0, *sums]) > max(TARGETS)


def _cell(cells: Cells, column: Column | None) -> str:
    """Return a row's cell in a column. A mark such as "-" or "n/a" counts as nothing."""
    text = cells[column.at] if column and column.at < len(cells) else ""
    return "" if text.lower() in _NO_SCORE else text


def _row_result(
    cells: Cells, roles: ColumnRoles, target: int, known: Container[str], me: str | None
) -> Result:
    other = {kind: _cell(cells, column) for kind, column in roles.others.items()}
    if other.get("target"):
        target = Rules((), target=read_score(other["target"])).checked().target
    sides, given = [], []
    for name, column in roles.sides:
        score = _cell(cells, column)
        if isinstance(name, Column):
            name = columns.player_named(cells[name.at], me, known)
        elif not score and not roles.log_keeper:
            continue  # a player with a column of their own sat this game out
        if name.strip("-"):
            sides.append(_partners(name))
            given.append(read_score(score) if score else None)
        elif score:
            raise Unreadable(f"The score {quoted(score)} has no name. Say whose it is.")
    if roles.others.get("winner") is roles.sides[0].name and not other["winner"]:
        raise Unreadable("It has no winner. Name one.")
    if len(sides) == 1:
        raise Unreadable(f"It has only {listed(sides[0])}. Fill in the other side's cell.")
    if list(map(len, sides)) == [1, 1, 1, 1] and len(set(given)) == 2:
        # Of four players with a column each, partners are those with the same score.
        pairs: dict[int | None, Partners] = {}
        for side, holes in zip(sides, given, strict=True):
            pairs[holes] = pairs.get(holes, ()) + side
        sides, given = list(pairs.values()), list(pairs)
    winner = _winner(columns.player_named(other.get("winner", ""), me, known), sides, roles)
    result = scorelines.checked_result(sides, _scores(given, winner, other, target), winner, target)
    skunks = [0]
    for skunk, kind in SKUNKS.items():
        if kind in roles.others and (said := _skunk(cells[roles.others[kind].at], result)):
            skunks.append(max(skunk, said))
    return result.with_skunk(max(skunks))


def _scores(
    given: list[int | None], winner: int | None, other: dict[str, str], target: int
) -> list[int]:
    """Return a row's scores, from each side's own cell, from one cell for all, or from a margin."""
    if other.get("scores"):
        scores = scorelines.read_scores(other["scores"])
        if winner is not None and len(scores) == 1:
            raise Ambiguous(
                f"{scores[0]} may be the winner's score, the loser's or the margin. "
                f'Write {target}-98, or head its column "Loser score" or "Margin".'
            )
        return scores if winner is None else scorelines.winner_highest(scores, winner)
    if winner is None:
        return [score for score in given if score is not None]
    others = [score for side, score in enumerate(given) if side != winner]
    if others == [None] and other.get("margin"):
        others = [scorelines.losing_score(target, read_score(other["margin"].lstrip("+-")))]
    losers = [score for score in others if score is not None]
    top = target if given[winner] is None else given[winner] or 0
    return [*losers[:winner], top, *losers[winner:]] if losers or top < target else []


def _partners(cell: str) -> Partners:
    """Return a cell's names. A leading apostrophe marks text, as `history --csv` writes it."""
    if not cell.startswith("'"):
        return partners_in(cell)
    return partners_in(cell[1:]) if cell[1:2] in "=+-@'" else (cell[1:].strip(),)


def _side_named(cell: str, sides: Sequence[Partners]) -> int | None:
    wanted = set(map(folded, _partners(cell)))
    return next((at for at, side in enumerate(sides) if wanted <= set(map(folded, side))), None)


def _winner(cell: str, sides: Sequence[Partners], roles: ColumnRoles) -> int | None:
    """Return the side that a cell says won: by name or, beside an opponent, by a word like "W"."""
    for name in (cell, columns.WON_AFTER_NAME.sub("", cell)):
        if (side := _side_named(name, sides)) is not None:
            return side
    if roles.has_opponent and len(sides) == 2 and folded(cell) in columns.OUTCOMES:
        return columns.OUTCOMES[folded(cell)]
    if cell:
        raise Unreadable(f"The winner, {quoted(cell)}, didn't play in it. Mend a name.")
    return None


def _skunk(cell: str, result: Result) -> int:
    """Return the skunk that a cell gives, by a word such as "yes" or by a player's name."""
    if (skunk := _SKUNK_CELLS.get(cell.lower().rstrip("!."))) is not None:
        return skunk
    # With no scores a skunk holds for every loser, so one of two losers can't be singled out.
    if _side_named(cell, result.sides) is None or (len(result.sides) > 2 and not result.scores):
        raise Unreadable(f"{quoted(cell)} doesn't say if it was a skunk. Write yes, double or no.")
    return 1
