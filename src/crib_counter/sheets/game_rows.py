"""Finds the rows that may hold games, in a sheet with headings or in a plain list of results."""

import re
from calendar import month_abbr
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from crib_counter.errors import Unreadable
from crib_counter.files import Lines, split_comment
from crib_counter.notation.dates import is_date
from crib_counter.notation.names import folded
from crib_counter.sheets import spare_columns, totals
from crib_counter.sheets.columns import ColumnRoles, column_roles
from crib_counter.sheets.headings import ASIDE, MOST_WINS, Column, SheetOptions, is_called
from crib_counter.sheets.player_columns import IsPlayer
from crib_counter.sheets.row_games import filled, games_in_row
from crib_counter.sheets.rows import Cells, Row, Sheet, is_comment, is_error
from crib_counter.sheets.scorelines import Result, is_scores, read_result
from crib_counter.text import check_length, pattern, quoted

T = TypeVar("T")
ROW_LIMIT = 100_000
# A line of results may start with a number or the command, and may have names in quotes.
_BEFORE_A_GAME = pattern(r"^\s*(?:#[0-9]+[.:]?|[0-9]+[.)]|crib add)\s")
_ARGUMENT = pattern(r"""["“]([^"”]*)["”]|'([^']*)'(?!\w)|([^\s"]+)""")


class GameRow(NamedTuple):
    number: int
    date: str  # as it is written, or "" if the row has none
    read: Callable[[], list[Result]] | None  # None if the row has no game


class ColumnUse(NamedTuple):
    heading: str
    taken_as: str  # such as "the date", "Ann's score" or "left out"


class GameRows(NamedTuple):
    """The rows of a file or tab, and an account of how they were found."""

    rows: list[GameRow]
    columns: list[ColumnUse]
    left_out: list[str]
    keeper: str = ""  # whose log it is, if it is one


def listed_rows(lines: Lines, target: int, known: Container[str]) -> GameRows:
    """Return the lines of a plain list, each of which is a game, a date or a comment."""
    return GameRows(_within_limit(_listed(lines, target, known)), [], [])


def _listed(lines: Lines, target: int, known: Container[str]) -> Iterator[GameRow]:
    def game(words: list[str]) -> list[Result]:
        return [read_result(words, target, known)]

    for number, line in lines:
        check_length(line)
        line = line if is_date(line) else _BEFORE_A_GAME.sub("", line)
        said, comment = split_comment(line)
        if is_date(said.rstrip(":")) or (comment and not said):
            yield GameRow(number, said.rstrip(":"), None)
        elif said:
            typed = (line.partition("#")[0] if comment else line).strip(",; \t\x1a")
            words = ["".join(groups) for groups in _ARGUMENT.findall(typed)]
            yield GameRow(number, "", partial(game, words))


def _within_limit(rows: Iterable[T]) -> list[T]:
    first = list(islice(rows, ROW_LIMIT + 1))
    if len(first) > ROW_LIMIT:
        raise Unreadable(f"It is over the limit of {ROW_LIMIT:,} rows. Split it.")
    return first


