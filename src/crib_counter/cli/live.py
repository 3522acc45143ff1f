"""One sitting at a game: on the screen, at a plain terminal, or from a pipe."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from crib_counter.cli import status
from crib_counter.cli.pipe import from_pipe
from crib_counter.cli.shell import at_terminal, command_line
from crib_counter.game.results import is_finished
from crib_counter.record.contents import Record
from crib_counter.record.file import GameFile
from crib_counter.record.textfile import Lines
from crib_counter.render import output
from crib_counter.render.lines import Line, line, text_of
from crib_counter.render.outcome import result_lines, standing_json
from crib_counter.table.dialogue import say
from crib_counter.table.prompt import prompt_for
from crib_counter.table.table import Table


def now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def play(file: GameFile, record: Record, greeting: list[Line], lines: Lines, json: bool) -> int:
    table = Table(record, file.save, at_terminal(), now)
    stream = sys.stderr if json or (at_terminal() and not sys.stdout.isatty()) else sys.stdout

    def tell(said: list[Line]) -> None:
        if at_terminal() or not json:
            output.show(said, stream)

    try:
        if not at_terminal():
            tell(greeting)
            from_pipe(table, lines, tell)
        elif stream.isatty() and os.environ.get("TERM") not in ("dumb", "unknown"):
            from crib_counter.table.screen import Screen

            with suppress(EOFError):
                Screen(table, greeting, stream).run()
        else:
            tell(greeting)
            _at_plain_terminal(table, lines, tell)
    finally:
        if json:
            output.show_json(standing_json(table.state))
    if at_terminal() or (table.state.winner is None and table.history is not record.history):
        tell(result_lines(table.state))
    if at_terminal() or not json:
        finished = is_finished(table.state)
        go_on = f"To go on: {command_line('resume')}, or"
        tell([line(f"Saved. {'To read it back:' if finished else go_on}")])
        again = command_line("replay" if finished else "resume", file.path)
        output.offer(again, stream)
    return status.DONE


def _at_plain_terminal(table: Table, lines: Lines, tell: Callable[[list[Line]], None]) -> None:
    """For a terminal that can't move its cursor."""
    while True:
        if table.question:
            tell([line(table.question.subject)])
        output.ask(text_of(prompt_for(table)))
        reply = say(table, next(lines, (0, "quit"))[1])
        if reply.kind == "quit":
            return
        tell(reply.lines)
