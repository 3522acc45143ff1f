"""Works out what each column of a sheet of results holds, from its heading and its cells."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from crib_counter.errors import Ambiguous
from crib_counter.notation.dates import is_date
from crib_counter.notation.names import Partners, folded, partners_in
from crib_counter.sheets.rows import Cells, label
from crib_counter.sheets.scorelines import is_score, is_scores, read_score, wins_in
from crib_counter.text import listed, pattern, quoted

_WINNER, _LOSER, _OPPONENT = "winner", "loser", "opponent"
_ROLES = {role: f"the {role}" for role in (_WINNER, _LOSER, _OPPONENT)}
# Each fact of a game is told by its heading, once that is in the usual words.
_GAME_FACTS = {
    "target": "target|(played |game )?to",
    "margin": r".*\bmargin\b.*|spread|((winner|loser) )?by|diff|difference",
    "skunk": "skunk(s|ed)?|lurch(ed)?",
    "double skunk": "double skunk(s|ed)?",
    "date": r".*\bdate\b.*",
}
_USUAL_WORDS = {
    **dict.fromkeys("winners winning won win w".split(), _WINNER),
    **dict.fromkeys("losers losing lost lose looser l".split(), _LOSER),
    **dict.fromkeys("opponents opp their theirs against".split(), _OPPONENT),
    **{"one": "1", "first": "1", "two": "2", "second": "2", "three": "3", "third": "3"},
    **{"yr": "year", "mth": "month"},
}
# In a heading, these mark a column of scores or of names. They and the spare words don't say whose.
_SCORE_WORDS = set("score scores points pts result".split())
_NAME_WORDS = set("player players name names team side pair partner partners p".split())
_SPARE_WORDS = {*"s final for my our own who by".split(), *_SCORE_WORDS, *_NAME_WORDS}
# A column of numbers with one of these in its heading is no player's.
_NOT_A_PLAYER = """game games match no num number nr id row round week month year season day time
    table deal deals dealer hand hands crib cribs pegging skunk skunks margin spread lead wins
    losses total totals tally running best high highest average streak note notes minutes mins
    duration length stake stakes bet gap net behind left winner loser""".split()
# A column headed as an aside may name a player. So may a remark, if other columns say who won.
ASIDE = "deal deals dealer dealt crib box cut pone host venue where place scorer".split()
_REMARK = "note notes comment comments remark remarks loser best high highest leader".split()
# These are the keeper of a log. "Us" may also be a team's name.
_ME, _US = ("me", "my", "mine", "myself", "our", "ours"), ("us", "we")
# Beside a column of opponents, these words give the side that won.
OUTCOMES = dict.fromkeys("w won win y yes true me us".split(), 0)
OUTCOMES |= dict.fromkeys("l lost loss lose n no false them opponent".split(), 1)
WON_AFTER_NAME = pattern(" (?:won|wins?)[.!]?$")
_RESULT = pattern("(game )?(result|outcome|victor|champion|winner|w(in|on)? (or )?l.*)")
_AROUND_NAME = pattern(r"(?:'s)?[ _(:-]*(?:final )?(?:scores?|points|pts|result)\b[ _):-]*")
_SKUNK_OR_SCORES = pattern(r"skunk|lurch|\b(121|61) ?(-|:|/|to) ?\d|\d ?(-|:|/|to) ?(121|61)\b")
MOST_WINS = 30  # a column that never goes higher counts something other than holes
HEADINGS = (
    'Head the columns like "Date, Ann, Bob" or "Date, Winner, Loser, Score". If they hold games '
    "won, give --wins; if only the winner is named, --players Ann,Bob."
)


class Told(NamedTuple):
    """What the flags say of a sheet. Its columns are read from this and the sheet alone."""

    me: str | None = None  # whoever the sheet calls "me"
    ignore: Sequence[str] = ()  # the headings of columns to leave out
    wins: bool = False  # whether each player's column holds games won
    players: Sequence[Partners] = ()  # who played, where only the winner is named


class Column:
    """A heading and the cells under it that aren't empty.

    `kind` is "name", "score", one of `_GAME_FACTS` or "other". `whose` is what ties a name to its
    score: "1" in Player 1, or "loser" in Losing score.
    """

    def __init__(self, at: int, heading: str, cells: Sequence[str] = ()) -> None:
        self.at, self.heading, self.cells = at, heading, cells
        self.title = heading or f"column {at + 1}"
        words = [_USUAL_WORDS.get(word, word) for word in label(heading).split()]
        self.whose = " ".join(w for w in words if w not in _SPARE_WORDS)
        self.has_numbers = any(cell.lstrip("+-")[:1].isdigit() for cell in cells)
        self.has_names = 2 * sum(map(is_scores, cells)) < len(cells)
        facts = [fact for fact, form in _GAME_FACTS.items() if re.fullmatch(form, " ".join(words))]
        self.kind = "other"
        if facts and (facts != ["margin"] or self.has_numbers):  # "Won by" may hold names
            self.kind = facts[0]
        elif _SCORE_WORDS.intersection(words):
            self.kind = "score"
        elif _NAME_WORDS.intersection(words) or self.whose.rstrip("0123456789 ") in _ROLES:
            self.kind = "name"

    def cell(self, row: Cells) -> str:
        return row[self.at] if self.at < len(row) else ""

    def is_about(self, words: Sequence[str]) -> bool:
        return any(word in words for word in self.whose.split())

    def refusal(self, cause: str) -> Ambiguous:
        return Ambiguous(f'"{self.title}" {cause}, or leave it out with --ignore "{self.title}".')


# Each side has a column of names, or else one player's name, and may have a column of scores.
Sides = dict[Column | str, Column | None]


class ColumnRoles(NamedTuple):
    sides: Sides
    facts: dict[str, Column]  # by kind; also "winner", and "scores" for cells like 121-98
    has_opponent: bool  # whether the second side is headed "Opponent", so that "W" means the first
    calendar: list[Column]  # those of the year, the month and the day, if the date is in parts

    def in_words(self, wins: bool = False) -> dict[Column, str]:
        """Return how each column that is used was taken, such as "Ann's score"."""
        uses = dict(zip(self.calendar, ("the year", "the month", "the day"), strict=False))
        for name, score in self.sides.items():
            who = name if isinstance(name, str) else _ROLES.get(name.whose, name.title)
            if isinstance(name, Column):
                uses[name] = _ROLES.get(name.whose, "a player")
            if score:
                uses[score] = f"{who}'s {'wins' if wins else 'score'}"
        order = "the winner's highest" if _WINNER in self.facts else "in the players' order"
        for kind, column in self.facts.items():
            uses[column] = f"every side's score, {order}" if kind == "scores" else f"the {kind}"
        return uses


def is_header(cells: Cells, below: list[Cells]) -> bool:
    """Return whether a row is a header: it heads a date, players' names or players' scores."""
    worded = [Column(at, c) for at, c in enumerate(cells) if label(c) and not c[0].isdigit()]
    over_scores = [each for each in worded if below and is_scores(each.cell(below[0]))]
    is_over_marks = bool(below) and all(wins_in(cell or "x") is not None for cell in below[0])
    named = [each for each in worded if each.kind == "name"]
    titled = len(worded) > 2 and "date" in map(label, cells)
    titled |= len(worded) > 1 and (_OPPONENT in map(label, cells) or is_over_marks)
    titled |= any(label(cell) in (_WINNER, "won by", "who won") for cell in cells)
    return titled or len(named) > 1 or len(over_scores) > 1 or bool(named and over_scores)


def player_named(name: str, me: str | None) -> str:
    """Return the name, or `me` in place of a word like "Me", which would be no use in the book."""
    if name.lower() in _ME and not me:
        raise Ambiguous(f"{quoted(name)} is nobody's name. Say who it is with --me NAME.")
    return me if me and name.lower() in _ME + _US else name


def column_roles(columns: list[Column], rows: Sequence[Cells], told: Told) -> ColumnRoles:
    """Return what the columns hold, or refuse them."""
    scores = [c for c in columns if c.kind == "score" and (c.has_numbers or not c.cells)]
    # Beside a column of "Score", one of "Points" has a league's points.
    scores = [each for each in scores if "score" in label(each.heading)] or scores
    winners, losers, players = _name_columns(columns, scores)
    own, me = _wins_columns(columns) if told.wins else _own_columns(columns, rows), told.me
    said = {folded(name) for each in winners + losers for name in set(each.cells)}
    is_log = [each.whose for each in players] == [_OPPONENT] and not (winners and losers)
    if is_log and winners and not me:  # "Winner, Opponent" may just as well name both players
        alike = (folded(row[winners[0].at]) == folded(row[players[0].at]) != "" for row in rows)
        is_log = not said.isdisjoint(OUTCOMES) or any(alike)
    sides: Sides
    if told.players:
        if not winners or losers or players or told.wins or len(own) > 1:
            raise Ambiguous('--players is for a sheet that names only a "Winner". Leave it out.')
        sides, together = _paired([winners[0], Column(-1, "Loser")], scores)
    elif told.wins:
        sides, together = {player_named(name, me): each for each, name in own.items()}, []
        if len(sides) < 2:
            raise Ambiguous("--wins needs a column for each player, headed by the player's name.")
    elif is_log:
        sides, together = _log_sides(columns, scores, players[0], me)
    elif len(players) > 1:
        sides, together = _paired(players, scores)
    elif winners and (losers or players) and sum(folded(name) in said for name in own.values()) < 2:
        sides, together = _paired(winners + (losers or players), scores)
    else:
        sides, together = {player_named(name, me): each for each, name in own.items()}, []
        nameless = any(_USUAL_WORDS.get(label(n)) == _OPPONENT for n in own.values())
        if nameless or len(sides) < max(2, len(own)):
            raise Ambiguous(f"The headings don't say who played. {HEADINGS}")
    facts = {each.kind: each for each in reversed(columns) if each.kind in _GAME_FACTS}
    dates = [each for each in columns if each.kind == "other" and any(map(is_date, each.cells[:3]))]
    for kind, found in (("date", dates), (_WINNER, winners), ("scores", together)):
        if found:
            facts.setdefault(kind, found[0])
    if (scores or own) and "skunk" in facts and label(facts["skunk"].heading) == "skunks":
        del facts["skunk"]  # it may be a running tally, and the scores show the skunks anyway
    second = list(sides)[1]
    has_opponent = isinstance(second, Column) and second.whose == _OPPONENT
    roles = ColumnRoles(sides, facts, has_opponent, _calendar(columns, facts.get("date")))
    if roles.calendar:
        facts.pop("date", None)
    _use_or_refuse(columns, roles, told)
    return roles


def _calendar(columns: list[Column], date: Column | None) -> list[Column]:
    """Return the columns of a date that is in parts. The day's may be headed "Date"."""
    parts = {each.whose: each for each in columns if each.whose in ("year", "month") and each.cells}
    if not parts or (date and any(map(is_date, date.cells[:3]))):
        return []
    day = date or next((each for each in columns if each.whose == "day" and each.has_numbers), None)
    if not (day and len(parts) == 2):
        raise parts.popitem()[1].refusal("is only part of a date. Give Year, Month and Day")
    return [parts["year"], parts["month"], day]


