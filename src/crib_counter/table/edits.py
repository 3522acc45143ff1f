"""undo, redo, fix and drop."""

from dataclasses import replace

from crib_counter.errors import Unreadable
from crib_counter.game.entries import Entry, Rematch
from crib_counter.game.history import History
from crib_counter.game.state import State
from crib_counter.record.grammar import read_entry, write_points
from crib_counter.render.lines import Line, line
from crib_counter.render.log import logged
from crib_counter.render.outcome import result_lines
from crib_counter.table.table import Reply, Table
from crib_counter.text import pattern
from crib_counter.wording.game import scores_text

_NUMBERED = pattern(r"([0-9]{1,9})(?:[ ,;:]+(.*))?")


def undo(table: Table, rest: str) -> Reply:
    if table.question:
        table.ask(None)
        return Reply([line("Nothing is pegged.")])
    return Reply([*(line(f"Undone: {text}") for text in table.undo()), *_standing(table.state)])


def redo(table: Table, rest: str) -> Reply:
    return Reply([line(f"Redone: {table.redo()}"), *_standing(table.state)])


def fix(table: Table, rest: str) -> Reply:
    found = _NUMBERED.fullmatch(rest)
    if not found or not found[2]:
        raise Unreadable("Type it like this: fix 3 a6. The numbers are in the log.")
    number = int(found[1])
    entry = read_entry(found[2], table.history.before(number).state)
    was = table.history.steps.first(number).last.entry
    if isinstance(entry, Rematch) and isinstance(was, Rematch):
        entry = replace(entry, date=entry.date or was.date)
    return _rewrite(table, number, entry, f"fix {rest}")


def drop(table: Table, rest: str) -> Reply:
    found = _NUMBERED.fullmatch(rest)
    if not found or found[2]:
        raise Unreadable("Type it like this: drop 3. The numbers are in the log.")
    return _rewrite(table, int(found[1]), None, f"drop {rest}")


def _rewrite(table: Table, number: int, entry: Entry | None, text: str) -> Reply:
    old = table.history
    new = old.rewritten(number, entry)
    table.change(new, text)
    return Reply([*_rewrite_lines(old, new, number), *_standing(table.state)])


def _standing(state: State) -> list[Line]:
    if state.winner is not None:
        return result_lines(state)
    return [line(f"Now {scores_text(state.rules, state.pegs)}.", style="strong")]


def _rewrite_lines(old: History, new: History, number: int) -> list[Line]:
    """The entry that was changed, and every later one whose points changed with it."""
    players, (was, *later), now = old.rules.players, old.since(number), new.since(number)
    if dropped := len(now) == len(later):
        lines = [line(f"Dropped entry {number}: {logged(was)}")]
    else:
        lines = [line(f"Entry {number} was {logged(was)}, and is now {logged(now.pop(0))}")]
    for at, (before, after) in enumerate(zip(later, now, strict=True), number + (not dropped)):
        if before.events is not after.events and before.points != after.points:
            pegs, pegged = write_points(after.points, players), write_points(before.points, players)
            lines.append(line(f"Entry {at} now pegs {pegs}, not {pegged}.", style="alert"))
    return lines
