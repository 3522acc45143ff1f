"""One sitting at a game: on the screen, at a plain terminal, or from a pipe."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from crib_counter.book import opening
from crib_counter.coach.chances import has_review
from crib_counter.display import output
from crib_counter.display.lines import Line, line, text_of
from crib_counter.display.output import DONE, PLAIN_TERMINALS
from crib_counter.display.standing import result_lines, standing_json
from crib_counter.display.terminal import at_terminal, now
from crib_counter.errors import Illegal
from crib_counter.files import Lines
from crib_counter.game.results import is_finished
from crib_counter.game.state import State
from crib_counter.record.contents import Record
from crib_counter.record.file import GameFile, clear_locks
from crib_counter.record.folder import Book
from crib_counter.record.piped_header import Given, with_piped_header
from crib_counter.replay.narration import doubt_lines, opening_lines
from crib_counter.table.dialogue import say, unentered
from crib_counter.table.position import Position
from crib_counter.table.prompt import prompt_for
from crib_counter.table.side_questions import ReadCommand
from crib_counter.table.table import Table
from crib_counter.text import listed


class Sitting:
    """One run of `crib game` or `crib resume`, from its greeting to its parting words."""

    def __init__(
        self, book: Book, read_command: ReadCommand, json: bool, given: Given = ()
    ) -> None:
        self._read_command = read_command
        self.book, self._json, self.given = book, json, given
        aside = json or (at_terminal() and not sys.stdout.isatty())
        self._stream: TextIO = sys.stderr if aside else sys.stdout
        self._remarks: list[Line] = []

    def remark(self, text: str, paste: str | None = None) -> None:
        """Say something now, and again on the full screen, which hides all that came before."""
        output.complain(text, paste)
        self._remarks += [line(each, style="alert") for each in (text, paste) if each]

    def play(
        self, file: GameFile, record: Record, greeting: list[Line], lines: Lines, keep: bool = True
    ) -> int:
        """Keep the game until the players leave, and return the exit status.

        A game in which nothing is entered leaves no file, unless `keep` is set.
        """
        table = Table(record, file.save, self._read_command, at_terminal(), now)
        try:
            self._converse(table, greeting, lines)
        finally:
            keep = keep or bool(table.record.history.steps or table.record.comments)
            if keep:
                opening.put_away(self.book, file, table.record)
            else:
                file.discard()
            if self._json:
                output.show_json(standing_json(table.state))
        if left := unentered(table.position):
            self._tell([line(f"Keyed but never entered: {listed(left)}.", style="alert")])
        if not keep:
            self._tell([line("Nothing was entered, so no game was saved.")])
        elif at_terminal() or not self._json:
            self._part(table, file.path, changed=table.history is not record.history)
        clear_locks(self.book)
        return DONE

    def _part(self, table: Table, path: Path, changed: bool) -> None:
        """Say where the game stands, and how to come back to it."""
        if at_terminal() or (changed and table.state.winner is None):
            self._tell(result_lines(table.standing.state))
        self._tell(doubt_lines(table.history, style=""))
        for words, command in _ways_on(self.book, table.state, path):
            self._tell([line(words)])
            output.offer(command, self._stream)

    def _tell(self, said: list[Line]) -> None:
        if at_terminal() or not self._json:
            output.show(said, self._stream)

    def _converse(self, table: Table, greeting: list[Line], lines: Lines) -> None:
        if not at_terminal():
            self._tell(greeting)
            from_pipe(table, lines, self._tell, self.given)
        elif self._stream.isatty() and os.environ.get("TERM") not in PLAIN_TERMINALS:
            from crib_counter.table.screen import Screen

            with suppress(EOFError):
                Screen(table, [*greeting, *self._remarks], self._stream).run()
        else:
            self._tell(greeting)
            _at_plain_terminal(table, lines, self._tell)


def _ways_on(book: Book, state: State, path: Path) -> list[tuple[str, str]]:
    """Return the parting words, each with the command that it offers."""
    if not is_finished(state):
        words = f"The game is saved. To go on, run {book.command_line('resume')}, or:"
        return [(words, book.command_line("resume", path))]
    ways = [("The game is saved. To read it back:", book.command_line("replay", path))]
    if has_review(state):
        ways.append(
            ("To see who played better, and who was lucky:", book.command_line("review", path))
        )
    return ways


def _at_plain_terminal(table: Table, lines: Lines, tell: Callable[[list[Line]], None]) -> None:
    """Keep the game a line at a time, for a terminal that can't move its cursor."""
    while True:
        if table.question:
            tell([line(table.question.subject)])
        output.ask(text_of(prompt_for(table)))
        reply = say(table, next(lines, (0, "quit"))[1])
        if reply.kind == "quit":
            return
        tell(reply.lines)


def from_pipe(table: Table, lines: Lines, tell: Callable[[list[Line]], None], given: Given) -> None:
    """Take each piped line in turn. The first that is refused ends the run."""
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
