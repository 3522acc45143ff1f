"""Which rows of a sheet the book has, and which games of an earlier version the sheet has lost.

docs/sheets.md states the rule. Each imported record says in a comment where it came from.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from hashlib import sha256
from typing import NamedTuple

from crib_counter.book.summaries import Origin, Summary
from crib_counter.notation.names import folded
from crib_counter.sheets.scorelines import Result


class SheetRow(NamedTuple):
    result: Result
    date: datetime
    origin: Origin  # whose `series` is filled in once the earlier imports are known
    is_dated: bool  # by the sheet itself


class _Saved(NamedTuple):
    game: Summary
    origin: Origin | None
    mark: str  # of its result and day as they now stand
    nth: int  # its place among the games of its day


def mark_of(result: Result, day: date | None) -> str:
    """Return a row's mark: the same for a game on a day, in any order and letter case."""
    sides = sorted(
        (sorted(map(folded, side)), result.scores and result.scores[at], at == result.winner)
        for at, side in enumerate(result.sides)
    )
    facts = (str(day), sides, result.skunk) if result.skunk else (str(day), sides)
    return sha256(ascii(facts).encode()).hexdigest()[:12]


def saved_mark(game: Summary) -> str:
    scores = tuple(side.score for side in game.sides if side.score is not None) or None
    sides = tuple(tuple(side.partners) for side in game.sides)
    result = Result(sides, scores, game.winner or 0, game.target, 0 if scores else game.skunk)
    return "" if game.winner is None else mark_of(result, game.date.date())


class Comparison:
    """The tabs of one import against the book. No saved game stands for more than one row."""

    def __init__(self, games: Sequence[Summary]) -> None:
        self.new: list[SheetRow] = []
        self.renamed: dict[str, str] = {}  # a folded name in the sheet, and the book's for it
        self._free: dict[int, _Saved] = {}
        self._earlier: set[int] = set()
        so_far = Counter[date]()
        for at, game in enumerate(reversed(games)):
            so_far[day := game.date.date()] += 1
            origin = Origin(*game.origin) if game.origin else None
            self._free[at] = _Saved(game, origin, saved_mark(game), so_far[day])

    @property
    def lost(self) -> list[Summary]:
        """The games of earlier versions that no row stands for."""
        new_days = {row.date.date() for row in self.new}
        # Release 1.1.0 didn't tell its imports apart, so only a new row on the same day counts.
        lost = (saved.game for at, saved in self._free.items() if at in self._earlier)
        return [game for game in lost if game.order or game.date.date() in new_days]

    def take_tab(self, rows: list[SheetRow]) -> None:
        series = self._earlier_imports(rows)
        own = {at: s for at, s in self._free.items() if s.origin and s.origin.series in series}
        self._earlier |= own.keys()
        for saved in own.values():
            names = saved.origin.names if saved.origin else ()
            pairs = zip(map(folded, names), saved.game.players, strict=False)
            self.renamed |= {was: name for was, name in pairs if was != folded(name)}
        so_far, left = Counter[date](), []
        for row in rows:
            so_far[day := row.date.date()] += 1
            left.append((row, so_far[day]))
        left = self._pair_off(left, own, lambda mark, nth: (mark, nth))
        left = self._pair_off(left, own, lambda mark, _: mark)
        if rows[0].origin.day:  # a game of that day that came from no other sheet is the same game
            others = {at: s for at, s in self._free.items() if rows[0].is_dated or not s.origin}
            left = self._pair_off(left, others, lambda mark, _: mark, imported=False)
        name = max(series, default="") or rows[0].origin.series
        self.new += [row._replace(origin=row.origin._replace(series=name)) for row, _ in left]

    def _earlier_imports(self, rows: list[SheetRow]) -> set[str]:
        """Return the series of each import that this tab is a new version of."""
        this, days = rows[0].origin, sorted(row.origin.day for row in rows)
        marks, imports = {mark for row in rows for mark in _marks(row)}, defaultdict(list)
        for saved in self._free.values():
            if saved.origin:
                imports[saved.origin.series].append((saved.origin, saved))
        found = set()
        for series, games in imports.items():
            shared = [s for origin, s in games if {origin.mark, s.mark} & marks]
            old = [s for s in shared if s.origin and not s.origin.file]
            theirs = sorted(o.day or "" for o, _ in games)
            overlap = not (days[0] and theirs[0]) or (
                days[0] <= theirs[-1] and theirs[0] <= days[-1]
            )
            same_name = any((o.file, o.tab) == (this.file, this.tab) for o, _ in games)
            if this.file == "-":  # a paste has no name to go by, so it needs its day
                old = [s for s in old if str(s.game.date.date()) in days]
            # Releases 1.1.0 and 1.2.0 kept no file's name. Half of an import's rows stand for it.
            by_rows = (
                shared if rows[0].is_dated else old and (not series or 2 * len(old) >= len(games))
            )
            if by_rows or (same_name and overlap):
                found.add(series)
        return found

    def _pair_off(
        self,
        rows: list[tuple[SheetRow, int]],
        among: dict[int, _Saved],
        key: Callable[[str, int], object],
        imported: bool = True,
    ) -> list[tuple[SheetRow, int]]:
        """Match each row to one saved game with its mark, and return the rows that match none."""
        holders = defaultdict(list)
        for at, saved in among.items():
            for mark in {saved.mark, saved.origin.mark if saved.origin and imported else ""}:
                holders[key(mark, saved.nth)].append(at)
        untried = {each: iter(places) for each, places in holders.items()}  # this keeps it linear
        left = []
        for row, nth in rows:
            alike = (at for mark in _marks(row) for at in untried.get(key(mark, nth), ()))
            if not next((self._free.pop(at) for at in alike if at in self._free), None):
                left.append((row, nth))
        return left


def _marks(row: SheetRow) -> Iterable[str]:
    return dict.fromkeys((row.origin.mark, mark_of(row.result, row.date.date())))
