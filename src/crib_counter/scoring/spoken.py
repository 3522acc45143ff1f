"""The count as it is said at a table."""

from collections import Counter
from collections.abc import Iterator, Sequence

from crib_counter.english import in_words, listed, sentence
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.show import HandScore

# By the number of pairs that the cards make, and by the number of runs.
_ALIKE = {1: "a pair", 3: "a pair royal", 6: "a double pair royal"}
_RUNS = {2: "a double run", 3: "a triple run", 4: "a double-double run"}
_ENDINGS = {"go": "one for the go", "last_card": "one for last"}


def spoken_count(score: HandScore) -> str:
    """A running total, fifteens first. Named runs include their pairs."""
    if not score.items:
        return 'Nothing scores: a "nineteen" hand.'
    calls, total = [], 0
    for name, points in _groups(score):
        total += points
        if name == "fifteen":
            calls.append(f"fifteen {in_words(total)}")
        elif name == "one for his nob" and not calls:
            calls.append(name)
        else:
            calls.append(f"{name} is {in_words(total)}")
    if len(calls) > 1 and not calls[-1].startswith("fifteen"):
        calls[-1] = f"and {calls[-1]}"
    return sentence(", ".join(calls))


def run_name(runs: Sequence[Item]) -> str:
    length = in_words(len(runs[0].cards))
    if len(runs) == 1:
        return f"a run of {length}"
    return _RUNS[len(runs)] + ("" if length == "three" else f" of {length}")


def pairs_in_runs(score: HandScore) -> list[Item]:
    ranks = {card.rank for run in score.of_kind("run") for card in run.cards}
    return [pair for pair in score.of_kind("pair") if pair.cards[0].rank in ranks]


def _groups(score: HandScore) -> Iterator[tuple[str, int]]:
    for fifteen in score.of_kind("fifteen"):
        yield "fifteen", fifteen.points
    inside = pairs_in_runs(score)
    apart = [pair for pair in score.of_kind("pair") if pair not in inside]
    for rank, pairs in Counter(pair.cards[0].rank for pair in apart).items():
        yield _ALIKE[pairs], points_of(pair for pair in apart if pair.cards[0].rank == rank)
    if runs := score.of_kind("run"):
        yield run_name(runs), points_of([*runs, *inside])
    for flush in score.of_kind("flush"):
        yield "a flush", flush.points
    for nobs in score.of_kind("nobs"):
        yield "one for his nob", nobs.points


def item_name(item: Item) -> str:
    """A combination in the players' words: "a pair royal", "a run of four"."""
    if item.kind == "pair":
        return _ALIKE[len(item.cards) * (len(item.cards) - 1) // 2]
    if item.kind == "run":
        return run_name([item])
    names = {"fifteen": "a fifteen", "thirty_one": "thirty-one", "flush": "a flush"}
    return {**names, **_ENDINGS, "nobs": "nobs"}[item.kind]


def spoken_card(count: int, items: Sequence[Item]) -> str:
    """The count and then the points: "fifteen for two", "twenty-four for three"."""
    scoring = [item for item in items if item.kind not in _ENDINGS]
    call = in_words(count)
    if scoring:
        call += f" for {in_words(points_of(scoring))}"
    if any(item.kind in ("pair", "run") for item in scoring):
        call += f" ({listed(map(item_name, scoring))})"
    return ", and ".join([call, *(item_name(item) for item in items if item.kind in _ENDINGS)])
