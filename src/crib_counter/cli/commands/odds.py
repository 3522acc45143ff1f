"""crib odds."""

from typing import Annotated

from typer import Option

from crib_counter.cli.options import Json
from crib_counter.cli.report import Report
from crib_counter.coach.cribs import throw_values
from crib_counter.coach.discards import opponent_habits
from crib_counter.coach.odds import score_counts
from crib_counter.errors import Ambiguous
from crib_counter.render import advice, output

GROUP = "Learn and improve"


def odds(
    crib: Annotated[bool, Option("--crib", help="For the crib.")] = False,
    throws: Annotated[bool, Option("--throws", help="What each throw is worth.")] = False,
    json: Json = False,
) -> int:
    """Show how often each score comes.

    \b
    Examples:
      crib odds
      crib odds --throws
    """
    if crib and throws:
        raise Ambiguous("--crib and --throws are different tables. Ask for one at a time.")
    if throws:
        tables = {
            "own": throw_values(opponent_habits(dealer=True)),
            "opponent": throw_values(opponent_habits(dealer=False)),
        }
        return Report(advice.throws_lines(tables, output.width()), advice.throws_json(tables)).send(
            json
        )
    counts = score_counts(crib)
    return Report(advice.odds_lines(counts, crib, output.width()), advice.odds_json(counts)).send(
        json
    )
