"""A line in, a reply out. It is read, applied and saved before anything is said of it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Literal, NamedTuple

from crib_counter.errors import CribError, Illegal, Unreadable
from crib_counter.game.entries import Entry, Rematch
from crib_counter.game.history import History, NoLongerFits
from crib_counter.game.showing import NotTheCardsLaid
from crib_counter.game.state import State
from crib_counter.language.commands import Command, split_command
from crib_counter.language.reading import check_bare, read_entry
from crib_counter.language.writing import write_entry, write_points
from crib_counter.record.format import Record
from crib_counter.record.textfile import split_comment
from crib_counter.render.lines import Line, line
from crib_counter.render.narration import step_lines
from crib_counter.render.result import result_lines
from crib_counter.render.scoreboard import scores_text
from crib_counter.scoring.play import Renege
from crib_counter.table import pages
from crib_counter.table.mends import applying, forgotten_go
from crib_counter.table.shortcuts import Question, in_turn, question_for, read_at_terminal
from crib_counter.text import pattern

_NUMBERED = pattern(r"([0-9]{1,9})(?:[ ,;:]+(.*))?")


class Reply(NamedTuple):
    lines: list[Line]
    # A page is read from its top, and the log from its end.
    kind: Literal["said", "refused", "page", "log", "board", "quit"] = "said"


class _Change(NamedTuple):
    """One line's worth of change, and the history on its other side."""

    text: str
    history: History


