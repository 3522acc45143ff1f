"""crib odds."""

from typing import Annotated

from typer import Option

from crib_counter.cli.options import Json
from crib_counter.coach.chances import chance_json, chance_lines
from crib_counter.coach.crib_values import throw_values
from crib_counter.coach.discards import opponent_habits
from crib_counter.coach.odds import odds_json, odds_lines, throws_json, throws_lines
from crib_counter.display import output
from crib_counter.display.hand import score_counts
from crib_counter.display.output import Report
from crib_counter.errors import Ambiguous

GROUP = "Learn and improve"


def odds(
    crib: Annotated[bool, Option("--crib", help="For the crib.")] = False,
    throws: Annotated[bool, Option("--throws", help="What each throw is worth.")] = False,
    dealer: Annotated[
        int | None, Option("--dealer", metavar="SCORE", help="The dealer's, as a deal starts.")
    ] = None,
    pone: Annotated[
        int | None, Option("--pone", metavar="SCORE", help="The other player's.")
    ] = None,
    json: Json = False,
) -> int:
    """Show the chance of winning, or how often each score comes.

    \b
    Examples:
      crib odds --dealer 95 --pone 102
      crib odds
      crib odds --throws
    """
    scores = (dealer, pone) != (None, None)
    if crib and throws:
        raise Ambiguous("--crib and --throws are different tables. Ask for one at a time.")
    if scores and (crib or throws):
        raise Ambiguous("--crib and --throws take no scores. Ask for one thing at a time.")
    if dealer is not None and pone is not None:
        return Report(chance_lines(dealer, pone), chance_json(dealer, pone)).send(json)
    if scores:
        raise Ambiguous("The chance of winning needs both scores: --dealer 95 --pone 102.")
    if throws:
        tables = {
            "own": throw_values(opponent_habits(dealer=True)),
            "opponent": throw_values(opponent_habits(dealer=False)),
        }
        return Report(throws_lines(tables, output.width()), throws_json(tables)).send(json)
    counts = score_counts(crib)
    return Report(odds_lines(counts, crib, output.width()), odds_json(counts)).send(json)
