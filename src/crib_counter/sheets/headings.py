"""The headings that crib knows in a sheet of results, and what each says of its column."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from crib_counter.errors import Ambiguous, Unreadable
from crib_counter.notation.dates import is_date
from crib_counter.notation.names import Partners, folded
from crib_counter.sheets.rows import Cells, label
from crib_counter.sheets.scorelines import is_scores, wins_in
from crib_counter.text import listed, pattern, quoted, tidy

WINNER, LOSER, OPPONENT = "winner", "loser", "opponent"
ROLES = (WINNER, LOSER, OPPONENT)
# Each fact of a game is told by its heading, once that is in the usual words.
GAME_FACTS = {
    "target": "target|(played |game )?to",
    "margin": r".*\bmargin\b.*|spread|((winner|loser) )?by|diff|difference",
    "skunk": "skunk(s|ed)?|lurch(ed)?",
    "double skunk": "double skunk(s|ed)?",
    "date": r".*\bdate\b.*",
}
_USUAL_WORDS = {
    **dict.fromkeys("winners winning won win w".split(), WINNER),
    **dict.fromkeys("losers losing lost lose looser l".split(), LOSER),
    **dict.fromkeys("opponents opp their theirs against".split(), OPPONENT),
    **{"one": "1", "first": "1", "two": "2", "second": "2", "three": "3", "third": "3"},
    **{"yr": "year", "mth": "month"},
}
# In a heading, these mark a column of scores or of names. They and the spare words don't say whose.
_SCORE_WORDS = set("score scores points pts result".split())
_NAME_WORDS = set("player players name names team side pair partner partners p".split())
_SPARE_WORDS = {*"s final for my our own who by".split(), *_SCORE_WORDS, *_NAME_WORDS}
# A column of numbers with one of these in its heading is no player's.
NOT_A_PLAYER = """game games match no num number nr id row round week month year season day time
    table deal deals dealer hand hands crib cribs pegging skunk skunks margin spread lead wins
    losses total totals tally running best high highest average streak note notes minutes mins
    duration length stake stakes bet gap net behind left winner loser comment comments remark
    remarks weather temperature""".split()
# A column headed as an aside may name a player. So may a remark, if other columns say who won.
ASIDE = "deal deals dealer dealt crib box cut pone host venue where place scorer".split()
REMARK = "note notes comment comments remark remarks loser best high highest leader".split()
# These head the circumstances of a game, whose cells may look like names: Sunny, The Swan.
SETTING = """weather location pub club room town city event occasion league tournament competition
    season round stage day weekday month time game type variant board drink drinks food snack
    snacks mood""".split()
# These are the keeper of a log. "Us" may also be a team's name.
ME, US = ("me", "my", "mine", "myself", "our", "ours"), ("us", "we")
THEM = (OPPONENT, "them", "they")
# Beside a column of opponents, these words give the side that won.
OUTCOMES = dict.fromkeys("w won win y yes true me us".split(), 0)
OUTCOMES |= dict.fromkeys("l lost loss lose n no false them opponent".split(), 1)
WON_AFTER_NAME = pattern(" (?:won|wins?)[.!]?$")
_WHO_WON = pattern("(game )?(result|outcome|victor|champion|winner|w(in|on)? (or )?l.*)")
MOST_WINS = 30  # in one night. Columns that never go higher hold no scores
_MOST_SHOWN = 8  # headings, in a refusal


class SheetOptions(NamedTuple):
    """What the flags say about a sheet's columns."""

    me: str | None = None  # whoever the sheet calls "me"
    ignore: Sequence[str] = ()  # the headings of columns to leave out
    wins: bool = False  # whether each player's column holds games won
    players: Sequence[Partners] = ()  # who played, where only the winner is named
    meanings: Sequence[tuple[str, str]] = ()  # a sheet's heading, and the known one that it means

    def meaning_of(self, at: int, heading: str) -> str:
        """Return the heading that --column gives to a column, or else the column's own."""
        given = (meaning for title, meaning in self.meanings if is_called(title, at, heading))
        return next(given, heading)


