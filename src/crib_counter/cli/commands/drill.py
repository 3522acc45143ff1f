"""crib drill."""

from contextlib import suppress
from random import randrange
from time import monotonic
from typing import Annotated

from typer import Option

from crib_counter.display.lines import BLANK, Line, line
from crib_counter.display.output import DONE, show
from crib_counter.display.terminal import input_lines
from crib_counter.learn.drill import exercises
from crib_counter.learn.quiz import HELP, points_question, read_answer, reply_lines

GROUP = "Learn and improve"


def drill(
    seed: Annotated[int | None, Option("--seed", metavar="N", help="Repeat a drill.")] = None,
    hands: Annotated[int, Option("--hands", min=1, metavar="N", help="How many.")] = 10,
) -> int:
    """Practise counting.

    \b
    Examples:
      crib drill
      crib drill --hands 5 --seed 7
    """
    seed = randrange(10_000) if seed is None else seed
    lines = input_lines()
    show([line(f"Give the points for each. {HELP}", style="quiet")])
    marks: list[bool] = []
    thinking = 0.0
    with suppress(KeyboardInterrupt, EOFError):
        for number, exercise in zip(range(1, hands + 1), exercises(seed), strict=False):
            question = points_question(exercise)
            show([BLANK, line(f"{number} of {hands}", style="quiet"), *question.posed])
            began = monotonic()
            if (said := read_answer(question, lines)) is not None:
                thinking += monotonic() - began
                marks.append(question.is_right(said))
            show(reply_lines(question, said))
    summary = _summary(len(marks), sum(marks), thinking)
    show([BLANK, summary, line(f"Again: crib drill --seed {seed}")])
    return DONE


def _summary(asked: int, right: int, thinking: float) -> Line:
    if not asked:
        return line("Nothing was answered.")
    pace = f"{thinking / asked:.1f} seconds each"
    return line(f"{right} of {asked} right ({right / asked:.0%}), at {pace}.", style="strong")
