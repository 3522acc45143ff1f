"""The entries of a game, each of which is one thing that happened at the table.

An entry holds what was said, and not what it scored or whose card it was. So when a forgotten go is
put in, the later cards change hands without their entries being touched.
"""

from dataclasses import dataclass
from datetime import datetime

from crib_counter.cards import Card, Cards
from crib_counter.scoring.play import Move
from crib_counter.scoring.suits import NOTHING_SAID, SuitWords


@dataclass(frozen=True, slots=True)
class Points:
    """Points that a player pegged, with no cards to say what they were for."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class SetPeg:
    """A player's peg was moved straight to a hole."""

    seat: int
    hole: int


@dataclass(frozen=True, slots=True)
class SetDealer:
    """The dealer of this deal was named."""

    seat: int


@dataclass(frozen=True, slots=True)
class SetWinner:
    """The winner was named, in a game whose scores weren't kept."""

    seat: int
    skunk: int = 0  # 1 if the losers were said to be skunked, and 2 for a double skunk


@dataclass(frozen=True, slots=True)
class Cut:
    """The starter was turned up."""

    card: Card


@dataclass(frozen=True, slots=True)
class Lay:
    """Cards were laid, or gos were said, in the play."""

    moves: tuple[Move, ...]
    # Whether any gos before its first card, or the lack of them, are only crib's reading.
    guess: bool = False


@dataclass(frozen=True, slots=True)
class SkipPlay:
    """The rest of this deal's play was left out, so the show comes next."""


@dataclass(frozen=True, slots=True)
class Show:
    """The next hand, or the crib, was counted. With no cards known, its claim is simply pegged."""

    crib: bool = False
    cards: Cards = ()
    starter: Card | None = None
    words: SuitWords = NOTHING_SAID
    claim: int | None = None


@dataclass(frozen=True, slots=True)
class Next:
    """The deal ended without its crib being counted."""


@dataclass(frozen=True, slots=True)
class Redeal:
    """The deal's points were taken back, and the same player deals again."""


@dataclass(frozen=True, slots=True)
class Rematch:
    """The next game began."""

    date: datetime | None = None


Entry = (
    Points | SetPeg | SetDealer | SetWinner | Cut | Lay | SkipPlay | Show | Next | Redeal | Rematch
)
# The engine works out the points for these entries, so a saved game writes them down too.
WORKED_OUT = (Cut, Lay, Show)
