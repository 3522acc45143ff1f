"""One sitting at a game: on the screen, at a plain terminal, or from a pipe."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from crib_counter.cli import game_file, status
from crib_counter.cli.app import page_of
from crib_counter.cli.pipe import Given, from_pipe
from crib_counter.cli.shell import at_terminal, command_line, now
from crib_counter.coach.chances import has_review
from crib_counter.game.results import is_finished
from crib_counter.game.state import State
from crib_counter.record import folder
from crib_counter.record.contents import Record
from crib_counter.record.file import GameFile
from crib_counter.record.textfile import Lines
from crib_counter.render import output
from crib_counter.render.lines import Line, line, text_of
from crib_counter.render.outcome import result_lines, standing_json
from crib_counter.table.dialogue import say
from crib_counter.table.prompt import prompt_for
from crib_counter.table.table import Table


class Sitting:
    def __init__(self, json: bool, given: Given = ()) -> None:
        self._json, self._given = json, given
        aside = json or (at_terminal() and not sys.stdout.isatty())
        self._stream: TextIO = sys.stderr if aside else sys.stdout
        self._remarks: list[Line] = []

    def remark(self, text: str, paste: str | None = None) -> None:
        """Said at once, and again on the screen, which hides all that came before it."""
        output.complain(text, paste)
        self._remarks += [line(each, style="alert") for each in (text, paste) if each]

    def play(
        self, file: GameFile, record: Record, greeting: list[Line], lines: Lines, keep: bool = True
    ) -> int:
        """Unless told to `keep` it, a game in which nothing is entered leaves no record."""
        table = Table(record, file.save, page_of, at_terminal(), now)
        try:
            self._converse(table, greeting, lines)
        finally:
            keep = keep or bool(table.record.history.steps or table.record.comments)
            if keep:
                game_file.put_away(file, table.record)
            else:
                file.discard()
            if self._json:
                output.show_json(standing_json(table.state))
        if not keep:
            self._tell([line("Nothing was entered, so no record is kept.")])
        elif at_terminal() or not self._json:
            if at_terminal() or (
                table.state.winner is None and table.history is not record.history
            ):
                self._tell(result_lines(table.state))
            for words, command in _ways_on(table.state, file.path):
                self._tell([line(words)])
                output.offer(command, self._stream)
        folder.clear_locks()
        return status.DONE

    def _tell(self, said: list[Line]) -> None:
        if at_terminal() or not self._json:
            output.show(said, self._stream)

    def _converse(self, table: Table, greeting: list[Line], lines: Lines) -> None:
        if not at_terminal():
            self._tell(greeting)
            from_pipe(table, lines, self._tell, self._given)
        elif self._stream.isatty() and os.environ.get("TERM") not in ("dumb", "unknown"):
            from crib_counter.table.screen import Screen

            with suppress(EOFError):
                Screen(table, [*greeting, *self._remarks], self._stream).run()
        else:
            self._tell(greeting)
            _at_plain_terminal(table, lines, self._tell)


def _ways_on(state: State, path: Path) -> list[tuple[str, str]]:
    """What to say on parting, each with its command."""
    if not is_finished(state):
        return [(f"Saved. To go on: {command_line('resume')}, or", command_line("resume", path))]
    ways = [("Saved. To read it back:", command_line("replay", path))]
    if has_review(state):
        ways.append(("To see who played better, and who was lucky:", command_line("review", path)))
    return ways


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
