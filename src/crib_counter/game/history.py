"""A game's entries in order, each with the state that it led to."""

from dataclasses import dataclass, replace
from datetime import datetime

from crib_counter.errors import CribError, Illegal
from crib_counter.game.apply import Step, apply
from crib_counter.game.entries import Entry
from crib_counter.game.state import State, new_game
from crib_counter.rules import Rules


class NoLongerFits(Illegal):
    """A change to one entry would leave a later one refused."""

    def __init__(self, number: int, cause: CribError) -> None:
        super().__init__(str(cause))
        self.number = number


@dataclass(frozen=True, slots=True)
class History:
    start: State
    steps: tuple[Step, ...] = ()

    @classmethod
    def begin(cls, rules: Rules, date: datetime | None = None) -> "History":
        return cls(new_game(rules.checked(), date, rules.first_dealer))

    @property
    def state(self) -> State:
        return self.steps[-1].state if self.steps else self.start

    @property
    def rules(self) -> Rules:
        return self.start.rules

    def then(self, entry: Entry) -> "History":
        return replace(self, steps=(*self.steps, apply(self.state, entry)))

    def before(self, number: int) -> "History":
        """The game as it stood before entry `number`, counting from 1."""
        if not 1 <= number <= len(self.steps):
            known = f"they run from 1 to {len(self.steps)}" if self.steps else "there are none yet"
            raise Illegal(f"There is no entry {number}: {known}. Type log to see them.")
        return replace(self, steps=self.steps[: number - 1])

    def rewritten(self, number: int, entry: Entry | None) -> "History":
        """With entry `number` replaced, or dropped, and all that follow applied again."""
        history = self.before(number)
        if entry is not None:
            history = history.then(entry)
        steps, state = list(history.steps), history.state
        for later, old in enumerate(self.steps[number:], number + 1):
            try:
                step = apply(state, old.entry)
                if step.points == old.overruled:
                    step = apply(state, old.entry, old.points)
            except CribError as error:
                raise NoLongerFits(later, error) from error
            steps.append(step)
            state = step.state
        return replace(self, steps=tuple(steps))
