"""The `crib learn` command, which has no flags."""

from crib_counter.display.output import DONE, width
from crib_counter.display.terminal import input_lines
from crib_counter.learn.lesson import give_lesson

GROUP = "Learn and improve"


def learn() -> int:
    """Learn the game from one deal, a step at a time.

    \b
    Examples:
      crib learn
    """
    give_lesson(input_lines(), width())
    return DONE
