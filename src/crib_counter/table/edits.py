"""The commands that go back over a game: log, undo, redo, fix and drop."""

from itertools import takewhile

from crib_counter.display.lines import Line, line, padded
from crib_counter.display.standing import scores_text, standing_lines
from crib_counter.errors import Unreadable
from crib_counter.game.entries import Cut, Rematch
from crib_counter.game.history import History
from crib_counter.game.state import whose
from crib_counter.notation.words import with_digits, without
from crib_counter.table.reader import read_fix
from crib_counter.table.requests import enter
from crib_counter.table.table import Keyed, Reply, Request, Table, logged
from crib_counter.text import pattern

_TIMES = pattern("[0-9]{1,9}")
_NUMBERED = pattern(r"([0-9]{1,9})(?:[ ,;:]+(.*))?")
_WIDEST_LOG = 60


def undo(table: Table, rest: str) -> Reply:
    """Take back the open question or the cards half keyed, or else some changes."""
    rest = with_digits(without(("the", "last", "lines", "line", "times"), rest))
    if rest and not (_TIMES.fullmatch(rest) and int(rest)):
        raise Unreadable("After undo, give only how many lines to take back, such as 3.")
    if table.position.question or table.keyed._replace(rejected=()) != Keyed():
        table.drop_question()
        return Reply([line("Nothing is pegged.")])
    undone = [line(f"Undone: {text}") for text in table.undo(int(rest or 1))]
    return Reply([*undone, *standing_lines(table.state)])


def redo(table: Table, rest: str) -> Reply:
    return Reply([line(f"Redone: {table.redo()}"), *standing_lines(table.state)])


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


def log_lines(history: History, every_game: bool, width: int) -> list[Line]:
    """Return the numbered entries, with a heading for each deal and the scores as they change."""
    game, before = history.state.number, history.start
    listed = takewhile(
        lambda step: every_game or step.state.number == game, reversed(history.steps)
    )
    first = len(history.steps) - sum(1 for _ in listed) + 1
    if not history.steps:
        return [line("There are no entries yet.")]
    lines = [] if first == 1 else [line("For the games before this one: log all", style="quiet")]
    room, last_deal = min(width, _WIDEST_LOG), None
    for number, step in enumerate(history.since(first), first):
        # A crib belongs to the deal that it ends, and a cut or a rematch to the one that it begins.
        state = step.state if isinstance(step.entry, Cut | Rematch) else before
        if last_deal != (state.number, state.deal.number):
            last_deal = state.number, state.deal.number
            heading = f"Game {state.number}, deal" if state.in_match else "Deal"
            crib = whose(state, state.deal.dealer, crib=True)
            lines.append(line(f"{heading} {state.deal.number}: {crib}", style="strong"))
        text, scores = logged(step), ""
        if step.state.pegs != before.pegs and not isinstance(step.entry, Rematch):
            scores = "-".join(map(str, step.state.scores))
            text = padded(f"{text}  ", room - len(scores) - 5)
        lines.append(line(("quiet", f"{number:3}  "), text, ("strong", scores)))
        before = step.state
    return [*lines, line(f"Now {scores_text(before.rules, before.pegs)}.", style="strong")]
