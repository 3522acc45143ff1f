"""An entry as a line that reads back to the same entry."""

from collections.abc import Sequence
from datetime import datetime
from typing import assert_never

from crib_counter.cards import written
from crib_counter.game.apply import Points
from crib_counter.game.entries import Cut, Entry, Lay, Next, Peg, Redeal, Rematch, SetPeg, Show
from crib_counter.notation.names import folded
from crib_counter.notation.plays import write_moves


def write_entry(entry: Entry, players: Sequence[str]) -> str:
    match entry:
        case Peg():
            return write_points(((entry.seat, entry.points),), players)
        case SetPeg():
            return f"set {players[entry.seat]} {entry.hole}"
        case Cut():
            return f"cut {entry.card}"
        case Lay():
            return _write_lay(entry, players)
        case Show():
            return _write_show(entry)
        case Next():
            return "next"
        case Redeal():
            return "redeal"
        case Rematch():
            return f"rematch {write_date(entry.date)}" if entry.date else "rematch"
        case _:
            assert_never(entry)


def write_points(points: Points, players: Sequence[str]) -> str:
    return ", ".join(f"{players[seat]} {moved:+}" for seat, moved in points) or "0"


def write_date(date: datetime) -> str:
    return date.isoformat(sep=" ", timespec="seconds")


def _write_lay(entry: Lay, players: Sequence[str]) -> str:
    line = write_moves(entry.moves, players)
    # "K 9" would read back as Kate's points. A full stop makes it cards and nothing else.
    *before, last = line.split()
    could_be_points = last.isdigit() and before and before[0][0].isalpha() and ":" not in line
    spelt = "".join(before).casefold()
    if could_be_points and any(folded(name).startswith(spelt) for name in players):
        return f"{line}."
    return line


def _write_show(entry: Show) -> str:
    parts = ["crib" if entry.crib else "hand", written(entry.cards)]
    if entry.starter:
        parts.append(f"cut {entry.starter}")
    parts.append(str(entry.words))
    if entry.claim is not None:
        parts.append(f"claim {entry.claim}" if any(parts[1:]) else str(entry.claim))
    return " ".join(filter(None, parts))
