"""A counted hand as lines, as it is said aloud, and as JSON."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import TYPE_CHECKING

from crib_counter.cards import JACK, SUIT_NAMES, faces
from crib_counter.display.lines import BLANK, Line, columns, indented, line
from crib_counter.rules import HEELS_POINTS, NOBS_POINTS, SIX_CARD, run_name
from crib_counter.scoring.items import Item, points_of
from crib_counter.scoring.show import HandScore, hands_by_score
from crib_counter.text import in_words, listed, sentence

if TYPE_CHECKING:
    from crib_counter.game.claims import Claim

# The name for cards of one rank, by the number of pairs that they make.
_ALIKE = {1: "a pair", 3: "a pair royal", 6: "a double pair royal"}
ENDINGS = {"go": "one for the go", "last_card": "one for last"}
_HEELS = f"A jack starter gives the dealer {HEELS_POINTS} for his heels. That is not in this total."
_HIS_NOB = "one for his nob"
_NOTABLE = 50  # a score is called rare when fewer than one hand in this many reaches it


def hand_cards(score: HandScore) -> str:
    """Return the hand and its starter in short, such as 2 3 K K | Q."""
    return faces(score.hand) + (f" | {score.starter.face}" if score.starter else "")


def hand_heading(score: HandScore) -> Line:
    held = line(("quiet", "Crib  " if score.crib else "Hand  "), faces(score.hand), "    ")
    if score.starter is None:
        return held + line("No starter")
    return held + line(("quiet", "Starter  "), score.starter.face)


def item_rows(score: HandScore) -> list[Line]:
    """Return a row for each combination, with its points and the running total."""
    totals = accumulate(item.points for item in score.items)
    rows = [
        (item.kind.capitalize().ljust(7), faces(item.cards), f"{item.points:2}", f"{total:2}")
        for item, total in zip(score.items, totals, strict=True)
    ]
    return indented(columns(rows, "<<>>"))


def hand_lines(score: HandScore) -> list[Line]:
    """Return the whole count, as `crib count` shows it."""
    lines = [hand_heading(score), BLANK]
    if score.items:
        lines += [*item_rows(score), BLANK]
    lines += [line(spoken_count(score)), line(f"Total {score.total}", style="strong")]
    notes = notes_on(score)
    if score.of_kind("nobs"):
        notes.insert(0, "Nobs, or his nob, is the jack of the starter's suit.")
    if one_in := rarity(score):
        notes.append(f"Dealt at random, 1 in {one_in:,} scores this much.")
    return lines + [line(note, style="quiet") for note in notes]


def part_lines(score: HandScore) -> list[Line]:
    """Return the count of just three cards from a hand."""
    held = line(f"These three cards score {score.total or 'nothing'}.", style="strong")
    more = line("For a whole hand, give four cards and the starter.", style="quiet")
    return [line(("quiet", "Cards  "), faces(score.hand)), *item_rows(score), held, more]


def hand_row(number: int, score: HandScore) -> Line:
    """Return the count of one hand of a list in one line, after its line's number."""
    what = f"crib {hand_cards(score)}" if score.crib else hand_cards(score)
    asides = [] if score.starter else ["no starter"]
    possible = {"nobs": score.nobs_possible, "a flush": score.flushes_possible}
    if unknown := " or ".join(filter(possible.get, possible)):
        asides.append(f"{unknown} could add to it")
    aside = f" ({'; '.join(asides)})" if asides else ""
    return line(
        ("quiet", f"{number}: "), what, " = ", ("strong", str(score.total)), ("quiet", aside)
    )


def items_json(items: Iterable[Item]) -> list[dict[str, object]]:
    return [
        {"kind": item.kind, "cards": list(map(str, item.cards)), "points": item.points}
        for item in items
    ]


def hand_json(score: HandScore) -> dict[str, object]:
    return {
        "hand": list(map(str, score.hand)),
        "starter": str(score.starter) if score.starter else None,
        "crib": score.crib,
        "total": score.total,
        "items": items_json(score.items),
        "spoken": spoken_count(score),
        "notes": notes_on(score),
        "one_in": rarity(score),
        "claim": None,
        "claims": [],
    }


