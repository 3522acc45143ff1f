"""The game in hand. Every change is saved before it is made, and can be taken back."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from itertools import islice
from typing import Literal, NamedTuple

from crib_counter.cards import Card, Cards
from crib_counter.display.lines import Line
from crib_counter.display.output import Report
from crib_counter.errors import Illegal
from crib_counter.game.apply import Step
from crib_counter.game.chain import Chain
from crib_counter.game.entries import WORKED_OUT, Entry
from crib_counter.game.history import History
from crib_counter.game.state import State
from crib_counter.record.contents import Record
from crib_counter.record.grammar import write_entry, write_points
from crib_counter.scoring.play import Laid

Answers = tuple[int, ...]  # 1 for yes, 0 for no, or a number of points
# "claim" and "points" take a number, and the rest y or n. Another line may replace a "slip".
QuestionKind = Literal["fact", "nobs", "slip", "claim", "points"]
ChangeKind = Literal["replace", "insert", "remove", "give", "pass the deal"]

# Given a name such as "count" and the rest of a line, this reads the flags as a shell command.
ReadCommand = Callable[[str, str], partial[Report]]


class Reply(NamedTuple):
    """What the table says back. A page is read from its top, and the log from its end."""

    lines: list[Line]
    kind: Literal["said", "refused", "page", "log", "board", "quit"] = "said"
    bell: bool = False


class Call(NamedTuple):
    """A claim on a line of its own, such as "claim 2"."""

    points: int


class CardChange(NamedTuple):
    """A change to one of the cards in view, which is given by its place among them."""

    kind: ChangeKind
    at: int
    card: Card | None = None


class CatchUp:
    """A wish to leave out the rest of this deal's play, and to give its points instead."""


class Request(NamedTuple):
    """What the players asked for, before any doubt about it is settled."""

    entry: Entry | Call | CardChange | CatchUp
    how: Literal["worded", "bare", "short"] = "worded"  # "bob 4" is bare, and "b4" is short
    replaces: int | None = None  # the entry's number, for `fix`


class Question(NamedTuple):
    """A question that is open. It is a plain value, so that Backspace can return to it."""

    kind: QuestionKind
    prompt: str
    subject: str
    details: Sequence[str]
    request: Request
    answers: Answers  # to the questions before this one

    @property
    def takes_a_number(self) -> bool:
        return self.kind in ("claim", "points")


class Keyed(NamedTuple):
    """The keys that have been pressed, but aren't yet an entry."""

    cards: Cards = ()  # of a hand or the crib
    digits: str = ""  # of an answer, or the 1 of a 10
    waiting: str = ""  # keys that will act once the open question is answered
    selected: int | None = None  # a place among the cards in view
    inserting: bool = False  # whether the next card goes before the selected one


class Change(NamedTuple):
    """One step of undo or redo: what to call it, and the history that it leads to."""

    text: str
    history: History


class Position(NamedTuple):
    """All that a key or a line can change."""

    history: History
    done: Chain[Change] = Chain()
    undone: Chain[Change] = Chain()
    question: Question | None = None
    keyed: Keyed = Keyed()


class Comment(NamedTuple):
    """One of the players' comments, which stands above an entry and moves with it."""

    after: int  # how many entries come before it
    text: str
    attached: bool = False  # typed on its entry's line, and so taken back with it
    entry: Entry | None = None
    hidden: bool = False  # while the entry that it is attached to is out of the game


