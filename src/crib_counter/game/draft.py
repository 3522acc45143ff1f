"""A deal as a value that can be edited, and then scored again.

Its entries are taken apart into pieces: one for each card or go, and one for any other entry. Every
correction changes the pieces, and `rescored` makes them a history again.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from crib_counter.cards import Card, Cards
from crib_counter.errors import CribError
from crib_counter.game.apply import Step, counted_by
from crib_counter.game.due import deal_in_view
from crib_counter.game.entries import Cut, Entry, Lay, Show
from crib_counter.game.events import Counted
from crib_counter.game.history import History
from crib_counter.game.readings import Reading, readings_of
from crib_counter.game.refusals import NoLongerFits
from crib_counter.scoring.play import Move


class Piece(NamedTuple):
    """One card or go of the play, or one whole entry of any other kind."""

    what: Move | Entry
    number: int  # of the entry that it came from
    is_open: bool = False  # whether it is left to crib to say who laid it

    @property
    def card(self) -> Card | None:
        card = self.what.what if isinstance(self.what, Move) else None
        return card if isinstance(card, Card) else None


class Draft(NamedTuple):
    """The pieces that are to take the place of a history's entries from `first` up to `end`."""

    history: History
    first: int
    end: int
    pieces: tuple[Piece, ...]

    @property
    def cards(self) -> list[int]:
        """The places among the pieces of the play's cards."""
        return [at for at, piece in enumerate(self.pieces) if piece.card]

    @property
    def hands(self) -> list[Show]:
        """The hands that have been counted, in order."""
        return [p.what for p in self.pieces if isinstance(p.what, Show) and not p.what.crib]

    @property
    def has_claims(self) -> bool:
        """Whether a player claimed points for any card of the play."""
        return any(isinstance(p.what, Move) and p.what.claim is not None for p in self.pieces)

    def spliced(self, start: int, stop: int, *pieces: Piece) -> "Draft":
        """Return the draft with these pieces in the place of those from `start` up to `stop`."""
        return self._replace(pieces=(*self.pieces[:start], *pieces, *self.pieces[stop:]))

    def plus(self, entry: Entry, is_open: bool = False) -> "Draft":
        """Return the draft with a new entry at its end."""
        number = max([self.end - 1, *(piece.number for piece in self.pieces)]) + 1
        new = (piece._replace(is_open=is_open) for piece in pieces_of(entry, number))
        return self._replace(pieces=(*self.pieces, *new))

    def opened(self) -> "Draft":
        """Return the draft with every card open to doubt, unless its player was named."""
        return self._replace(pieces=tuple(piece._replace(is_open=True) for piece in self.pieces))


def draft_of(history: History, number: int | None = None) -> Draft:
    """Return the deal that holds entry `number`, or else the one that the next entry will be in."""
    if number is None:
        end = len(history.steps) + 1
        first = _first_of_deal(history, end)
    else:
        later = history.since(number)
        end = number + _length_of_deal(later)
        first = number if later and _is_second_cut(later[0]) else _first_of_deal(history, number)
    steps = enumerate(history.since(first)[: end - first], first)
    pieces = tuple(piece for at, step in steps for piece in pieces_of(step.entry, at))
    return Draft(history, first, end, pieces)


def _is_second_cut(step: Step) -> bool:
    """Return whether a step is a cut that began a deal, and so belongs to that deal."""
    return step.begins_deal and isinstance(step.entry, Cut)


def _ends_its_deal(step: Step) -> bool:
    """Return whether a step, such as a crib, is the last of its deal."""
    return step.begins_deal and not isinstance(step.entry, Cut)


def _first_of_deal(history: History, number: int) -> int:
    """Return the number of the entry that began the deal which was in hand before `number`."""
    first = number
    for step in reversed(history.steps.first(number - 1)):
        if _ends_its_deal(step):
            break
        first -= 1
        if _is_second_cut(step):
            break
    return first


def _length_of_deal(steps: list[Step]) -> int:
    """Return how many of these steps belong to the same deal as the first of them."""
    for at, step in enumerate(steps):
        if at > 0 and _is_second_cut(step):
            return at
        if _ends_its_deal(step):
            return at + 1
    return len(steps)


def draft_in_view(history: History) -> Draft:
    """Return the deal whose cards are shown, which may be the one that has just ended."""
    number, draft = deal_in_view(history.state).number, draft_of(history)
    while draft.first > 1 and _deal_after(history, draft.first - 1) > number:
        draft = draft_of(history, draft.first - 1)
    return draft


