"""Finds the players of a sheet that has a column for each, such as Date, Ann, Bob.

Numbers under a bare heading may as well be money owed. So such a column is a player's only if it
ever wins, if a game needs it, or if someone says so.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from crib_counter.errors import Ambiguous
from crib_counter.notation.names import folded
from crib_counter.rules import FEWEST_PLAYERS, MOST_PLAYERS
from crib_counter.sheets.headings import (
    ASIDE,
    GAME_FACTS,
    NOT_A_PLAYER,
    REMARK,
    WON_AFTER_NAME,
    Column,
)
from crib_counter.sheets.rows import Cells, label
from crib_counter.sheets.scorelines import is_score, read_score, wins_in
from crib_counter.text import pattern

# This is given a column's title, and says whether it is a player's, or None if nobody can be asked.
IsPlayer = Callable[[str], bool | None]
NamedColumns = dict[Column, str]  # each column, with the name of the player whose it would be
_MOST_NAMED = 4  # doubtful columns, in one refusal
_AROUND_NAME = pattern(r"(?:'s)?[ _(:-]*(?:final )?(?:scores?|points|pts|result)\b[ _):-]*")
_NEARLY_A_SCORE = pattern(r"[0-9]{1,3} ?(?:pts?\.?|points?|holes?|[*?])")
# The end of "Punkte 1", "Punkte (B)", "Punkte II" or "PunkteB".
_CLOSING_MARK = re.compile(r"[\W_]*\d+\W*$|[\W_]+(?:[^\W\d_]|I+|IV)\W*$|(?<=[a-z])[A-Z]$")


def possible_players(columns: Sequence[Column]) -> NamedColumns:
    """Return the columns that may be one player's scores: "Ann Score", or "Ann" over numbers."""
    names = {}
    for each in columns:
        if each.kind in GAME_FACTS or each.is_about(NOT_A_PLAYER):
            continue
        name = _AROUND_NAME.sub("", each.heading) if each.kind == "score" else each.heading
        has_scores = any(is_score(cell) or _NEARLY_A_SCORE.fullmatch(cell) for cell in each.cells)
        if any(map(str.isalpha, name)) and (has_scores or (each.is_headed_score and each.cells)):
            names[each] = name
    return names


def numbered_alike(names: NamedColumns) -> list[Column]:
    """Return the columns whose bare headings differ only at the end, as Punkte 1 and 2 do."""
    bare = [each for each in names if not each.is_headed_score]
    stems = {each: folded(_CLOSING_MARK.sub("", names[each])) for each in bare}
    times = Counter(stems.values())
    return [each for each in bare if times[stems[each]] > 1]


def players_with_scores(
    names: NamedColumns, games: Sequence[tuple[Cells, int]], winners: set[str], is_player: IsPlayer
) -> NamedColumns:
    """Return those of the possible players who are players.

    `games` has each row with its game hole, and `winners` the folded names under "Winner".
    """
    if len(names) == FEWEST_PLAYERS:
        return names  # every game needs both
    rows = [(_scores_in(cells, names), target) for cells, target in games]
    if not any(score >= target for scores, target in rows for score in scores.values()):
        return names  # no game has a winner, and each row will be refused for that
    sure = {each for each in names if each.is_headed_score or folded(names[each]) in winners}
    for scores, target in rows:
        sure.update(_winners(scores, target))
    names = dict(names)
    while True:
        needed = {each for scores, target in rows for each in _needed(scores, target, names, sure)}
        if needed:
            sure |= needed
        elif doubtful := [each for each in names if each not in sure]:
            if _is_said_to_be_a_player(doubtful, names, is_player):
                sure.add(doubtful[-1])
            else:
                del names[doubtful[-1]]
        else:
            return names


def _scores_in(row: Cells, names: NamedColumns) -> dict[Column, int]:
    return {each: read_score(each.cell(row)) for each in names if is_score(each.cell(row))}


def _winners(scores: dict[Column, int], target: int) -> list[Column]:
    """Return the column that won a row, or the two of partners. A row may show no clear winner."""
    out = [each for each, score in scores.items() if score >= target]
    are_partners = len(out) == 2 and scores[out[0]] == scores[out[1]]
    return out if len(out) == 1 or (are_partners and len(scores) >= MOST_PLAYERS) else []


def _needed(
    scores: dict[Column, int], target: int, names: NamedColumns, sure: set[Column]
) -> set[Column]:
    """Return the columns, not yet sure, without which a row would have too few players."""
    filled = scores.keys() & names.keys()
    fewest = MOST_PLAYERS if len(_winners(scores, target)) == 2 else FEWEST_PLAYERS
    return filled - sure if len(filled) == fewest and filled & sure else set()


def players_with_wins(columns: Sequence[Column], is_player: IsPlayer) -> NamedColumns:
    """Return the columns of each player's games won, headed "Ann" or "Ann wins"."""
    names = {}
    for each in columns:
        name = _AROUND_NAME.sub("", WON_AFTER_NAME.sub("", each.heading)).removesuffix("'s")
        named = Column(each.at, name)
        is_a_name = named.kind == "other" and not named.is_about(NOT_A_PLAYER + ASIDE + REMARK)
        if label(name) and is_a_name and each.has_wins:
            names[each] = name
    doubtful = [each for each in names if names[each] == each.heading and not _shows_play(each)]
    while doubtful and len(names) > FEWEST_PLAYERS:
        if not _is_said_to_be_a_player(doubtful, names, is_player):
            del names[doubtful[-1]]
        doubtful.pop()
    return names


def _shows_play(column: Column) -> bool:
    """Return whether a column of games won has a win, or a loss that is marked as one."""
    return any(wins_in(cell) or (cell.isalpha() and wins_in(cell) == 0) for cell in column.cells)


def _is_said_to_be_a_player(
    doubtful: list[Column], names: NamedColumns, is_player: IsPlayer
) -> bool:
    """Ask about the last of the doubtful columns, since the players' own tend to come first."""
    answer = is_player(doubtful[-1].title)
    if answer is not None:
        return answer
    said = [
        f'"{each.title}" never wins outright, so it may be no player. If it is one, give '
        f'{each.flag(f"{names[each]} Score")}; if not, --ignore "{each.title}".'
        for each in doubtful[-_MOST_NAMED:]
    ]
    raise Ambiguous(" ".join(said))
