"""The frozen values that a table is made of: what was asked for, what is keyed, and what is held.

A Position gathers all that a key or a line can change, so going back is returning to an old one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from crib_counter.cards import Card, Cards
from crib_counter.display.lines import Line
from crib_counter.game.chain import Chain
from crib_counter.game.draft_edits import CardEdit
from crib_counter.game.entries import Entry
from crib_counter.game.history import History
from crib_counter.game.state import Pegs

Answers = tuple[int, ...]  # 1 for yes, 0 for no, or a number of points
# "claim" and "points" take a number, and the rest y or n. Another line may replace the last two.
QuestionKind = Literal["fact", "nobs", "claim", "points", "slip", "hand"]
ChangeKind = CardEdit | Literal["flush", "pass the deal"]


class Reply(NamedTuple):
    """What the table says back. A page is read from its top, and the log from its end."""

    lines: list[Line]
    kind: Literal["said", "refused", "page", "log", "board", "quit"] = "said"
    bell: bool = False


@dataclass(frozen=True)
class LoneClaim:
    """A claim on a line of its own, such as "claim 2"."""

    points: int
    for_the_card: bool = False  # whether it is known to be for the last card, and not for a hand


@dataclass(frozen=True)
class CardChange:
    """A change to one of the cards in view, which is given by its place among them."""

    kind: ChangeKind
    at: int
    card: Card | None = None


@dataclass(frozen=True)
class CatchUp:
    """A wish to give points in place of cards: for the rest of the play, or for a count."""


@dataclass(frozen=True)
class SayWhoLaid:
    """A wish to say who laid the earliest doubtful card."""


class Request(NamedTuple):
    """What the players asked for, before any question about it is answered."""

    entry: Entry | LoneClaim | CardChange | CatchUp | SayWhoLaid | None  # None drops an entry
    how: Literal["worded", "bare", "short", "key"] = "worded"  # "bob 4" is bare, and "b4" is short
    replaces: int | None = None  # the entry's number, for `fix`


class Question(NamedTuple):
    """A question that is open, with the request that is run again once it is answered."""

    kind: QuestionKind
    prompt: str
    subject: str  # the line above the prompt
    request: Request
    answers: Answers = ()  # to the questions before this one
    details: Sequence[str] = ()  # said once, when the question is first asked
    counted_from: tuple[Pegs, ...] | None = None  # the pegs to show, for a question about points

    @property
    def takes_a_number(self) -> bool:
        return self.kind in ("claim", "points")


class Keyed(NamedTuple):
    """What keys have begun that isn't yet an entry: a count's cards, a number or a selection."""

    cards: Cards = ()  # of a hand or the crib
    digits: str = ""  # of a claim, or of an answer
    selected: int | None = None  # a place among the cards in view
    inserting: bool = False  # whether the next card goes before the selected one
    rejected: tuple[list[int], ...] = ()  # the hands that were offered at the show, and denied

    def let_go(self) -> "Keyed":
        """Return the same with no card selected."""
        return self._replace(selected=None, inserting=False)


class Held(NamedTuple):
    """The keys that couldn't act, in the order pressed.

    Those before the stray key are only waiting, for an answer or an Enter. The stray key can't act
    even then, so it and all after it stay held until it is mended.
    """

    keys: str = ""
    stray: int | None = None  # the stray key's place, if there is one
    stray_selected: bool = False

    @property
    def keys_from_stray(self) -> str:
        """The stray key and those after it, or nothing if no key is stray."""
        return "" if self.stray is None else self.keys[self.stray :]

    def plus(self, key: str, is_stray: bool) -> "Held":
        if is_stray and self.stray is None:
            return Held(self.keys + key, stray=len(self.keys))
        return Held(self.keys + key, self.stray)

    def without_last(self) -> "Held":
        keys = self.keys[:-1]
        return Held(keys, None if self.stray == len(keys) else self.stray)


class Change(NamedTuple):
    """One step of undo or redo: what to call it, and the history that it leads to."""

    text: str
    history: History


class Position(NamedTuple):
    """All that a key or a line can change."""

    history: History
    done: Chain[Change] = Chain()
    undone: Chain[Change] = Chain()
    question: Question | None = None  # the one that a request has stopped at
    keyed: Keyed = Keyed()
    held: Held = Held()
