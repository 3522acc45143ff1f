"""crib peg."""

from typing import Annotated

from typer import Argument, Option

from crib_counter.api import score_typed_play
from crib_counter.cli.options import Claimed, Explain, Json, Words
from crib_counter.cli.report import Report
from crib_counter.cli.verdict import disputed
from crib_counter.notation.hands import one_claim
from crib_counter.referee.claims import Claim
from crib_counter.render import output
from crib_counter.render.disputes import play_facts
from crib_counter.render.play import play_json, play_lines
from crib_counter.rules import SIX_CARD, Variant

GROUP = "Count and settle"


def peg(
    plays: Annotated[Words, Argument(metavar="PLAYS", help="Cards as laid, and gos.")] = None,
    players: Annotated[
        str, Option("--players", metavar="N|NAMES", help="How many, or who; the first leads.")
    ] = "2",
    last: Annotated[bool, Option("--last", help="The final card takes its 1.")] = False,
    claim: Claimed = None,
    explain: Explain = False,
    variant: Variant = SIX_CARD,
    json: Json = False,
) -> int:
    """Score the play, card by card.

    A card that doesn't fit implies the gos before it. A claim is about the final card.

    \b
    Examples:
      crib peg 4 7 4 J go 5 7 8 9
      crib peg 7 6 8 6 --claim 3
      crib peg 5 5 5 --players Ann,Bob,Cy
    """
    seats = int(players) if players.isdecimal() and len(players) < 9 else players
    score = score_typed_play(" ".join(plays or ()), seats, last, variant)
    said = one_claim(score.claimed, claim)
    report = Report(play_lines(score, output.width()), play_json(score))
    verdict = None if said is None else Claim(score.plays, said)
    return disputed(report, verdict, play_facts(score.plays) if explain else None).send(json)
