"""`count`, `peg`, `discard` and `rules`, asked during a game. Their answers peg nothing.

Each is answered by the function that the command line calls too. Those are imported when they are
first asked for, so that a game doesn't wait for them to start.
"""

from collections.abc import Callable
from functools import partial

from crib_counter.display.lines import Line, line
from crib_counter.display.output import Report
from crib_counter.errors import Unreadable
from crib_counter.game.state import State
from crib_counter.rules import SIX_CARD

# Given a name such as "count" and the rest of a line, this reads the flags as a shell command.
ReadCommand = Callable[[str, str], partial[Report]]


def rules_answer(topic: str, state: State, width: int) -> list[Line]:
    """Answer a question on the rules, and score any cards that it holds."""
    from crib_counter.disputes.questions import question_report

    return question_report(topic, width, state.rules.variant, state.deal.starter).lines


def count_answer(read_command: ReadCommand, text: str, state: State, width: int) -> list[Line]:
    """Count any hand. One with no starter of its own borrows this deal's."""
    command, variant = read_command("count", text), state.rules.variant
    if not command.keywords["cards"]:
        raise Unreadable("No cards were given. Type a hand after the word: count 5 5 5 J 5.")
    if variant != SIX_CARD:
        command = partial(command, variant=variant)
    lines = command(turned=state.deal.starter).lines
    return [*filter(None, lines), line("Nothing is pegged.", style="quiet")]


def peg_answer(read_command: ReadCommand, text: str, state: State, width: int) -> list[Line]:
    from crib_counter.coach.in_a_game import peg_lines

    return peg_lines(read_command("peg", text), state, width)


def discard_answer(read_command: ReadCommand, text: str, state: State, width: int) -> list[Line]:
    from crib_counter.coach.in_a_game import discard_lines

    return discard_lines(read_command("discard", text), state, width)