class HeadedSheet:
    """A sheet with headings, whose rows are sorted into games, totals and asides."""

    def __init__(self, sheet: Sheet, options: SheetOptions) -> None:
        self._titles, self._header, self._options = sheet.titles, sheet.header, options
        self._rows = _within_limit(sheet.rows)
        self._totals = totals.rows_of_totals(self._rows, self._columns_over([]))
        self._asides = {n for n, cells in self._rows if is_comment(cells) or _lone_date(cells)}
        others = self._totals | self._asides
        self._body = [row for row in self._rows if row.number not in others]
        self.columns = self._columns_over(self._body)

    def _columns_over(self, rows: list[Row]) -> list[Column]:
        """Return each column that has a heading, or anything in these rows."""
        titles = dict(enumerate(self._header.cells))
        cells: dict[int, list[str]] = {at: [] for at, title in titles.items() if title}
        for row in rows:
            for at, cell in enumerate(row.cells):
                if any(map(str.isalnum, cell)):
                    cells.setdefault(at, []).append(cell)
        columns = []
        for at in sorted(cells):
            title = titles.get(at, "")
            heading = self._options.meaning_of(at, title)
            columns.append(Column(at, heading, cells[at], title or f"column {at + 1}"))
        return columns

    def game_rows(self, target: int, is_player: IsPlayer) -> GameRows:
        """Work out the columns, and return the rows, or refuse a sheet that could be misread."""
        if not self._body:
            return GameRows([], [], [])
        roles = self._checked_roles(target, is_player)
        uses = roles.in_words(self._options.wins)
        # A date above the header is for the games, if they have no dates of their own.
        has_dates = "date" in roles.facts or roles.calendar
        dates = {number: text for number, text in self._titles if not has_dates and is_date(text)}
        left_out = [f"the title {quoted(text)}" for n, text in self._titles if n not in dates]
        for each in self.columns:
            if each not in uses:
                left_out.append(f"the column {quoted(each.title)}" if each.heading else each.title)
        left_out += [f"the totals in row {number}" for number in sorted(self._totals)]
        rows = [GameRow(number, text, None) for number, text in dates.items()]
        rows += self._rows_below_header(roles, target)
        columns = [ColumnUse(each.title, uses.get(each, "left out")) for each in self.columns]
        return GameRows(rows, columns, left_out, self._options.me or _only_first_player(roles))

    def _checked_roles(self, target: int, is_player: IsPlayer) -> ColumnRoles:
        options, body = self._options, self._body
        ignored = [c for title in options.ignore for c in called(title, self.columns)]
        kept = [each for each in self.columns if each not in ignored]
        if not kept:
            raise Unreadable("--ignore leaves it no columns. Leave out fewer.")
        _check_no_errors([self._header, *body], kept)
        roles = column_roles(kept, [row.cells for row in body], options, target, is_player)
        _check_header_is_no_game(self._header, roles, options)
        roles = spare_columns.with_winner_column(kept, roles, options)
        spare_columns.check_spare_columns(kept, roles, options)
        if totals.last_row_adds_up(body, roles):
            self._totals.add(body.pop().number)
        used = roles.in_words()
        totals.check_no_labels(body, [each for each in kept if each not in used], roles)
        totals.check_no_tally(body, roles, MOST_WINS if options.wins else target)
        return roles

    def _rows_below_header(self, roles: ColumnRoles, target: int) -> Iterator[GameRow]:
        options, day = self._options, roles.facts.get("date")
        # A row has a game if it has anything but a date, a game hole and a skunk.
        of_a_game = [each for each in roles.in_words() if each not in (day, *roles.calendar)]
        of_a_game = [each for each in of_a_game if each.kind not in ("target", "skunk")]
        parts = dict.fromkeys(roles.calendar, "")  # a year or a month holds until the next is given
        for number, cells in self._rows:
            if number in self._asides:
                yield GameRow(number, _lone_date(cells), None)
            elif number not in self._totals:
                parts |= {each: each.cell(cells) for each in parts if each.cell(cells)}
                date = day.cell(cells) if day else _date_of(*parts.values())
                has_game = any(filled(each, cells, options.wins) for each in of_a_game)
                read = partial(games_in_row, cells, roles, options, target)
                yield GameRow(number, date, read if has_game else None)


def called(title: str, columns: Sequence[Column]) -> list[Column]:
    """Return the columns that a flag means by this title."""
    return [each for each in columns if is_called(title, each.at, each.title)]


def _only_first_player(roles: ColumnRoles) -> str:
    """Return who keeps a log headed "Player, Opponent", if one name is always under "Player"."""
    first = next(iter(roles.sides))
    if roles.has_opponent and isinstance(first, Column) and len(set(first.cells)) == 1:
        return first.cells[0]
    return ""


def _date_of(year: str = "", month: str = "", day: str = "") -> str:
    """Return a date's parts as one date. A short year goes last, where it can't pass for a day."""
    month = month_abbr[int(month)] if re.fullmatch("0?[1-9]|1[012]", month) else month
    return f"{day} {month} {year}".strip()


def _lone_date(cells: Cells) -> str:
    """Return the date that is all that a row holds, or else an empty string."""
    said = [cell for cell in cells if cell]
    return said[0] if len(said) == 1 and is_date(said[0]) else ""


def _check_header_is_no_game(header: Row, roles: ColumnRoles, options: SheetOptions) -> None:
    """Refuse a first game that --column has made into the headings of a sheet that has none."""
    used = roles.in_words()
    if all(each.heading in (each.title, "") for each in used):
        return
    names = {
        folded(cell) for side in roles.sides if isinstance(side, Column) for cell in side.cells
    }
    # Someone who gives every column by its place takes the sheet to have no headings.
    given = [title for title, _ in options.meanings]
    all_by_place = all(any(is_called(title, each.at, "") for title in given) for each in used)
    for each in used:
        is_a_score = is_scores(each.title) and len(each.title) > 1  # "1" may head a column
        is_a_player = each in roles.sides and folded(each.title) in names
        if is_date(each.title) or is_a_score or is_a_player or all_by_place:
            raise Unreadable(
                f"Row {header.number} has {quoted(each.title)}, so it may be a game and not "
                "headings. Put a row above it like Date, Winner, Loser, Score."
            )


def _check_no_errors(rows: Sequence[Row], columns: list[Column]) -> None:
    """Refuse a cell such as #N/A wherever a name, a score or a date may have stood."""
    harmless = (*ASIDE, "note", "notes", "total", "game", "streak")
    columns = [each for each in columns if not each.is_about(harmless)]
    for number, cells in rows:
        for column in columns:
            if is_error(column.cell(cells)):
                raise column.refusal(
                    f"has {column.cell(cells)} in row {number}. That stands for an error, a "
                    "formula with no saved value, or one score for several rows. Type in the value"
                )
