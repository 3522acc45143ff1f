"""A sheet's rows and the book's games, in the forms in which they are compared."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from hashlib import sha256
from itertools import product

from crib_counter.book.provenance import Origin
from crib_counter.book.summaries import Summary
from crib_counter.notation.names import folded
from crib_counter.sheets.scorelines import Result


def mark_of(result: Result, day: date | None) -> str:
    """Return a row's mark: the same for a game on a day, in any order and letter case.

    Records hold marks, so the way that one is worked out can never change.
    """
    sides = sorted(
        (sorted(map(folded, side)), result.scores and result.scores[at], at == result.winner)
        for at, side in enumerate(result.sides)
    )
    facts = (str(day), sides, result.skunk) if result.skunk else (str(day), sides)
    return sha256(ascii(facts).encode()).hexdigest()[:12]


def _who_beat_whom(result: Result) -> tuple[Hashable, Hashable]:
    """Return the sides and the winner in a form that any order shares, and then the scores."""
    names = [tuple(sorted(map(folded, side))) for side in result.sides]
    order = sorted(range(len(names)), key=names.__getitem__)
    scores = result.scores and tuple(result.scores[at] for at in order)
    return (tuple(sorted(names)), names[result.winner]), scores


@dataclass(eq=False)
class SheetRow:
    """One game of a sheet."""

    number: int
    written: Result  # with the sheet's own names
    result: Result  # with the names that they have in the book
    date: datetime  # as it would be saved
    has_own_date: bool  # from the sheet, and not from --date or the clock
    origin: Origin

    @property
    def is_unmistakable(self) -> bool:
        """Whether it has a real date and scores, so that a game that has the same is this one."""
        return not self.origin.is_undated and self.result.scores is not None

    @property
    def marks(self) -> list[str]:
        """The mark that the row is saved with, and any other that it has in the book's terms."""
        day = self.date.date() if self.has_own_date else None
        if self.result == self.written and (not day or str(day) == self.origin.day):
            return [self.origin.mark]
        return [self.origin.mark, *(mark_of(each, day) for each in self.results())]

    @property
    def renamed(self) -> list[tuple[str, str]]:
        """Each of its players whom the book calls something else, with that name."""
        pairs = zip(self.written.players, self.result.players, strict=True)
        return [(old, new) for old, new in pairs if folded(old) != folded(new)]

    def results(self) -> list[Result]:
        return list(dict.fromkeys((self.result, self.written)))


@dataclass(eq=False)
class BookGame:
    """A finished game that is in the book, has left it, or is about to be added."""

    result: Result
    date: datetime
    has_real_date: bool
    origins: Sequence[Origin] = ()  # of every row that is known to be this game
    summary: Summary | None = None  # None until it is saved
    is_deleted: bool = False

    @property
    def identity(self) -> str:
        return self.summary.identity if self.summary else ""

    @property
    def imported_from(self) -> Origin | None:
        return self.summary.origin if self.summary else None

    @cached_property
    def results(self) -> list[Result]:
        """The result as it stands, and with each name that its players have had in it."""
        if not self.summary:
            return [self.result]
        now = list(map(folded, self.result.players))
        namings = product(*map(self.summary.names_of, range(len(now))))
        return [self.result.spelt_as(dict(zip(now, each, strict=True))) for each in namings]

    @cached_property
    def dated_marks(self) -> list[str]:
        return [mark_of(each, self.date.date()) for each in self.results]

    @cached_property
    def undated_marks(self) -> list[str]:
        return [mark_of(each, None) for each in self.results]

    def is_one_player(self, *names: str) -> bool:
        """Return whether one of the game's players has, or has had, all of these names."""
        seats = zip(*(each.players for each in self.results), strict=True)
        return any(set(map(folded, names)) <= set(map(folded, seat)) for seat in seats)

    def marks(self, origin: Origin) -> set[str]:
        """Return the marks that a row may have now, if it once was this game's origin."""
        return {origin.mark, *self.dated_marks, *self.undated_marks}


def book_games(
    summaries: Sequence[Summary], same: Iterable[tuple[str, Origin]] = (), is_deleted: bool = False
) -> list[BookGame]:
    """Return the finished games, oldest first. `same` has other rows that are known to be them."""
    others = defaultdict(list)
    for identity, origin in same:
        others[identity].append(origin)
    games = []
    for game in reversed(summaries):
        if game.winner is None:
            continue
        scores = tuple(side.score for side in game.sides if side.score is not None) or None
        sides = tuple(tuple(side.partners) for side in game.sides)
        result = Result(sides, scores, game.winner, game.target, 0 if scores else game.skunk)
        origins = [*filter(None, [game.origin]), *others.get(game.identity, ())]
        has_real_date = bool(game.written_date) and not (game.origin and game.origin.is_undated)
        games.append(BookGame(result, game.date, has_real_date, origins, game, is_deleted))
    return games


class GameIndex:
    """Finds games by a key, and by details that must agree wherever both sides know them.

    A game that has been put in `taken` isn't found again, so it stands for only one row.
    """

    def __init__(self, taken: set[BookGame]) -> None:
        self._taken = taken
        self._games: dict[Hashable, dict[tuple[Hashable, ...], deque[BookGame]]] = {}

    def add(self, key: Hashable, game: BookGame, *details: Hashable) -> None:
        self._games.setdefault(key, {}).setdefault(details, deque()).append(game)

    def find(self, keys: Iterable[Hashable], *details: Hashable) -> Iterator[BookGame]:
        """Yield the games under these keys, first those that have the very same details."""
        groups = [self._games[key] for key in keys if key in self._games]
        for group in groups:
            yield from self._free(group.get(details, deque()))
        for group in groups:
            for theirs, games in group.items():
                pairs = zip(details, theirs, strict=True)
                if theirs != details and all(a == b or not (a and b) for a, b in pairs):
                    yield from self._free(games)

    def _free(self, games: deque[BookGame]) -> Iterator[BookGame]:
        while games and games[0] in self._taken:
            games.popleft()  # so that a long sheet of equal rows takes no longer than another
        return (game for game in games if game not in self._taken)


class Lookalikes:
    """Finds the games that a result may be: those with its players and its winner.

    Their day and their scores must agree with it too, wherever both are known.
    """

    def __init__(self, games: Iterable[BookGame], taken: set[BookGame]) -> None:
        self._index = GameIndex(taken)
        for game in games:
            day = game.date.date() if game.has_real_date else "undated"
            for who, scores in dict.fromkeys(map(_who_beat_whom, game.results)):
                self._index.add((who, day), game, scores)
                self._index.add((who, "any day"), game, scores)

    def of(self, result: Result, day: date | None) -> Iterator[BookGame]:
        who, scores = _who_beat_whom(result)
        keys = [(who, day), (who, "undated")] if day else [(who, "any day")]
        return self._index.find(keys, scores)

    def of_row(self, row: SheetRow) -> Iterator[BookGame]:
        for result in row.results():
            yield from self.of(result, None if row.origin.is_undated else row.date.date())
