"""`crib learn`: learn the game from one deal, a step at a time."""

from crib_counter.display.output import DONE, width
from crib_counter.display.terminal import input_lines
from crib_counter.learn.lesson import give_lesson


def learn() -> int:
    give_lesson(input_lines(), width())
    return DONE
