"""Works out what each column of a sheet of results holds, from its heading and its cells."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from crib_counter.errors import Ambiguous
from crib_counter.notation.dates import is_date
from crib_counter.notation.names import folded, partners_in
from crib_counter.sheets.rows import Cells, label
from crib_counter.sheets.scorelines import is_score, is_scores, read_score
from crib_counter.text import listed, pattern, quoted

HEADINGS_ADVICE = (
    'Head the columns like "Date, Ann, Bob", or "Date, Winner, Loser, Score", '
    'or "Date, Player 1, Score 1, Player 2, Score 2".'
)
# Beside a column of opponents, these say who won: 0 is the first player, and 1 the opponent.
OUTCOMES = {
    **dict.fromkeys("w won win y yes true me us".split(), 0),
    **dict.fromkeys("l lost loss lose n no false them opponent".split(), 1),
}
WON_AFTER_NAME = pattern(r" (?:won|wins?)[.!]?$")
_WINNER, _LOSER, _OPPONENT = "winner", "loser", "opponent"
_ROLES = {role: f"the {role}" for role in (_WINNER, _LOSER, _OPPONENT)}
_SCORE_WORDS = {*"score scores points pts result".split()}
_NAME_WORDS = {*"player players name names team side pair partner partners p".split()}
_SPARE_WORDS = {*"s final for my our own who by".split(), *_SCORE_WORDS, *_NAME_WORDS}
_MY_WORDS = "me my mine myself our ours".split()
_SAME_AS = {
    **dict.fromkeys("winners winning won win w".split(), _WINNER),
    **dict.fromkeys("losers losing lost lose looser l".split(), _LOSER),
    **dict.fromkeys("opponents opp their theirs against".split(), _OPPONENT),
    **{"one": "1", "first": "1", "two": "2", "second": "2", "three": "3", "third": "3"},
}
_WHOLE_HEADINGS = {
    "target": pattern("target|(played |game )?to"),
    "margin": pattern(r".*\bmargin\b.*|spread|((winner|loser) )?by|diff|difference"),
    "skunk": pattern("skunk(s|ed)?|lurch(ed)?"),
    "double skunk": pattern("double skunk(s|ed)?"),
    "date": pattern(r".*\bdate\b.*"),
}
_RESULT_HEADING = pattern("(game )?(result|outcome|victor|champion|winner|w(in|on)? (or )?l.*)")
_NAME_HEADING = pattern("(winner|loser|opponent)( [0-9]+)?")
_SCORE_IN_HEADING = pattern(rf"(?:'s)?[ _(:-]*(?:final )?(?:{'|'.join(_SCORE_WORDS)})\b[ _):-]*")
# A column of numbers with one of these in its heading is no player's.
_NOT_PLAYERS = {
    *"game games match no num number nr id row round week month year season day time table".split(),
    *"deal deals dealer hand hands crib cribs pegging skunk skunks margin spread lead".split(),
    *"wins losses total totals tally running best high highest average streak note notes".split(),
    *"minutes mins duration length stake stakes bet gap net behind left winner loser".split(),
}
# A column with one of these in its heading may name a player without saying who won.
_ASIDES = {*"deal deals dealer dealt crib box cut pone host venue where place scorer".split()}
# These may too, as long as other columns do say it.
_REMARKS = {*"note notes comment comments remark remarks loser best high highest leader".split()}
_SKUNK_OR_SCORES = pattern(r"skunk|lurch|\b(121|61) ?(-|:|/|to) ?\d|\d ?(-|:|/|to) ?(121|61)\b")
_MOST_OF_A_TALLY = 30  # a column that never goes higher counts something other than holes


@dataclass(eq=False)
class Column:
    at: int
    heading: str
    cells: Sequence[str]  # those that aren't empty
    kind: str = "other"  # or "name", "score", or a key of _WHOLE_HEADINGS
    whose: str = ""  # what ties a name to its score: "1" in Player 1, "loser" in Losing score

    def __post_init__(self) -> None:
        words = [_SAME_AS.get(word, word) for word in label(self.heading).split()]
        self.whose = " ".join(word for word in words if word not in _SPARE_WORDS)
        self.has_numbers = any(cell.lstrip("+-")[:1].isdigit() for cell in self.cells)
        self.has_names = 2 * sum(map(is_scores, self.cells)) < len(self.cells)
        kinds = [kind for kind, form in _WHOLE_HEADINGS.items() if form.fullmatch(" ".join(words))]
        if kinds and (kinds != ["margin"] or self.has_numbers):  # "Won by" may hold names
            self.kind = kinds[0]
        elif _SCORE_WORDS.intersection(words):
            self.kind = "score"
        elif _NAME_WORDS.intersection(words) or _NAME_HEADING.fullmatch(self.whose):
            self.kind = "name"

    @property
    def title(self) -> str:
        return self.heading or f"column {self.at + 1}"


class SideColumns(NamedTuple):
    name: Column | str  # the column of names, or else the one player whose scores these are
    score: Column | None


class ColumnRoles(NamedTuple):
    sides: list[SideColumns]
    others: dict[str, Column]  # by kind; also "winner", and "scores" for cells like 121-98
    log_keeper: str | None  # who played in every game, if the sheet is one person's log

    @property
    def has_opponent(self) -> bool:
        second = self.sides[1].name
        return isinstance(second, Column) and second.whose == _OPPONENT

    def in_words(self) -> dict[Column, str]:
        """Return how each column that is used was taken, such as "Ann's score"."""
        uses = {}
        for name, score in self.sides:
            who = name if isinstance(name, str) else _ROLES.get(name.whose, name.title)
            if isinstance(name, Column):
                uses[name] = _ROLES.get(name.whose, "a player")
            if score:
                uses[score] = f"{who}'s score"
        uses |= {column: f"the {kind}" for kind, column in self.others.items()}
        if scores := self.others.get("scores"):
            order = "the winner's highest" if "winner" in self.others else "in the players' order"
            uses[scores] = f"every side's score, {order}"
        return uses


def is_header(cells: Cells, below: list[Cells]) -> bool:
    """Return whether a row is a header: it heads a date, players' names or players' scores."""
    columns = [Column(at, heading, ()) for at, heading in enumerate(cells) if label(heading)]
    worded = [each for each in columns if not each.heading[0].isdigit()]
    first = below[0] if below else ()
    over_scores = [each for each in worded if each.at < len(first) and is_scores(first[each.at])]
    named = [each for each in worded if each.kind == "name"]
    titled = len(worded) > 2 and "date" in map(label, cells)
    titled |= len(worded) > 1 and _OPPONENT in map(label, cells)
    return titled or len(named) > 1 or len(over_scores) > 1 or bool(named and over_scores)


def player_named(name: str, me: str | None, known: Container[str]) -> str:
    """Return the name, or `me` in place of a word like "Me", which would be no use in the book."""
    if me and name.lower() in (*_MY_WORDS, "us", "we"):
        return me
    if name.lower() in _MY_WORDS and folded(name) not in known:
        raise Ambiguous(f"{quoted(name)} is nobody's name. Say who it is with --me NAME.")
    return name


def column_roles(
    columns: list[Column], rows: Sequence[Cells], known: Container[str], me: str | None
) -> ColumnRoles:
    """Return what the columns hold, or refuse them. `known` has past players' folded names."""
    tied = {"home", "away", *(each.whose for each in _score_columns(columns) if each.whose)}
    names = [  # any heading will do for names, such as "Red", if another is "Red score"
        each
        for each in columns
        if each.has_names and (each.kind == "name" or (each.kind == "other" and each.whose in tied))
    ]
    winners = [each for each in names if _WINNER in each.whose]
    losers = [each for each in names if _LOSER in each.whose]
    players = [each for each in names if each not in winners + losers]
    players.sort(key=lambda each: each.whose if len(each.whose) == 1 else "")  # 1 sits before 2
    partners = [each for each in names if label(each.heading).endswith("partner")]
    if partners or len(winners) > 1 or len(players) > 3:
        apart = partners or (winners if len(winners) > 1 else players)
        raise Ambiguous(
            f"Partners seem to have columns of their own: {_titles(apart)}. Put each pair in one "
            "cell, like Ann & Cy; or leave out a column with --ignore."
        )
    own = _own_columns(columns, rows, known)
    said = {folded(name) for each in winners + losers for name in set(each.cells)}
    is_log = [each.whose for each in players] == [_OPPONENT] and not (winners and losers)
    if is_log and winners and not me:  # "Winner, Opponent" may just as well name both players
        is_log = not said.isdisjoint(OUTCOMES) or any(
            folded(row[winners[0].at]) == folded(row[players[0].at]) != "" for row in rows
        )
    if is_log:
        sides, together = _log_sides(columns, players[0], me)
    elif len(players) > 1:
        sides, together = _paired(players, _score_columns(columns))
    elif winners and (losers or players) and sum(folded(str(s.name)) in said for s in own) < 2:
        sides, together = _paired(winners + (losers or players), _score_columns(columns))
    else:
        sides = [SideColumns(player_named(str(name), me, known), score) for name, score in own]
        together = None
    if len(sides) < 2 or any(_SAME_AS.get(label(str(name))) == _OPPONENT for name, _ in sides):
        raise Ambiguous(f"The headings don't say who played. {HEADINGS_ADVICE}")
    others = {each.kind: each for each in reversed(columns) if each.kind in _WHOLE_HEADINGS}
    dates = [each for each in columns if each.kind == "other" and any(map(is_date, each.cells[:3]))]
    for kind, found in (("date", dates), ("winner", winners), ("scores", [together])):
        if found and found[0]:
            others.setdefault(kind, found[0])
    has_scores = together or any(score for _, score in sides)
    if has_scores and "skunk" in others and label(others["skunk"].heading) == "skunks":
        del others["skunk"]  # it may be a running tally, and the scores show the skunks anyway
    roles = ColumnRoles(sides, others, me if is_log else None)
    _use_or_refuse_the_rest(columns, roles, known)
    if "winner" not in others or any(score for _, score in sides[1:]) or together:
        others.pop("margin", None)
    return roles


