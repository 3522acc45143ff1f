"""crib discard."""

from typing import Annotated, Literal

from typer import Argument, Option

from crib_counter.cli.options import Json, Words
from crib_counter.cli.report import Report
from crib_counter.coach.discards import rank_throws
from crib_counter.notation.throws import read_dealt
from crib_counter.render import advice, output

GROUP = "Learn and improve"


def discard(
    cards: Annotated[Words, Argument(metavar="CARDS", help="The six dealt.")] = None,
    dealer: Annotated[bool, Option("--dealer", help="It is your crib.")] = False,
    pone: Annotated[bool, Option("--pone", help="It is the opponent's crib.")] = False,
    opponent: Annotated[
        Literal["skilled", "random"], Option("--opponent", help="How the opponent throws.")
    ] = "skilled",
    json: Json = False,
) -> int:
    """Rank the throws from six cards.

    \b
    Examples:
      crib discard 5H 5C 5S JD 4C 4D --dealer
      crib discard A2678K their crib
    """
    dealt, dealer = read_dealt(" ".join(cards or ()), dealer, pone)
    options = rank_throws(dealt, dealer, skilled=opponent == "skilled")
    lines = advice.discard_lines(options, dealer, opponent, output.width())
    return Report(lines, advice.discard_json(options, dealer, opponent)).send(json)
