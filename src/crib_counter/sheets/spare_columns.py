"""The columns that the layout of a sheet has no use for. None that could change a game is left out.

One such as "Result" may turn out to say who won. Any other that could matter is refused by name.
"""

import re

from crib_counter.errors import Ambiguous
from crib_counter.notation.names import NAME_LIMIT, folded, partners_in
from crib_counter.sheets.columns import ColumnRoles
from crib_counter.sheets.headings import (
    ASIDE,
    LOSER,
    NOT_A_PLAYER,
    OUTCOMES,
    REMARK,
    ROLES,
    SETTING,
    WINNER,
    WON_AFTER_NAME,
    Column,
    SheetOptions,
    titles_of,
)
from crib_counter.sheets.rows import label
from crib_counter.sheets.scorelines import is_score, is_scores
from crib_counter.text import pattern, quoted

_SKUNK_OR_SCORES = pattern(r"skunk|lurch|\b(121|61) ?(-|:|/|to) ?\d|\d ?(-|:|/|to) ?(121|61)\b")
_ONE_MORE_PLAYER = pattern(r"\b(2|3|2 nd|3 rd|second|third|runner|last|other|also|guest|with)\b")
_COULD_BE_A_NAME = re.compile(r"[^\W\d_]+(?:[ .'&/-]+[^\W\d_]+){0,3}\.?")
_NOT_QUITE_A_SCORE = pattern(r"(?=.*[0-9])(?=.*[^0-9])\w{2,3}|skunked")
_COUNT_OF_DAYS = pattern(r"[34][0-9]{4}(?:[.,][0-9]+)?")  # since 1900, from 1982 to 2036
_NOTHING = "- -- x n/a na no none yes y n true false".split()  # cells that name nobody


def with_winner_column(
    columns: list[Column], roles: ColumnRoles, options: SheetOptions
) -> ColumnRoles:
    """Return the roles with a column such as "Result" as the winner's, if its cells say who won."""
    if WINNER in roles.facts:
        return roles
    players = _players(roles, options)
    for each in _spare(columns, roles):
        said = _first_names(each)
        has_outcomes = roles.has_opponent and not said.isdisjoint(OUTCOMES)
        if each.is_headed_result and (has_outcomes or not said.isdisjoint(players)):
            return roles._replace(facts={**roles.facts, WINNER: each})
    return roles


def check_spare_columns(columns: list[Column], roles: ColumnRoles, options: SheetOptions) -> None:
    """Refuse the first unused column that could change who played, who won or the scores."""
    players = _players(roles, options)
    for each in _spare(columns, roles):
        _check_for_players(each, roles, players)
        _check_for_scores_and_dates(each, roles, options)
        if name := _third_player(each, roles, players):
            raise _refusal_of_a_name(name, each, roles)


def _check_for_players(column: Column, roles: ColumnRoles, players: dict[str, str]) -> None:
    """Refuse a column that may say who won, or that may be one more player's scores."""
    said = _first_names(column)
    # With no winner and no score for each side, only the order of 121-98 says who won.
    goes_by_order = WINNER not in roles.facts and not all(roles.sides.values())
    is_harmless = column.is_about(ASIDE) or (column.is_about(REMARK) and not goes_by_order)
    if not said.isdisjoint(players) and not is_harmless:
        raise column.refusal(
            f"holds players' names. If it says who won, give {column.flag('Winner')}; if it is "
            f"one more player, give {column.flag(_next_player(roles))}"
        )
    if goes_by_order and (column.is_about((WINNER, LOSER)) or said & {"w", "l"}):
        raise column.refusal(
            f"may say who won. Put the winners' names in it, and give {column.flag('Winner')}"
        )
    if cell := _mistyped_score(column, roles):
        raise column.refusal(f"holds {quoted(cell)}, which may be a player's score. Mend that cell")


def _check_for_scores_and_dates(column: Column, roles: ColumnRoles, options: SheetOptions) -> None:
    """Refuse a column that can't be read under its heading, or that may hold what is missing."""
    has_own_scores = any(roles.sides.values()) and not options.wins
    has_scores = has_own_scores or bool(roles.facts.keys() & {"scores", "margin"})
    has_dates = "date" in roles.facts or bool(roles.calendar)
    if cell := _unreadable_cell(column, has_scores):
        raise column.refusal(
            f"holds {quoted(cell)}, which can't be read under that heading. Mend its cells, "
            f"say what it is like {column.flag('Notes')}"
        )
    if not has_dates and all(map(_COUNT_OF_DAYS.fullmatch, column.cells)):
        raise column.refusal("may hold dates, as a spreadsheet counts days. Format it as dates")
    if has_scores:
        return
    if not options.wins and _may_be_a_score(column):
        raise column.refusal(
            f"holds numbers that may be scores. If so, give {column.flag('Loser score')} or "
            f"{column.flag('Margin')}"
        )
    if any(map(_SKUNK_OR_SCORES.search, (column.title, *column.cells))):
        raise column.refusal(
            f"may show scores or skunks. Give {column.flag('Score')} or {column.flag('Skunk')}"
        )


