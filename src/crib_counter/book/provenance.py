"""The comments in which a record says where its game came from, and what has been done to it.

They travel with the game when it is deleted, brought back or copied. Every format can hold them.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from typing import Any, NamedTuple

from crib_counter.record.old_books import old_origin
from crib_counter.text import pattern

_SPARE = r"[\",; ]*"  # what a spreadsheet may add to a line
_IMPORTED = pattern(rf"# Imported from a sheet: (?:([\[{{].*[\]}}]) )?(\w+){_SPARE}")
_RENAMED = pattern(rf'# Renamed: ([0-9]+) (".+") to (".+?"){_SPARE}')
_GAP = pattern(r"# Game ([1-9][0-9]{0,5}) of this match was deleted\.")
_FROM_A_MATCH = pattern(rf'# Deleted from a match: game ([1-9][0-9]{{0,5}}) of (".+?"){_SPARE}')


class Origin(NamedTuple):
    """The row of a sheet that a game came from, or that was found to be that game."""

    mark: str  # stands for the row's result, and for its day if the sheet gave one
    series: str  # is shared by the rows of every version of one sheet
    file: str = ""  # "-" for a paste, and "" if an earlier release kept no name
    tab: str = ""
    keeper: str = ""  # whose log the sheet is, if it is one
    day: str = ""  # the row's as it is written, or the one from --date, or the day of a paste
    time: str = ""  # the row's, to the minute, if it has one
    place: int = 0  # among the sheet's games of that day, from 1
    is_undated: bool = False  # whether the game's date is only that of its import
    names: Sequence[str] = ()  # as the sheet has them, by seat
    again: str = ""  # the identity of a deleted game that this row added again
    perhaps_again: bool = False  # whether it looked like a deleted game, but may be another

    def fields(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if value}


def origin_from(fields: dict[str, Any]) -> Origin:
    """Return the origin that JSON gave. Raise TypeError if someone has edited it out of shape."""
    origin = Origin(**fields)
    texts = [origin.mark, origin.series, origin.file, origin.tab, origin.keeper, origin.day]
    if not all(
        isinstance(text, str) for text in [*texts, origin.time, origin.again, *origin.names]
    ):
        raise TypeError(origin)
    return origin._replace(place=int(origin.place))


def origin_comment(origin: Origin) -> str:
    fields = origin.fields()
    del fields["mark"]
    return f"# Imported from a sheet: {json.dumps(fields)} {origin.mark}"


def origin_in(comment: str, order: int, date: datetime | None) -> Origin | None:
    """Return the origin in a comment, if it has one. `order` and `date` are its record's."""
    found = _IMPORTED.fullmatch(comment)
    if not found:
        return None
    said, mark = found[1] or "", found[2]
    try:
        fields = json.loads(said) if said.startswith("{") else old_origin(said, order, date)
        return origin_from({**fields, "mark": mark})
    except (ValueError, TypeError):  # it has been edited, but its mark still tells its row
        return Origin(mark, **old_origin("", order, date))


class Rename(NamedTuple):
    """What one `crib rename` did to a record."""

    stamp: int  # is shared by all the records of that rename, and is higher for a later one
    old: str
    new: str


def rename_comment(rename: Rename) -> str:
    return f"# Renamed: {rename.stamp} {json.dumps(rename.old)} to {json.dumps(rename.new)}"


def rename_in(comment: str) -> Rename | None:
    if found := _RENAMED.fullmatch(comment):
        with suppress(ValueError):
            return Rename(int(found[1]), json.loads(found[2]), json.loads(found[3]))
    return None


def gap_comment(number: int) -> str:
    """Return the comment that keeps a deleted game's place in its match."""
    return f"# Game {number} of this match was deleted."


def gap_in(comment: str) -> int | None:
    found = _GAP.fullmatch(comment)
    return int(found[1]) if found else None


class MatchPlace(NamedTuple):
    """Where a game stood in the match that it was deleted from."""

    number: int  # counting the games that were deleted before it
    match: str  # the match's file name, without its ending


def match_place_comment(place: MatchPlace) -> str:
    return f"# Deleted from a match: game {place.number} of {json.dumps(place.match)}"


def match_place_in(comment: str) -> MatchPlace | None:
    if found := _FROM_A_MATCH.fullmatch(comment):
        with suppress(ValueError):
            return MatchPlace(int(found[1]), json.loads(found[2]))
    return None


def match_place_among(comments: Sequence[str]) -> MatchPlace | None:
    return next(filter(None, map(match_place_in, comments)), None)


def slots(comments: Sequence[str]) -> Iterator[int]:
    """Yield the number that each game of a record has in its match, counting deleted games."""
    gaps, place = set(map(gap_in, comments)), match_place_among(comments)
    return (number for number in count(place.number if place else 1) if number not in gaps)
