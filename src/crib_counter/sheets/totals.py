"""Tells a sheet's games from the rows and numbers that sum them up."""

import re
from collections.abc import Sequence
from itertools import pairwise

from crib_counter.errors import Unreadable
from crib_counter.notation.dates import is_date
from crib_counter.sheets.columns import ColumnRoles
from crib_counter.sheets.headings import ASIDE, REMARK, Column
from crib_counter.sheets.row_games import filled
from crib_counter.sheets.rows import Cells, Row, label
from crib_counter.sheets.scorelines import wins_in
from crib_counter.text import pattern, quoted

_MOST_A_NIGHT = 10  # games, by which a running tally rises from one row to the next
_TOTALS = pattern(r"(\w+ )?(sub)?totals?( \d+| points| scores?| wins)?|sum|average|avg|mean|wins")
_SUMMARY = pattern(
    r"\b(forward|fwd|[bc] f|balance|totals?|average|(high|low)(est)?|best|worst|max|min|so far)\b"
)


def rows_of_totals(rows: Sequence[Row], header: Sequence[Column]) -> set[int]:
    """Return the numbers of the undated rows that say that they sum others up."""
    names = [each for each in header if each.kind == "name" or each.whose in ("home", "away")]
    remarks = [each for each in header if each.is_about([*ASIDE, *REMARK, "weather"])]
    remarks = [each for each in remarks if each not in names]
    return {
        number
        for number, cells in rows
        if _says_total(cells, {each.at for each in remarks})
        and not _names_players(cells, names)
        and not any(map(is_date, cells))
    }


def _says_total(cells: Cells, remarks: set[int]) -> bool:
    """Return whether a row has a word like "Total". "High score" counts only in the first cell."""
    for at, cell in enumerate(cells):
        if _has_letters(cell) and _TOTALS.fullmatch(label(cell)):
            is_a_remark = at in remarks and "total" not in label(cell)  # such as "average"
            if not is_a_remark:
                return True
    if 0 in remarks or any(map(_has_letters, cells[1:])):
        return False
    return bool(_SUMMARY.search(label(cells[0])))


def _names_players(cells: Cells, names: Sequence[Column]) -> bool:
    """Return whether the columns of names are filled as in a game, though a player is Max."""
    said = [each.cell(cells) for each in names if _has_letters(each.cell(cells))]
    if any("total" in label(each) for each in said):
        return False
    if len(said) != 1:
        return len(said) > 1
    return " " not in said[0] and not _TOTALS.fullmatch(label(said[0]))


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _numbers(row: Row, roles: ColumnRoles) -> list[int]:
    return [wins_in(score.cell(row.cells)) or 0 for score in roles.sides.values() if score]


def last_row_adds_up(rows: Sequence[Row], roles: ColumnRoles) -> bool:
    """Return whether the last row, with no word to say so, has the totals of those above it."""
    when = [roles.facts.get("date"), *roles.calendar]
    if len(rows) < 3 or any(filled(each, rows[-1].cells) for each in when):
        return False
    *above, last = (_numbers(row, roles) for row in rows)
    if not last or last != list(map(sum, zip(*above, strict=True))):
        return False
    return max(last) > max(map(max, above))  # or else the row may be just one more game


def check_no_labels(rows: Sequence[Row], unused: list[Column], roles: ColumnRoles) -> None:
    """Refuse a row that starts with a label such as "Last season", since it may be no game."""
    first = min((score.at for score in roles.sides.values() if score), default=0)
    for column in unused:
        if column.at >= first or column.is_about(ASIDE):
            continue
        labels = [row for row in rows if re.search(r"[^\W\d]{3}", column.cell(row.cells))]
        for number, cells in labels:
            text, is_dated = column.cell(cells), roles.calendar or any(map(is_date, cells))
            stands_out = len(labels) <= len(rows) / 2 and not is_dated
            if stands_out or _SUMMARY.search(label(text)):
                raise column.refusal(
                    f"labels row {number} {quoted(text)}, so that may be no game. Delete the row; "
                    "or, if it is one, rub out the label"
                )


def check_no_tally(rows: Sequence[Row], roles: ColumnRoles, most: int) -> None:
    """Refuse numbers that creep up past `most`, as in 130, 112; 130, 113; 131, 113."""
    numbers = [each for row in rows if any(each := _numbers(row, roles))]
    if max(map(max, numbers), default=0) <= most:
        return
    if _creeps_up(numbers) or _creeps_up(numbers[::-1]):
        raise Unreadable(
            "Its numbers creep up from row to row, as a running tally of wins does. Write the "
            "games won on each row, and give --wins. If they are scores, write the game hole "
            "for each winner."
        )


def _creeps_up(numbers: list[list[int]]) -> bool:
    rise = _MOST_A_NIGHT if len(numbers) > 2 else 1
    steps = [[b - a for a, b in zip(*pair, strict=True)] for pair in pairwise(numbers)]
    return 2 * sum(min(step) >= 0 and 0 < sum(step) <= rise for step in steps) > len(steps)
