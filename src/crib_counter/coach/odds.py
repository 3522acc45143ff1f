"""What `crib odds` shows: the chance of winning, how often each score comes, and cribs by throw."""

from statistics import fmean

from crib_counter.cards import RANKS, Card
from crib_counter.coach.chances import dealer_wins, percent
from crib_counter.coach.crib_values import opponent_habits, throw_values
from crib_counter.display.lines import BLANK, Line, columns, line
from crib_counter.display.output import Report
from crib_counter.rules import SIX_CARD
from crib_counter.scoring.show import hands_by_score


def chance_report(dealer: int, pone: int) -> Report:
    """Give each side's chance of winning, from their scores as a deal starts."""
    chance = dealer_wins(dealer, pone)
    basis = "That is between two good players who play for points, from simulated deals."
    lines = [
        line(f"The dealer, on {dealer}, wins {percent(chance)} of games.", style="strong"),
        line(f"Pone, the other player, on {pone}, wins {percent(1 - chance)}.", style="strong"),
        line(basis, style="quiet"),
    ]
    wins = {"dealer_wins": chance, "pone_wins": round(1 - chance, 3)}
    return Report(lines, {"dealer": dealer, "pone": pone, **wins})


def scores_report(crib: bool, width: int) -> Report:
    """Show how often each score comes, over every hand or crib with a starter."""
    counts = hands_by_score(SIX_CARD.kept, crib)
    hands, mean = sum(counts), fmean(range(len(counts)), counts)
    longest = max(1, min(width, 80) - 28)
    rows = [("Score", "Hands", "Share", "")]
    for score, count in enumerate(counts):
        bar = "█" * round(longest * count / max(counts))
        if count and not bar:
            bar = "·"
        rows.append((str(score), f"{count:,}", _share(count, hands), bar))
    title = f"All {hands:,} {'cribs' if crib else 'hands'} with a starter: mean {mean:.3f}"
    lines = [line(title, style="strong"), *columns(rows, ">>><", heading=True)]
    return Report(lines, {"counts": dict(enumerate(counts)), "mean": round(mean, 4)})


def _share(count: int, hands: int) -> str:
    if not count:
        return "never"
    return f"{count / hands:.2%}" if count / hands >= 1e-4 else "<0.01%"


def throws_report(width: int) -> Report:
    """Show the mean points of the player's own crib, and of the opponent's, after each throw."""
    across = len(RANKS) if width >= 2 + 5 * len(RANKS) else len(RANKS) // 2 + 1
    lines: list[Line] = []
    found: dict[str, object] = {}
    for key, whose in (("own", "Your own"), ("opponent", "The opponent's")):
        values = throw_values(opponent_habits(dealer=key == "own"))
        found[key] = {f"{Card(a)} {Card(b)}": round(mean, 4) for (a, b), mean in values.items()}
        lines.append(line(f"{whose} crib: mean points by your throw", style="strong"))
        for start in range(0, len(RANKS), across):
            ranks = RANKS[start : start + across]
            lines.append(line("  ", *(f"{Card(rank).face:>5}" for rank in ranks), style="quiet"))
            for row in RANKS:
                cells = (f"{values[min(row, rank), max(row, rank)]:5.2f}" for rank in ranks)
                lines.append(line(("quiet", f"{Card(row).face:>2}"), *cells))
        lines.append(BLANK)
    lines.append(line("The other two cards come from a skilled opponent.", style="quiet"))
    return Report(lines, found)
