"""Which earlier imports a sheet is a new version of. docs/sheets.md states the rule."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from crib_counter.book.likeness import BookGame, SheetRow, mark_of
from crib_counter.book.provenance import Origin
from crib_counter.notation.names import folded
from crib_counter.record.old_books import UNKNOWN_KEEPER

PASTE = "-"  # the file name of standard input, which any number of sheets share
_MONTHS = 12
EarlierRow = tuple[Origin, BookGame]


class Kinship(Enum):
    SAME_SHEET = "the same sheet, as it was before"
    WHOLE = "a sheet of another name, all of whose rows this one has"
    PARTIAL = "a sheet of another name, which may be an earlier version or only overlap"


class Version(NamedTuple):
    kinship: Kinship
    series: str
    rows: list[EarlierRow]


def earlier_versions(
    rows: Sequence[SheetRow], games: Iterable[BookGame], kept: set[tuple[str, str]]
) -> list[Version]:
    """Return the sheets that these games came from, of which `rows` may be a new version."""
    imports: dict[tuple[str, str, str], list[EarlierRow]] = {}
    for game in games:
        for origin in game.origins:
            imports.setdefault((origin.series, origin.file, origin.tab), []).append((origin, game))
    sheet, versions = _NewSheet(rows), []
    for (series, _, _), earlier in imports.items():
        current = [(o, g) for o, g in earlier if not (g.is_deleted or (g.identity, series) in kept)]
        if kinship := sheet.kinship(earlier, current):
            versions.append(Version(kinship, series, earlier))
    return versions


class _NewSheet:
    """The sheet being imported, in the forms that let each earlier one be checked against it."""

    def __init__(self, rows: Sequence[SheetRow]) -> None:
        self._origin, self._has_own_dates = rows[0].origin, rows[0].has_own_date
        self._days = {row.origin.day for row in rows}
        self._first, self._last = min(self._days), max(self._days)
        self._times = defaultdict[str, set[str]](set)  # at which the rows of each mark were played
        for row in rows:
            for mark in row.marks:
                self._times[mark].add(row.origin.time)
        self._dated_scores = {
            mark for row in rows if row.has_own_date and row.result.scores for mark in row.marks
        }
        self._results = Counter(mark_of(row.written, None) for row in rows)

    def kinship(self, earlier: list[EarlierRow], current: list[EarlierRow]) -> Kinship | None:
        """Return what an earlier sheet is to this one. `current` is its rows as it last stood."""
        this, that = self._origin, earlier[-1][0]
        has_same_name = (this.file, this.tab) == (that.file, that.tab)
        if self._has_another_keeper(earlier, is_same_file=has_same_name and this.file != PASTE):
            return None
        if not that.file:
            return self._kinship_by_rows(earlier, current)
        if has_same_name and this.file == PASTE:
            return self._kinship_of_pastes(earlier, current)
        if has_same_name and (self._overlaps(earlier) or self._has_same_results(current)):
            return Kinship.SAME_SHEET
        if any(game.marks(origin) & self._dated_scores for origin, game in current):
            return Kinship.WHOLE if self._has_all(current) else Kinship.PARTIAL
        return None

    def _has_another_keeper(self, earlier: list[EarlierRow], is_same_file: bool) -> bool:
        """Return whether the two sheets were kept by different people, and so are unrelated.

        One player's log is no version of another's, nor of a sheet of everyone's games.
        """
        ours, (origin, game) = self._origin.keeper, earlier[-1]
        if origin.keeper == UNKNOWN_KEEPER or folded(origin.keeper) == folded(ours):
            return False
        if not (ours and origin.keeper):
            return not is_same_file
        return not game.is_one_player(ours, origin.keeper)  # the keeper may have been renamed

    def _kinship_of_pastes(
        self, earlier: list[EarlierRow], current: list[EarlierRow]
    ) -> Kinship | None:
        """Return what an earlier piped sheet is to this one, which was piped too.

        A pipe has no file name, so only their rows can show that they are the same sheet.
        """
        if not self._overlaps(earlier):
            return Kinship.SAME_SHEET if self._has_most_scores(current) else None
        has_moved = self._has_just(current) and self._has_most_scores(current)
        if self._has_all(current) or has_moved:
            return Kinship.SAME_SHEET
        return Kinship.PARTIAL

    def _kinship_by_rows(
        self, earlier: list[EarlierRow], current: list[EarlierRow]
    ) -> Kinship | None:
        """Return what an import by a release before 2.0.0 is to this sheet.

        Those releases kept no file's name, so their imports are known by their rows.
        """
        shared = sum(origin.mark in self._times for origin, _ in earlier)
        if self._has_own_dates and shared:
            on_these_days = [(o, g) for o, g in current if str(g.date.date()) in self._days]
            return Kinship.WHOLE if self._has_all(on_these_days) else Kinship.PARTIAL
        if 2 * shared < len(earlier):
            return None
        if self._origin.file == PASTE and str(earlier[0][1].date.date()) not in self._days:
            return None
        return Kinship.WHOLE if self._has_all(current) else Kinship.PARTIAL

    def _overlaps(self, earlier: list[EarlierRow]) -> bool:
        """Return whether the two sheets' dates overlap, or either has none."""
        theirs = [origin.day for origin, _ in earlier]
        if not (self._first and all(theirs)):
            return True
        return self._first <= max(theirs) and min(theirs) <= self._last

    def _has_all(self, earlier: list[EarlierRow]) -> bool:
        return all(self._has(origin, game) for origin, game in earlier)

    def _has(self, origin: Origin, game: BookGame) -> bool:
        """Return whether this sheet has an earlier row, and doesn't give it another time."""
        times = (self._times[mark] for mark in game.marks(origin) if mark in self._times)
        return any(not origin.time or origin.time in each or "" in each for each in times)

    def _shared_results(self, earlier: list[EarlierRow]) -> list[BookGame]:
        """Return the earlier games whose results this sheet has, on whatever day."""
        left, shared = self._results.copy(), []
        for _, game in earlier:
            if mark := next((mark for mark in game.undated_marks if left[mark]), None):
                left[mark] -= 1
                shared.append(game)
        return shared

    def _has_same_results(self, earlier: list[EarlierRow]) -> bool:
        swapped = sum(self._has_with_day_and_month_swapped(game) for _, game in earlier)
        has_most_swapped = 2 * swapped > len(earlier)
        return has_most_swapped or self._has_just(earlier) or self._has_most_scores(earlier)

    def _has_with_day_and_month_swapped(self, game: BookGame) -> bool:
        day = game.date.date()
        if day.day > _MONTHS:
            return False
        swapped = day.replace(month=day.day, day=day.month)
        return any(mark_of(result, swapped) in self._times for result in game.results)

    def _has_just(self, earlier: list[EarlierRow]) -> bool:
        """Return whether it has all of the earlier results, on whatever days, and no others."""
        return len(self._shared_results(earlier)) == len(earlier) == self._results.total()

    def _has_most_scores(self, earlier: list[EarlierRow]) -> bool:
        """Return whether it has too many of the earlier scores for that to be chance."""
        scored = sum(game.result.scores is not None for game in self._shared_results(earlier))
        return scored > 1 and 2 * scored > len(earlier)
