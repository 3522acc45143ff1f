"""crib game and crib resume, as far as the first line."""

from collections.abc import Callable
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import TypeVar

from crib_counter.cli import opening, sitting
from crib_counter.cli.shell import Lines, at_terminal, input_lines
from crib_counter.errors import CribError, Unreadable
from crib_counter.game.history import History
from crib_counter.notation.names import split_names
from crib_counter.record import library
from crib_counter.record.format import Record
from crib_counter.record.header import players_named
from crib_counter.record.textfile import split_comment
from crib_counter.render import output
from crib_counter.render.lines import line
from crib_counter.render.narration import disagreement_lines, opening_lines, step_lines
from crib_counter.render.result import result_lines
from crib_counter.rules import Rules
from crib_counter.table.seating import read_dealer, read_players

T = TypeVar("T")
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
    now = sitting.now()
    record = Record(History.begin(rules._replace(players=players, first_dealer=first), now))
    with ExitStack() as locks:
        if save is None:
            file = opening.create_first_free(library.new_paths(players, now), record, locks)
        else:
            file = opening.create(Path(save), record, locks)
        return sitting.play(file, record, opening_lines(record.history.start), lines, json)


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
        return sitting.play(file, record, greeting, input_lines(), json)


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
