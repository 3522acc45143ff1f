"""The flags and help of `crib peg`."""

from typing import Annotated

from typer import Argument, Option

from crib_counter.cli.options import Arguments, Claimed, Explain, Json
from crib_counter.display import output
from crib_counter.disputes.pegging import PegRequest, peg_report
from crib_counter.errors import Ambiguous
from crib_counter.rules import SIX_CARD, Variant


def peg(
    plays: Annotated[Arguments, Argument(metavar="PLAYS", help="Cards as laid, and gos.")] = None,
    players: Annotated[
        str, Option("--players", metavar="N|NAMES", help="How many, or who; the first leads.")
    ] = "2",
    last: Annotated[bool, Option("--last", help="The final card takes its 1.")] = False,
    start: Annotated[
        int, Option("--from", min=0, max=30, metavar="N", help="The count before the first card.")
    ] = 0,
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
) -> PegRequest:
    """Score the play, card by card, or say which card to lay.

    A card that doesn't fit implies the gos before it. A claim is about the final card.

    Examples:
      crib peg 4 7 4 J go 5 7 8 9
      crib peg 7 6 8 6 --claim 3
      crib peg --from 25 A A go A
      crib peg "K 7 (17) 7 (24-2)"
      crib peg 5 5 5 --players Ann,Bob,Cy
      crib peg 4 9 --holding "5 6 q" --seen "k 2 7"
      crib peg J --holding "5 6 7 10" --seen "2 3 8" --score 116-108
    """
    if holding is None and (seen is not None or score is not None):
        flag = "--score" if seen is None else "--seen"
        raise Ambiguous(f'{flag} is for advice. Give the cards in hand too: --holding "5 6 q".')
    if holding is not None and start:
        raise Ambiguous("Advice needs every card of the count. Give them in place of --from.")
    is_a_number = players.isdecimal() and len(players) < 9
    request = PegRequest(
        " ".join(plays or ()),
        variant,
        players=int(players) if is_a_number else players,
        last=last,
        start=start,
        claims=tuple(claim or ()),
        explain=explain,
        holding=holding,
        seen=seen or "",
    )
    if score is None:
        return request
    from crib_counter.coach.chances import first_deals, read_score

    return request._replace(score=read_score(score), first_deals=first_deals(score))


def answer(request: PegRequest, as_json: bool) -> int:
    return peg_report(request, output.width()).send(as_json)