def is_called(title: str, at: int, heading: str) -> bool:
    """Return whether a flag's title means this column: by its heading, or as "column 4"."""
    return folded(tidy(title)) in (folded(heading), f"column{at + 1}")


class Column:
    """A heading and the cells under it that aren't empty.

    `title` is what the sheet calls it, and `heading` what it is read as, which --column can change.
    `kind` is "name", "score", one of `GAME_FACTS` or "other". `whose` is what ties a name to its
    score: "1" in Player 1, or "loser" in Losing score.
    """

    def __init__(self, at: int, heading: str, cells: Sequence[str] = (), title: str = "") -> None:
        self.at, self.heading, self.cells = at, heading, cells
        self.title = title or heading or f"column {at + 1}"
        words = [_USUAL_WORDS.get(word, word) for word in label(heading).split()]
        self.whose = " ".join(word for word in words if word not in _SPARE_WORDS)
        self.has_numbers = any(cell.lstrip("+-")[:1].isdigit() for cell in cells)
        self.has_names = 2 * sum(map(is_scores, cells)) < len(cells)
        self.kind = self._kind(words)

    def _kind(self, words: list[str]) -> str:
        for fact, form in GAME_FACTS.items():
            holds_names = words[-1:] == ["by"] and not self.has_numbers  # as "Won by" may
            if re.fullmatch(form, " ".join(words)) and not holds_names:
                return fact
        if _SCORE_WORDS.intersection(words):
            return "score"
        if _NAME_WORDS.intersection(words) or self.whose.rstrip("0123456789 ") in ROLES:
            return "name"
        return "other"

    def cell(self, row: Cells) -> str:
        return row[self.at] if self.at < len(row) else ""

    def is_about(self, words: Sequence[str]) -> bool:
        return any(word in words for word in self.whose.split())

    @property
    def is_headed_score(self) -> bool:
        """Whether the heading says "score". "Points" is less sure, as a league has points too."""
        return "score" in label(self.heading)

    @property
    def is_headed_result(self) -> bool:
        return bool(_WHO_WON.fullmatch(label(self.heading)))

    @property
    def has_dates(self) -> bool:
        return any(map(is_date, self.cells[:3]))

    @property
    def has_wins(self) -> bool:
        """Whether at least half of the cells could be games won: a number, W, L or x."""
        return 2 * sum(wins_in(cell) is not None for cell in self.cells) >= len(self.cells)

    def flag(self, meaning: str) -> str:
        """Return the --column flag that would give this column a meaning."""
        return f'--column "{self.title}={meaning}"'

    def refusal(self, cause: str) -> Ambiguous:
        return Ambiguous(f'"{self.title}" {cause}, or leave it out with --ignore "{self.title}".')


def read_meanings(flags: Sequence[str]) -> list[tuple[str, str]]:
    """Return the two halves of each --column flag, such as "Punkte 1=Score 1"."""
    meanings: list[tuple[str, str]] = []
    for flag in flags:
        title, _, meaning = map(str.strip, tidy(flag).rpartition("="))
        if not (title and meaning):
            raise Unreadable(
                f"--column {quoted(flag)} needs the sheet's heading, then =, and then a heading "
                'that crib knows, like --column "Punkte 1=Score 1".'
            )
        if not _is_known(Column(0, meaning)):
            raise Unreadable(
                f"crib doesn't know the heading {quoted(meaning)}. After the =, give one like "
                'Date, Winner, Loser, Score, Player 1 or Score 1; or, for a player, "Ann Score".'
            )
        if any(folded(title) == folded(earlier) for earlier, _ in meanings):
            raise Ambiguous(f"--column is given twice for {quoted(title)}. Keep one.")
        meanings.append((title, meaning))
    return meanings


