"""Reads the games in one row of a sheet, once it is known what each column holds."""

from collections.abc import Sequence

from crib_counter.errors import Ambiguous, Unreadable
from crib_counter.notation.names import Partners, folded, partners_in
from crib_counter.rules import BEST_HAND, SKUNKS, Rules
from crib_counter.sheets import scorelines
from crib_counter.sheets.columns import ColumnRoles
from crib_counter.sheets.headings import (
    OUTCOMES,
    WON_AFTER_NAME,
    Column,
    SheetOptions,
    player_named,
)
from crib_counter.sheets.rows import Cells
from crib_counter.sheets.scorelines import Result, read_score, wins_in
from crib_counter.text import listed, quoted

_SKUNKS = {
    **dict.fromkeys(("", "-", "n", "no", "none", "0", "false"), 0),
    **dict.fromkeys("y yes x 1 true s single skunk skunked ✓ ✔".split(), 1),
    **dict.fromkeys(("2", "double", "double skunk", "double skunked"), 2),
}


def filled(column: Column | None, cells: Cells, wins: bool = False) -> str:
    """Return a row's cell in a column. A mark such as "-" is nothing, and so is x among scores."""
    text = column.cell(cells) if column else ""
    return "" if text.lower() in ("-", "--", "n/a", "" if wins else "x") else text


def games_in_row(
    cells: Cells, roles: ColumnRoles, options: SheetOptions, target: int
) -> list[Result]:
    facts = {kind: filled(column, cells) for kind, column in roles.facts.items()}
    if facts.get("target"):
        target = Rules((), target=read_score(facts["target"])).checked().target
    if options.wins:
        results = _games_won(cells, roles, target)
    else:
        results = [_one_game(cells, roles, options, facts, target)]
    skunk = 0
    for level, kind in SKUNKS.items():
        cell = roles.facts[kind].cell(cells) if kind in roles.facts else ""
        if results and (said := _skunk(cell, results[0])):
            skunk = max(level, said)
    if skunk and len(results) > 1:
        raise Ambiguous("It has several games and a skunk. Give the skunk a row of its own.")
    return [result.with_skunk(skunk) for result in results]


def _games_won(cells: Cells, roles: ColumnRoles, target: int) -> list[Result]:
    """Return a row's wins. Whoever has an empty cell sat out, unless only one cell is filled."""
    marks = {_partners(str(name)): filled(c, cells, wins=True) for name, c in roles.sides.items()}
    if sum(map(bool, marks.values())) > 1:
        marks = {side: mark for side, mark in marks.items() if mark}
    if odd := [mark for mark in marks.values() if mark and wins_in(mark) is None]:
        raise Unreadable(f"{quoted(odd[0])} is not a number of wins. Write a number, W, L or x.")
    sides, won = _with_partners(list(marks), [wins_in(mark) or 0 for mark in marks.values()])
    if not any(won) and any(map(str.isalpha, marks.values())):
        raise Unreadable("It has a loser, but no winner. Put W in the winner's column.")
    winners = (side for side, games in enumerate(won) for _ in range(games or 0))
    return [scorelines.checked_result(sides, [], winner, target) for winner in winners]


def _one_game(
    cells: Cells, roles: ColumnRoles, options: SheetOptions, facts: dict[str, str], target: int
) -> Result:
    said = player_named(facts.get("winner", ""), options.me)
    if roles.facts.get("winner") in roles.sides and not said:
        raise Unreadable("It has no winner. Name one.")
    sides, given = [], []
    for name, column in roles.sides.items():
        score = filled(column, cells)
        if isinstance(name, Column):
            name = "Loser" if name.at < 0 else player_named(name.cell(cells), options.me)
        elif not (score or roles.has_opponent or (said and len(roles.sides) == 2)):
            continue  # a player with a column of their own sat this game out
        if name.strip("-"):
            sides.append(_partners(name))
            given.append(read_score(score) if score else None)
        elif score:
            raise Unreadable(f"The score {quoted(score)} has no name. Say whose it is.")
    if options.players:
        sides = list(options.players)
        sides.insert(0, sides.pop(_winner(said, sides, roles) or 0))
    if len(sides) < 2:
        only = f"only {listed(sides[0])}" if sides else "no players"
        raise Unreadable(f"It has {only}. Fill in the cell of each side that played.")
    sides, given = _with_partners(sides, given)
    winner = _winner(said, sides, roles)
    scores = _scores(given, winner, facts, target)
    if max([0, *scores]) >= target + BEST_HAND:
        raise Unreadable(f"No game to {target} ends on {max(scores)}. Mend it, or delete the row.")
    return scorelines.checked_result(sides, scores, winner, target)


def _with_partners(
    sides: list[Partners], given: list[int | None]
) -> tuple[list[Partners], list[int | None]]:
    """Pair off four players who have a column each. Partners are those with the same number."""
    if list(map(len, sides)) != [1, 1, 1, 1] or len(set(given)) != 2:
        return sides, given
    pairs: dict[int | None, Partners] = {}
    for side, number in zip(sides, given, strict=True):
        pairs[number] = pairs.get(number, ()) + side
    return list(pairs.values()), list(pairs)


def _scores(
    given: list[int | None], winner: int | None, facts: dict[str, str], target: int
) -> list[int]:
    """Return a row's scores, from each side's own cell, from one cell for all, or from a margin."""
    if facts.get("scores"):
        scores = scorelines.read_scores(facts["scores"])
        if winner is not None and len(scores) == 1:
            raise Ambiguous(
                f"{scores[0]} may be the winner's score, the loser's or the margin. Write "
                f'{target}-98, or head its column "Loser score" or "Margin".'
            )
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
    for name in (cell, WON_AFTER_NAME.sub("", cell)):
        if (side := _side_named(name, sides)) is not None:
            return side
    if roles.has_opponent and len(sides) == 2 and folded(cell) in OUTCOMES:
        return OUTCOMES[folded(cell)]
    if cell:
        raise Unreadable(f"The winner, {quoted(cell)}, didn't play in it. Mend a name.")
    return None


def _skunk(cell: str, result: Result) -> int:
    """Return the skunk that a cell gives, by a word such as "yes" or by a player's name."""
    if (word := cell.lower().rstrip("!.")) in _SKUNKS:
        return _SKUNKS[word]
    # With no scores a skunk holds for every loser, so one of two losers can't be singled out.
    if _side_named(cell, result.sides) is None or (len(result.sides) > 2 and not result.scores):
        raise Unreadable(f"{quoted(cell)} doesn't say if it was a skunk. Write yes, double or no.")
    return 1
