"""What a line can say happened. An entry holds what was said, not what it came to."""

from dataclasses import dataclass
from datetime import datetime

from crib_counter.cards import Card, Cards
from crib_counter.scoring.play import Move
from crib_counter.scoring.suits import NOTHING_SAID, SuitWords


@dataclass(frozen=True, slots=True)
class Points:
    """Pegged by hand, with nothing to say what for."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class SetPeg:
    seat: int
    hole: int


@dataclass(frozen=True, slots=True)
class SetDealer:
    seat: int


@dataclass(frozen=True, slots=True)
class SetWinner:
    """The result of a game whose scores weren't kept."""

    seat: int
    skunk: int = 0  # 1 if the losers were said to be skunked, and 2 for a double skunk


@dataclass(frozen=True, slots=True)
class Cut:
    card: Card


@dataclass(frozen=True, slots=True)
class Lay:
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Show:
    """The next hand, or the crib. Where the cards aren't known, the claim is simply pegged."""

    crib: bool = False
    cards: Cards = ()
    starter: Card | None = None
    words: SuitWords = NOTHING_SAID
    claim: int | None = None


@dataclass(frozen=True, slots=True)
class Next:
    pass


@dataclass(frozen=True, slots=True)
class Redeal:
    pass


@dataclass(frozen=True, slots=True)
class Rematch:
    date: datetime | None = None


Entry = Points | SetPeg | SetDealer | SetWinner | Cut | Lay | Show | Next | Redeal | Rematch
# The entries whose points the engine works out, and the record therefore keeps.
WORKED_OUT = (Cut, Lay, Show)
