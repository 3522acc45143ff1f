"""The game in hand. Every change is saved before it is made, and can be taken back."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from datetime import datetime
from itertools import islice

from crib_counter.cards import Cards, faces
from crib_counter.errors import CribError, Illegal
from crib_counter.game.apply import counted_by
from crib_counter.game.doubts import Standing, standing_of
from crib_counter.game.due import count_ready, what_is_due
from crib_counter.game.entries import Show
from crib_counter.game.history import History
from crib_counter.game.state import Count, State, whose
from crib_counter.record.contents import Record
from crib_counter.replay.log import logged
from crib_counter.table.comments import Comment, moved
from crib_counter.table.position import Change, Held, Keyed, Position, Question, Request
from crib_counter.table.questions import who_laid_question
from crib_counter.table.side_questions import ReadCommand

MOST_OFFERED = 3  # with more possible hands than this, keying the cards is quicker than y and n


class Table:
    """A live game, with the function that saves it.

    A table is the one value that changes. All that it holds is frozen, and is replaced whole.
    """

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
        self.comments = moved(comments, record.history, record.history)
        self.at_terminal, self.clock, self._save = at_terminal, clock, save
        self.read_command = read_command
        # Each key's screen asks for these many times, so each is kept with what it was found from.
        self._standing = record.history, standing_of(record.history)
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
        """The game's own state. While a card is in doubt, it follows just one reading."""
        return self.history.state

    @property
    def keyed(self) -> Keyed:
        return self.position.keyed

    @property
    def held(self) -> Held:
        return self.position.held

    @property
    def by_keys(self) -> bool:
        return self.on_screen and self.record.by_keys

    @property
    def standing(self) -> Standing:
        """Where the game stands, as far as that is certain."""
        return self.standing_after(self.history)

    def standing_after(self, history: History) -> Standing:
        if self._standing[0] is not history:
            self._standing = history, standing_of(history)
        return self._standing[1]

    @property
    def shown(self) -> Standing:
        """The standing on the scoreboard. A question about points shows what it counts from."""
        question = self.position.question
        if not (question and question.counted_from):
            return self.standing
        state = replace(self.standing.state, pegs=question.counted_from)
        return self.standing._replace(state=state, most=state.scores)

    @property
    def possible_hands(self) -> list[list[int]]:
        """The hands that a doubt leaves possible for the player who counts next, as ranks.

        The hand of the game's own reading comes first. There are none unless a hand is due, and
        every reading has all of it laid.
        """
        readings = self.standing.readings
        what, seat = what_is_due(self.state, every_card=True)
        if what != "hand" or not readings:
            return []
        hands = [sorted(card.rank for card in self.state.deal.known_hand(seat))]
        for reading in readings:
            hand = reading.hand(seat)
            if hand not in hands and hand not in self.keyed.rejected:
                hands.append(hand)
        is_whole = all(len(hand) == self.state.rules.variant.kept for hand in hands)
        return hands if is_whole else []

    @property
    def hand_is_in_doubt(self) -> bool:
        return len(self.possible_hands) > 1

    @property
    def question(self) -> Question | None:
        """The question that a request has stopped at, or else one that the show waits for."""
        if self.position.question:
            return self.position.question
        if self.at_terminal and self.standing.readings and self.keyed.selected is None:
            return self._question_at_the_show()
        return None

    def _question_at_the_show(self) -> Question | None:
        state, readings, hands = self.state, self.standing.readings, self.possible_hands
        what, seat = what_is_due(state, every_card=True)
        if what not in ("hand", "crib"):
            return None
        if not hands:  # which cards are still to be keyed depends on who laid what
            return who_laid_question(readings)
        if self.keyed.cards or not 1 < len(hands) <= MOST_OFFERED:
            return None
        offered = state.deal.known_hand(seat)
        prompt = f"Is {whose(state, seat)} {faces(offered)}"
        how = "A go may have gone unsaid. Press y or n, or enter the hand's cards."
        return Question("hand", prompt, how, Request(Show(cards=offered)))

    @property
    def ready_to_peg(self) -> Show | None:
        """The count that Enter would peg, once all its cards are known."""
        if self.hand_is_in_doubt and not self.keyed.cards:
            return None
        return count_ready(self.state, self.keyed.cards)

    @property
    def count_in_view(self) -> Count | None:
        """The score of the hand or crib that Enter would peg, unless it would be refused."""
        if self._count[0] is not self.position:
            show = self.ready_to_peg
            self._count = self.position, self._counted(show) if show else None
        return self._count[1]

    def _counted(self, show: Show) -> Count | None:
        """Return a count's score, if any reading of the play allows its cards."""
        state = self.state
        if show.cards and not show.crib:
            ranks, seat = sorted(card.rank for card in show.cards), state.next_count[0]
            allowing = [each.play for each in self.standing.readings if each.hand(seat) == ranks]
            if allowing:
                state = replace(state, deal=replace(state.deal, play=allowing[0]))
        try:
            return counted_by(show, state)
        except CribError:
            return None

    @property
    def asks_nobs(self) -> bool:
        """Whether the hand or crib in view lacks only an answer on nobs, so that y or n pegs it."""
        count, due = self.count_in_view, what_is_due(self.state, every_card=True)
        if due.what == "card" or (self.state.rules.claims_count and not self.keyed.digits):
            return False
        return bool(count and count.score and count.score.nobs_possible)

    def as_at(self, position: Position) -> "Table":
        """Return a copy of the table at another position. The copy must only be read."""
        table = copy(self)
        table.position = position
        return table

    def keep_by_keys(self, by_keys: bool) -> None:
        """Save whether the game is kept at one key a card, and forget any cards half keyed."""
        self._keep(self.record._replace(by_keys=by_keys))
        self.set_keyed(Keyed())

    def set_keyed(self, keyed: Keyed) -> None:
        self.position = self.position._replace(keyed=keyed)

    def set_held(self, held: Held) -> None:
        self.position = self.position._replace(held=held)

    def key_again(self, cards: Cards) -> None:
        """Hold the keys of some cards that have lost their place, ahead of any others held."""
        if cards:
            keys = "".join(str(card)[0].lower() for card in cards)
            self.set_held(Held(keys + self.held.keys))

    def ask(self, question: Question) -> None:
        keyed = self.keyed._replace(digits="")
        self.position = self.position._replace(question=question, keyed=keyed)

    def drop_question(self) -> None:
        """Forget the open question, and any cards that were keyed for a count."""
        keyed = Keyed(rejected=self.keyed.rejected)
        self.position = self.position._replace(question=None, keyed=keyed)

    def change(self, history: History, text: str) -> None:
        """Make this history the game. `text` is what undo will call the change."""
        done = self.position.done.then(Change(text, self.history))
        self.move_to(Position(history, done, held=self.held))

    def move_to(self, position: Position) -> None:
        """Go to a position. It is saved first, so if that fails, nothing has changed."""
        history = position.history
        comments = moved(self.comments, self.history, history)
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
