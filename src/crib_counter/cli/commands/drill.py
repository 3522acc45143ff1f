"""crib drill."""

from collections.abc import Iterator
from contextlib import suppress
from random import randrange
from time import monotonic
from typing import Annotated

from typer import Option

from crib_counter.cards import faces
from crib_counter.cli import status
from crib_counter.cli.shell import at_terminal, input_lines
from crib_counter.coach.drills import Exercise, exercises
from crib_counter.referee.claims import Claim
from crib_counter.render.disputes import reason_lines, verdict_line
from crib_counter.render.hand import hand_heading, item_rows
from crib_counter.render.lines import BLANK, Line, indented, line
from crib_counter.render.output import ask, complain, show
from crib_counter.scoring.show import HandScore
from crib_counter.wording.play import spoken_card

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
    answers = (text.strip() for _, text in input_lines())
    show([line("Type the points for each. q stops.", style="quiet")])
    asked, right, thinking = 0, 0, 0.0
    with suppress(KeyboardInterrupt):
        for number, exercise in zip(range(1, hands + 1), exercises(seed), strict=False):
            show([BLANK, line(f"{number} of {hands}", style="quiet"), *_posed(exercise)])
            began = monotonic()
            if (said := _answer(answers)) is None:
                break
            thinking += monotonic() - began
            claim = Claim(exercise, said)
            asked, right = asked + 1, right + (not claim.wrong)
            working = [*_working(exercise), *reason_lines(claim)] if claim.wrong else []
            show([verdict_line(claim), *working])
    show([BLANK, _summary(asked, right, thinking), line(f"Again: crib drill --seed {seed}")])
    return status.DONE


def _posed(exercise: Exercise) -> list[Line]:
    if isinstance(exercise, HandScore):
        return [hand_heading(exercise)]
    *before, last = (laid.card for laid in exercise)
    return [line(("quiet", "Play  "), faces(before), ("quiet", "    You lay  "), last.face)]


def _working(exercise: Exercise) -> list[Line]:
    if isinstance(exercise, HandScore):
        return item_rows(exercise)
    last = exercise[-1]
    return indented([line(f"{last.card.face}, {spoken_card(last.count, last.items)}")])


def _answer(answers: Iterator[str]) -> int | None:
    """None to stop."""
    while True:
        if at_terminal():
            ask("Points? ")
        text = next(answers, "q")
        if text.lower() in ("q", "quit", "exit"):
            return None
        if text.isdecimal() and len(text) <= 2:
            return int(text)
        complain("Type the points as a number, like 8, or q to stop.")


def _summary(asked: int, right: int, thinking: float) -> Line:
    if not asked:
        return line("Nothing was answered.")
    pace = f"{thinking / asked:.1f} seconds each"
    return line(f"{right} of {asked} right ({right / asked:.0%}), at {pace}.", style="strong")
