"""How often each score comes, over every hand with a starter."""

from collections import Counter
from itertools import combinations_with_replacement, zip_longest
from math import factorial, prod

from crib_counter.cards import RANKS, Card
from crib_counter.coach.starters import by_starter
from crib_counter.rules import CRIB_SIZE, VARIANTS
from crib_counter.scoring.suits import suit_ways


def count_scores(size, crib):
    """Indexed by score. Each set of ranks is scored once, and weighted by its ways of suits."""
    counts = Counter()
    for ranks in combinations_with_replacement(RANKS, size):
        hand, points = tuple(map(Card, ranks)), by_starter(ranks)
        # suit_ways tells apart two cards of a rank that have swapped suits; a hand doesn't.
        orders = prod(map(factorial, Counter(ranks).values()))
        for starter in RANKS:
            for (flush, nobs), ways in suit_ways(hand, Card(starter), crib).items():
                counts[points[starter] + flush + nobs] += ways // orders
    return [counts[score] for score in range(max(counts) + 1)]


def score_counts_csv():
    """Return the table that the scorer reads: a row for each score, and a column for each hand."""
    sizes = sorted({variant.kept for variant in VARIANTS})
    columns = {f"hand of {size}": count_scores(size, crib=False) for size in sizes}
    columns["crib"] = count_scores(CRIB_SIZE, crib=True)
    counts = enumerate(zip_longest(*columns.values(), fillvalue=""))
    rows = [("score", *columns), *((score, *row) for score, row in counts)]
    return "".join(",".join(map(str, row)) + "\n" for row in rows)
