"""How far `crib odds --throws` is from a published pair of tables.

    python tools/compare_throws.py OWN.csv OPPONENT.csv

Each file is a 13 by 13 table with a heading row and column, ace first, and # comments.
"""

import csv
import sys
from pathlib import Path
from statistics import fmean

from crib_counter.coach.crib_values import opponent_habits, throw_values


def difference(path, dealer, skilled):
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    rows = list(csv.reader(line for line in lines if not line.startswith("#")))
    ours = throw_values(opponent_habits(dealer, skilled))
    return fmean(abs(mean - float(rows[low][high])) for (low, high), mean in ours.items())


if __name__ == "__main__":
    for name, skilled in (("skilled", True), ("random", False)):
        own, other = difference(sys.argv[1], True, skilled), difference(sys.argv[2], False, skilled)
        print(f"{name}: mean absolute difference {own:.3f} (own crib), {other:.3f} (opponent's)")
