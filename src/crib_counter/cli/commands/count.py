"""The flags and help of `crib count`."""

import sys
from typing import Annotated

from typer import Argument, Option

from crib_counter.cli.options import Arguments, Claimed, Explain, Json
from crib_counter.disputes.counting import CountRequest, count_report
from crib_counter.errors import Ambiguous
from crib_counter.notation.hands import read_card
from crib_counter.rules import SIX_CARD, Variant


def count(
    cards: Annotated[Arguments, Argument(metavar="CARDS", help="The hand, then the cut.")] = None,
    starter: Annotated[
        str | None, Option("--starter", "--cut", "-s", metavar="CARD", help="The starter.")
    ] = None,
    crib: Annotated[bool, Option("--crib", help="Count it as the crib.")] = False,
    claim: Claimed = None,
    explain: Explain = False,
    variant: Variant = SIX_CARD,
    file: Annotated[
        str | None, Option("--file", metavar="FILE", help="A list or sheet; - is standard input.")
    ] = None,
    json: Json = False,
) -> CountRequest:
    """Count a hand or crib, point by point.

    Suits are optional. With no starter, it shows what each cut would bring. With no cards, it stays
    open for one hand, claim or question after another.

    Examples:
      crib count 2H 3S KD KC --starter QH
      crib count 555J5 nobs
      crib count 8 8 9 10 cut 8 --claim 18 --claim 15
      crib count 4 5 6 6
    """
    text = " ".join(cards or ())
    if file is not None and (text or starter is not None or claim):
        raise Ambiguous("With --file, cards, starters and claims go on the file's lines.")
    cut = None if starter is None else read_card(starter)
    return CountRequest(text, variant, cut, crib, tuple(claim or ()), explain, file)


def answer(request: CountRequest, as_json: bool) -> int:
    """Count the hand or the file. With neither, at a terminal, open the checker."""
    if request.file is not None:
        from crib_counter.sheets.hand_lists import count_file

        kept = request.variant.kept
        return count_file(request.file, kept, request.crib, request.explain, as_json)
    if not (request.cards.strip() or request.claims) and sys.stdin and sys.stdin.isatty():
        from crib_counter.disputes.wooden_board import stay_open

        return stay_open(request, as_json)
    return count_report(request).send(as_json)
