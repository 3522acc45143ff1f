"""The flags and help of `crib odds`."""

from typing import Annotated

from typer import Argument, Option

from crib_counter.cli.options import Arguments, Json
from crib_counter.coach.chances import Score, first_deals, read_score
from crib_counter.coach.odds import chance_report, scores_report, throws_report
from crib_counter.display import output
from crib_counter.errors import Ambiguous, Unreadable


def odds(
    both: Annotated[
        Arguments, Argument(metavar="SCORES", help="The dealer's, then pone's.")
    ] = None,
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
      crib odds 96 77
      crib odds
      crib odds --throws
    """
    if both:
        if (dealer, pone) != (None, None):
            raise Ambiguous("The scores are given twice. Give just the two, the dealer's first.")
        dealer, pone = _dealer_and_pone(" ".join(both))
    scores = (dealer, pone) != (None, None)
    if [crib, throws, scores].count(True) > 1:
        raise Ambiguous("--crib and --throws are different tables, with no scores. Ask for one.")
    if dealer is not None and pone is not None:
        return chance_report(dealer, pone).send(json)
    if scores:
        raise Ambiguous("The chance of winning needs both scores: --dealer 95 --pone 102.")
    width = output.width()
    return (throws_report(width) if throws else scores_report(crib, width)).send(json)


def _dealer_and_pone(text: str) -> Score:
    """Return two scores as typed. The first is the dealer's, unless a star marks the second."""
    try:
        first, second = read_score(text)
    except Unreadable:
        raise Unreadable("Give two scores, the dealer's first: crib odds 96 77.") from None
    return (second, first) if first_deals(text) is False else (first, second)