def spoken_count(score: HandScore) -> str:
    """Return the count as it is said aloud: "Fifteen two, fifteen four, and a pair is six"."""
    if not score.items:
        return 'Nothing scores: a "nineteen" hand.'
    calls, total = [], 0
    for fifteen in score.of_kind("fifteen"):
        total += fifteen.points
        calls.append(f"fifteen {in_words(total)}")
    groups = list(_groups(score))
    if not (calls or groups):
        return sentence(_HIS_NOB)
    for name, points in [*groups, *((_HIS_NOB, nobs.points) for nobs in score.of_kind("nobs"))]:
        total += points
        calls.append(f"{name} is {in_words(total)}")
    if len(calls) > max(1, len(score.of_kind("fifteen"))):
        calls[-1] = f"and {calls[-1]}"
    return sentence(", ".join(calls))


def _groups(score: HandScore) -> Iterator[tuple[str, int]]:
    """Yield the pairs, runs and flush by their spoken names. A double run includes its pair."""
    inside = score.pairs_in_runs
    apart = [pair for pair in score.of_kind("pair") if pair not in inside]
    for rank, pairs in Counter(pair.cards[0].rank for pair in apart).items():
        yield _ALIKE[pairs], points_of(pair for pair in apart if pair.cards[0].rank == rank)
    if runs := score.of_kind("run"):
        yield run_name(len(runs), len(runs[0].cards)), points_of([*runs, *inside])
    for flush in score.of_kind("flush"):
        yield "a flush", flush.points


def item_name(item: Item) -> str:
    """Return a combination's name in the players' words, such as "a pair royal"."""
    if item.kind == "pair":
        return _ALIKE[len(item.cards) * (len(item.cards) - 1) // 2]
    if item.kind == "run":
        return run_name(1, len(item.cards))
    names = {"fifteen": "a fifteen", "thirty_one": "thirty-one", "flush": "a flush"}
    return {**names, **ENDINGS, "nobs": "nobs"}[item.kind]


def notes_on(score: HandScore) -> list[str]:
    """Return sentences about points that aren't in the total: his heels, a flush or nobs."""
    heels = _HEELS if score.starter and score.starter.rank == JACK else None
    notes = (crib_flush_note(score), heels, _flush_note(score), nobs_note(score))
    return [note for note in notes if note]


def crib_flush_note(score: HandScore) -> str | None:
    """Return why a crib has no flush, if its own cards are of one suit and the starter isn't."""
    suit, starter = score.hand[0].suit, score.starter
    if not (score.crib and suit and starter and starter.suit) or starter.suit == suit:
        return None
    if any(card.suit != suit for card in score.hand):
        return None
    return (
        f"There is no flush: the crib's four cards are {SUIT_NAMES[suit]}, but a crib's flush "
        "needs the starter in that suit too."
    )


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


def rarity(score: HandScore) -> int | None:
    """Return N if one random hand in N scores this much or more, and that is rare."""
    if score.starter is None or len(score.hand) != SIX_CARD.kept:
        return None
    counts = hands_by_score(SIX_CARD.kept, score.crib)
    one_in = round(sum(counts) / sum(counts[score.total :]))
    return one_in if one_in >= _NOTABLE else None


def verdict_line(claim: "Claim") -> Line:
    """Return the line that says whether a claim is right."""
    if claim.verdict == "correct":
        return line(f"Correct: it is {claim.true}.", style="good")
    if claim.verdict == "depends_on_suits":
        return line(f"It depends on the suits: {claim.true} is certain.", style="strong")
    kind = "Overclaimed" if claim.verdict == "over" else "Underclaimed"
    verdict = f"{kind}: it is {claim.true}, not {claim.claimed} ({how_far_out(claim)})."
    return line(verdict, style="alert")


def how_far_out(claim: "Claim") -> str:
    """Return a wrong claim's error in words, such as "2 too many"."""
    return f"{claim.difference} too {'many' if claim.verdict == 'over' else 'few'}"
