"""Works out what each column of a sheet of results holds, from its heading and its cells."""

from collections.abc import Sequence
from typing import NamedTuple

from crib_counter.errors import Ambiguous
from crib_counter.notation.names import folded
from crib_counter.sheets import player_columns
from crib_counter.sheets.headings import (
    GAME_FACTS,
    LOSER,
    ME,
    MOST_WINS,
    NOT_A_PLAYER,
    OPPONENT,
    OUTCOMES,
    ROLES,
    THEM,
    US,
    WINNER,
    Column,
    SheetOptions,
    player_named,
    titles_of,
    unclear_headings,
)
from crib_counter.sheets.player_columns import IsPlayer, NamedColumns
from crib_counter.sheets.rows import Cells, label
from crib_counter.sheets.scorelines import is_score, is_scores, read_score, wins_in

# Each side has a column of names, or else one player's name, and may have a column of scores.
Sides = dict[Column | str, Column | None]
Seating = tuple[Sides, Column | None]  # the sides, and any column with all their scores: 121-98


class ColumnRoles(NamedTuple):
    sides: Sides
    facts: dict[str, Column]  # by kind; also "winner", and "scores" for cells like 121-98
    calendar: list[Column]  # those of the year, the month and the day, if the date is in parts

    @property
    def has_opponent(self) -> bool:
        """Whether the second side is headed "Opponent", so that "W" means the first."""
        second = list(self.sides)[1]
        return isinstance(second, Column) and second.whose == OPPONENT

    def in_words(self, wins: bool = False) -> dict[Column, str]:
        """Return how each column that is used was taken, such as "Ann's score"."""
        uses = dict(zip(self.calendar, ("the year", "the month", "the day"), strict=False))
        for name, score in self.sides.items():
            if isinstance(name, str):
                who = name
            elif name.whose in ROLES:
                who = uses[name] = f"the {name.whose}"
            else:
                who, uses[name] = name.title, "a player"
            if score:
                uses[score] = f"{who}'s {'wins' if wins else 'score'}"
        order = "the winner's highest" if WINNER in self.facts else "in the players' order"
        for kind, column in self.facts.items():
            uses[column] = f"every side's score, {order}" if kind == "scores" else f"the {kind}"
        return uses


class _SortedColumns(NamedTuple):
    """A sheet's columns, sorted by what their headings say."""

    every: list[Column]
    scores: list[Column]
    winners: list[Column]
    losers: list[Column]
    players: list[Column]  # of names that are neither winners nor losers


def column_roles(
    columns: list[Column],
    rows: Sequence[Cells],
    options: SheetOptions,
    target: int,
    is_player: IsPlayer,
) -> ColumnRoles:
    """Return the columns that give the sides, the date and the other facts of each game."""
    found = _sorted_columns(columns)
    sides, together = _seating(found, rows, options, target, is_player)
    facts = _facts(found)
    if together:
        facts["scores"] = together
    has_scores = together or any(sides.values())
    if has_scores and "skunk" in facts and label(facts["skunk"].heading) == "skunks":
        del facts["skunk"]  # it may be a running tally, and the scores show the skunks anyway
    calendar = _calendar(columns, facts.get("date"))
    if calendar:
        facts.pop("date", None)
    return ColumnRoles(sides, facts, calendar)


def _sorted_columns(columns: list[Column]) -> _SortedColumns:
    scores = [each for each in columns if each.kind == "score"]
    scores = [each for each in scores if each.has_numbers or not each.cells]
    # Beside a column of "Score", one of "Points" has a league's points.
    scores = [each for each in scores if each.is_headed_score] or scores
    tied = {"home", "away", *(each.whose for each in scores if each.whose)}  # Red, by "Red score"
    found = _SortedColumns(columns, scores, [], [], [])
    for each in columns:
        is_headed_name = each.kind == "name" or (each.kind == "other" and each.whose in tied)
        if not (is_headed_name and each.has_names):
            continue
        if WINNER in each.whose:
            found.winners.append(each)
        elif LOSER in each.whose:
            found.losers.append(each)
        else:
            found.players.append(each)
    found.players.sort(key=lambda each: each.whose if len(each.whose) == 1 else "")  # 1 before 2
    _check_partners_share_a_cell(found)
    return found