def _mistyped_score(column: Column, roles: ColumnRoles) -> str:
    """Return a cell such as "8O" under a heading such as "Cy", beside other players' columns."""
    could_be_a_name = column.kind == "other" and bool(label(column.heading))
    if not (could_be_a_name and _has_own_columns(roles)):
        return ""
    if column.is_about(NOT_A_PLAYER + ASIDE + REMARK + SETTING):
        return ""
    return next((cell for cell in column.cells if _NOT_QUITE_A_SCORE.fullmatch(cell)), "")


def _spare(columns: list[Column], roles: ColumnRoles) -> list[Column]:
    used = roles.in_words()
    return [each for each in columns if each not in used and each.cells]


def _players(roles: ColumnRoles, options: SheetOptions) -> dict[str, str]:
    """Return the name of everyone who plays in the sheet, by its folded form."""
    sides = {name for side in options.players for name in side}
    for name in roles.sides:
        sides.update(name.cells if isinstance(name, Column) else [name])
    return {folded(name): name for side in sides for name in partners_in(side)}


def _first_names(column: Column) -> set[str]:
    """Return the folded name that each cell would give, if it were like "Ann & Cy won"."""
    return {folded(partners_in(WON_AFTER_NAME.sub("", cell))[0]) for cell in set(column.cells)}


def _next_player(roles: ColumnRoles) -> str:
    """Return the heading that would add one more player to this layout."""
    return "Loser 2" if roles.facts.get(WINNER) in roles.sides else "Player 3"


def _may_be_a_score(column: Column) -> bool:
    is_unknown = column.kind == "other" and not column.is_about(NOT_A_PLAYER + SETTING)
    return is_unknown and bool(label(column.heading)) and all(map(is_score, column.cells))


def _unreadable_cell(column: Column, has_scores: bool) -> str:
    """Return a cell that kept a known heading from being used, such as "lots" under "Score"."""
    cells = [cell for cell in column.cells if cell.lower() not in ("x", "n/a")]
    if column.is_headed_result:  # had it named winners, it would be in use or would agree
        return "" if not cells or _repeats_scores(column, has_scores) else cells[0]
    if column.kind == "name" and column.whose in ROLES:
        return next(filter(is_scores, cells), "")
    is_a_side_s = column.whose in ROLES or not column.is_about(NOT_A_PLAYER)
    if column.kind == "score" and is_a_side_s and (column.is_headed_score or not has_scores):
        return next((cell for cell in cells if not is_scores(cell)), "")
    return ""


def _repeats_scores(column: Column, has_scores: bool) -> bool:
    return has_scores and column.kind == "score" and all(map(is_scores, column.cells))


def _third_player(column: Column, roles: ColumnRoles, players: dict[str, str]) -> str:
    """Return a cell that may be the name of a player whom the other columns leave out."""
    cells = [cell for cell in dict.fromkeys(column.cells) if cell.lower() not in _NOTHING]
    names = [c for c in cells if len(c) <= 2 * NAME_LIMIT and _COULD_BE_A_NAME.fullmatch(c)]
    names = [name for name in names if folded(partners_in(name)[0]) not in players]
    if not names or column.is_about(ASIDE + SETTING):
        return ""
    if column.kind == "name" or _ONE_MORE_PLAYER.search(label(column.heading)):
        return names[0]
    if column.is_about(REMARK) or (_has_own_columns(roles) and not _may_be_a_side(column, roles)):
        return ""
    # Under an unknown heading, most cells must be written as the sheet's other names are.
    if not any(map(str.islower, players.values())):
        names = [name for name in names if not any(map(str.islower, name.split()))]
    return names[0] if 2 * len(names) > len(cells) else ""


def _has_own_columns(roles: ColumnRoles) -> bool:
    """Return whether the players' names were taken from the headings."""
    return all(isinstance(name, str) for name in roles.sides)


def _may_be_a_side(column: Column, roles: ColumnRoles) -> bool:
    """Return whether a column is filled beside every score under a heading like "Heimpunkte"."""
    bare = [each for each in roles.sides.values() if each and each.kind == "other"]
    return bool(bare) and all(len(column.cells) >= len(each.cells) for each in bare)


def _refusal_of_a_name(name: str, column: Column, roles: ColumnRoles) -> Ambiguous:
    if _has_own_columns(roles) and _may_be_a_side(column, roles):
        scores = [each for each in roles.sides.values() if each]
        return column.refusal(
            f"holds {quoted(name)}, who may be a player, so {titles_of(scores)} may not be names. "
            f"Say what each column is, like {column.flag('Player 1')} {scores[0].flag('Score 1')}"
        )
    return column.refusal(
        f"holds {quoted(name)}, who may be one more player. If so, give "
        f"{column.flag(_next_player(roles))}"
    )
