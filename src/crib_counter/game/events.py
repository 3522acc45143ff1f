"""What came of an entry, in order: all that the table is told."""

from dataclasses import dataclass

from crib_counter.cards import Card
from crib_counter.game.state import Award, Count
from crib_counter.referee.claims import Claim
from crib_counter.scoring.play import PlayEvent


@dataclass(frozen=True, slots=True)
class Pegged:
    award: Award
    score: int


@dataclass(frozen=True, slots=True)
class Turned:
    starter: Card


@dataclass(frozen=True, slots=True)
class Counted:
    counted: Count


@dataclass(frozen=True, slots=True)
class Ruled:
    claim: Claim


@dataclass(frozen=True, slots=True)
class Dealt:
    """A deal began. One entry never begins two, so it is the deal of the state that follows."""


@dataclass(frozen=True, slots=True)
class Won:
    pass


@dataclass(frozen=True, slots=True)
class Note:
    text: str
    warning: bool = False  # the score may not be what the table meant


Event = PlayEvent | Pegged | Turned | Counted | Ruled | Dealt | Won | Note
