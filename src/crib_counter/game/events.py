"""The events that an entry causes. replay/narration.py has the words for each."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from crib_counter.cards import Card
from crib_counter.game.claims import Claim
from crib_counter.game.state import Award, Count, Pegs, State
from crib_counter.scoring.play import Play, PlayEvent


@dataclass(frozen=True, slots=True)
class Pegged:
    """A player pegged some points, and now has this score."""

    award: Award
    score: int


@dataclass(frozen=True, slots=True)
class PegSet:
    """A side's peg was moved from one hole straight to another."""

    side: int
    was: int
    hole: int


@dataclass(frozen=True, slots=True)
class DealerSet:
    seat: int


@dataclass(frozen=True, slots=True)
class WinnerSet:
    side: int
    skunk: int


@dataclass(frozen=True, slots=True)
class Turned:
    starter: Card


@dataclass(frozen=True, slots=True)
class SuitNamed:
    """The starter was given by its rank alone, and a hand has now named its suit."""

    starter: Card


@dataclass(frozen=True, slots=True)
class Played:
    """The play has reached this position. The events that follow say how, a card at a time."""

    play: Play


@dataclass(frozen=True, slots=True)
class Skipped:
    """The rest of the play was left out."""


@dataclass(frozen=True, slots=True)
class FirstHand:
    """The deal's first hand is being counted, so points pegged earlier in it belong to the play."""


@dataclass(frozen=True, slots=True)
class Counted:
    counted: Count


@dataclass(frozen=True, slots=True)
class Ruled:
    """A player's claim was checked against the cards."""

    seat: int
    claim: Claim


@dataclass(frozen=True, slots=True)
class Dealt:
    """The next deal began. It is the deal of the step's state, for no entry begins two."""


@dataclass(frozen=True, slots=True)
class Redealt:
    was: tuple[Pegs, ...]


@dataclass(frozen=True, slots=True)
class Rematched:
    date: datetime | None


@dataclass(frozen=True, slots=True)
class Won:
    """The game was won."""


# The slips that an entry may point to.
Worry = Literal[
    "typed twice",
    "nineteen",
    "meant as a count",
    "crib left out",
    "hand left out",
    "play left out",
    "unchecked",
]


@dataclass(frozen=True, slots=True)
class Remark:
    """A fact about an entry that the players should know. It changes nothing."""

    fact: str
    worry: Worry | None = None  # the slip that they may have made


NewDeal = Dealt | Redealt | Rematched
Event = (
    PlayEvent
    | Pegged
    | PegSet
    | DealerSet
    | WinnerSet
    | Turned
    | SuitNamed
    | Played
    | Skipped
    | FirstHand
    | Counted
    | Ruled
    | NewDeal
    | Won
    | Remark
)
# A part of an entry gives its events from the state that the parts before it have left.
Part = Callable[[State], Iterable[Event | Award]]
