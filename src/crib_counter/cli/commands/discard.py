"""The flags and help of `crib discard`."""

from typing import Annotated, Literal

from typer import Argument, Option

from crib_counter.cli.options import Arguments, Json
from crib_counter.coach.chances import first_deals, read_score
from crib_counter.coach.discard_request import DiscardRequest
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
    every: Annotated[bool, Option("--all", help="Show all the throws, not just five.")] = False,
    json: Json = False,
) -> DiscardRequest:
    """Rank the throws from six cards.

    Examples:
      crib discard 5H 5C 5S JD 4C 4D --dealer
      crib discard A2678K their crib
      crib discard 4 4 9 J Q Q --pone --score 103-96
      crib discard 4 4 9 J Q Q --score "114*-108"
    """
    starred_first = first_deals(score)
    return DiscardRequest(
        " ".join(cards or ()),
        dealer=dealer or starred_first is True,
        pone=pone or starred_first is False,
        opponent=opponent,
        score=None if score is None else read_score(score),
        every=every,
    )


def answer(request: DiscardRequest, as_json: bool) -> int:
    return request.report(output.width()).send(as_json)
