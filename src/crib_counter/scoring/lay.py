"""What one card scores as it is laid in the play."""

from collections.abc import Sequence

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
    """Return whether there are three or more ranks, and they could be put in an unbroken row."""
    if len(ranks) < rules.SHORTEST_RUN or len(set(ranks)) < len(ranks):
        return False
    return max(ranks) - min(ranks) + 1 == len(ranks)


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
    alike = 1  # how many cards in a row, up to this one, are of its rank
    while alike < len(ranks) and ranks[-alike - 1] == ranks[-1]:
        alike += 1
    if alike > 1:
        items.append(Item("pair", cards[-alike:], points_for_alike(alike)))
    for length in range(len(cards), rules.SHORTEST_RUN - 1, -1):
        if is_run(ranks[-length:]):
            items.append(Item("run", cards[-length:], length))
            break
    return tuple(items)