def _name_columns(columns: list[Column], scores: list[Column]) -> list[list[Column]]:
    """Return the columns of winners, losers and other players, as "Red" is beside "Red score"."""
    tied = {"home", "away", *(each.whose for each in scores if each.whose)}
    headed = [c for c in columns if c.kind == "name" or (c.kind == "other" and c.whose in tied)]
    names = [each for each in headed if each.has_names]
    winners = [each for each in names if _WINNER in each.whose]
    losers = [each for each in names if _LOSER in each.whose]
    players = [each for each in names if each not in winners + losers]
    players.sort(key=lambda each: each.whose if len(each.whose) == 1 else "")  # 1 sits before 2
    partners = [each for each in names if label(each.heading).endswith("partner")]
    if partners or len(winners) > 1 or len(players) > 3:
        apart = partners or (winners if len(winners) > 1 else players)
        raise Ambiguous(
            f"Partners seem to have columns of their own: {titles_of(apart)}. Put each pair in one "
            "cell, like Ann & Cy; or leave out a column with --ignore."
        )
    return [winners, losers, players]


def _log_sides(
    columns: list[Column], scores: list[Column], opponent: Column, me: str | None
) -> tuple[Sides, list[Column]]:
    """Return the sides of one person's log, whose scores may be headed like "Me" and "Them"."""
    if not me:
        raise Ambiguous("The sheet names only the opponents. Say who played them with --me NAME.")
    for each in columns:
        is_mine = each.whose in (*_ME, *_US, label(me), "") and label(each.heading)
        if each.has_numbers and (is_mine or each.whose in (_OPPONENT, "them", "they")):
            each.whose = "" if is_mine else _OPPONENT
            scores += [each] if each.kind in ("name", "other") else []
    keeper = Column(-1, "Player")  # the column that a log does without
    sides, together = _paired([keeper, opponent], scores)
    return {me: sides[keeper], opponent: sides[opponent]}, together


