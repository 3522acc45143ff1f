"""What a terminal is asked before an entry is taken, where a point hangs on the answer.

The entry is settled from its start each time, with the answers so far. It stops at the first
question that has none, so nothing is taken until all are answered.
"""

from dataclasses import replace
from typing import Literal, NamedTuple

from crib_counter.game.apply import apply
from crib_counter.game.entries import Entry, Show
from crib_counter.game.events import Counted
from crib_counter.game.history import History
from crib_counter.game.state import Count, State
from crib_counter.render.hand import hand_cards
from crib_counter.wording.game import whose

Answers = tuple[int, ...]  # 1 for yes, 0 for no, or the points claimed


class Question(NamedTuple):
    about: Literal["claim", "nobs"]
    prompt: str
    subject: str
    entry: Entry
    answers: Answers  # to the questions before this one


class _Unanswered(Exception):
    pass


def settle(history: History, entry: Entry, answers: Answers = ()) -> History | Question:
    try:
        return _Asker(entry, answers).settled(history)
    except _Unanswered as open_:
        question: Question = open_.args[0]
        return question


class _Asker:
    def __init__(self, entry: Entry, answers: Answers) -> None:
        self._entry, self._answers, self._left = entry, answers, iter(answers)

    def ask(self, about: Literal["claim", "nobs"], prompt: str, subject: str) -> int:
        answer = next(self._left, None)
        if answer is None:
            raise _Unanswered(Question(about, prompt, subject, self._entry, self._answers))
        return answer

    def settled(self, history: History) -> History:
        entry, state = self._entry, history.state
        if not isinstance(entry, Show):
            return history.then(entry)
        apply(state, entry)  # so that what will be refused is refused before anything is asked
        if entry.crib and state.deal.starter and state.known_uncounted == list(state.uncounted):
            for _ in state.uncounted:
                history = history.then(self._show(Show(), history.state))
                if history.state.winner is not None:
                    return history
        return history.then(self._show(entry, history.state))

    def _show(self, entry: Show, state: State) -> Show:
        count = _count_of(entry, state)
        if not (count and count.score):
            return entry
        subject = f"{whose(state, count.seat, count.crib)}: {hand_cards(count.score)}"
        if state.rules.claims_count and entry.claim is None:
            entry = replace(entry, claim=self.ask("claim", "claim?", subject))
            count = _count_of(entry, state) or count
        if count.score and count.score.nobs_possible and count.points == count.score.total:
            nobs = bool(self.ask("nobs", "nobs? (y/n)", subject))
            entry = replace(entry, words=entry.words._replace(nobs=nobs))
        return entry


def _count_of(entry: Show, state: State) -> Count | None:
    """None where the game would be won before this count."""
    counts = [event.counted for event in apply(state, entry).events if isinstance(event, Counted)]
    return counts[-1] if counts and counts[-1].crib == entry.crib else None
