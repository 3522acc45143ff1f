"""What each column of a sheet of results holds, from its heading and what is under it."""

from collections.abc import Container, Sequence
from typing import Literal, NamedTuple

from crib_counter.errors import Ambiguous
from crib_counter.notation.dates import is_date
from crib_counter.notation.names import folded
from crib_counter.sheets.rows import Cells, label
from crib_counter.sheets.scorelines import is_score, is_scores, read_score
from crib_counter.text import listed, pattern, quoted

ColumnKind = Literal["date", "target", "margin", "score", "name", "other"]
WINNER, LOSER = "winner", "loser"
_SCORE_WORDS = {*"score scores points pts result".split()}
_NAME_WORDS = {*"player players name names team side pair partner partners opponent p".split()}
_SPARE_WORDS = {*"s final for my our own".split()}
_SAME_AS = {
    **dict.fromkeys("winners winning won win w".split(), WINNER),
    **dict.fromkeys("losers losing lost lose looser l".split(), LOSER),
    **{"one": "1", "first": "1", "two": "2", "second": "2", "three": "3", "third": "3"},
    **dict.fromkeys(("opp", "their", "against"), "opponent"),
}
_WHOLE_HEADINGS: dict[str, ColumnKind] = {
    **dict.fromkeys(("target", "to", "played to", "game to"), "target"),
    **dict.fromkeys(
        ("margin", "spread", "won by", "lost by", "by", "diff", "difference"), "margin"
    ),
}
# A column of numbers with one of these in its heading is no player's.
_NOT_PLAYERS = {
    *"game games match no num number nr id row round week month year season day time table".split(),
    *"deal deals dealer hand hands crib cribs pegging skunk skunks margin spread lead".split(),
    *"wins losses total totals tally running best high highest average streak note notes".split(),
    *"minutes mins duration length stake stakes bet gap net behind left".split(),
    WINNER,
    LOSER,
}
_SCORE_IN_HEADING = pattern(rf"(?:'s)?[ _(:-]*(?:final )?(?:{'|'.join(_SCORE_WORDS)})\b[ _):-]*")
_MOST_OF_A_TALLY = 30  # a column that never goes higher counts something other than holes
LAYOUTS = (
    'Head the columns like "Date, Ann, Bob", or "Date, Winner, Loser, Score", '
    'or "Date, Player 1, Score 1, Player 2, Score 2".'
)


class Column(NamedTuple):
    at: int
    heading: str
    kind: ColumnKind
    whose: str  # what ties a name to its score: "1" in Player 1, "loser" in Losing score


class SideColumns(NamedTuple):
    name: int | str  # its column; or the name itself, where each player has a column
    score: int | None


class ColumnRoles(NamedTuple):
    sides: list[SideColumns]
    date: int | None
    winner: int | None
    scores: int | None  # all in one cell: 121-98
    margin: int | None
    target: int | None

    @property
    def game_columns(self) -> set[int]:
        """Those that say who played and how it ended."""
        columns = (*(each for side in self.sides for each in side), self.winner, self.scores)
        return {each for each in columns if isinstance(each, int)}


def is_header(cells: Cells, below: Cells) -> bool:
    columns = [_column(at, heading) for at, heading in enumerate(cells) if label(heading)]
    worded = [each for each in columns if not each.heading[0].isdigit()]
    over_scores = [each for each in worded if each.at < len(below) and is_scores(below[each.at])]
    named = [each for each in worded if each.kind == "name"]
    dated = len(worded) > 2 and "date" in map(label, cells)
    return dated or len(named) > 1 or len(over_scores) > 1 or bool(named and over_scores)


def _column(at: int, heading: str) -> Column:
    words = [_SAME_AS.get(word, word) for word in label(heading).split()]
    whose = [
        w for w in words if w == "opponent" or w not in _SCORE_WORDS | _NAME_WORDS | _SPARE_WORDS
    ]
    kind: ColumnKind = "other"
    if label(heading) in _WHOLE_HEADINGS or "margin" in words:
        kind = _WHOLE_HEADINGS.get(label(heading), "margin")
    elif "date" in words:
        kind = "date"
    elif _SCORE_WORDS.intersection(words):
        kind = "score"
    elif _NAME_WORDS.intersection(words) or (
        {WINNER, LOSER} & {*words[:1]} and all(map(str.isdigit, words[1:]))
    ):
        kind = "name"
    return Column(at, heading, kind, " ".join(whose))