def _paired(names: list[Column], scores: list[Column]) -> tuple[Sides, list[Column]]:
    """Give each name its score, by heading or else by order. Return too any column of 121-98."""
    whose = [each.whose for each in names]
    single = {s.whose: s for s in scores if 2 * sum(map(is_score, s.cells)) >= len(s.cells)}
    sides: Sides = {n: single.get(n.whose) if whose.count(n.whose) == 1 else None for n in names}
    without = sorted((each for each in names if not sides[each]), key=lambda each: each.at)
    spare = [s for s in scores if s not in sides.values() and not s.is_about(_NOT_A_PLAYER)]
    # A word of its own in a score's heading may say that the order isn't the names'.
    in_order = list(zip(without, spare, strict=False))
    plain = all(len(score.whose) < 2 or abs(score.at - name.at) == 1 for name, score in in_order)
    if len(spare) == len(without) and (plain or len(spare) == 1):
        sides.update(in_order)
    elif len(spare) == 1 and len(without) == len(names):
        return sides, spare
    elif spare and without:
        raise Ambiguous(f"It isn't clear whose {titles_of(spare)} are. {HEADINGS}")
    return sides, []


def _wins_columns(columns: list[Column]) -> dict[Column, str]:
    """Return the columns of each player's wins, headed "Ann" or "Ann wins". One may be empty."""
    names = {each: WON_AFTER_NAME.sub("", each.heading).removesuffix("'s") for each in columns}
    return {
        each: name
        for each, name in names.items()
        if name and each.kind == "other" and not Column(0, name).is_about(_NOT_A_PLAYER)
        if 2 * sum(wins_in(cell) is not None for cell in each.cells) >= len(each.cells)
        if label(name) and not each.is_about(ASIDE + _REMARK)
    }