class Table:
    """A live game, with the function that saves it."""

    def __init__(
        self,
        record: Record,
        save: Callable[[Record], None],
        at_terminal: bool = False,
        clock: Callable[[], datetime | None] = lambda: None,
    ) -> None:
        self.position, self.record = Position(record.history), record  # the record as last saved
        comments = tuple(Comment(*each) for each in record.comments)
        self.comments = tuple(_followed(comments, record.history, record.history))
        self.at_terminal, self.clock, self._save = at_terminal, clock, save
        self.read_command: ReadCommand  # set by whoever has the command line's flags
        self.width = 80
        self.on_screen = False  # only there can a key act without Enter
        # A slow page calls this with what it is doing, how much is done, and of how much.
        self.working: Callable[[str, int, int], None] = lambda label, done, total: None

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
    def keyed(self) -> Keyed:
        return self.position.keyed

    @property
    def by_keys(self) -> bool:
        return self.on_screen and self.record.by_keys

    def keep_by_keys(self, by_keys: bool) -> None:
        self._keep(self.record._replace(by_keys=by_keys))
        self.hold(Keyed())

    def hold(self, keyed: Keyed) -> None:
        self.position = self.position._replace(keyed=keyed)

    def ask(self, question: Question) -> None:
        keyed = self.keyed._replace(digits="")
        self.position = self.position._replace(question=question, keyed=keyed)

    def drop_question(self) -> None:
        """Forget the open question, and any keys that are being held."""
        self.position = self.position._replace(question=None, keyed=Keyed())

    def change(self, history: History, text: str) -> None:
        """Make this history the game. `text` is what undo will call the change."""
        self.move_to(Position(history, self.position.done.then(Change(text, self.history))))

    def move_to(self, position: Position) -> None:
        """Go to a position. It is saved first, so if that fails, nothing has changed."""
        history = position.history
        comments = tuple(_followed(self.comments, self.history, history))
        written = tuple((each.after, each.text) for each in comments if not each.hidden)
        if history is not self.history or written != self.record.comments:
            self._keep(self.record._replace(history=history, comments=written))
        self.position, self.comments = position, comments

    def _keep(self, record: Record) -> None:
        self._save(record)
        self.record = record

    def pasts(self) -> Iterator[Change]:
        """Yield what each undo in turn would take back: this sitting's changes, then entries."""
        history = self.history
        for change in reversed(self.position.done):
            history = change.history
            yield change
        while history.steps:
            text, history = logged(history.steps.last), history.before(len(history.steps))
            yield Change(text, history)

    def undo(self, times: int = 1) -> list[str]:
        """Take back some changes, and return what they were."""
        history, done, undone, *_ = self.position
        changes = list(islice(self.pasts(), times))
        if not changes:
            raise Illegal("There is nothing to undo: the game has no entries yet.")
        if len(changes) < times:
            raise Illegal(f"Only {len(changes)} of the entries can be undone. Ask for fewer.")
        for change in changes:
            undone, history = undone.then(Change(change.text, history)), change.history
        self.move_to(Position(history, done.first(max(0, len(done) - times)), undone))
        return [change.text for change in changes]

    def redo(self) -> str:
        """Put back the last change that was undone, and return what it was."""
        history, done, undone, *_ = self.position
        if not undone:
            raise Illegal("There is nothing to redo: it only puts back what undo has just taken.")
        text, redone = undone.last
        self.move_to(
            Position(redone, done.then(Change(text, history)), undone.first(len(undone) - 1))
        )
        return text


def _followed(comments: tuple[Comment, ...], old: History, new: History) -> Iterator[Comment]:
    """Yield the comments in their new places. Each follows its entry, or whatever replaced it."""
    entries = [step.entry for step in new.steps] if comments else []
    places = {id(entry): at for at, entry in enumerate(entries)}
    earlier = {id(step.entry) for step in old.steps} if comments else set()
    for after, text, attached, entry, _ in comments:
        after = places.get(id(entry), min(after, len(entries)))
        there = entries[after] if after < len(entries) else None
        replaced = there and id(entry) in earlier and id(there) not in earlier
        if entry is None or replaced:
            entry = there
        yield Comment(after, text, attached, entry, hidden=attached and entry is not there)


def logged(step: Step) -> str:
    """Return an entry as it could be typed again, with whose card it was and what it pegged."""
    players = step.state.rules.players
    text = write_entry(step.entry, players)
    laid = [event for event in step.events if isinstance(event, Laid)]
    asides = [f"{laid[0].player}, {laid[0].count}"] if len(laid) == 1 else []
    if step.points and isinstance(step.entry, WORKED_OUT):
        asides.append(write_points(step.points, players))
    return f"{text}  ({'; '.join(asides)})" if asides else text