def _score_columns(columns: list[Column]) -> list[Column]:
    """Return the columns of scores. Beside a "Score", a column of "Points" has league points."""
    found = [c for c in columns if c.kind == "score" and (c.has_numbers or not c.cells)]
    return [each for each in found if "score" in label(each.heading)] or found


def _log_sides(
    columns: list[Column], opponent: Column, me: str | None
) -> tuple[list[SideColumns], Column | None]:
    """Return the sides of one person's log, whose scores may be headed like "Me" and "Them"."""
    if not me:
        raise Ambiguous(
            f"The sheet has opponents, under {quoted(opponent.title)}, but not who played them. "
            "Say whose games they are with --me NAME."
        )
    scores = _score_columns(columns)
    for each in columns:
        is_mine = each.whose in (*_MY_WORDS, "us", "we", label(me), "") and label(each.heading)
        if each.has_numbers and (is_mine or each.whose in (_OPPONENT, "them", "they")):
            each.whose = "" if is_mine else _OPPONENT
            scores += [each] if each.kind in ("name", "other") else []
    (mine, theirs), together = _paired([Column(-1, "", ()), opponent], scores)
    return [mine._replace(name=me), theirs], together


def _paired(names: list[Column], scores: list[Column]) -> tuple[list[SideColumns], Column | None]:
    """Give each name its score, by heading or else by order. Return too any column of 121-98."""
    whose = [each.whose for each in names]
    single = [each for each in scores if 2 * sum(map(is_score, each.cells)) >= len(each.cells)]
    own = {
        name: score
        for name in names
        for score in single
        if score.whose == name.whose and whose.count(name.whose) == 1
    }
    without = sorted((each for each in names if each not in own), key=lambda each: each.at)
    spare = [each for each in scores if each not in own.values()]
    spare = [each for each in spare if _NOT_PLAYERS.isdisjoint(each.whose.split())]
    together = None
    # A word of its own in a score's heading may say that the order isn't the names'.
    in_order = zip(without, spare, strict=False)
    plain = all(len(score.whose) < 2 or abs(score.at - name.at) == 1 for name, score in in_order)
    if len(spare) == len(without) and (plain or len(spare) == 1):
        own |= dict(zip(without, spare, strict=True))
    elif len(spare) == 1 and not own:
        together = spare[0]
    elif spare and without:
        raise Ambiguous(f"It isn't clear whose {_titles(spare)} are. {HEADINGS_ADVICE}")
    return [SideColumns(each, own.get(each)) for each in names], together


