"""The flags and help of `crib discard`."""

from typing import Annotated, Literal

from typer import Argument, Option

from crib_counter.cli.options import Arguments, Json
from crib_counter.coach.chances import first_deals, read_score
from crib_counter.coach.discards import discard_report, read_dealt
from crib_counter.display.output import Report


def discard(
    width: int,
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
) -> Report:
    """Rank the throws from six cards.

    Examples:
      crib discard 5H 5C 5S JD 4C 4D --dealer
      crib discard A2678K their crib
      crib discard 4 4 9 J Q Q --pone --score 103-96
      crib discard 4 4 9 J Q Q --score "114*-108"
    """
    holes, star = None if score is None else read_score(score), first_deals(score)
    dealt, dealer = read_dealt(" ".join(cards or ()), dealer or star is True, pone or star is False)
    return discard_report(dealt, dealer, width, opponent=opponent, score=holes, every=every)
