"""crib count."""

from typing import Annotated

from typer import Argument, Option

from crib_counter.cli.options import Arguments, Claimed, Explain, Json
from crib_counter.display import output
from crib_counter.display.output import DONE, REFUSED
from crib_counter.disputes.counting import count_report, listed_hand_report
from crib_counter.errors import Ambiguous, CribError, FileProblem
from crib_counter.notation.hands import read_card
from crib_counter.rules import SIX_CARD, Variant

GROUP = "Count and settle"


def count(
    cards: Annotated[
        Arguments, Argument(metavar="CARDS", help="The hand, then the starter.")
    ] = None,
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
) -> int:
    """Count a hand or crib, point by point.

    Suits are optional. With no starter, it shows what each cut would bring.

    \b
    Examples:
      crib count 2H 3S KD KC --starter QH
      crib count 555J5 nobs
      crib count 8 8 9 10 cut 8 --claim 18
      crib count 4 5 6 6
    """
    text = " ".join(cards or ())
    if file is None:
        cut = None if starter is None else read_card(starter)
        report = count_report(text, variant, starter=cut, crib=crib, claim=claim, explain=explain)
        return report.send(json)
    if text or starter is not None or claim is not None:
        raise Ambiguous("With --file, cards, starters and claims go on the file's lines.")
    return _count_file(file, variant, crib, explain, json)


def _count_file(file: str, variant: Variant, crib: bool, explain: bool, json: bool) -> int:
    """Count each hand of a list or sheet, and return the worst exit status among them."""
    from crib_counter.display.terminal import named_lines
    from crib_counter.sheets.hand_lists import read_hands

    worst = None
    with named_lines(file) as (lines, name):
        for number, hand in read_hands(lines, name, variant.kept, crib, output.complain):
            try:
                if isinstance(hand, CribError):
                    raise hand
                status = listed_hand_report(hand, number, explain, json).send(json)
            except CribError as error:
                output.complain(f"{name}, line {number}: {error.told_at('command')}")
                status = REFUSED
            worst = max(worst or DONE, status)
    if worst is None:
        raise FileProblem(
            f"{name} is empty of hands. Give it a hand a line: 2H 3S KD KC QH claim 8."
        )
    return worst