def _own_columns(
    columns: Sequence[Column], rows: Sequence[Cells], known: Container[str]
) -> list[SideColumns]:
    """Return the columns that are each one player's: "Ann Score", or "Ann" over likely scores."""
    names: dict[Column, str] = {}
    sure = []
    for each in columns:
        name = _SCORE_IN_HEADING.sub("", each.heading) if each.kind == "score" else each.heading
        numbers = [read_score(cell) for cell in each.cells if is_score(cell)]
        might_be = each.kind not in _WHOLE_HEADINGS and _NOT_PLAYERS.isdisjoint(each.whose.split())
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
    # A column of low numbers is a player's if each of them completes a game.
    lone = [len(game) == 1 for game in games]
    return [
        SideColumns(name, each)
        for each, name in names.items()
        if each in sure or all(lone[at] for at, row in enumerate(rows) if is_score(row[each.at]))
    ]


def _use_or_refuse_the_rest(
    columns: list[Column], roles: ColumnRoles, known: Container[str]
) -> None:
    """Take a column like "Result" for the winner, and refuse any other that could change a game."""
    cells = (name.cells if isinstance(name, Column) else [name] for name, _ in roles.sides)
    players = {folded(name) for side in set().union(*cells) for name in partners_in(side)}
    scored = [score for _, score in roles.sides if score]
    has_scores = bool(scored) or not roles.others.keys().isdisjoint(("scores", "margin"))
    used = roles.in_words()
    rest = [each for each in columns if each not in used and each.cells]
    for each in sorted(rest, key=lambda each: not _RESULT_HEADING.fullmatch(label(each.heading))):
        said = {folded(partners_in(WON_AFTER_NAME.sub("", cell))[0]) for cell in set(each.cells)}
        has_players = any(name in players or name in known for name in said)
        names_winner = has_players or (roles.has_opponent and not said.isdisjoint(OUTCOMES))
        is_result = _RESULT_HEADING.fullmatch(label(each.heading))
        if is_result and names_winner and "winner" not in roles.others:
            roles.others["winner"] = each
            continue
        words = set(each.whose.split())
        by_order = "winner" not in roles.others and len(scored) < len(roles.sides)
        if has_players and not words & (_ASIDES if by_order else _ASIDES | _REMARKS):
            doubt = 'holds players\' names. Head it "Winner" if it says who won'
        elif by_order and (is_result or words & {_WINNER, _LOSER} or {"w", "l"} & said):
            doubt = 'may say who won. Put the winners\' names under "Winner"'
        elif not has_scores and any(map(_SKUNK_OR_SCORES.search, (each.heading, *each.cells))):
            doubt = 'may show skunks. Put scores under "Score", or yes under "Skunk"'
        else:
            continue
        raise Ambiguous(f'{_titles([each])} {doubt}, or leave it out with --ignore "{each.title}".')


def _titles(columns: Sequence[Column]) -> str:
    return listed(quoted(each.title) for each in columns)
