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
from crib_counter.sheets import columns, form, meanings, message, scorelines, word_set
from crib_counter.sheets.columns import Column, ColumnRoles, player_named
from crib_counter.sheets.rows import Cells, Row, Sheet, is_comment, label, open_sheet, read_sheet
from crib_counter.sheets.scorelines import Result, is_score, read_score
from crib_counter.text import check_length, listed, quoted

T = TypeVar("T")
ROW_LIMIT = 100_000
_MOST_NAMED = 10


class SheetGame(NamedTuple):
    result: Result
    date: datetime | None  # None only if its whole tab has no dates
    tab: str = ""

    def __iter__(self):  # type: ignore[no-untyped-def]
        return iter(self[:2])  # until book/adding.py stops unpacking a game as a pair


class ColumnUse(NamedTuple):
    heading: str
    taken_as: str  # such as "the date", "Ann's score" or "left out"


class ResultSheet(NamedTuple):
    """All that was read from a file. Its games are to be saved only if it has no faults."""

    name: str
    tabs: list[str]
    columns: list[ColumnUse]
    games: list[SheetGame]  # oldest first
    faults: list[str]  # a message for each bad row
    left_out: list[str]
    notes: list[str]

    def account(self) -> list[str]:
        """Return sentences that say how each column was read, and what was left out."""
        said = [f"{quoted(heading)} is {use}." for heading, use in self.columns]
        said += [f"Left out: {'; '.join(self.left_out)}."] if self.left_out else []
        return said + self.notes


class _GameRow(NamedTuple):
    number: int
    date: str
    read: Callable[[], Result] | None  # None if the row has no game


class _Givens(NamedTuple):
    target: int
    known: Container[str]
    me: str | None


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
    tabs: Sequence[str] = (),
    wins: bool = False,
    players: str | None = None,
) -> ResultSheet:
    """Read a CSV file, a workbook, a list of results, or standard input for "-".

    `known` has the folded names of the book's players. `me` is whoever the sheet calls "me",
    `ignore` has the headings of columns to leave out, and `tab` picks one of a workbook's tabs.
    """
    with open_sheet(file, tabs[0] if tabs else tab, whole=True) as (name, text, notes):
        found = ResultSheet(name, [""], [], [], [], [], notes)
        try:
            if sheet := read_sheet(lines_of(text), name, columns.is_header):
                rows = list(_sheet_rows(sheet, found, ignore, _Givens(target, known, me)))
            elif ignore:
                raise Unreadable("It has no row of headings, so no columns. Leave out --ignore.")
            else:
                text.seek(0)
                rows = _within_limit(_listed_rows(lines_of(text), target, known))
            _add_games(rows, found, today, day_first)
            if not sheet and not found.games:
                advice = message("no_headings", message("headings"))
                raise Unreadable(" Read that way, it fails: ".join([advice, *found.faults[:1]]))
            if not found.games and not found.faults:
                raise Unreadable("It has no games under its headings. Check the file.")
        except CribError as error:
            # A FileProblem names the file already. The notes say which tab of a workbook is meant.
            cause = error if isinstance(error, FileProblem) else f"{name}: {_with_flags(error)}"
            raise FileProblem(" ".join([str(cause), *notes])) from None
    accented = {each for game in found.games for each in game.result.players if not each.isascii()}
    if accented and text.encoding and not text.encoding.lower().startswith("utf"):
        notes.append(message("not_unicode", name, _some(accented)))
    return found


def _within_limit(rows: Iterable[T]) -> list[T]:
    first = list(islice(rows, ROW_LIMIT + 1))
    if len(first) > ROW_LIMIT:
        raise Unreadable(f"It is over the limit of {ROW_LIMIT:,} rows. Split it.")
    return first


def _with_flags(error: CribError) -> str:
    flags = " Or, if the year comes last, give --day-first or --month-first."
    return f"{error}{flags if isinstance(error, dates.UnclearOrder) else ''}"


