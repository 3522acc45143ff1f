"""What the cards rule out. wording/refusals.py has the words for each."""

from crib_counter.cards import Card, Cards
from crib_counter.errors import Refusal


class NotCards(Refusal):
    """A program passed something else where cards belong."""


class WrongSize(Refusal):
    cards: Cards
    size: int  # how many there should be
    crib: bool
    starter: Card | None


class NothingLed(Refusal):
    move: str


class NoGo(Refusal):
    """Any card fits."""

    player: str
    count: int


class OutOfTurn(Refusal):
    player: str
    due: str
    count: int


class HandEmpty(Refusal):
    player: str
    card: Card
    kept: int


class PlayOver(Refusal):
    card: Card
    laid: int
    one_count: bool
