"""A hand's count as it is said at a table, and what it leaves out."""

from collections import Counter
from collections.abc import Iterator

from crib_counter.cards import JACK
from crib_counter.rules import HEELS_POINTS, NOBS_POINTS, run_name
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.show import HandScore
from crib_counter.text import in_words, listed, sentence

# By the number of pairs that the cards make.
_ALIKE = {1: "a pair", 3: "a pair royal", 6: "a double pair royal"}
ENDINGS = {"go": "one for the go", "last_card": "one for last"}
_HEELS = f"A jack starter gives the dealer {HEELS_POINTS} for his heels. That is not in this total."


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


def _groups(score: HandScore) -> Iterator[tuple[str, int]]:
    for fifteen in score.of_kind("fifteen"):
        yield "fifteen", fifteen.points
    inside = score.pairs_in_runs
    apart = [pair for pair in score.of_kind("pair") if pair not in inside]
    for rank, pairs in Counter(pair.cards[0].rank for pair in apart).items():
        yield _ALIKE[pairs], points_of(pair for pair in apart if pair.cards[0].rank == rank)
    if runs := score.of_kind("run"):
        yield run_name(len(runs), len(runs[0].cards)), points_of([*runs, *inside])
    for flush in score.of_kind("flush"):
        yield "a flush", flush.points
    for nobs in score.of_kind("nobs"):
        yield "one for his nob", nobs.points


def item_name(item: Item) -> str:
    """A combination in the players' words: "a pair royal", "a run of four"."""
    if item.kind == "pair":
        return _ALIKE[len(item.cards) * (len(item.cards) - 1) // 2]
    if item.kind == "run":
        return run_name(1, len(item.cards))
    names = {"fifteen": "a fifteen", "thirty_one": "thirty-one", "flush": "a flush"}
    return {**names, **ENDINGS, "nobs": "nobs"}[item.kind]


def notes_on(score: HandScore) -> list[str]:
    heels = _HEELS if score.starter and score.starter.rank == JACK else None
    return [note for note in (heels, _flush_note(score), nobs_note(score)) if note]


def nobs_note(score: HandScore) -> str | None:
    if not score.nobs_possible:
        return None
    return f'Nobs would add {NOBS_POINTS}: if the jack is of the starter\'s suit, add "nobs".'


def _flush_note(score: HandScore) -> str | None:
    if not score.flushes_possible:
        return None
    more = listed((flush - score.points_for("flush") for flush in score.flushes_possible), "or")
    cases = [
        'if the hand is one suit, add "flush"'
        if flush == len(score.hand)
        else f'if hand and starter are one suit, add "flush {flush}"'
        for flush in score.flushes_possible
    ]
    return f"A flush would add {more}: {'; '.join(cases)}."
