"""What --claim and --explain add to a count or a play: the verdict first, the reason last."""

from crib_counter.cli import status
from crib_counter.cli.report import Report
from crib_counter.referee.claims import Claim
from crib_counter.referee.mistakes import facts
from crib_counter.referee.show_mistakes import show_mistakes
from crib_counter.render.disputes import (
    dispute_json,
    explain_lines,
    reason_lines,
    ruling_lines,
    verdict_line,
)
from crib_counter.render.lines import BLANK, indented
from crib_counter.scoring.show import HandScore


def dispute_hand(
    report: Report, score: HandScore, said: int | None, explain: bool, brief: bool
) -> Report:
    claim = None if said is None else Claim(score, said)
    return disputed(report, claim, facts(show_mistakes(score)) if explain else None, brief)


def disputed(
    report: Report, claim: Claim | None, explained: list[str] | None, brief: bool = False
) -> Report:
    """`brief` is for one hand of a list, whose own row stays on top."""
    verdict = [verdict_line(claim)] if claim else []
    reasons = reason_lines(claim, most=1 if brief else None) if claim else []
    notes = [] if explained is None else explain_lines(explained)
    if brief:
        lines = [*report.lines, *indented([*verdict, *reasons, *notes])]
    else:
        ruling = ruling_lines(claim) if claim else []
        parts = filter(None, (verdict, report.lines, reasons, notes, ruling))
        lines = [each for part in parts for each in (BLANK, *part)][1:]
    result = status.WRONG_CLAIM if claim and claim.wrong else status.DONE
    return Report(lines, {**report.json, **dispute_json(claim, explained)}, result)
