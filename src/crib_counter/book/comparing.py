"""Gives each row of a sheet one of three answers: it is known, it is doubtful, or it is new.

Nothing here asks or saves. No game stands for more than one row of a tab.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from crib_counter.book.likeness import BookGame, GameIndex, Lookalikes, SheetRow, mark_of
from crib_counter.book.versions import EarlierRow, Kinship, Version
from crib_counter.record.old_books import ANY_SHEET_OF_1_1

_MOST_OFFERED = 9  # games, that one row may be
Pairs = dict[SheetRow, BookGame]


class Doubt(NamedTuple):
    row: SheetRow
    games: list[BookGame]  # that the row may be, the likeliest first

    def likeliest(self) -> BookGame:
        return self.games[0]


WhichGame = Callable[[Doubt], BookGame | None]  # answers a doubt, with None for a new game


class ComparedTab:
    """One tab's rows against the book, as far as that can be settled without asking.

    `had` is the rows that this same sheet had before, and `found` those that are known some other
    way, each with its game. The rest are `unknown`: they will turn out doubtful or new.
    """

    def __init__(
        self, rows: list[SheetRow], versions: list[Version], games: Sequence[BookGame]
    ) -> None:
        self.rows, self.versions = rows, versions
        self.own = [each for each in versions if each.kinship is Kinship.SAME_SHEET]
        self.had = _had_before(rows, self.own, deleted=False)
        self.found = self.known_among(_without(rows, self.had), games, set(self.had.values()))
        self.unknown = _without(rows, self.had | self.found)

    def known_among(
        self, rows: list[SheetRow], games: Sequence[BookGame], taken: set[BookGame]
    ) -> Pairs:
        """Return the rows that a sheet of another name had, or that are unmistakably a game."""
        whole = [each for each in self.versions if each.kinship is Kinship.WHOLE]
        free = set(games) - taken
        pairs = _paired(rows, [(o, g) for each in whole for o, g in each.rows if g in free])
        return pairs | _unmistakable(_without(rows, pairs), games, taken | set(pairs.values()))

    def lacking(self, kept: set[tuple[str, str]]) -> dict[BookGame, bool]:
        """Return the games of earlier versions that no row is, and whether each can be taken out.

        A sheet that has no unknown row answers only for the games that it had itself.
        """
        paired = {*self.had.values(), *self.found.values()}
        own_games = {game for each in self.own for _, game in each.rows}
        series = {each.series for each in self.own}
        lacking = dict.fromkeys(own_games, False)
        for game in self._replaceable():
            if game in own_games or self.unknown or not self.own:
                lacking[game] = game.summary is not None and game.summary.games == 1
        return {
            game: can_leave
            for game, can_leave in lacking.items()
            if not (game in paired or game.is_deleted or _is_kept_for_good(game, kept))
            if not any((game.identity, each) in kept for each in series)
        }

    def _replaceable(self) -> Iterator[BookGame]:
        """Yield the games that an earlier version added, and that this sheet has a say in."""
        first = self.rows[0].origin
        days = [row.date.date() for row in self.rows]
        earliest, latest = min(days), max(days)
        new_days = {row.date.date() for row in self.unknown}
        for version in self.versions:
            for origin, game in version.rows:
                if version.kinship is Kinship.SAME_SHEET:
                    is_covered = True
                elif version.series == ANY_SHEET_OF_1_1:
                    is_covered = game.date.date() in new_days
                elif not first.day:
                    is_covered = not game.has_real_date
                else:
                    is_covered = earliest <= game.date.date() <= latest
                keeper_played = not first.keeper or game.is_one_player(first.keeper)
                if is_covered and keeper_played and origin is game.imported_from:
                    yield game

    def deleted_twins(
        self, new: list[SheetRow], deleted: Sequence[BookGame]
    ) -> tuple[Pairs, list[SheetRow]]:
        """Return the new rows that are games which have left the book, and those that may be."""
        sure = _had_before(new, self.own, deleted=True)
        sure |= self.known_among(_without(new, sure), deleted, set(sure.values()))
        lookalikes = Lookalikes(deleted, set(sure.values()))
        return sure, [row for row in _without(new, sure) if any(lookalikes.of_row(row))]


def _is_kept_for_good(game: BookGame, kept: set[tuple[str, str]]) -> bool:
    """Return whether a game was kept when the very sheet that added it no longer had it."""
    return game.imported_from is not None and (game.identity, game.imported_from.series) in kept


def _without(rows: Iterable[SheetRow], pairs: Pairs) -> list[SheetRow]:
    return [row for row in rows if row not in pairs]


def _had_before(rows: list[SheetRow], versions: list[Version], deleted: bool) -> Pairs:
    earlier = [
        (o, game) for each in versions for o, game in each.rows if game.is_deleted == deleted
    ]
    return _paired(rows, earlier)


def _paired(rows: list[SheetRow], earlier: list[EarlierRow]) -> Pairs:
    """Pair rows with the games of the same rows in an earlier version.

    Among equal games, a row first takes the one in its own place in the day. So if one of them is
    corrected, it is that one which is left over.
    """
    if not earlier:
        return {}
    taken: set[BookGame] = set()
    index, pairs = GameIndex(taken), Pairs()
    for origin, game in earlier:
        for mark in game.marks(origin):
            index.add((mark, origin.place), game, origin.day, origin.time)
            index.add(mark, game, origin.day, origin.time)
    for by_place in (True, False):
        for row in _without(rows, pairs):
            keys: list[Hashable] = [
                (mark, row.origin.place) if by_place else mark for mark in row.marks
            ]
            if found := next(index.find(keys, row.origin.day, row.origin.time), None):
                pairs[row] = found
                taken.add(found)
    return pairs


def _unmistakable(rows: list[SheetRow], games: Sequence[BookGame], taken: set[BookGame]) -> Pairs:
    """Pair rows with games that have the same day, players and scores, or had when imported."""
    rows = [row for row in rows if row.is_unmistakable]
    if not rows:
        return {}
    index, pairs, first = GameIndex(taken), Pairs(), rows[0]
    for game in games:
        # One --date for a whole workbook doesn't show that two of its tabs share a game.
        is_sibling = any(origin.file == first.origin.file for origin in game.origins)
        if first.has_own_date or not is_sibling:
            for mark in {*game.dated_marks, *(origin.mark for origin in game.origins)}:
                index.add(mark, game)
    for row in rows:
        marks = [mark_of(result, row.date.date()) for result in row.results()]
        if found := next(index.find(row.marks if row.has_own_date else marks), None):
            pairs[row] = found
            taken.add(found)
    return pairs


def _said_same(
    rows: list[SheetRow],
    games: Sequence[BookGame],
    taken: set[BookGame],
    which_game: WhichGame,
) -> Pairs:
    """Put each doubt to `which_game`, and pair the rows with the games that it gives."""
    if not rows:
        return {}
    lookalikes, pairs = Lookalikes(games, taken), Pairs()
    # A row with scores can be fewer games than one without, so it has the first choice.
    for row in sorted(rows, key=lambda row: row.result.scores is None):
        offered = list(dict.fromkeys(islice(lookalikes.of_row(row), _MOST_OFFERED)))
        if offered and (game := which_game(Doubt(row, offered))):
            pairs[row] = game
            taken.add(game)
    return pairs


@dataclass
class Settlement:
    """What becomes of every row, once each doubt has its answer."""

    new: Pairs = field(default_factory=dict)  # each with the game that it is to be
    same: Pairs = field(default_factory=dict)  # the rows that are games from somewhere else
    doubts: list[Doubt] = field(default_factory=list)


def settled(
    tabs: Sequence[ComparedTab], games: Sequence[BookGame], which_game: WhichGame
) -> Settlement:
    """Settle each tab in turn. A dated tab is also compared with what the tabs before it add."""
    outcome = Settlement()

    def answer(doubt: Doubt) -> BookGame | None:
        outcome.doubts.append(doubt)
        return which_game(doubt)

    for tab in tabs:
        is_dated = tab.rows[0].has_own_date
        coming = [game for row, game in outcome.new.items() if is_dated and row.has_own_date]
        same = tab.found | _unmistakable(tab.unknown, coming, set())
        taken = {*tab.had.values(), *same.values()}
        same |= _said_same(_without(tab.unknown, same), [*games, *coming], taken, answer)
        outcome.same |= same
        for row in _without(tab.unknown, same):
            outcome.new[row] = BookGame(row.result, row.date, not row.origin.is_undated)
    return outcome