def _own_columns(columns: list[Column], rows: Sequence[Cells]) -> dict[Column, str]:
    """Return the columns that are each one player's: "Ann Score", or "Ann" over likely scores."""
    names, sure = {}, []
    for each in columns:
        name = _AROUND_NAME.sub("", each.heading) if each.kind == "score" else each.heading
        numbers = [read_score(cell) for cell in each.cells if is_score(cell)]
        might_be = each.kind not in _GAME_FACTS and not each.is_about(_NOT_A_PLAYER)
        if numbers and any(map(str.isalpha, name)) and might_be:
            names[each] = name
            if "score" in label(each.heading) or max(numbers) > MOST_WINS:
                sure.append(each)
    marked = [each for each in sure if each.kind == "score"]
    sure = marked if len(marked) > 1 else sure
    games = [[read_score(row[each.at]) for each in sure if is_score(row[each.at])] for row in rows]
    # A third column that is always the gap between the other two is a margin.
    gaps = [len(game) == 3 and abs(game[0] - game[1]) == game[2] for game in games if game]
    if len(sure) == 3 and len(gaps) > 1 and all(gaps):
        del names[sure.pop()]
    # A column of low numbers is a player's only if each of them completes a game.
    others = [row for row, game in zip(rows, games, strict=True) if len(game) != 1]
    tallies = [c for c in names if c not in sure and any(is_score(row[c.at]) for row in others)]
    return {each: name for each, name in names.items() if each not in tallies}


def _use_or_refuse(columns: list[Column], roles: ColumnRoles, told: Told) -> None:
    """Take a column like "Result" for the winner, and refuse any other that could change a game."""
    cells = (name.cells if isinstance(name, Column) else [name] for name in roles.sides)
    players = {folded(name) for side in set().union(*cells) for name in partners_in(side)}
    players |= {folded(name) for side in told.players for name in side}
    has_own_scores = any(roles.sides.values()) and not told.wins
    has_scores = has_own_scores or roles.facts.keys() & {"scores", "margin"}
    used = roles.in_words()
    rest = [each for each in columns if each not in used and each.cells]
    results = [each for each in rest if _RESULT.fullmatch(label(each.heading))]
    for each in sorted(rest, key=lambda each: each not in results):
        said = {folded(partners_in(WON_AFTER_NAME.sub("", c))[0]) for c in set(each.cells)}
        has_players = not players.isdisjoint(said)
        has_outcomes = roles.has_opponent and not said.isdisjoint(OUTCOMES)
        by_order = _WINNER not in roles.facts and not all(roles.sides.values())
        may_say_who = each in results or {_WINNER, _LOSER} & set(each.whose.split())
        is_harmless = each.is_about(ASIDE) or (each.is_about(_REMARK) and not by_order)
        if each in results and (has_players or has_outcomes) and _WINNER not in roles.facts:
            roles.facts[_WINNER] = each
        elif has_players and not is_harmless:
            raise each.refusal('holds players\' names. Head it "Winner" if it says who won')
        elif by_order and (may_say_who or said & {"w", "l"}):
            raise each.refusal('may say who won. Put the winners\' names under "Winner"')
        elif not has_scores and any(map(_SKUNK_OR_SCORES.search, (each.title, *each.cells))):
            raise each.refusal('may show skunks. Put scores under "Score" or yes under "Skunk"')


def titles_of(columns: Sequence[Column], last: str = "and") -> str:
    return listed((quoted(each.title) for each in columns), last)
