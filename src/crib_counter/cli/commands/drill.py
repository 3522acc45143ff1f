"""The flags and help of `crib drill`."""

from typing import Annotated

from typer import Option

from crib_counter.display.output import DONE
from crib_counter.display.terminal import input_lines
from crib_counter.learn.quiz import give_drill


def drill(
    seed: Annotated[int | None, Option("--seed", metavar="N", help="Repeat a drill.")] = None,
    hands: Annotated[int, Option("--hands", min=1, metavar="N", help="How many questions.")] = 10,
) -> int:
    """Practise counting.

    Examples:
      crib drill
      crib drill --hands 5 --seed 7
    """
    give_drill(input_lines(), hands, seed)
    return DONE