def layout_of(header: Cells, rows: Sequence[Cells], known: Container[str]) -> ColumnRoles:
    """Rows are as wide as the header. `known` has the folded names of the book's players."""
    columns = [_column(at, heading) for at, heading in enumerate(header)]
    values = [[r[each.at] for r in rows if any(map(str.isalnum, r[each.at]))] for each in columns]
    scores = _score_columns(columns, values)
    names = _name_columns(columns, values, scores)
    winners = [each for each in names if WINNER in each.whose]
    losers = [each for each in names if LOSER in each.whose]
    players = [each for each in names if each not in winners + losers]
    players.sort(key=lambda each: each.whose if len(each.whose) == 1 else "")  # 1 sits before 2
    own = _own_columns(columns, rows, known)
    said = {folded(name) for each in winners + losers for name in values[each.at]}
    if partners := [each for each in names if label(each.heading).split()[-1:] == ["partner"]]:
        raise _partners_apart([names[0], *partners])
    if len(players) > 1:
        sides, together = _paired(players, scores)
    elif winners and (losers or players) and sum(folded(str(s.name)) in said for s in own) < 2:
        sides, together = _paired(winners + (losers or players), scores)
    else:
        sides, together = own, None
    if len(winners) > 1 or len(players) > 3:
        raise _partners_apart(winners if len(winners) > 1 else players)
    if len(sides) < 2:
        raise Ambiguous(f"The headings don't say who played. {LAYOUTS}")

    def first(kind: ColumnKind) -> int | None:
        return next((each.at for each in columns if each.kind == kind), None)

    dates = (
        each.at
        for each in columns
        if each.kind == "other" and any(map(is_date, values[each.at][:3]))
    )
    day = next(dates, None) if first("date") is None else first("date")
    winner = winners[0].at if winners else None
    margin = first("margin") if winners and sides is not own else None
    return ColumnRoles(sides, day, winner, together, margin, first("target"))


def _score_columns(columns: list[Column], values: list[list[str]]) -> list[Column]:
    """Beside a column of "Score", one of "Points" has a league's points."""
    found = [
        each
        for each, cells in zip(columns, values, strict=True)
        if each.kind == "score" and (not cells or any(cell[0].isdigit() for cell in cells))
    ]
    return [each for each in found if "score" in label(each.heading)] or found


def _name_columns(
    columns: list[Column], values: list[list[str]], scores: list[Column]
) -> list[Column]:
    """Any heading will do, such as "Red", if another is "Red score"."""
    tied = {"home", "away", *(each.whose for each in scores if each.whose)}
    return [
        each
        for each, cells in zip(columns, values, strict=True)
        if (each.kind == "name" or (each.kind == "other" and each.whose in tied))
        and 2 * sum(map(is_scores, cells)) < len(cells)
    ]


def _paired(names: list[Column], scores: list[Column]) -> tuple[list[SideColumns], int | None]:
    """Each name with its score: by their headings, or else by their order."""
    whose = [each.whose for each in names]
    own = {
        name: score.at
        for name in names
        for score in scores
        if score.whose == name.whose and whose.count(name.whose) == 1
    }
    without = sorted(each for each in names if each not in own)
    spare = [each for each in scores if each.at not in own.values()]
    spare = [each for each in spare if not _NOT_PLAYERS.intersection(each.whose.split())]
    together = None
    # A word of its own in a score's heading may say that the order isn't the names'.
    in_order = zip(without, spare, strict=False)
    plain = all(len(score.whose) < 2 or abs(score.at - name.at) == 1 for name, score in in_order)
    if len(spare) == len(without) and (plain or len(spare) == 1):
        own |= {name: score.at for name, score in zip(without, spare, strict=True)}
    elif len(spare) == 1 and not own:
        together = spare[0].at
    elif spare and without:
        raise Ambiguous(
            f"It isn't clear whose {listed(quoted(each.heading) for each in spare)} are. {LAYOUTS}"
        )
    return [SideColumns(each.at, own.get(each)) for each in names], together


def _partners_apart(columns: Sequence[Column]) -> Ambiguous:
    return Ambiguous(
        f"{listed(quoted(each.heading) for each in columns)} seem to be partners. "
        "Put each pair in one cell: Ann & Cy."
    )


def _own_columns(
    columns: Sequence[Column], rows: Sequence[Cells], known: Container[str]
) -> list[SideColumns]:
    """The columns that are each a player's: "Ann Score", or "Ann" over what could be scores."""
    names: dict[int, str] = {}
    marked, sure = [], []
    for at, heading, kind, whose in columns:
        name = _SCORE_IN_HEADING.sub("", heading) if kind == "score" else heading
        numbers = [read_score(row[at]) for row in rows if is_score(row[at])]
        might_be = kind in ("score", "name", "other") and _NOT_PLAYERS.isdisjoint(whose.split())
        if numbers and any(map(str.isalpha, name)) and (might_be or folded(name) in known):
            names[at] = name
            plain = folded(heading) in known or "score" in label(heading)
            if plain or max(numbers) > _MOST_OF_A_TALLY:
                sure.append(at)
                marked += [at] if kind == "score" else []
    sure = marked if len(marked) > 1 else sure
    if len(sure) == 3 and folded(names[sure[2]]) not in known and _is_margin(sure, rows):
        del names[sure.pop()]

    def only_opponent(at: int) -> bool:
        games = (row for row in rows if is_score(row[at]))
        return all(sum(is_score(row[each]) for each in sure) == 1 for row in games)

    return [SideColumns(name, at) for at, name in names.items() if at in sure or only_opponent(at)]


def _is_margin(three: list[int], rows: Sequence[Cells]) -> bool:
    """Whether the last of these columns is always the gap between the other two."""
    games = [[read_score(row[at]) for at in three if is_score(row[at])] for row in rows]
    games = list(filter(None, games))
    return len(games) > 1 and all(g[2:] and abs(g[0] - g[1]) == g[2] for g in games)