class Table:
    def __init__(
        self,
        record: Record,
        save: Callable[[Record], None],
        at_terminal: bool = False,
        clock: Callable[[], datetime | None] = lambda: None,
    ) -> None:
        self.history = record.history
        self.question: Question | None = None
        self.width = 80
        self._comments = record.comments
        self._save, self._at_terminal, self._clock = save, at_terminal, clock
        self._waiting: list[Entry] = []  # the rest of a line, behind the question
        self._done: list[_Change] = []
        self._undone: list[_Change] = []

    @property
    def state(self) -> State:
        return self.history.state

    def say(self, typed: str) -> Reply:
        """Never raises for what is typed, or for a failed save: the reply is then a refusal."""
        said: list[Line] = []
        try:
            return self._answer(split_comment(typed)[0], said) or Reply(said)
        except CribError as error:
            return Reply([*said, line(str(error), style="alert")], "refused")

    def read(self, text: str) -> Entry | None:
        if self._at_terminal:
            return read_at_terminal(text, self.state)
        return read_entry(text, self.state) if text else None

    def _drop_question(self) -> None:
        self.question, self._waiting = None, []

    def _answer(self, text: str, said: list[Line]) -> Reply | None:
        command, rest = split_command(text)
        if command and not command.is_entry:
            check_bare(command, rest)
            return self._obey(command, rest)
        if self.question:
            self._enter([self.question.answered(text, self.state), *self._waiting], said)
        elif entry := self.read(text):
            try:
                self._enter(in_turn(entry, self.state) if self._at_terminal else [entry], said)
            except NotTheCardsLaid as error:
                if mend := forgotten_go(self.history, entry):
                    raise Illegal(f"{error.fault} If a go was forgotten, type: {mend}") from None
                raise
        return None

    def _enter(self, entries: list[Entry], said: list[Line]) -> None:
        for at, entry in enumerate(entries):
            question = question_for(entry, self.state) if self._at_terminal else None
            if question:
                self.question, self._waiting = question, entries[at + 1 :]
                return
            self._drop_question()
            if isinstance(entry, Rematch) and entry.date is None:
                entry = replace(entry, date=self._clock())
            history = self.history.then(entry)
            step = history.steps[-1]
            self._change(history, pages.logged(step))
            said += step_lines(step)
            reneges = [event for event in step.events if isinstance(event, Renege)]
            said += [line(applying(renege, history)) for renege in reneges[-1:]]
            if step.state.winner is not None:
                return

    def _obey(self, command: Command, rest: str) -> Reply:
        match command.word:
            case "undo":
                return Reply(self._undo())
            case "redo":
                return Reply(self._redo())
            case "fix" | "drop":
                return Reply(self._rewrite(command, rest))
            case "log":
                return Reply(pages.log_page(self.history), "log")
            case "board":
                return Reply(pages.board_page(self.state, self.width), "board")
            case "why":
                return Reply(pages.why_page(self.history), "page")
            case "count":
                return Reply(pages.count_page(rest, self.state), "page")
            case "rules":
                return Reply(pages.rules_page(rest, self.width), "page")
            case "help":
                return Reply(pages.help_page(self.width), "page")
        return Reply([], "quit")

    def _move_to(self, history: History) -> History:
        """Save first: if that fails, the table stays where the file is. Gives the old history."""
        self._save(Record(history, self._comments))
        self._drop_question()
        old, self.history = self.history, history
        return old

    def _change(self, history: History, text: str) -> None:
        self._done.append(_Change(text, self._move_to(history)))
        self._undone.clear()

    def _undo(self) -> list[Line]:
        if self.question:
            whose = self.question.whose
            self._drop_question()
            return [line(f"{whose} is not counted yet.")]
        steps = self.history.steps
        if not (self._done or steps):
            raise Illegal("There is nothing to undo: the game has no entries yet.")
        # Beyond this sitting's own changes, undo takes back the record's entries one by one.
        change = (
            self._done[-1]
            if self._done
            else _Change(pages.logged(steps[-1]), self.history.before(len(steps)))
        )
        self._undone.append(change._replace(history=self._move_to(change.history)))
        del self._done[-1:]
        return [line(f"Undone: {change.text}"), *self._standing()]

    def _redo(self) -> list[Line]:
        if not self._undone:
            raise Illegal("There is nothing to redo: it only puts back what undo has just taken.")
        change = self._undone[-1]
        self._done.append(change._replace(history=self._move_to(change.history)))
        self._undone.pop()
        return [line(f"Redone: {change.text}"), *self._standing()]

    def _rewrite(self, command: Command, rest: str) -> list[Line]:
        found = _NUMBERED.fullmatch(rest)
        if not found or bool(found[2]) != (command.word == "fix"):
            raise Unreadable(f"Type it like this: {command.example}. The numbers are in the log.")
        number, old = int(found[1]), self.history
        before = old.before(number).state
        entry = read_entry(found[2], before) if found[2] else None
        try:
            new = old.rewritten(number, entry)
        except NoLongerFits as error:
            later = write_entry(old.steps[error.number - 1].entry, old.rules.players)
            raise Illegal(
                f"Nothing is changed, because entry {error.number} ({later}) would no longer "
                f"fit: {error} Fix or drop entry {error.number} first."
            ) from None
        self._change(new, f"{command.word} {rest}")
        return [*_rewrite_lines(old, new, number), *self._standing()]

    def _standing(self) -> list[Line]:
        state = self.state
        if state.winner is not None:
            return result_lines(state)
        return [line(f"Now {scores_text(state.rules, state.pegs)}.", style="strong")]


def _rewrite_lines(old: History, new: History, number: int) -> list[Line]:
    """The entry that was changed, and every later one whose points changed with it."""
    players, was = old.rules.players, pages.logged(old.steps[number - 1])
    dropped = len(old.steps) - len(new.steps)
    if dropped:
        lines = [line(f"Dropped entry {number}: {was}")]
    else:
        lines = [
            line(f"Entry {number} was {was}, and is now {pages.logged(new.steps[number - 1])}")
        ]
    later = zip(old.steps[number:], new.steps[number - dropped :], strict=True)
    for at, (before, after) in enumerate(later, number + 1 - dropped):
        if before.points != after.points:
            now, then = write_points(after.points, players), write_points(before.points, players)
            lines.append(line(f"Entry {at} now pegs {now}, not {then}.", style="alert"))
    return lines
