"""The game in hand. Every change is saved before it is made, and can be taken back."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from datetime import datetime
from itertools import islice
from typing import Literal, NamedTuple

from crib_counter.cards import Card, Cards, faces
from crib_counter.display.lines import Line
from crib_counter.errors import CribError, Illegal
from crib_counter.game.apply import counted_by
from crib_counter.game.chain import Chain
from crib_counter.game.draft import doubt_in
from crib_counter.game.draft_edits import CardEdit
from crib_counter.game.due import count_ready, what_is_due
from crib_counter.game.entries import Entry, Show
from crib_counter.game.history import History
from crib_counter.game.readings import Reading, doubtful_places
from crib_counter.game.state import Count, State, whose
from crib_counter.record.contents import Record
from crib_counter.replay.log import logged
from crib_counter.table.side_questions import ReadCommand

Answers = tuple[int, ...]  # 1 for yes, 0 for no, or a number of points
# "claim" and "points" take a number, and the rest y or n. Another line may replace the last two.
QuestionKind = Literal["fact", "nobs", "claim", "points", "slip", "hand"]
ChangeKind = CardEdit | Literal["flush", "pass the deal"]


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
    """A wish to give points in place of cards: for the rest of the play, or for a count."""


class Settle(NamedTuple):
    """An answer about who laid a card. `show` is pegged if the answer confirms a hand."""

    show: Show = Show()


class Request(NamedTuple):
    """What the players asked for, before any doubt about it is settled."""

    entry: Entry | Call | CardChange | CatchUp | Settle | None  # None drops an entry
    how: Literal["worded", "bare", "short", "key"] = "worded"  # "bob 4" is bare, and "b4" is short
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


class Unanswered(Exception):
    """A request has stopped at this question."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Ask:
    """A function that gives a request's answers in turn, and raises Unanswered after the last."""

    def __init__(self, request: Request, answers: Answers) -> None:
        self._request, self._answers, self._left = request, answers, iter(answers)

    def __call__(
        self, kind: QuestionKind, prompt: str, subject: str, details: Sequence[str] = ()
    ) -> int:
        answer = next(self._left, None)
        if answer is None:
            raise Unanswered(Question(kind, prompt, subject, details, self._request, self._answers))
        return answer


def whose_card(readings: Sequence[Reading]) -> Question:
    """Return the question about the earliest doubtful card."""
    *_, before, laid = readings[0].play.laid[: doubtful_places(readings)[0] + 1]
    name, card = laid.player, laid.card.face
    when = f"After the {before.card.face}, at {before.count}"
    how = f"{when}: press y if {name} laid the {card}, or n if {name} said go."
    return Question("fact", f"{name}'s {card}", how, (), Request(Settle()), ())


