"""The game in hand. Every change is saved before it is made, and can be taken back."""

from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import islice
from typing import Literal, NamedTuple

from crib_counter.cards import Cards
from crib_counter.display.lines import Line
from crib_counter.errors import Illegal
from crib_counter.game.chain import Chain
from crib_counter.game.history import History
from crib_counter.game.state import State
from crib_counter.record.contents import Record
from crib_counter.table.log import logged
from crib_counter.table.questions import Question


class Reply(NamedTuple):
    lines: list[Line]
    # A page is read from its top, and the log from its end.
    kind: Literal["said", "refused", "page", "log", "board", "quit"] = "said"


class Change(NamedTuple):
    """One line's worth of change, and the history on its other side."""

    text: str
    history: History


class Keyed(NamedTuple):
    """Keys that are not yet an entry."""

    cards: Cards = ()  # of a crib, or of a hand that wasn't all laid
    digits: str = ""  # of a claim, or the 1 of a 10


class Position(NamedTuple):
    history: History
    done: Chain[Change] = Chain()
    undone: Chain[Change] = Chain()
    question: Question | None = None
    keyed: Keyed = Keyed()


class Table:
    def __init__(
        self,
        record: Record,
        save: Callable[[Record], None],
        at_terminal: bool = False,
        clock: Callable[[], datetime | None] = lambda: None,
    ) -> None:
        self.position = Position(record.history)
        self.comments = record.comments
        self.at_terminal, self.clock = at_terminal, clock
        self.width = 80
        self.on_screen = False  # only there can a key act without Enter
        # A slow page calls this with what it is doing, how much is done, and of how much.
        self.working: Callable[[str, int, int], None] = lambda label, done, total: None
        self._saved, self._save = record, save

    @property
    def history(self) -> History:
        return self.position.history

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def question(self) -> Question | None:
        return self.position.question

    @property
    def record(self) -> Record:
        """As it was last saved."""
        return self._saved

    @property
    def by_keys(self) -> bool:
        return self.on_screen and self._saved.by_keys

    def keep_by_keys(self, by_keys: bool) -> None:
        self._keep(self._saved._replace(by_keys=by_keys))
        self.position = self.position._replace(keyed=Keyed())

    def move_to(self, position: Position) -> None:
        """Save first: if that fails, the table stays where the file is."""
        saved = self._saved
        if position.history is not saved.history or self.comments is not saved.comments:
            self._keep(saved._replace(history=position.history, comments=self.comments))
        self.position = position

    def _keep(self, record: Record) -> None:
        self._save(record)
        self._saved = record

    def ask(self, question: Question | None) -> None:
        self.move_to(self.position._replace(question=question))

    def change(self, history: History, text: str) -> None:
        self.move_to(Position(history, self.position.done.then(Change(text, self.history))))

    def pasts(self) -> Iterator[Change]:
        """What each `undo` in turn would take back: this sitting's changes, and then entries."""
        history = self.history
        for change in reversed(self.position.done):
            history = change.history
            yield change
        while history.steps:
            text, history = logged(history.steps.last), history.before(len(history.steps))
            yield Change(text, history)

    def undo(self, times: int = 1) -> list[str]:
        """What was taken back."""
        history, done, undone, *_ = self.position
        changes = list(islice(self.pasts(), times))
        if not changes:
            raise Illegal("There is nothing to undo: the game has no entries yet.")
        if len(changes) < times:
            raise Illegal(f"Only {len(changes)} can be undone. Nothing is changed: ask for fewer.")
        for change in changes:
            undone, history = undone.then(Change(change.text, history)), change.history
        self.move_to(Position(history, done.first(max(0, len(done) - times)), undone))
        return [change.text for change in changes]

    def redo(self) -> str:
        history, done, undone, *_ = self.position
        if not undone:
            raise Illegal("There is nothing to redo: it only puts back what undo has just taken.")
        text, redone = undone.last
        self.move_to(
            Position(redone, done.then(Change(text, history)), undone.first(len(undone) - 1))
        )
        return text
