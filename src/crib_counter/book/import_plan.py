"""The first step of an import: turning sheets into rows, and comparing them with the book."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from pathlib import Path
from time import time_ns
from typing import NamedTuple

from crib_counter.book.answers import ImportAnswers
from crib_counter.book.comparing import ComparedTab
from crib_counter.book.games import better_spelt, known_players, read_book
from crib_counter.book.kept import deleted_games
from crib_counter.book.likeness import BookGame, SheetRow, book_games, mark_of
from crib_counter.book.provenance import Origin, Rename
from crib_counter.book.versions import PASTE, Kinship, Version, earlier_versions
from crib_counter.display.terminal import in_local_zone, now
from crib_counter.notation.names import folded
from crib_counter.record.folder import Book
from crib_counter.sheets.results import ResultSheet


class ImportPlan(NamedTuple):
    tabs: list[ComparedTab]
    games: list[BookGame]  # in the book
    deleted: list[BookGame]
    known: dict[str, str]  # the book's players, by folded name
    renames: list[Rename]  # all that the book has had, oldest first
    lost: list[BookGame]  # an earlier version added these, and no tab has them now
    staying: list[BookGame]  # no tab has these now either, but they aren't its to take out
    lacking: list[tuple[BookGame, str]]  # both kinds, each with the series of a tab that lacks it

    @property
    def rows(self) -> list[SheetRow]:
        return [row for tab in self.tabs for row in tab.rows]


def file_name(file: str) -> str:
    """Return the name by which the versions of a sheet are known."""
    return " ".join(Path(file).name.casefold().split())


def plan_import(
    book: Book,
    file: str,
    sheets: Sequence[ResultSheet],
    when: datetime | None,
    answers: ImportAnswers,
) -> ImportPlan:
    """Compare the sheets with the book. `when` is the date for a sheet that has none."""
    saved = read_book(book).games
    gone = deleted_games(book, saved)
    games, deleted = book_games(saved, answers.same), book_games(gone, answers.same, True)
    known = known_players(saved)
    renames = sorted({rename for game in (*saved, *gone) for rename in game.renames})
    spelt = _spellings(sheets) | known
    tabs = []
    for sheet in sheets:
        rows = _rows_of(sheet, file_name(file), when)
        versions = earlier_versions(rows, [*deleted, *games], answers.kept)
        names = spelt | _renamed(rows, versions, renames, known)
        own = [each.series for each in versions if each.kinship is Kinship.SAME_SHEET]
        series = max(own, default=rows[0].origin.series)
        for row in rows:
            row.result, row.origin = row.written.spelt_as(names), row.origin._replace(series=series)
        tabs.append(ComparedTab(rows, versions, games))
    return ImportPlan(tabs, games, deleted, known, renames, *_lacking(tabs, games, answers))


def _rows_of(sheet: ResultSheet, file: str, when: datetime | None) -> list[SheetRow]:
    today, so_far, rows = now(), Counter[date](), []
    # A paste has no name, so its day is kept, to tell it from the pastes of other days.
    usual_day = str((when or today).date()) if when or file == PASTE else ""
    shared = Origin("", str(time_ns()), file, " ".join(sheet.tab.split()), sheet.keeper)
    for result, written, number in sheet.games:
        played = in_local_zone(written) if written else when or today
        so_far[played.date()] += 1
        origin = shared._replace(
            mark=mark_of(result, written and written.date()),
            day=str(written.date()) if written else usual_day,
            time=f"{written:%H:%M}".replace("00:00", "") if written else "",
            place=so_far[played.date()],
            is_undated=not (written or when),
            names=result.players,
        )
        rows.append(SheetRow(number, result, result, played, written is not None, origin))
    return rows


def _spellings(sheets: Sequence[ResultSheet]) -> dict[str, str]:
    spelt: dict[str, str] = {}
    for name in (name for sheet in sheets for game in sheet.games for name in game.result.players):
        spelt[folded(name)] = better_spelt(spelt.get(folded(name), name), name)
    return spelt


def _renamed(
    rows: list[SheetRow], versions: list[Version], renames: list[Rename], known: dict[str, str]
) -> dict[str, str]:
    """Return the book's name for each player of a sheet who has been renamed, by folded name.

    An earlier version shows who the sheet means. Failing that, a name that the book no longer has
    means whoever it was changed to. But a sheet that has both names has two people.
    """
    names = {folded(name) for row in rows for name in row.written.players}
    meant = {}
    for name in names - known.keys():
        if chain := renames_of(name, renames):
            meant[name] = chain[-1].new
    earlier = (row for each in versions if each.kinship is not Kinship.PARTIAL for row in each.rows)
    for origin, game in earlier:
        if origin is game.imported_from:
            meant.update(zip(map(folded, origin.names), game.result.players, strict=False))
    meant = {old: new for old, new in meant.items() if old in names and old != folded(new)}
    unchanged = names - meant.keys()
    return {old: new for old, new in meant.items() if folded(new) not in unchanged}


def renames_of(name: str, renames: list[Rename]) -> list[Rename]:
    """Return the renames that have led from a name to the one that its player has now."""
    chain = []
    for rename in renames:
        if folded(rename.old) == folded(name):
            chain.append(rename)
            name = rename.new
    return chain


def _lacking(
    tabs: list[ComparedTab], games: list[BookGame], answers: ImportAnswers
) -> tuple[list[BookGame], list[BookGame], list[tuple[BookGame, str]]]:
    """Return the plan's last three fields. A game that has only moved to another tab is in none."""
    paired = {game for tab in tabs for game in (tab.had | tab.found).values()}
    lacking, can_leave = [], dict[BookGame, bool]()
    for tab in tabs:
        for game, may in tab.lacking(answers.kept).items():
            if game not in paired:
                lacking.append((game, tab.rows[0].origin.series))
                can_leave[game] = may or can_leave.get(game, False)
    in_order = [game for game in games if game in can_leave]
    lost = [game for game in in_order if can_leave[game]]
    return lost, [game for game in in_order if not can_leave[game]], lacking
