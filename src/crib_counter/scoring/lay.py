"""What one card scores as it is laid in the play."""

from collections.abc import Sequence
from itertools import takewhile

from crib_counter import rules
from crib_counter.cards import Card, Cards
from crib_counter.scoring.items import Item


def count_of(cards: Sequence[Card]) -> int:
    """Return what the cards add up to."""
    return sum([card.value for card in cards])


def fits(card: Card, count: int) -> bool:
    """Return whether the card can be laid on this count without passing 31."""
    return count + card.value <= rules.THIRTY_ONE


def is_run(ranks: Sequence[int]) -> bool:
    return rules.SHORTEST_RUN <= len(ranks) == len(set(ranks)) == max(ranks) - min(ranks) + 1


def points_for_alike(cards: int) -> int:
    """Return the points for this many cards of one rank, which score every pair among them."""
    return rules.PAIR_POINTS * cards * (cards - 1) // 2


def score_card(cards: Cards, start: int = 0) -> tuple[Item, ...]:
    """Return what the last of `cards` scores, apart from a go. They follow the count `start`."""
    items = []
    count = start + count_of(cards)
    if count == rules.FIFTEEN:
        items.append(Item("fifteen", cards, rules.FIFTEEN_POINTS))
    if count == rules.THIRTY_ONE:
        items.append(Item("thirty_one", cards, rules.THIRTY_ONE_POINTS))
    ranks = [card.rank for card in cards]
    alike = len(list(takewhile(ranks[-1].__eq__, reversed(ranks))))
    if alike > 1:
        items.append(Item("pair", cards[-alike:], points_for_alike(alike)))
    for length in range(len(cards), rules.SHORTEST_RUN - 1, -1):
        if is_run(ranks[-length:]):
            items.append(Item("run", cards[-length:], length))
            break
    return tuple(items)
