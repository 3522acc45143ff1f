"""The flags and help of `crib odds`."""

from typing import Annotated

from typer import Option

from crib_counter.cli.options import Json
from crib_counter.coach.odds import chance_report, scores_report, throws_report
from crib_counter.display import output
from crib_counter.errors import Ambiguous


def odds(
    crib: Annotated[bool, Option("--crib", help="For the crib.")] = False,
    throws: Annotated[bool, Option("--throws", help="What each throw is worth.")] = False,
    dealer: Annotated[
        int | None, Option("--dealer", metavar="SCORE", help="The dealer's score as a deal starts.")
    ] = None,
    pone: Annotated[
        int | None, Option("--pone", metavar="SCORE", help="The other player's score.")
    ] = None,
    json: Json = False,
) -> int:
    """Show the chance of winning, or how often each score comes.

    Examples:
      crib odds --dealer 95 --pone 102
      crib odds
      crib odds --throws
    """
    scores = (dealer, pone) != (None, None)
    if crib + throws + scores > 1:
        raise Ambiguous("--crib and --throws are different tables, with no scores. Ask for one.")
    if dealer is not None and pone is not None:
        return chance_report(dealer, pone).send(json)
    if scores:
        raise Ambiguous("The chance of winning needs both scores: --dealer 95 --pone 102.")
    width = output.width()
    return (throws_report(width) if throws else scores_report(crib, width)).send(json)
