"""`crib peg`: score the play, card by card, or say which card to lay."""

from typing import Annotated

from typer import Argument, Option

from crib_counter.cli.options import Arguments, Claimed, Explain, Json
from crib_counter.coach.chances import read_score
from crib_counter.display import output
from crib_counter.disputes.pegging import peg_report
from crib_counter.rules import SIX_CARD, Variant


def peg(
    plays: Annotated[Arguments, Argument(metavar="PLAYS", help="Cards as laid, and gos.")] = None,
    players: Annotated[
        str, Option("--players", metavar="N|NAMES", help="How many, or who; the first leads.")
    ] = "2",
    last: Annotated[bool, Option("--last", help="The final card takes its 1.")] = False,
    claim: Claimed = None,
    explain: Explain = False,
    holding: Annotated[
        str | None, Option("--holding", metavar="CARDS", help="Rank the next player's cards.")
    ] = None,
    seen: Annotated[
        str | None, Option("--seen", metavar="CARDS", help="That player's throw, and the starter.")
    ] = None,
    score: Annotated[
        str | None, Option("--score", metavar="YOURS-THEIRS", help="That player's score first.")
    ] = None,
    variant: Variant = SIX_CARD,
    json: Json = False,
) -> int:
    text, width = " ".join(plays or ()), output.width()
    return peg_report(
        text,
        width,
        variant,
        players=players,
        last=last,
        claim=claim,
        explain=explain,
        holding=holding,
        seen=seen,
        score=None if score is None else read_score(score),
    ).send(json)
