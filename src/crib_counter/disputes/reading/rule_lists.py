"""An ordered list of named rules, in which the first rule that applies gives the answer."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

_Subject = TypeVar("_Subject")
_Answer = TypeVar("_Answer")


class NamedRule(NamedTuple, Generic[_Subject, _Answer]):
    """One rule. Its name is the name of the function `applies`."""

    applies: Callable[[_Subject], bool]
    answer: _Answer
    example: str  # a question that this rule decides, with the word in point between stars


class RuleList(Generic[_Subject, _Answer]):
    """Rules in the order in which they are written. The tests run every rule's example."""

    def __init__(self, otherwise: _Answer) -> None:
        self.rules: list[NamedRule[_Subject, _Answer]] = []
        self.otherwise = otherwise

    def rule(
        self, answer: _Answer, example: str
    ) -> Callable[[Callable[[_Subject], bool]], Callable[[_Subject], bool]]:
        """Return a decorator that adds its function to the end of the list."""

        def add(applies: Callable[[_Subject], bool]) -> Callable[[_Subject], bool]:
            self.rules.append(NamedRule(applies, answer, example))
            return applies

        return add

    def answer_for(self, subject: _Subject) -> _Answer:
        for rule in self.rules:
            if rule.applies(subject):
                return rule.answer
        return self.otherwise
