"""The entries that a game can't take. wording/refusals.py has the words for each."""

from crib_counter.cards import Card, Cards
from crib_counter.errors import CribError, Refusal
from crib_counter.game.entries import Entry


class GameOver(Refusal):
    winner: str


class GameNotOver(Refusal):
    pass


class BelowZero(Refusal):
    player: str
    score: int
    back: int


class NoSuchHole(Refusal):
    hole: int
    target: int


class DealUnderWay(Refusal):
    dealer: str


class CutTwice(Refusal):
    starter: Card


class WrongStarter(Refusal):
    starter: Card
    given: Card


class ShowBegun(Refusal):
    pass


class PlayUnfinished(Refusal):
    player: str  # whose turn it is
    kept: int


class HandUncounted(Refusal):
    player: str


class HandsAllCounted(Refusal):
    dealer: str


class NoStarter(Refusal):
    player: str
    crib: bool


class CardsUnknown(Refusal):
    player: str
    crib: bool
    size: int


class NotTheCardsLaid(Refusal):
    """A hand was shown that differs from what its player was taken to lay."""

    player: str
    shown: Cards
    laid: Cards


class NoSuchScore(Refusal):
    points: int
    best: int


class NoSuchEntry(Refusal):
    number: int
    entries: int


class NoLongerFits(Refusal):
    """A change to one entry would leave a later one refused."""

    number: int
    entry: Entry
    players: tuple[str, ...]
    cause: CribError
