"""A game's past: its entries in order, each with the state that it led to."""

from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice, pairwise, takewhile

from crib_counter.errors import CribError
from crib_counter.game.apply import PegMoves, Step, apply
from crib_counter.game.chain import Chain
from crib_counter.game.entries import Entry, Rematch
from crib_counter.game.refusals import NoLongerFits, NoSuchEntry
from crib_counter.game.state import State, new_game
from crib_counter.rules import Rules


@dataclass(frozen=True, slots=True)
class History:
    """The state at the start, and every step since. It may run over several games of a match."""

    start: State
    steps: Chain[Step]

    @classmethod
    def begin(cls, rules: Rules, date: datetime | None = None) -> "History":
        return cls(new_game(rules.checked(), date, rules.first_dealer), Chain())

    @property
    def state(self) -> State:
        return self.steps.last.state if self.steps else self.start

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def games(self) -> list[State]:
        """The last state of each game: how it ended, or how it now stands."""
        states = pairwise((self.start, *(step.state for step in self.steps)))
        return [*(state for state, then in states if then.number != state.number), self.state]

    def then(self, entry: Entry, recorded: PegMoves | None = None) -> "History":
        """Return the history with one more entry applied."""
        return History(self.start, self.steps.then(apply(self.state, entry, recorded)))

    def before(self, number: int) -> "History":
        """Return the history as it stood before entry `number`, counting from 1."""
        if not 1 <= number <= len(self.steps):
            raise NoSuchEntry(number, len(self.steps))
        return History(self.start, self.steps.first(number - 1))

    def since(self, number: int) -> list[Step]:
        """Return the steps from entry `number` on."""
        return list(islice(reversed(self.steps), max(0, len(self.steps) - number + 1)))[::-1]

    @property
    def deal_began(self) -> int:
        """The number that this deal's first entry has, or will have."""
        within = takewhile(lambda step: not step.begins_deal, reversed(self.steps))
        return len(self.steps) - sum(1 for _ in within) + 1

    def again(self, step: Step) -> "History":
        """Return the history with an old step's entry applied afresh."""
        return History(self.start, self.steps.then(_applied_again(step, self.state)))

    def followed_by(self, old_steps: list[Step], number: int) -> "History":
        """Return the history with these steps applied again. The first had this number.

        A later game that begins just as it did before must also go as it did, so only its tally of
        the match is changed.
        """
        steps, state = self.steps, self.state
        same_game = False
        for later, step in enumerate(old_steps, number):
            if not same_game or isinstance(step.entry, Rematch):
                try:
                    old, step = step, _applied_again(step, state)
                except CribError as error:
                    raise NoLongerFits(later, error) from error
                same_game = isinstance(step.entry, Rematch) and _retallied(old, step.state) == step
            else:
                step = _retallied(step, state)
            steps, state = steps.then(step), step.state
        return History(self.start, steps)


def _applied_again(old: Step, state: State) -> Step:
    """Apply an old step's entry to a new state, keeping points that overruled its cards."""
    step = apply(state, old.entry)
    return apply(state, old.entry, old.points) if step.points == old.overruled else step


def _retallied(step: Step, like: State) -> Step:
    """Return the step with the match's tally taken from another state."""
    if step.state.match == like.match:
        return step
    return replace(step, state=replace(step.state, match=like.match))
