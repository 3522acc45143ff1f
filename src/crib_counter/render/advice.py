"""Starters, throws and odds."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from crib_counter.cards import RANK_LETTERS, RANKS, Card, faces
from crib_counter.coach.cribs import Throw
from crib_counter.coach.discards import Option
from crib_counter.coach.starters import SUITS_ASSUMED, Outlook, StarterRow
from crib_counter.render.lines import BLANK, Line, columns, fitted, indented, line
from crib_counter.wording.coach import behind_best
from crib_counter.wording.throws import throw_reason

_NOT_COUNTED = "Pegging and the position on the board aren't counted."
_CRIBS = {"own": "Your own crib", "opponent": "The opponent's crib"}


def outlook_lines(outlook: Outlook) -> list[Line]:
    rows = [("Total", "Chance", "Starter")]
    for total, alike in groupby(outlook.rows, key=lambda row: row.cuts[0].total):
        kinds = list(alike)
        chance = sum(kind.chance for kind in kinds)
        rows.append((str(total), f"{chance:.1%}", ", ".join(_starters(k, outlook) for k in kinds)))
    totals = outlook.totals
    summary = f"With the cut: mean {outlook.mean:.2f}, from {min(totals)} to {max(totals)}"
    lines = [line(summary, style="strong"), *indented(columns(rows, ">><", heading=True))]
    return lines if outlook.suits_known else [*lines, line(SUITS_ASSUMED, style="quiet")]


def _starters(row: StarterRow, outlook: Outlook) -> str:
    first = row.cuts[0]
    rank = Card(first.starter.rank).face
    of_rank = [cut for cut in outlook.cuts if cut.starter.rank == first.starter.rank]
    if len(row.cuts) == len(of_rank):
        return rank
    if outlook.suits_known:
        return faces(cut.starter for cut in row.cuts)
    longer = first.flush > min(cut.flush for cut in of_rank)
    return f"{rank} (in suit)" if longer or first.nobs else rank


def outlook_json(outlook: Outlook) -> dict[str, object]:
    return {
        "mean": round(outlook.mean, 4),
        "min": min(outlook.totals),
        "max": max(outlook.totals),
        "rows": [
            {
                "rank": RANK_LETTERS[row.cuts[0].starter.rank],
                "cards": [str(cut.starter) for cut in row.cuts] if outlook.suits_known else None,
                "flush": row.cuts[0].flush,
                "nobs": row.cuts[0].nobs,
                "total": row.cuts[0].total,
                "ways": row.ways,
                "chance": round(row.chance, 6),
            }
            for row in outlook.rows
        ],
        "notes": [] if outlook.suits_known else [SUITS_ASSUMED],
    }


def _discard_notes(options: Sequence[Option], opponent: str) -> list[str]:
    how = "as a good player does" if opponent == "skilled" else "at random"
    suited = all(card.suit for card in (*options[0].keep, *options[0].throw))
    assumed = [] if suited else [SUITS_ASSUMED]
    return [f"The opponent is taken to throw {how}.", *assumed, _NOT_COUNTED]


def discard_lines(options: Sequence[Option], dealer: bool, opponent: str, width: int) -> list[Line]:
    best = options[0]
    rows = [("Throw", "Keep", "Hand", "Least", "Most", "Crib", "Net", "Behind")]
    # Without suits, several throws can be the same cards.
    for each in {tuple(sorted(option.throw)): option for option in options}.values():
        cards = faces(each.throw), faces(each.keep)
        hand = f"{each.hand:.2f}", str(each.least), str(each.most)
        behind = behind_best(best.net - each.net)
        rows.append((*cards, *hand, f"{each.crib:.2f}", f"{each.net:.2f}", behind))
    role, net = ("dealer", "hand plus your crib") if dealer else ("pone", "hand less their crib")
    return [
        line(f"As {role}, throw {faces(best.throw)} and keep {faces(best.keep)}.", style="strong"),
        line(throw_reason(best, dealer)),
        BLANK,
        *fitted(rows, "<<>>>>>>", width, spare=(1, 3, 4)),
        BLANK,
        line(
            f"Net is your {net}, in mean points. ",
            " ".join(_discard_notes(options, opponent)),
            style="quiet",
        ),
    ]


def discard_json(options: Sequence[Option], dealer: bool, opponent: str) -> dict[str, object]:
    return {
        "options": [
            {
                "keep": list(map(str, each.keep)),
                "throw": list(map(str, each.throw)),
                "hand": round(each.hand, 4),
                "min": each.least,
                "max": each.most,
                "crib": round(each.crib, 4),
                "net": round(each.net, 4),
                "behind": round(abs(options[0].net - each.net), 4),
            }
            for each in options
        ],
        "reason": throw_reason(options[0], dealer),
        "dealer": dealer,
        "opponent": opponent,
        "notes": _discard_notes(options, opponent),
    }


def _mean(counts: Sequence[int]) -> float:
    return sum(score * count for score, count in enumerate(counts)) / sum(counts)


def odds_lines(counts: Sequence[int], crib: bool, width: int) -> list[Line]:
    hands, longest = sum(counts), max(1, min(width, 80) - 28)
    rows = [("Score", "Hands", "Share", "")]
    for score, count in enumerate(counts):
        share = (
            "never" if not count else f"{count / hands:.2%}" if count / hands >= 1e-4 else "<0.01%"
        )
        bar = "█" * round(longest * count / max(counts)) or ("·" if count else "")
        rows.append((str(score), f"{count:,}", share, bar))
    what = "cribs" if crib else "hands"
    title = f"All {hands:,} {what} with a starter: mean {_mean(counts):.3f}"
    return [line(title, style="strong"), *columns(rows, ">>><", heading=True)]


def odds_json(counts: Sequence[int]) -> dict[str, object]:
    return {"counts": dict(enumerate(counts)), "mean": round(_mean(counts), 4)}


def throws_lines(tables: Mapping[str, Mapping[Throw, float]], width: int) -> list[Line]:
    across = len(RANKS) if width >= 2 + 5 * len(RANKS) else len(RANKS) // 2 + 1
    lines: list[Line] = []
    for key, values in tables.items():
        lines.append(line(f"{_CRIBS[key]}: mean points by your throw", style="strong"))
        for start in range(0, len(RANKS), across):
            ranks = RANKS[start : start + across]
            lines.append(line("  ", *(f"{Card(rank).face:>5}" for rank in ranks), style="quiet"))
            for row in RANKS:
                cells = (f"{values[min(row, rank), max(row, rank)]:5.2f}" for rank in ranks)
                lines.append(line(("quiet", f"{Card(row).face:>2}"), *cells))
        lines.append(BLANK)
    return [*lines, line("The other two cards come from a skilled opponent.", style="quiet")]


def throws_json(tables: Mapping[str, Mapping[Throw, float]]) -> dict[str, object]:
    return {
        key: {f"{Card(low)} {Card(high)}": round(mean, 4) for (low, high), mean in values.items()}
        for key, values in tables.items()
    }
