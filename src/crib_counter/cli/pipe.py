"""Lines piped to the table. A record can be piped in whole, header and all."""

from collections.abc import Callable, Container
from itertools import chain

from crib_counter.errors import Ambiguous, CribError, Illegal
from crib_counter.game.history import History
from crib_counter.notation.names import folded
from crib_counter.record.header import Header
from crib_counter.record.textfile import Lines, split_comment
from crib_counter.render.lines import Line, text_of
from crib_counter.render.narration import opening_lines
from crib_counter.rules import Rules
from crib_counter.table.dialogue import say
from crib_counter.table.table import Position, Table

# The fields of the rules that a flag gave, even if it gave only what is usual.
Given = Container[str]


def from_pipe(table: Table, lines: Lines, tell: Callable[[list[Line]], None], given: Given) -> None:
    """The first refused line ends the run; all before it is saved."""
    history, lines = with_piped_header(table.history, lines, given)
    if history is not table.history:
        table.move_to(Position(history))
        tell(opening_lines(history.start))
    for number, raw in lines:
        reply = say(table, raw)
        if reply.kind == "refused":
            raise Illegal(f"Line {number}: {text_of(reply.lines[-1])}")
        if reply.kind == "quit":
            return
        tell(reply.lines)


def with_piped_header(history: History, lines: Lines, given: Given) -> tuple[History, Lines]:
    """The game under any header that the lines start with, and the lines that are left."""
    header, left = Header(history.rules, history.start.date), []
    for number, raw in lines:
        try:
            text = split_comment(raw)[0]
            if text and header.take(text):
                _check_agreed(history, header.rules, given)
                continue
        except CribError as error:
            # With no header before it, "rules: nobs" is a look-up. The table judges that.
            if header.begun:
                raise Illegal(f"Line {number}: {error}") from None
            text = raw
        left.append((number, raw))
        if text:
            break
    rules = header.rules._replace(players=history.rules.players)
    if not history.steps and (rules, header.date) != (history.rules, history.start.date):
        history = History.begin(rules, header.date)
    return history, chain(left, lines)


def _check_agreed(history: History, piped: Rules, given: Given) -> None:
    """A header may fill in what a new game left as usual, and contradict nothing."""
    ours = history.rules
    if list(map(folded, piped.players)) != list(map(folded, ours.players)):
        raise Ambiguous(f"This game's players are {', '.join(ours.players)}. Name them just once.")
    usual = Rules(ours.players, target=ours.variant.target)
    for field in Rules._fields[1:]:
        mine, theirs = getattr(ours, field), getattr(piped, field)
        if mine != theirs and (history.steps or field in given or mine != getattr(usual, field)):
            dealer = ours.players[ours.first_dealer]
            raise Ambiguous(
                f"This game is {', '.join(ours.terms)}, first dealt by {dealer}, and the line "
                "says otherwise. Leave out the line, or the flag."
            )