def _add_games(rows: list[_GameRow], found: ResultSheet, today: date, order: bool | None) -> None:
    """Add each row's game or fault to `found`. A row with no date takes the last one above it."""
    if order is None:
        dates.check_year_is_last((row.date for row in rows), today)
        order = dates.is_day_first(row.date for row in rows)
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
                when = dates.read_played_date(dated.date, today, order)
            except CribError as error:
                faults[dated.number] = error
        elif has_dates:
            faults[row.number] = Unreadable("It has no date, and no row above it has. Give it one.")
        try:
            result = row.read()
            if "\ufffd" in "".join(seat_names(result.players)):
                raise Unreadable(message("lost_letter"))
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
        line = line if dates.is_date(line) else form("before_a_game").sub("", line)
        said, comment = split_comment(line)
        if dates.is_date(said.rstrip(":")) or (comment and not said):
            yield _GameRow(number, said.rstrip(":"), None)
        elif said:
            typed = (line.partition("#")[0] if comment else line).strip(",; \t\x1a")
            words = ["".join(groups) for groups in form("argument").findall(typed)]
            yield _GameRow(number, "", partial(scorelines.read_result, words, target, known))


def _sheet_rows(
    sheet: Sheet, found: ResultSheet, ignore: Sequence[str], givens: _Givens
) -> Iterator[_GameRow]:
    """Yield a sheet's rows, and note in `found` how its columns were taken and what is left out."""
    rows = _within_limit(sheet.rows)
    totals = {row.number for row in rows if _says_total(row.cells)}
    asides = {number for number, cells in rows if is_comment(cells) or _lone_date(cells)}
    body = [row for row in rows if row.number not in totals and row.number not in asides]
    if not body:
        return
    every = _columns_of(sheet.header.cells, body)
    for title in ignore:
        if all(folded(each.title) != folded(title) for each in every):
            choices = columns.titles_of(every, "or")
            raise Unreadable(f"It has no column {quoted(title)}. Give --ignore {choices}.")
    kept = [each for each in every if folded(each.title) not in map(folded, ignore)]
    roles = columns.column_roles(kept, [row.cells for row in body], givens.known, givens.me)
    uses, day = roles.in_words(), roles.facts.get("date")
    if _adds_up(body, roles):
        totals.add(body[-1].number)
    for number, title in sheet.titles:
        if not day and dates.is_date(title):
            yield _GameRow(number, title, None)
        else:
            found.left_out.append(f"the title {quoted(title)}")
    found.columns.extend(ColumnUse(each.title, uses.get(each, "left out")) for each in every)
    unused = (each for each in every if each not in uses)
    found.left_out.extend(f"the column {quoted(c.title)}" if c.heading else c.title for c in unused)
    found.left_out.extend(f"the totals in row {number}" for number in sorted(totals))
    of_game = [each for each in uses if each is not day and each.kind not in ("target", "skunk")]
    for number, cells in rows:
        if number in asides:
            yield _GameRow(number, _lone_date(cells), None)
        elif number not in totals:
            has_game = any(_filled(each, cells) for each in of_game)
            read = partial(_row_result, cells, roles, givens) if has_game else None
            yield _GameRow(number, day.cell(cells) if day else "", read)


def _columns_of(header: Cells, rows: list[Row]) -> list[Column]:
    """Return each column that has a heading or anything in it."""
    filled: dict[int, list[str]] = {at: [] for at, heading in enumerate(header) if heading}
    for row in rows:
        for at, cell in enumerate(row.cells):
            if any(map(str.isalnum, cell)):
                filled.setdefault(at, []).append(cell)
    return [Column(at, header[at] if at < len(header) else "", filled[at]) for at in sorted(filled)]


def _lone_date(cells: Cells) -> str:
    """Return the date that is all that a row holds, or else an empty string."""
    filled = [cell for cell in cells if cell]
    return filled[0] if len(filled) == 1 and dates.is_date(filled[0]) else ""


def _says_total(cells: Cells) -> bool:
    says = any(form("totals").fullmatch(label(cell)) for cell in cells)
    return says and not any(map(dates.is_date, cells))