def _is_known(column: Column) -> bool:
    if column.kind != "other" or column.is_headed_result or WON_AFTER_NAME.search(column.heading):
        return True
    plain_words = ("home", "away", "year", *ME, *US, *THEM, *ASIDE, *REMARK, *SETTING)
    return label(column.heading) in plain_words


def is_header(options: SheetOptions, cells: Cells, below: list[Cells]) -> bool:
    """Return whether a row is a header: it heads a date, players' names or players' scores."""
    headings = tuple(options.meaning_of(at, cell) for at, cell in enumerate(cells))
    flagged = {folded(title) for title, _ in options.meanings}
    if len(cells) > 1 and flagged.intersection(map(folded, cells)):
        return True
    labels = list(map(label, headings))
    if {WINNER, "won by", "who won"}.intersection(labels):
        return True
    worded = [Column(at, h) for at, h in enumerate(headings) if label(h) and not h[0].isdigit()]
    if len(worded) > 2 and "date" in labels:
        return True
    is_over_marks = bool(below) and all(wins_in(cell or "x") is not None for cell in below[0])
    if len(worded) > 1 and (OPPONENT in labels or is_over_marks):
        return True
    named = [each for each in worded if each.kind == "name"]
    over_scores = [each for each in worded if below and is_scores(each.cell(below[0]))]
    return len(named) + len(over_scores) > 1


def unclear_headings(columns: Sequence[Column]) -> Ambiguous:
    """Return the refusal for headings that don't say who played, with the likeliest way on."""
    unknown = [each for each in columns if each.kind == "other" and not each.has_dates]
    unknown = [each for each in unknown if not each.is_about(NOT_A_PLAYER + ASIDE + SETTING)]
    has_winner = any(each.whose == WINNER and each.has_names for each in columns)
    mend = f"Say what any other heading means, like {_example_flag(columns, unknown, has_winner)}."
    if has_winner:
        mend = f"If only winners are named, give --players Ann,Bob. {mend}"
    elif sum(each.has_wins and _is_low(each) for each in unknown) > 1:
        mend = f"If they hold games won, give --wins. {mend}"
    return Ambiguous(
        f"The headings {titles_of(columns)} don't say who played and who won. "
        f"crib knows headings like Date, Winner, Loser, Score. {mend}"
    )


def _example_flag(columns: Sequence[Column], unknown: list[Column], has_winner: bool) -> str:
    """Return a --column flag for the first unknown column, with a meaning that suits its cells."""
    worded = [each for each in unknown if each.has_names and not each.has_wins]
    if not unknown:
        return '--column "Versus=Loser"'
    if not worded:
        return unknown[0].flag("Loser score" if has_winner else f"{unknown[0].title} Score")
    if has_winner:
        return worded[0].flag("Loser")
    has_a_score_each = sum(bool(each.cells) and not each.has_names for each in columns) > 1
    seated = sum(each.kind == "name" and each.whose.isdigit() for each in columns)
    return worded[0].flag(f"Player {seated + 1}" if has_a_score_each or seated else "Winner")


def _is_low(column: Column) -> bool:
    return all((wins_in(cell) or 0) <= MOST_WINS for cell in column.cells)


def player_named(name: str, me: str | None) -> str:
    """Return the name, or `me` in place of a word like "Me", which would be no use in the book."""
    if name.lower() in ME and not me:
        raise Ambiguous(f"{quoted(name)} is nobody's name. Say who it is with --me NAME.")
    return me if me and name.lower() in ME + US else name


def titles_of(columns: Sequence[Column], last: str = "and") -> str:
    titles = list(dict.fromkeys(quoted(each.title) for each in columns))
    if len(titles) > _MOST_SHOWN + 1:
        titles[_MOST_SHOWN:] = [f"{len(titles) - _MOST_SHOWN} more"]
    return listed(titles, last)