def _check_partners_share_a_cell(found: _SortedColumns) -> None:
    names = found.winners + found.losers + found.players
    apart = [each for each in names if label(each.heading).endswith("partner")]
    if not apart and len(found.winners) > 1:
        apart = found.winners
    if not apart and len(found.players) > 3:
        apart = found.players
    if apart:
        raise Ambiguous(
            f"Partners seem to have columns of their own: {titles_of(apart)}. Put each pair in one "
            f"cell, like Ann & Cy. If a column is something else, say what, like "
            f"{apart[-1].flag('Loser')}, or leave it out with --ignore."
        )


def _seating(
    found: _SortedColumns,
    rows: Sequence[Cells],
    options: SheetOptions,
    target: int,
    is_player: IsPlayer,
) -> Seating:
    """Return the sides, by the first layout that fits."""
    if options.players:  # Winner
        _check_names_only_winners(found, options)
        return _paired([found.winners[0], Column(-1, "Loser")], found.scores)
    if options.wins:  # Ann, Bob, holding games won
        names = player_columns.players_with_wins(found.every, is_player)
        _check_are_names(names, found.every)
        return _own_sides(names, options.me), None
    if _is_a_log(found, rows, options.me):  # Opponent, My score, Their score
        return _log_seating(found, options.me)
    if len(found.players) > 1:  # Player 1, Score 1, Player 2, Score 2
        return _paired(found.players, found.scores)
    names = player_columns.possible_players(found.every)
    named = _names_under(found.winners + found.losers)
    has_own_columns = sum(folded(name) in named for name in names.values()) > 1
    others = found.losers or found.players
    if found.winners and others and not has_own_columns:  # Winner, Loser
        return _paired(found.winners + others, found.scores)
    _check_are_names(names, found.every)  # Ann, Bob, holding scores
    if all((wins_in(cell) or 0) <= MOST_WINS for each in names for cell in each.cells):
        raise unclear_headings(found.every)
    games = [(row, _target_of(row, found.every, target)) for row in rows]
    names = player_columns.players_with_scores(names, games, named, is_player)
    _check_are_names(names, found.every)
    return _own_sides(names, options.me), None


def _check_names_only_winners(found: _SortedColumns, options: SheetOptions) -> None:
    given = {folded(name) for side in options.players for name in side}
    own = map(folded, player_columns.possible_players(found.every).values())
    names_others = found.losers or found.players or options.wins or not given.isdisjoint(own)
    if found.winners and not names_others:
        return
    worded = [each for each in found.every if each.has_names and not each.has_dates]
    mend = "Leave it out"
    if worded and not found.winners:
        mend += f", or say which column has the winners, like {worded[0].flag('Winner')}"
    raise Ambiguous(f'--players is for a sheet that names only a "Winner". {mend}.')


def _names_under(columns: list[Column]) -> set[str]:
    return {folded(name) for each in columns for name in set(each.cells)}


def _target_of(row: Cells, columns: list[Column], usual: int) -> int:
    cell = next((each.cell(row) for each in columns if each.kind == "target"), "")
    return read_score(cell) if is_score(cell) else usual


def _check_are_names(names: NamedColumns, columns: list[Column]) -> None:
    """Refuse headings that were to be players' names, unless they can be."""
    is_nameless = any(Column(0, name).whose == OPPONENT for name in names.values())
    if len(set(names.values())) < max(2, len(names)) or is_nameless:
        raise unclear_headings(columns)
    if alike := player_columns.numbered_alike(names):
        first = alike[0]
        raise Ambiguous(
            f"Of the headings {titles_of(columns)}, {titles_of(alike)} are too alike to be names. "
            "crib knows headings like Player 1, Score 1, Player 2, Score 2. Say what each column "
            f"is, like {first.flag('Score 1')}; or, for a player, "
            f"{first.flag(f'{first.title} Score')}."
        )


def _own_sides(names: NamedColumns, me: str | None) -> Sides:
    sides: Sides = {player_named(name, me): column for column, name in names.items()}
    if len(sides) < len(names):
        raise Ambiguous(f"{me} has two columns. Check --me, or leave one out with --ignore.")
    return sides


