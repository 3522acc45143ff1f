"""One thing that scores. Every total is a sum of these."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from crib_counter.cards import Cards

Kind = Literal["fifteen", "pair", "run", "flush", "nobs", "thirty_one", "go", "last_card"]


class Item(NamedTuple):
    kind: Kind
    cards: Cards
    points: int


def points_of(items: Iterable[Item]) -> int:
    return sum([item.points for item in items])
