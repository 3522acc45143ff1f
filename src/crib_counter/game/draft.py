"""A deal as a value that can be edited, and then scored again.

Its entries are taken apart into pieces: one for each card or go, and one for any other entry. Every
correction changes the pieces, and `rescored` makes them a history again.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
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
from crib_counter.game.readings import Reading, doubtful_places, readings_of
from crib_counter.game.refusals import NoLongerFits
from crib_counter.scoring.play import Move


class Piece(NamedTuple):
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

    def spliced(self, start: int, stop: int, *pieces: Piece) -> "Draft":
        return self._replace(pieces=(*self.pieces[:start], *pieces, *self.pieces[stop:]))

    def plus(self, entry: Entry, is_open: bool = False) -> "Draft":
        number = max([self.end - 1, *(piece.number for piece in self.pieces)]) + 1
        new = (piece._replace(is_open=is_open) for piece in pieces_of(entry, number))
        return self._replace(pieces=(*self.pieces, *new))

    def opened(self) -> "Draft":
        """Return the draft with every card open to doubt, unless its player was named."""
        return self._replace(pieces=tuple(piece._replace(is_open=True) for piece in self.pieces))


def draft_of(history: History, number: int | None = None) -> Draft:
    """Return the deal that holds entry `number`, or else the one that the next entry will be in."""
    later = history.since(number) if number else []
    first = end = number or len(history.steps) + 1
    # A second cut belongs to the deal that it begins, and any other entry to the one that it ends.
    for at, step in enumerate(later):
        if step.begins_deal and isinstance(step.entry, Cut) and at:
            break
        end += 1
        if step.begins_deal and not isinstance(step.entry, Cut):
            break
    if not (later and later[0].begins_deal and isinstance(later[0].entry, Cut)):
        for step in reversed(history.steps.first(first - 1)):
            first -= not step.begins_deal or isinstance(step.entry, Cut)
            if step.begins_deal:
                break
    steps = enumerate(history.since(first)[: end - first], first)
    pieces = tuple(piece for at, step in steps for piece in pieces_of(step.entry, at))
    return Draft(history, first, end, pieces)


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
            told.append((piece.what, is_open := is_open or piece.is_open))
    shown = zip(state.uncounted, draft.hands, strict=False)
    return readings_of(state.deal.play, told, {seat: s.cards for seat, s in shown if s.cards})


def doubt_in(history: History) -> list[Reading]:
    """Return the readings that are left of this deal's play, or none if it isn't in doubt."""
    steps = history.since(history.deal_began)
    if not any(isinstance(step.entry, Lay) and step.entry.guess for step in steps):
        return []
    readings = likeliest(draft_of(history))
    return readings if doubtful_places(readings) else []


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
    made: Iterator[tuple[Move, ...]] = iter(readings[0].made if readings else ())
    guessed = {at for reading in readings for at in reading.guessed}
    entries: list[tuple[int, Entry]] = []
    at = 0
    for what, number, _ in draft.pieces:
        if not isinstance(what, Move):
            entries.append((number, what))
            continue
        moves, guess, at = next(made, (what,)), at in guessed, at + 1
        if entries and entries[-1][0] == number and not guess:
            last = entries[-1][1]
            if isinstance(last, Lay):
                entries[-1] = number, replace(last, moves=last.moves + moves)
                continue
        entries += [(number, Lay(moves, guess))] if moves else []
    return entries


def _without_stale_nobs(show: Show, was: Step | None, history: History) -> Show:
    """Return a hand or crib to count again. If its cards changed, the answer on nobs is dropped."""
    unsaid = replace(show, words=show.words._replace(nobs=None))
    now = counted_by(unsaid, history.state)
    before = [e.counted.score for e in (was.events if was else ()) if isinstance(e, Counted)]
    if not (before and before[-1] and now and now.score):
        return show
    same = sorted(before[-1].hand) == sorted(now.score.hand)
    same &= before[-1].starter == now.score.starter
    return show if same else unsaid