class Keyed(NamedTuple):
    """The keys that have been pressed, but aren't yet an entry."""

    cards: Cards = ()  # of a hand or the crib
    digits: str = ""  # of an answer, or the 1 of a 10
    waiting: str = ""  # keys that will act once the question is answered, or the count pegged
    selected: int | None = None  # a place among the cards in view
    inserting: bool = False  # whether the next card goes before the selected one
    rejected: tuple[list[int], ...] = ()  # the hands that were offered at the show, and denied

    def let_go(self) -> "Keyed":
        """Return the keys with no card selected."""
        plain = Keyed(self.cards, waiting=self.waiting, rejected=self.rejected)
        return self if self.selected is None else plain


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
        read_command: ReadCommand,
        at_terminal: bool = False,
        clock: Callable[[], datetime | None] = lambda: None,
    ) -> None:
        self.position, self.record = Position(record.history), record  # the record as last saved
        comments = tuple(Comment(*each) for each in record.comments)
        self.comments = tuple(_followed(comments, record.history, record.history))
        self.at_terminal, self.clock, self._save = at_terminal, clock, save
        self.read_command = read_command
        # Each key's screen asks for these many times, so each is kept with what it was found from.
        self._doubt: tuple[History | None, list[Reading]] = None, []
        self._count: tuple[Position | None, Count | None] = None, None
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
    def doubt(self) -> list[Reading]:
        """The readings that are left of this deal's play, or none if it isn't in doubt."""
        if self._doubt[0] is not self.history:
            self._doubt = self.history, doubt_in(self.history)
        readings, rejected = self._doubt[1], self.keyed.rejected
        if not rejected:
            return readings
        return [each for each in readings if each.hand(self.state.next_count[0]) not in rejected]

    @property
    def hands(self) -> list[list[int]]:
        """The hands that the next player to count may hold, if a doubt leaves more than one.

        The hand that is on the screen comes first.
        """
        what, seat = what_is_due(self.state, every_card=True)
        shown = sorted(card.rank for card in self.state.deal.known_hand(seat))
        hands = [shown]
        for hand in (each.hand(seat) for each in self.doubt if what == "hand"):
            hands += [] if hand in hands else [hand]
        return hands if hands[1:] and all(len(hand) == len(shown) for hand in hands) else []

    @property
    def question(self) -> Question | None:
        """The question that a request has stopped at, or else one that the show waits for."""
        if self.position.question or not (self.at_terminal and (doubt := self.doubt)):
            return self.position.question
        state, (what, seat) = self.state, what_is_due(self.state, every_card=True)
        if what not in ("hand", "crib") or self.keyed.selected is not None:
            return None
        if self.hands:
            asked = f"Is {whose(state, seat)} {faces(state.deal.known_hand(seat))}"
            why = "A go may have gone unsaid. Look at the hand, and press y or n."
            return Question("hand", asked, why, (), Request(Settle()), ())
        agreed = all(each.hand(seat) == doubt[0].hand(seat) for each in doubt)
        if not doubtful_places(doubt) or (agreed and state.deal.known_hand(seat)):
            return None
        return whose_card(doubt)

    @property
    def ready_to_peg(self) -> Show | None:
        """The count that Enter would peg, once all its cards are known."""
        return count_ready(self.state, self.keyed.cards)

    @property
    def count_in_view(self) -> Count | None:
        """The score of the hand or crib that Enter would peg, unless it would be refused."""
        if self._count[0] is not self.position:
            self._count, show = (self.position, None), self.ready_to_peg
            with suppress(CribError):
                self._count = self.position, counted_by(show, self.state) if show else None
        return self._count[1]

    @property
    def asks_nobs(self) -> bool:
        """Whether the hand or crib in view lacks only an answer on nobs, so that y or n pegs it."""
        count, due = self.count_in_view, what_is_due(self.state, every_card=True)
        if due.what == "card" or (self.state.rules.claims_count and not self.keyed.digits):
            return False
        return bool(count and count.score and count.score.nobs_possible)

    @property
    def keyed(self) -> Keyed:
        return self.position.keyed

    @property
    def by_keys(self) -> bool:
        return self.on_screen and self.record.by_keys

    def as_at(self, position: Position) -> "Table":
        """Return a copy of the table at another position. The copy must only be read."""
        table = copy(self)
        table.position = position
        return table

    def keep_by_keys(self, by_keys: bool) -> None:
        self._keep(self.record._replace(by_keys=by_keys))
        self.hold(Keyed())

    def hold(self, keyed: Keyed) -> None:
        self.position = self.position._replace(keyed=keyed)

    def wait(self, cards: Cards) -> None:
        """Have these cards keyed again, ahead of any keys that are waiting."""
        keys = "".join(str(card)[0].lower() for card in cards if self.state.winner is None)
        self.hold(self.keyed._replace(waiting=keys + self.keyed.waiting))

    def ask(self, question: Question) -> None:
        keyed = self.keyed._replace(digits="")
        self.position = self.position._replace(question=question, keyed=keyed)

    def drop_question(self) -> None:
        """Forget the open question, and any keys that are being held."""
        self.position = self.position._replace(question=None, keyed=Keyed())

    def change(self, history: History, text: str) -> None:
        """Make this history the game. `text` is what undo will call the change."""
        done = self.position.done.then(Change(text, self.history))
        self.move_to(Position(history, done, keyed=Keyed(waiting=self.keyed.waiting)))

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

    def _pasts(self) -> Iterator[Change]:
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
        changes = list(islice(self._pasts(), times))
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
