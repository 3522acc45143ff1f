"""Brute-force scoring. A card is text, like "TD"."""

from itertools import combinations

RANKS = "A23456789TJQK"
PACK = [rank + suit for rank in RANKS for suit in "CDHS"]


def rank(card):
    return RANKS.index(card[0]) + 1


def value(card):
    return min(rank(card), 10)


def in_sequence(cards):
    ranks = sorted(map(rank, cards))
    return len(cards) >= 3 and ranks == list(range(ranks[0], ranks[0] + len(cards)))


def items(hand, starter, crib=False):
    """Each as its kind, its sorted cards and its points."""
    cards = [*hand, starter]
    sets = [some for size in range(2, 6) for some in combinations(cards, size)]
    found = [("fifteen", some, 2) for some in sets if sum(map(value, some)) == 15]
    found += [("pair", some, 2) for some in combinations(cards, 2) if some[0][0] == some[1][0]]
    runs = [some for some in sets if in_sequence(some)]
    found += [("run", run, len(run)) for run in runs if len(run) == max(map(len, runs))]
    if len({card[1] for card in cards}) == 1:
        found.append(("flush", cards, len(cards)))
    elif len({card[1] for card in hand}) == 1 and not crib:
        found.append(("flush", hand, len(hand)))
    found += [("nobs", [card], 1) for card in hand if card == "J" + starter[1]]
    return [(kind, sorted(some), points) for kind, some, points in found]


def total(hand, starter, crib=False):
    return sum(points for _, _, points in items(hand, starter, crib))


def laid_points(pile):
    """For the last card of a count, without any go."""
    points = 2 if sum(map(value, pile)) in (15, 31) else 0
    for size, worth in ((4, 12), (3, 6), (2, 2)):
        if len(pile) >= size and len({card[0] for card in pile[-size:]}) == 1:
            points += worth
            break
    return points + max([0, *(n for n in range(3, len(pile) + 1) if in_sequence(pile[-n:]))])
