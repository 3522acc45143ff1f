"""Works out what each column of a sheet of results holds, from its heading and its cells."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from crib_counter.errors import Ambiguous
from crib_counter.notation.dates import is_date
from crib_counter.notation.names import folded, partners_in
from crib_counter.sheets import form, meanings, message, word_set
from crib_counter.sheets.rows import Cells, label
from crib_counter.sheets.scorelines import is_score, is_scores, read_score
from crib_counter.text import listed, quoted

_WINNER, _LOSER, _OPPONENT = "winner", "loser", "opponent"
_ROLES = {role: f"the {role}" for role in (_WINNER, _LOSER, _OPPONENT)}
_GAME_FACTS = ("target", "margin", "skunk", "double skunk", "date")  # each is told by its heading
_MOST_OF_A_TALLY = 30  # a column that never goes higher counts something other than holes


class Column:
    """A heading and the cells under it that aren't empty.

    `kind` is "name", "score", one of `_GAME_FACTS` or "other". `whose` is what ties a name to its
    score: "1" in Player 1, or "loser" in Losing score.
    """

    def __init__(self, at: int, heading: str, cells: Sequence[str] = ()) -> None:
        self.at, self.heading, self.cells = at, heading, cells
        self.title = heading or f"column {at + 1}"
        words = [meanings("result_heading").get(word, word) for word in label(heading).split()]
        self.whose = " ".join(w for w in words if w not in word_set("spare", "score", "name"))
        self.has_numbers = any(cell.lstrip("+-")[:1].isdigit() for cell in cells)
        self.has_names = 2 * sum(map(is_scores, cells)) < len(cells)
        facts = [fact for fact in _GAME_FACTS if form(fact).fullmatch(" ".join(words))]
        self.kind = "other"
        if facts and (facts != ["margin"] or self.has_numbers):  # "Won by" may hold names
            self.kind = facts[0]
        elif word_set("score").intersection(words):
            self.kind = "score"
        elif word_set("name").intersection(words) or form("role").fullmatch(self.whose):
            self.kind = "name"

    def cell(self, row: Cells) -> str:
        return row[self.at] if self.at < len(row) else ""

    def is_about(self, *word_sets: str) -> bool:
        return not word_set(*word_sets).isdisjoint(self.whose.split())


# Each side has a column of names, or else one player's name, and may have a column of scores.
Sides = dict[Column | str, Column | None]


class ColumnRoles(NamedTuple):
    sides: Sides
    facts: dict[str, Column]  # by kind; also "winner", and "scores" for cells like 121-98
    has_opponent: bool  # whether the second side is headed "Opponent", so that "W" means the first

    def in_words(self) -> dict[Column, str]:
        """Return how each column that is used was taken, such as "Ann's score"."""
        uses = {}
        for name, score in self.sides.items():
            who = name if isinstance(name, str) else _ROLES.get(name.whose, name.title)
            if isinstance(name, Column):
                uses[name] = _ROLES.get(name.whose, "a player")
            if score:
                uses[score] = f"{who}'s score"
        order = "the winner's highest" if _WINNER in self.facts else "in the players' order"
        for kind, column in self.facts.items():
            uses[column] = f"every side's score, {order}" if kind == "scores" else f"the {kind}"
        return uses


def is_header(cells: Cells, below: list[Cells]) -> bool:
    """Return whether a row is a header: it heads a date, players' names or players' scores."""
    worded = [Column(at, c) for at, c in enumerate(cells) if label(c) and not c[0].isdigit()]
    over_scores = [each for each in worded if below and is_scores(each.cell(below[0]))]
    named = [each for each in worded if each.kind == "name"]
    titled = len(worded) > 2 and "date" in map(label, cells)
    titled |= len(worded) > 1 and _OPPONENT in map(label, cells)
    return titled or len(named) > 1 or len(over_scores) > 1 or bool(named and over_scores)


def player_named(name: str, me: str | None, known: Container[str]) -> str:
    """Return the name, or `me` in place of a word like "Me", which would be no use in the book."""
    if me and name.lower() in word_set("me", "us"):
        return me
    if name.lower() in word_set("me") and folded(name) not in known:
        raise Ambiguous(f"{quoted(name)} is nobody's name. Say who it is with --me NAME.")
    return name


def column_roles(
    columns: list[Column], rows: Sequence[Cells], known: Container[str], me: str | None
) -> ColumnRoles:
    """Return what the columns hold, or refuse them. `known` has past players' folded names."""
    scores = [c for c in columns if c.kind == "score" and (c.has_numbers or not c.cells)]
    # Beside a column of "Score", one of "Points" has a league's points.
    scores = [each for each in scores if "score" in label(each.heading)] or scores
    winners, losers, players = _name_columns(columns, scores)
    own = _own_columns(columns, rows, known)
    said = {folded(name) for each in winners + losers for name in set(each.cells)}
    is_log = [each.whose for each in players] == [_OPPONENT] and not (winners and losers)
    if is_log and winners and not me:  # "Winner, Opponent" may just as well name both players
        alike = (folded(row[winners[0].at]) == folded(row[players[0].at]) != "" for row in rows)
        is_log = not said.isdisjoint(meanings("outcome")) or any(alike)
    sides: Sides
    if is_log:
        sides, together = _log_sides(columns, scores, players[0], me)
    elif len(players) > 1:
        sides, together = _paired(players, scores)
    elif winners and (losers or players) and sum(folded(name) in said for name in own.values()) < 2:
        sides, together = _paired(winners + (losers or players), scores)
    else:
        sides, together = {player_named(name, me, known): each for each, name in own.items()}, []
        nameless = any(meanings("result_heading").get(label(n)) == _OPPONENT for n in own.values())
        if nameless or len(sides) < max(2, len(own)):
            raise Ambiguous(f"The headings don't say who played. {message('headings')}")
    facts = {each.kind: each for each in reversed(columns) if each.kind in _GAME_FACTS}
    dates = [each for each in columns if each.kind == "other" and any(map(is_date, each.cells[:3]))]
    for kind, found in (("date", dates), (_WINNER, winners), ("scores", together)):
        if found:
            facts.setdefault(kind, found[0])
    if (scores or own) and "skunk" in facts and label(facts["skunk"].heading) == "skunks":
        del facts["skunk"]  # it may be a running tally, and the scores show the skunks anyway
    second = list(sides)[1]
    roles = ColumnRoles(sides, facts, isinstance(second, Column) and second.whose == _OPPONENT)
    _use_or_refuse(columns, roles, known)
    return roles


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
        raise Ambiguous(message("partners_apart", titles_of(apart)))
    return [winners, losers, players]


