"""The item, which the show and the play both score in. Every total is a sum of items."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from crib_counter.cards import Cards

Kind = Literal["fifteen", "pair", "run", "flush", "nobs", "thirty_one", "go", "last_card"]


class Item(NamedTuple):
    """One combination that scores, such as a fifteen or a pair, with the cards that make it."""

    kind: Kind
    cards: Cards
    points: int


def points_of(items: Iterable[Item]) -> int:
    return sum([item.points for item in items])
