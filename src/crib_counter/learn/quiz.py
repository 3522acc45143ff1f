"""Questions for a learner, each with its hint and with what a miss is told."""

from typing import NamedTuple

from crib_counter.cards import faces
from crib_counter.display.calls import spoken_card
from crib_counter.display.hand import hand_heading, item_rows, spoken_count, verdict_line
from crib_counter.display.lines import Line, indented, line
from crib_counter.display.output import ask, complain, show
from crib_counter.display.terminal import at_terminal
from crib_counter.disputes.verdicts import reason_lines
from crib_counter.files import Lines
from crib_counter.game.claims import Claim, points_meant
from crib_counter.learn.drill import Exercise
from crib_counter.notation.words import read_number, without
from crib_counter.scoring.show import HandScore
from crib_counter.text import listed, tidy

_SOUGHT = {
    "fifteen": "cards that add up to 15",
    "pair": "cards of the same rank",
    "run": "ranks in a row, in any order",
    "flush": "cards of one suit",
    "nobs": "the jack of the starter's suit",
    "thirty_one": "the highest count",
    "go": "the go",
    "last_card": "the last card",
}
HELP = 'Type a number, like 8 or eight. "hint" gives a clue, "skip" shows the answer, and q stops.'
_PADDING = ("it's", "its", "it", "is", "i", "have", "points", "point", "pts")


class QuizQuestion(NamedTuple):
    posed: list[Line]
    answer: int
    hint: str
    working: list[Line]
    exercise: Exercise | None = None  # None: its answer is some number other than points

    def is_right(self, said: int) -> bool:
        return (points_meant(said) if self.exercise else said) == self.answer


def points_question(exercise: Exercise) -> QuizQuestion:
    if isinstance(exercise, HandScore):
        items, points, known = exercise.items, exercise.total, ""
        posed = hand_heading(exercise)
        working = [*item_rows(exercise), *indented([line(spoken_count(exercise))])]
    else:
        *before, last = exercise
        items, points, known = last.items, last.points, f"The count is {last.count}. "
        laid = faces(each.card for each in before)
        posed = line(("quiet", "Play  "), laid, ("quiet", "    You lay  "), last.card.face)
        working = indented([line(f"{last.card.face}, {spoken_card(last.count, last.items)}")])
    sought = listed(dict.fromkeys(_SOUGHT[item.kind] for item in items))
    hint = f"Look for {sought}." if items else "Not everything that looks like points is."
    return QuizQuestion([posed], points, known + hint, working, exercise)


def reply_lines(question: QuizQuestion, said: int | None) -> list[Line]:
    """To an answer, or to None for a question that was skipped."""
    if said is None:
        return [line(f"It is {question.answer}.", style="strong"), *question.working]
    if question.is_right(said):
        return [line(f"Correct: it is {question.answer}.", style="good")]
    if question.exercise is None:
        return [line(f"It is {question.answer}, not {said}.", style="alert"), *question.working]
    claim = Claim(question.exercise, said)
    return [verdict_line(claim), *question.working, *reason_lines(claim)]


def read_answer(question: QuizQuestion, lines: Lines, enter_skips: bool = False) -> int | None:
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