def _adds_up(rows: Sequence[Row], roles: ColumnRoles) -> bool:
    """Return whether the last row, with no word to say so, has the totals of those above it."""
    *above, last = (row.cells for row in rows)
    if len(above) < 2 or _filled(roles.facts.get("date"), last):
        return False
    scored = [score.at for score in roles.sides.values() if score and last[score.at]]
    sums = [sum(read_score(row[at]) for row in above if is_score(row[at])) for at in scored]
    # If no sum is more than a game's score, the row may be just one more game.
    return [last[at] for at in scored] == list(map(str, sums)) and max([0, *sums]) > max(TARGETS)


def _filled(column: Column | None, cells: Cells) -> str:
    """Return a row's cell in a column. A mark such as "-" or "n/a" counts as nothing."""
    text = column.cell(cells) if column else ""
    return "" if text.lower() in word_set("no_score") else text


def _row_result(cells: Cells, roles: ColumnRoles, givens: _Givens) -> Result:
    target, known, me = givens
    facts = {kind: _filled(column, cells) for kind, column in roles.facts.items()}
    if facts.get("target"):
        target = Rules((), target=read_score(facts["target"])).checked().target
    sides, given = [], []
    for name, column in roles.sides.items():
        score = _filled(column, cells)
        if isinstance(name, Column):
            name = player_named(name.cell(cells), me, known)
        elif not score and not roles.has_opponent:
            continue  # a player with a column of their own sat this game out
        if name.strip("-"):
            sides.append(_partners(name))
            given.append(read_score(score) if score else None)
        elif score:
            raise Unreadable(f"The score {quoted(score)} has no name. Say whose it is.")
    if roles.facts.get("winner") in roles.sides and not facts["winner"]:
        raise Unreadable("It has no winner. Name one.")
    if len(sides) == 1:
        raise Unreadable(f"It has only {listed(sides[0])}. Fill in the other side's cell.")
    if list(map(len, sides)) == [1, 1, 1, 1] and len(set(given)) == 2:
        # Of four players with a column each, partners are those with the same score.
        pairs: dict[int | None, Partners] = {}
        for side, holes in zip(sides, given, strict=True):
            pairs[holes] = pairs.get(holes, ()) + side
        sides, given = list(pairs.values()), list(pairs)
    winner = _winner(player_named(facts.get("winner", ""), me, known), sides, roles)
    result = scorelines.checked_result(sides, _scores(given, winner, facts, target), winner, target)
    skunk = 0
    for level, kind in SKUNKS.items():
        if kind in roles.facts and (said := _skunk(roles.facts[kind].cell(cells), result)):
            skunk = max(level, said)
    return result.with_skunk(skunk)


def _scores(
    given: list[int | None], winner: int | None, facts: dict[str, str], target: int
) -> list[int]:
    """Return a row's scores, from each side's own cell, from one cell for all, or from a margin."""
    if facts.get("scores"):
        scores = scorelines.read_scores(facts["scores"])
        if winner is not None and len(scores) == 1:
            raise Ambiguous(message("lone_score", scores[0], target))
        return scores if winner is None else scorelines.winner_highest(scores, winner)
    if winner is None:
        return [score for score in given if score is not None]
    others = [score for side, score in enumerate(given) if side != winner]
    if others == [None] and facts.get("margin"):
        others = [scorelines.losing_score(target, read_score(facts["margin"].lstrip("+-")))]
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
    for name in (cell, form("won_after_name").sub("", cell)):
        if (side := _side_named(name, sides)) is not None:
            return side
    if roles.has_opponent and len(sides) == 2 and folded(cell) in meanings("outcome"):
        return 0 if meanings("outcome")[folded(cell)] == "player" else 1
    if cell:
        raise Unreadable(f"The winner, {quoted(cell)}, didn't play in it. Mend a name.")
    return None


def _skunk(cell: str, result: Result) -> int:
    """Return the skunk that a cell gives, by a word such as "yes" or by a player's name."""
    if skunk := meanings("skunk").get(cell.lower().rstrip("!.")):
        return int(skunk)
    # With no scores a skunk holds for every loser, so one of two losers can't be singled out.
    if _side_named(cell, result.sides) is None or (len(result.sides) > 2 and not result.scores):
        raise Unreadable(f"{quoted(cell)} doesn't say if it was a skunk. Write yes, double or no.")
    return 1
