"""The flags and help of `crib learn`."""

from crib_counter.display.output import DONE, width
from crib_counter.display.terminal import input_lines
from crib_counter.learn.lesson import give_lesson


def learn() -> int:
    """Learn the game from one deal, a step at a time.

    Examples:
      crib learn
    """
    give_lesson(input_lines(), width())
    return DONE
