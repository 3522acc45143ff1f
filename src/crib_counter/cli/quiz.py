"""Putting a question to a learner, for `drill` and `learn`."""

from crib_counter.cli.shell import at_terminal
from crib_counter.notation.words import read_number, without
from crib_counter.record.textfile import Lines
from crib_counter.render.lines import line
from crib_counter.render.output import ask, complain, show
from crib_counter.render.quiz import Question
from crib_counter.text import tidy

HELP = 'Type a number, like 8 or eight. "hint" gives a clue, "skip" shows the answer, and q stops.'
_PADDING = ("it's", "its", "it", "is", "i", "have", "points", "point", "pts")


def read_answer(question: Question, lines: Lines, enter_skips: bool = False) -> int | None:
    """None to skip it. Raises EOFError when the learner stops."""
    while True:
        if at_terminal():
            ask("Points? " if question.exercise else "Answer? ")
        text = tidy(next(lines, (0, "q"))[1]).lower().rstrip(".!")
        if text in ("q", "quit", "exit", "stop"):
            raise EOFError
        if text in ("s", "skip", "pass", "next") or (enter_skips and not text):
            return None
        said = read_number(without(_PADDING, text))
        if said is not None and said < 100:
            return said
        if text in ("h", "hint", "clue"):
            show([line(question.hint)])
        elif text in ("help", "?"):
            show([line(HELP), line("For all that scores: crib rules points")])
        else:
            complain('Type the answer as a number, like 8; or "hint", "skip", or q to stop.')
