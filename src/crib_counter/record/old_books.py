"""Everything that reads a book as an earlier release left it. `migration` does that for a record.

Each function turns what was written then into the plain values that the book uses today.
"""

import errno
import json
import os
import re
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from crib_counter.files import cause_of
from crib_counter.text import printable

REPLACED_BY_1_2 = "replaced"  # the folder in which release 1.2.0 kept the games that it replaced
# Release 1.1.0 didn't tell one dated sheet from another, so all of them have this series.
ANY_SHEET_OF_1_1 = "1.1.0"
UNKNOWN_KEEPER = "?"  # no release before 3.0.0 noted whether a sheet was a player's log
_ONE_IMPORT = 10**7  # release 1.2.0 gave the games of one import orders that are closer than this
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


def copy_windows_book(new: Path) -> None:
    """Copy the book that releases up to 1.2.0 kept in AppData, unless `new` exists already.

    The copy takes its name only when it is done, so one that is cut short is made again.
    """
    old = Path(os.environ.get("LOCALAPPDATA", os.devnull), "crib")
    if new.exists() or not old.is_dir():
        return
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix=".crib-", dir=new.parent) as drafts:
        left = _copy_what_can_be_read(old, Path(drafts, "book"))
        Path(drafts, "book").rename(new)
    said = [f"Your games are now kept in {new}. They were copied from {old}, which is unchanged."]
    for path, cause in left.items():
        place = new / path.parent.relative_to(old)
        said.append(f"{path} couldn't be copied: {cause}. When you can, copy it into {place}.")
    print(*map(printable, said), sep="\n", file=sys.stderr)


def _copy_what_can_be_read(old: Path, new: Path) -> dict[Path, str]:
    """Copy a folder, and return each file that was left out with the cause. A full disk raises."""
    import shutil

    left = {}
    try:
        shutil.copytree(old, new, ignore=shutil.ignore_patterns(".*.lock"))
    except shutil.Error as failures:
        # copytree gives each cause only in words, so the file is tried again for the error itself.
        for source, copy, _ in failures.args[0]:
            try:
                shutil.copy2(source, copy)
            except OSError as error:
                if error.errno in _NO_ROOM:
                    raise
                left[Path(source)] = cause_of(error)
                with suppress(OSError):
                    os.remove(copy)  # it may be there in part
    return left


def old_origin(said: str, order: int, date: datetime | None) -> dict[str, Any]:
    """Return the fields of an `Origin`, from what an import's comment says before its mark.

    Release 2.0.0 wrote a list there, and releases 1.1.0 and 1.2.0 wrote nothing. None of them said
    whether a date was real, but one that was taken from the clock has a time zone.
    """
    is_from_clock = date is None or date.tzinfo is not None
    time = f"{date:%H:%M}".replace("00:00", "") if date else ""
    fields: dict[str, Any] = {"time": time, "keeper": UNKNOWN_KEEPER, "is_undated": is_from_clock}
    if said:
        fields.update(zip(("series", "file", "tab", "day", "names"), json.loads(said), strict=True))
        if fields["file"] != "-":  # an undated paste was given the day of its import
            fields["is_undated"] = not fields["day"]
    elif order:
        fields["series"] = str(order // _ONE_IMPORT)
    else:
        fields["series"] = str(date) if is_from_clock else ANY_SHEET_OF_1_1
    return fields


def old_changes(plan: dict[str, list[str]]) -> list[tuple[str, str, str, list[str]]]:
    """Return the fields of each `FileChange` in the last add of release 1.2.0 or 2.0.0."""
    changes = []
    for name, (copy, *outlines) in plan.items():
        if not copy:
            changes.append(("added", name, "", outlines))
            continue
        if not Path(copy).parent.name:  # release 1.2.0 didn't name the folder
            copy = f"{REPLACED_BY_1_2}/{copy}"
        changes.append(("taken out" if len(outlines) == 1 else "corrected", name, copy, outlines))
    return changes


def old_label(kept: Path) -> tuple[str, str]:
    """Return the fields of a `Label` for a file that release 2.0.0 kept, and told only by name."""
    found = re.fullmatch(r"(.+)-(replaced|original)(?:-[0-9]+)?", kept.stem)
    return (found[2], found[1]) if found else ("whole", "")


def old_match_place(kept: Path) -> tuple[int, str] | None:
    """Return the number and the match of a game that a release up to 2.0.0 deleted from one."""
    found = re.fullmatch(r"(.+)-game-([1-9][0-9]{0,5})(?:-[0-9]+)?", kept.stem)
    return (int(found[2]), found[1]) if found else None
