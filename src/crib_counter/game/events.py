"""What came of an entry, in order. wording/game.py has the words for each."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from crib_counter.cards import Card, Cards
from crib_counter.game.claims import Claim
from crib_counter.game.state import Award, Count, Pegs, State
from crib_counter.scoring.play import Play, PlayEvent


@dataclass(frozen=True, slots=True)
class Pegged:
    award: Award
    score: int


@dataclass(frozen=True, slots=True)
class PegSet:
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
    """The starter was cut by its rank, and a hand has now given its suit."""

    starter: Card


@dataclass(frozen=True, slots=True)
class Played:
    """The play as it stands once the calls that follow are made."""

    play: Play


@dataclass(frozen=True, slots=True)
class FirstHand:
    """So whatever was pegged before it as plain points came from the play."""


@dataclass(frozen=True, slots=True)
class Counted:
    counted: Count


@dataclass(frozen=True, slots=True)
class Ruled:
    seat: int
    claim: Claim


@dataclass(frozen=True, slots=True)
class Dealt:
    """A deal began. One entry never begins two, so it is the deal of the state that follows."""


@dataclass(frozen=True, slots=True)
class Redealt:
    was: tuple[Pegs, ...]


@dataclass(frozen=True, slots=True)
class Rematched:
    date: datetime | None


@dataclass(frozen=True, slots=True)
class Won:
    pass


@dataclass(frozen=True, slots=True)
class Remark:
    """Something that changes nothing, but that the table may not have meant."""

    kind: Literal[
        "second_cut",
        "dealer_already",
        "deal_ended_already",
        "nineteen_pegged",
        "cards_pegged_that",
        "points_pegged_that",
        "two_cribs",
        "same_cards",
        "still_to_count",
        "not_counted",
        "play_unfinished",
        "no_cut",
    ]
    points: int = 0
    seat: int = 0
    crib: bool = False
    cards: Cards = ()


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
    | FirstHand
    | Counted
    | Ruled
    | NewDeal
    | Won
    | Remark
)
# One part of an entry, worked out from the state that the parts before it have left.
Part = Callable[[State], Iterable[Event | Award]]
