"""How the table asks. A request is settled from its start each time, with the answers so far.

It stops at the first question that has no answer yet, so nothing is taken until all have one, and
an open question is a plain value that Backspace can return to.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from crib_counter.game.entries import Entry

Answers = tuple[int, ...]  # 1 for yes, 0 for no, or the points claimed
# A fact must be given. A slip's question is dropped if another line is typed.
QuestionKind = Literal["fact", "slip", "claim"]


class Call(NamedTuple):
    """`claim 2` on a line of its own."""

    points: int


class Request(NamedTuple):
    """An entry as it was asked for, before any doubt about it is settled."""

    entry: Entry | Call
    how: Literal["key", "bare", "worded"] = "worded"  # bare: a name and a number, and no more
    replaces: int | None = None  # the entry's number, for `fix`


class Question(NamedTuple):
    kind: QuestionKind
    prompt: str
    subject: str
    details: Sequence[str]
    request: Request
    answers: Answers  # to the questions before this one


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Ask:
    def __init__(self, request: Request, answers: Answers) -> None:
        self._request, self._answers, self._left = request, answers, iter(answers)

    def __call__(
        self, kind: QuestionKind, prompt: str, subject: str, details: Sequence[str] = ()
    ) -> int:
        answer = next(self._left, None)
        if answer is None:
            prompt += "?" if kind == "claim" else "? (y/n)"
            raise Unanswered(Question(kind, prompt, subject, details, self._request, self._answers))
        return answer