def _log_sides(
    columns: list[Column], scores: list[Column], opponent: Column, me: str | None
) -> tuple[Sides, list[Column]]:
    """Return the sides of one person's log, whose scores may be headed like "Me" and "Them"."""
    if not me:
        raise Ambiguous(message("whose_log", quoted(opponent.title)))
    for each in columns:
        is_mine = each.whose in (*word_set("me", "us"), label(me), "") and label(each.heading)
        if each.has_numbers and (is_mine or each.whose in word_set("them")):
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
    spare = [s for s in scores if s not in sides.values() and not s.is_about("not_a_player")]
    # A word of its own in a score's heading may say that the order isn't the names'.
    in_order = list(zip(without, spare, strict=False))
    plain = all(len(score.whose) < 2 or abs(score.at - name.at) == 1 for name, score in in_order)
    if len(spare) == len(without) and (plain or len(spare) == 1):
        sides.update(in_order)
    elif len(spare) == 1 and len(without) == len(names):
        return sides, spare
    elif spare and without:
        raise Ambiguous(f"It isn't clear whose {titles_of(spare)} are. {message('headings')}")
    return sides, []


def _own_columns(
    columns: list[Column], rows: Sequence[Cells], known: Container[str]
) -> dict[Column, str]:
    """Return the columns that are each one player's: "Ann Score", or "Ann" over likely scores."""
    names, sure = {}, []
    for each in columns:
        name = form("around_name").sub("", each.heading) if each.kind == "score" else each.heading
        numbers = [read_score(cell) for cell in each.cells if is_score(cell)]
        might_be = each.kind not in _GAME_FACTS and not each.is_about("not_a_player")
        if numbers and any(map(str.isalpha, name)) and (might_be or folded(name) in known):
            names[each] = name
            plain = folded(each.heading) in known or "score" in label(each.heading)
            if plain or max(numbers) > _MOST_OF_A_TALLY:
                sure.append(each)
    marked = [each for each in sure if each.kind == "score"]
    sure = marked if len(marked) > 1 else sure
    games = [[read_score(row[each.at]) for each in sure if is_score(row[each.at])] for row in rows]
    # A third column that is always the gap between the other two is a margin.
    gaps = [len(game) == 3 and abs(game[0] - game[1]) == game[2] for game in games if game]
    if len(sure) == 3 and folded(names[sure[2]]) not in known and len(gaps) > 1 and all(gaps):
        del names[sure.pop()]
    # A column of low numbers is a player's only if each of them completes a game.
    others = [row for row, game in zip(rows, games, strict=True) if len(game) != 1]
    tallies = [c for c in names if c not in sure and any(is_score(row[c.at]) for row in others)]
    return {each: name for each, name in names.items() if each not in tallies}


def _use_or_refuse(columns: list[Column], roles: ColumnRoles, known: Container[str]) -> None:
    """Take a column like "Result" for the winner, and refuse any other that could change a game."""
    cells = (name.cells if isinstance(name, Column) else [name] for name in roles.sides)
    players = {folded(name) for side in set().union(*cells) for name in partners_in(side)}
    has_scores = any(roles.sides.values()) or roles.facts.keys() & {"scores", "margin"}
    used = roles.in_words()
    rest = [each for each in columns if each not in used and each.cells]
    results = [each for each in rest if form("result").fullmatch(label(each.heading))]
    for each in sorted(rest, key=lambda each: each not in results):
        said = {folded(partners_in(form("won_after_name").sub("", c))[0]) for c in set(each.cells)}
        has_players = any(name in players or name in known for name in said)
        has_outcomes = roles.has_opponent and not said.isdisjoint(meanings("outcome"))
        by_order = _WINNER not in roles.facts and not all(roles.sides.values())
        may_say_who = each in results or {_WINNER, _LOSER} & set(each.whose.split())
        is_harmless = each.is_about("aside") or (each.is_about("remark") and not by_order)
        if each in results and (has_players or has_outcomes) and _WINNER not in roles.facts:
            roles.facts[_WINNER] = each
        elif has_players and not is_harmless:
            raise Ambiguous(message("column_of_names", each.title))
        elif by_order and (may_say_who or said & {"w", "l"}):
            raise Ambiguous(message("column_of_winners", each.title))
        elif not has_scores and any(map(form("skunk_or_scores").search, (each.title, *each.cells))):
            raise Ambiguous(message("column_of_skunks", each.title))


def titles_of(columns: Sequence[Column], last: str = "and") -> str:
    return listed((quoted(each.title) for each in columns), last)
