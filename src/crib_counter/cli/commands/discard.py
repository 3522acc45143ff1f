"""`crib discard`: rank the throws from six cards."""

from typing import Annotated, Literal

from typer import Argument, Option

from crib_counter.cli.options import Arguments, Json
from crib_counter.coach.chances import read_score
from crib_counter.coach.discards import discard_report
from crib_counter.display import output


def discard(
    cards: Annotated[Arguments, Argument(metavar="CARDS", help="The six dealt.")] = None,
    dealer: Annotated[bool, Option("--dealer", help="It is your crib.")] = False,
    pone: Annotated[bool, Option("--pone", help="It is the opponent's crib.")] = False,
    opponent: Annotated[
        Literal["skilled", "random"], Option("--opponent", help="How the opponent throws.")
    ] = "skilled",
    score: Annotated[
        str | None, Option("--score", metavar="YOURS-THEIRS", help="Play to win from this score.")
    ] = None,
    json: Json = False,
) -> int:
    text, width = " ".join(cards or ()), output.width()
    holes = None if score is None else read_score(score)
    report = discard_report(text, width, dealer=dealer, pone=pone, opponent=opponent, score=holes)
    return report.send(json)