def _deal_after(history: History, number: int) -> int:
    return history.steps.first(number).last.state.deal.number


def pieces_of(entry: Entry, number: int) -> list[Piece]:
    """Take an entry apart. The gos that crib guessed are left out, to be worked out again."""
    if not isinstance(entry, Lay):
        return [Piece(entry, number)]
    pieces = [Piece(move, number, entry.guess) for move in entry.moves]
    guessed = takewhile(lambda piece: piece.is_open and not piece.card, pieces)
    return pieces[len(list(guessed)) :]


def likeliest(draft: Draft) -> list[Reading]:
    """Return the likeliest readings of a draft's play. Each card after an open one is open too."""
    before = tuple(takewhile(lambda piece: not isinstance(piece.what, Move), draft.pieces))
    state = rescored(draft._replace(pieces=before, end=len(draft.history.steps) + 1)).state
    told, is_open = [], False
    for piece in draft.pieces:
        if isinstance(piece.what, Move):
            is_open = is_open or piece.is_open
            told.append((piece.what, is_open))
    shown = zip(state.uncounted, draft.hands, strict=False)
    return readings_of(state.deal.play, told, {seat: s.cards for seat, s in shown if s.cards})


def spare_cards(draft: Draft, reading: Reading) -> Cards:
    """Return the cards that come after the end of the play."""
    return tuple(piece.card for piece in draft.pieces if piece.card)[len(reading.play.laid) :]


def rescored(
    draft: Draft,
    readings: Sequence[Reading] = (),
    count: Callable[[History, Show], History] | None = None,
    exact: bool = False,
) -> History:
    """Return the history with a draft's deal scored again, by the first of the readings.

    `count` may complete each hand or crib that is scored afresh. Whatever follows a win is dropped,
    unless the result must be `exact`: then an entry that no longer fits is refused.
    """
    old = draft.history
    new = History(old.start, old.steps.first(draft.first - 1))
    steps = dict(enumerate(old.since(draft.first), draft.first))
    states = {draft.first: new.state} | {at + 1: step.state for at, step in steps.items()}
    for number, entry in _entries(draft, readings):
        was = steps.get(number)
        if new.state.winner is not None and not exact:
            return new
        if was and was.entry == entry and new.state is states[number]:
            new = History(old.start, new.steps.then(was))
        elif count and isinstance(entry, Show):
            new = count(new, _without_stale_nobs(entry, was, new))
        elif was and was.entry == entry:
            try:
                new = new.again(was)
            except CribError as error:
                raise NoLongerFits(number, error) if exact else error from None
        else:
            new = new.then(entry)
    if new.state.winner is not None and not exact:
        return new
    return new.followed_by(old.since(draft.end), draft.end)


def _entries(draft: Draft, readings: Sequence[Reading]) -> Iterable[tuple[int, Entry]]:
    """Return a draft's pieces joined into entries, each with its old number.

    A card whose player was guessed begins an entry of its own.
    """
    made = readings[0].made if readings else ()
    guessed = {at for reading in readings for at in reading.guessed}
    entries: list[tuple[int, Entry]] = []
    at = 0  # the place of the next piece among the play's cards and gos
    for what, number, _ in draft.pieces:
        if not isinstance(what, Move):
            entries.append((number, what))
            continue
        moves = made[at] if at < len(made) else (what,)
        is_guess = at in guessed
        at += 1
        last_number, last = entries[-1] if entries else (None, None)
        if isinstance(last, Lay) and last_number == number and not is_guess:
            entries[-1] = number, replace(last, moves=last.moves + moves)
        elif moves:
            entries.append((number, Lay(moves, is_guess)))
    return entries


def _without_stale_nobs(show: Show, was: Step | None, history: History) -> Show:
    """Return a hand or crib to count again. If its cards changed, the answer on nobs is dropped."""
    unsaid = replace(show, words=show.words._replace(nobs=None))
    now = counted_by(unsaid, history.state)
    before = [e.counted.score for e in (was.events if was else ()) if isinstance(e, Counted)]
    if not (before and before[-1] and now and now.score):
        return show
    same_hand = sorted(before[-1].hand) == sorted(now.score.hand)
    return show if same_hand and before[-1].starter == now.score.starter else unsaid
