"""Questions for a learner, each with its hint and with what a miss is told."""

from typing import NamedTuple

from crib_counter.cards import faces
from crib_counter.coach.drills import Exercise
from crib_counter.referee.claims import Claim, points_meant
from crib_counter.render.disputes import reason_lines, verdict_line
from crib_counter.render.hand import hand_heading, item_rows
from crib_counter.render.lines import Line, indented, line
from crib_counter.scoring.show import HandScore
from crib_counter.text import listed
from crib_counter.wording.play import spoken_card
from crib_counter.wording.show import spoken_count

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


class Question(NamedTuple):
    posed: list[Line]
    answer: int
    hint: str
    working: list[Line]
    exercise: Exercise | None = None  # None: its answer is some number other than points

    def is_right(self, said: int) -> bool:
        return (points_meant(said) if self.exercise else said) == self.answer


def points_question(exercise: Exercise) -> Question:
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
    return Question([posed], points, known + hint, working, exercise)


def reply_lines(question: Question, said: int | None) -> list[Line]:
    """To an answer, or to None for a question that was skipped."""
    if said is None:
        return [line(f"It is {question.answer}.", style="strong"), *question.working]
    if question.is_right(said):
        return [line(f"Correct: it is {question.answer}.", style="good")]
    if question.exercise is None:
        return [line(f"It is {question.answer}, not {said}.", style="alert"), *question.working]
    claim = Claim(question.exercise, said)
    return [verdict_line(claim), *question.working, *reason_lines(claim)]
