"""How often each score comes, over every hand with a starter."""

from collections.abc import Mapping, Sequence

from crib_counter.cards import RANKS, Card
from crib_counter.coach.crib_values import Throw
from crib_counter.display.lines import BLANK, Line, columns, line

_CRIBS = {"own": "Your own crib", "opponent": "The opponent's crib"}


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
