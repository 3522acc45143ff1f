"""The commands that go back over a game: undo, redo, fix and drop."""

from crib_counter.display.lines import line
from crib_counter.display.standing import standing_lines
from crib_counter.errors import Unreadable
from crib_counter.notation.words import with_digits, without
from crib_counter.table.position import Keyed, Reply, Request
from crib_counter.table.reader import read_fix
from crib_counter.table.requests import enter
from crib_counter.table.table import Table
from crib_counter.text import pattern

_TIMES = pattern("[0-9]{1,9}")
_NUMBERED = pattern(r"([0-9]{1,9})(?:[ ,;:]+(.*))?")


def undo(table: Table, rest: str) -> Reply:
    """Take back the open question or the cards half keyed, or else some changes."""
    rest = with_digits(without(("the", "last", "lines", "line", "times"), rest))
    if rest and not (_TIMES.fullmatch(rest) and int(rest)):
        raise Unreadable("After undo, give only how many lines to take back, such as 3.")
    if table.position.question or table.keyed._replace(rejected=()) != Keyed():
        table.drop_question()
        return Reply([line("Nothing is pegged.")])
    undone = [line(f"Undone: {text}") for text in table.undo(int(rest or 1))]
    return Reply([*undone, *standing_lines(table.standing.state)])


def redo(table: Table, rest: str) -> Reply:
    return Reply([line(f"Redone: {table.redo()}"), *standing_lines(table.standing.state)])


def fix(table: Table, rest: str) -> Reply:
    found = _NUMBERED.fullmatch(rest)
    if not found or not found[2]:
        raise Unreadable('Give a number from "log", and what that entry should be: fix 3 a6.')
    return enter(table, read_fix(found[2], table.history, int(found[1])))


def drop(table: Table, rest: str) -> Reply:
    found = _NUMBERED.fullmatch(rest)
    if not found or found[2]:
        raise Unreadable('Give the number that the entry has in "log": drop 3.')
    return enter(table, Request(None, replaces=int(found[1])))
