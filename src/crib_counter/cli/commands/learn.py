"""crib learn."""

from contextlib import suppress

from crib_counter.display.lines import BLANK, line
from crib_counter.display.output import DONE, show, width
from crib_counter.display.terminal import input_lines
from crib_counter.learn.lesson import ending_lines, screens
from crib_counter.learn.quiz import read_answer, reply_lines

GROUP = "Learn and improve"

_OPENING = 'Answer with a number, or press Enter to be told. "hint" helps, and q stops.'
_NEXT = (("Practise counting", "crib drill"), ("Play, with real cards", "crib game Ann Bob"))


def learn() -> int:
    """Learn the game from one deal, a step at a time.

    \b
    Examples:
      crib learn
    """
    lines, lesson = input_lines(), screens(width())
    show([line(_OPENING, style="quiet")])
    with suppress(KeyboardInterrupt, EOFError):
        for number, screen in enumerate(lesson, 1):
            place = ("quiet", f"  {number} of {len(lesson)}")
            show([BLANK, line(("strong", screen.title), place), *screen.told])
            for question in screen.questions:
                show([BLANK, *question.posed])
                show(reply_lines(question, read_answer(question, lines, enter_skips=True)))
        show([BLANK, *ending_lines(width())])
    show([BLANK, *(line(f"{job}: ", ("strong", command)) for job, command in _NEXT)])
    return DONE
