"""crib game and crib resume."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import TypeVar

from crib_counter.cli import opening, status
from crib_counter.cli.shell import at_terminal, command_line, input_lines
from crib_counter.errors import CribError, Illegal, Unreadable
from crib_counter.game.history import History
from crib_counter.game.results import is_finished
from crib_counter.notation.names import folded, split_names
from crib_counter.record import library
from crib_counter.record.format import Record
from crib_counter.record.header import players_named
from crib_counter.record.store import GameFile
from crib_counter.record.textfile import split_comment
from crib_counter.render import output
from crib_counter.render.lines import Line, line, text_of
from crib_counter.render.narration import disagreement_lines, opening_lines, step_lines
from crib_counter.render.result import result_lines, standing_json
from crib_counter.rules import Rules
from crib_counter.table.dialogue import Table
from crib_counter.table.prompting import prompt_for
from crib_counter.table.seating import read_dealer, read_players

T = TypeVar("T")
Lines = Iterator[tuple[int, str]]
_RECALLED = 12  # entries told again on resuming at a terminal


def new_game(
    names: list[str], dealer: str | None, rules: Rules, save: str | None, json: bool
) -> int:
    lines = input_lines()
    asking = not names and at_terminal()
    if asking:
        players = _ask(
            "Who is playing? (Ann, Bob) ",
            lambda t: read_players(split_names(t), rules.variant),
            lines,
        )
    else:
        if not names:
            names, lines = _names_from_pipe(lines)
        players = read_players(names, rules.variant)
    if asking and dealer is None:
        question = f"Who deals? A name, or the cards cut in that order (Enter: {players[0]}) "
        first = _ask(question, lambda text: read_dealer(text, players), lines)
    else:
        first = read_dealer(dealer or "", players)
    now = _now()
    record = Record(History.begin(rules._replace(players=players, first_dealer=first), now))
    with ExitStack() as locks:
        if save is None:
            file = opening.create_first_free(library.new_paths(players, now), record, locks)
        else:
            file = opening.create(Path(save), record, locks)
        return _play(file, record, opening_lines(record.history.start), lines, json)


def resume_game(name: str | None, salvage: bool, json: bool) -> int:
    with ExitStack() as locks:
        file, record = opening.reopen(name, salvage, locks)
        steps, state = record.history.steps, record.history.state
        told = len(steps) - _RECALLED if at_terminal() else len(steps)
        greeting = [
            each
            for at, step in enumerate(steps)
            for each in (step_lines(step) if at >= told else disagreement_lines(step))
        ]
        greeting += [line(f"Resumed {file.path.name}.", style="quiet"), result_lines(state)[0]]
        return _play(file, record, greeting, input_lines(), json)


def _now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


def _ask(question: str, read: Callable[[str], T], lines: Lines) -> T:
    while True:
        output.ask(question)
        answer = next(lines, None)
        if answer is None:
            raise KeyboardInterrupt
        try:
            return read(answer[1])
        except CribError as error:
            output.complain(str(error))


def _names_from_pipe(lines: Lines) -> tuple[list[str], Lines]:
    for number, raw in lines:
        if text := split_comment(raw)[0]:
            if names := players_named(text):
                return names, chain([(number, raw)], lines)
            break
    error = Unreadable("No players were named. Name them, like this:")
    raise error.with_paste("crib game Ann Bob")


def _play(file: GameFile, record: Record, greeting: list[Line], lines: Lines, json: bool) -> int:
    table = Table(record, file.save, at_terminal(), _now)
    stream = sys.stderr if json or (at_terminal() and not sys.stdout.isatty()) else sys.stdout

    def tell(said: list[Line]) -> None:
        if at_terminal() or not json:
            output.show(said, stream)

    try:
        if not at_terminal():
            tell(greeting)
            _from_pipe(table, lines, tell)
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
        tell([line("Saved. To read it back:" if finished else "Saved. To go on: crib resume, or")])
        again = command_line("replay" if finished else "resume", file.path)
        output.show([line(f"  {again}")], stream, wrap=False)
    return status.DONE


def _from_pipe(table: Table, lines: Lines, tell: Callable[[list[Line]], None]) -> None:
    """The first refused line ends the run; all before it is saved."""
    players, begun = table.state.rules.players, False
    for number, raw in lines:
        with suppress(CribError):  # the table gives the same refusal, with the line's number
            text = split_comment(raw)[0]
            # A hand-written record can be piped in whole.
            if not text or (not begun and _same(players_named(text), players)):
                continue
        begun = True
        reply = table.say(raw)
        if reply.kind == "refused":
            raise Illegal(f"Line {number}: {text_of(reply.lines[-1])}")
        if reply.kind == "quit":
            return
        tell(reply.lines)


def _same(names: list[str], players: tuple[str, ...]) -> bool:
    return list(map(folded, names)) == list(map(folded, players))


def _at_plain_terminal(table: Table, lines: Lines, tell: Callable[[list[Line]], None]) -> None:
    """For a terminal that can't move its cursor."""
    while True:
        if table.question:
            tell([line(table.question.subject)])
        output.ask(text_of(prompt_for(table)))
        reply = table.say(next(lines, (0, "quit"))[1])
        if reply.kind == "quit":
            return
        tell(reply.lines)
