"""undo, redo, fix and drop."""

from crib_counter.display.lines import line
from crib_counter.display.standing import standing_lines
from crib_counter.errors import Unreadable
from crib_counter.notation.words import with_digits, without
from crib_counter.table.reader import read_fix
from crib_counter.table.requests import enter, rewrite
from crib_counter.table.table import Keyed, Reply, Table
from crib_counter.text import pattern

_TIMES = pattern("[0-9]{1,9}")
_NUMBERED = pattern(r"([0-9]{1,9})(?:[ ,;:]+(.*))?")


def undo(table: Table, rest: str) -> Reply:
    rest = with_digits(without(("the", "last", "lines", "line", "times"), rest))
    if rest and not (_TIMES.fullmatch(rest) and int(rest)):
        raise Unreadable("Type undo, or how many lines to take back: undo 3.")
    if table.question or table.position.keyed != Keyed():
        table.move_to(table.position._replace(question=None, keyed=Keyed()))
        return Reply([line("Nothing is pegged.")])
    undone = [line(f"Undone: {text}") for text in table.undo(int(rest or 1))]
    return Reply([*undone, *standing_lines(table.state)])


def redo(table: Table, rest: str) -> Reply:
    return Reply([line(f"Redone: {table.redo()}"), *standing_lines(table.state)])


def fix(table: Table, rest: str) -> Reply:
    found = _NUMBERED.fullmatch(rest)
    if not found or not found[2]:
        raise Unreadable("Type it like this: fix 3 a6. The numbers are in the log.")
    return enter(table, read_fix(found[2], table.history, int(found[1]), table.at_terminal))


def drop(table: Table, rest: str) -> Reply:
    found = _NUMBERED.fullmatch(rest)
    if not found or found[2]:
        raise Unreadable("Type it like this: drop 3. The numbers are in the log.")
    return Reply(rewrite(table, int(found[1]), None))
