"""The scorer, against cribbage-scorer."""

from random import Random

from crib_counter import hand_total, score_hand
from crib_counter.cards import PACK
from tools.benchmarks import row, timed

BATCH, BATCHES = 10_000, 20


def measure():
    from cribbage_scorer.cribbage_scorer import show_calc_score

    def score_all(score, hands):
        for first, second in hands:
            score(first, second)

    chance, seen = Random(1), set()
    totals = {show_calc_score: [], score_hand: [], hand_total: []}
    for _ in range(BATCHES):
        ours = []
        while len(ours) < BATCH:
            *hand, starter = chance.sample(PACK, 5)
            if (key := (*sorted(map(str, hand)), str(starter))) not in seen:
                seen.add(key)
                ours.append((tuple(hand), starter))
        theirs = [((s.rank, s.suit), [(c.rank, c.suit) for c in hand]) for hand, s in ours]
        for score, times in totals.items():
            times.append(timed(score_all, score, theirs if score is show_calc_score else ours))
    peer = totals.pop(show_calc_score)
    row("cribbage-scorer, a hand", f"{sum(peer) / len(seen) * 1e6:.1f} us")
    for (score, times), bound in zip(totals.items(), (4, 20), strict=True):
        name = score.__name__
        row(
            f"{name}, {len(seen):,} new hands",
            f"{sum(peer) / sum(times):.1f}x",
            f"at least {bound}x",
        )
        row(f"{name}, the first {BATCH:,} of them", f"{peer[0] / times[0]:.1f}x")