def _is_a_log(found: _SortedColumns, rows: Sequence[Cells], me: str | None) -> bool:
    """Return whether the sheet is one person's log, which names only the opponents."""
    if [each.whose for each in found.players] != [OPPONENT] or (found.winners and found.losers):
        return False
    if me or not found.winners:
        return True
    # "Winner, Opponent" may just as well name both players.
    winner, opponent = found.winners[0], found.players[0]
    opponent_won = any(folded(winner.cell(row)) == folded(opponent.cell(row)) != "" for row in rows)
    return opponent_won or not _names_under([winner]).isdisjoint(OUTCOMES)


def _log_seating(found: _SortedColumns, me: str | None) -> Seating:
    """Return the sides of one person's log, whose scores may be headed like "Me" and "Them"."""
    if not me:
        raise Ambiguous("The sheet names only the opponents. Say who played them with --me NAME.")
    scores = list(found.scores)
    for each in found.every:
        is_mine = each.whose in (*ME, *US, label(me), "") and label(each.heading)
        if each.has_numbers and (is_mine or each.whose in THEM):
            each.whose = "" if is_mine else OPPONENT
            if each.kind in ("name", "other"):
                scores.append(each)
    keeper, opponent = Column(-1, "Player"), found.players[0]  # a log has no column for its keeper
    sides, together = _paired([keeper, opponent], scores)
    return {me: sides[keeper], opponent: sides[opponent]}, together


def _paired(names: list[Column], scores: list[Column]) -> Seating:
    """Give each column of names its column of scores, by heading or else by order."""
    whose = [each.whose for each in names]
    single = {each.whose: each for each in scores if not _holds_several_scores(each)}
    sides: Sides = {n: single.get(n.whose) if whose.count(n.whose) == 1 else None for n in names}
    without = sorted((each for each in names if not sides[each]), key=lambda each: each.at)
    spare = [s for s in scores if s not in sides.values() and not s.is_about(NOT_A_PLAYER)]
    if not (spare and without):
        return sides, None
    if len(spare) == len(without) and _go_in_order(without, spare):
        return sides | dict(zip(without, spare, strict=True)), None
    if len(spare) == 1 and len(without) == len(names):
        return sides, spare[0]
    owner = without[0].heading if without[0].at >= 0 else "My"
    raise Ambiguous(
        f"It isn't clear whose {titles_of(spare)} are. Say whose each is, like "
        f"{spare[0].flag(f'{owner} score')}, or leave it out with --ignore."
    )


def _holds_several_scores(column: Column) -> bool:
    several = sum(is_scores(cell) and not is_score(cell) for cell in column.cells)
    return 2 * several > len(column.cells)


def _go_in_order(names: list[Column], scores: list[Column]) -> bool:
    """Return whether scores follow the names' order. A word like "Her" may say that they don't."""
    pairs = zip(names, scores, strict=True)
    return len(names) == 1 or all(len(s.whose) < 2 or abs(s.at - n.at) == 1 for n, s in pairs)


def _facts(found: _SortedColumns) -> dict[str, Column]:
    """Return the first column for each fact of a game. Dates are known without their heading."""
    facts: dict[str, Column] = {}
    for each in found.every:
        if each.kind in GAME_FACTS:
            facts.setdefault(each.kind, each)
    for each in found.every:
        if each.kind == "other" and each.has_dates:
            facts.setdefault("date", each)
    if found.winners:
        facts[WINNER] = found.winners[0]
    return facts


def _calendar(columns: list[Column], date: Column | None) -> list[Column]:
    """Return the columns of a date that is in parts. The day's may be headed "Date"."""
    parts = {each.whose: each for each in columns if each.whose in ("year", "month") and each.cells}
    if not parts or (date and date.has_dates):
        return []
    day = date or next((each for each in columns if each.whose == "day" and each.has_numbers), None)
    if not (day and len(parts) == 2):
        raise parts.popitem()[1].refusal(
            "is only part of a date. Give Year, Month and Day, naming any other heading with "
            "--column"
        )
    return [parts["year"], parts["month"], day]
