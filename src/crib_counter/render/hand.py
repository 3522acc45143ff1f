"""A counted hand."""

from collections.abc import Iterable
from itertools import accumulate

from crib_counter.cards import faces
from crib_counter.coach.odds import rarity
from crib_counter.render.lines import BLANK, Line, columns, indented, line
from crib_counter.scoring.items import Item
from crib_counter.scoring.show import HandScore
from crib_counter.wording.show import notes_on, spoken_count


def hand_cards(score: HandScore) -> str:
    return faces(score.hand) + (f" | {score.starter.face}" if score.starter else "")


def hand_heading(score: HandScore) -> Line:
    starter = ((("quiet", "Starter  "), score.starter.face)) if score.starter else ("No starter",)
    return line(
        ("quiet", "Crib  " if score.crib else "Hand  "), faces(score.hand), "    ", *starter
    )


def item_rows(score: HandScore) -> list[Line]:
    totals = accumulate(item.points for item in score.items)
    rows = [
        (item.kind.capitalize().ljust(7), faces(item.cards), f"{item.points:2}", f"{total:2}")
        for item, total in zip(score.items, totals, strict=True)
    ]
    return indented(columns(rows, "<<>>"))


def hand_lines(score: HandScore) -> list[Line]:
    lines = [hand_heading(score), BLANK]
    if score.items:
        lines += [*item_rows(score), BLANK]
    lines += [line(spoken_count(score)), line(f"Total {score.total}", style="strong")]
    notes = notes_on(score)
    if one_in := rarity(score):
        notes.append(f"Dealt at random, 1 in {one_in:,} scores this much.")
    return lines + [line(note, style="quiet") for note in notes]


def part_lines(score: HandScore) -> list[Line]:
    """Some cards of a hand, counted on their own."""
    held = line(f"These three hold {score.total}.", style="strong")
    more = line("For a whole hand, give four cards and the starter.", style="quiet")
    return [line(("quiet", "Cards  "), faces(score.hand)), *item_rows(score), held, more]


def hand_row(number: int, score: HandScore) -> Line:
    """One hand of a list, on one line."""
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
    }
